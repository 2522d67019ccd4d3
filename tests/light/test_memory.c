/* Fails each allocation in turn, in a world that is given the same calls as a twin whose memory
 * never runs out. LeakSanitizer, where it is built in, watches what goes back to the system. */
#include "scene.h"

#include <stdlib.h>
#include <string.h>

/* Allocations are counted, and failed, only while the world under test is being called. */
static struct {
    bool armed;
    int count, first_failure;
    bool stays_out; /* Those after the first failure fail too. */
    int blocks_held;
} supply;

static bool runs_out(void) {
    if (!supply.armed)
        return false;
    const int number = supply.count++;
    return supply.stays_out ? number >= supply.first_failure : number == supply.first_failure;
}

/* The two files that ask the system for memory are compiled here, in place of the library's. */
#define calloc(count, size) (runs_out() ? NULL : calloc(count, size))
#define aligned_alloc(alignment, size) (runs_out() ? NULL : aligned_alloc(alignment, size))
#define crli_block_take real_block_take
#define crli_block_give real_block_give
#define crli_block_grow real_block_grow
#include "light/heap.c" /* NOLINT(bugprone-suspicious-include) */
#undef crli_block_take
#undef crli_block_give
#undef crli_block_grow
void *crli_block_take(memory *heap, size_t size);
void crli_block_give(memory *heap, void *block, size_t size);
void *crli_block_grow(memory *heap, void *block, size_t size, size_t new_size);
#include "light/world.c" /* NOLINT(bugprone-suspicious-include) */

/* Any block may be the one that needs a new slab, so each counts as an allocation. */
void *crli_block_take(memory *heap, size_t size) {
    return crli_block_grow(heap, NULL, 0, size);
}

void *crli_block_grow(memory *heap, void *block, size_t size, size_t new_size) {
    void *grown = runs_out() ? NULL : real_block_grow(heap, block, size, new_size);
    supply.blocks_held += grown && !block;
    return grown;
}

void crli_block_give(memory *heap, void *block, size_t size) {
    supply.blocks_held -= block != NULL;
    real_block_give(heap, block, size);
}

typedef enum Kind {
    SET_GLOW,
    LAMP_ADD,
    LAMP_CHANGE,
    LAMP_MOVE,
    READ_TILE,
    READ_SUBCHUNK,
    STEADY_LIGHT,
    EXPLAIN,
    BAKE_GLOW,
    FINE_STAMP,
    READ_FINE,
    SET_OPTIC,
    READ_RUNS,
    TAKE_CHANGES,
    READ_FACE,
    READ_SEEN,
    ALLOCATING_KINDS, /* The calls from here on never need memory. */
    SET_OPAQUE = ALLOCATING_KINDS,
    SET_GAP,
    LAMP_SWITCH,
    LAMP_SHINE,
    LAMP_REMOVE,
    SET_CLOCK,
    LOOK,
    TRIM,
    KINDS,
} Kind;

typedef struct Call {
    Kind kind;
    crl_lamp_desc desc; /* Its fields are also the arguments of calls that take no lamp. */
    crl_lamp_id id;
    crl_optic optic;
} Call;

enum { PLANES = 3 + 4 + 4 + 3 };

/* All that a call hands back. What it does not write stays zero. */
typedef struct Answer {
    uint64_t stamp;
    crl_lamp_id id;
    crl_shine shine;
    crl_light light;
    float planes[PLANES][CRL_SUBCHUNK * CRL_SUBCHUNK];
    crl_fine_tile fine;
    crl_run runs[4];
    size_t run_count;
    int shares, opaque, sees;
} Answer;

static void add_share(const crl_share *share, void *context) {
    Answer *answer = context;
    answer->shares++;
    answer->light.total.r += share->light.r;
    answer->light.total.g += share->alone.g;
    answer->light.total.b += share->distance;
}

static crl_status read_planes(crl_world *world, int x, int y, Answer *answer) {
    crl_subchunk read = {0};
    const crl_status status =
        crl_read_subchunk(world, x / CRL_SUBCHUNK, y / CRL_SUBCHUNK, CRL_ALL_LAYERS, &read);
    for (int i = 0; i < PLANES; i++) {
        const float *plane = i < 3    ? read.glow[i]
                             : i < 7  ? read.static_rgba[i - 3]
                             : i < 11 ? read.dynamic_rgba[i - 7]
                                      : read.beam[i - 11];
        assert_int_equal(plane != NULL, status == CRL_OK);
        if (plane)
            memcpy(answer->planes[i], plane, sizeof answer->planes[i]);
    }
    return status;
}

static crl_status read_fine_tile(crl_world *world, int x, int y, Answer *answer) {
    crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK];
    const int tile = y % CRL_SUBCHUNK * CRL_SUBCHUNK + x % CRL_SUBCHUNK;
    tiles[tile] = (crl_fine_tile){0};
    const crl_status status =
        crl_read_fine(world, x / CRL_SUBCHUNK, y / CRL_SUBCHUNK, UINT64_C(1) << tile, tiles);
    answer->fine = tiles[tile];
    return status;
}

