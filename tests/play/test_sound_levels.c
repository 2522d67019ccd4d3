/* The game's own sounds and music are measured: for loudness, peaks, clicks, joins and size. */
#include "support/support.h"

#include "platform/sound_file.h"
#include "play/scores.h"
#include "play/sound_paths.h"

typedef struct Recording {
    const char *name;
    int16_t *samples;
    int count, per_second;
} Recording;

static double decibels(double amplitude) {
    return 20 * log10(amplitude / INT16_MAX + 1e-9);
}

static void expect_within(const Recording *sound, const char *what, double is, double low,
                          double high) {
    if (is < low || is > high)
        fail_msg("%s: %s is %.2f, and not from %.2f to %.2f", sound->name, what, is, low, high);
}

static double level_at(const Recording *sound, int start, int count) {
    double sum = 0;
    for (int i = start; i < start + count && i < sound->count; i++)
        sum += (double)sound->samples[i] * sound->samples[i];
    return decibels(sqrt(sum / count));
}

static double peak_of(const Recording *sound) {
    int peak = 0;
    for (int i = 0; i < sound->count; i++)
        peak = max_int(peak, abs(sound->samples[i]));
    return decibels(peak);
}

static double loudest_fifth(const Recording *sound) {
    double most = -HUGE_VAL;
    for (int start = 0; start < sound->count; start += sound->per_second / 50)
        most = fmax(most, level_at(sound, start, sound->per_second / 5));
    return most;
}

/* A click is a bend in the wave. This one is taken round the end, for a mono loop. */
static int bend_at(const Recording *sound, int at) {
    const int16_t *wave = sound->samples;
    const int count = sound->count;
    return abs(wave[(at + count - 1) % count] - 2 * wave[(at + count) % count] +
               wave[(at + count + 1) % count]);
}

static void expect_seamless(const Recording *sound) {
    const int near = sound->per_second / 10, half = sound->per_second / 2;
    int usual = 0;
    for (int at = 2; at < near; at++)
        usual = max_int(usual, max_int(bend_at(sound, at), bend_at(sound, -at)));
    expect_within(sound, "the bend at the join", max_int(bend_at(sound, 0), bend_at(sound, -1)), 0,
                  1.5 * usual);
    expect_within(sound, "the step in level at the join",
                  level_at(sound, 0, half) - level_at(sound, sound->count - half, half), -6, 6);
}

static void measure(int number, const Recording *sound) {
    const bool loops = number >= SOUND_THEME || (number >= SOUND_FIRE && number <= SOUND_HUM);
    const double seconds = (double)sound->count / sound->per_second;
    expect_within(sound, "the peak", peak_of(sound), -30, -0.3);
    expect_within(sound, "the loudness", loudest_fifth(sound), -35,
                  number >= SOUND_AMBIENCE ? -25 : -8);
    if (loops) {
        expect_seamless(sound);
    } else {
        expect_within(sound, "the first sample", abs(sound->samples[0]), 0, 0.05 * INT16_MAX);
        expect_within(sound, "the end", level_at(sound, sound->count - 40, 40), -200, -50);
    }
    if (strstr(sound->name, "wind_up") || strstr(sound->name, "inhale")) {
        expect_within(sound, "the length", seconds, 0.3, 0.5);
        expect_within(sound, "the loudness", loudest_fifth(sound), -21, -10);
        expect_within(sound, "the start", level_at(sound, 0, sound->per_second / 10), -32, -15);
    }
}

TEST(every_sound_is_at_its_level_and_begins_and_ends_cleanly) {
    const Data data = {.own = SOURCE_FOLDER};
    Names measured = {0}, files = {0};
    for (int number = 0; number < SOUND_COUNT; number++) {
        char *path = sounds_data_path(number, &data);
        if (!path)
            continue;
        SoundFile *file = sound_file_open(path, USE_EFFECT, &(Diag){0});
        assert_non_null(file);
        const SoundShape shape = sound_file_shape(file);
        assert_int_equal(shape.channels, 1);
        Recording sound = {path_name(path), memory_zeroed((size_t)shape.frames, sizeof(int16_t)),
                           (int)shape.frames, shape.rate};
        assert_int_equal(sound_file_read(file, sound.samples, sound.count, &(Diag){0}),
                         sound.count);
        measure(number, &sound);
        names_add(&measured, span_of(path));
        free(sound.samples);
        sound_file_close(file);
        free(path);
    }
    /* No file is shipped that nothing plays. */
    data_list(&data, "assets/sounds", &files);
    assert_int_equal(measured.list.count, files.list.count);
    names_free(&files);
    names_free(&measured);
}

