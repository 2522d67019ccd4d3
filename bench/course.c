#include "course.h"

#include "base/random.h"
#include "game/game.h"
#include "level/keys.h"
#include "mesh/visible.h"

#include <cresset_light.h>
#include <stdlib.h>

#define GAZE 3.0f /* The eye looks at the route this many tiles on. */

enum { PANES_IN_VIEW = 20, BEAMS_IN_VIEW = 8, VIEW_DEPTH = 12 };
enum { LAMPS = 200, TORCHES = 50, MONSTERS = 12, NEARBY = 8, PIECE = 64, TOUR_REACH = 24 };
enum { RUN_SIDE = 256, RUN_START = 108, RUN_REACH = 80 }; /* Four chunks meet at 128, 128. */

static uint16_t *tile_of(const Level *level, Tile tile) {
    return &level->tiles[tile.y * level->width + tile.x];
}

/* A course on a level of this size that is all wall so far. */
static Course begin(const Level *source, int width, int height, Tile start) {
    Course course = {*source};
    Level *level = &course.level;
    level->width = width;
    level->height = height;
    level->start = start;
    level->tiles = memory_zeroed((size_t)width * height, sizeof *level->tiles);
    level->entries.capacity = level->entries.count;
    level->entries.items = memory_copy(source->entries.items, level->entries.count * sizeof(Entry));
    level->things.capacity = level->things.count;
    level->things.items = memory_copy(source->things.items, level->things.count * sizeof(Part));
    level->lights.capacity = level->lights.count;
    level->lights.items = memory_copy(source->lights.items, level->lights.count * sizeof(Light));
    level->light_names = (Names){0};
    for (int i = 0; i < source->light_names.list.count; i++)
        names_add(&level->light_names, span_of(names_text(&source->light_names, i)));
    return course;
}

/* The tile of `source` that lies from its start as `tile` does from that of `level`. */
static Tile source_tile(const Level *source, const Level *level, Tile tile) {
    return (Tile){tile.x - level->start.x + source->start.x,
                  tile.y - level->start.y + source->start.y};
}

static void count_things(Level *level) {
    level->thing_count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        level->thing_count += level->entries.items[level->tiles[i]].thing_count;
}

/* Takes away what would stop the player or end the level. */
static void clear_the_way(Course *course) {
    const Level *level = &course->level;
    for (int i = 0; i < course->route.count; i++) {
        const Entry *entry = level_entry_at(level, course->route.items[i]);
        bool in_the_way = i <= RUN_UP && kind_is(entry->terrain.kind, TRAIT_OPAQUE);
        for (int n = 0; n < entry->thing_count; n++) {
            in_the_way |= part_is(level_thing(level, entry, n), TRAIT_EXIT | TRAIT_SOLID);
        }
        if (in_the_way)
            *tile_of(level, course->route.items[i]) = ENTRY_BROKEN_WALL;
    }
}

static void add_thing(Level *level, Tile tile, Part thing) {
    Entry entry = *level_entry_at(level, tile);
    const int first = entry.first_thing;
    entry.first_thing = level->things.count;
    for (int i = 0; i < entry.thing_count; i++)
        ARRAY_PUSH(level->things, level->things.items[first + i]);
    ARRAY_PUSH(level->things, thing);
    entry.thing_count++;
    *tile_of(level, tile) = (uint16_t)level->entries.count;
    ARRAY_PUSH(level->entries, entry);
}

/* On free tiles near the route, as far as there are any. */
static void scatter(Course *course, Part thing, int count) {
    Level *level = &course->level;
    Random random = {thing.kind};
    for (int tries = 0; count > 0 && tries < 100000; tries++) {
        const int reach = NEARBY + tries / 4000;
        Tile tile = course->route.items[random_below(&random, course->route.count)];
        tile.x += random_below(&random, 2 * reach + 1) - reach;
        tile.y += random_below(&random, 2 * reach + 1) - reach;
        const Entry *entry = level_entry_at(level, tile);
        if (!kind_is(entry->terrain.kind, TRAIT_OPAQUE) && entry->thing_count <= tries / 50000) {
            add_thing(level, tile, thing);
            count--;
        }
    }
}

