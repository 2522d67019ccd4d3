#include "level/hash.h"

#include "base/random.h"
#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

/* Hashes keys as text, and only those that differ from their defaults, so that a hash outlives new
 * keys and new layouts of the structs. */
static uint64_t hash_keys(uint64_t hash, const Level *level, const Key *keys, const void *record) {
    Buffer text = {0};
    for (const Key *key = keys; key->name; key++) {
        const bool only_shown = key->type == VALUE_TEXT || strcmp(key->name, "style") == 0 ||
                                strcmp(key->name, "spill") == 0;
        if (only_shown || key_is_default(key, record))
            continue;
        buffer_format(&text, " %s=", key->name);
        key_write(&text, level, key, record);
    }
    hash = hash_bytes(hash, text.text, (size_t)text.length);
    free(text.text);
    return hash;
}

static uint64_t hash_entry(const Level *level, const Entry *entry) {
    const char *name = KINDS[entry->terrain.kind].name;
    uint64_t hash = hash_bytes(HASH_START, name, strlen(name));
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        const KindInfo *kind = &KINDS[thing->kind];
        hash =
            hash_keys(hash_bytes(hash, kind->name, strlen(kind->name)), level, kind->keys, thing);
        if (thing->light != NO_NAME)
            hash = hash_keys(hash, level, LIGHT_KEYS, &level->lights.items[thing->light]);
    }
    return hash;
}

uint64_t level_hash(const Level *level) {
    uint64_t *entries = memory_zeroed(level->entries.count, sizeof *entries);
    for (int i = 0; i < level->entries.count; i++)
        entries[i] = hash_entry(level, &level->entries.items[i]);
    uint64_t hash =
        hash_keys(HASH_START + (uint64_t)level->width, level, HEADER_KEYS, &level->header);
    for (int i = 0; i < level->width * level->height; i++)
        hash = ((hash << 5 | hash >> 59) ^ entries[level->tiles[i]]) * UINT64_C(0x9e3779b97f4a7c15);
    free(entries);
    return hash;
}
