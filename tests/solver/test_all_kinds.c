/* Holds the solver to the game on small random levels, made from the table of kinds and their keys,
 * so that a new kind takes part as soon as it has a row. */
#include "solver/solved.h"

#include "level/keys.h"
#include "level/read.h"
#include "solver/bounds.h"

enum { LEVELS = 200, SYMBOLS = 6, WIDTH = 5, HEIGHT = 3, MOST_STATES = 250, LONGEST_WAIT = 200 };

static const char *pick(Random *random, const char *const *words) {
    int count = 0;
    while (words[count])
        count++;
    return words[random_below(random, count)];
}

#define PICK(...) pick(random, (const char *const[]){__VA_ARGS__, NULL})

/* Returns NULL to leave the key at its default. */
static const char *random_value(Random *random, const Key *key) {
    switch (key->type) {
    case VALUE_ANGLE: return PICK("north", "east", "south", "west");
    case VALUE_COLOR: return PICK("#ffffff", "#ff0000", "#00ff00", "#0000ff", "#ffff00");
    case VALUE_FLAG: return PICK("true", "false");
    case VALUE_CHOICE: return pick(random, key->choices);
    case VALUE_LIGHT: return PICK("red", "blue");
    case VALUE_PAIR_NAME:
    case VALUE_KEY_NAME: return "k";
    case VALUE_CHANNEL: return PICK("a", "a", "b");
    case VALUE_WIRE: return PICK("a", "a", "b", "!a", "a|b");
    default: return NULL;
    }
}

static Kind random_kind(Random *random, unsigned traits) {
    Kind kind;
    do
        kind = (Kind)random_below(random, KIND_COUNT);
    while (kind_is(kind, TRAIT_SPAWNED | TRAIT_EXIT) || kind == KIND_PLAYER ||
           (traits && !kind_is(kind, traits)));
    return kind;
}

static void add_part(Buffer *text, Random *random, Kind kind, bool seldom_wired) {
    buffer_format(text, "%s", KINDS[kind].name);
    for (const Key *key = KINDS[kind].keys; key->name; key++) {
        const char *value = random_value(random, key);
        if (value && (random_below(random, 4) > 0) != (seldom_wired && key->type == VALUE_WIRE))
            buffer_format(text, " %s=%s", key->name, value);
    }
}

/* The exit lies beyond something that may give way, which something else may work. */
static void write_level(Buffer *text, Random *random) {
    static const unsigned traits[SYMBOLS] = {TRAIT_GATE | TRAIT_SOLID, TRAIT_SENDS};
    buffer_format(
        text, "[light red]\ncolor = #ff2010\n[light blue]\ncolor = #0040ff\nrange = 3\n[legend]\n");
    int paired = -1;
    for (int i = 0; i < SYMBOLS; i++) {
        buffer_format(text, "%d = ", i);
        const Kind kind = random_kind(
            random, i == SYMBOLS - 1 && random_below(random, 6) == 0 ? TRAIT_PAIRED : traits[i]);
        paired = kind_is(kind, TRAIT_PAIRED) ? i : paired;
        add_part(text, random, kind, false);
        if (random_below(random, 5) == 0) {
            buffer_format(text, " + ");
            add_part(text, random, random_kind(random, random_below(random, 2) * TRAIT_RIDES),
                     false);
        }
        buffer_format(text, "\n");
    }
    char rows[2][WIDTH + 4] = {"@....###", ".....0.>"};
    for (int i = 1; i < SYMBOLS + 2; i++) {
        const int place = 1 + random_below(random, WIDTH * 2 - 1);
        rows[place / WIDTH][place % WIDTH] =
            (char)('0' + (i < SYMBOLS ? i : random_below(random, SYMBOLS)));
    }
    if (paired >= 0 || random_below(random, 2))
        rows[1][WIDTH + 1] = (char)('0' + (paired >= 0 ? paired : random_below(random, SYMBOLS)));
    buffer_format(text, "[map]\n%s\n%s\n", rows[0], rows[1]);
}

/* Chance alone seldom makes a puzzle of light, so here a sensor always works the way out. */
static void write_light_puzzle(Buffer *text, Random *random) {
    const bool of_fire = random_below(random, 3) == 0;
    const Kind kinds[] = {KIND_SENSOR,
                          of_fire ? KIND_CRESSET : KIND_BEAM,
                          of_fire ? KIND_TORCH : KIND_MIRROR,
                          of_fire ? KIND_TORCH : random_kind(random, TRAIT_OPTIC),
                          random_kind(random, TRAIT_OPTIC),
                          random_kind(random, 0)};
    char rows[HEIGHT][WIDTH + 4] = {"@....###", ".....###", ".....G.>"};
    buffer_format(text,
                  "[light red]\ncolor = #ff2010\nspread = 120\n[light blue]\ncolor = "
                  "#0040ff\nrange = 3\n[legend]\nG = %s channel=%s\n",
                  PICK("bars", "door"), PICK("a|b", "a|b", "a|b latch=true", "!a"));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const int place = 1 + random_below(random, WIDTH * HEIGHT - 1);
        rows[place / WIDTH][place % WIDTH] = (char)('0' + i);
        buffer_format(text, "%d = ", i);
        add_part(text, random, kinds[i], true);
        buffer_format(text, "\n");
    }
    buffer_format(text, "[map]\n%s\n%s\n%s\n", rows[0], rows[1], rows[2]);
}