/* It flickers and reaches as a torch does, but has no sprite. */
static Part add_flickering_lamp(Level *level) {
    Part lamp = part_of_kind(KIND_LAMP);
    const Key *keys = KINDS[KIND_LAMP].keys;
    key_read(level, keys, key_find(keys, span_of("style")), &lamp, span_of("none"), (Place){0},
             NULL);
    lamp.light = names_add(&level->light_names, span_of("[bench]"));
    ARRAY_PUSH(level->lights, (Light){.from = {{0.3f, 0.6f, 1}, 6.5f, 0.95f},
                                      .to = {{0.3f, 0.5f, 0.8f}, 6, 0.75f},
                                      .transition = CRL_FLICKER - CRL_SMOOTH,
                                      .duration = 0.13f,
                                      .animated = true});
    return lamp;
}

static void furnish(Course *course, Route route) {
    course->route = route;
    clear_the_way(course);
    scatter(course, part_of_kind(KIND_BAT), MONSTERS);
    scatter(course, part_of_kind(KIND_TORCH), TORCHES);
    scatter(course, add_flickering_lamp(&course->level), LAMPS - TORCHES);
    count_things(&course->level);
}

Course course_tour(const Level *level) {
    Course course = begin(level, level->width, level->height, level->start);
    for (int i = 0; i < level->width * level->height; i++)
        course.level.tiles[i] = level->tiles[i];
    furnish(&course, route_to_farthest(&course.level, TOUR_REACH));
    return course;
}

/* For each tile, the share of the walk for which it is in view. The caller frees it. */
static float *shares_in_view(const Course *course) {
    const Level *level = &course->level;
    const int steps = max_int(course->route.count - (int)GAZE, 1);
    float *shares = memory_zeroed((size_t)level->width * level->height, sizeof *shares);
    Game *game = game_create(level, NULL);
    Visible visible = {0};
    for (int step = 0; step < steps; step++) {
        const Camera camera = course_camera(course, (float)step);
        visible_cast(&visible, game->world, &camera, VIEW_DEPTH);
        for (int i = 0; i < visible.list.count; i++) {
            for (uint64_t mask = visible.list.items[i].ground; mask;) {
                const Tile tile = seen_take(&visible.list.items[i], &mask);
                shares[tile.y * level->width + tile.x] += 1 / (float)steps;
            }
        }
    }
    visible_free(&visible);
    game_destroy(game);
    return shares;
}

static bool takes_optic(const Course *course, Tile tile) {
    const Entry *entry = level_entry_at(&course->level, tile);
    bool vacant = !kind_is(entry->terrain.kind, TRAIT_OPAQUE);
    for (int i = 0; i < entry->thing_count; i++)
        vacant &= !part_is(level_thing(&course->level, entry, i), TRAIT_SOLID);
    for (int i = 0; i < course->route.count; i++)
        vacant &= !tile_equal(course->route.items[i], tile);
    return vacant;
}

/* A beam is in view for at least as long as any one of its tiles. */
static float share_of_beam(const Level *level, const float *shares, Tile tile, int facing) {
    float most = 0;
    for (tile = tile_step(tile, facing);
         !kind_is(level_entry_at(level, tile)->terrain.kind, TRAIT_OPAQUE);
         tile = tile_step(tile, facing))
        most = fmaxf(most, shares[tile.y * level->width + tile.x]);
    return most;
}

bool course_add_optics(Course *course) {
    static const Rgb colors[] = {
        {1, 0.3f, 0.2f}, {1, 0.9f, 0.3f}, {0.3f, 1, 0.5f}, {0.3f, 0.5f, 1}};
    Level *level = &course->level;
    float *shares = shares_in_view(course), panes = 0, beams = 0;
    Random random = {0};
    for (int tries = 0; tries < 100000 && panes < PANES_IN_VIEW; tries++) {
        Tile tile = course->route.items[random_below(&random, course->route.count)];
        tile.x += random_below(&random, 2 * VIEW_DEPTH + 1) - VIEW_DEPTH;
        tile.y += random_below(&random, 2 * VIEW_DEPTH + 1) - VIEW_DEPTH;
        const float share =
            level_contains(level, tile) ? shares[tile.y * level->width + tile.x] : 0;
        const int facing = random_below(&random, 4);
        if (share == 0 || !takes_optic(course, tile))
            continue;
        Part optic = part_of_kind(beams < BEAMS_IN_VIEW ? KIND_BEAM : KIND_GLASS);
        optic.facing = 90 * (float)facing;
        optic.color = colors[random_below(&random, COUNT_OF(colors))];
        if (optic.kind == KIND_BEAM)
            beams += share_of_beam(level, shares, tile, facing);
        else
            panes += share;
        add_thing(level, tile, optic);
    }
    free(shares);
    count_things(level);
    return panes >= PANES_IN_VIEW;
}

