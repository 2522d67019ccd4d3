/* What is drawn over the plan: grid, links, remarks, the camera, the selection and the pointer. */
#include "editor/editor.h"

#include "level/keys.h"

#define GRID_ZOOM 12.0f /* Units to a tile, from which grid lines show. */

static Point centre_of(const Editor *editor, Tile tile) {
    return plan_point(editor, tile_centre(tile));
}

static void draw_grid(Editor *editor, Area visible) {
    static const Ink faint = {{0.7f, 0.75f, 1}, 0.06f};
    Canvas *canvas = &editor->plan.canvas;
    const Box box = plan_box(editor, visible);
    const float zoom = editor->plan.zoom, pixel = 1 / canvas->scale;
    for (int x = 0; zoom >= GRID_ZOOM && x < area_size(visible).x; x++)
        canvas_fill(canvas, (Box){box.x + (float)x * zoom, box.y, pixel, box.height}, faint);
    for (int y = 0; zoom >= GRID_ZOOM && y < area_size(visible).y; y++)
        canvas_fill(canvas, (Box){box.x, box.y + (float)y * zoom, box.width, pixel}, faint);
    canvas_frame(canvas, plan_box(editor, grid_area(&editor->document.grid)),
                 ink_faded(INK_DIM, 0.45f));
}

/* An inverted link is dashed. */
static void draw_link(Editor *editor, Point from, Point to, Ink ink, bool dashed) {
    Canvas *canvas = &editor->plan.canvas;
    const Point way = point_towards(from, to);
    const float gap = editor->plan.zoom * 0.35f, length = point_distance(from, to) - 2 * gap;
    const int pieces = dashed ? 1 + 2 * clamp_int((int)(length / 12), 0, 100) : 1;
    from = point_along(from, way, gap);
    for (int i = 0; i < pieces; i += 2)
        canvas_line(canvas, point_along(from, way, length * (float)i / (float)pieces),
                    point_along(from, way, length * (float)(i + 1) / (float)pieces), ink);
    draw_arrow(canvas, point_along(from, way, length), 5, atan2f(way.x, -way.y) * (180 / PI), ink);
}

static void draw_links(Editor *editor, Tile pointed) {
    static const Rgb colors[] = {{0.4f, 0.9f, 1},   {1, 0.55f, 0.9f}, {0.6f, 1, 0.5f},
                                 {1, 0.85f, 0.35f}, {0.7f, 0.62f, 1}, {1, 0.55f, 0.4f}};
    const Level *level = editor->document.level;
    wires_refresh(&editor->wires, &editor->document);
    for (int i = 0; i < editor->wires.links.count; i++) {
        const Link *link = &editor->wires.links.items[i];
        const Point from = centre_of(editor, link->from), to = centre_of(editor, link->to);
        const bool named = tile_equal(link->from, pointed) || tile_equal(link->to, pointed);
        const Ink ink = {colors[link->name % COUNT_OF(colors)],
                         named || editor->tool == TOOL_LINK ? 1 : 0.65f};
        draw_link(editor, from, to, ink, link->inverted);
        if (named && *link_name(level, link))
            canvas_note(&editor->plan.canvas, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2},
                        (Point){0.5f, 0.5f}, 200, ink, span_of(link_name(level, link)));
    }
    if (editor->gesture == GESTURE_TOOL && editor->tool == TOOL_LINK &&
        !tile_equal(editor->anchor, pointed))
        draw_link(editor, centre_of(editor, editor->anchor), centre_of(editor, pointed), INK_TEXT,
                  false);
}