TEST(the_sounds_are_a_small_download) {
    const char *size = shell("cat \"$SOURCE\"/assets/sounds/* | gzip | wc -c").out;
    assert_in_range(strtol(size, NULL, 10), 1000000, 2500000);
}

/* It goes a few seconds past the end, and returns the level of the whole. */
static double measure_piece(Tune tune, bool danger) {
    Band *band = band_create(SCORES[tune]);
    if (band_mistake(band))
        fail_msg("%s has a bar of the wrong length at '%s'", TUNE_NAMES[tune], band_mistake(band));
    const int seconds = (int)band_seconds(band) + 6, second = 2 * SYNTH_RATE;
    Recording piece = {TUNE_NAMES[tune], memory_zeroed((size_t)seconds, second * sizeof(int16_t)),
                       seconds * second, second};
    expect_within(&piece, "the length", (double)band_seconds(band), 150, 300);
    band_set_danger(band, danger);
    band_read(band, piece.samples, piece.count / 2);
    expect_within(&piece, "the peak", peak_of(&piece), -18, -3);
    /* It never falls silent, not even where it comes round. */
    for (int start = 0; start < piece.count; start += second)
        expect_within(&piece, "a second's level", level_at(&piece, start, second), -46, -18);
    const double level = level_at(&piece, 0, piece.count);
    expect_within(&piece, "the level", level, -30, -22);
    free(piece.samples);
    band_destroy(band);
    return level;
}

TEST(each_piece_lasts_minutes_never_clips_and_grows_in_danger) {
    for (Tune tune = 0; tune < TUNE_COUNT; tune++)
        assert_true(measure_piece(tune, true) > measure_piece(tune, false) + 1);
}

/* Returns how much of one pitch is in the left ear, in a quarter of a second. */
static double strength(const int16_t *samples, double pitch) {
    double across = 0, up = 0;
    for (int i = 0; i < SYNTH_RATE / 2; i += 2) {
        across += samples[i] * cos(M_PI * pitch * i / SYNTH_RATE);
        up += samples[i] * sin(M_PI * pitch * i / SYNTH_RATE);
    }
    return hypot(across, up);
}

TEST(the_band_plays_what_is_written_in_tune_and_in_time) {
    static const Score score = {60, 3, "A",
                                .strains = {{"F#m Bb/D", {{ORGAN, 1, "A4 Eb5:.5 - 3:1 | 1 2 5"}}}}};
    static const double pitches[] = {440, 622.25, 220, 73.42, 116.54, 349.23, 440};
    static int16_t samples[2 * SYNTH_RATE];
    Band *band = band_create(&score);
    for (int beat = 0; beat < COUNT_OF(pitches); beat++) {
        band_read(band, samples, SYNTH_RATE);
        const int16_t *held = samples + SYNTH_RATE / 2;
        const double pitch = pitches[beat];
        assert_true(strength(held, pitch) >
                    4 * fmax(strength(held, pitch * 1.0595), strength(held, pitch / 1.0595)));
    }
    assert_null(band_mistake(band));
    band_destroy(band);
    static const Score limping = {60, 3, "A", .strains = {{"D D", {{ORGAN, 1, "A4 A4 | A4"}}}}};
    band = band_create(&limping);
    assert_string_equal(band_mistake(band), "| A4");
    band_destroy(band);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_at_its_level_and_begins_and_ends_cleanly),
        cmocka_unit_test(the_sounds_are_a_small_download),
        cmocka_unit_test(each_piece_lasts_minutes_never_clips_and_grows_in_danger),
        cmocka_unit_test(the_band_plays_what_is_written_in_tune_and_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