typedef void Writer(Buffer *text, Random *random);

/* Some parts cannot share an entry, so it draws until the reader agrees. */
static Level *random_level(Writer *write, Buffer *text, Random *random) {
    for (;;) {
        Diag diag = {0};
        text->length = 0;
        write(text, random);
        Level *level = level_read("test.level", buffer_span(text), NULL, &diag);
        diag_clear(&diag);
        if (level)
            return level;
    }
}

/* Monsters never rest, so only whether they live tells two states apart. */
static uint64_t state_key(const Game *game) {
    const Tile at = tile_at(game->player.at);
    const bool may_be_sent =
        game->player.stepped_in && thing_with(game, at, TRAIT_PAIRED) != NO_THING;
    uint64_t key = hash_bytes(HASH_START + may_be_sent, &at, sizeof at);
    Inventory has = game->player.inventory;
    has.health = 0;
    key = hash_bytes(key, &has, sizeof has);
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const bool wanders = kind_is(thing->kind, TRAIT_MONSTER | TRAIT_HOSTILE | TRAIT_RIDES) ||
                             thing_is_held(thing);
        const int facts[] = {max_int(i, SPAWN_SLOTS - 1), thing->on,
                             thing->latched + 2 * thing->flame,
                             wanders ? 0 : thing->tile.x * 8 + thing->tile.y};
        key += thing->gone ? 0 : hash_bytes(HASH_START, facts, sizeof facts);
    }
    for (int i = 0; i < game->broken_walls.count; i++)
        key += hash_bytes(HASH_START, &game->broken_walls.items[i], sizeof(Tile));
    return key;
}

/* Nothing can hurt this player, which only makes it harder for a level to be unsolvable. */
static void tick(Game *game, Input input) {
    game->player.shielded = 2;
    game_step(game, input);
}

/* Presses a button, or with none walks a tile, and waits for what comes of it. */
static void act(Game *game, int side, uint16_t button) {
    const Angle yaw = (Angle)(side * 0x4000);
    const Point goal = tile_centre(tile_step(tile_at(game->player.at), side));
    for (int i = 0; !button && i < 30 && point_distance(game->player.at, goal) > 0.2f; i++)
        tick(game, (Input){FULL_STRIDE, .yaw = yaw});
    tick(game, (Input){.yaw = yaw, .buttons = button});
    for (int i = 0; i < LONGEST_WAIT && (i < 8 || !game_at_rest(game) || game->player.cooldown);
         i++)
        tick(game, (Input){.yaw = yaw});
}

static bool would_do_anything(const Game *game, uint16_t button) {
    const Inventory *has = &game->player.inventory;
    const int dagger = has->weapon_levels[WEAPON_DAGGER], wand = has->weapon_levels[WEAPON_WAND];
    return button == BUTTON_FLARE    ? has->flares > 0
           : button == BUTTON_BOMB   ? has->bombs > 0
           : button == BUTTON_ATTACK ? dagger + wand > 0
           : button == BUTTON_SWAP   ? dagger * wand > 0
                                     : true;
}

static void expect_within_bounds(const Game *game, const Possible *possible) {
    for (int n = 0; n < game->sensors.count; n++) {
        const int index = game->sensors.items[n];
        const Thing *sensor = &game->things.items[index];
        if (thing_part(game, sensor)->wire.count > 0 &&
            !thing_ever(possible, index, sensor->on ? EVER_ON : EVER_OFF))
            fail_msg("the sensor at %d,%d is out of its bounds", sensor->tile.x, sensor->tile.y);
    }
}

typedef enum Finding { FOUND_A_WIN, FOUND_NONE, GAVE_UP } Finding;

