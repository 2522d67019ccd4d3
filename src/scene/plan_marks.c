#include "scene/plan_marks.h"

#include "game/kind_rules.h"

#include <assert.h>

const Rgb PLAN_ROOF_COLOR = {0.8f, 0.7f, 1};

static const Rgb BLACK = {0}, HIGH = {1, 0.95f, 0.8f}, LOW = {0, 0.01f, 0.06f},
                 CLIFF = {1, 0.42f, 0.3f}, DEPTHS = {0.125f, 0.045f, 0.21f},
                 SPECK = {0.52f, 0.32f, 0.76f}, SKY = {0.5f, 0.75f, 1}, SECRET = {1, 0.5f, 1};

static void add(PlanMarks *marks, PlanMark mark) {
    assert(marks->count < MAX_PLAN_MARKS);
    if (marks->side >= 4)
        marks->items[marks->count++] = mark;
}

/* A line is a whole number of pixels thick, so that all of them look alike. */
static float line_of(const PlanMarks *marks) {
    return fmaxf(roundf(marks->side / 24), 1) / marks->side;
}

/* It comes first, and is all that the smallest tiles have room for. */
static void add_wash(PlanMarks *marks, Rgb color, float alpha) {
    marks->items[marks->count++] = (PlanMark){0, 0, 1, 1, color, alpha};
}

/* Adds a mark that is given as it would lie along the north side. */
static void add_at_side(PlanMarks *marks, int side, PlanMark mark) {
    for (int turn = 0; turn < side; turn++)
        mark = (PlanMark){1 - mark.bottom, mark.left,  1 - mark.top,
                          mark.right,      mark.color, mark.alpha};
    add(marks, mark);
}

static void add_strip(PlanMarks *marks, int side, float depth, Rgb color, float alpha) {
    add_at_side(marks, side, (PlanMark){0, 0, 1, depth, color, alpha});
}

static void add_dashes(PlanMarks *marks, int side, float length, float depth, Rgb color) {
    for (int i = 0; i < 3; i++) {
        const float start = ((float)i + 0.5f) / 3 - length / 2;
        add_at_side(marks, side, (PlanMark){start, 0, start + length, depth, color, 0.85f});
    }
}

static void add_specks(PlanMarks *marks, float first, Rgb color, float alpha) {
    const float size = line_of(marks);
    for (int i = 0; i < 2; i++) {
        const float at = first + (float)i / 2;
        add(marks, (PlanMark){at, at, at + size, at + size, color, alpha});
    }
}

static void add_ground(PlanMarks *marks, Kind terrain, float rise, bool sky) {
    if (kind_is(terrain, TRAIT_BOTTOMLESS)) {
        add_wash(marks, DEPTHS, 0.94f);
        add_specks(marks, 0.22f, SPECK, 1);
        return;
    }
    if (rise != 0)
        add_wash(marks, rise > 0 ? HIGH : LOW, rise > 0 ? 0.26f * rise : -0.62f * rise);
    if (sky) {
        add_wash(marks, SKY, 0.13f);
        add_specks(marks, 0.22f, SKY, 0.7f);
    }
}

/* Dungeon maps have always put an S on a secret door. */
static void add_secret(PlanMarks *marks) {
    static const float strokes[][4] = {
        {3, 2, 7, 3}, {3, 3, 4, 4.5f}, {3, 4.5f, 7, 5.5f}, {6, 5.5f, 7, 7}, {3, 7, 7, 8}};
    add(marks, (PlanMark){0.2f, 0.1f, 0.8f, 0.9f, BLACK, 0.7f});
    for (int i = 0; i < COUNT_OF(strokes); i++)
        add(marks, (PlanMark){strokes[i][0] / 10, strokes[i][1] / 10, strokes[i][2] / 10,
                              strokes[i][3] / 10, SECRET, 1});
}

/* Brackets at the corners say that the whole tile is taken. */
static void add_brackets(PlanMarks *marks) {
    const float line = line_of(marks);
    for (int side = 0; side < 4; side++) {
        add_at_side(marks, side, (PlanMark){line, line, 0.33f, 2 * line, CLIFF, 1});
        add_at_side(marks, side, (PlanMark){0.67f, line, 1 - line, 2 * line, CLIFF, 1});
    }
}

void plan_mark_part(PlanMarks *marks, float side, const Part *part) {
    marks->side = side;
    marks->count = 0;
    add_ground(marks, part->kind, part->rise, part->sky);
    if (part->secret)
        add_secret(marks);
    if (part->solid)
        add_brackets(marks);
}

bool tile_passes_for_wall(const Game *game, Tile tile) {
    if (world_cover(game->world, tile) != COVER_SECRET_DOOR)
        return false;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
        if (thing_is_disguised(game, &game->things.items[i]))
            return true;
    return false;
}

static bool is_wall(const World *world, Tile tile, const Game *game) {
    return world_is_wall(world, tile) || (game && tile_passes_for_wall(game, tile));
}

static bool is_drop(const World *world, Tile tile) {
    return terrain_is(world, tile, TRAIT_BOTTOMLESS) &&
           !entry_thing_with(world->level, world_entry(world, tile), TRAIT_SPANS);
}

/* It is a bold line, with teeth that point down the cliff. */
static void add_cliff(PlanMarks *marks, int side, Rgb color) {
    add_strip(marks, side, 0.3f, BLACK, 0.45f);
    add_strip(marks, side, fmaxf(line_of(marks), 0.06f), color, 1);
    add_dashes(marks, side, line_of(marks), 0.25f, color);
}

void plan_mark_cliff(PlanMarks *marks, float side) {
    marks->side = side;
    marks->count = 0;
    add_cliff(marks, 0, CLIFF);
}

/* A step has a light lip and a shadow. */
static void add_floor_edge(PlanMarks *marks, const World *world, Tile tile, int side) {
    const Tile next = tile_step(tile, side);
    const bool drops = is_drop(world, tile), next_drops = is_drop(world, next);
    const float above = drops || next_drops
                            ? (float)(next_drops - drops)
                            : tile_rise(world->level, tile) - tile_rise(world->level, next);
    const float line = line_of(marks);
    if (above == 0)
        return;
    if (!drops && !next_drops && !is_cliff(world->level, tile, next)) {
        add_strip(marks, side, above > 0 ? line : fmaxf(line, 0.1f), above > 0 ? HIGH : BLACK,
                  0.4f);
    } else if (above < 0) {
        add_cliff(marks, side, drops ? SPECK : CLIFF);
    }
}

/* Dashes stand for what is overhead, as on a builder's plan. They lie on its higher side. */
static void add_roof_edge(PlanMarks *marks, const World *world, Tile tile, int side) {
    const Tile next = tile_step(tile, side);
    const bool sky = is_under_sky(world, tile);
    if (!is_under_sky(world, next) &&
        (sky || world_lender(world, tile)->roof > world_lender(world, next)->roof))
        add_dashes(marks, side, 0.17f, line_of(marks), sky ? SKY : PLAN_ROOF_COLOR);
}

void plan_mark_ground(PlanMarks *marks, float side, const World *world, Tile tile,
                      const Game *game) {
    marks->side = side;
    marks->count = 0;
    if (is_wall(world, tile, game))
        return;
    add_ground(marks, world_terrain(world, tile), tile_rise(world->level, tile),
               is_under_sky(world, tile));
    for (int way = 0; way < 4 && side >= 4; way++) {
        if (is_wall(world, tile_step(tile, way), game))
            continue;
        if (world->level->has_roofs && !game)
            add_roof_edge(marks, world, tile, way);
        add_floor_edge(marks, world, tile, way);
    }
}
