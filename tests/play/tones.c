#include "tones.h"

#include "support/support.h"

#include "platform/audio.h"
#include "sound_bytes.h"

/* The WAV has a tag of odd length before its samples, and another after them. */
void save_tone(const char *name, Tone tone) {
    const int channels = max_int(tone.channels, 1), rate = tone.rate ? tone.rate : AUDIO_RATE;
    const int size = tone.bits ? tone.bits / 8 : 2, frames = (int)(tone.seconds * rate);
    const int length = frames * channels * size;
    Buffer wav = {0};
    buffer_format(&wav, "RIFF");
    add_little_endian(&wav, 58 + length, 4);
    buffer_format(&wav, "WAVEfmt ");
    add_little_endian(&wav, 16 | (int64_t)max_int(tone.format, PCM) << 32 | (int64_t)channels << 48,
                      8);
    add_little_endian(&wav, rate | (int64_t)rate * channels * size << 32, 8);
    add_little_endian(&wav, channels * size | 8 * size << 16, 4);
    buffer_format(&wav, "note\3%c%c%codd%cdata", 0, 0, 0, 0);
    add_little_endian(&wav, length, 4);
    for (int i = 0; i < frames * channels; i++) {
        const int frame = i / channels;
        const union {
            float number;
            int32_t bits;
        } sample = {(float)(0.5 * sin(2 * M_PI * tone.pitch * (1 + i % channels) * frame / rate))};
        const int64_t whole = (int64_t)ldexpf(sample.number, 8 * size - 1) + (size == 1 ? 128 : 0);
        add_little_endian(&wav, tone.format == FLOAT ? sample.bits : whole, size);
    }
    buffer_format(&wav, "id3 \2%c%c%cab", 0, 0, 0);
    const bool is_ogg = path_has_extension(name, ".ogg");
    assert_true(
        file_write(scratch_path(is_ogg ? "tone.wav" : name), buffer_span(&wav), &(Diag){0}));
    free(wav.text);
    if (is_ogg)
        assert_int_equal(
            shell("tail -c +57 tone.wav | head -c %d | oggenc -Q -r -C %d -q6 -t Title -o %s -",
                  length, channels, name)
                .status,
            0);
}
