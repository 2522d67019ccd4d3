/* The links of entries.h. */
#include "editor/entries.h"

#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

char *unused_name(const Names *names, const char *stem) {
    char *name = text_copy(stem);
    for (int n = 2; names_find(names, span_of(name)) != NO_NAME; n++) {
        free(name);
        name = text_format("%s%d", stem, n);
    }
    return name;
}

/* The first thing of a tile that has one of `traits`, or is a `kind`. */
static bool find_thing(const Level *level, Tile tile, unsigned traits, Kind kind, Subject *found) {
    const Entry *entry = level_entry_at(level, tile);
    for (int i = 0; i < entry->thing_count; i++) {
        const Kind own = level_thing(level, entry, i)->kind;
        if (own == kind || kind_is(own, traits)) {
            *found = (Subject){tile, i, .alone = true};
            return true;
        }
    }
    return false;
}

static bool set(Document *document, Subject subject, const char *key, const char *value,
                Diag *why) {
    const Kind kind = subject_part(document->level, subject)->kind;
    return edit_key(document, subject, key_find(KINDS[kind].keys, span_of(key)),
                    value && *value ? value : NULL, why);
}

/* A sender with no channel joins the listener's, so that two plates must both be pressed. One with
 * a channel of its own becomes another way to switch the listener on. */
static bool wire_up(Document *document, Subject sender, Subject listener, Diag *why) {
    const Level *level = document->level;
    const Part *sending = subject_part(level, sender);
    const Wire sent = sending->wire, heard = subject_part(level, listener)->wire;
    if (sent.count == 0) {
        char *name = heard.count ? text_copy(names_text(&level->channels, heard.channels[0]))
                                 : unused_name(&level->channels, KINDS[sending->kind].name);
        const bool done = (heard.count > 0 || set(document, listener, "channel", name, why)) &&
                          set(document, sender, "channel", name, why);
        free(name);
        return done;
    }
    Part rewired = part_of_kind(KIND_DOOR);
    Wire *wire = &rewired.wire;
    for (int i = 0; i < heard.count; i++) {
        wire->channels[wire->count] = heard.channels[i];
        wire->inverted[wire->count] = heard.inverted[i];
        wire->count += heard.channels[i] != sent.channels[0];
    }
    if (wire->count == WIRE_TERMS)
        return diag_error(why, (Place){0}, "a thing listens to at most %d channels", WIRE_TERMS);
    if (wire->count == heard.count)
        wire->channels[wire->count++] = sent.channels[0];
    Buffer value = {0};
    key_write(&value, level, key_find(KINDS[KIND_DOOR].keys, span_of("channel")), &rewired);
    const bool done = set(document, listener, "channel", value.text, why);
    free(value.text);
    return done;
}

static bool lock(Document *document, Subject key, Subject door, Diag *why) {
    const Level *level = document->level;
    const int carried = subject_part(level, key)->key, asked = subject_part(level, door)->key;
    if (carried != NO_NAME && carried == asked)
        return set(document, door, "key", NULL, why);
    const int known = carried != NO_NAME ? carried : asked;
    char *name = known != NO_NAME ? text_copy(names_text(&level->keys, known))
                                  : unused_name(&level->keys, "brass");
    const bool done =
        set(document, door, "key", name, why) && set(document, key, "name", name, why);
    free(name);
    return done;
}

bool edit_link(Document *document, Tile a, Tile b, Diag *why) {
    const Level *level = document->level;
    const Tile ends[] = {a, b, a};
    for (int i = 0; i < 2 && !tile_equal(a, b); i++) {
        Subject from, to;
        if (find_thing(level, ends[i], 0, KIND_KEY, &from) &&
            find_thing(level, ends[i + 1], 0, KIND_DOOR, &to))
            return lock(document, from, to, why);
        if (find_thing(level, ends[i], TRAIT_SENDS, KIND_COUNT, &from) &&
            find_thing(level, ends[i + 1], TRAIT_LISTENS, KIND_COUNT, &to))
            return wire_up(document, from, to, why);
    }
    return diag_error(why, (Place){0},
                      "drag from a lever, plate or sensor to a door, bars, bridge, lamp or "
                      "shooter, or from a key to a door");
}
