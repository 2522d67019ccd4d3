#include "ui/automap.h"

#include "scene/plan_marks.h"

#include <stdlib.h>

#define SIGHT 10.0f

enum { CELL = 9 }; /* Units to a tile. */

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

static bool is_explored(const Game *game, Tile tile) {
    return level_contains(game->level, tile) &&
           explored_tiles(&game->explored, tile.x / CRL_SUBCHUNK, tile.y / CRL_SUBCHUNK) &
               seen_bit(tile);
}

/* Walls and shut doors are known from the tiles round them. */
static bool is_known(const Game *game, Tile tile) {
    for (int n = 0; n < 9 && tile_is_filled(game->world, tile); n++)
        if (is_explored(game, (Tile){tile.x + n % 3 - 1, tile.y + n / 3 - 1}))
            return true;
    return is_explored(game, tile);
}

static Rgb tile_color(const World *world, Tile tile) {
    const Rgb own = RULES[world_terrain(world, tile)]->look.map_color;
    if (rgb_max(own) > 0)
        return own;
    return rgb_add((Rgb){0.09f, 0.09f, 0.13f},
                   rgb_scale(rgb_from_light(world_light(world, tile).total), 0.13f));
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

void automap_draw_part_marks(Canvas *canvas, Box cell, const Part *part) {
    PlanMarks marks;
    plan_mark_part(&marks, cell.width, part);
    fill_marks(canvas, cell, &marks);
}

static void draw_optic(Canvas *canvas, const Game *game, const Thing *thing, Box cell) {
    const Sheet sheet = sheet_of_thing(game, thing);
    canvas_sprite(canvas, cell, sheet, 0, false, (Ink){{2, 2, 2}, 1});
    canvas_sprite(canvas, cell, sheet, 0, true,
                  (Ink){rgb_scale(sheet_shine(thing_part(game, thing)), 1.3f), 1});
}

static void draw_mark(Canvas *canvas, const Game *game, const Thing *thing, Box cell) {
    const Part *part = thing_part(game, thing);
    const bool locked = kind_is(thing->kind, TRAIT_GATE) && part->key != NO_NAME;
    const Ink ink = {locked ? INK_GOLD.color : rules_of(thing)->look.map_color, 1};
    const Box inner = {cell.x + 1, cell.y + 1, CELL - 2, CELL - 2};
    const bool out_of_the_way = kind_is(thing->kind, TRAIT_SPANS)
                                    ? !thing->on
                                    : thing->on && kind_is(thing->kind, TRAIT_GATE);
    if (thing_is_hidden(game, thing))
        return;
    if (rules_of(thing)->optic)
        draw_optic(canvas, game, thing, cell);
    else if (part->solid)
        automap_draw_part_marks(canvas, cell, part);
    else if (rgb_max(ink.color) > 0 && (out_of_the_way || kind_is(thing->kind, TRAIT_POROUS)))
        canvas_frame(canvas, inner, ink_faded(ink, out_of_the_way ? 0.4f : 1));
    else if (rgb_max(ink.color) > 0)
        canvas_fill(canvas, inner, ink);
    else if (kind_is(thing->kind, TRAIT_PICKUP | TRAIT_SENDS) && !rules_of(thing)->breed)
        canvas_icon(canvas, (Box){cell.x - 2, cell.y - 3, CELL + 4, CELL + 4}, sheet_of(part),
                    thing->on, 1);
}

static void draw_ground(Canvas *canvas, const Game *game, Tile tile, Box cell) {
    const Rgb color = tile_passes_for_wall(game, tile) ? RULES[KIND_WALL]->look.map_color
                                                       : tile_color(game->world, tile);
    canvas_fill(canvas, cell, (Ink){color, 1});
    automap_draw_ground_marks(canvas, cell, game->world, tile, game);
}

static void draw_contents(Canvas *canvas, const Game *game, Tile tile, Box cell) {
    automap_draw_beams(canvas, game->world, tile, cell);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
        draw_mark(canvas, game, &game->things.items[i], cell);
}

static void draw_player(Canvas *canvas, Point at, Angle yaw) {
    const Point ahead = angle_direction(yaw), right = {-ahead.y, ahead.x};
    const Point tip = point_along(at, ahead, 5), tail = point_along(at, ahead, -4);
    for (int spread = -4; spread <= 4; spread++)
        canvas_line(
            canvas, tip,
            point_along(point_along(tail, ahead, 2 - (float)abs(spread) / 2), right, (float)spread),
            INK_TEXT);
}

void automap_draw(Canvas *canvas, const Game *game) {
    const Point middle = {floorf(canvas->width / 2), floorf(canvas->height / 2)},
                at = game->player.at;
    const Tile own = tile_at(at), reach = {(int)middle.x / CELL + 1, (int)middle.y / CELL + 1};
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1}, INK_PANEL);
    for (int pass = 0; pass < 2; pass++) {
        for (int y = own.y - reach.y; y <= own.y + reach.y; y++) {
            for (int x = own.x - reach.x; x <= own.x + reach.x; x++) {
                const Tile tile = {x, y};
                const Box cell = {middle.x + ((float)x - at.x) * CELL,
                                  middle.y + ((float)y - at.y) * CELL, CELL, CELL};
                if (!is_known(game, tile))
                    continue;
                if (pass == 0)
                    draw_ground(canvas, game, tile, cell);
                else if (!tile_passes_for_wall(game, tile))
                    draw_contents(canvas, game, tile, cell);
            }
        }
    }
    draw_player(canvas, middle, game->player.yaw);
    canvas_centred(canvas, middle.x, 6, INK_GOLD, span_of(level_title(game->level)));
}
