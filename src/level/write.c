/* The writing half of keys.h. */
#include "level/keys.h"
#include "level/values.h"

#include <stdlib.h>

static void write_wire(Buffer *buffer, const Level *level, const Wire *wire) {
    for (int i = 0; i < wire->count; i++)
        buffer_format(buffer, "%s%s%s", i ? "|" : "", wire->inverted[i] ? "!" : "",
                      names_text(&level->channels, wire->channels[i]));
}

void key_write(Buffer *buffer, const Level *level, const Key *key, const void *record) {
    const void *field = (const char *)record + key->offset;
    const int *number = field;
    const char *word = "";
    switch (key->type) {
    case VALUE_NUMBER:
    case VALUE_POSITIVE:
    case VALUE_ANGLE: buffer_number(buffer, *(const float *)field); break;
    case VALUE_WHOLE: buffer_format(buffer, "%d", *number); break;
    case VALUE_COLOR: write_color(buffer, *(const Rgb *)field); break;
    case VALUE_FLAG: word = *(const bool *)field ? "true" : "false"; break;
    case VALUE_CHOICE: word = key->choices[*number]; break;
    case VALUE_TEXT:
    case VALUE_STORY:
    case VALUE_PATH:
    case VALUE_SOUND: word = names_text(&level->texts, *number); break;
    case VALUE_TEXTURE: word = names_text(&level->textures, *number); break;
    case VALUE_SPRITE: word = names_text(&level->sprites, *number); break;
    case VALUE_LIGHT: word = names_text(&level->light_names, *number); break;
    case VALUE_PAIR_NAME: word = names_text(&level->pairs, *number); break;
    case VALUE_KEY_NAME: word = names_text(&level->keys, *number); break;
    case VALUE_CHANNEL:
    case VALUE_WIRE: write_wire(buffer, level, field); break;
    }
    buffer_add(buffer, span_of(word));
}

void write_quoted(Buffer *buffer, Span value) {
    /* The last two bytes begin a no-break space and a curly quote. */
    if (!span_empty(value) && span_find(value, " \t+\";=\xc2\xe2") == value.end &&
        value.end[-1] != ',') {
        buffer_add(buffer, value);
        return;
    }
    buffer_add(buffer, span_of("\""));
    for (const char *at = value.start; at < value.end; at++)
        buffer_add(buffer, *at == '"' ? span_of("\"\"") : (Span){at, at + 1});
    buffer_add(buffer, span_of("\""));
}

void part_write(Buffer *buffer, const Level *level, const Part *part) {
    const Key *keys = KINDS[part->kind].keys;
    buffer_add(buffer, span_of(KINDS[part->kind].name));
    for (int i = 0; keys[i].name; i++) {
        if (!(part->given >> i & 1))
            continue;
        Buffer value = {0};
        key_write(&value, level, &keys[i], part);
        buffer_format(buffer, " %s=", keys[i].name);
        write_quoted(buffer, buffer_span(&value));
        free(value.text);
    }
}

void entry_write(Buffer *buffer, const Level *level, const Entry *entry) {
    const bool with_terrain = !entry->borrows_look || entry->thing_count == 0;
    if (with_terrain)
        part_write(buffer, level, &entry->terrain);
    for (int i = 0; i < entry->thing_count; i++) {
        buffer_add(buffer, span_of(i > 0 || with_terrain ? " + " : ""));
        part_write(buffer, level, level_thing(level, entry, i));
    }
}
