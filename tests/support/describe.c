#include "support/describe.h"

static void add_numbers(Buffer *text, const float *numbers, int count) {
    for (int i = 0; i < count; i++)
        buffer_format(text, "%s%.4g", i ? "," : "", (double)numbers[i]);
}

static void add_name(Buffer *text, const Names *names, const void *field) {
    buffer_format(text, "%s", names_text(names, *(const int *)field));
}

static void add_wire(Buffer *text, const Level *level, const Wire *wire) {
    for (int i = 0; i < wire->count; i++)
        buffer_format(text, "%s%s%s", i ? "|" : "", wire->inverted[i] ? "!" : "",
                      names_text(&level->channels, wire->channels[i]));
}

static void add_keys(Buffer *text, const Level *level, const Key *key, const void *record) {
    for (; key->name; key++) {
        const void *field = (const char *)record + key->offset;
        buffer_format(text, "\t%s=", key->name);
        switch (key->type) {
        case VALUE_WHOLE: buffer_format(text, "%d", *(const int *)field); break;
        case VALUE_COLOR: add_numbers(text, field, 3); break;
        case VALUE_FLAG: buffer_format(text, "%s", *(const bool *)field ? "yes" : "no"); break;
        case VALUE_CHOICE: buffer_format(text, "%s", key->choices[*(const int *)field]); break;
        case VALUE_TEXT:
        case VALUE_STORY:
        case VALUE_PATH:
        case VALUE_SOUND: add_name(text, &level->texts, field); break;
        case VALUE_TEXTURE: add_name(text, &level->textures, field); break;
        case VALUE_SPRITE: add_name(text, &level->sprites, field); break;
        case VALUE_LIGHT: add_name(text, &level->light_names, field); break;
        case VALUE_KEY_NAME: add_name(text, &level->keys, field); break;
        case VALUE_CHANNEL:
        case VALUE_WIRE: add_wire(text, level, field); break;
        default: add_numbers(text, field, 1);
        }
    }
    buffer_format(text, "\t\n");
}

static void add_tile(Buffer *text, const Level *level, Tile tile) {
    const Entry *entry = level_entry_at(level, tile);
    buffer_format(text, "%d,%d %s\tthings=%d", tile.x, tile.y, KINDS[entry->terrain.kind].name,
                  entry->thing_count);
    add_keys(text, level, KINDS[entry->terrain.kind].keys, &entry->terrain);
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        buffer_format(text, "%d,%d thing %d %s", tile.x, tile.y, i, KINDS[thing->kind].name);
        add_keys(text, level, KINDS[thing->kind].keys, thing);
    }
}

char *describe_level(const Level *level) {
    Buffer text = {0};
    buffer_format(&text, "\nlevel\tsize=%dx%d", level->width, level->height);
    add_keys(&text, level, HEADER_KEYS, &level->header);
    for (int i = 0; i < level->lights.count; i++) {
        buffer_format(&text, "light %s", names_text(&level->light_names, i));
        add_keys(&text, level, LIGHT_KEYS, &level->lights.items[i]);
    }
    for (int i = 0; i < level->look.count; i++) {
        buffer_format(&text, "look %s\t", level->look.items[i].name);
        add_numbers(&text, level->look.items[i].value.numbers, 3);
        buffer_format(&text, "\t\n");
    }
    for (int i = 0; i < level->width * level->height; i++)
        add_tile(&text, level, (Tile){i % level->width, i / level->width});
    return text.text;
}
