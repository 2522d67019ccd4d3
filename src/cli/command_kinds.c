#include "cli/command.h"

#include "level/kinds.h"

#include <stdlib.h>

static void print_values(const Key *key) {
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
    for (int i = 0; key->type == VALUE_CHOICE && key->choices[i]; i++)
        printf("%s%s", i ? ", " : "", key->choices[i]);
    if (key->type == VALUE_NUMBER || key->type == VALUE_WHOLE) {
        if (key->max < 1e6f)
            printf("%g to %g", (double)key->min, (double)key->max);
        else
            printf("a number");
    } else if (key->step > 0) {
        printf("north, east, south or west");
    } else if (key->type != VALUE_CHOICE) {
        printf("%s", forms[key->type]);
    }
}

static void print_keys(const Key *keys) {
    for (; keys->name; keys++) {
        printf("      %-14s ", keys->name);
        print_values(keys);
        if (keys->fallback)
            printf(" (default %s)", keys->fallback);
        printf("\n");
    }
}

static int run(const Args *args) {
    (void)args;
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
    .run = run,
};
