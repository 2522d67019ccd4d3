/* The signs for things on the map, and the legend that names them. */
#include "ui/automap.h"
#include "ui/automap_parts.h"

#include "ui/figures.h"

#include <ctype.h>
#include <string.h>

/* These are in units. What the player seeks stays large on the smallest map. */
enum { LEAST_SOUGHT = 12, LEAST_LABELLED_CELL = 8, LEGEND_CELL = 12, LEGEND_PITCH = 15 };

static const Ink BLACK = {{0}, 0.85f};

static Point middle_of(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static Box square_at(Point middle, float side) {
    return (Box){middle.x - side / 2, middle.y - side / 2, side, side};
}

static void draw_plate(Canvas *canvas, Box box, Rgb color) {
    canvas_fill(canvas, box, (Ink){color, 1});
    if (fminf(box.width, box.height) >= 4)
        canvas_frame(canvas, box, (Ink){rgb_mix(color, (Rgb){1, 1, 1}, 0.35f), 1});
}

/* A sprite's frame has margins of any size, so what it paints is made to fill the box. */
static void draw_picture(Canvas *canvas, Box box, Sheet sheet, int frame, Rgb shine) {
    const Rect ink = canvas->atlas->inks[sheet];
    const float texel = box.width / (float)max_int(max_int(ink.width, ink.height), 1);
    const float side = texel * (float)atlas_frame(canvas->atlas, sheet, 0, false).width;
    const Point middle = middle_of(box);
    const Box whole = {middle.x - texel * ((float)ink.x + (float)ink.width / 2),
                       middle.y - texel * ((float)ink.y + (float)ink.height / 2), side, side};
    for (int n = 0; n < 4; n++)
        canvas_sprite(
            canvas, (Box){whole.x + (float)COMPASS[n].x, whole.y + (float)COMPASS[n].y, side, side},
            sheet, frame, false, BLACK);
    canvas_sprite(canvas, whole, sheet, frame, false, (Ink){{2.6f, 2.6f, 2.6f}, 1});
    canvas_sprite(canvas, whole, sheet, frame, true, (Ink){shine, 1});
}

static bool is_locked(const Game *game, const Thing *thing) {
    return kind_is(thing->kind, TRAIT_GATE) && !thing->on &&
           thing_part(game, thing)->key != NO_NAME;
}

static bool is_sealed(const Game *game, const Thing *thing) {
    return rules_of(thing)->cover && kind_is(thing->kind, TRAIT_GATE) && !thing->on &&
           thing_part(game, thing)->wire.count > 0;
}

static bool is_sought(const Thing *thing) {
    return kind_is(thing->kind, TRAIT_EXIT) || rules_of(thing)->gives == ITEM_KEY;
}

/* Returns a part of a gate that runs across its way, from `start` to `end` of the cell. */
static Box span_across(Box cell, bool upright, float start, float end, float thickness) {
    const float side = cell.width, from = start * side, length = (end - start) * side;
    const float thick = fmaxf(thickness * side, 2), inset = (side - thick) / 2;
    return upright ? (Box){cell.x + inset, cell.y + from, thick, length}
                   : (Box){cell.x + from, cell.y + inset, length, thick};
}

static void draw_padlock(Canvas *canvas, Point at, float size) {
    const Box body = {at.x - size / 2, at.y - size * 0.15f, size, size * 0.75f};
    const Box bow = {at.x - size * 0.32f, at.y - size * 0.6f, size * 0.64f, size * 0.6f};
    canvas_fill(canvas, (Box){bow.x - 1, bow.y - 1, bow.width + 2, bow.height}, BLACK);
    canvas_fill(canvas, (Box){body.x - 1, body.y - 1, body.width + 2, body.height + 2}, BLACK);
    canvas_frame(canvas, bow, INK_TEXT);
    canvas_fill(canvas, body, INK_GOLD);
    canvas_fill(canvas, (Box){at.x - size / 10, at.y + size / 20, size / 5, size / 3}, BLACK);
}

static void draw_gate(Canvas *canvas, const Game *game, const Thing *gate, Box cell, bool upright) {
    const Rgb color =
        is_sealed(game, gate) ? (Rgb){0.4f, 0.55f, 0.8f} : rules_of(gate)->look.map_color;
    if (kind_is(gate->kind, TRAIT_SPANS)) {
        if (gate->on)
            draw_plate(canvas, cell, color);
        else
            canvas_frame(canvas, square_at(middle_of(cell), cell.width - 2),
                         (Ink){{1, 1, 1}, 0.4f});
    } else if (gate->on) {
        draw_plate(canvas, span_across(cell, upright, 0, 0.2f, 0.4f), color);
        draw_plate(canvas, span_across(cell, upright, 0.8f, 1, 0.4f), color);
    } else if (kind_is(gate->kind, TRAIT_POROUS)) {
        canvas_fill(canvas, span_across(cell, upright, 0, 1, 0.6f), BLACK);
        for (int n = 0; n < 3; n++)
            canvas_fill(
                canvas,
                span_across(cell, upright, (float)n / 3 + 0.08f, (float)n / 3 + 0.25f, 0.5f),
                (Ink){rgb_scale(color, 1.25f), 1});
    } else {
        draw_plate(canvas, span_across(cell, upright, 0, 1, 0.45f), color);
    }
    if (is_locked(game, gate))
        draw_padlock(canvas, middle_of(cell), fmaxf(roundf(cell.width * 0.5f), 6));
}

/* Returns what the grey of its picture becomes. */
static Rgb shine_of(const Game *game, const Thing *thing) {
    Pose pose = {game, thing, thing_part(game, thing)};
    const Rgb lamp = thing_shine(game, thing).color, own = rules_of(thing)->look.map_color;
    if (rules_of(thing)->feels && rules_of(thing)->look.pose)
        rules_of(thing)->look.pose(&pose);
    return rgb_max(own) > 0                  ? own
           : rgb_max(pose.overlay_shine) > 0 ? pose.overlay_shine
           : rgb_max(lamp) > 0               ? rgb_scale(lamp, 1 / rgb_max(lamp))
                                             : sheet_shine(pose.part);
}

static void draw_badge(Canvas *canvas, const Game *game, const Thing *thing, Box cell) {
    const Point at = middle_of(cell);
    const bool is_exit = kind_is(thing->kind, TRAIT_EXIT);
    const Rgb color = rules_of(thing)->gives == ITEM_KEY ? INK_GOLD.color : shine_of(game, thing);
    const float radius = (is_sought(thing) ? fmaxf(cell.width, LEAST_SOUGHT) : cell.width) * 0.6f;
    const bool is_lit = thing->on || is_sought(thing);
    if (is_lit)
        draw_ring(canvas, at, radius, radius * 1.8f, (Ink){color, 0.45f}, (Ink){color, 0});
    const Ink well = {rgb_scale(color, is_exit || (is_lit && !is_sought(thing)) ? 0.4f : 0.12f), 1};
    const Ink rim = {color, 1};
    if (rules_of(thing)->worth == WORTH_HEALTH) {
        draw_diamond(canvas, at, 0, radius * 1.2f, well, well);
        draw_diamond(canvas, at, radius * 1.2f - 1.4f, radius * 1.2f, rim, rim);
    } else {
        draw_ring(canvas, at, 0, radius, well, well);
        draw_ring(canvas, at, radius - 1, radius, rim, rim);
    }
    draw_picture(canvas, square_at(at, radius * 1.45f), sheet_of_thing(game, thing), thing->on,
                 rgb_scale(color, 1.4f));
}

static bool is_landmark(const Game *game, const Thing *thing) {
    return rules_of(thing)
        ->look.pictures[picture_number(thing->kind, thing_part(game, thing))]
        .on_map;
}

static bool has_sign(const Game *game, const Thing *thing) {
    const KindRules *rules = rules_of(thing);
    return !thing_is_hidden(game, thing) && !rules->breed && !kind_is(thing->kind, TRAIT_SPAWNED) &&
           (rules->optic || thing_part(game, thing)->solid || rgb_max(rules->look.map_color) > 0 ||
            kind_is(thing->kind, TRAIT_PICKUP | TRAIT_SENDS) || is_landmark(game, thing));
}

static void draw_sign(Canvas *canvas, const Game *game, const Thing *thing, Box cell,
                      bool upright) {
    const Part *part = thing_part(game, thing);
    const KindRules *rules = rules_of(thing);
    const Sheet sheet = sheet_of_thing(game, thing);
    if (rules->optic) {
        canvas_sprite(canvas, cell, sheet, 0, false, (Ink){{2, 2, 2}, 1});
        canvas_sprite(canvas, cell, sheet, 0, true, (Ink){rgb_scale(sheet_shine(part), 1.3f), 1});
    } else if (part->solid) {
        draw_picture(canvas, square_at(middle_of(cell), cell.width * 0.7f), sheet, 0,
                     shine_of(game, thing));
        automap_draw_part_marks(canvas, cell, part);
    } else if (kind_is(thing->kind, TRAIT_GATE)) {
        draw_gate(canvas, game, thing, cell, upright);
    } else if (rules->look.shape != SHAPE_SPRITE) {
        draw_plate(canvas, square_at(middle_of(cell), cell.width * 0.8f), rules->look.map_color);
    } else if (is_sought(thing) || rules->feels || rgb_max(rules->look.map_color) > 0) {
        draw_badge(canvas, game, thing, cell);
    } else {
        const float share = kind_is(thing->kind, TRAIT_PICKUP) ? 0.7f : 1;
        draw_picture(canvas, square_at(middle_of(cell), cell.width * share), sheet, thing->on,
                     shine_of(game, thing));
    }
}

static const char *state_of(const Game *game, const Thing *thing) {
    if (!kind_is(thing->kind, TRAIT_GATE))
        return "";
    if (kind_is(thing->kind, TRAIT_SPANS))
        return thing->on ? "" : "sunken ";
    return thing->on                ? "open "
           : is_locked(game, thing) ? "locked "
           : is_sealed(game, thing) ? "sealed "
                                    : "";
}

/* What the player seeks comes first, and then gates, mechanisms and the rest. */
static int rank_of(const Thing *thing) {
    return is_sought(thing)                                  ? 0
           : kind_is(thing->kind, TRAIT_GATE)                ? 1
           : kind_is(thing->kind, TRAIT_SENDS | TRAIT_OPTIC) ? 2
           : kind_is(thing->kind, TRAIT_PICKUP)              ? 4
                                                             : 3;
}

static void note_in_legend(Legend *legend, const Game *game, int index) {
    const Thing *things = game->things.items, *thing = &things[index];
    int place = 0;
    for (int n = 0; n < legend->count; n++) {
        const Thing *other = &things[legend->things[n]];
        if (other->kind == thing->kind && strcmp(state_of(game, other), state_of(game, thing)) == 0)
            return;
        place +=
            rank_of(other) * KIND_COUNT + other->kind <= rank_of(thing) * KIND_COUNT + thing->kind;
    }
    if (place == LEGEND_ROWS)
        return;
    legend->count = min_int(legend->count + 1, LEGEND_ROWS);
    memmove(&legend->things[place + 1], &legend->things[place],
            (size_t)(legend->count - 1 - place) * sizeof(int));
    legend->things[place] = index;
}

/* A key and its doors bear its name. */
static void draw_label(Canvas *canvas, const Game *game, const Thing *thing, Box cell) {
    const bool is_exit = kind_is(thing->kind, TRAIT_EXIT);
    const Span name =
        span_of(is_exit ? "Exit" : names_text(&game->level->keys, thing_part(game, thing)->key));
    const Span text = canvas_clip(canvas, name, LEGEND_WIDTH);
    const Point at = middle_of(cell);
    const float width = canvas_measure(canvas, text);
    const float gap = fmaxf(cell.width, LEAST_SOUGHT) * 0.6f + 1;
    const bool goes_below = thing_with(game, tile_step(thing->tile, 0), TRAIT_GATE) != NO_THING &&
                            automap_shows(game, tile_step(thing->tile, 0));
    const Box box = {roundf(at.x - width / 2) - 2,
                     roundf(goes_below ? at.y + gap : at.y - gap - LINE_HEIGHT), width + 3,
                     LINE_HEIGHT};
    if (span_empty(text))
        return;
    canvas_fill(canvas, box, (Ink){AUTOMAP_DARK, 0.75f});
    canvas_text(canvas, box.x + 2, box.y, is_exit ? (Ink){shine_of(game, thing), 1} : INK_GOLD,
                text);
}

static void draw_player(Canvas *canvas, Point at, Angle yaw, float size, float reach) {
    enum { SPOKE = 3000 };
    const Ink glow = {INK_TEXT.color, 0.4f}, clear = {INK_TEXT.color, 0};
    for (int n = -2; n < 2; n += 2) {
        Point corners[4] = {at};
        for (int i = 0; i < 3; i++)
            corners[i + 1] =
                point_along(at, angle_direction((Angle)(yaw + (n + i) * SPOKE)), reach);
        canvas_quad(canvas, corners, NULL, (Ink[]){glow, clear, clear, clear});
    }
    draw_arrowhead(canvas, at, angle_direction(yaw), size, (Ink){{1, 1, 1}, 1});
}

/* Each pass lies over all of the one before, since signs spill out of their tiles. */
typedef enum SignPass { SIGNS_OF_THINGS, SIGNS_OF_SOUGHT, SIGNS_OF_LABELS, SIGN_PASSES } SignPass;

static void draw_pass(Canvas *canvas, const Game *game, Tile tile, Box cell, SignPass pass,
                      Legend *legend) {
    const bool upright = world_is_wall(game->world, tile_step(tile, 0)) ||
                         world_is_wall(game->world, tile_step(tile, 2));
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const bool stands_out = is_sought(thing) || is_locked(game, thing);
        if (!has_sign(game, thing))
            continue;
        if (pass == (stands_out ? SIGNS_OF_SOUGHT : SIGNS_OF_THINGS)) {
            draw_sign(canvas, game, thing, cell, upright);
            note_in_legend(legend, game, i);
        } else if (pass == SIGNS_OF_LABELS && stands_out && cell.width >= LEAST_LABELLED_CELL) {
            draw_label(canvas, game, thing, cell);
        }
    }
}

