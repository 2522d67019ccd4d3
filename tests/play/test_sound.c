/* The running game is heard. OpenAL Soft writes what it would play to a file, and each sound under
 * test is replaced by a tone of its own, so that the file tells which were played and when. */
#include "support/desktop.h"

#include "game/replay.h"
#include "play/sound_names.h"
#include "sound_bytes.h"

enum { RATE = 22050, WINDOW = 1024, TONES = 9, WAV_HEAD = 44, SIDE = 96, UNHEARD = -1 };

/* The game varies pitch by 8%, and these are 30% apart. */
static double pitch_of(int tone) {
    return 600 * pow(1.3, tone);
}

/* clang-format off */
static const char *const EVENT_SOUNDS[EVENT_COUNT] = {
    [EVENT_STEP] = "step", [EVENT_SPLASH] = "splash", [EVENT_SWING] = "swing", [EVENT_HIT] = "hit",
    [EVENT_CLINK] = "clink", [EVENT_HURT] = "hurt", [EVENT_DIE] = "die", [EVENT_KILL] = "kill",
    [EVENT_NOTICE] = "notice", [EVENT_CAST] = "cast", [EVENT_FIZZLE] = "fizzle",
    [EVENT_SPIT] = "spit", [EVENT_THROW] = "throw", [EVENT_FUSE] = "fuse", [EVENT_BLAST] = "blast",
    [EVENT_CRUMBLE] = "crumble", [EVENT_SHATTER] = "shatter", [EVENT_DOOR] = "door",
    [EVENT_LOCKED] = "locked", [EVENT_BARS] = "bars", [EVENT_LEVER] = "lever",
    [EVENT_PLATE] = "plate", [EVENT_SENSOR_ON] = "sensor_on", [EVENT_SENSOR_OFF] = "sensor_off",
    [EVENT_PUSH] = "push", [EVENT_IGNITE] = "ignite", [EVENT_SNUFF] = "snuff",
    [EVENT_PICKUP] = "pickup", [EVENT_EAT] = "eat", [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_EXIT] = "exit", [EVENT_ROAR] = "roar", [EVENT_RESTART] = "ignite",
};
/* clang-format on */

static double swell(int at, int length) {
    return 0.5 - 0.5 * cos(2 * M_PI * at / length);
}

static void write_tone(const char *path, double pitch, double volume) {
    enum { LENGTH = RATE / 5 };
    static const int format[][2] = {{16, 4},       {1, 2}, {1, 2}, {RATE, 4},
                                    {2 * RATE, 4}, {2, 2}, {16, 2}};
    Buffer wav = {0};
    buffer_format(&wav, "RIFF");
    add_little_endian(&wav, WAV_HEAD - 8 + 2 * LENGTH, 4);
    buffer_format(&wav, "WAVEfmt ");
    for (int i = 0; i < COUNT_OF(format); i++)
        add_little_endian(&wav, format[i][0], format[i][1]);
    buffer_format(&wav, "data");
    add_little_endian(&wav, 2 * LENGTH, 4);
    for (int i = 0; i < LENGTH; i++)
        add_little_endian(
            &wav, (int)(32767 * volume * swell(i, LENGTH) * sin(2 * M_PI * pitch * i / RATE)), 2);
    assert_true(file_write(path, buffer_span(&wav), &(Diag){0}));
    free(wav.text);
}

/* Makes a data folder that is silent but for these sounds, and `conf` to record FOLDER.wav.
 * Voices and surfaces are left as copies of the game's, and so give way to the general sounds. The
 * default resampler would add false tones. */
static void prepare(const char *folder, const char *conf, const char *const *names, int count) {
    assert_int_equal(shell("F=%s; rm -rf $F $F.wav; cresset copy-data $F && printf "
                           "'resampler=bsinc24\\nfrequency=%d\\nchannels=mono\\nsample-type="
                           "int16\\n[wave]\\nfile=%%s\\n'"
                           " $F.wav > %s",
                           folder, RATE, conf)
                         .status,
                     0);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundName name = sound_name(sound);
        char *path = text_format("%s/assets/sounds/%s.wav", folder, name.text);
        if (*name.text && name.general == NO_SOUND)
            write_tone(scratch_path(path), 0, 0);
        free(path);
    }
    for (int tone = 0; tone < count; tone++) {
        char *name = text_format("%s/assets/sounds/%s.wav", folder, names[tone]);
        write_tone(scratch_path(name), pitch_of(tone), 0.25);
        free(name);
    }
}

