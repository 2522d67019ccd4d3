#include "ui/automap.h"

#include "ui/automap_parts.h"
#include "ui/figures.h"

#define SIGHT 10.0f
#define PAN_UNITS_PER_SECOND 300.0f

/* These are in units. The least cell bounds how many tiles are ever drawn. */
enum { LEAST_CELL = 4, LARGEST_FITTED_CELL = 24, LARGEST_CELL = 48, MARGIN = 24, HINT_HEIGHT = 28 };

const Rgb AUTOMAP_DARK = {0.016f, 0.016f, 0.03f};

void automap_explore(Game *game, const Visible *visible) {
    for (int i = 0; i < visible->list.count; i++) {
        const SeenSubchunk *seen = &visible->list.items[i];
        ExploredPart near = {seen->column, seen->row};
        for (uint64_t fresh =
                 seen->ground & ~explored_tiles(&game->explored, near.column, near.row);
             fresh;) {
            const Tile tile = seen_take(seen, &fresh);
            if (point_distance(tile_centre(tile), game->player.at) < SIGHT)
                near.tiles |= seen_bit(tile);
        }
        explored_add(&game->explored, near);
    }
}

static void take_in(Area *area, Tile tile) {
    *area = (Area){min_int(area->left, tile.x), min_int(area->top, tile.y),
                   max_int(area->right, tile.x), max_int(area->bottom, tile.y)};
}

static Area known_area(const Game *game) {
    const Tile own = tile_at(game->player.at);
    Area area = {own.x, own.y, own.x, own.y};
    for (int i = 0; i < game->explored.count; i++) {
        const ExploredPart *part = &game->explored.items[i];
        const SeenSubchunk seen = {.column = part->column, .row = part->row};
        const crl_rect whole = seen_area(&seen);
        const bool adds = whole.left < area.left || whole.top < area.top ||
                          whole.right > area.right + 1 || whole.bottom > area.bottom + 1;
        for (uint64_t tiles = part->tiles; adds && tiles;)
            take_in(&area, seen_take(&seen, &tiles));
    }
    return area;
}

/* The map is fitted to what the title and the legend leave free. */
static Box room_of(const Canvas *canvas) {
    return (Box){LEGEND_WIDTH, MARGIN, fmaxf(canvas->width - LEGEND_WIDTH - 8, 1),
                 fmaxf(canvas->height - 2 * MARGIN, 1)};
}

static void fit(Automap *map, const Canvas *canvas, const Game *game, const Tile *mark) {
    const Box room = room_of(canvas);
    Area area = known_area(game);
    if (mark)
        take_in(&area, *mark);
    const float height = room.height - (mark ? 2 * HINT_HEIGHT : 0);
    const float cell = fminf(room.width / (float)(area.right - area.left + 3),
                             height / (float)(area.bottom - area.top + 3));
    *map = (Automap){.centre = {(float)(area.left + area.right + 1) / 2,
                                (float)(area.top + area.bottom + 1) / 2},
                     .zoom = clamp(cell, LEAST_CELL, LARGEST_FITTED_CELL),
                     .known = area,
                     .pointer = map->pointer,
                     .is_marked = mark};
    if (cell < LEAST_CELL)
        map->centre = game->player.at;
}

static float pressure(const Settings *settings, const Devices *devices, Action less, Action more) {
    return (float)(action_in(settings, more, devices->down) -
                   action_in(settings, less, devices->down));
}

static void steer(Automap *map, const Canvas *canvas, const MapFrame *frame) {
    const Devices *devices = frame->devices;
    const Settings *settings = frame->settings;
    const float steps = devices->wheel +
                        (float)(devices->repeated[KEY_EQUALS] - devices->repeated[KEY_MINUS]) -
                        devices->look_stick.y * frame->seconds * 7;
    map->zoom = clamp(map->zoom * powf(1.25f, steps), LEAST_CELL, LARGEST_CELL);
    /* Tiles begin and end on whole pixels, so that all their lines look alike. */
    map->cell = floorf(map->zoom * canvas->scale) / canvas->scale;
    const Point push = {pressure(settings, devices, ACTION_LEFT, ACTION_RIGHT) +
                            pressure(settings, devices, ACTION_TURN_LEFT, ACTION_TURN_RIGHT) +
                            devices->walk_stick.x,
                        pressure(settings, devices, ACTION_FORWARD, ACTION_BACK) +
                            devices->walk_stick.y};
    map->centre = point_along(map->centre, push, PAN_UNITS_PER_SECOND * frame->seconds / map->cell);
    if (devices->down[MOUSE_LEFT] || devices->pressed[MOUSE_LEFT]) {
        const Point from = devices->pressed[MOUSE_LEFT] ? devices->pressed_at : map->pointer;
        map->centre = point_along(map->centre, point_along(from, devices->pointer, -1),
                                  1 / (canvas->scale * map->cell));
    }
    map->pointer = devices->pointer;
    map->centre.x = clamp(map->centre.x, (float)map->known.left, (float)map->known.right + 1);
    map->centre.y = clamp(map->centre.y, (float)map->known.top, (float)map->known.bottom + 1);
}

