/* Everything that a player should see is in the picture that `cresset shot` takes. Each test
 * compares two pictures that differ in one thing, so none depends on how that thing looks. */
#include "support/support.h"

#include "game/replay.h"
#include "scene/sheets.h"

enum { VISIBLE = 6 }; /* Pixels. */

/* The player at @ faces east, to the thing at X. */
#define ROOM "[map]\n.....\n.@.X.\n.....\n"
#define BESIDE "[map]\n.....\n.@X..\n.....\n"

typedef struct Run {
    const char *legend, *map;
    Button button; /* Pressed in the tick after `wait`. */
    int ticks, wait;
} Run;

static int copy_data(void **state) {
    (void)state;
    return shell("cresset copy-data mine").status;
}

static void record(Run run, const char *look) {
    char *text =
        text_format("%s[legend]\n%s%s\n%s", look, strstr(run.legend, "X =") ? "" : "X = floor\n",
                    run.legend, run.map ? run.map : ROOM);
    Diag diag = {0};
    Level *level = level_load(scratch_file("a.level", text), shipped_constants(), &diag);
    if (!level)
        fail_msg("%s", diag.list.items[0].full);
    diag_clear(&diag);
    Game *game = game_create(level, NULL);
    Replay replay = replay_begin(scratch_path("a.replay"), game);
    for (int tick = 0; tick < 2 + run.ticks; tick++) {
        const Input input = {.yaw = game->player.yaw,
                             .buttons = (uint16_t)(tick == 1 + run.wait ? run.button : 0)};
        game_step(game, input);
        replay_add(&replay, game, input);
    }
    assert_true(replay_save(&replay, &diag));
    replay_free(&replay);
    game_end(game);
    free(text);
}

/* The end of the run that was recorded last, or with no options the plan of its level. */
static Image shoot(const char *options) {
    const Result result =
        options ? shell("cresset shot a.replay --data mine --time 60 --size 192x144 %s -o a.png",
                        options)
                : shell("cresset map a.level --data mine -o a.png");
    if (result.status != 0)
        fail_msg("%s", result.err);
    return picture_at(scratch_path("a.png"));
}

static int compare_and_free(Image a, Image b) {
    const int count = pixels_differing(&a, &b);
    image_free(&a);
    image_free(&b);
    return count;
}

static void invert(const char *art) {
    char *name = text_format("mine/assets/%s", art);
    Image image = picture_at(scratch_path(name));
    for (Pixel *pixel = image.pixels; pixel < image.pixels + image.width * image.height; pixel++)
        *pixel = (Pixel){(uint8_t)~pixel->r, (uint8_t)~pixel->g, (uint8_t)~pixel->b, pixel->a};
    assert_true(image_save(&image, scratch_path(name), &(Diag){0}));
    image_free(&image);
    free(name);
}

/* How much of the picture is made of one file of art. */
static int pixels_of(const char *art, Run run, const char *options) {
    record(run, "");
    const Image plain = shoot(options);
    invert(art);
    const Image inverted = shoot(options);
    invert(art);
    return compare_and_free(plain, inverted);
}

typedef struct Sight {
    const char *art;
    Run run;
} Sight;