static crl_status make_call(crl_world *world, const Call *call, Answer *answer) {
    const crl_lamp_desc *desc = &call->desc;
    const int x = (int)desc->x, y = (int)desc->y;
    switch (call->kind) {
    case SET_GLOW: return crl_set_glow(world, x, y, desc->shine.color);
    case LAMP_ADD: return crl_lamp_add(world, desc, &answer->id);
    case LAMP_CHANGE: return crl_lamp_change(world, call->id, desc);
    case LAMP_MOVE: return crl_lamp_move(world, call->id, desc->x, desc->y);
    case LAMP_SWITCH: return crl_lamp_switch(world, call->id, desc->phase > 0);
    case READ_TILE: return crl_read_tile(world, x, y, &answer->light);
    case READ_SUBCHUNK: return read_planes(world, x, y, answer);
    case STEADY_LIGHT: return crl_steady_light(world, x, y, desc->tags, &answer->light.total);
    case EXPLAIN: return crl_explain(world, x, y, add_share, answer);
    case BAKE_GLOW: return crl_bake_glow(world);
    case FINE_STAMP:
        return crl_fine_stamp(world, x / CRL_SUBCHUNK, y / CRL_SUBCHUNK, &answer->stamp);
    case READ_FINE: return read_fine_tile(world, x, y, answer);
    case SET_OPTIC: return crl_set_optic(world, x, y, call->optic);
    case READ_RUNS:
        return crl_read_runs(world, (crl_rect){0, 0, x, y}, answer->runs, 4, &answer->run_count);
    /* The area may be larger in a world that has traced a part of some beam. */
    case TAKE_CHANGES: return crl_take_changes(world, &(crl_rect){0});
    case READ_FACE: return crl_read_face(world, x, -1, CRL_SOUTH, &answer->light.total);
    case READ_SEEN: return crl_read_seen(world, x, y, x, y, &answer->light.total);
    case SET_GAP: return crl_set_gap(world, x, y, desc->shine.brightness, desc->switched);
    case SET_OPAQUE: return crl_set_opaque(world, x, y, desc->phase > 0);
    case LAMP_REMOVE: return crl_lamp_remove(world, call->id);
    case LAMP_SHINE: return crl_lamp_shine(world, call->id, &answer->shine);
    case SET_CLOCK:
        assert_ok(crl_set_calm(world, (float)desc->birth));
        return crl_set_time(world, (double)desc->phase);
    case LOOK:
        answer->opaque = crl_is_opaque(world, x, y);
        answer->sees = crl_sees(world, x, y, y, y);
        return CRL_OK;
    default: crl_trim(world, x, y, (int)desc->phase); return CRL_OK;
    }
}

typedef struct Trial {
    Scene *twin;
    crl_world *world;
    bool retries; /* A call that fails is made again, rather than left out. */
    crl_lamp_id newest;
    unsigned failed_kinds;
} Trial;

static void call_both(Trial *trial, Call call) {
    Answer answer = {0}, expected = {0};
    const int allocations_before = supply.count;
    supply.armed = true;
    crl_status status = make_call(trial->world, &call, &answer);
    supply.armed = false;
    if (status == CRL_ERROR_MEMORY) {
        assert_true(supply.count > allocations_before && supply.count > supply.first_failure);
        assert_memory_equal(&answer, &expected, sizeof answer);
        if (!supply.stays_out)
            assert_valid(trial->world);
        trial->failed_kinds |= 1u << call.kind;
        if (!trial->retries)
            return;
        status = make_call(trial->world, &call, &answer);
    }
    assert_int_equal(status, make_call(trial->twin->world, &call, &expected));
    assert_memory_equal(&answer, &expected, sizeof answer);
    if (call.kind == LAMP_ADD)
        trial->newest = answer.id;
}

/* Each kind of call in turn, twice while the caches are cold and the rosters are empty. Then a
 * crowd in one tile makes every store grow, and the calls come at random. */
