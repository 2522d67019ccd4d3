/* Frames, by the wall clock and to glFinish, since the driver draws on threads of its own. A course
 * is played several times, and each frame counts with the median of its times: that drops what
 * other programs add to it, and keeps what the frame itself costs. */
#include "cases.h"
#include "game/save.h"
#include "lap.h"
#include "platform/window.h"
#include "race.h"

#include <stdlib.h>

#define RUN_SPEED 0.3f /* Tiles a frame: five times as fast as the player can. */

enum { LAPS = 3, TOUR_FRAMES = 50, RUN_FRAMES = 200, SMALL_SIDE = 64 };
enum { QUICK_TOUR_FRAMES = 4, QUICK_RUN_FRAMES = 40, QUICK_LARGE_SIDE = 512 };

typedef struct Runner {
    Lap *lap;
    void (*draw)(Lap *lap);
    double ns[RUN_FRAMES];
} Runner;

typedef struct Screen {
    Window *window;
    Target target;
} Screen;

static bool screen_open(Screen *screen) {
    Diag diag = {0};
    *screen = (Screen){window_open_hidden(&diag)};
    diag_clear(&diag);
    return screen->window && target_use(&screen->target, FRAME_WIDTH, FRAME_HEIGHT);
}

static void screen_close(Screen *screen) {
    if (screen->window)
        target_free(&screen->target);
    window_close(screen->window);
}

/* They take turns, frame by frame. */
static void run_laps(const Map *map, Runner *runners, int count, int frames) {
    const int laps = map->quick ? 1 : LAPS;
    double(*times)[RUN_FRAMES][LAPS] = memory_zeroed(count, sizeof *times);
    for (int lap = 0; lap < laps; lap++) {
        for (int i = 0; i < count; i++)
            if (runners[i].draw != lap_draw_quad)
                lap_restart(runners[i].lap);
        for (int frame = 0; frame < frames; frame++) {
            for (int i = 0; i < count; i++) {
                const double began = clock_seconds();
                runners[i].draw(runners[i].lap);
                glFinish();
                times[i][frame][lap] = (clock_seconds() - began) * 1e9;
            }
        }
    }
    for (int i = 0; i < count; i++)
        for (int frame = 0; frame < frames; frame++)
            runners[i].ns[frame] = percentile(times[i][frame], laps, 50);
    free(times);
}

static int tour_frames(const Map *map) {
    return map->quick ? QUICK_TOUR_FRAMES : TOUR_FRAMES;
}

static double mean_of_tour(const Map *map, const Runner *runner) {
    double sum = 0;
    for (int frame = 0; frame < tour_frames(map); frame++)
        sum += runner->ns[frame];
    return sum / tour_frames(map);
}

static Lap *tour_lap(const Map *map, const Course *course) {
    return lap_create(course, map->constants, (Filter)map->filter,
                      fmaxf((float)course->route.count - 3, 0) / (float)tour_frames(map));
}

static bool quad_fills_the_picture(Lap *lap) {
    GLuint query, pixels;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    lap_draw_quad(lap);
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &pixels);
    glDeleteQueries(1, &query);
    return pixels == FRAME_WIDTH * FRAME_HEIGHT;
}

/* Frees the course. */
static Result against_quad(const Map *map, Course course, void (*draw)(Lap *lap), bool fine,
                           Effects effects) {
    Lap *lap = tour_lap(map, &course);
    Result result = {.baseline = "one full-screen quad"};
    if (lap) {
        lap->effects = effects;
        if (!fine)
            lap_turn_effects_off(lap);
        Runner runners[] = {{lap, draw}, {lap, lap_draw_quad}};
        run_laps(map, runners, 2, tour_frames(map));
        result.ours_ns = mean_of_tour(map, &runners[0]);
        result.baseline_ns = mean_of_tour(map, &runners[1]);
        result.agrees = quad_fills_the_picture(lap);
    }
    lap_destroy(lap);
    course_free(&course);
    return result;
}

static Result measure_bare(const Map *map) {
    return against_quad(map, course_tour(map->level), lap_draw_bare, false, EFFECTS_HIGH);
}

static Result measure_game(const Map *map) {
    return against_quad(map, course_tour(map->level), lap_draw_game, false, EFFECTS_HIGH);
}

static Result measure_lit(const Map *map) {
    return against_quad(map, course_tour(map->level), lap_draw_game, true, EFFECTS_MEDIUM);
}

static Result measure_full(const Map *map) {
    return against_quad(map, course_tour(map->level), lap_draw_game, true, EFFECTS_HIGH);
}

static Result among_optics(const Map *map, Effects effects) {
    Course course = course_tour(map->level);
    if (course_add_optics(&course))
        return against_quad(map, course, lap_draw_game, true, effects);
    course_free(&course);
    return (Result){.skipped = "there is no room for them beside the route"};
}

static Result measure_optics(const Map *map) {
    return among_optics(map, EFFECTS_MEDIUM);
}

static Result measure_optics_full(const Map *map) {
    return among_optics(map, EFFECTS_HIGH);
}

