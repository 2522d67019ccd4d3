/* A world under test beside a plain record of its state, from which a fresh world can be made and
 * the expected light worked out. Everything random comes from the scene's seed. */
#pragma once

#include "reference.h"

#include <cresset_light.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define assert_ok(call) assert_int_equal(call, CRL_OK)

enum { SCENE_MAX_LAMPS = 256 };

typedef struct SceneLamp {
    crl_lamp_id id;
    crl_lamp_desc desc;
    float first_x, first_y; /* They fix its flicker. */
} SceneLamp;

typedef struct Scene {
    crl_world *world;
    Grid grid;
    float falloff;
    float *sources[3];
    crl_optic *optics;
    bool has_optics; /* Random lamps may have cones, and random changes may be to optics. */
    SceneLamp lamps[SCENE_MAX_LAMPS]; /* Oldest first. */
    int lamp_count;
    double time;
    uint64_t dice;
} Scene;

typedef struct SceneDesc {
    int width, height;
    int wall_percent, glow_sources, lamps, optics;
    float falloff; /* 0: 0.2. */
    bool portable;
    int seed;
} SceneDesc;

/* Aborts if memory runs out. */
void *zeroed(size_t count, size_t size);

Scene *scene_create(SceneDesc desc);
/* Rows of equal length, each ended by a newline, with '#' for a wall. '>' and '<' are white
 * sources, slashes are mirrors, 'P' is a prism, and 'Y' and 'C' are yellow and cyan panes. */
Scene *scene_draw(const char *rows);
void scene_destroy(Scene *scene);

int roll(Scene *scene, int sides);
float roll_between(Scene *scene, float low, float high);
crl_lamp_desc roll_lamp(Scene *scene);
/* It may be none. */
crl_optic roll_optic(Scene *scene);
/* A steady white decorator at full brightness. */
crl_lamp_desc white_lamp(int x, int y, float range);

void scene_set_opaque(Scene *scene, int x, int y, bool opaque);
void scene_set_glow(Scene *scene, int x, int y, crl_rgb glow);
void scene_set_optic(Scene *scene, int x, int y, crl_optic optic);
crl_optic scene_optic(const Scene *scene, int x, int y);
void scene_set_time(Scene *scene, double seconds);
crl_lamp_id scene_add_lamp(Scene *scene, crl_lamp_desc desc);
void scene_remove_lamp(Scene *scene, int index);
/* One change of any kind that the library allows, after which the world is validated. */
void scene_change_at_random(Scene *scene);

/* A new world in the same state, which the caller destroys. */
crl_world *scene_bake_afresh(const Scene *scene, bool portable);
crl_light scene_light(const Scene *scene, int x, int y);
/* Reads the whole map. */
void scene_read_all(const Scene *scene);

/* Every layer of every sub-chunk is the same in `other`, which this then destroys. */
void assert_same_bits(const Scene *scene, crl_world *other);
void assert_valid(const crl_world *world);
void assert_near(float actual, float expected, float tolerance);
void assert_rgb_near(crl_rgb actual, crl_rgb expected, float tolerance);
