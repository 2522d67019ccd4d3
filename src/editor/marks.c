#include "editor/marks.h"

#include "editor/palette.h"
#include "level/keys.h"

#define GRID_ZOOM 12.0f /* Grid lines show once a tile is this many units wide. */

static Point centre_of(const Marks *marks, Tile tile) {
    return plan_point(marks->viewport, tile_centre(tile));
}

static void draw_grid(const Marks *marks, Area visible) {
    static const Ink faint = {{0.7f, 0.75f, 1}, 0.06f};
    Canvas *canvas = marks->canvas;
    const Box box = plan_box(marks->viewport, visible);
    const float zoom = marks->viewport->zoom, pixel = 1 / canvas->scale;
    for (int x = 0; zoom >= GRID_ZOOM && x < area_size(visible).x; x++)
        canvas_fill(canvas, (Box){box.x + (float)x * zoom, box.y, pixel, box.height}, faint);
    for (int y = 0; zoom >= GRID_ZOOM && y < area_size(visible).y; y++)
        canvas_fill(canvas, (Box){box.x, box.y + (float)y * zoom, box.width, pixel}, faint);
    canvas_frame(canvas, plan_box(marks->viewport, grid_area(&marks->pane->document->grid)),
                 ink_faded(INK_DIM, 0.45f));
}

/* An inverted link is dashed. */
static void draw_link(const Marks *marks, Point from, Point to, Ink ink, bool dashed) {
    Canvas *canvas = marks->canvas;
    const Point way = point_towards(from, to);
    const float gap = marks->viewport->zoom * 0.35f, length = point_distance(from, to) - 2 * gap;
    const int pieces = dashed ? 1 + 2 * clamp_int((int)(length / 12), 0, 100) : 1;
    from = point_along(from, way, gap);
    for (int i = 0; i < pieces; i += 2)
        canvas_line(canvas, point_along(from, way, length * (float)i / (float)pieces),
                    point_along(from, way, length * (float)(i + 1) / (float)pieces), ink);
    draw_arrow(canvas, point_along(from, way, length), 5, atan2f(way.x, -way.y) * (180 / PI), ink);
}

static void draw_links(const Marks *marks, Tile pointed) {
    static const Rgb colors[] = {{0.4f, 0.9f, 1},   {1, 0.55f, 0.9f}, {0.6f, 1, 0.5f},
                                 {1, 0.85f, 0.35f}, {0.7f, 0.62f, 1}, {1, 0.55f, 0.4f}};
    for (int i = 0; i < marks->review->wires.count; i++) {
        const Link *link = &marks->review->wires.items[i];
        const Point from = centre_of(marks, link->from), to = centre_of(marks, link->to);
        const bool named = tile_equal(link->from, pointed) || tile_equal(link->to, pointed);
        const Ink ink = {colors[link->number % COUNT_OF(colors)],
                         named || marks->tools->tool == TOOL_LINK ? 1 : 0.65f};
        draw_link(marks, from, to, ink, link->inverted);
        if (named && *link->name)
            canvas_note(marks->canvas, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2},
                        (Point){0.5f, 0.5f}, 200, ink, span_of(link->name));
    }
    if (marks->tools->gesture == GESTURE_TOOL && marks->tools->tool == TOOL_LINK &&
        !tile_equal(marks->tools->anchor, pointed))
        draw_link(marks, centre_of(marks, marks->tools->anchor), centre_of(marks, pointed),
                  INK_TEXT, false);
}

/* Each step is a line that keeps to the right of the tiles' middles, so that a way back shows. */
static void draw_leg(const Marks *marks, const Tile *tiles, int count, Ink ink) {
    const float zoom = marks->viewport->zoom;
    Point last = {0};
    for (int i = 1; i < count; i++) {
        const Point from = centre_of(marks, tiles[i - 1]), to = centre_of(marks, tiles[i]);
        const Point way = point_towards(from, to),
                    aside = {-way.y * zoom * 0.14f, way.x * zoom * 0.14f};
        const Point start = i == 1 ? point_along(from, aside, 1) : last;
        last = point_along(to, aside, 1);
        if (tile_distance(tiles[i - 1], tiles[i]) > 2) {
            draw_link(marks, start, last, ink, true);
        } else if (box_contains((Box){-zoom, -zoom, marks->canvas->width + 2 * zoom,
                                      marks->canvas->height + 2 * zoom},
                                last)) {
            canvas_line(marks->canvas, (Point){start.x + 1, start.y + 1},
                        (Point){last.x + 1, last.y + 1}, (Ink){{0, 0, 0}, ink.alpha});
            canvas_line(marks->canvas, start, last, ink);
            if (i == count - 1 || (i % 3 == 0 && zoom >= GRID_ZOOM))
                draw_arrow(marks->canvas, last, 4, atan2f(way.x, -way.y) * (180 / PI), ink);
        }
    }
}

