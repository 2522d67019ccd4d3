#include "solver/narrate.h"

#include <stdlib.h>

enum { MOST_EFFECTS = 3 };

const char *const DIRECTIONS[] = {"north", "east", "south", "west"};

void sentences_free(Sentences *sentences) {
    for (int i = 0; i < sentences->count; i++)
        free(sentences->items[i].text);
    free(sentences->items);
    *sentences = (Sentences){0};
}

char *thing_phrase(const Game *game, int index) {
    const Thing *thing = &game->things.items[index];
    Buffer text = {0};
    buffer_format(&text, "the ");
    thing_describe(&text, game, thing);
    buffer_format(&text, " at %d,%d", thing->tile.x, thing->tile.y);
    return text.text;
}

static void add_deed(Buffer *text, const Game *game, const char *verb, int index) {
    char *phrase = thing_phrase(game, index);
    buffer_format(text, "%s %s", verb, phrase);
    free(phrase);
}

int move_subject(const Game *game, Move move) {
    const int used = game_usable_in(game, move.to, tile_equal(move.from, move.to));
    /* Of several things in a tile, Use may act on another than the one that the search meant. */
    if (move.deed != DEED_STEP)
        return move.deed == DEED_USE && used != NO_THING ? used : move.thing;
    for (int i = thing_first(game, move.to); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        const bool left_lying = rules_of(thing)->follow && game->held != NO_THING;
        if (thing_changes_by(game, thing, BY_STEP) && !left_lying &&
            (kind_is(thing->kind, TRAIT_PICKUP) || rules_of(thing)->verbs[0]))
            return i;
    }
    return NO_THING;
}

bool step_douses(const Game *game, Tile tile) {
    return game->held != NO_THING && game->things.items[game->held].on && tile_is_waded(game, tile);
}

static void add_step(Buffer *text, const Game *game, Move move) {
    if (move.thing != NO_THING)
        add_deed(text, game, thing_verb(game, &game->things.items[move.thing]), move.thing);
    else
        buffer_format(text, "%s %d,%d",
                      step_douses(game, move.to) ? "Put the flame out in the water at" : "Step to",
                      move.to.x, move.to.y);
}

static void add_move(Buffer *text, const Game *game, Move move) {
    switch (move.deed) {
    case DEED_STEP: add_step(text, game, move); break;
    case DEED_USE:
        add_deed(text, game, thing_verb(game, &game->things.items[move.thing]), move.thing);
        break;
    case DEED_LEAN: add_deed(text, game, "Walk into and push", move.thing); break;
    case DEED_BOMB: buffer_format(text, "Set a bomb at %d,%d", move.from.x, move.from.y); break;
    case DEED_SLAY: add_deed(text, game, "Slay", move.thing); break;
    case DEED_CAST: add_deed(text, game, "Cast a bolt at", move.thing); break;
    case DEED_THROW:
        buffer_format(text, "%s at %d,%d",
                      tile_equal(move.from, move.to) ? "Drop a flare" : "Throw a flare to land",
                      move.to.x, move.to.y);
    }
    if (move.deed == DEED_CAST || (move.deed == DEED_THROW && !tile_equal(move.from, move.to)))
        buffer_format(text, " from %d,%d", move.from.x, move.from.y);
}

int push_direction(const Game *game, Move move) {
    if (!move_is_push(game, move))
        return -1;
    int side = 0;
    while (!tile_equal(tile_step(move.from, side), move.to))
        side++;
    return side;
}

static const char *effect_verb(const Thing *thing) {
    const char *own = rules_of(thing)->effects[thing->on];
    return own ? own : thing->on ? "turns on" : "turns off";
}

/* `was_on` has a place for each thing that matters, and is brought up to date. */
static void add_effects(Buffer *text, const DryRun *dry_run, bool *was_on) {
    int told = 0;
    for (int n = 0; n < dry_run->relevance.things.count; n++) {
        const int index = dry_run->relevance.things.items[n];
        const Thing *thing = &dry_run->game->things.items[index];
        if (thing->on != was_on[n] && dry_run->relevance.roles[index] == ROLE_FOLLOWS &&
            told++ < MOST_EFFECTS) {
            add_deed(text, dry_run->game, told == 1 ? ":" : ",", index);
            buffer_format(text, " %s", effect_verb(thing));
        }
        was_on[n] = thing->on;
    }
    if (told > MOST_EFFECTS)
        buffer_format(text, ", and %d more", told - MOST_EFFECTS);
}

void narrate_route(DryRun *dry_run, const Moves *route, Sentences *steps) {
    const Game *game = dry_run->game;
    bool *was_on = memory_zeroed(dry_run->relevance.things.count, sizeof *was_on);
    dry_run_restore(dry_run, &dry_run->start);
    for (int n = 0; n < dry_run->relevance.things.count; n++)
        was_on[n] = game->things.items[dry_run->relevance.things.items[n]].on;
    for (int i = 0; i < route->count;) {
        Move move = route->items[i];
        move.thing = move_subject(game, move);
        const int direction = push_direction(game, move);
        Buffer text = {0};
        add_move(&text, game, move);
        do /* Pushes in one line make one step. */
            dry_run_play(dry_run, route->items[i++]);
        while (direction >= 0 && i < route->count && route->items[i].thing == move.thing &&
               push_direction(game, route->items[i]) == direction);
        if (direction >= 0) {
            const Tile end = game->things.items[move.thing].tile;
            buffer_format(&text, " %s to %d,%d", DIRECTIONS[direction], end.x, end.y);
        }
        const Tile now = tile_at(game->player.at);
        if (!tile_equal(now, move.deed == DEED_STEP ? move.to : route->items[i - 1].from))
            buffer_format(&text, ", and come out at %d,%d", now.x, now.y);
        add_effects(&text, dry_run, was_on);
        buffer_format(&text, ".");
        ARRAY_PUSH(*steps, (Sentence){text.text, move.deed == DEED_BOMB ? move.from : move.to, i});
    }
    free(was_on);
}

Sentence narrate_doubt(Doubt doubt, bool goes_on) {
    static const char *const chances[][2] = {
        [DOUBT_RACE] = {"a quick player might outrun the change at", ""},
        [DOUBT_PLAYER_HOLDS] = {"the player might hold the way at", " open by leaning into it"},
        [DOUBT_MONSTER_HOLDS] = {"a monster might hold the way at", " open"},
        [DOUBT_RESTLESS] = {"too much happens, or never stops, after a move at", ""},
        [DOUBT_AIM] = {"a shot at", " from somewhere else might help"},
        [DOUBT_CORNER] = {"the player might slip past the corner of", ""},
        [DOUBT_LAMP_BEARER] = {"the monster at", " carries a lamp that a sensor might feel"},
        [DOUBT_BOSS] = {"the boss at", " moves about and snuffs torches"},
        [DOUBT_SILENT_KIND] = {"the thing at", " is of a kind that gives no `causes`"},
    };
    return (Sentence){text_format("No route was found, but %s %d,%d%s.%s", chances[doubt.kind][0],
                                  doubt.tile.x, doubt.tile.y, chances[doubt.kind][1],
                                  goes_on ? " Short of that:" : ""),
                      doubt.tile};
}
