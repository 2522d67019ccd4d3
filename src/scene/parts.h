/* What the files that build a scene call in each other. */
#pragma once

#include "scene/scene.h"

/* An upright sprite that faces the camera, lit by where it stands. */
Sprite billboard(const Moment *moment, Sheet sheet, Point at, float height);
/* Adds a sprite, once it knows where its edges are. */
void scene_add_sprite(Scene *scene, const Moment *moment, Sprite sprite);
void scene_add_caster(Scene *scene, const Moment *moment, Caster caster);
void sprites_add_thing(Scene *scene, const Moment *moment, int index);
/* The first comes before its kind has a say in the pose, and the second once its sheet is known. */
void monster_pose(const Moment *moment, int index, Pose *pose);
void monster_fit_sprite(const Moment *moment, int index, Sprite *sprite);
void props_add_thing(Scene *scene, const Moment *moment, int index);
void props_add_gaps(Scene *scene, const Moment *moment);
void optics_add_thing(Scene *scene, const Moment *moment, int index);
/* Adds the beams and the cones of lamps that are in view. */
void beams_add(Scene *scene, const Moment *moment, const Visible *visible);
/* Seconds since its event. */
float burst_age(const Moment *moment, const Burst *burst);
void particles_add_bursts(Scene *scene, const Moment *moment);
/* Sparks that rise from a point for ever, the same at the same time. */
void particles_add_embers(Scene *scene, const Moment *moment, Vec3 from, Rgb color, int count,
                          float spread);
void wiring_add_emblems(Scene *scene, const Moment *moment, int index);
void wiring_add_inlays(Scene *scene, const Moment *moment, const Visible *visible);

/* How long the scene's lists are. */
typedef struct SceneCounts {
    int sprites, halos, casters, quads, facets[FINISH_COUNT];
} SceneCounts;

SceneCounts scene_counts(const Scene *scene);
/* The moment's target is all that has been added since `before`. */
void highlight_thing(Scene *scene, const Moment *moment, SceneCounts before);
/* Whether there is wall on that side of a tile, and on the opposite one. */
bool has_walls_at(const World *world, Tile tile, int side);
/* From 0, shut, to 1. */
float lift_of(const Moment *moment, const Thing *thing);