#define SPRITE(name, ...)                                                                          \
    {                                                                                              \
        "sprites/" #name ".png", {                                                                 \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define TEXTURE(name, ...)                                                                         \
    {                                                                                              \
        "textures/" #name ".png", {                                                                \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define KIND(name) SPRITE(name, "X = " #name)
#define STYLE(kind, name) SPRITE(name, "X = " #kind " style=" #name)
#define SENSOR(hue) SPRITE(sensor_##hue, "X = sensor color=" #hue)

/* clang-format off */
static const Sight IN_THE_WORLD[] = {
    KIND(lever), KIND(sign), KIND(pot), KIND(bars),
    KIND(plate), KIND(key), KIND(bomb), KIND(flare), KIND(apple), KIND(dagger), KIND(wand),
    KIND(bat), KIND(spitter), KIND(shade), KIND(boss), KIND(moth), KIND(gargoyle),
    KIND(torch),
    STYLE(torch, brazier), STYLE(torch, candles), STYLE(lamp, crystal), STYLE(lamp, lantern),
    STYLE(lamp, mushrooms), STYLE(lamp, orb), STYLE(scenery, bones), STYLE(scenery, rubble),
    STYLE(scenery, fern), STYLE(scenery, chains), STYLE(scenery, roots),
    STYLE(scenery, banner), STYLE(scenery, grass),
    SPRITE(cobweb, "X = scenery style=cobweb", "[map]\n@..X"),
    SPRITE(spray, "X = scenery style=fountain"), SPRITE(foliage, "X = scenery style=tree"),
    SPRITE(epitaph, "X = scenery style=gravestone facing=west"), SPRITE(exit_light, "X = exit"),
    SPRITE(portal_whirl, "X = portal name=a", "[map]\n@.X.X"),
    SPRITE(shooter_fire, "X = shooter facing=west"),
    SENSOR(any), SENSOR(red), SENSOR(green), SENSOR(blue), SENSOR(yellow), SENSOR(cyan),
    SENSOR(magenta), SENSOR(white), SPRITE(sensor_gauge, "X = sensor"), KIND(cresset),
    SPRITE(sensor_pure, "X = sensor color=red pure=true"), SPRITE(emblems, "X = lever channel=a"),
    SPRITE(inlay, "L = lever channel=a\nX = bars channel=a", "[map]\nL@..X"),
    SPRITE(sconce, "X = torch", "[map]\n@.X"),
    SPRITE(plate_crate, "X = plate needs=crate"),
    SPRITE(bolt, "@ = player + wand", .button = BUTTON_ATTACK, .ticks = 8),
    SPRITE(spit, "X = shooter facing=west period=0.5", .ticks = 32),
    SPRITE(flare_lit, "@ = player + flare", .button = BUTTON_FLARE, .ticks = 12),
    TEXTURE(crate, "X = crate"), TEXTURE(block, "X = block"), TEXTURE(bridge, "X = lava + bridge"),
    TEXTURE(door, "X = door"), TEXTURE(door_locked, "X = door key=a"),
    TEXTURE(door_sealed, "X = door channel=a"),
    TEXTURE(door, "X = door", BESIDE, BUTTON_USE, 4),
    TEXTURE(cracked, "X = cracked"), TEXTURE(lava, "X = lava"), TEXTURE(water, "X = water"),
    TEXTURE(marble, "X = scenery style=statue"), TEXTURE(bark, "X = scenery style=tree"),
    TEXTURE(cave, "X = floor roof=cave"),
};

/* These lie at the player's feet, so they are seen from a step back. */
static const Sight UNDERFOOT[] = {
    SPRITE(checkpoint_flame, "@ = player + checkpoint", "[map]\n...@."),
    SPRITE(bomb_lit, "@ = player + bomb", "[map]\n...@.", BUTTON_BOMB, 10),
    SPRITE(sparks, "@ = player + dagger", "[map]\n...@", BUTTON_ATTACK, 3),
    SPRITE(blast, "@ = player + bomb", "[map]\n...@.", BUTTON_BOMB, 128),
};

static const Sight ON_THE_HUD[] = {
    SPRITE(heart, ""), SPRITE(eye, "X = bat"), SPRITE(charge, "@ = player + wand"),
    SPRITE(hand_dagger, "@ = player + dagger"),
    SPRITE(hand_wand, "@ = player + wand"),
    SPRITE(hand_cresset, "@ = player + cresset"),
    {"font.png", {"@ = player + bomb count=88"}},
    {"alphabets.png", {"@ = player + sign text=Подземелье"}},
};

static const Sight ON_THE_PLAN[] = {
    KIND(exit), KIND(portal), KIND(checkpoint), KIND(shooter), STYLE(scenery, statue),
    STYLE(scenery, stalagmite), STYLE(scenery, barrel), STYLE(scenery, fountain),
    STYLE(scenery, tree), STYLE(scenery, column), STYLE(scenery, tomb), STYLE(scenery, gravestone),
    STYLE(scenery, urn), STYLE(scenery, crystals), STYLE(scenery, stalactite),
    KIND(glass), KIND(prism), KIND(beam), KIND(mirror),
    SPRITE(beam_north, "X = beam facing=north"), SPRITE(beam_south, "X = beam facing=south"),
    SPRITE(beam_west, "X = beam facing=west"),
    SPRITE(mirror_backslash, "X = mirror slant=backslash"),
    SPRITE(mirror_fixed, "X = mirror fixed=true"),
    SPRITE(mirror_fixed_backslash, "X = mirror channel=!a"),
};
/* clang-format on */

static void expect_seen(const Sight *sights, int count, const char *options) {
    for (const Sight *sight = sights; sight < sights + count; sight++)
        if (pixels_of(sight->art, sight->run, options) < VISIBLE)
            fail_msg("%s is not drawn for '%s'", sight->art, sight->run.legend);
}

TEST(every_thing_is_drawn_with_its_own_art) {
    expect_seen(IN_THE_WORLD, COUNT_OF(IN_THE_WORLD), "--no-hud");
    expect_seen(UNDERFOOT, COUNT_OF(UNDERFOOT), "--no-hud --at 1.5,0.5");
}

TEST(the_hud_is_drawn_with_its_own_art) {
    expect_seen(ON_THE_HUD, COUNT_OF(ON_THE_HUD), "");
}

TEST(models_have_signs_on_the_plan) {
    expect_seen(ON_THE_PLAN, COUNT_OF(ON_THE_PLAN), NULL);
}

static bool lists(const Sight *sights, int count, const char *art) {
    while (count > 0 && strcmp(sights[count - 1].art, art) != 0)
        count--;
    return count > 0;
}

TEST(no_sprite_sheet_is_left_out_of_those_tests) {
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char *file = sheet_file(sheet);
        const char *art = file ? file + strlen("assets/") : NULL;
        if (art && sheet != SHEET_LOGO && !lists(IN_THE_WORLD, COUNT_OF(IN_THE_WORLD), art) &&
            !lists(UNDERFOOT, COUNT_OF(UNDERFOOT), art) &&
            !lists(ON_THE_PLAN, COUNT_OF(ON_THE_PLAN), art) &&
            !lists(ON_THE_HUD, COUNT_OF(ON_THE_HUD), art))
            fail_msg("nothing shows that %s is drawn", art);
        free(file);
    }
}

TEST(what_is_hidden_gone_or_left_out_is_not_drawn) {
    assert_int_equal(pixels_of("sprites/key.png", (Run){"X = pot + key"}, "--no-hud"), 0);
    assert_int_equal(
        pixels_of("sprites/pot.png", (Run){"X = pot", BESIDE, BUTTON_USE, 5}, "--no-hud"), 0);
    assert_int_equal(pixels_of("sprites/crystal.png", (Run){"X = lamp style=none"}, "--no-hud"), 0);
    assert_int_equal(pixels_of("sprites/bat.png", (Run){"X = bat"}, "--bare"), 0);
    assert_int_equal(pixels_of("sprites/heart.png", (Run){""}, "--no-hud"), 0);
}

TEST(floor_under_a_thing_looks_like_the_floor_beside_it) {
    const Run run = {"m = floor texture=moss\nX = sign", "[map]\nmmmmm\nm@mXm\nmmmmm"};
    assert_true(pixels_of("textures/moss.png", run, "--bare") > VISIBLE);
    assert_int_equal(pixels_of("textures/flagstones.png", run, "--bare"), 0);
}

typedef struct Change {
    const char *what;
    Run before, after;
} Change;

static int pixels_changed(const Change *change, const char *look, const char *options) {
    record(change->before, look);
    const Image before = shoot(options);
    record(change->after, look);
    return compare_and_free(before, shoot(options));
}

TEST(the_state_of_a_thing_shows) {
    static const Change changes[] = {
        {"a pulled lever", {"X = lever", BESIDE, 0, 30}, {"X = lever", BESIDE, BUTTON_USE, 30}},
        {"a waking sensor",
         {"X = sensor above=9 + glow", .ticks = 90},
         {"X = sensor above=0.1 + glow", .ticks = 90}},
        {"raised bars", {"X = bars channel=a", .ticks = 30}, {"X = bars channel=!a", .ticks = 30}},
        {"a bridge that is out",
         {"X = lava + bridge channel=a", .ticks = 30},
         {"X = lava + bridge channel=!a", .ticks = 30}},
        {"an open door", {"X = door", BESIDE, 0, 30}, {"X = door", BESIDE, BUTTON_USE, 30}},
        {"a pushed crate", {"X = crate", BESIDE, 0, 30}, {"X = crate", BESIDE, BUTTON_USE, 30}},
        {"flying shards",
         {"X = pot", BESIDE, BUTTON_USE, 200},
         {"X = pot", BESIDE, BUTTON_USE, 200, 190}},
    };
    for (int i = 0; i < COUNT_OF(changes); i++)
        if (pixels_changed(&changes[i], "", "--no-hud") < VISIBLE)
            fail_msg("%s does not show", changes[i].what);
}

TEST(the_air_glows_round_a_flame) {
    record((Run){"X = torch"}, "");
    const Image without = shoot("--no-hud --set HALO=0");
    assert_true(compare_and_free(without, shoot("--no-hud --set HALO=1")) > VISIBLE);
}

TEST(a_cresset_is_seen_cold_after_water) {
    const Change doused = {"",
                           {"@ = water + player + cresset"},
                           {"@ = water + player + cresset color=#f00", .ticks = 1}};
    assert_int_equal(pixels_changed(&doused, "[look]\nFOG_DENSITY = 50\n", ""), 0);
}

#define HOLDING(things)                                                                            \
    { "@ = player + " things }
#define SHOT_AT(ticks)                                                                             \
    { "X = shooter period=1", "[map]\nX.@", 0, ticks }

/* Fog hides the world, so that only the HUD can tell the pictures apart. */
TEST(the_hud_shows_each_fact) {
    static const char fog[] = "[look]\nFOG_DENSITY = 50\nFOG_COLOR = #246\n";
    static const Change changes[] = {
        {"a wound", SHOT_AT(10), SHOT_AT(110)},
        {"a second wound", SHOT_AT(110), SHOT_AT(170)},
        {"the bombs", HOLDING("bomb count=1"), HOLDING("bomb count=8")},
        {"the flares", HOLDING("flare count=1"), HOLDING("flare count=8")},
        {"the apples", HOLDING("apple count=1"), HOLDING("apple count=8")},
        {"a key's name", HOLDING("key name=gold"), HOLDING("key name=iron")},
        {"the other weapon", HOLDING("dagger"), HOLDING("wand + dagger")},
        {"an upgrade", HOLDING("wand"), HOLDING("wand + wand")},
        {"a burning cresset", HOLDING("cresset"), HOLDING("cresset color=#f00")},
        {"its colour", HOLDING("cresset color=#00f"), HOLDING("cresset color=#f00")},
        {"a swing",
         {"@ = player + dagger", NULL, 0, 5},
         {"@ = player + dagger", NULL, BUTTON_ATTACK, 5}},
        {"a sign's text", {"X = sign text=Left", BESIDE}, {"X = sign text=Right", BESIDE}},
        {"what use would do", {"X = lever", BESIDE}, {"X = pot", BESIDE}},
        {"the name of what use would push",
         {"X = crate", BESIDE},
         {"X = prism movable=true", BESIDE}},
        {"how large that is",
         {"X = torch lit=false style=candles", BESIDE},
         {"X = torch lit=false style=brazier", BESIDE}},
        {"the key that a door needs", {"X = door key=gold", BESIDE}, {"X = door key=iron", BESIDE}},
        {"the boss's health",
         {"@ = player + wand + glow\nX = boss health=900", NULL, BUTTON_ATTACK, 20},
         {"@ = player + wand + glow\nX = boss health=3", NULL, BUTTON_ATTACK, 20}},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        if (pixels_changed(&changes[i], fog, "--size 400x270") < VISIBLE)
            fail_msg("the HUD does not show %s", changes[i].what);
        if (pixels_changed(&changes[i], fog, "--no-hud") > 0)
            fail_msg("%s shows through the fog, so this proves nothing", changes[i].what);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_thing_is_drawn_with_its_own_art),
        cmocka_unit_test(the_hud_is_drawn_with_its_own_art),
        cmocka_unit_test(models_have_signs_on_the_plan),
        cmocka_unit_test(no_sprite_sheet_is_left_out_of_those_tests),
        cmocka_unit_test(what_is_hidden_gone_or_left_out_is_not_drawn),
        cmocka_unit_test(floor_under_a_thing_looks_like_the_floor_beside_it),
        cmocka_unit_test(the_state_of_a_thing_shows),
        cmocka_unit_test(the_air_glows_round_a_flame),
        cmocka_unit_test(a_cresset_is_seen_cold_after_water),
        cmocka_unit_test(the_hud_shows_each_fact),
    };
    return cmocka_run_group_tests(tests, copy_data, NULL);
}