void automap_draw_signs(Canvas *canvas, const Game *game, const Automap *map, Legend *legend) {
    const Area area = automap_area(map, canvas, game);
    for (SignPass pass = 0; pass < SIGN_PASSES; pass++) {
        for (int y = area.top; y <= area.bottom; y++) {
            for (Tile tile = {area.left, y}; tile.x <= area.right; tile.x++) {
                const bool has_things = thing_first(game, tile) != NO_THING;
                if ((pass != SIGNS_OF_THINGS && !has_things) || !automap_shows(game, tile))
                    continue;
                if (pass == SIGNS_OF_THINGS)
                    automap_draw_beams(canvas, game->world, tile, automap_cell(map, tile));
                draw_pass(canvas, game, tile, automap_cell(map, tile), pass, legend);
            }
        }
    }
    const float size = clamp(map->cell * 0.55f, 6, 12);
    draw_player(canvas, point_along(map->origin, game->player.at, map->cell), game->player.yaw,
                size, fmaxf(map->cell * 1.4f, 12));
}

/* Writes a row's name, and returns the cell of the next row. */
static Box name_row(Canvas *canvas, Box cell, const char *state, const char *name) {
    const Span text = canvas_format(canvas, "%s%s", state, name);
    canvas->scratch.text[0] = (char)toupper((unsigned char)text.start[0]);
    canvas_text(canvas, cell.x + LEGEND_CELL + 6, cell.y - 1, INK_TEXT, text);
    return (Box){cell.x, cell.y + LEGEND_PITCH, LEGEND_CELL, LEGEND_CELL};
}

