#include "check/hint.h"

#include "game/rules.h"
#include "solver/narrate.h"

#include <stdlib.h>
#include <string.h>

/* Up to the first, a place is told from the player's body, and then by the compass. */
#define NEAR 6.0f
#define FAR 20.0f

static bool is_plain_door(const Game *game, const Thing *thing) {
    return kind_is(thing->kind, TRAIT_GATE) && !thing->on && !thing_is_disguised(game, thing) &&
           thing_part(game, thing)->key == NO_NAME;
}

static void add_deed(Buffer *text, const Game *game, const char *verb, const Thing *thing) {
    const int key = thing_part(game, thing)->key;
    buffer_format(text, "%s the ", verb);
    if (key != NO_NAME && rules_of(thing)->gives == ITEM_KEY)
        buffer_format(text, "%s key", names_text(&game->level->keys, key));
    else
        thing_describe(text, game, thing);
}

static void add_move(Buffer *text, const Game *game, Move move) {
    static const char *const verbs[DEED_SLAY + 1] = {[DEED_LEAN] = "Walk into",
                                                     [DEED_BOMB] = "Set a bomb by",
                                                     [DEED_CAST] = "Cast a bolt at",
                                                     [DEED_SLAY] = "Slay"};
    const Thing *thing = move.thing == NO_THING ? NULL : &game->things.items[move.thing];
    if (move.deed == DEED_THROW)
        buffer_format(text, "Land a flare on the mark");
    else if (thing && !(move.deed == DEED_USE && is_plain_door(game, thing)))
        add_deed(text, game, verbs[move.deed] ? verbs[move.deed] : thing_verb(game, thing), thing);
    else if (move.deed == DEED_BOMB)
        buffer_format(text, "Set a bomb by the wall");
    else if (move.deed == DEED_STEP && step_douses(game, move.to))
        buffer_format(text, "Put your flame out in the water");
}

static int count_pushes(const Moves *route, int index, int direction) {
    const Move *first = &route->items[index];
    Tile end = tile_step(first->to, direction);
    int count = 1;
    for (const Move *next = first + 1;
         index + count < route->count && next->deed == first->deed && tile_equal(next->to, end) &&
         tile_equal(tile_step(next->from, direction), end);
         next++, count++)
        end = tile_step(end, direction);
    return count;
}

bool hint_of_move(Hint *hint, const Game *game, const Moves *route, int index) {
    Move move = route->items[index];
    move.thing = move_subject(game, move);
    Buffer text = {0};
    add_move(&text, game, move);
    if (!text.text)
        return false;
    *hint = (Hint){HINT_STEP, .move = move, .end = move.to};
    const int direction = push_direction(game, move);
    if (direction >= 0) {
        hint->pushes = count_pushes(route, index, direction);
        for (int i = 0; i < hint->pushes; i++)
            hint->end = tile_step(hint->end, direction);
        buffer_format(&text, "%s %d tile%s %s", move.deed == DEED_LEAN ? " to push it" : "",
                      hint->pushes, hint->pushes > 1 ? "s" : "", DIRECTIONS[direction]);
    }
    snprintf(hint->deed, sizeof hint->deed, "%s", text.text);
    free(text.text);
    return true;
}

bool hints_agree(const Hint *a, const Hint *b) {
    return a->kind == b->kind && a->move.thing == b->move.thing && tile_equal(a->end, b->end) &&
           (a->pushes > 0 || strcmp(a->deed, b->deed) == 0);
}

Point hint_place(const Hint *hint, const Game *game) {
    return hint->move.deed == DEED_SLAY ? game->things.items[hint->move.thing].at
                                        : tile_centre(hint->move.to);
}

static void add_whereabouts(Buffer *text, const Player *player, Point place) {
    static const char *const sides[] = {"ahead of you", "to your right", "behind you",
                                        "to your left"};
    static const char *const winds[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    const float distance = point_distance(player->at, place);
    const float degrees = 720 + atan2f(place.x - player->at.x, player->at.y - place.y) * 180 / PI;
    if (tile_equal(tile_at(player->at), tile_at(place)))
        buffer_format(text, "at your feet");
    else if (distance < NEAR)
        buffer_format(text, "%s", sides[lroundf((degrees - angle_degrees(player->yaw)) / 90) % 4]);
    else
        buffer_format(text, "%s%s of you", distance > FAR ? "far " : "",
                      winds[lroundf(degrees / 45) % 8]);
}

static bool anything_was_pushed(const Game *game) {
    for (int i = bits_next(&game->touched, SPAWN_SLOTS); i >= 0;
         i = bits_next(&game->touched, i + 1)) {
        const Thing *thing = &game->things.items[i];
        if (thing_is(game, thing, TRAIT_PUSHED) &&
            !tile_equal(thing->tile, thing_fresh(game, i).tile))
            return true;
    }
    return false;
}

static void add_way_back(Buffer *text, const Game *game, const char *undo) {
    if (anything_was_pushed(game))
        buffer_format(text, "take back a push with [%s], or ", undo);
    buffer_format(text, "pause and restart from the checkpoint, or the whole level.");
}

void hint_describe(Buffer *text, const Hint *hint, const Game *game, const char *undo) {
    switch (hint->kind) {
    case HINT_NONE: break;
    case HINT_STEP:
        buffer_format(text, "%s%s", hint->deed, hint->pushes > 0 ? ".\nIt is " : " ");
        add_whereabouts(text, &game->player, hint_place(hint, game));
        break;
    case HINT_LOST:
        buffer_format(text, "The level cannot be won from here.\nYou can ");
        add_way_back(text, game, undo);
        break;
    case HINT_UNSURE:
        buffer_format(text, "No way on was found, though there may be one.\nIf you are stuck, ");
        add_way_back(text, game, undo);
        break;
    case HINT_TOO_LARGE: buffer_format(text, "This level is too large for hints."); break;
    }
}
