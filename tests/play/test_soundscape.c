/* What is heard depends on the ground, the room, the walls and the monsters. The sound is mixed
 * into memory by the real OpenAL, and measured. */
#include "support/support.h"

#include "play/speaker.h"
#include "tones.h"

#define MINE "mine/assets/sounds/"

enum { FRAME = AUDIO_RATE / 50, LOW = 300, HIGH = 7000 };

static Speaker speaker;
static Game *game;
static Data data;
static float heard[8 * AUDIO_RATE][2], music_gain;

static int begin(void **state) {
    (void)state;
    shell("rm -rf mine; mkdir -p " MINE);
    data = (Data){text_copy(scratch_path("mine")), SOURCE_FOLDER};
    speaker = (Speaker){audio_open_silent()};
    music_gain = 0;
    return !speaker.audio;
}

static int end(void **state) {
    (void)state;
    audio_close(speaker.audio);
    game_end(game);
    game = NULL;
    free((char *)data.mine);
    return 0;
}

static void play(double seconds) {
    Diag diag = {0};
    for (int at = 0; at < seconds * AUDIO_RATE; at += FRAME) {
        audio_listen(speaker.audio, game->player.at, (Point){1, 0}, 1);
        speaker_follow(&speaker, game, (double)FRAME / AUDIO_RATE);
        speaker_run_tracks(&speaker, false, music_gain, (double)FRAME / AUDIO_RATE, &diag);
        audio_render(speaker.audio, heard[at], FRAME);
    }
    assert_int_equal(diag.list.count, 0);
}

static void enter(const char *header, const char *legend, const char *map) {
    Diag diag = {0};
    char *text = text_format("[level]\n%s\n[legend]\n%s\n[map]\n%s", header, legend, map);
    if (game)
        game_end(game);
    game = game_from(text);
    free(text);
    speaker_load(&speaker, game->level, &data, &diag);
    sounds_check_level(game->level, &data, &diag);
    assert_int_equal(diag.list.count, 0);
    play(4);
}

static void enter_hall(const char *header, const char *legend, int side) {
    Buffer map = {0};
    for (int i = 0; i < side * side; i++)
        buffer_format(&map, "%c%s", i == side * side / 2 ? '@' : '.', (i + 1) % side ? "" : "\n");
    enter(header, legend, map.text);
    free(map.text);
}

static void happen(EventKind kind, Point at, int thing, double seconds) {
    game->events[0] = (Event){kind, at, thing};
    game->event_count = 1;
    sounds_play_events(speaker.audio, game);
    play(seconds);
}

static double level_between(double from, double to) {
    double sum = 0;
    for (int i = (int)(from * AUDIO_RATE); i < to * AUDIO_RATE; i++)
        sum += pow((double)heard[i][0], 2) + pow((double)heard[i][1], 2);
    return sqrt(sum / 2 / (to - from) / AUDIO_RATE);
}

/* Returns a pitch's amplitude at a moment. The window is so short that a pitch may be 8% out. */
static double strength(int pitch, double seconds) {
    const int length = 8 * AUDIO_RATE / pitch;
    double across = 0, up = 0;
    for (int i = 0; i < length; i++) {
        const double sample =
            (double)heard[(int)(seconds * AUDIO_RATE) + i][0] * (1 - cos(2 * M_PI * i / length));
        across += sample * cos(2 * M_PI * pitch * i / AUDIO_RATE);
        up += sample * sin(2 * M_PI * pitch * i / AUDIO_RATE);
    }
    return 2 * hypot(across, up) / length;
}

static int first_of(Kind kind) {
    int index = SPAWN_SLOTS;
    while (game->things.items[index].kind != kind)
        index++;
    return index;
}

static void expect_file(EventKind kind, int thing, const char *name) {
    const int sound = sound_of_event(game, &(Event){kind, game->player.at, thing});
    assert_string_equal(sound_name(sounds_heard_as(sound, &data)).text, name);
}

TEST(every_event_is_heard) {
    enter("ambience = none", "P = portal\n. = floor sky=true", "@.P.P");
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        assert_true(level_between(2.4, 2.5) < 0.001);
        happen(kind, game->player.at, kind == EVENT_TRAVEL ? first_of(KIND_PORTAL) : NO_THING, 2.5);
        if (level_between(0, 0.3) < 0.005)
            fail_msg("event %d is not heard", kind);
    }
}

TEST(everything_at_once_does_not_clip) {
    enter("", "", "@.");
    for (EventKind kind = 0; kind < EVENT_TRAVEL; kind++)
        happen(kind, game->player.at, NO_THING, 0);
    play(1);
    float peak = 0;
    for (int i = 0; i < AUDIO_RATE; i++)
        peak = fmaxf(peak, fabsf(heard[i][0]));
    assert_true(peak > 0.5f && peak <= 1);
}

