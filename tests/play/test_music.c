/* Sound files as people save them and as they get damaged, and the music and ambience of levels.
 * The sound is mixed into memory, so a second of it takes no second. */
#include "support/support.h"

#include "platform/ogg_pages.h"
#include "platform/sound_file.h"
#include "play/speaker.h"
#include "tones.h"

enum { LEFT, RIGHT, FRAME = AUDIO_RATE / 50, STEP = EVENT_STEP };
enum { LOW = 400, MIDDLE = 1000, HIGH = 2500 };

static Speaker speaker;
static Data data = {.own = SOURCE_FOLDER};
static Diag diag;
static float heard[10 * AUDIO_RATE][2];
static int heard_count;

static int begin(void **state) {
    (void)state;
    shell("rm -rf mine *.ogg *.wav; mkdir -p mine/assets/sounds");
    data.mine = text_copy(scratch_path("mine"));
    speaker = (Speaker){audio_open_silent()};
    return !speaker.audio;
}

static int end(void **state) {
    (void)state;
    audio_close(speaker.audio);
    free((char *)data.mine);
    diag_clear(&diag);
    return 0;
}

static Level *level_with(const char *header) {
    char *text = text_format("[level]\n%s\n[map]\n@.", header);
    Level *level = level_load(scratch_file("a.level", text), NULL, &diag);
    assert_non_null(level);
    free(text);
    return level;
}

static void enter(const char *header) {
    Level *level = level_with(header);
    speaker_load(&speaker, level, &data, &diag);
    level_free(level);
}

static void play_frames(double seconds, int frame, bool with_theme) {
    for (heard_count = 0; heard_count < seconds * AUDIO_RATE; heard_count += frame) {
        speaker_run_tracks(&speaker, with_theme, 1, (double)frame / AUDIO_RATE, &diag);
        audio_render(speaker.audio, heard[heard_count], frame);
    }
}

static void play(double seconds) {
    play_frames(seconds, FRAME, false);
}

/* Returns a pitch's amplitude in the tenth of a second that begins at `seconds`. */
static double strength(int pitch, int side, double seconds) {
    double across = 0, up = 0;
    for (int i = 0; i < 5 * FRAME; i++) {
        const double sample = (double)heard[(int)(seconds * AUDIO_RATE) + i][side];
        across += sample * cos(2 * M_PI * pitch * i / AUDIO_RATE);
        up += sample * sin(2 * M_PI * pitch * i / AUDIO_RATE);
    }
    return 2 * hypot(across, up) / (5 * FRAME);
}

static bool settles_on(int pitch) {
    play(2.5);
    return strength(pitch, LEFT, 2.3) > 0.2;
}

/* A pure tone repeats itself a tenth of a second later, unless a single sample is lost or added. */
static void expect_unbroken(int pitch) {
    assert_true(strength(pitch, LEFT, 0) > 0.2);
    for (int i = 5 * FRAME; i < heard_count; i++)
        assert_near(heard[i][LEFT], heard[i - 5 * FRAME][LEFT], 0.02);
}

static double step_strength(int pitch) {
    audio_play(speaker.audio, (Voice){STEP, .everywhere = true, .gain = 1});
    play(0.4);
    return strength(pitch, LEFT, 0.05);
}

static void expect_report(int errors, int warnings, const char *file, const char *cause) {
    assert_true(diag.list.count > 0);
    assert_contains(diag.list.items[0].full, file);
    assert_contains(diag.list.items[0].full, cause);
    assert_true(diag.errors == errors && diag.warnings == warnings);
    diag_clear(&diag);
}

TEST(an_effect_is_heard_however_it_was_saved) {
    static const Tone tones[] = {{.bits = 8, .rate = 11025},
                                 {.channels = 2},
                                 {.bits = 24, .channels = 2, .rate = 96000},
                                 {.bits = 32, .rate = 48000},
                                 {.bits = 32, .format = FLOAT, .channels = 2, .rate = 192000},
                                 {.channels = 2}};
    for (int i = 0; i < COUNT_OF(tones); i++) {
        Tone tone = tones[i];
        tone.pitch = 300 + 70 * i;
        tone.seconds = 0.8;
        save_tone(i + 1 < COUNT_OF(tones) ? "mine/assets/sounds/step.wav"
                                          : "mine/assets/sounds/step.ogg",
                  tone);
        enter("ambience = none");
        assert_int_equal(diag.list.count, 0);
        assert_near(step_strength(tone.pitch) * max_int(tone.channels, 1), 0.32, 0.05);
    }
}

TEST(music_keeps_its_stereo_and_loops_unbroken_through_slow_frames) {
    static const char *const names[] = {"a.wav", "a.ogg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        save_tone(names[i], (Tone){LOW, i ? 1.3 : 0.5, 2});
        enter(i ? "ambience = none\nmusic = a.ogg" : "ambience = a.wav\nmusic = none");
        assert_true(settles_on(LOW));
        play_frames(6, AUDIO_RATE, false);
        expect_unbroken(LOW);
        assert_true(strength(2 * LOW, RIGHT, 0) > 0.2 && strength(2 * LOW, LEFT, 0) < 0.05);
    }
    const uint64_t allocations = memory_allocations();
    play(3);
    assert_int_equal(memory_allocations(), allocations);
    /* After a stall that outlasts the queue, it starts again. */
    play_frames(5, 5 * AUDIO_RATE, false);
    assert_true(settles_on(LOW));
}

