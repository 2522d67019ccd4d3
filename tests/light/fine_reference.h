/* Fine light by brute force, sharing nothing with the library: a line from each lamp to each point.
 * Near a shadow's edge the library may be soft, so the answer is a least and a most. */
#pragma once

#include "scene.h"

#define SOFT_REACH 0.2 /* Tiles from a shadow's edge. */

typedef struct Spot {
    double x, y;
} Spot;

typedef struct Door {
    int x, y;
    float width;
    bool north_south;
} Door;

/* A scene's lit lamps as they shine now, in the order in which they add. */
typedef struct Stage {
    const Grid *grid;
    const Door *doors;
    int door_count;
    struct {
        Spot spot;
        crl_shine shine;
        double rank;
    } lamps[SCENE_MAX_LAMPS];
    int lamp_count;
} Stage;

/* The share of a lamp that a spot may get, or an amount of light. */
typedef struct Bounds {
    double least, most;
} Bounds;

void stage_set(Stage *stage, const Scene *scene, const Door *doors, int door_count);
/* Looks at the spot, and at `probes` more on each of two rings out to SOFT_REACH. Where they all
 * agree, the share is within `slack` of none or of all. */
Bounds stage_share(const Stage *stage, int lamp, Spot spot, int probes, double slack);
/* One channel of the sum at a spot, given each lamp's share. */
Bounds stage_light(const Stage *stage, const Bounds *shares, Spot spot, int channel);
