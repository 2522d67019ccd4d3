#include "level/level.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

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
    names_free(&level->pairs);
    names_free(&level->texts);
    names_free(&level->textures);
    names_free(&level->sprites);
    names_free(&level->sources);
    shown_texts_free(&level->shown);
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

static void move_names(const Level *level, Names *names, ValueType type, const char *new_home) {
    for (int i = 0; i < names->list.count; i++) {
        char **name = &names->list.items[i].text;
        if (!value_names_file(type, *name))
            continue;
        char *moved = path_moved(level->path, *name, new_home);
        free(*name);
        *name = moved;
    }
}

Place level_key_place(const Level *level, const char *key) {
    Place place = level->header_places[key_find(HEADER_KEYS, span_of(key)) - HEADER_KEYS];
    place.file = level->path;
    return place;
}

void level_move(Level *level, const char *path) {
    move_names(level, &level->textures, VALUE_TEXTURE, path);
    move_names(level, &level->sprites, VALUE_SPRITE, path);
    /* A sign may share a path's text, so the moved path is a new one. */
    for (const Key *key = HEADER_KEYS; key->name; key++) {
        int *text = (int *)((char *)&level->header + key->offset);
        if (!value_is_text(key->type) ||
            !value_names_file(key->type, names_text(&level->texts, *text)))
            continue;
        char *moved = path_moved(level->path, names_text(&level->texts, *text), path);
        *text = names_add(&level->texts, span_of(moved));
        free(moved);
    }
    free(level->path);
    level->path = text_copy(path);
}