static void play_scenario(Trial *trial) {
    Scene *twin = trial->twin;
    for (int step = 0; step < 2 * KINDS; step++) {
        const Kind kind = (Kind)(step % KINDS);
        if (step < KINDS)
            call_both(trial, (Call){TRIM, {.phase = -1}});
        call_both(trial, (Call){kind, roll_lamp(twin), trial->newest});
    }
    for (int i = 0; i < 80; i++) {
        call_both(trial, (Call){LAMP_ADD, white_lamp(3, 3, 1.5f)});
        call_both(trial, (Call){LAMP_ADD, white_lamp(7, 7, 1.5f)});
        call_both(trial, (Call){SET_GLOW, white_lamp(i % 20, 3, 1)});
    }
    call_both(trial, (Call){SET_OPAQUE, white_lamp(3, 3, 1)});
    call_both(trial, (Call){READ_TILE, white_lamp(3, 3, 1)});
    call_both(trial, (Call){EXPLAIN, white_lamp(3, 3, 1)});
    call_both(trial, (Call){READ_FINE, white_lamp(3, 3, 1)});
    call_both(trial, (Call){TRIM, {.phase = -1}});
    call_both(trial, (Call){STEADY_LIGHT, white_lamp(3, 3, 1)});
    for (int step = 0; step < 100; step++) {
        const Kind kind = (Kind)roll(twin, KINDS);
        call_both(trial, (Call){kind, roll_lamp(twin), trial->newest});
    }
}

/* Each kind of read is the first to trace a beam into new sub-chunks. Then come random calls. */
static void play_optics(Trial *trial) {
    const Kind reads[] = {READ_TILE, READ_SUBCHUNK, STEADY_LIGHT, EXPLAIN,
                          READ_RUNS, TAKE_CHANGES,  READ_FACE,    READ_SEEN};
    const crl_optic source = {CRL_OPTIC_SOURCE, {1, 1, 1}, CRL_EAST};
    const crl_optic mirror = {CRL_OPTIC_MIRROR, .slant = CRL_BACKSLASH};
    for (int i = 0; i < 8; i++) {
        call_both(trial, (Call){SET_OPTIC, white_lamp(8 * i + 1, 6, 1), .optic = source});
        call_both(trial, (Call){SET_OPTIC, white_lamp(8 * i + 4, 6, 1), .optic = mirror});
        call_both(trial, (Call){reads[i], white_lamp(8 * i + 4, 9, 1)});
    }
    trial->twin->has_optics = true;
    for (int step = 0; step < 120; step++) {
        Call call = {step % 2 ? SET_OPTIC : (Kind)roll(trial->twin, KINDS), .id = trial->newest};
        call.desc = roll_lamp(trial->twin);
        call.optic = roll_optic(trial->twin);
        call_both(trial, call);
    }
    call_both(trial, (Call){READ_FINE, white_lamp(3, 3, 1)});
}

/* Returns the kinds of call that failed. */
static unsigned run_trial(bool optics, int first_failure, bool stays_out, bool retries) {
    supply.count = supply.blocks_held = 0;
    supply.first_failure = first_failure;
    supply.stays_out = stays_out;
    Trial trial = {
        scene_create((SceneDesc){.width = 80, .height = 16, .wall_percent = optics ? 0 : 10}),
        .retries = retries};
    const Grid *grid = &trial.twin->grid;
    const crl_world_desc desc = {grid->width, grid->height, grid->opaque};
    supply.armed = true;
    const crl_status status = crl_world_create(&desc, &trial.world);
    supply.armed = false;
    if (status != CRL_OK) {
        assert_int_equal(status, CRL_ERROR_MEMORY);
        assert_null(trial.world);
        assert_ok(crl_world_create(&desc, &trial.world));
    }
    (optics ? play_optics : play_scenario)(&trial);
    assert_true(crl_read_counters(trial.world).allocations > 0);
    assert_valid(trial.world);
    assert_same_bits(trial.twin, trial.world);
    scene_destroy(trial.twin);
    return trial.failed_kinds;
}

static unsigned fail_each_in_scenario(bool optics, bool stays_out, bool retries) {
    assert_int_equal(run_trial(optics, -1, false, false), 0);
    const int allocations = supply.count, blocks_held = supply.blocks_held;
    unsigned failed_kinds = 0;
    for (int failure = 0; failure < allocations; failure++) {
        failed_kinds |= run_trial(optics, failure, stays_out, retries);
        /* A block that is lost goes back with its slab, where no leak checker would miss it. */
        if (retries)
            assert_int_equal(supply.blocks_held, blocks_held);
    }
    return failed_kinds;
}

static void fail_each_allocation(bool stays_out, bool retries) {
    const unsigned failed_kinds = fail_each_in_scenario(false, stays_out, retries) |
                                  fail_each_in_scenario(true, stays_out, retries);
    assert_int_equal(failed_kinds, (1u << ALLOCATING_KINDS) - 1);
}

static void a_call_that_runs_out_of_memory_changes_nothing(void **state) {
    (void)state;
    fail_each_allocation(false, false);
}

static void a_call_that_ran_out_of_memory_can_be_made_again(void **state) {
    (void)state;
    fail_each_allocation(false, true);
}

static void a_world_outlasts_memory_that_stays_out(void **state) {
    (void)state;
    fail_each_allocation(true, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_that_runs_out_of_memory_changes_nothing),
        cmocka_unit_test(a_call_that_ran_out_of_memory_can_be_made_again),
        cmocka_unit_test(a_world_outlasts_memory_that_stays_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
