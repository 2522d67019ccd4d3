/* What there is to paint with: every kind that a level can name, and the level's own legend. */
#include "editor/editor.h"

#include "level/keys.h"

enum { CELL = 36, HEADING = 20 };

/* Cells flow into rows. */
typedef struct Flow {
    Editor *editor;
    Box list;
    Point next;
    const char *hovered;
} Flow;

void draw_brush(const Editor *editor, Canvas *canvas, Box box, Brush brush) {
    const Level *level = editor->document.level;
    const int entry =
        brush.symbol ? level_find_entry(level, brush.symbol) : built_in_entry(level, brush.kind);
    const Part plain = part_of_kind(brush.kind);
    if (entry >= 0)
        draw_entry(canvas, &editor->swatches, box, level, &level->entries.items[entry]);
    else
        draw_part(canvas, &editor->swatches, box, level, &plain);
}

static bool in_view(const Flow *flow, float height) {
    return flow->next.y >= flow->list.y &&
           flow->next.y + height <= flow->list.y + flow->list.height;
}

static void end_row(Flow *flow) {
    if (flow->next.x > flow->list.x)
        flow->next = (Point){flow->list.x, flow->next.y + CELL};
}

/* The one that the brush is from also names it. */
static void heading(Flow *flow, const char *text, bool has_brush) {
    Canvas *canvas = &flow->editor->canvas;
    end_row(flow);
    if (in_view(flow, HEADING)) {
        const float y = flow->next.y + 4,
                    x = canvas_text(canvas, flow->next.x, y, INK_DIM, span_of(text)) + 6;
        canvas_text(canvas, x, y, INK_GOLD,
                    canvas_clip(canvas,
                                span_of(has_brush ? KINDS[flow->editor->brush.kind].name : ""),
                                flow->list.x + flow->list.width - x));
    }
    flow->next.y += HEADING;
}

/* Returns its box, which is empty while it is scrolled out of view. */
static Box cell(Flow *flow, Brush brush) {
    Editor *editor = flow->editor;
    if (flow->next.x + CELL > flow->list.x + flow->list.width)
        end_row(flow);
    const Box box = {flow->next.x, flow->next.y, CELL - 2, CELL - 2};
    flow->next.x += CELL;
    if (!in_view(flow, CELL))
        return (Box){0};
    const bool chosen =
        brush.symbol == editor->brush.symbol && (brush.symbol || brush.kind == editor->brush.kind);
    if (ui_button(&editor->ui, box, span_of(""), chosen)) {
        editor->brush = brush;
        const bool paints = editor->tool >= TOOL_BRUSH && editor->tool <= TOOL_FILL;
        editor->tool = paints && kind_is(brush.kind, TRAIT_TERRAIN) ? editor->tool : TOOL_BRUSH;
    }
    draw_brush(editor, &editor->canvas, box_inset(box, 2), brush);
    if (chosen)
        canvas_frame(&editor->canvas, box_inset(box, -1), INK_GOLD);
    if (box_contains(box, editor->ui.pointer))
        flow->hovered = KINDS[brush.kind].name;
    return box;
}

static void kind_cells(Flow *flow, bool terrain) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (!kind_is(kind, TRAIT_SPAWNED) && kind_is(kind, TRAIT_TERRAIN) == terrain)
            editor_hint(flow->editor, cell(flow, (Brush){.kind = kind}), "%s: %s", KINDS[kind].name,
                        KINDS[kind].summary);
}

static void legend_cells(Flow *flow) {
    Editor *editor = flow->editor;
    const Level *level = editor->document.level;
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        if (entry->line == 0)
            continue;
        const Box box = cell(flow, brush_of_entry(level, entry));
        const Utf8 symbol = utf8_encode(entry->symbol);
        if (box.width > 0)
            canvas_text(&editor->canvas, box.x + 2, box.y + box.height - LINE_HEIGHT, INK_TEXT,
                        span_of(symbol.text));
        editor_hint(editor, box, "%s = ", symbol.text);
        if (box_contains(box, editor->ui.pointer))
            entry_write(&editor->hint, level, entry);
    }
    end_row(flow);
}

void palette_run(Editor *editor) {
    const Box box = editor->layout.palette;
    const Box list = {box.x + EDITOR_PAD, box.y, box.width - 2 * EDITOR_PAD, box.height};
    const float top = list.y - editor->palette.offset;
    Flow flow = {editor, list, {list.x, top}};
    canvas_fill(&editor->canvas, box, INK_BACK);
    const Brush brush = editor->brush;
    heading(&flow, "Terrain", !brush.symbol && kind_is(brush.kind, TRAIT_TERRAIN));
    kind_cells(&flow, true);
    heading(&flow, "Things", !brush.symbol && !kind_is(brush.kind, TRAIT_TERRAIN));
    kind_cells(&flow, false);
    heading(&flow, "This level", brush.symbol);
    legend_cells(&flow);
    scroll_run(&editor->ui, &editor->palette, list, flow.next.y - top);
    if (flow.hovered)
        canvas_note(&editor->canvas, (Point){editor->ui.pointer.x + 10, editor->ui.pointer.y + 14},
                    (Point){0, 0}, 200, INK_GOLD, span_of(flow.hovered));
}
