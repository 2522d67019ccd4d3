#include "level/level.h"

#include "base/file.h"
#include "base/random.h"
#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

static Level *load(const char *path, const char *const *walls, const Constants *constants,
                   Diag *diag) {
    Buffer text;
    if (!file_read(path, LEVEL_MAX_MIB, &text, diag))
        return NULL;
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    Level *level = walls ? level_parse_walls(name, buffer_span(&text), walls, diag)
                         : level_parse(name, buffer_span(&text), constants, diag);
    free(text.text);
    return level;
}

Level *level_load(const char *path, const Constants *constants, Diag *diag) {
    return load(path, NULL, constants, diag);
}

Level *level_load_walls(const char *path, const char *const *layers, Diag *diag) {
    return load(path, layers, NULL, diag);
}

void level_free(Level *level) {
    if (!level)
        return;
    for (int i = 0; i < level->look.count; i++)
        free(level->look.items[i].name);
    free(level->look.items);
    free(level->entries.items);
    free(level->things.items);
    free(level->lights.items);
    names_free(&level->light_names);
    names_free(&level->channels);
    names_free(&level->keys);
    names_free(&level->texts);
    names_free(&level->textures);
    names_free(&level->sources);
    comments_free(&level->comments);
    free(level->tiles);
    free(level->row_lines);
    free(level->thing_places.items);
    free(level->path);
    free(level);
}

const Part *level_find_thing(const Level *level, const Entry *entry, Kind kind) {
    for (int i = 0; i < entry->thing_count; i++)
        if (level_thing(level, entry, i)->kind == kind)
            return level_thing(level, entry, i);
    return NULL;
}

int level_find_entry(const Level *level, int32_t symbol) {
    int number = level->entries.count - 1;
    while (number >= 0 && level->entries.items[number].symbol != symbol)
        number--;
    return number;
}

static int compare_tile(const void *tile, const void *place) {
    return *(const int *)tile - ((const ThingPlace *)place)->tile;
}

Place level_place(const Level *level, Tile tile) {
    const int index = tile.y * level->width + tile.x;
    const ThingPlace *thing = level->thing_places.count == 0
                                  ? NULL
                                  : bsearch(&index, level->thing_places.items,
                                            level->thing_places.count, sizeof *thing, compare_tile);
    if (thing)
        return (Place){level->path, thing->line, thing->column};
    return (Place){level->path, level->row_lines[tile.y], tile.x + 1};
}

const char *level_title(const Level *level) {
    const char *name = names_text(&level->texts, level->header.name);
    return *name ? name : path_name(level->path);
}

char *level_next_path(const Level *level) {
    const char *next = names_text(&level->texts, level->header.next);
    return *next ? path_beside(level->path, next) : NULL;
}

int built_in_texture(Span name) {
    for (int i = 0; BUILT_IN_TEXTURES[i]; i++)
        if (span_is(name, BUILT_IN_TEXTURES[i]))
            return i;
    return NO_NAME;
}

char *level_texture_path(const Level *level, int texture, const Data *data) {
    const char *name = names_text(&level->textures, texture);
    if (built_in_texture(span_of(name)) == NO_NAME)
        return path_beside(level->path, name);
    char *file = text_format("assets/textures/%s.png", name), *path = data_path(data, file);
    free(file);
    return path;
}

static char *moved_path(const Level *level, const char *link, const char *new_home) {
    char *target = path_beside(level->path, link);
    char *moved = link[0] == '/' ? text_copy(link) : path_relative(new_home, target);
    free(target);
    return moved;
}

void level_move(Level *level, const char *path) {
    for (int i = 0; i < level->textures.list.count; i++) {
        char **name = &level->textures.list.items[i].text;
        if (built_in_texture(span_of(*name)) != NO_NAME)
            continue;
        char *moved = moved_path(level, *name, path);
        free(*name);
        *name = moved;
    }
    const char *next = names_text(&level->texts, level->header.next);
    if (*next) {
        char *moved = moved_path(level, next, path);
        level->header.next = names_add(&level->texts, span_of(moved));
        free(moved);
    }
    free(level->path);
    level->path = text_copy(path);
}

/* Hashes keys as text, and only those that differ from their defaults, so that a hash outlives new
 * keys and new layouts of the structs. */
static uint64_t hash_keys(uint64_t hash, const Level *level, const Key *keys, const void *record) {
    Buffer text = {0};
    for (const Key *key = keys; key->name; key++) {
        const bool only_shown = key->type == VALUE_TEXT || strcmp(key->name, "style") == 0;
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
