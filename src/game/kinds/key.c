#include "game/rules.h"

static void take(Game *game, int index) {
    const int key = thing_part(game, &game->things.items[index])->key;
    if (key != NO_NAME)
        game->keys_held[key] = true;
    thing_take(game, index);
}

static void describe(Buffer *text, const Level *level, const Part *part) {
    buffer_format(text, "key");
    if (part->key != NO_NAME)
        buffer_format(text, " '%s'", names_text(&level->keys, part->key));
}

const KindRules KEY_RULES = {
    .enter = take,
    .gives = ITEM_KEY,
    .causes = BY_STEP,
    .worth = WORTH_GAIN,
    .describe = describe,
    .look =
        {.pictures = {{"key", 0.5f}}, .rate = 0.5f, .hover = 0.3f, .bob = 0.04f, .bob_rate = 2.2},
};
