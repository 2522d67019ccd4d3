#include "platform/sound_file.h"

#include "base/file.h"
#include "base/maths.h"
#include "platform/ogg_pages.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000 };

static const struct {
    const char *name;
    int mib, seconds;
} LIMITS[] = {[USE_EFFECT] = {"an effect", 16, 30}, [USE_MUSIC] = {"music or ambience", 32, 900}};

struct SoundFile {
    char *path;
    SoundShape shape;
    int64_t frames_read;
    Buffer bytes; /* These are the whole of an Ogg file, or only the samples of a WAV. */
    int at;       /* The next of them to be read. */
    bool is_ogg;
    OggVorbis_File ogg;
    SDL_AudioStream *converter; /* It turns a WAV's samples into 16 bits. */
    int frame_size;
};

static bool refuse(const SoundFile *file, const char *why, Diag *diag) {
    return diag_error(diag, (Place){.file = file->path}, "%s", why);
}

static bool within_limits(const SoundFile *file, SoundUse use, Diag *diag) {
    const Place place = {.file = file->path};
    const SoundShape shape = file->shape;
    if (shape.channels < 1 || shape.channels > SOUND_MAX_CHANNELS)
        return diag_error(diag, place, "the sound has %d channels, but must be mono or stereo",
                          shape.channels);
    if (shape.rate < LOWEST_RATE || shape.rate > HIGHEST_RATE)
        return diag_error(diag, place, "the sound's rate is %d Hz, but must be from %d to %d",
                          shape.rate, LOWEST_RATE, HIGHEST_RATE);
    if (shape.frames > (int64_t)LIMITS[use].seconds * shape.rate)
        return diag_error(diag, place, "the sound lasts %.0f seconds, but the limit for %s is %d",
                          ceil((double)shape.frames / shape.rate), LIMITS[use].name,
                          LIMITS[use].seconds);
    return shape.frames > 0 || refuse(file, "the sound has no samples", diag);
}

static bool has_mark(const Buffer *bytes, int64_t at, const char *mark) {
    return at + (int64_t)strlen(mark) <= bytes->length &&
           memcmp(bytes->text + at, mark, strlen(mark)) == 0;
}

/* SDL allocates whatever a chunk claims, and plays a file that is cut short without a word. So
 * the chunks are walked first, for the shape that they claim. */
static bool measure_wav(SoundFile *file, Diag *diag) {
    enum { FIRST_CHUNK = 12, HEAD = 8, FORMAT = 16 };
    const Buffer *bytes = &file->bytes;
    int64_t frame_bits = 0, data_size = -1;
    for (int64_t at = FIRST_CHUNK; frame_bits == 0 || data_size < 0;) {
        if (at + HEAD > bytes->length)
            return refuse(file, "the WAV file is cut short or damaged: it has no samples", diag);
        const char *body = bytes->text + at + HEAD;
        const int64_t size = little_endian(body - 4, 4), left = bytes->length - at - HEAD;
        if (size > left)
            return diag_error(diag, (Place){.file = file->path},
                              "the WAV file is cut short: a part claims %lld bytes, but has %lld",
                              (long long)size, (long long)left);
        if (has_mark(bytes, at, "fmt ") && frame_bits == 0) {
            if (size < FORMAT)
                return refuse(file, "the WAV file's header is damaged", diag);
            file->shape.channels = (int)little_endian(body + 2, 2);
            file->shape.rate = (int)little_endian(body + 4, 4);
            /* A compressed format may give 0 bits; SDL then names what it cannot read. */
            frame_bits = (int64_t)max_int(file->shape.channels, 1) *
                         max_int((int)little_endian(body + 14, 2), 4);
        } else if (has_mark(bytes, at, "data") && data_size < 0) {
            data_size = size;
        }
        at += HEAD + size + size % 2;
    }
    file->shape.frames = data_size * 8 / frame_bits;
    return true;
}

static bool open_wav(SoundFile *file, SoundUse use, Diag *diag) {
    if (!measure_wav(file, diag) || !within_limits(file, use, diag))
        return false;
    SDL_AudioSpec spec;
    Uint8 *samples;
    Uint32 size;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file->bytes.text, file->bytes.length), true, &spec,
                       &samples, &size)) {
        free(file->bytes.text);
        file->bytes = (Buffer){(char *)samples, (int)size};
        file->frame_size = SDL_AUDIO_BITSIZE(spec.format) / 8 * spec.channels;
        file->shape = (SoundShape){spec.channels, spec.freq, file->bytes.length / file->frame_size};
        file->converter = SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS,
                                             spec.channels, spec.freq);
    }
    if (!file->converter)
        return diag_error(diag, (Place){.file = file->path}, "cannot read the WAV file: %s",
                          SDL_GetError());
    return within_limits(file, use, diag);
}

static size_t read_bytes(void *into, size_t size, size_t count, void *source) {
    SoundFile *file = source;
    const size_t left = (size_t)(file->bytes.length - file->at) / size;
    count = count < left ? count : left;
    memcpy(into, file->bytes.text + file->at, size * count);
    file->at += (int)(size * count);
    return count;
}

static int seek_bytes(void *source, ogg_int64_t offset, int whence) {
    SoundFile *file = source;
    offset += whence == SEEK_CUR ? file->at : whence == SEEK_END ? file->bytes.length : 0;
    if (offset < 0 || offset > file->bytes.length)
        return -1;
    file->at = (int)offset;
    return 0;
}

static long tell_bytes(void *source) {
    return ((SoundFile *)source)->at;
}

