/* What the frame cases play: a level, furnished with lamps and monsters, and a route through it. */
#pragma once

#include "mesh/camera.h"
#include "route.h"

enum { FRAME_WIDTH = 1280, FRAME_HEIGHT = 720 };
enum { RUN_UP = 5 }; /* A route meets no wall within so many tiles of its start. */

typedef struct Course {
    Level level; /* Shares its look and most names with the level that it came from. */
    Route route;
    bool breaks_walls; /* The route leads through some. */
} Course;

/* The whole level, and a walk from its start with 200 animated lamps round it. */
Course course_tour(const Level *level);
/* The same walk in a walled 64x64 piece of the level, in the middle of a square of this side that
 * is filled with copies of the piece. */
Course course_among_copies(const Level *level, int side);
/* A long way to the south-east through the level, repeated, where every wall can be blasted. */
Course course_run(const Level *level);
/* Adds glass and sources beside the route until twenty panes and eight beams are in view, on
 * average over the walk. Returns false if there is no room for so many. */
bool course_add_optics(Course *course);
void course_free(Course *course);

/* The point that many tiles along the route, or its end. */
Point course_point(const Course *course, float distance);
/* The view from there. */
Camera course_camera(const Course *course, float distance);
