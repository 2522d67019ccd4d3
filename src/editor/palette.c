#include "editor/palette.h"

#include "level/keys.h"

enum { CELL = 36, HEADING = 20 };

/* Cells flow into rows. */
typedef struct Flow {
    const Pane *pane;
    Tools *tools;
    Box list;
    Point next;
    const char *hovered;
} Flow;

static const struct {
    Lift lift;
    char letter; /* The roof's need Shift as well. */
    const char *name, *help;
} LIFTS[] = {
    {{LIFT_FLOOR}, 'U', "raise floor", "A stroke raises it by 0.25. A walker climbs 0.5"},
    {{LIFT_FLOOR, true}, 'J', "lower floor", "A stroke lowers it by 0.25. A walker climbs 0.5"},
    {{LIFT_ROOF}, 'U', "raise roof", "A stroke raises it by 0.25"},
    {{LIFT_ROOF, true}, 'J', "lower roof", "A stroke lowers it by 0.25"},
    {{LIFT_SKY}, 'O', "open sky", "Takes the roof off. The right button puts it back"},
};

static const char *name_of(Brush brush) {
    for (int i = 0; i < COUNT_OF(LIFTS); i++)
        if (LIFTS[i].lift.what == brush.lift.what && LIFTS[i].lift.lowers == brush.lift.lowers)
            return LIFTS[i].name;
    return KINDS[brush.kind].name;
}

/* It is a room from the side, with an arrow for the part that moves. */
static void draw_lift(Canvas *canvas, Box box, Lift lift) {
    const float slab = box.height / 5;
    const Box floor = {box.x, box.y + box.height - slab, box.width, slab},
              roof = {box.x, box.y, box.width, slab};
    const Ink ink = lift.what == LIFT_FLOOR  ? INK_GOLD
                    : lift.what == LIFT_ROOF ? (Ink){PLAN_ROOF_COLOR, 1}
                                             : INK_SKY;
    canvas_gradient(canvas, box, lift.what == LIFT_SKY ? INK_SKY : INK_BACK, INK_BACK, false);
    canvas_fill(canvas, floor, lift.what == LIFT_FLOOR ? ink : INK_WELL);
    if (lift.what == LIFT_SKY) {
        canvas_fill(canvas, (Box){box.x + 3 * slab, box.y + slab / 2, slab, slab}, INK_TEXT);
        return;
    }
    canvas_fill(canvas, roof, lift.what == LIFT_ROOF ? ink : INK_WELL);
    draw_arrow(canvas, (Point){box.x + box.width / 2, box.y + box.height / 2}, 1.2f * slab,
               lift.lowers ? 180 : 0, ink);
}

void draw_brush(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                Brush brush) {
    const int entry =
        brush.symbol ? level_find_entry(level, brush.symbol) : built_in_entry(level, brush.kind);
    const Part plain = part_of_kind(brush.kind);
    if (brush.lift.what != LIFT_NOTHING)
        draw_lift(canvas, box, brush.lift);
    else if (entry >= 0)
        draw_entry(canvas, swatches, box, level, &level->entries.items[entry]);
    else
        draw_part(canvas, swatches, box, level, &plain);
}

static bool in_view(const Flow *flow, float height) {
    return flow->next.y >= flow->list.y &&
           flow->next.y + height <= flow->list.y + flow->list.height;
}

static void end_row(Flow *flow) {
    if (flow->next.x > flow->list.x)
        flow->next = (Point){flow->list.x, flow->next.y + CELL};
}

/* The heading of the group that holds the brush also names the brush. */
static void heading(Flow *flow, const char *text, bool has_brush) {
    Canvas *canvas = flow->pane->ui.canvas;
    end_row(flow);
    if (in_view(flow, HEADING)) {
        const float y = flow->next.y + 4,
                    x = canvas_text(canvas, flow->next.x, y, INK_DIM, span_of(text)) + 6;
        canvas_text(canvas, x, y, INK_GOLD,
                    canvas_clip(canvas, span_of(has_brush ? name_of(flow->tools->brush) : ""),
                                flow->list.x + flow->list.width - x));
    }
    flow->next.y += HEADING;
}

