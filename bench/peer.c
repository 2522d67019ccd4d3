#include "peer.h"

#include "race.h"

#include <stdlib.h>

#ifdef HAVE_LIBTCOD

static const PeerAlgorithm ALGORITHMS[] = {
    {FOV_BASIC, "BASIC"},
    {FOV_DIAMOND, "DIAMOND"},
    {FOV_SHADOW, "SHADOW"},
    {FOV_PERMISSIVE_0, "PERMISSIVE_0"},
    {FOV_PERMISSIVE_4, "PERMISSIVE_4"},
    {FOV_PERMISSIVE_8, "PERMISSIVE_8"},
    {FOV_RESTRICTIVE, "RESTRICTIVE"},
    {FOV_SYMMETRIC_SHADOWCAST, "SYMMETRIC_SHADOWCAST"},
};

void peer_fill_window(TCOD_Map *window, const Grid *grid, Tile lamp) {
    const int side = window->width, left = lamp.x - side / 2, top = lamp.y - side / 2;
    const bool inside =
        left >= 0 && top >= 0 && left + side <= grid->width && top + side <= grid->height;
    struct TCOD_MapCell *cell = window->cells;
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++, cell++)
            cell->transparent =
                inside ? !grid->opaque[y * grid->width + x] : !grid_is_opaque(grid, x, y);
}

void peer_look(const PeerWindows *peer, TCOD_Map *window) {
    (void)TCOD_map_compute_fov(window, peer->radius, peer->radius, peer->radius, true,
                               peer->algorithm.id);
}

void peer_look_in_all(void *context) {
    const PeerWindows *peer = context;
    for (int i = 0; i < peer->count; i++)
        peer_look(peer, peer->windows[i]);
}

PeerWindows peer_open_windows(const Map *map, const Tile *lamps, int count, int radius) {
    PeerWindows peer = {memory_zeroed(count, sizeof(TCOD_Map *)), count, radius, ALGORITHMS[0]};
    for (int i = 0; i < count; i++) {
        peer.windows[i] = memory_checked(TCOD_map_new(2 * radius + 1, 2 * radius + 1));
        peer_fill_window(peer.windows[i], &map->grid, lamps[i]);
    }
    PeerWindows trials[COUNT_OF(ALGORITHMS)];
    Contender contenders[COUNT_OF(ALGORITHMS)];
    for (int i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        trials[i] = (PeerWindows){peer.windows, count, radius, ALGORITHMS[i]};
        contenders[i] = (Contender){.run = peer_look_in_all, .context = &trials[i]};
    }
    race_briefly(contenders, COUNT_OF(ALGORITHMS), map->quick);
    int fastest = 0;
    for (int i = 1; i < COUNT_OF(ALGORITHMS); i++)
        if (contenders[i].ns < contenders[fastest].ns)
            fastest = i;
    return trials[fastest];
}

void peer_close_windows(PeerWindows *peer) {
    for (int i = 0; i < peer->count; i++)
        TCOD_map_delete(peer->windows[i]);
    free(peer->windows);
}

#endif
