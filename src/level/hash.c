#include "level/hash.h"

#include "base/random.h"
#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

static bool is_only_shown(const Key *keys, const Key *key) {
    static const char *const names[] = {"style", "spill", "tint", "roof_tint", "height"};
    /* The level's own height is in the hashes that replays and saves hold. */
    for (int i = 0; i < COUNT_OF(names) && keys != HEADER_KEYS; i++)
        if (strcmp(key->name, names[i]) == 0)
            return true;
    return value_is_text(key->type) || key->type == VALUE_TEXTURE || key->type == VALUE_SPRITE ||
           (keys == KINDS[KIND_SCENERY].keys &&
            (key->type == VALUE_ANGLE || key->offset == offsetof(Part, size)));
}

/* Hashes keys as text, and only those that differ from their defaults, so that a hash outlives new
 * keys and new layouts of the structs. */
static uint64_t hash_keys(uint64_t hash, const Level *level, const Key *keys, const void *record) {
    Buffer text = {0};
    for (const Key *key = keys; key->name; key++) {
        if (is_only_shown(keys, key) || key_is_default(key, record))
            continue;
        buffer_format(&text, " %s=", key->name);
        key_write(&text, level, key, record);
    }
    hash = hash_bytes(hash, text.text, (size_t)text.length);
    free(text.text);
    return hash;
}

static uint64_t hash_part(uint64_t hash, const Level *level, const Part *part) {
    const KindInfo *kind = &KINDS[part->kind];
    return hash_keys(hash_bytes(hash, kind->name, strlen(kind->name)), level, kind->keys, part);
}

static uint64_t hash_entry(const Level *level, const Entry *entry) {
    uint64_t hash = hash_part(HASH_START, level, &entry->terrain);
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        hash = hash_part(hash, level, thing);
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