TEST(music_fades_between_levels_and_goes_on_if_it_is_the_same) {
    save_tone("a.ogg", (Tone){LOW, 3});
    save_tone("b.ogg", (Tone){HIGH, 3});
    enter("music = a.ogg\nambience = none");
    play(1.5);
    const double full = strength(LOW, LEFT, 1.3);
    assert_near(strength(LOW, LEFT, 0.45) / full, 0.5, 0.1);
    enter("music = mine/../a.ogg\nambience = none");
    play(2);
    expect_unbroken(LOW);
    enter("music = b.ogg\nambience = none");
    play(2.5);
    assert_near(strength(LOW, LEFT, 0.45) / full, 0.5, 0.1);
    assert_near(strength(LOW, LEFT, 1.1), 0, 0.01);
    assert_near(strength(HIGH, LEFT, 1.45) / full, 0.5, 0.1);
    enter("music = none");
    assert_false(settles_on(HIGH));
    assert_int_equal(diag.list.count, 0);
}

TEST(the_game_has_its_ambience_unless_a_level_says_otherwise_and_the_title_its_theme) {
    save_tone("mine/assets/sounds/ambience.ogg", (Tone){LOW, 1});
    save_tone("mine/assets/sounds/theme.ogg", (Tone){MIDDLE, 1});
    save_tone("a.wav", (Tone){HIGH, 1});
    enter("music = a.wav");
    assert_true(settles_on(LOW) && settles_on(HIGH) && !settles_on(MIDDLE));
    play_frames(2, FRAME, true);
    assert_true(strength(MIDDLE, LEFT, 1.5) > 0.2);
    assert_near(strength(LOW, LEFT, 1.5) + strength(HIGH, LEFT, 1.5), 0, 0.01);
    enter("ambience = a.wav");
    assert_true(settles_on(HIGH) && !settles_on(LOW));
    enter("ambience = lost.ogg");
    expect_report(0, 1, "lost.ogg", "no such file");
    assert_true(settles_on(LOW) && !settles_on(HIGH));
}

TEST(a_level_may_name_the_games_theme_as_a_wav_or_a_file_as_a_piece_is_named) {
    save_tone("mine/assets/sounds/theme.ogg", (Tone){MIDDLE, 1});
    enter("music = mine/assets/sounds/theme.wav");
    assert_true(settles_on(MIDDLE));
    save_tone("crypt", (Tone){HIGH, 1});
    enter("music = crypt");
    assert_true(settles_on(HIGH));
    assert_int_equal(diag.list.count, 0);
}

TEST(a_bad_save_keeps_the_last_good_sound_but_another_level_or_pack_does_not) {
    save_tone("a.ogg", (Tone){LOW, 1});
    save_tone("mine/assets/sounds/step.wav", (Tone){HIGH, 0.3});
    enter("music = a.ogg");
    assert_true(settles_on(LOW));
    shell("truncate -s -9 a.ogg; cp a.ogg b.ogg; : > mine/assets/sounds/step.wav");
    enter("music = a.ogg");
    enter("music = a.ogg");
    expect_report(0, 2, "step.wav", "empty");
    assert_true(settles_on(LOW) && step_strength(HIGH) > 0.2);
    enter("music = b.ogg\nambience = none");
    expect_report(0, 1, "b.ogg", "cut short");
    assert_false(settles_on(LOW));
    speaker_forget(&speaker);
    enter("ambience = none");
    expect_report(0, 1, "step.wav", "empty");
    assert_true(step_strength(HIGH) < 0.05 && strength(100, LEFT, 0) > 0.001);
}

TEST(a_bad_file_is_refused_by_name_and_cause) {
    static const char *const cases[][2] = {
        {": > bad", "empty"},
        {"mkfifo bad", "not an ordinary file"},
        {"echo ID3 and so on > bad", "MP3"},
        {"echo words > bad", "neither a WAV nor"},
        {"sed 's/.vorbis/OpusHea/' a.ogg > bad", "Opus"},
        {"head -c 20 a.ogg > bad", "cut short"},
        {"head -c -1 a.ogg > bad", "cut short"},
        {"cp a.ogg bad; put 5000 abcd", "the Ogg file is damaged"},
        {"cat a.ogg a.ogg > bad", "more than one stream"},
        {"head -c 2550 /dev/zero | oggenc -Q -r -C 255 -o bad -", "255 channels"},
        {"head -c 500000 /dev/zero | oggenc -Q -r -C 1 -R 8000 -o bad -",
         "32 seconds, but the limit for an effect is 30"},
        {"head -c 30 a.wav > bad", "cut short"},
        {"head -c 5000 a.wav > bad", "cut short"},
        {"cp a.wav bad; put 52 '\\376\\377\\377\\377'", "claims 4294967294 bytes"},
        {"cp a.wav bad; put 22 '\\377'", "255 channels"},
        {"cp a.wav bad; put 24 '\\1\\0'", "rate is 1 Hz"},
        {"cp a.wav bad; put 20 U", "cannot read the WAV file"},
        {"cp a.wav bad; truncate -s 4G bad", "limit of 16 MiB"}};
    save_tone("a.ogg", (Tone){LOW, 3});
    save_tone("a.wav", (Tone){LOW, 1});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shell("put() { printf \"$2\" | dd of=bad bs=1 seek=$1 conv=notrunc; }; rm -f bad; %s",
              cases[i][0]);
        assert_false(audio_load(NULL, STEP, scratch_path("bad"), &diag));
        expect_report(1, 0, "/bad: error: ", cases[i][1]);
    }
}