/* The amplitude of the strongest pitch near a tone's, by Goertzel's recurrence. */
static double strength_of(const double *samples, int tone) {
    const double bin = (double)RATE / WINDOW;
    double most = 0;
    for (int n = 0; n * bin < 0.17 * pitch_of(tone); n++) {
        const double turn = 2 * cos(2 * M_PI * (0.92 * pitch_of(tone) + n * bin) / RATE);
        double a = 0, b = 0;
        for (int i = 0; i < WINDOW; i++) {
            const double next = samples[i] + turn * a - b;
            b = a;
            a = next;
        }
        most = fmax(most, a * a + b * b - turn * a * b);
    }
    return sqrt(most) * 4 / WINDOW;
}

typedef struct Heard {
    double first, loudest; /* Seconds into the recording, or UNHEARD; and from 0 to 1. */
} Heard;

static Heard listen_for(const char *recording, int tone) {
    Buffer wav;
    assert_true(file_read(scratch_path(recording), 1024, &wav, &(Diag){0}));
    Heard heard = {UNHEARD};
    /* The head is shorter than a window, and is skipped with it. */
    for (int start = WINDOW; 2 * (start + WINDOW) <= wav.length; start += WINDOW) {
        double samples[WINDOW];
        const uint8_t *bytes = (const uint8_t *)wav.text + 2 * start;
        for (int i = 0; i < WINDOW; i++)
            samples[i] =
                (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8) / 32768.0 * swell(i, WINDOW);
        const double strength = strength_of(samples, tone);
        heard.loudest = fmax(heard.loudest, strength);
        if (heard.first == UNHEARD && strength > 0.004)
            heard.first = (double)start / RATE;
    }
    free(wav.text);
    return heard;
}

static void find_first_ticks(uint32_t *ticks) {
    Replay replay;
    Diag diag = {0};
    assert_true(replay_load(RELEASED "/vault.replay", &replay, &diag));
    Playback playback = playback_start(&replay, level_load(replay.level_path, NULL, &diag), &diag);
    const Game *game = playback.game;
    while (playback_step(&playback, &diag))
        for (int i = 0; i < game->event_count; i++)
            if (!ticks[game->events[i].kind])
                ticks[game->events[i].kind] = game->tick;
    game_end(playback.game);
    replay_free(&replay);
}

/* There are more events than tones, so several windows watch the same replay at once. A restart
 * shares its sound with an earlier event, and cannot be told from it. Later events have their own
 * tests, and test_soundscape.c goes through them all. */
TEST(every_event_makes_its_own_sound_in_its_turn) {
    enum { RUNS = (EVENT_RESTART + TONES - 1) / TONES };
    char name[32], conf[32];
    for (int run = 0; run < RUNS; run++) {
        snprintf(name, sizeof name, "run%d", run);
        snprintf(conf, sizeof conf, "run%d.conf", run);
        prepare(name, conf, EVENT_SOUNDS + run * TONES,
                min_int(TONES, EVENT_RESTART - run * TONES));
    }
    const long display = desktop_open(SIDE, SIDE);
    const Result result =
        shell("for run in run?; do DISPLAY=:%ld ALSOFT_DRIVERS=wave ALSOFT_CONF=$run.conf cresset "
              "replay --watch '%s'/vault.replay --data $run --size %dx%d & done; wait",
              display, RELEASED, SIDE, SIDE);
    assert_contains(result.out, "won");

    uint32_t ticks[EVENT_COUNT] = {0};
    find_first_ticks(ticks);
    double times[EVENT_COUNT];
    for (int event = 0; event < EVENT_RESTART; event++) {
        snprintf(name, sizeof name, "run%d.wav", event / TONES);
        times[event] = listen_for(name, event % TONES).first;
        assert_true(ticks[event] > 0);
        if (times[event] == UNHEARD)
            fail_msg("%s is never heard", EVENT_SOUNDS[event]);
        for (int other = event - event % TONES; other < event; other++) {
            const double lag = times[event] - times[other];
            if (ticks[event] != ticks[other] && (ticks[event] > ticks[other] ? -lag : lag) > 0.2)
                fail_msg("%s and %s are heard out of turn", EVENT_SOUNDS[event],
                         EVENT_SOUNDS[other]);
        }
    }
}