static Course tour_of_piece(const Level *level) {
    Course piece = begin(level, PIECE, PIECE, (Tile){PIECE / 2, PIECE / 2});
    for (Tile tile = {1, 1}; tile.y < PIECE - 1; tile.y++) {
        for (tile.x = 1; tile.x < PIECE - 1; tile.x++) {
            const Tile from = source_tile(level, &piece.level, tile);
            if (level_contains(level, from))
                *tile_of(&piece.level, tile) = *tile_of(level, from);
        }
    }
    furnish(&piece, route_to_farthest(&piece.level, TOUR_REACH));
    return piece;
}

Course course_among_copies(const Level *level, int side) {
    Course piece = tour_of_piece(level);
    const int middle = side / PIECE / 2 * PIECE;
    Course course = begin(&piece.level, side, side, (Tile){middle + PIECE / 2, middle + PIECE / 2});
    for (Tile tile = {0, 0}; tile.y < side; tile.y++) {
        for (tile.x = 0; tile.x < side; tile.x++) {
            const int entry = *tile_of(&piece.level, (Tile){tile.x % PIECE, tile.y % PIECE});
            const bool played =
                tile.x / PIECE * PIECE == middle && tile.y / PIECE * PIECE == middle;
            /* With the level's own things too, the copies would pass the limit on things. */
            const bool own =
                entry < level->entries.count && level->entries.items[entry].thing_count;
            *tile_of(&course.level, tile) = (uint16_t)(own && !played ? ENTRY_BROKEN_WALL : entry);
        }
    }
    for (int i = 0; i < piece.route.count; i++)
        ARRAY_PUSH(course.route,
                   (Tile){piece.route.items[i].x + middle, piece.route.items[i].y + middle});
    count_things(&course.level);
    course_free(&piece);
    return course;
}

static int wrap(int position, int length) {
    return (position % length + length) % length;
}

Course course_run(const Level *level) {
    Course course = begin(level, RUN_SIDE, RUN_SIDE, (Tile){RUN_START, RUN_START});
    for (Tile tile = {0, 0}; tile.y < RUN_SIDE; tile.y++) {
        for (tile.x = 0; tile.x < RUN_SIDE; tile.x++) {
            const Tile from = source_tile(level, &course.level, tile);
            *tile_of(&course.level, tile) =
                *tile_of(level, (Tile){wrap(from.x, level->width), wrap(from.y, level->height)});
        }
    }
    course.level.header.destructible = DESTRUCTIBLE_ALL;
    course.breaks_walls = true;
    furnish(&course, route_through_walls(&course.level, RUN_REACH));
    return course;
}

void course_free(Course *course) {
    free(course->level.tiles);
    free(course->level.entries.items);
    free(course->level.things.items);
    free(course->level.lights.items);
    names_free(&course->level.light_names);
    free(course->route.items);
}

Point course_point(const Course *course, float distance) {
    const int last = course->route.count - 1, step = min_int((int)distance, last);
    const Point from = tile_centre(course->route.items[step]);
    const Point to = tile_centre(course->route.items[min_int(step + 1, last)]);
    const float share = distance - (float)step;
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

Camera course_camera(const Course *course, float distance) {
    const Point at = course_point(course, distance);
    const Point gaze = point_along(course_point(course, distance + GAZE), at, -1);
    return (Camera){at,
                    floor_under(&course->level, at) + EYE_HEIGHT,
                    atan2f(gaze.x, -gaze.y) * 180 / PI,
                    0,
                    DEFAULT_FIELD_OF_VIEW,
                    (float)FRAME_WIDTH / FRAME_HEIGHT};
}
