/* Particles keep no state: each is a function of its seed and its age. */
#include "scene/parts.h"

#include <string.h>

#define GRAVITY 5.0f

typedef struct Spray {
    int count;
    float speed, seconds, size, height;
    Rgb color;
    bool shines, rises;
} Spray;

static const Spray SPRAYS[EVENT_COUNT] = {
    [EVENT_HIT] = {10, 1.6f, 0.45f, 0.03f, 0.6f, {0.9f, 0.15f, 0.1f}, true},
    [EVENT_KILL] = {18, 1.6f, 0.8f, 0.025f, 0.6f, {0.6f, 0.2f, 0.8f}, true},
    [EVENT_HEAVY_HIT] = {26, 3.2f, 0.6f, 0.016f, 0.6f, {1, 0.8f, 0.4f}, true},
    [EVENT_BURN] = {60, 2.6f, 1.4f, 0.03f, -0.1f, {1, 0.5f, 0.12f}, true, true},
    [EVENT_SCORCH] = {18, 1.1f, 0.9f, 0.014f, -0.1f, {1, 0.55f, 0.15f}, true, true},
    [EVENT_TEETER] = {8, 0.4f, 0.7f, 0.02f, 0.15f, {0.3f, 0.28f, 0.25f}},
    [EVENT_PETRIFY] = {16, 0.7f, 0.7f, 0.02f, 0.8f, {0.4f, 0.4f, 0.38f}},
    [EVENT_SMOTHER] = {24, 0.9f, 1.2f, 0.04f, 1.2f, {0.3f, 0.25f, 0.4f}, false, true},
    [EVENT_CLINK] = {7, 1.8f, 0.3f, 0.014f, 0.7f, {1, 0.85f, 0.5f}, true},
    [EVENT_FIZZLE] = {10, 1.2f, 0.4f, 0.022f, 0.6f, {0.6f, 0.85f, 0.9f}, true},
    [EVENT_BLAST] = {60, 4.5f, 0.9f, 0.035f, 0.4f, {1, 0.6f, 0.2f}, true},
    [EVENT_CRUMBLE] = {26, 1.8f, 1.3f, 0.11f, 1.1f, {0.2f, 0.2f, 0.22f}},
    [EVENT_SHATTER] = {18, 1.4f, 0.8f, 0.05f, 0.3f, {0.32f, 0.17f, 0.11f}},
    [EVENT_SPLASH] = {8, 1.1f, 0.4f, 0.02f, 0, {0.3f, 0.42f, 0.55f}},
    [EVENT_IGNITE] = {14, 0.7f, 0.7f, 0.02f, 0.9f, {1, 0.65f, 0.25f}, true, true},
    [EVENT_SNUFF] = {12, 0.3f, 1.1f, 0.05f, 0.9f, {0.35f, 0.35f, 0.38f}, false, true},
    [EVENT_SENSOR_ON] = {16, 0.8f, 0.8f, 0.02f, 0.5f, {1, 1, 0.9f}, true, true},
    [EVENT_TURN] = {8, 0.7f, 0.45f, 0.012f, 0.25f, {0.3f, 0.28f, 0.25f}},
    [EVENT_SECRET] = {30, 0.5f, 1.2f, 0.02f, 1.7f, {0.3f, 0.28f, 0.25f}},
    [EVENT_FALL] = {14, 0.25f, 2.4f, 0.05f, 0.1f, {1, 0.25f, 0.15f}, true},
    [EVENT_TRAVEL] = {40, 1.8f, 0.9f, 0.016f, 0.5f, {0.55f, 0.6f, 1}, true, true},
    [EVENT_CHECKPOINT] = {30, 1.2f, 1.3f, 0.016f, 0.4f, {0.5f, 1, 0.75f}, true, true},
};

void scene_note_events(Scene *scene, const Game *game) {
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        if (SPRAYS[event->kind].count == 0)
            continue;
        scene->bursts[scene->next_burst] = (Burst){event->kind, event->at, game->tick};
        scene->next_burst = (scene->next_burst + 1) % COUNT_OF(scene->bursts);
    }
}

void scene_forget_events(Scene *scene) {
    memset(scene->bursts, 0, sizeof scene->bursts);
}

static void add_speck(Scene *scene, const Moment *moment, Vec3 at, float size, Rgb color,
                      bool shines) {
    const Point plan = {at.x, at.z}, right = camera_right(moment->camera);
    if (point_distance(plan, moment->camera->at) < 0.35f ||
        tile_is_filled(moment->game->world, tile_at(plan)))
        return;
    Sprite speck = {.sheet = SHEET_SPARK,
                    .foot = at,
                    .across = {right.x * size, 0, right.y * size},
                    .up = {0, size, 0},
                    .tint = color,
                    .shine = color,
                    .shines = shines};
    if (!shines)
        speck.light = light_at(moment->game->world, plan, moment->layers, moment->smoothing);
    scene_add_sprite(scene, moment, speck);
}

float burst_age(const Moment *moment, const Burst *burst) {
    return ((float)(moment->game->tick - burst->tick) + moment->share) / TICKS_PER_SECOND;
}

static void add_burst(Scene *scene, const Moment *moment, const Burst *burst, int seed) {
    const Spray *spray = &SPRAYS[burst->kind];
    const float age = burst_age(moment, burst);
    const Space space = space_at(moment->game->world, tile_at(burst->at));
    Random random = {hash_tile(seed, (int)burst->tick)};
    for (int i = 0; i < spray->count && age < spray->seconds; i++) {
        const Point way = angle_direction((Angle)random_next(&random));
        const float out = random_between(&random, 0.2f, 1) * spray->speed * age / (1 + age);
        const float up = random_between(&random, -0.2f, 1) * spray->speed * age;
        const float life = random_between(&random, 0.5f, 1) * spray->seconds;
        const float fall = (spray->rises ? -0.6f : GRAVITY) * age * age / 2;
        const Vec3 at = vec3_over(point_along(burst->at, way, out),
                                  fmaxf(space.floor + spray->height + up - fall, space.ground));
        const Rgb color = rgb_scale(spray->color, random_between(&random, 0.7f, 1.1f));
        if (age < life)
            add_speck(scene, moment, at, spray->size * fminf(3 * (1 - age / life), 1), color,
                      spray->shines);
    }
}

void particles_add_bursts(Scene *scene, const Moment *moment) {
    for (int i = 0; i < COUNT_OF(scene->bursts); i++)
        add_burst(scene, moment, &scene->bursts[i], i);
}

void particles_add_embers(Scene *scene, const Moment *moment, Vec3 from, Rgb color, int count,
                          float spread) {
    for (int i = 0; i < count; i++) {
        const uint32_t seed = hash_tile((int)(from.x * 8) + i * 40000, (int)(from.z * 8));
        const double lives = fabs(moment->seconds) * 0.55 + (seed & 255) / 256.0;
        const float age = (float)(lives - floor(lives));
        Random random = {seed + (uint64_t)fmod(lives, 1e9) * 7919};
        const Point way = angle_direction((Angle)random_next(&random));
        const float out = random_between(&random, 0.2f, 1) * spread * (0.5f + age / 2) +
                          0.04f * age * sinf(age * 9);
        const float rise = random_between(&random, 0.4f, 0.9f) * age;
        add_speck(scene, moment, (Vec3){from.x + way.x * out, from.y + rise, from.z + way.y * out},
                  0.022f * (1 - age * age), color, true);
    }
}