static bool open_ogg(SoundFile *file, SoundUse use, Diag *diag) {
    const char *fault = ogg_pages_fault(&file->bytes);
    if (fault)
        return refuse(file, fault, diag);
    const ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    file->is_ogg = ov_open_callbacks(file, &file->ogg, NULL, 0, callbacks) == 0;
    if (!file->is_ogg)
        return refuse(file, "the Ogg file's Vorbis headers are damaged", diag);
    const vorbis_info *info = ov_info(&file->ogg, 0);
    file->shape = (SoundShape){info->channels, (int)info->rate, ov_pcm_total(&file->ogg, 0)};
    if (!within_limits(file, use, diag))
        return false;
    /* A short loop padded with junk would be waded through many times a frame. No encoder spends
     * this many bits a second. */
    const double seconds = ov_time_total(&file->ogg, 0);
    const double plausible = 64.0 * info->channels * (double)info->rate + 65536 / seconds;
    return (double)ov_bitrate(&file->ogg, 0) < plausible ||
           refuse(file, "the Ogg file is damaged: it holds far more than its length needs", diag);
}

static const char *other_format(const Buffer *bytes) {
    if (bytes->length == 0)
        return "the file is empty";
    if (has_mark(bytes, 0, "ID3") || has_mark(bytes, 0, "\xff\xfb") ||
        has_mark(bytes, 0, "\xff\xf3"))
        return "this is MP3; convert it to WAV or Ogg Vorbis";
    return has_mark(bytes, 0, "fLaC") ? "this is FLAC; convert it to WAV or Ogg Vorbis"
                                      : "this is neither a WAV nor an Ogg Vorbis file";
}

SoundFile *sound_file_parse(const char *path, Buffer bytes, SoundUse use, Diag *diag) {
    SoundFile *file = memory_zeroed(1, sizeof *file);
    file->path = text_copy(path);
    file->bytes = bytes;
    if (has_mark(&bytes, 0, "OggS")   ? open_ogg(file, use, diag)
        : has_mark(&bytes, 0, "RIFF") ? open_wav(file, use, diag)
                                      : refuse(file, other_format(&bytes), diag))
        return file;
    sound_file_close(file);
    return NULL;
}

SoundFile *sound_file_open(const char *path, SoundUse use, Diag *diag) {
    Buffer bytes;
    /* Opening a pipe would wait for ever. */
    if (!file_is_regular(path)) {
        diag_error(diag, (Place){.file = path}, "cannot read the sound: %s",
                   file_stamp(path) ? "it is not an ordinary file" : "there is no such file");
        return NULL;
    }
    return file_read(path, LIMITS[use].mib, &bytes, diag) ? sound_file_parse(path, bytes, use, diag)
                                                          : NULL;
}

void sound_file_close(SoundFile *file) {
    if (!file)
        return;
    if (file->is_ogg)
        ov_clear(&file->ogg);
    /* A frame has a size once the bytes are SDL's. */
    if (file->frame_size)
        SDL_FreeWAV((Uint8 *)file->bytes.text);
    else
        free(file->bytes.text);
    SDL_FreeAudioStream(file->converter);
    free(file->path);
    free(file);
}

SoundShape sound_file_shape(const SoundFile *file) {
    return file->shape;
}

bool sound_file_equal(const SoundFile *a, const SoundFile *b) {
    if (!a || !b)
        return a == b;
    return a->shape.channels == b->shape.channels && a->shape.rate == b->shape.rate &&
           a->shape.frames == b->shape.frames &&
           span_equal(buffer_span(&a->bytes), buffer_span(&b->bytes));
}

/* This and read_ogg return how many bytes they wrote, or less than 0 if they cannot go on. */
static int read_wav(SoundFile *file, int16_t *samples, int frames, int size) {
    const char *start = file->bytes.text + file->frames_read * file->frame_size;
    return SDL_AudioStreamPut(file->converter, start, frames * file->frame_size) == 0
               ? SDL_AudioStreamGet(file->converter, samples, size)
               : -1;
}

static int read_ogg(SoundFile *file, int16_t *samples, int size) {
    int done = 0;
    for (long got = 1; got > 0 && done < size; done += (int)got) {
        got = ov_read(&file->ogg, (char *)samples + done, size - done,
                      SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof *samples, true, NULL);
        if (got < 0)
            return -1;
    }
    return done;
}

int sound_file_read(SoundFile *file, int16_t *samples, int frames, Diag *diag) {
    /* Nothing is read past the length that was held against the limit. */
    const int wanted = min_int(frames, (int)(file->shape.frames - file->frames_read));
    const int frame_size = file->shape.channels * (int)sizeof *samples;
    const int size = file->is_ogg ? read_ogg(file, samples, wanted * frame_size)
                                  : read_wav(file, samples, wanted, wanted * frame_size);
    const int got = max_int(size, 0) / frame_size;
    file->frames_read += got;
    /* Some encoders are a little out in the length that they give. */
    const bool ends_early = got < wanted && file->frames_read < file->shape.frames * 9 / 10;
    if (size >= 0 && !ends_early)
        return got;
    diag_error(diag, (Place){.file = file->path}, "the sound is damaged after %.1f seconds",
               (double)file->frames_read / file->shape.rate);
    return -1;
}

void sound_file_rewind(SoundFile *file) {
    if (file->is_ogg && file->frames_read > 0)
        ov_pcm_seek(&file->ogg, 0);
    file->frames_read = 0;
}

bool sound_file_verify(SoundFile *file, Diag *diag) {
    enum { FRAMES = 4096 };
    int16_t samples[FRAMES * SOUND_MAX_CHANNELS];
    int got = FRAMES;
    while (got == FRAMES)
        got = sound_file_read(file, samples, FRAMES, diag);
    return got >= 0;
}