void automap_draw_legend(Canvas *canvas, const Game *game, const Legend *legend) {
    const float lowest = canvas->height - 82; /* What the player carries is shown below. */
    Box cell = {10, 28, LEGEND_CELL, LEGEND_CELL};
    draw_player(canvas, middle_of(cell), 0, 6, 0);
    cell = name_row(canvas, cell, "", "you");
    for (int n = 0; n < legend->count && cell.y <= lowest; n++) {
        const Thing *thing = &game->things.items[legend->things[n]];
        draw_sign(canvas, game, thing, cell, false);
        cell = name_row(canvas, cell, state_of(game, thing), KINDS[thing->kind].name);
    }
    for (Kind kind = 0; kind < KIND_COUNT && cell.y <= lowest; kind++) {
        const Rgb color = RULES[kind]->look.map_color;
        const bool cracked = kind_is(kind, TRAIT_FRAGILE);
        if (!legend->terrains[kind] || rgb_max(color) == 0 ||
            (kind_is(kind, TRAIT_SOLID) && !cracked))
            continue;
        canvas_fill(canvas, cell, (Ink){color, 1});
        automap_draw_part_marks(canvas, cell, &(Part){.kind = kind});
        if (cracked)
            automap_draw_cracks(canvas, cell);
        cell = name_row(canvas, cell, KINDS[kind].name, cracked ? " wall" : "");
    }
    if (legend->has_cliff && cell.y <= lowest) {
        automap_draw_cliff_sign(canvas, cell);
        name_row(canvas, cell, "", "too steep");
    }
}
