/* Warnings of heights and secrets that are unlikely to be meant. */
#include "check/lint.h"

#include "level/tiles.h"

#include <stdlib.h>

static bool is_wall(const Level *level, Tile tile) {
    return kind_is(level_entry_at(level, tile)->terrain.kind, TRAIT_OPAQUE);
}

/* Returns the rise of the terrain round a tile, if two or more sides name one and all agree. */
static float rise_round(const Level *level, Tile tile) {
    float rise = 0;
    int count = 0;
    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(tile, side);
        if (is_wall(level, next) || level_entry_at(level, next)->borrows_look)
            continue;
        if (count++ > 0 && tile_rise(level, next) != rise)
            return 0;
        rise = tile_rise(level, next);
    }
    return count >= 2 ? rise : 0;
}

static bool warn_of_rise(const Level *level, Tile tile, Diag *diag) {
    const Entry *entry = level_entry_at(level, tile);
    const Part *terrain = &entry->terrain;
    const bool breaks = kind_is(terrain->kind, TRAIT_FRAGILE) &&
                        !key_given(KINDS[terrain->kind].keys, terrain->given, "rise");
    const double rise = entry->borrows_look || breaks ? (double)rise_round(level, tile) : 0;
    if (rise != 0 && breaks)
        diag_warning(diag, level_place(level, tile),
                     "this wall would leave a floor at rise 0, amid floor at %g; give it 'rise=%g'",
                     rise, rise);
    else if (rise != 0)
        diag_warning(diag, level_place(level, tile),
                     "this stands at rise 0, amid floor at %g, since a rise is never borrowed; "
                     "give it 'floor rise=%g'",
                     rise, rise);
    return rise != 0;
}

static const Part *entry_secret(const Level *level, const Entry *entry) {
    for (int i = 0; i < entry->thing_count; i++)
        if (level_thing(level, entry, i)->secret)
            return level_thing(level, entry, i);
    return NULL;
}

static bool warn_of_secret(const Level *level, Tile tile, Diag *diag) {
    const Part *door = entry_secret(level, level_entry_at(level, tile));
    for (int side = 0; side < 2; side++)
        if (!door ||
            (is_wall(level, tile_step(tile, side)) && is_wall(level, tile_step(tile, side + 2))))
            return false;
    diag_warning(diag, level_place(level, tile),
                 "this secret door shows no seam, since it is not between two walls");
    return true;
}

void lint_space(const Level *level, Diag *diag) {
    bool *warned = memory_zeroed(level->entries.count, sizeof *warned);
    for (int i = 0; i < tile_count(level); i++) {
        const int entry = level->tiles[i];
        if (level->has_steps && !warned[entry])
            warned[entry] = warn_of_rise(level, tile_of_index(level, i), diag);
        if (level->entries.items[entry].is_doorway && !warned[entry])
            warned[entry] = warn_of_secret(level, tile_of_index(level, i), diag);
    }
    free(warned);
}