enum { THEME, MENU_MOVE, MENU_CHOOSE, AMBIENCE, FIRE, LAVA, HUM };
static const char *const OTHER_SOUNDS[] = {"theme", "menu_move", "menu_choose", "ambience",
                                           "fire",  "lava",      "hum"};

static double seconds_recorded(void) {
    return strtod(shell("wc -c < mine.wav").out, NULL) / (2 * RATE);
}

static void wait_to_hear(int tone) {
    const double deadline = seconds_recorded() + 60;
    for (Patience patience = {0}; listen_for("mine.wav", tone).first == UNHEARD;) {
        if (seconds_recorded() > deadline)
            fail_msg("%s is never heard", OTHER_SOUNDS[tone]);
        be_patient(&patience, OTHER_SOUNDS[tone]);
    }
}

static void expect_unheard(int tone) {
    if (listen_for("mine.wav", tone).first != UNHEARD)
        fail_msg("%s is heard", OTHER_SOUNDS[tone]);
}

static void watch_the_autopilot_win(void) {
    const long display = desktop_open(SIDE, SIDE);
    const Result result =
        shell("cresset check --solve --record a.replay a.level && DISPLAY=:%ld ALSOFT_DRIVERS=wave "
              "ALSOFT_CONF=sound.conf cresset replay --watch a.replay --data mine --size %dx%d",
              display, SIDE, SIDE);
    assert_contains(result.out, "won");
}

TEST(a_portal_is_heard_when_it_sends) {
    prepare("mine", "sound.conf", (const char *const[]){"portal"}, 1);
    scratch_file("a.level", "[legend]\nP = portal\n[map]\n@P#P..>");
    watch_the_autopilot_win();
    assert_true(listen_for("mine.wav", 0).first != UNHEARD);
}

TEST(fire_is_heard_as_the_cresset_takes_it) {
    prepare("mine", "sound.conf", (const char *const[]){"take_fire"}, 1);
    scratch_file("a.level", "[legend]\n@ = player + cresset\n[map]\n@T");
    desktop_start(SIDE, SIDE, "a.level --data mine");
    for (Patience patience = {0}; listen_for("mine.wav", 0).first == UNHEARD;) {
        desktop_press("e");
        be_patient(&patience, "take_fire");
    }
}

/* The plate lights the beam while it is stood on, and the way out needs the mirror turned. */
TEST(mirrors_and_beams_are_heard) {
    static const char *const names[] = {"turn", "beam_on", "beam_off"};
    prepare("mine", "sound.conf", names, COUNT_OF(names));
    scratch_file("a.level",
                 "[legend]\nB = beam\nb = beam channel=p facing=north\np = plate channel=p\n"
                 "s = sensor channel=a\nD = door channel=a\n"
                 "[map]\nB./######\n#@..Dp...>\n##s##b###");
    watch_the_autopilot_win();
    assert_true(listen_for("mine.wav", 0).first != UNHEARD);
    for (int tone = 1; tone < COUNT_OF(names); tone++)
        assert_true(listen_for("mine.wav", tone).first > listen_for("mine.wav", tone - 1).first);
}

TEST(the_title_has_its_theme_and_menus_answer) {
    prepare("mine", "sound.conf", OTHER_SOUNDS, COUNT_OF(OTHER_SOUNDS));
    scratch_file("mine/levels/title.level", "@..");
    desktop_start(SIDE, SIDE, "--data mine");
    wait_to_hear(THEME);
    for (int tone = MENU_MOVE; tone <= HUM; tone++)
        expect_unheard(tone);
    desktop_press("Return");
    wait_to_hear(MENU_CHOOSE);
    desktop_press("Down");
    wait_to_hear(MENU_MOVE);
}

TEST(air_fire_and_lava_are_heard_in_a_level) {
    prepare("mine", "sound.conf", OTHER_SOUNDS, COUNT_OF(OTHER_SOUNDS));
    scratch_file("a.level", "~@T");
    desktop_start(SIDE, SIDE, "a.level --data mine");
    for (int tone = AMBIENCE; tone <= LAVA; tone++)
        wait_to_hear(tone);
    expect_unheard(THEME);
    expect_unheard(HUM);
}

