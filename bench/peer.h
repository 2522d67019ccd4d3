/* libtcod's field of view, on square windows with the lamp in the middle. The build may lack it. */
#pragma once

#include "maps.h"

#define PEER_MISSING "built without libtcod"

#ifdef HAVE_LIBTCOD

#include <libtcod/fov.h>

typedef struct PeerAlgorithm {
    TCOD_fov_algorithm_t id;
    const char *name;
} PeerAlgorithm;

/* A window for each of many lamps, filled in advance. */
typedef struct PeerWindows {
    TCOD_Map **windows;
    int count, radius;
    PeerAlgorithm algorithm;
} PeerWindows;

/* Tries every algorithm on these windows, and keeps the fastest. */
PeerWindows peer_open_windows(const Map *map, const Tile *lamps, int count, int radius);
void peer_close_windows(PeerWindows *peer);
/* Takes a PeerWindows. */
void peer_look_in_all(void *context);

void peer_fill_window(TCOD_Map *window, const Grid *grid, Tile lamp);
void peer_look(const PeerWindows *peer, TCOD_Map *window);

#endif
