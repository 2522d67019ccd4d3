#include "editor/palette.h"

#include "level/keys.h"

enum { CELL = 36, HEADING = 20 };

/* Cells flow into rows. */
typedef struct Flow {
    const Pane *pane;
    Tool *tool;
    Brush *brush;
    Box list;
    Point next;
    const char *hovered;
} Flow;

void draw_brush(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                Brush brush) {
    const int entry =
        brush.symbol ? level_find_entry(level, brush.symbol) : built_in_entry(level, brush.kind);
    const Part plain = part_of_kind(brush.kind);
    if (entry >= 0)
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
                    canvas_clip(canvas, span_of(has_brush ? KINDS[flow->brush->kind].name : ""),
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
    const bool chosen =
        brush.symbol == flow->brush->symbol && (brush.symbol || brush.kind == flow->brush->kind);
    if (ui_button(&pane->ui, box, span_of(""), chosen)) {
        *flow->brush = brush;
        *flow->tool = tool_paints(*flow->tool) && kind_is(brush.kind, TRAIT_TERRAIN) ? *flow->tool
                                                                                     : TOOL_BRUSH;
    }
    draw_brush(pane->ui.canvas, pane->swatches, box_inset(box, 2), pane->document->level, brush);
    if (chosen)
        canvas_frame(pane->ui.canvas, box_inset(box, -1), INK_GOLD);
    if (box_contains(box, pane->ui.pointer))
        flow->hovered = KINDS[brush.kind].name;
    return box;
}

static void kind_cells(Flow *flow, bool terrain) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (!kind_is(kind, TRAIT_SPAWNED) && kind_is(kind, TRAIT_TERRAIN) == terrain)
            pane_hint(flow->pane, cell(flow, (Brush){.kind = kind}), "%s: %s", KINDS[kind].name,
                      KINDS[kind].summary);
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
        pane_hint(pane, box, "%s = ", symbol.text);
        if (box_contains(box, pane->ui.pointer))
            entry_write(&pane->status->hint, level, entry);
    }
    end_row(flow);
}

void palette_run(const Pane *pane, Scroll *scroll, Tools *tools) {
    Brush *brush = &tools->brush;
    const Box box = pane->box;
    const Box list = {box.x + EDITOR_PAD, box.y, box.width - 2 * EDITOR_PAD, box.height};
    const float top = list.y - scroll->offset;
    Flow flow = {
        .pane = pane, .list = list, .next = {list.x, top}, .tool = &tools->tool, .brush = brush};
    canvas_fill(pane->ui.canvas, box, INK_BACK);
    heading(&flow, "Terrain", !brush->symbol && kind_is(brush->kind, TRAIT_TERRAIN));
    kind_cells(&flow, true);
    heading(&flow, "Things", !brush->symbol && !kind_is(brush->kind, TRAIT_TERRAIN));
    kind_cells(&flow, false);
    heading(&flow, "This level", brush->symbol);
    legend_cells(&flow);
    scroll_run(&pane->ui, scroll, list, flow.next.y - top);
    if (flow.hovered)
        canvas_note(pane->ui.canvas, (Point){pane->ui.pointer.x + 10, pane->ui.pointer.y + 14},
                    (Point){0, 0}, 200, INK_GOLD, span_of(flow.hovered));
}
