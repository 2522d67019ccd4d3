#include "cli/command.h"

#include "level/built_in_sounds.h"
#include "level/kinds.h"

#include <stdlib.h>
#include <string.h>

/* Says what a key takes, in words that the caller frees. */
static char *values_of(const Key *key) {
    static const char *const forms[] = {[VALUE_POSITIVE] = "above 0",
                                        [VALUE_ANGLE] = "an angle",
                                        [VALUE_COLOR] = "a colour",
                                        [VALUE_FLAG] = "yes or no",
                                        [VALUE_TEXT] = "text",
                                        [VALUE_TEXTURE] = "a texture",
                                        [VALUE_LIGHT] = "a light",
                                        [VALUE_KEY_NAME] = "a name",
                                        [VALUE_CHANNEL] = "a name",
                                        [VALUE_PAIR_NAME] = "a name",
                                        [VALUE_WIRE] = "a, a|b or !a",
                                        [VALUE_PATH] = "a path",
                                        [VALUE_SPRITE] = "a PNG file",
                                        [VALUE_SOUND] =
                                            "a WAV or Ogg file, a built-in name, or none",
                                        [VALUE_STORY] = "text, in which \\n starts a line"};
    Buffer words = {0};
    for (int i = 0; key->type == VALUE_CHOICE && key->choices[i]; i++)
        buffer_format(&words, "%s%s", i ? ", " : "", key->choices[i]);
    if (key->type == VALUE_NUMBER || key->type == VALUE_WHOLE) {
        if (key->max < 1e6f)
            buffer_format(&words, "%g to %g", (double)key->min, (double)key->max);
        else
            buffer_format(&words, "a number");
    } else if (key->step > 0) {
        buffer_format(&words, "north, east, south or west");
    } else if (key->type != VALUE_CHOICE) {
        buffer_format(&words, "%s", forms[key->type]);
    }
    return words.text;
}

static void print_keys(const Key *keys) {
    for (; keys->name; keys++) {
        char *values = values_of(keys);
        printf("      %-14s %s", keys->name, values);
        free(values);
        if (keys->fallback)
            printf(" (default %s)", keys->fallback);
        printf("\n");
    }
}

/* Returns the words that a key is offered, ending with NULL. It may take other values too. */
static const char *const *words_of(const Key *key) {
    static const char *const flags[] = {"true", "false", NULL}, *const angles[] = {"north", "east",
                                                                                   "south", "west",
                                                                                   NULL};
    switch (key->type) {
    case VALUE_CHOICE: return key->choices;
    case VALUE_FLAG: return flags;
    case VALUE_ANGLE: return angles;
    case VALUE_TEXTURE: return BUILT_IN_TEXTURES;
    case VALUE_SOUND: return strcmp(key->name, "music") == 0 ? TUNE_NAMES : AIR_NAMES;
    default: return flags + 2;
    }
}

static void add_member(Buffer *json, const char *before, const char *name, const char *text) {
    buffer_format(json, "%s\"%s\": ", before, name);
    buffer_json(json, text);
}

static void add_keys(Buffer *json, const char *before, const char *name, const Key *keys) {
    buffer_format(json, "%s\"%s\": [", before, name);
    for (const Key *key = keys; key->name; key++) {
        char *values = values_of(key);
        add_member(json, key == keys ? "{" : ", {", "name", key->name);
        add_member(json, ", ", "takes", values);
        if (key->fallback)
            add_member(json, ", ", "default", key->fallback);
        buffer_format(json, ", \"words\": [");
        for (const char *const *word = words_of(key); *word; word++) {
            buffer_format(json, "%s", word == words_of(key) ? "" : ", ");
            buffer_json(json, *word);
        }
        buffer_format(json, "]}");
        free(values);
    }
    buffer_format(json, "]");
}

static void print_json(void) {
    Buffer json = {0};
    add_keys(&json, "{", "level", HEADER_KEYS);
    add_keys(&json, ", ", "light", LIGHT_KEYS);
    for (const KindInfo *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
        if (kind->traits & TRAIT_SPAWNED)
            continue;
        add_member(&json, kind == KINDS ? ", \"kinds\": [{" : ", {", "name", kind->name);
        add_member(&json, ", ", "symbols", kind->symbols);
        add_member(&json, ", ", "summary", kind->summary);
        add_member(&json, ", ", "role",
                   kind->traits & TRAIT_TERRAIN   ? "terrain"
                   : kind->traits & TRAIT_MONSTER ? "monster"
                                                  : "thing");
        add_keys(&json, ", ", "keys", kind->keys);
        buffer_format(&json, "}");
    }
    printf("%s]}\n", json.text);
    free(json.text);
}

static int run(const Args *args) {
    if (args_value(args, "json")) {
        print_json();
        return EXIT_SUCCESS;
    }
    printf("[level]\n");
    print_keys(HEADER_KEYS);
    printf("\n[light NAME]\n");
    print_keys(LIGHT_KEYS);
    printf("\n[legend], with the built-in symbols\n");
    for (const KindInfo *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
        if (kind->traits & TRAIT_SPAWNED)
            continue;
        printf("  %c %s: %s\n", kind->symbols[0] ? kind->symbols[0] : ' ', kind->name,
               kind->summary);
        print_keys(kind->keys);
    }
    printf("\nTextures, besides the path of a PNG");
    for (int i = 0; BUILT_IN_TEXTURES[i]; i++)
        printf("%s%s", i % 9 ? " " : "\n  ", BUILT_IN_TEXTURES[i]);
    printf("\n");
    return EXIT_SUCCESS;
}

const Command COMMAND_KINDS = {
    .name = "kinds",
    .operands = "",
    .summary = "List every terrain, thing, key and texture that a level can use",
    .options = OPTIONS({"json", NULL, "print one object, for a text editor's completion"}),
    .run = run,
};
