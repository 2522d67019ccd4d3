#include "game/rules.h"

static bool refuses(const Game *game, const Thing *door, char *why, size_t size) {
    const Part *part = thing_part(game, door);
    const bool locked = part->key != NO_NAME && !game->keys_held[part->key];
    if (size > 0 && part->wire.count > 0)
        snprintf(why, size, "%s", door->on ? "" : "Sealed. Something else opens it");
    else if (size > 0 && locked)
        snprintf(why, size, "Locked. It needs the %s key",
                 names_text(&game->level->keys, part->key));
    return part->wire.count > 0 || locked;
}

static void swing(Game *game, int index) {
    const Thing *door = &game->things.items[index];
    if (!door->on || !tile_occupied(game, door->tile))
        thing_toggle(game, index);
}

static Cover cover(const Thing *door, const Part *part) {
    if (door->on || door->timer > 0)
        return COVER_NONE;
    if (part->secret)
        return COVER_SECRET_DOOR;
    if (part->wire.count > 0)
        return COVER_SEALED_DOOR;
    return part->key == NO_NAME ? COVER_DOOR : COVER_LOCKED_DOOR;
}

static void describe(Buffer *text, const Level *level, const Part *part) {
    (void)level;
    buffer_format(text, "%sdoor", part->secret ? "secret " : "");
}

static void remark(Buffer *text, const Game *game, const Thing *door) {
    if (door->on && !thing_refuses(game, door) && tile_occupied(game, door->tile))
        buffer_format(text, "The doorway must be clear for it to shut");
}

const KindRules DOOR_RULES = {
    .use = swing,
    .refuses = refuses,
    .cover = cover,
    .events = {EVENT_DOOR, EVENT_DOOR},
    .causes = BY_HAND,
    .worth = WORTH_GAIN,
    .verbs = {"Open", "Shut"},
    .effects = {"shuts", "opens"},
    .describe = describe,
    .remark = remark,
    .look = {SHAPE_LEAVES, .map_color = {0.7f, 0.45f, 0.22f}},
};
