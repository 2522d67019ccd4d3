/* The map's floors and walls, in the light that falls on them. */
#include "ui/automap.h"
#include "ui/automap_parts.h"

#include "scene/plan_marks.h"

static const Rgb DARK_FLOOR = {0.1f, 0.105f, 0.16f}, STONE = {0.2f, 0.2f, 0.26f};

static bool is_explored(const Game *game, Tile tile) {
    return level_contains(game->level, tile) &&
           explored_tiles(&game->explored, tile.x / CRL_SUBCHUNK, tile.y / CRL_SUBCHUNK) &
               seen_bit(tile);
}

static bool is_wall(const Game *game, Tile tile) {
    return world_is_wall(game->world, tile) || tile_passes_for_wall(game, tile);
}

/* Walls and shut doors are known from the tiles round them. */
static bool is_known(const Game *game, Tile tile) {
    for (int n = 0; n < 9 && tile_is_filled(game->world, tile); n++)
        if (is_explored(game, tile_around(tile, n)))
            return true;
    return is_explored(game, tile);
}

bool automap_shows(const Game *game, Tile tile) {
    return !is_wall(game, tile) && is_known(game, tile);
}

/* Bright light is squeezed, so that it keeps its colour and the signs stand out from it. */
static Rgb glow_of(const World *world, Tile tile) {
    const Rgb light = rgb_from_light(world_light(world, tile).total);
    return rgb_scale(light, 0.62f / (1.5f + rgb_max(light)));
}

/* What the map knows of a tile. */
typedef struct Spot {
    bool is_open, is_wall;
    Rgb glow;
} Spot;

static Spot spot_at(const Game *game, Tile tile) {
    if (is_wall(game, tile))
        return (Spot){.is_wall = true};
    return is_known(game, tile) ? (Spot){true, .glow = glow_of(game->world, tile)} : (Spot){0};
}

/* Returns the mean light of the open tiles at a corner, counted clockwise from the top left. It has
 * no alpha if there are none. */
static Ink corner_light(const Spot round[9], int corner) {
    static const int firsts[] = {0, 1, 4, 3};
    Ink sum = {0};
    for (int n = 0; n < 4; n++) {
        const Spot *spot = &round[firsts[corner] + firsts[n]];
        sum = (Ink){rgb_add(sum.color, spot->glow), sum.alpha + (float)spot->is_open};
    }
    return (Ink){rgb_scale(sum.color, 1 / fmaxf(sum.alpha, 1)), fminf(sum.alpha, 1)};
}

static void fill_lit(Canvas *canvas, Box cell, const Spot round[9], Rgb own, float gain) {
    Point corners[4];
    Ink inks[4];
    for (int n = 0; n < 4; n++) {
        const Ink light = corner_light(round, n);
        corners[n] = (Point){cell.x + (n == 1 || n == 2 ? cell.width : 0),
                             cell.y + (n >= 2 ? cell.height : 0)};
        inks[n] = (Ink){rgb_add(own, rgb_scale(light.color, gain)), light.alpha};
    }
    canvas_quad(canvas, corners, NULL, inks);
}

/* Returns the strip along one side of a cell. */
static Box strip_of(Box cell, int side, float depth) {
    const Tile way = COMPASS[side];
    return (Box){cell.x + (way.x > 0 ? cell.width - depth : 0),
                 cell.y + (way.y > 0 ? cell.height - depth : 0), way.x ? depth : cell.width,
                 way.y ? depth : cell.height};
}

static const Spot *beside(const Spot round[9], int side) {
    return &round[4 + COMPASS[side].x + 3 * COMPASS[side].y];
}

/* The rock fades into the dark, and its face catches the light of the floor before it. */
static void draw_wall(Canvas *canvas, const Spot round[9], Box cell) {
    const float depth = fmaxf(roundf(cell.width / 7), 1);
    const Rgb face = RULES[KIND_WALL]->look.map_color;
    fill_lit(canvas, cell, round, rgb_scale(STONE, 0.4f), 0.3f);
    for (int n = 0; n < 4; n++) {
        const Ink light = corner_light(round, n);
        canvas_fill(canvas, strip_of(strip_of(cell, n, depth), (n + 3) % 4, depth),
                    (Ink){rgb_add(face, light.color), light.alpha});
    }
    for (int side = 0; side < 4; side++) {
        const Ink ends[] = {{rgb_add(face, corner_light(round, side).color), 1},
                            {rgb_add(face, corner_light(round, (side + 1) % 4).color), 1}};
        if (beside(round, side)->is_open)
            canvas_gradient(canvas, strip_of(cell, side, depth), ends[side / 2], ends[1 - side / 2],
                            side % 2 == 0);
    }
}

/* Each quarter of the tile has a shade of its own, so that a lake is not one flat colour. */
static void draw_ripples(Canvas *canvas, Tile tile, Box cell) {
    const float side = cell.width / 2;
    for (int n = 0; n < 4; n++) {
        const Tile part = {n % 2, n / 2};
        const float shade = (float)(hash_tile(2 * tile.x + part.x, 2 * tile.y + part.y) % 4);
        canvas_fill(canvas,
                    (Box){cell.x + (float)part.x * side, cell.y + (float)part.y * side, side, side},
                    (Ink){{0.06f, 0, 0.02f}, shade * 0.075f});
    }
}

