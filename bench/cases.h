/* A case times ours beside a baseline on one map, and checks that they agree. To add one, write its
 * function and give it a row of the table in main.c. On a `quick` map only `agrees` matters. */
#pragma once

#include "maps.h"

typedef struct Result {
    double ours_ns, baseline_ns;
    char baseline[64];
    const char *skipped; /* Why it could not run here, or NULL. */
    bool agrees;
} Result;

Result bench_glow_bake(const Map *map);
Result bench_glow_flood(const Map *map);
Result bench_glow_sweep(const Map *map);
Result bench_tile_edit(const Map *map);
Result bench_mirror_turn(const Map *map);
Result bench_sight_8(const Map *map);
Result bench_sight_15(const Map *map);
Result bench_lamp_sum(const Map *map);
Result bench_lamp_vector(const Map *map);
Result bench_moving_lamps(const Map *map);
Result bench_fine_sum(const Map *map);
Result bench_hint_step(const Map *map);
Result bench_stroke_512(const Map *map);
Result bench_stroke_4096(const Map *map);
Result bench_frame_bare(const Map *map);
Result bench_frame_game(const Map *map);
Result bench_frame_lit(const Map *map);
Result bench_frame_optics(const Map *map);
Result bench_optics_full(const Map *map);
Result bench_frame_full(const Map *map);
Result bench_frame_scale(const Map *map);
Result bench_frame_worst(const Map *map);
Result bench_frame_hitch(const Map *map);