static Result measure_scale(const Map *map) {
    Course courses[] = {
        course_among_copies(map->level, map->quick ? QUICK_LARGE_SIDE : LEVEL_MAX_SIDE),
        course_among_copies(map->level, SMALL_SIDE)};
    Lap *large = tour_lap(map, &courses[0]), *small = large ? tour_lap(map, &courses[1]) : NULL;
    Result result = {.baseline = "the same at 64x64"};
    if (small) {
        Runner runners[] = {{large, lap_draw_game}, {small, lap_draw_game}};
        run_laps(map, runners, 2, tour_frames(map));
        result.ours_ns = mean_of_tour(map, &runners[0]);
        result.baseline_ns = mean_of_tour(map, &runners[1]);
        /* Positions round differently far from the origin, so a tile at the edge may differ. */
        result.agrees = llabs(large->quads_drawn - small->quads_drawn) * 50 <= small->quads_drawn;
    }
    lap_destroy(large);
    lap_destroy(small);
    course_free(&courses[0]);
    course_free(&courses[1]);
    return result;
}

static Result measure_worst(const Map *map) {
    Course course = course_run(map->level);
    Runner runner = {lap_create(&course, map->constants, (Filter)map->filter, RUN_SPEED),
                     lap_draw_game};
    Result result = {.baseline = "the median frame"};
    if (runner.lap) {
        const int frames = map->quick ? QUICK_RUN_FRAMES : RUN_FRAMES;
        run_laps(map, &runner, 1, frames);
        result.ours_ns = percentile(runner.ns, frames, 99);
        result.baseline_ns = percentile(runner.ns, frames, 50);
        result.agrees = !runner.lap->met_a_wall;
    }
    lap_destroy(runner.lap);
    course_free(&course);
    return result;
}

static double ns_to_step(Game *game, uint16_t buttons) {
    const double began = clock_seconds();
    game_step(game, (Input){.buttons = buttons});
    return (clock_seconds() - began) * 1e9;
}

static double ns_to_save(Game *game) {
    const double began = clock_seconds();
    Buffer text = {0};
    game_snapshot(game, &game->checkpoint);
    save_write(&text, game, "", false);
    free(text.text);
    return (clock_seconds() - began) * 1e9;
}

static Result measure_hitch(const Map *map) {
    enum { FIRST_TICK, CHECKPOINT, RESTART, HITCHES };
    Course course = course_among_copies(map->level, map->quick ? 2 * SMALL_SIDE : LEVEL_MAX_SIDE);
    Runner runner = {tour_lap(map, &course), lap_draw_game};
    Result result = {.baseline = "the median frame", .agrees = runner.lap != NULL};
    double ns[HITCHES][LAPS];
    for (int lap = 0; lap < LAPS && runner.lap; lap++) {
        Game *game = game_create(&course.level, NULL);
        const uint32_t fresh = game->digest;
        ns[FIRST_TICK][lap] = ns_to_step(game, 0);
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
            game_step(game, (Input){FULL_STRIDE, .yaw = (Angle)(tick * 100)});
        ns[CHECKPOINT][lap] = ns_to_save(game);
        ns[RESTART][lap] = ns_to_step(game, BUTTON_RESTART_LEVEL);
        result.agrees &= game->digest == fresh;
        ns[RESTART][lap] += ns_to_step(game, 0);
        game_destroy(game);
    }
    for (int hitch = 0; hitch < HITCHES && runner.lap; hitch++)
        result.ours_ns = fmax(result.ours_ns, percentile(ns[hitch], LAPS, 50));
    if (runner.lap && !map->quick) {
        run_laps(map, &runner, 1, TOUR_FRAMES);
        result.baseline_ns = percentile(runner.ns, TOUR_FRAMES, 50);
    }
    lap_destroy(runner.lap);
    course_free(&course);
    return result;
}

static Result on_a_screen(const Map *map, Result (*measure)(const Map *map)) {
    Screen screen;
    Result result = {.skipped = "there is no OpenGL 3.3"};
    if (screen_open(&screen)) {
        result = measure(map);
        result.agrees &= glGetError() == GL_NO_ERROR;
    }
    screen_close(&screen);
    return result;
}

Result bench_frame_bare(const Map *map) {
    return on_a_screen(map, measure_bare);
}

Result bench_frame_game(const Map *map) {
    return on_a_screen(map, measure_game);
}

Result bench_frame_lit(const Map *map) {
    return on_a_screen(map, measure_lit);
}

Result bench_frame_full(const Map *map) {
    return on_a_screen(map, measure_full);
}

Result bench_frame_optics(const Map *map) {
    return on_a_screen(map, measure_optics);
}

Result bench_optics_full(const Map *map) {
    return on_a_screen(map, measure_optics_full);
}

Result bench_frame_scale(const Map *map) {
    return on_a_screen(map, measure_scale);
}

Result bench_frame_worst(const Map *map) {
    return on_a_screen(map, measure_worst);
}

Result bench_frame_hitch(const Map *map) {
    return on_a_screen(map, measure_hitch);
}