void automap_update(Automap *map, const Canvas *canvas, const MapFrame *frame) {
    const Tile mark = tile_at(frame->hint ? frame->hint->place : frame->game->player.at);
    if (map->zoom == 0 || (frame->hint && !map->is_marked) ||
        action_in(frame->settings, ACTION_USE, frame->devices->pressed))
        fit(map, canvas, frame->game, frame->hint ? &mark : NULL);
    map->is_marked = frame->hint;
    steer(map, canvas, frame);
    const Box room = room_of(canvas);
    const float scale = canvas->scale;
    map->origin =
        (Point){roundf((room.x + room.width / 2 - map->centre.x * map->cell) * scale) / scale,
                roundf((room.y + room.height / 2 - map->centre.y * map->cell) * scale) / scale};
}

Area automap_area(const Automap *map, const Canvas *canvas, const Game *game) {
    const Point from = {-map->origin.x / map->cell, -map->origin.y / map->cell};
    const Tile first = tile_at(from),
               last = tile_at(point_along(from, (Point){canvas->width + 1, canvas->height + 1},
                                          1 / map->cell));
    return (Area){max_int(first.x, -1), max_int(first.y, -1), min_int(last.x, game->level->width),
                  min_int(last.y, game->level->height)};
}

static void draw_edges(Canvas *canvas) {
    const Ink dark = {AUTOMAP_DARK, 0.94f}, clear = {AUTOMAP_DARK, 0};
    const float width = canvas->width + 1, height = canvas->height + 1, fade = 10;
    canvas_fill(canvas, (Box){0, 0, LEGEND_WIDTH - fade, height}, dark);
    canvas_gradient(canvas, (Box){LEGEND_WIDTH - fade, 0, fade, height}, dark, clear, true);
    canvas_fill(canvas, (Box){0, 0, width, MARGIN - 4}, dark);
    canvas_gradient(canvas, (Box){0, MARGIN - 4, width, fade}, dark, clear, false);
    canvas_gradient(canvas, (Box){0, height - MARGIN + 4 - fade, width, fade}, clear, dark, false);
    canvas_fill(canvas, (Box){0, height - MARGIN + 4, width, MARGIN}, dark);
}

static void draw_captions(Canvas *canvas, const MapFrame *frame) {
    static const char *const ways[] = {[BY_KEYS] = "Drag to move   Wheel or [-][=] to zoom",
                                       [BY_PAD] = "Sticks move and zoom",
                                       [BY_TOUCH] = "Drag to move"};
    const Means means = devices_means(frame->devices);
    canvas_text(canvas, 8, 4, INK_GOLD,
                canvas_clip(canvas, span_of(level_title(frame->game->level)), canvas->width - 70));
    const float north = canvas->width - 14 - canvas_measure(canvas, span_of("North"));
    canvas_text(canvas, north - 4, 4, INK_DIM, span_of("North"));
    draw_arrowhead(canvas, (Point){canvas->width - 10, 11}, (Point){0, -1}, 5, INK_DIM);
    canvas_format(canvas, "%s   [%s] Fit", ways[means],
                  action_label(frame->settings, ACTION_USE, means));
    buffer_format(&canvas->scratch, "   [%s] Hint",
                  action_label(frame->settings, ACTION_HINT, means));
    const Span help = buffer_span(&canvas->scratch);
    const float left = canvas->width - 8 - canvas_measure(canvas, help);
    if (left > LEGEND_WIDTH + 60)
        canvas_text(canvas, left, canvas->height - 18, INK_DIM, help);
}

void automap_draw(const Automap *map, Canvas *canvas, const MapFrame *frame) {
    const Game *game = frame->game;
    Legend legend = {0};
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1}, (Ink){AUTOMAP_DARK, 1});
    automap_draw_ground(canvas, game, map, &legend);
    automap_draw_signs(canvas, game, map, &legend);
    draw_edges(canvas);
    if (frame->hint)
        hint_mark_map(canvas, frame->hint, room_of(canvas), map->origin, map->cell);
    automap_draw_legend(canvas, game, &legend);
    draw_captions(canvas, frame);
}
