#include "solver/solved.h"

#include "base/random.h"
#include "check/lint.h"
#include "generator/generate.h"

enum { SEEDS = 200, BROKEN_SEEDS = 42, FEW_STATES = 20000, LITTLE_MEMORY = 1 << 20 };

static const Tile SIZES[] = {{41, 31}, {15, 15}, {24, 24}, {60, 17}, {16, 45}, {33, 29}, {64, 48}};

/* Each lock of optics: its sensor's channel, a step that opens it, and the pieces that it needs. */
static const struct {
    const char *channel, *step, *pieces;
} OPTICS[] = {{"channel=aim", "Turn the mirror", "A/\\"},
              {"channel=stain", "the glass at", "FPQ"},
              {"channel=kindle", "Take fire from", "UZN"}};

static char *level_of_seed(int seed, Locks locks) {
    return generate_level((uint32_t)seed, SIZES[seed % COUNT_OF(SIZES)], locks);
}

TEST(every_seed_is_solvable_by_way_of_its_key) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_PLAIN);
        expect_verdict(text, VERDICT_SOLVABLE, "Take the key");
        free(text);
    }
}

static bool has_step(const Solution *solution, const char *words) {
    for (int i = 0; i < solution->steps.count; i++)
        if (strstr(solution->steps.items[i].text, words))
            return true;
    return false;
}

TEST(every_seed_with_optics_is_soon_solved_by_way_of_them) {
    int levels_with[COUNT_OF(OPTICS)] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_OPTICS);
        Level *level = level_from(text);
        Budget budget = ample_budget();
        Solution solution = solve_level(level, &budget);
        int locks = 0;
        for (int i = 0; i < COUNT_OF(OPTICS); i++) {
            if (!strstr(text, OPTICS[i].channel))
                continue;
            if (!has_step(&solution, OPTICS[i].step))
                fail_msg("no step says '%s' in\n%s", OPTICS[i].step, text);
            locks++;
            levels_with[i]++;
        }
        assert_int_equal(solution.verdict, VERDICT_SOLVABLE);
        assert_int_not_equal(locks, 0);
        assert_in_range(budget.states, 0, FEW_STATES);
        solution_free(&solution);
        level_free(level);
        free(text);
    }
    for (int i = 0; i < COUNT_OF(OPTICS); i++)
        assert_in_range(levels_with[i], SEEDS / 4, SEEDS * 3 / 4);
}

static Verdict brief_verdict(const char *text) {
    Level *level = level_from(text);
    Budget budget = ample_budget();
    budget.bytes = LITTLE_MEMORY;
    Solution solution = solve_level(level, &budget);
    const Verdict verdict = solution.verdict;
    solution_free(&solution);
    level_free(level);
    return verdict;
}

/* Where a pane might be pushed to another lock's sensor, a proof can take too long. */
TEST(no_lock_of_optics_opens_without_each_of_its_pieces) {
    int tried = 0, proved = 0;
    for (int seed = 0; seed < BROKEN_SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_OPTICS);
        for (char *tile = strstr(text, "[map]"); *tile; tile++) {
            const char symbol = *tile;
            for (int i = 0; i < COUNT_OF(OPTICS); i++) {
                /* A level may give the letter of a piece that it lacks to a wall or to scenery. */
                if (!strchr(OPTICS[i].pieces, symbol) || !strstr(text, OPTICS[i].channel) ||
                    (symbol == 'Q' && !strstr(text, "Q = glass")))
                    continue;
                *tile = '.';
                const Verdict verdict = brief_verdict(text);
                if (verdict == VERDICT_SOLVABLE)
                    fail_msg("seed %d can be won without its %c", seed, symbol);
                tried++;
                proved += verdict == VERDICT_UNSOLVABLE;
                *tile = symbol;
            }
        }
        free(text);
    }
    assert_true(tried > 2 * BROKEN_SEEDS);
    assert_in_range(proved, tried - tried / 50, tried);
}

TEST(every_seed_has_the_size_asked_for_and_no_warning) {
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        char *text = level_of_seed(seed, seed < SEEDS ? LOCKS_PLAIN : LOCKS_OPTICS);
        Diag diag = {0};
        Level *level = level_parse("new.level", span_of(text), shipped_constants(), &diag);
        assert_non_null(level);
        lint_level(level, &diag);
        diag_print(&diag, stderr);
        assert_int_equal(diag.warnings, 0);
        assert_int_equal(level->width, SIZES[seed % COUNT_OF(SIZES)].x);
        assert_int_equal(level->height, SIZES[seed % COUNT_OF(SIZES)].y);
        level_free(level);
        free(text);
    }
}

TEST(the_monsters_can_be_beaten) {
    for (int seed = 0; seed < 2 * COUNT_OF(SIZES); seed++) {
        char *text = level_of_seed(seed, seed < COUNT_OF(SIZES) ? LOCKS_PLAIN : LOCKS_OPTICS);
        Level *level = level_from(text);
        expect_recorded_win(level);
        level_free(level);
        free(text);
    }
}

TEST(a_seed_fixes_the_map) {
    char *first = generate_level(7, SIZES[0], LOCKS_PLAIN),
         *again = generate_level(7, SIZES[0], LOCKS_PLAIN);
    char *other = generate_level(8, SIZES[0], LOCKS_PLAIN);
    assert_string_equal(first, again);
    assert_string_not_equal(strstr(first, "[map]"), strstr(other, "[map]"));
    free(first);
    free(again);
    free(other);
}