TEST(a_beam_hums) {
    prepare("mine", "sound.conf", OTHER_SOUNDS, COUNT_OF(OTHER_SOUNDS));
    scratch_file("a.level", "[legend]\nB = beam\n[map]\nB@.");
    desktop_start(SIDE, SIDE, "a.level --data mine");
    wait_to_hear(HUM);
}

/* Of the air or the theme, once it has faded in and gone round a few times. */
static double loudness_at(const char *setting, int volume, int tone) {
    prepare("mine", "sound.conf", OTHER_SOUNDS, COUNT_OF(OTHER_SOUNDS));
    shell("mkdir -p home/cresset; printf 'cresset settings 3\\n%s %d\\n' > "
          "home/cresset/settings.txt; echo @. | tee a.level > mine/levels/title.level",
          setting, volume);
    desktop_start(SIDE, SIDE, tone == THEME ? "--data mine" : "a.level --data mine");
    wait_to_hear(tone);
    const double enough = seconds_recorded() + 2;
    for (Patience patience = {0}; seconds_recorded() < enough;)
        be_patient(&patience, "two seconds of sound");
    desktop_stop(NULL);
    return listen_for("mine.wav", tone).loudest;
}

TEST(the_volume_setting_is_obeyed) {
    const double full = loudness_at("volume", 100, AMBIENCE);
    assert_true(loudness_at("volume", 30, AMBIENCE) < 0.5 * full);
}

TEST(the_music_setting_is_obeyed) {
    const double full = loudness_at("music", 100, THEME);
    assert_true(loudness_at("music", 30, THEME) < 0.5 * full);
}

TEST(a_secret_and_a_falling_flare_are_heard) {
    static const char *const names[] = {"secret", "fall"};
    prepare("mine", "sound.conf", names, COUNT_OF(names));
    scratch_file("a.level",
                 "[legend]\n@ = player + flare\nS = door secret=true\n_ = chasm\n[map]\n@S______");
    desktop_start(SIDE, SIDE, "a.level --data mine");
    desktop_press("e");
    for (int tone = 0; tone < COUNT_OF(names); tone++) {
        for (Patience patience = {0}; listen_for("mine.wav", tone).first == UNHEARD;)
            be_patient(&patience, names[tone]);
        desktop_press("f");
    }
}

static void save_as_ogg(const char *name, int tone) {
    write_tone(scratch_path("tone.wav"), pitch_of(tone), 0.25);
    assert_int_equal(shell("oggenc -Q -o new.ogg tone.wav && mv new.ogg %s", name).status, 0);
}

/* The tones only borrow the numbers of other sounds. */
TEST(music_and_sounds_are_heard_as_they_appear_and_are_saved) {
    prepare("mine", "sound.conf", NULL, 0);
    scratch_file("a.level", "[level]\nmusic = tune.ogg\n[map]\n@T");
    desktop_start(SIDE, SIDE, "a.level --data mine");
    desktop_wait_for_text("program.err", "tune.ogg: warning: cannot read the sound");
    save_as_ogg("tune.ogg", THEME);
    wait_to_hear(THEME);
    scratch_file("tune.ogg", "");
    desktop_wait_for_text("program.err", "tune.ogg: warning: the file is empty");
    save_as_ogg("mine/assets/sounds/fire.ogg", FIRE);
    wait_to_hear(FIRE);
    save_as_ogg("mine/assets/sounds/ambience.ogg", AMBIENCE);
    wait_to_hear(AMBIENCE);
    save_as_ogg("other.ogg", HUM);
    scratch_file("a.level", "[level]\nmusic = other.ogg\n[map]\n@T");
    wait_to_hear(HUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(every_event_makes_its_own_sound_in_its_turn),
        desktop_test(a_portal_is_heard_when_it_sends),
        desktop_test(fire_is_heard_as_the_cresset_takes_it),
        desktop_test(mirrors_and_beams_are_heard),
        desktop_test(a_beam_hums),
        desktop_test(the_title_has_its_theme_and_menus_answer),
        desktop_test(air_fire_and_lava_are_heard_in_a_level),
        desktop_test(the_volume_setting_is_obeyed),
        desktop_test(the_music_setting_is_obeyed),
        desktop_test(a_secret_and_a_falling_flare_are_heard),
        desktop_test(music_and_sounds_are_heard_as_they_appear_and_are_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
