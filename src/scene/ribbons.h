/* Light in the air is all made of ribbons that turn about their length to face the eye, and of
 * round spots. */
#pragma once

#include "scene/scene.h"

/* One end of a ribbon. */
typedef struct End {
    Vec3 at;
    float radius;
    Rgb haze, core; /* A ribbon has those of its start. */
    float faded;
    float streaks; /* How much longer than in a beam its wisps of dust are. */
    Point cut;     /* Unless zero, the normal of a mirror along which the ribbon is cut off. */
} End;

static inline Vec3 to_eye(const Moment *moment, Vec3 from) {
    return vec3_along(vec3_over(moment->camera->at, moment->camera->height), from, -1);
}

void add_ribbon(Scene *scene, const Moment *moment, End from, End to);
/* It is drawn `advance` nearer than it is, and smaller to match. */
void add_spot(Scene *scene, const Moment *moment, End spot, float advance);
/* Adds the moonlight that falls past the edges of roofs. */
void moonbeams_add(Scene *scene, const Moment *moment, const Visible *visible);