/* Copies a.ogg to bad.ogg with a number changed, and mends the checksum of the page. The place is
 * counted from the last occurrence of `mark`. */
static void forge(const char *mark, int offset, int64_t value, int size) {
    Buffer ogg;
    assert_true(file_read(scratch_path("a.ogg"), 1, &ogg, &diag));
    char *end = ogg.text + ogg.length, *at = end - strlen(mark);
    while (memcmp(at, mark, strlen(mark)) != 0)
        at--;
    char *page = at, *next = at + 1;
    while (memcmp(page, "OggS", 4) != 0)
        page--;
    while (next < end && strncmp(next, "OggS", 4) != 0)
        next++;
    for (int i = 0; i < size; i++)
        at[offset + i] = (char)(value >> 8 * i);
    const uint32_t sum = ogg_page_checksum(page, (int)(next - page));
    for (int i = 0; i < 4; i++)
        page[22 + i] = (char)(sum >> 8 * i);
    assert_true(file_write(scratch_path("bad.ogg"), buffer_span(&ogg), &diag));
    free(ogg.text);
}

TEST(an_ogg_is_not_taken_at_its_word) {
    enum { LENGTH = 6, FIRST_BOOK_ENTRIES = 13 };
    save_tone("a.ogg", (Tone){LOW, 5});
    Level *level = level_with("music = bad.ogg");
    forge("\5vorbis", FIRST_BOOK_ENTRIES, 1 << 22, 3);
    sounds_check_level(level, &data, &diag);
    expect_report(1, 0, "bad.ogg", "codebooks");
    forge("OggS", LENGTH, 36000LL * AUDIO_RATE, 8);
    sounds_check_level(level, &data, &diag);
    expect_report(1, 0, "bad.ogg", "36000 seconds, but the limit for music or ambience is 900");
    forge("OggS", LENGTH, 60LL * AUDIO_RATE, 8);
    sounds_check_level(level, &data, &diag);
    expect_report(1, 0, "bad.ogg", "damaged after 5.0 seconds");
    speaker_load(&speaker, level, &data, &diag);
    play(6);
    expect_report(0, 1, "bad.ogg", "damaged after 5.0 seconds");
    level_free(level);
}

TEST(a_check_finds_lost_and_damaged_sounds_and_near_names) {
    save_tone("mine/assets/sounds/mine.ogg", (Tone){LOW, 1});
    shell("cd mine/assets/sounds; cp mine.ogg door.ogg; cp mine.ogg drips.ogg");
    Level *level = level_with("music = mine/assets/sounds/mine.ogg\nambience = none");
    sounds_check_level(level, &data, &diag);
    sounds_check_data(&data, &diag);
    assert_int_equal(diag.list.count, 0);
    shell("rm mine/assets/sounds/*");
    sounds_check_level(level, &data, &diag);
    expect_report(1, 0, "a.level", "cannot find its music");
    level_free(level);

    static const char *const cases[][2] = {{"setp.wav", "did you mean 'step.wav'?"},
                                           {"Step.ogg", "did you mean 'step.ogg'?"},
                                           {"step.mp3", "convert it to 'step.ogg'"},
                                           {"ambiance.ogg", "did you mean 'ambience.ogg'?"},
                                           {"ignite.ogg", "error: the file is empty"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shell("cd mine/assets/sounds; rm -f *; : > %s", cases[i][0]);
        sounds_check_data(&data, &diag);
        const bool is_error = i + 1 == COUNT_OF(cases);
        expect_report(is_error, !is_error, cases[i][0], cases[i][1]);
    }
}

#define sound_test(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        sound_test(an_effect_is_heard_however_it_was_saved),
        sound_test(music_keeps_its_stereo_and_loops_unbroken_through_slow_frames),
        sound_test(music_fades_between_levels_and_goes_on_if_it_is_the_same),
        sound_test(the_game_has_its_ambience_unless_a_level_says_otherwise_and_the_title_its_theme),
        sound_test(a_level_may_name_the_games_theme_as_a_wav_or_a_file_as_a_piece_is_named),
        sound_test(a_bad_save_keeps_the_last_good_sound_but_another_level_or_pack_does_not),
        sound_test(a_bad_file_is_refused_by_name_and_cause),
        sound_test(an_ogg_is_not_taken_at_its_word),
        sound_test(a_check_finds_lost_and_damaged_sounds_and_near_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