TEST(a_step_sounds_of_what_is_underfoot) {
    static const char *const cases[][2] = {
        {"floor", "step"},
        {"floor texture=planks", "step_wood"},
        {"floor texture=moss", "step_earth"},
        {"floor texture=grass", "step_grass"},
        {"floor texture=grate", "step_metal"},
        {"floor texture=shards", "step_shards"},
        {"water", "splash"},
        {"water + bridge", "step_wood"},
        {"floor texture=" SOURCE_FOLDER "/assets/textures/iron.png", "step_metal"},
        {"floor texture=" SOURCE_FOLDER "/assets/textures/block.png", "step"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *legend = text_format("x = %s", cases[i][0]);
        enter("", legend, "@x");
        game_place_player(game, (Point){1.5f, 0.5f}, 0);
        expect_file(EVENT_STEP, NO_THING, cases[i][1]);
        free(legend);
    }
}

TEST(no_step_is_the_same_as_the_last) {
    static const int pitches[] = {500, 1500, 4500};
    save_tone(MINE "step_wood.wav", (Tone){pitches[0], 0.1});
    save_tone(MINE "step_wood_2.wav", (Tone){pitches[1], 0.1});
    save_tone(MINE "step_wood_3.wav", (Tone){pitches[2], 0.1});
    enter("ambience = none", ". = floor texture=planks sky=true", "@.");
    int last = 0, all = 0;
    for (int step = 0; step < 12; step++) {
        happen(EVENT_STEP, game->player.at, NO_THING, 0.2);
        int takes = 0;
        for (int take = 0; take < STEP_TAKES; take++)
            takes |= (strength(pitches[take], 0.03) > 0.1) << take;
        assert_true(takes != last && (takes == 1 || takes == 2 || takes == 4));
        all |= last = takes;
    }
    assert_int_equal(all, 7);
}

TEST(each_monster_has_its_own_voice) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (!kind_is(kind, TRAIT_MONSTER))
            continue;
        const char *name = KINDS[kind].name;
        char text[128];
        snprintf(text, sizeof text, "m = %s", name);
        enter("", text, "@#m");
        const EventKind events[] = {EVENT_HIT, EVENT_KILL,
                                    kind == KIND_SPITTER ? EVENT_INHALE : EVENT_WIND_UP,
                                    kind == KIND_BOSS ? EVENT_INHALE : EVENT_NOTICE};
        for (int i = 0; i < COUNT_OF(events); i++) {
            snprintf(text, sizeof text, "%s_%s", name, sound_name((int)events[i]).text);
            expect_file(events[i], first_of(kind), text);
        }
    }
}

TEST(a_general_sound_that_is_replaced_is_heard_for_all_but_those_that_come_with_it) {
    shell("cp \"$SOURCE\"/assets/sounds/* " MINE);
    enter("ambience = none", ". = floor texture=planks sky=true\nb = bat", "@.#b");
    expect_file(EVENT_STEP, NO_THING, "step_wood");
    save_tone(MINE "step.wav", (Tone){HIGH, 0.1});
    save_tone(MINE "hit.wav", (Tone){HIGH, 0.1});
    save_tone(MINE "kill.wav", (Tone){HIGH, 0.1});
    save_tone(MINE "bat_kill.wav", (Tone){LOW, 0.1});
    enter("ambience = none", ". = floor texture=planks sky=true\nb = bat", "@.#b");
    for (int i = 0; i < 6; i++) {
        happen(i ? EVENT_STEP : EVENT_HIT, game->player.at, first_of(KIND_BAT), 0.2);
        assert_true(strength(HIGH, 0.03) > 0.1);
    }
    happen(EVENT_KILL, game->player.at, first_of(KIND_BAT), 0.2);
    assert_true(strength(LOW, 0.03) > 0.1 && strength(HIGH, 0.03) < 0.01);
}

/* Returns how loud a clink still is some time after its file has ended, against its start. */
static double echo_in(const char *legend, int side) {
    enter_hall("ambience = none", legend, side);
    happen(EVENT_CLINK, game->player.at, NO_THING, 1.2);
    const double share = level_between(0.8, 1.2) / level_between(0, 0.2);
    print_message("%2d tiles, '%s': %.0f dB\n", side, legend, 20 * log10(share + 1e-9));
    return share;
}

TEST(a_hall_echoes_longer_than_a_cell_and_the_open_air_is_dry) {
    const double cell = echo_in("", 3), room = echo_in("", 7);
    const double hall = echo_in(". = floor height=6", 19);
    assert_true(room > 2 * cell && hall > 2 * room && hall > 0.01 && hall < 0.2);
    assert_true(echo_in(". = floor height=6 sky=true", 19) < hall / 100);
}

TEST(the_echo_eases_from_one_room_to_the_next) {
    enter_hall("", "", 19);
    Surroundings around = {0};
    surroundings_follow(&around, game, 0.1f);
    assert_near(around.reverb.seconds / speaker.around.reverb.seconds, 0.25, 0.15);
}

