#include "solver/obstacles.h"

enum { MOST_REASONS = 12, MOST_WAYS = 3 };

typedef struct Inquiry {
    const Game *game;
    const Terms *terms;
    const Possible *possible;
    Budget *budget;
    Sentences *reasons;
    ARRAY(int) leads; /* Things to be accounted for, each once. */
    ARRAY(bool) wanted_off;
    Tiles blamed;
} Inquiry;

/* Adds a sentence about a thing. */
PRINTF_LIKE(3) static void say(Inquiry *inquiry, int index, const char *format, ...) {
    Buffer text = {0};
    char *phrase = thing_phrase(inquiry->game, index);
    buffer_format(&text, "T%s ", phrase + 1);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(*inquiry->reasons, (Sentence){text.text, inquiry->game->things.items[index].tile});
    free(phrase);
}

static void follow(Inquiry *inquiry, int index, bool wanted_off) {
    for (int i = 0; i < inquiry->leads.count; i++)
        if (inquiry->leads.items[i] == index)
            return;
    if (inquiry->leads.count < MOST_REASONS) {
        ARRAY_PUSH(inquiry->leads, index);
        ARRAY_PUSH(inquiry->wanted_off, wanted_off);
    }
}

/* Follows the things that give an item, or with ITEM_NONE the exits, that the player never gets to.
 * Returns how many the level has in all. */
static int follow_givers(Inquiry *inquiry, Item item, int key) {
    const Game *game = inquiry->game;
    int count = 0;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const bool gives =
            item == ITEM_NONE ? kind_is(thing->kind, TRAIT_EXIT) : rules_of(thing)->gives == item;
        if (!gives || thing_part(game, thing)->key != key)
            continue;
        if (count++ < MOST_WAYS && !tile_ever(inquiry->possible, thing->tile, EVER_TRODDEN))
            follow(inquiry, i, false);
    }
    return count;
}

static void blame_channel(Inquiry *inquiry, int gate, int channel, bool inverted) {
    const Game *game = inquiry->game;
    int stuck = 0;
    for (int i = SPAWN_SLOTS; i < game->things.count; i++) {
        const Part *part = thing_part(game, &game->things.items[i]);
        if (kind_is(part->kind, TRAIT_SENDS) && part->wire.count > 0 &&
            part->wire.channels[0] == channel &&
            !thing_ever(inquiry->possible, i, inverted ? EVER_OFF : EVER_ON)) {
            follow(inquiry, i, inverted);
            stuck++;
        }
    }
    say(inquiry, gate, "must wait for channel '%s' to turn %s%s.",
        names_text(&game->level->channels, channel), inverted ? "off" : "on",
        game->channels[channel].senders == 0 ? ", and nothing sends on it"
        : stuck == 0                         ? ", and its senders are never all on at once"
                                             : "");
}

static void blame_gate(Inquiry *inquiry, int index) {
    const Game *game = inquiry->game;
    const Part *part = thing_part(game, &game->things.items[index]);
    if (thing_ever(inquiry->possible, index, EVER_ON)) {
        say(inquiry, index, "can be opened, but never while the player can get through.");
    } else if (part->wire.count > 0) {
        for (int i = 0; i < part->wire.count; i++)
            blame_channel(inquiry, index, part->wire.channels[i], part->wire.inverted[i]);
    } else if (part->key != NO_NAME) {
        const bool exists = follow_givers(inquiry, ITEM_KEY, part->key) > 0;
        say(inquiry, index, "needs the key '%s'%s.", names_text(&game->level->keys, part->key),
            exists ? "" : ", and the level has none");
    }
}

static const char *why_no_bomb(const Terms *terms, bool level_has_any) {
    if (!terms->follows)
        return level_has_any ? "none can be brought to it" : "the level has none";
    if (terms->brought.count[ITEM_BOMB] > 0)
        return "too few can be brought from earlier levels";
    return level_has_any ? "none can be brought to it from this level or earlier ones"
                         : "none can be brought from earlier levels";
}

static void blame_tile(Inquiry *inquiry, Tile tile) {
    const Game *game = inquiry->game;
    for (int i = 0; i < inquiry->blamed.count; i++)
        if (tile_equal(inquiry->blamed.items[i], tile))
            return;
    ARRAY_PUSH(inquiry->blamed, tile);
    const int said = inquiry->reasons->count;
    if (world_is_wall(game->world, tile)) {
        const bool exists = follow_givers(inquiry, ITEM_BOMB, NO_NAME) > 0;
        ARRAY_PUSH(*inquiry->reasons,
                   (Sentence){text_format("The wall at %d,%d needs a bomb, and %s.", tile.x, tile.y,
                                          why_no_bomb(inquiry->terms, exists)),
                              tile});
    }
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        if (kind_is(game->things.items[i].kind, TRAIT_GATE | TRAIT_PAIRED))
            blame_gate(inquiry, i);
        else if (thing_is(game, &game->things.items[i], TRAIT_PUSHED))
            say(inquiry, i, "cannot be pushed out of the way.");
    }
    if (inquiry->reasons->count == said)
        ARRAY_PUSH(*inquiry->reasons,
                   (Sentence){text_format("What is pushed ahead of the player gets stuck at %d,%d.",
                                          tile.x, tile.y),
                              tile});
}