/* Tries every button and step, each way, in every state. It knows nothing of the solver. */
static Finding try_everything(const Level *level) {
    static const uint16_t buttons[] = {0,           BUTTON_USE,    BUTTON_FLARE,
                                       BUTTON_BOMB, BUTTON_ATTACK, BUTTON_SWAP};
    Snapshot *states = memory_zeroed(MOST_STATES, sizeof *states);
    uint64_t keys[MOST_STATES] = {0};
    Game *game = game_create(level, NULL);
    Possible possible = possible_create(game);
    const bool is_bounded = bounds_rule_out_exit(game, &possible, &(Budget){.seconds = 1e6});
    game_snapshot(game, &states[0]);
    int count = 1;
    for (int n = 0;
         n < count * 4 * COUNT_OF(buttons) && count < MOST_STATES && game->outcome != OUTCOME_WON;
         n++) {
        game_restore(game, &states[n / 4 / COUNT_OF(buttons)]);
        if (!would_do_anything(game, buttons[n / 4 % COUNT_OF(buttons)]))
            continue;
        act(game, n % 4, buttons[n / 4 % COUNT_OF(buttons)]);
        if (is_bounded)
            expect_within_bounds(game, &possible);
        keys[count] = state_key(game);
        int seen = 0;
        while (keys[seen] != keys[count])
            seen++;
        if (seen == count)
            game_snapshot(game, &states[count++]);
    }
    const Finding finding = game->outcome == OUTCOME_WON ? FOUND_A_WIN
                            : count < MOST_STATES        ? FOUND_NONE
                                                         : GAVE_UP;
    if (game_validate(game))
        fail_msg("%s", game_validate(game));
    for (int i = 0; i < count; i++)
        snapshot_free(&states[i]);
    free(states);
    possible_free(&possible);
    game_destroy(game);
    return finding;
}

static bool is_peaceful(const Level *level) {
    Game *game = game_create(level, NULL);
    const bool peaceful = game->sleepers == 0;
    game_destroy(game);
    return peaceful;
}

static void hold_to_the_game(Writer *write) {
    int verdicts[VERDICT_UNDECIDED + 1] = {0}, findings[GAVE_UP + 1] = {0};
    Buffer text = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        Level *level = random_level(write, &text, &(Random){(uint64_t)seed});
        Budget budget = {.seconds = 1e6, .bytes = 200 << 10};
        Solution solution = solve_level(level, &budget);
        verdicts[solution.verdict]++;
        /* A verdict leaves monsters aside, so among them it promises no win. */
        if (solution.verdict == VERDICT_SOLVABLE && is_peaceful(level))
            expect_recorded_win(level);
        if (solution.verdict == VERDICT_UNSOLVABLE)
            findings[try_everything(level)]++;
        if (findings[FOUND_A_WIN] > 0)
            fail_msg("this is said to be unsolvable, but was won:\n%s", text.text);
        solution_free(&solution);
        level_free(level);
    }
    free(text.text);
    print_message("%d solvable, %d unsolvable (%d searched to the end), %d undecided\n",
                  verdicts[VERDICT_SOLVABLE], verdicts[VERDICT_UNSOLVABLE], findings[FOUND_NONE],
                  verdicts[VERDICT_UNDECIDED]);
    assert_true(verdicts[VERDICT_SOLVABLE] > LEVELS / 10);
    assert_true(findings[FOUND_NONE] > LEVELS / 4 && findings[GAVE_UP] < findings[FOUND_NONE] / 2);
    assert_true(verdicts[VERDICT_UNDECIDED] < LEVELS / 10);
}

TEST(what_is_solvable_is_played_to_the_exit_and_what_is_not_is_never_won) {
    hold_to_the_game(write_level);
}

TEST(the_same_holds_for_puzzles_of_light) {
    hold_to_the_game(write_light_puzzle);
}

TEST(the_plain_search_can_win) {
    Level *level =
        level_from("[legend]\nl = lever channel=a\nG = bars channel=a\n[map]\nol@%Gc.\n#####.>\n");
    assert_int_equal(try_everything(level), FOUND_A_WIN);
    level_free(level);
}

TEST(a_sunken_bridge_on_dry_floor_is_only_floor) {
    expect_verdict("[legend]\nB = bridge channel=a\ne = sensor channel=a\np = plate "
                   "channel=a\n[map]\n@epBu>\n",
                   VERDICT_SOLVABLE, "Break the pot");
}

TEST(every_kind_tells_the_solver_what_can_change_it) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const KindRules *rules = RULES[kind];
        const unsigned implied = (rules->use ? BY_HAND : 0) |
                                 (rules->enter || rules->stay ? BY_STEP : 0) |
                                 (rules->weigh ? BY_WEIGHT : 0) | (rules->bolt ? BY_BOLT : 0) |
                                 (rules->feels ? BY_LIGHT : 0) | (rules->breed ? BY_SLAYING : 0);
        if (rules->causes == 0 || (implied & ~rules->causes) != 0)
            fail_msg("the `causes` of '%s' leave out what can change it", KINDS[kind].name);
    }
}

TEST(the_solver_the_checks_and_the_scene_name_no_kind) {
    assert_string_equal(shell("cd $SOURCE/src && grep -rnw 'KIND_[A-Z_]*' solver autopilot check "
                              "scene | grep -v KIND_COUNT")
                            .out,
                        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_tells_the_solver_what_can_change_it),
        cmocka_unit_test(the_solver_the_checks_and_the_scene_name_no_kind),
        cmocka_unit_test(a_sunken_bridge_on_dry_floor_is_only_floor),
        cmocka_unit_test(the_same_holds_for_puzzles_of_light),
        cmocka_unit_test(the_plain_search_can_win),
        cmocka_unit_test(what_is_solvable_is_played_to_the_exit_and_what_is_not_is_never_won)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