/* Returns its box, which is empty while it is scrolled out of view. */
static Box cell(Flow *flow, Brush brush) {
    const Pane *pane = flow->pane;
    if (flow->next.x + CELL > flow->list.x + flow->list.width)
        end_row(flow);
    const Box box = {flow->next.x, flow->next.y, CELL - 2, CELL - 2};
    flow->next.x += CELL;
    if (!in_view(flow, CELL))
        return (Box){0};
    const Brush held = flow->tools->brush;
    const bool chosen =
        brush.symbol == held.symbol && (brush.symbol || name_of(brush) == name_of(held));
    if (ui_button(&pane->ui, box, span_of(""), chosen))
        tools_choose(flow->tools, brush);
    draw_brush(pane->ui.canvas, pane->swatches, box_inset(box, 2), pane->document->level, brush);
    if (chosen)
        canvas_frame(pane->ui.canvas, box_inset(box, -1), INK_GOLD);
    if (box_contains(box, pane->ui.pointer))
        flow->hovered = name_of(brush);
    return box;
}

static void kind_cells(Flow *flow, bool terrain) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (!kind_is(kind, TRAIT_SPAWNED) && kind_is(kind, TRAIT_TERRAIN) == terrain)
            pane_hint(flow->pane, cell(flow, (Brush){.kind = kind}), "%s: %s", KINDS[kind].name,
                      KINDS[kind].summary);
}

static void lift_cells(Flow *flow) {
    for (int i = 0; i < COUNT_OF(LIFTS); i++)
        pane_hint(flow->pane, cell(flow, (Brush){.lift = LIFTS[i].lift}), "%s (%s%c): %s",
                  LIFTS[i].name, LIFTS[i].lift.what == LIFT_ROOF ? "Shift+" : "", LIFTS[i].letter,
                  LIFTS[i].help);
}

void palette_take_keys(Tools *tools, const Devices *devices) {
    for (int i = 0; i < COUNT_OF(LIFTS) && !devices->shortcut; i++)
        if (devices->pressed[KEY_LETTER(LIFTS[i].letter)] &&
            devices->shift == (LIFTS[i].lift.what == LIFT_ROOF))
            tools_choose(tools, (Brush){.lift = LIFTS[i].lift});
}

static void legend_cells(Flow *flow) {
    const Pane *pane = flow->pane;
    const Level *level = pane->document->level;
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        if (entry->line == 0)
            continue;
        const Box box = cell(flow, brush_of_entry(level, entry));
        const Utf8 symbol = utf8_encode(entry->symbol);
        if (box.width > 0)
            canvas_text(pane->ui.canvas, box.x + 2, box.y + box.height - LINE_HEIGHT, INK_TEXT,
                        span_of(symbol.text));
        if (box.width > 0)
            draw_height_figure(pane->ui.canvas, box, entry->terrain.rise, false);
        pane_hint(pane, box, "%s = ", symbol.text);
        if (box_contains(box, pane->ui.pointer))
            entry_write(&pane->status->hint, level, entry);
    }
    end_row(flow);
}

void palette_run(const Pane *pane, Scroll *scroll, Tools *tools) {
    const Brush *brush = &tools->brush;
    const bool lifts = brush->lift.what != LIFT_NOTHING, is_kind = !lifts && !brush->symbol;
    const Box box = pane->box;
    const Box list = {box.x + EDITOR_PAD, box.y, box.width - 2 * EDITOR_PAD, box.height};
    const float top = list.y - scroll->offset;
    Flow flow = {.pane = pane, .list = list, .next = {list.x, top}, .tools = tools};
    canvas_fill(pane->ui.canvas, box, INK_BACK);
    heading(&flow, "Terrain", is_kind && kind_is(brush->kind, TRAIT_TERRAIN));
    kind_cells(&flow, true);
    heading(&flow, "Heights", lifts);
    lift_cells(&flow);
    heading(&flow, "Things", is_kind && !kind_is(brush->kind, TRAIT_TERRAIN));
    kind_cells(&flow, false);
    heading(&flow, "This level", brush->symbol);
    legend_cells(&flow);
    scroll_run(&pane->ui, scroll, list, flow.next.y - top);
    if (flow.hovered)
        canvas_note(pane->ui.canvas, (Point){pane->ui.pointer.x + 10, pane->ui.pointer.y + 14},
                    (Point){0, 0}, 200, INK_GOLD, span_of(flow.hovered));
}