TEST(every_feature_comes_in_some_levels_and_not_in_all) {
    static const char *const features[] = {"= scenery solid=true style=column",
                                           "texture=pillar",
                                           "ashlar rise=0.6",
                                           "sky=true + exit",
                                           "rise=0.9",
                                           "rise=-0.9",
                                           "+ bridge",
                                           "style=fountain",
                                           "style=tree",
                                           "style=tomb",
                                           "height=2 sky=",
                                           "style=crystals",
                                           "secret=true",
                                           "floor texture=grass"};
    int levels_with[COUNT_OF(features)] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = generate_level((uint32_t)seed, SIZES[0], LOCKS_OPTICS);
        for (int i = 0; i < COUNT_OF(features); i++)
            levels_with[i] += strstr(text, features[i]) != NULL;
        assert_contains(text, "height=1.6");
        free(text);
    }
    for (int i = 0; i < COUNT_OF(features); i++)
        if (levels_with[i] < SEEDS / 20 || levels_with[i] > SEEDS * 9 / 10)
            fail_msg("%d levels have '%s'", levels_with[i], features[i]);
}

/* Every gate counts as open, and every cracked wall as broken. */
static bool can_stand_on(const Level *level, Tile tile) {
    const Entry *entry = level_entry_at(level, tile);
    const Part *scenery = level_find_thing(level, entry, KIND_SCENERY);
    if (tile_is_bedrock(level, tile) || (scenery && scenery->solid))
        return false;
    return !kind_is(entry->terrain.kind, TRAIT_SWALLOWS) ||
           level_find_thing(level, entry, KIND_BRIDGE);
}

/* The caller frees the flags, which are by tile. */
static bool *walk_from_start(const Level *level) {
    bool *is_reached = memory_zeroed(tile_count(level), sizeof *is_reached);
    Tiles walk = {0};
    ARRAY_PUSH(walk, level->start);
    for (int i = 0; i < 4 * walk.count; i++) {
        const Tile tile = walk.items[i / 4], next = tile_step(tile, i % 4);
        if (!can_stand_on(level, next) || is_cliff(level, tile, next) ||
            is_reached[tile_index(level, next)])
            continue;
        is_reached[tile_index(level, next)] = true;
        ARRAY_PUSH(walk, next);
    }
    free(walk.items);
    return is_reached;
}

TEST(nothing_is_stranded) {
    const unsigned wanted = TRAIT_PICKUP | TRAIT_MONSTER | TRAIT_GATE | TRAIT_SENDS | TRAIT_EXIT;
    for (int seed = 0; seed < 5 * SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_OPTICS);
        Level *level = level_from(text);
        bool *is_reached = walk_from_start(level);
        for (int i = 0; i < tile_count(level); i++) {
            const Tile tile = tile_of_index(level, i);
            if (!is_reached[i] && entry_thing_with(level, level_entry_at(level, tile), wanted))
                fail_msg("%d,%d cannot be reached in\n%s", tile.x, tile.y, text);
        }
        free(is_reached);
        level_free(level);
        free(text);
    }
}

/* A world with no game has every door open. */
TEST(no_sensor_feels_the_sky) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_OPTICS);
        Level *level = level_from(text);
        strstr(text, "sky_strength = 0.")[strlen("sky_strength = 0.")] = '0';
        Level *moonless = level_from(text);
        World *world = world_create(level), *dark = world_create(moonless);
        for (int i = 0; i < tile_count(level); i++) {
            const Tile tile = tile_of_index(level, i);
            if (!level_find_thing(level, level_entry_at(level, tile), KIND_SENSOR))
                continue;
            const crl_light with = world_light(world, tile), without = world_light(dark, tile);
            if (!rgb_equal(rgb_from_light(with.glow), rgb_from_light(without.glow)))
                fail_msg("the sensor at %d,%d feels the sky of seed %d", tile.x, tile.y, seed);
        }
        world_destroy(world);
        world_destroy(dark);
        level_free(moonless);
        level_free(level);
        free(text);
    }
}

TEST(the_legend_has_just_what_is_used_and_its_floors_and_walls_can_be_typed) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = generate_level((uint32_t)seed, SIZES[0], LOCKS_OPTICS);
        Level *level = level_from(text);
        for (int i = 0; i < level->entries.count; i++) {
            const Entry *entry = &level->entries.items[i];
            int tile = 0;
            while (tile < tile_count(level) && level->tiles[tile] != i)
                tile++;
            assert_true(entry->line == 0 || tile < tile_count(level));
            assert_true(entry->symbol <= '~' || entry->thing_count > 0);
        }
        level_free(level);
        free(text);
    }
}

/* Compilers that drew the random numbers in different orders would disagree on this. */
TEST(a_seed_gives_the_same_places_on_every_machine) {
    uint64_t hash = HASH_START;
    for (int seed = 0; seed < SEEDS; seed++) {
        char *text = level_of_seed(seed, LOCKS_OPTICS);
        hash = hash_bytes(hash, text, strlen(text));
        free(text);
    }
    assert_int_equal(hash, UINT64_C(0x8236bdb1f54ff027));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_solvable_by_way_of_its_key),
        cmocka_unit_test(every_seed_with_optics_is_soon_solved_by_way_of_them),
        cmocka_unit_test(no_lock_of_optics_opens_without_each_of_its_pieces),
        cmocka_unit_test(every_seed_has_the_size_asked_for_and_no_warning),
        cmocka_unit_test(the_monsters_can_be_beaten),
        cmocka_unit_test(a_seed_fixes_the_map),
        cmocka_unit_test(every_feature_comes_in_some_levels_and_not_in_all),
        cmocka_unit_test(nothing_is_stranded),
        cmocka_unit_test(no_sensor_feels_the_sky),
        cmocka_unit_test(the_legend_has_just_what_is_used_and_its_floors_and_walls_can_be_typed),
        cmocka_unit_test(a_seed_gives_the_same_places_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