static void draw_remarks(Editor *editor, Tile pointed) {
    Canvas *canvas = &editor->plan.canvas;
    for (int i = editor->remarks.list.count - 1; i >= 0; i--) {
        const Remark *remark = &editor->remarks.list.items[i];
        if (!remark->on_map)
            continue;
        const Ink ink = INK_TONES[remark->tone];
        const Box box = plan_box(editor, area_between(remark->tile, remark->tile));
        const Span label = remark->step ? canvas_format(canvas, "%d", remark->step) : span_of("!");
        const Box badge = {box.x + box.width - 5, box.y - 8, canvas_measure(canvas, label) + 7,
                           LINE_HEIGHT};
        canvas_frame(canvas, box, ink);
        canvas_fill(canvas, badge, (Ink){rgb_scale(ink.color, 0.35f), 1});
        canvas_frame(canvas, badge, ink);
        canvas_text(canvas, badge.x + 4, badge.y, INK_TEXT, label);
        if (tile_equal(remark->tile, pointed))
            editor_hint(editor, editor->layout.plan, "%d,%d   %s", pointed.x, pointed.y,
                        remark->text);
    }
}

static void draw_camera(Editor *editor) {
    const Camera *camera = &editor->camera;
    const Point eye = plan_point(editor, camera->at);
    const float reach = fmaxf(editor->plan.zoom * 2.2f, 28);
    const float spread = tanf(radians(camera->field_of_view / 2)) * camera->aspect * reach * 0.7f;
    const Point ahead = point_along(eye, camera_ahead(camera), reach * 0.7f);
    const Ink clear = ink_faded(INK_SKY, 0);
    canvas_quad(&editor->plan.canvas,
                (Point[]){eye, point_along(ahead, camera_right(camera), -spread),
                          point_along(eye, camera_ahead(camera), reach),
                          point_along(ahead, camera_right(camera), spread)},
                NULL, (Ink[]){ink_faded(INK_SKY, 0.6f), clear, clear, clear});
    draw_arrow(&editor->plan.canvas, eye, 6, camera->yaw, INK_SKY);
}

static void draw_selection(Editor *editor) {
    Canvas *canvas = &editor->plan.canvas;
    Area area = editor->selection;
    if (editor->gesture == GESTURE_MOVE)
        area = area_moved(area, (Tile){editor->reached.x - editor->anchor.x,
                                       editor->reached.y - editor->anchor.y});
    else if (editor->gesture == GESTURE_PASTE)
        area = area_moved(grid_area(&editor->clip), editor->reached);
    else if (!editor->has_selection)
        return;
    canvas_frame(canvas, plan_box(editor, area), INK_GOLD);
    canvas_frame(canvas, box_inset(plan_box(editor, area), -1), INK_GOLD);
}

static void draw_pointer(Editor *editor, Tile tile) {
    Canvas *canvas = &editor->plan.canvas;
    const Level *level = editor->document.level;
    const Box box = plan_box(editor, area_between(tile, tile));
    const Tile size = area_size(area_between(editor->anchor, tile));
    if (editor->gesture == GESTURE_NONE && editor->tool >= TOOL_BRUSH && editor->tool <= TOOL_FILL)
        draw_brush(editor, canvas, box_inset(box, box.width / 6), editor->brush);
    canvas_frame(canvas, box, ink_faded(INK_TEXT, 0.8f));
    if (editor->gesture == GESTURE_TOOL &&
        (editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_SELECT) && size.x * size.y > 1)
        canvas_note(canvas, (Point){box.x + box.width + 4, box.y}, (Point){0, 1}, 200, INK_TEXT,
                    canvas_format(canvas, "%d × %d", size.x, size.y));
    const Entry *entry = level_entry_at(level, tile);
    buffer_format(&editor->hint, "%d,%d   ", tile.x, tile.y);
    if (level_contains(level, tile)) {
        buffer_format(&editor->hint, "%s = ", utf8_encode(entry->symbol).text);
        entry_write(&editor->hint, level, entry);
    } else {
        buffer_format(&editor->hint, "Outside the map, which grows if you draw here");
    }
}

void marks_draw(Editor *editor, Area visible) {
    const bool points = pointer_on_plan(editor);
    const Tile pointed = points ? tile_at(map_point(editor, editor->ui.pointer)) : (Tile){-1, -1};
    draw_grid(editor, visible);
    draw_camera(editor);
    if (points)
        draw_pointer(editor, pointed);
    draw_selection(editor);
    draw_links(editor, pointed);
    draw_remarks(editor, pointed);
}
