#include "editor/ground.h"

#include "world/world.h"

static void set_given(Part *ground, const char *name, bool given) {
    const Key *keys = KINDS[ground->kind].keys, *key = key_find(keys, span_of(name));
    const uint32_t bit = key ? 1u << (key - keys) : 0;
    ground->given = given ? ground->given | bit : ground->given & ~bit;
}

void ground_set_heights(const Level *level, Part *ground, float rise, float height, bool sky) {
    /* A height that follows the level's must go on doing so, and one that does not must stay. */
    if (height != ground->height)
        set_given(ground, "height", height != level->header.height);
    set_given(ground, "rise", rise != 0);
    set_given(ground, "sky", sky);
    ground->rise = rise;
    ground->height = height;
    ground->sky = sky;
}

static Part ground_of(const Entry *entry) {
    Part ground = entry->terrain;
    ground.height = entry->roof;
    return ground;
}

Part ground_borrowed(const Level *level, Tile tile) {
    /* Finding a lender needs only the tiles, and none of a world's light. */
    World unlit = {level, level->width, level->height};
    unlit.tiles = level->tiles;
    Part ground = ground_of(world_lender(&unlit, tile));
    ground_set_heights(level, &ground, 0, fmaxf(ground.height, LEAST_HEADROOM), ground.sky);
    return ground;
}

Part ground_at(const Level *level, Tile tile) {
    const Entry *entry = level_entry_at(level, tile);
    return entry->borrows_look ? ground_borrowed(level, tile) : ground_of(entry);
}

bool ground_has_heights(const Part *ground) {
    return ground->rise != 0 || ground->sky ||
           key_given(KINDS[ground->kind].keys, ground->given, "height");
}