static void draw_route(const Marks *marks, Tile pointed) {
    const Remarks *route = &marks->review->route;
    const bool is_stale = marks->review->solved != marks->pane->document->version;
    int chosen = marks->pointed_step;
    for (int i = 0; i < route->list.count && !chosen; i++)
        chosen = tile_equal(route->list.items[i].tile, pointed) ? route->list.items[i].step : 0;
    for (int i = 0, first = 0; i < route->list.count; i++) {
        const Remark *step = &route->list.items[i];
        if (step->step == 0)
            continue;
        const Ink ink = chosen == step->step ? INK_GOLD : INK_TONES[TONE_SUCCESS];
        if (!chosen || chosen == step->step)
            draw_leg(marks, &route->trail.items[first], step->trail_end - first,
                     ink_faded(ink, is_stale ? 0.35f : 1));
        first = step->trail_end - 1;
    }
}

static void draw_remarks(const Marks *marks, const Remarks *remarks, Tile pointed) {
    Canvas *canvas = marks->canvas;
    for (int i = remarks->list.count - 1; i >= 0; i--) {
        const Remark *remark = &remarks->list.items[i];
        if (!remark->on_map)
            continue;
        const Ink ink = INK_TONES[remark->tone];
        const Box box = plan_box(marks->viewport, area_between(remark->tile, remark->tile));
        const Span label = remark->step ? canvas_format(canvas, "%d", remark->step) : span_of("!");
        const Box badge = {box.x + box.width - 5, box.y - 8, canvas_measure(canvas, label) + 7,
                           LINE_HEIGHT};
        canvas_frame(canvas, box, ink);
        canvas_fill(canvas, badge, (Ink){rgb_scale(ink.color, 0.35f), 1});
        canvas_frame(canvas, badge, ink);
        canvas_text(canvas, badge.x + 4, badge.y, INK_TEXT, label);
        if (tile_equal(remark->tile, pointed))
            pane_hint(marks->pane, marks->pane->box, "%d,%d   %s", pointed.x, pointed.y,
                      remark->text);
    }
}

static void draw_camera(const Marks *marks) {
    const Camera *camera = marks->camera;
    const Point eye = plan_point(marks->viewport, camera->at);
    const float reach = fmaxf(marks->viewport->zoom * 2.2f, 28);
    const float spread = tanf(radians(camera->field_of_view / 2)) * camera->aspect * reach * 0.7f;
    const Point ahead = point_along(eye, camera_ahead(camera), reach * 0.7f);
    const Ink clear = ink_faded(INK_SKY, 0);
    canvas_quad(marks->canvas,
                (Point[]){eye, point_along(ahead, camera_right(camera), -spread),
                          point_along(eye, camera_ahead(camera), reach),
                          point_along(ahead, camera_right(camera), spread)},
                NULL, (Ink[]){ink_faded(INK_SKY, 0.6f), clear, clear, clear});
    draw_arrow(marks->canvas, eye, 6, camera->yaw, INK_SKY);
}

static void draw_selection(const Marks *marks) {
    Canvas *canvas = marks->canvas;
    Area area = marks->tools->selection.area;
    if (marks->tools->gesture == GESTURE_MOVE)
        area = area_moved(area, (Tile){marks->tools->reached.x - marks->tools->anchor.x,
                                       marks->tools->reached.y - marks->tools->anchor.y});
    else if (marks->tools->gesture == GESTURE_PASTE)
        area = tools_pasted_area(marks->tools);
    else if (!marks->tools->selection.exists)
        return;
    canvas_frame(canvas, plan_box(marks->viewport, area), INK_GOLD);
    canvas_frame(canvas, box_inset(plan_box(marks->viewport, area), -1), INK_GOLD);
}

