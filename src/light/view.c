/* What can be seen from a tile, and the light on the walls that face it. */
#include "beams.h"
#include "filter.h"
#include "line.h"
#include "sight.h"
#include "world.h"

typedef struct view {
    const crl_world *world;
    int x, y;
    int radius; /* `sight` covers this many tiles each way. With 0, there is none. */
    const uint8_t *sight;
} view;

static bool sees_floor(const view *from, int x, int y) {
    if (from->radius == 0 || !rect_has(rect_around(from->x, from->y, from->radius), x, y))
        return crl_sees(from->world, from->x, from->y, x, y);
    const int origin = sight_origin(from->x, from->y, from->radius);
    return from->sight[origin + x / SUBCHUNK * sight_stride(from->radius) + y] >> x % SUBCHUNK & 1;
}

/* The ways in which a wall can be in view. */
typedef struct wall_view {
    int dx, dy; /* The step from the wall towards the viewer along each axis, or 0. */
    bool east_west, north_south; /* The face of each pair that is turned that way is in view. */
    bool corner; /* Both are against other walls, and the tile between those is in view. */
} wall_view;

static wall_view look_at_wall(const view *from, int x, int y) {
    wall_view wall = {(from->x > x) - (from->x < x), (from->y > y) - (from->y < y)};
    wall.east_west = sees_floor(from, x + wall.dx, y);
    wall.north_south = sees_floor(from, x, y + wall.dy);
    wall.corner = crl_is_opaque(from->world, x + wall.dx, y) &&
                  crl_is_opaque(from->world, x, y + wall.dy) &&
                  sees_floor(from, x + wall.dx, y + wall.dy);
    return wall;
}

static bool is_in_view(const view *from, int x, int y) {
    if (!crl_is_opaque(from->world, x, y))
        return sees_floor(from, x, y);
    const wall_view wall = look_at_wall(from, x, y);
    return wall.east_west || wall.north_south || wall.corner;
}

crl_status crl_field_of_view(const crl_world *world, int x, int y, int radius,
                             void (*visit)(int x, int y, void *context), void *context) {
    if (!world || !visit)
        return crli_refuse_null(world, __func__, "visit");
    if (!rect_has(world->map.bounds, x, y))
        return crli_refuse_tile(world, __func__, x, y);
    if (radius < 0)
        return crli_refuse_number(world, __func__,
                                  (bad_number){"radius", "", radius, "at least 0"});
    radius = crl_is_opaque(world, x, y) ? 0 : min_int(radius, 2 * CRL_MAX_SIDE);
    uint8_t sight[LARGEST_SIGHT] = {0};
    const view from = {world, x, y, min_int(radius, (int)CRL_MAX_RANGE), sight};
    if (radius > 0)
        crli_sight_wide(&world->map, x, y, from.radius, sight);

    const rect tiles = rect_clip(rect_around(x, y, radius), world->map.bounds);
    for (int row = tiles.top; row < tiles.bottom; row++)
        for (int column = tiles.left; column < tiles.right; column++) {
            const int square = (column - x) * (column - x) + (row - y) * (row - y);
            if (square == 0 || (square <= radius * (radius + 1) && is_in_view(&from, column, row)))
                visit(column, row, context);
        }
    return CRL_OK;
}

/* Adds up a layer on the clear tile (x, y), less the lamps that stand behind the face beside it. */
static tile_sum face_sum(crl_world *world, layer_kind layer, int x, int y, crl_compass face) {
    const layer_cell *cell = world_cell(world, layer, x / SUBCHUNK, y / SUBCHUNK);
    tile_sum sum = {.room = 1};
    for (uint32_t i = 0; i < cell->count; i++) {
        lamp *near = &world->lamps.slots[cell->roster[i]];
        const int ahead = (near->x - x) * compass_x(face) + (near->y - y) * compass_y(face);
        if (near->off || ahead < 0 || !rect_has(rect_around(near->x, near->y, near->radius), x, y))
            continue;
        if (near->animated)
            crli_lamp_animate(near, &world->clock);
        const float amount = emitter_amount(&near->light, x, y);
        if (amount > 0 && !crli_line_walk(&world->map, near->x, near->y, x, y).blocked)
            tile_sum_add(&sum, near->light.color, amount, filter_at(world, near, x, y));
    }
    return sum;
}

crl_status crl_read_face(crl_world *world, int x, int y, crl_compass face, crl_rgb *light) {
    if (!world || !light)
        return crli_refuse_null(world, __func__, "light");
    if ((unsigned)face > CRL_WEST)
        return crli_refuse_number(world, __func__,
                                  (bad_number){"face", "", (int)face, "a crl_compass"});
    if (!rect_has(rect_grow(world->map.bounds, 1), x, y) || !crl_is_opaque(world, x, y) ||
        crl_is_opaque(world, x + compass_x(face), y + compass_y(face))) {
        *light = (crl_rgb){0};
        return CRL_OK;
    }
    x += compass_x(face);
    y += compass_y(face);
    crl_rgb base;
    if (!crli_beams_trace(world) || !crli_glow_read_tile(world, x, y, &base))
        return CRL_ERROR_MEMORY;
    const int inward = ((int)face + 2) % COMPASS_POINTS;
    const optic *own = optic_at(&world->optics, x, y);
    const optic *from = own ? own : crli_beam_origin(&world->optics, x, y, inward);
    if (from)
        base = rgb_sum(base, run_color(&from->runs[inward]));
    const tile_sum fixed = face_sum(world, LAYER_STATIC, x, y, face);
    const tile_sum dynamic = face_sum(world, LAYER_DYNAMIC, x, y, face);
    *light = merge_layers(base, fixed.rgb, 1 - fixed.room, dynamic.rgb);
    return CRL_OK;
}

static crl_status read_seen_wall(crl_world *world, const view *from, int x, int y, crl_rgb *light) {
    const wall_view wall = look_at_wall(from, x, y);
    crl_rgb first = {0}, second = {0};
    crl_status status = CRL_OK;
    /* A room's corner has no open face, so it takes the light of the two that meet there. */
    if (wall.east_west || wall.corner)
        status = crl_read_face(world, x, y + wall.corner * wall.dy,
                               wall.dx > 0 ? CRL_EAST : CRL_WEST, &first);
    if (status == CRL_OK && (wall.north_south || wall.corner))
        status = crl_read_face(world, x + wall.corner * wall.dx, y,
                               wall.dy > 0 ? CRL_SOUTH : CRL_NORTH, &second);
    if (status == CRL_OK)
        *light = rgb_brighter(first, second);
    return status;
}

crl_status crl_read_seen(crl_world *world, int from_x, int from_y, int x, int y, crl_rgb *light) {
    if (!world || !light)
        return crli_refuse_null(world, __func__, "light");
    const view from = {world, from_x, from_y};
    if (rect_has(world->map.bounds, x, y) && crl_is_opaque(world, x, y))
        return read_seen_wall(world, &from, x, y, light);
    crl_light read = {0};
    if (sees_floor(&from, x, y) && crl_read_tile(world, x, y, &read) != CRL_OK)
        return CRL_ERROR_MEMORY;
    *light = read.total;
    return CRL_OK;
}
