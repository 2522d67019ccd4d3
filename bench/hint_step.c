/* A frame waits for at most one step of thought beyond its slice. The level is its own, since the
 * maps have no puzzle. */
#include "cases.h"
#include "check/adviser.h"
#include "generator/generate.h"
#include "level/read.h"

#include <stdlib.h>
#include <time.h>

Result bench_hint_step(const Map *map) {
    const int side = map->quick ? 41 : 128;
    char *text = generate_level(1, (Tile){side, side}, LOCKS_OPTICS);
    Diag diag = {0};
    Level *level = level_read("hint.level", span_of(text), map->constants, &diag);
    free(text);
    if (!diag_flush(&diag))
        return (Result){0};
    Game *game = game_create(level, NULL);
    Adviser *adviser = adviser_create(level, HUGE_VAL);
    Result result = {.baseline = "all its steps in one frame"};
    const Hint *hint = NULL;
    while (!hint) {
        const clock_t began = clock();
        hint = adviser_think(adviser, game, 0);
        const double spent = (double)(clock() - began) * 1e9 / CLOCKS_PER_SEC;
        result.ours_ns = fmax(result.ours_ns, spent);
        result.baseline_ns += spent;
    }
    result.agrees = hint->kind == HINT_STEP;
    adviser_destroy(adviser);
    game_destroy(game);
    level_free(level);
    return result;
}