/* The player gets to the tile, or to one from which it is only a step. */
static bool is_stepped_to(const Inquiry *inquiry, Tile tile) {
    for (int side = 0; side < 4; side++)
        if (tile_ever(inquiry->possible, tile_step(tile, side), EVER_TRODDEN) &&
            !is_cliff(inquiry->game->level, tile, tile_step(tile, side)))
            return true;
    return tile_ever(inquiry->possible, tile, EVER_TRODDEN);
}

/* Floods from a tile through all that might ever give way, to where it meets trodden ground. */
static Tiles find_ways_in(const Inquiry *inquiry, Tile goal) {
    const Level *level = inquiry->game->level;
    bool *seen = memory_zeroed(tile_count(level), sizeof *seen);
    Tiles flood = {0}, ways = {0};
    ARRAY_PUSH(flood, goal);
    seen[tile_index(level, goal)] = true;
    for (int head = 0;
         head < flood.count && ways.count < MOST_WAYS && !budget_spent_by(inquiry->budget, head);
         head++) {
        const Tile tile = flood.items[head];
        if (is_stepped_to(inquiry, tile)) {
            if (!entry_is_barrier(level, level_entry_at(level, tile)))
                ARRAY_PUSH(ways, tile);
            continue;
        }
        Tile next;
        for (int n = 0; pairs_way_on(inquiry->game->pairs, level, tile, &n, &next);) {
            if (level_contains(level, next) && !seen[tile_index(level, next)] &&
                !entry_is_barrier(level, level_entry_at(level, next))) {
                seen[tile_index(level, next)] = true;
                ARRAY_PUSH(flood, next);
            }
        }
    }
    free(flood.items);
    free(seen);
    return ways;
}

static const char *barriers_of(const Level *level) {
    bool has_drops = level->has_steps;
    for (int i = 0; i < level->entries.count; i++)
        has_drops |= kind_is(level->entries.items[i].terrain.kind, TRAIT_BOTTOMLESS);
    return has_drops ? "lava, bars, a chasm or a step of more than 0.5" : "lava or bars";
}

static void blame_distance(Inquiry *inquiry, int index) {
    const Game *game = inquiry->game;
    Tiles ways = find_ways_in(inquiry, game->things.items[index].tile);
    if (ways.count == 0 && inquiry->budget->status != BUDGET_LEFT)
        say(inquiry, index, "cannot be reached.");
    else if (ways.count == 0)
        say(inquiry, index, "cannot be reached: it is walled off, or cut off by %s.",
            barriers_of(game->level));
    else
        say(inquiry, index, "cannot be reached: the way is barred at %d,%d%s.", ways.items[0].x,
            ways.items[0].y, ways.count > 1 ? " and elsewhere" : "");
    for (int i = 0; i < ways.count; i++)
        if (i == 0 || !world_is_wall(game->world, ways.items[i]))
            blame_tile(inquiry, ways.items[i]);
    free(ways.items);
}

static void account_for(Inquiry *inquiry, int index, bool wanted_off) {
    const Thing *thing = &inquiry->game->things.items[index];
    const Part *part = thing_part(inquiry->game, thing);
    if (part_changes_by(part, BY_LIGHT) && wanted_off)
        say(inquiry, index, "cannot be shaded: its light stays above %g.", (double)part->above);
    else if (part_changes_by(part, BY_LIGHT))
        say(inquiry, index, "cannot be lit: no light that can be brought to it is above %g.",
            (double)part->above);
    else if (part_changes_by(part, BY_WEIGHT) && wanted_off)
        say(inquiry, index, "cannot be cleared.");
    else if (part_changes_by(part, BY_WEIGHT) && !part_changes_by(part, BY_STEP))
        say(inquiry, index, "needs a crate or a block, and none can be pushed onto it.");
    else if (part_changes_by(part, BY_SLAYING) && tile_ever_touched(inquiry->possible, thing->tile))
        say(inquiry, index, "must be slain, and no weapon can be brought to it.");
    else
        blame_distance(inquiry, index);
}

void obstacles_explain(const Game *game, const Terms *terms, const Possible *possible,
                       Budget *budget, Sentences *reasons) {
    Inquiry inquiry = {game, terms, possible, budget, reasons};
    if (follow_givers(&inquiry, ITEM_NONE, NO_NAME) == 0)
        ARRAY_PUSH(*reasons, (Sentence){text_copy("The level has no exit; put '>' in the map."),
                                        OFF_THE_MAP});
    for (int i = 0; i < inquiry.leads.count && reasons->count < MOST_REASONS; i++)
        account_for(&inquiry, inquiry.leads.items[i], inquiry.wanted_off.items[i]);
    free(inquiry.leads.items);
    free(inquiry.wanted_off.items);
    free(inquiry.blamed.items);
}