static void describe(const Pane *pane, Tile tile) {
    const Level *level = pane->document->level;
    const Entry *entry = level_entry_at(level, tile);
    Buffer *hint = &pane->status->hint;
    buffer_format(hint, "%d,%d   ", tile.x, tile.y);
    if (level_contains(level, tile)) {
        buffer_format(hint, "%s = ", utf8_encode(entry->symbol).text);
        entry_write(hint, level, entry);
    } else {
        buffer_format(hint, "Outside the map, which grows if you draw here");
    }
}

static void draw_pointer(const Marks *marks, Tile tile) {
    Canvas *canvas = marks->canvas;
    const Level *level = marks->pane->document->level;
    const Box box = plan_box(marks->viewport, area_between(tile, tile));
    const Tile size = area_size(area_between(marks->tools->anchor, tile));
    if (marks->tools->gesture == GESTURE_NONE && tool_paints(marks->tools->tool))
        draw_brush(canvas, marks->pane->swatches, box_inset(box, box.width / 6), level,
                   marks->tools->brush);
    canvas_frame(canvas, box, ink_faded(INK_TEXT, 0.8f));
    if ((marks->tools->gesture == GESTURE_TOOL || marks->tools->gesture == GESTURE_REVERSE) &&
        (marks->tools->tool == TOOL_RECTANGLE || marks->tools->tool == TOOL_SELECT) &&
        size.x * size.y > 1)
        canvas_note(canvas, (Point){box.x + box.width + 4, box.y}, (Point){0, 1}, 200, INK_TEXT,
                    canvas_format(canvas, "%d × %d", size.x, size.y));
    describe(marks->pane, tile);
}

/* The sidebar is mostly on another tab while the map is changed. */
static void draw_verdict(const Marks *marks) {
    const Review *review = marks->review;
    const Remark *verdict = review->route.list.items;
    if (review->wants_route && !review_is_fresh(review, marks->pane->document))
        canvas_note(marks->canvas, (Point){4, 4}, (Point){0, 0}, marks->canvas->width - 8, INK_DIM,
                    span_of("Looking for a way to win…"));
    else if (verdict)
        canvas_note(marks->canvas, (Point){4, 4}, (Point){0, 0}, marks->canvas->width - 8,
                    INK_TONES[verdict->tone], span_of(verdict->text));
}

void marks_draw(const Marks *marks) {
    const Point pointer = marks->pane->ui.pointer;
    const bool points = box_contains(marks->pane->box, pointer);
    const Tile pointed = points ? tile_at(map_point(marks->viewport, pointer)) : (Tile){-1, -1};
    draw_grid(marks, plan_visible_area(marks->viewport));
    draw_camera(marks);
    if (points)
        draw_pointer(marks, pointed);
    draw_selection(marks);
    draw_links(marks, pointed);
    draw_route(marks, pointed);
    draw_remarks(marks, &marks->review->route, pointed);
    draw_remarks(marks, &marks->review->problems, pointed);
    draw_verdict(marks);
}

void marks_draw_in_view(const Pane *pane, const Tools *tools) {
    const ViewPane view = {document_game(pane->document)->world, tools->camera, pane->box};
    const bool drags = tools->gesture != GESTURE_NONE;
    if (tools->selection.exists && !drags)
        aim_outline_area(&view, pane->ui.canvas, tools->selection.area, ink_faded(INK_GOLD, 0.7f));
    if (drags && tools->gesture != GESTURE_LOOK && tools->aim.what != STRUCK_NOTHING)
        aim_outline_area(&view, pane->ui.canvas, area_between(tools->reached, tools->reached),
                         INK_GOLD);
    if (drags || !box_contains(pane->box, pane->ui.pointer) || tools->tool == TOOL_CAMERA)
        return;
    const Aim aim = tools_aim(tools, pane->box, pane->ui.pointer, pane->ui.devices->shift);
    aim_outline(&view, pane->ui.canvas, &aim, INK_TEXT);
    if (aim.what != STRUCK_NOTHING)
        describe(pane, aim.tile);
}
