/* What the pointer is on in the first-person view, and where the map's points lie in that. */
#pragma once

#include "editor/grid.h"
#include "mesh/camera.h"
#include "ui/canvas.h"
#include "world/space.h"

typedef struct ViewPane {
    const World *world;
    const Camera *camera;
    Box box;
} ViewPane;

typedef enum Struck { STRUCK_NOTHING, STRUCK_GROUND, STRUCK_WALL, STRUCK_THING } Struck;

typedef struct Aim {
    Struck what; /* A roof counts as ground. */
    Tile tile;
    Tile outward;   /* From a wall, this is the step out into the room. */
    bool is_before; /* `tile` is the one before that wall. */
    float height;
    Point grip; /* A thing is held this far from its foot, on the canvas. */
} Aim;

Aim aim_at(const ViewPane *view, Point pointer, bool strikes_things);
/* Moves the aim from a wall to the tile before it. */
Aim aim_before_wall(Aim aim);
/* A drag keeps to the plane that it began on, since what it paints changes what the pointer is on.
 * It began with `aim`, on the tile that is now `first`. Returns false beyond the horizon. */
bool aim_along(const ViewPane *view, const Aim *aim, Tile first, Point pointer, Tile *tile);
/* Outlines the floor of an area, or the face of a wall. */
void aim_outline_area(const ViewPane *view, Canvas *canvas, Area area, Ink ink);
void aim_outline(const ViewPane *view, Canvas *canvas, const Aim *aim, Ink ink);