static double through(int pitch, char between) {
    save_tone(MINE "door.wav", (Tone){pitch, 0.3});
    enter("ambience = none", ". = floor sky=true", (char[]){'@', between, '.', '.', 0});
    happen(EVENT_DOOR, (Point){3.5f, 0.5f}, NO_THING, 0.3);
    return level_between(0.05, 0.25);
}

TEST(a_wall_takes_the_treble_out_of_a_sound) {
    const double bass = through(LOW, '#') / through(LOW, '.');
    const double treble = through(3000, '#') / through(3000, '.');
    print_message("%.0f dB and %.0f dB\n", 20 * log10(bass), 20 * log10(treble));
    assert_true(bass > 0.3 && bass < 0.6 && treble < bass / 4);
}

static int pitch_of(Air air) {
    return 400 << air;
}

static void expect_air(Air wanted) {
    for (Air air = 0; air < AIR_COUNT; air++)
        assert_near(strength(pitch_of(air), 3.9), air == wanted ? 0.3 : 0, 0.07);
}

TEST(each_kind_of_place_has_its_ambience_unless_a_level_names_one) {
    static const char *const legends[] = {"", ". = water", ". = lava", ". = floor sky=true",
                                          ". = floor roof=glitter"};
    char text[128];
    for (Air air = 0; air < AIR_COUNT; air++) {
        snprintf(text, sizeof text, MINE "%s.wav", sound_name(SOUND_AMBIENCE + (int)air).text);
        save_tone(text, (Tone){pitch_of(air), 1});
    }
    save_tone(MINE "lava.wav", (Tone){0, 1});
    for (Air air = 0; air < AIR_COUNT; air++) {
        enter_hall("", legends[air], 9);
        expect_air(air);
        if (air > 0)
            assert_true(strength(pitch_of(air), 1.5) > 0.15 &&
                        strength(pitch_of(air - 1), 1.5) > 0.15);
    }
    enter_hall("ambience = night", ". = water", 9);
    expect_air(AIR_NIGHT);
    shell("rm " MINE "ambience_*");
    enter_hall("", ". = water", 9);
    expect_air(AIR_DUNGEON);
}

TEST(music_suits_the_level_and_has_a_volume_of_its_own) {
    enter_hall("ambience = none", ". = water", 5);
    assert_true(speaker.tune == TUNE_CAVERNS && level_between(0, 4) < 1e-4);
    music_gain = 1;
    enter_hall("ambience = none", ". = floor sky=true", 5);
    assert_int_equal(speaker.tune, TUNE_COURTS);
    const double full = level_between(2, 4);
    assert_true(full > 0.01);
    enter("ambience = none\nmusic = none", "", "@.");
    assert_true(level_between(2, 4) < 1e-4);
    music_gain = 0.3f;
    enter("ambience = none\nmusic = courts", "", "@.");
    assert_near(level_between(2, 4) / full, 0.3, 0.02);
    assert_false(value_names_file(VALUE_SOUND, "courts") || value_names_file(VALUE_SOUND, "night"));
}

/* Returns how loud the start of a piece is, beside a monster that has had a second to notice. */
static double music_beside(const char *legend, const char *map) {
    music_gain = 0;
    enter("ambience = none\nmusic = crypt", legend, map);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        game_step(game, (Input){0});
    music_gain = 1;
    play(6);
    return level_between(2, 6);
}

TEST(music_follows_danger) {
    const double calm = music_beside("b = bat speed=0", "@T#b");
    const double hunted = music_beside("b = bat speed=0", "@T.b");
    assert_true(hunted > 1.4 * calm);
    game->things.items[first_of(KIND_BAT)].gone = true;
    play(1);
    assert_true(speaker.around.danger > 0);
    play(5);
    assert_true(speaker.around.danger == 0);
    assert_true(music_beside("b = boss speed=0", "@T.b") > 1.1 * hunted);
    const uint64_t allocations = memory_allocations();
    play(3);
    assert_int_equal(memory_allocations(), allocations);
}

#define sound_test(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        sound_test(every_event_is_heard),
        sound_test(everything_at_once_does_not_clip),
        sound_test(a_step_sounds_of_what_is_underfoot),
        sound_test(no_step_is_the_same_as_the_last),
        sound_test(each_monster_has_its_own_voice),
        sound_test(a_general_sound_that_is_replaced_is_heard_for_all_but_those_that_come_with_it),
        sound_test(a_hall_echoes_longer_than_a_cell_and_the_open_air_is_dry),
        sound_test(the_echo_eases_from_one_room_to_the_next),
        sound_test(a_wall_takes_the_treble_out_of_a_sound),
        sound_test(each_kind_of_place_has_its_ambience_unless_a_level_names_one),
        sound_test(music_suits_the_level_and_has_a_volume_of_its_own),
        sound_test(music_follows_danger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
