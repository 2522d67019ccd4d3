#include "solver/kit.h"

#include "level/tiles.h"

static const struct {
    const char *name;
    bool is_counted;
} CARRIED[ITEM_COUNT] = {[ITEM_BOMB] = {"bomb", true},
                         [ITEM_FLARE] = {"flare", true},
                         [ITEM_DAGGER] = {"dagger", false},
                         [ITEM_WAND] = {"wand", false}};

Kit kit_of(const Inventory *inventory) {
    return (Kit){{[ITEM_BOMB] = inventory->bombs,
                  [ITEM_FLARE] = inventory->flares,
                  [ITEM_DAGGER] = inventory->weapon_levels[WEAPON_DAGGER] > 0,
                  [ITEM_WAND] = inventory->weapon_levels[WEAPON_WAND] > 0}};
}

Inventory kit_inventory(Kit kit) {
    return (Inventory){
        FULL_HEALTH,
        {[WEAPON_DAGGER] = kit.count[ITEM_DAGGER], [WEAPON_WAND] = kit.count[ITEM_WAND]},
        kit.count[ITEM_WAND] > 0 ? WEAPON_WAND : WEAPON_DAGGER,
        kit.count[ITEM_BOMB],
        kit.count[ITEM_FLARE]};
}

Game *game_with_kit(const Level *level, Kit kit) {
    const Inventory inventory = kit_inventory(kit);
    return game_create(level, &inventory);
}

bool kit_covers(Kit kit, Kit wanted) {
    for (int item = 0; item < ITEM_COUNT; item++)
        if (kit.count[item] < wanted.count[item])
            return false;
    return true;
}

bool kit_is_empty(Kit kit) {
    return kit_covers((Kit){0}, kit);
}

void kit_take(Kit *kit, const Part *pickup) {
    const Item item = RULES[pickup->kind]->gives;
    if (CARRIED[item].is_counted)
        kit->count[item] = min_int(kit->count[item] + pickup->count, MAX_CARRIED);
    else if (CARRIED[item].name)
        kit->count[item] = 1;
}

Kit kit_with_pickups(Kit kit, const Level *level) {
    for (int tile = 0; tile < tile_count(level); tile++) {
        const Entry *entry = &level->entries.items[level->tiles[tile]];
        for (int i = 0; i < entry->thing_count; i++)
            kit_take(&kit, level_thing(level, entry, i));
    }
    return kit;
}

void kit_describe(Buffer *text, Kit kit) {
    const char *joint = "";
    for (int item = 0; item < ITEM_COUNT; item++) {
        const int count = kit.count[item];
        if (count == 0)
            continue;
        kit.count[item] = 0;
        buffer_format(text, "%s", *joint && kit_is_empty(kit) ? " and " : joint);
        if (CARRIED[item].is_counted)
            buffer_format(text, "%d %s%s", count, CARRIED[item].name, count > 1 ? "s" : "");
        else
            buffer_format(text, "a %s", CARRIED[item].name);
        joint = ", ";
    }
}