static void draw_floor(Canvas *canvas, const Game *game, Tile tile, const Spot round[9], Box cell) {
    const Rgb own = RULES[world_terrain(game->world, tile)]->look.map_color;
    const Ink joint = {AUTOMAP_DARK, 0.2f}, dark = {AUTOMAP_DARK, 0.95f}, clear = {AUTOMAP_DARK, 0};
    const bool is_plain = rgb_max(own) == 0;
    fill_lit(canvas, cell, round, is_plain ? DARK_FLOOR : rgb_scale(own, 0.6f),
             is_plain ? 1 : 0.45f);
    for (int side = 1; side < 3 && is_plain && cell.width >= 8; side++)
        canvas_fill(canvas, strip_of(cell, side, 1 / canvas->scale), joint);
    if (!is_plain && cell.width >= 6)
        draw_ripples(canvas, tile, cell);
    automap_draw_ground_marks(canvas, cell, game->world, tile, game);
    /* Where there is more to explore, the floor runs out into the dark. */
    for (int side = 0; side < 4; side++) {
        const bool is_first = side == 0 || side == 3;
        if (!beside(round, side)->is_open && !beside(round, side)->is_wall)
            canvas_gradient(canvas, strip_of(cell, side, cell.width * 0.7f),
                            is_first ? dark : clear, is_first ? clear : dark, side % 2);
    }
}

void automap_draw_cracks(Canvas *canvas, Box cell) {
    static const Point crack[] = {{0.45f, 0.05f}, {0.62f, 0.35f}, {0.36f, 0.6f}, {0.55f, 0.95f}};
    canvas_fill(canvas, cell, (Ink){rgb_scale(RULES[KIND_CRACKED]->look.map_color, 0.8f), 1});
    for (int i = 0; i + 1 < COUNT_OF(crack); i++)
        canvas_line(canvas, point_along((Point){cell.x, cell.y}, crack[i], cell.width),
                    point_along((Point){cell.x, cell.y}, crack[i + 1], cell.width),
                    (Ink){AUTOMAP_DARK, 1});
}

static void draw_tile(Canvas *canvas, const Game *game, Tile tile, const Spot round[9], Box cell,
                      Legend *legend) {
    const Kind terrain = round[4].is_wall && !world_is_wall(game->world, tile)
                             ? KIND_WALL
                             : world_terrain(game->world, tile);
    legend->terrains[terrain] = true;
    for (int side = 1; side < 3 && round[4].is_open; side++)
        legend->has_cliff |=
            beside(round, side)->is_open && is_cliff(game->level, tile, tile_step(tile, side));
    if (kind_is(terrain, TRAIT_FRAGILE))
        automap_draw_cracks(canvas, cell);
    else if (round[4].is_wall)
        draw_wall(canvas, round, cell);
    else
        draw_floor(canvas, game, tile, round, cell);
}

void automap_draw_ground(Canvas *canvas, const Game *game, const Automap *map, Legend *legend) {
    const Area area = automap_area(map, canvas, game);
    for (int y = area.top; y <= area.bottom; y++) {
        Spot round[9] = {0};
        int drawn = area.left - 2;
        for (Tile tile = {area.left, y}; tile.x <= area.right; tile.x++) {
            if (!is_known(game, tile))
                continue;
            /* Two columns of the tile before serve again. */
            for (int n = 0; n < 9; n++)
                round[n] = tile.x == drawn + 1 && n % 3 < 2 ? round[n + 1]
                                                            : spot_at(game, tile_around(tile, n));
            drawn = tile.x;
            draw_tile(canvas, game, tile, round, automap_cell(map, tile), legend);
        }
    }
}

void automap_draw_beams(Canvas *canvas, const World *world, Tile tile, Box cell) {
    Rgb arms[4];
    if (!world_beam_arms(world, tile, arms))
        return;
    const float half = cell.width / 2, edge = fmaxf(cell.width / 16, 0.75f);
    for (int side = 0; side < 4; side++) {
        const Tile way = COMPASS[side];
        if (rgb_max(arms[side]) > 0)
            canvas_fill(canvas,
                        (Box){cell.x + (way.x < 0 ? 0 : half - edge),
                              cell.y + (way.y < 0 ? 0 : half - edge), edge + (way.x ? half : edge),
                              edge + (way.y ? half : edge)},
                        (Ink){rgb_mix(arms[side], (Rgb){1, 1, 1}, 0.2f), 1});
    }
}

static void fill_marks(Canvas *canvas, Box cell, const PlanMarks *marks) {
    for (int i = 0; i < marks->count; i++) {
        const PlanMark *mark = &marks->items[i];
        canvas_fill(canvas,
                    (Box){cell.x + mark->left * cell.width, cell.y + mark->top * cell.height,
                          (mark->right - mark->left) * cell.width,
                          (mark->bottom - mark->top) * cell.height},
                    (Ink){mark->color, mark->alpha});
    }
}

void automap_draw_ground_marks(Canvas *canvas, Box cell, const World *world, Tile tile,
                               const Game *game) {
    PlanMarks marks;
    plan_mark_ground(&marks, cell.width, world, tile, game);
    fill_marks(canvas, cell, &marks);
}

void automap_draw_cliff_sign(Canvas *canvas, Box cell) {
    PlanMarks marks;
    plan_mark_cliff(&marks, cell.width);
    canvas_fill(canvas, cell, (Ink){DARK_FLOOR, 1});
    fill_marks(canvas, cell, &marks);
}

void automap_draw_part_marks(Canvas *canvas, Box cell, const Part *part) {
    PlanMarks marks;
    plan_mark_part(&marks, cell.width, part);
    fill_marks(canvas, cell, &marks);
}
