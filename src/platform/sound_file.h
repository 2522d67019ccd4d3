/* A WAV or Ogg Vorbis file held in memory, which gives its samples a few at a time. Its contents
 * say which it is, not its name. It needs no sound device.
 *
 * The file may be a stranger's, so what its headers claim is held against its size and the limits
 * before a decoder allocates anything. Every error names the file. */
#pragma once

#include "base/diag.h"

/* An effect is decoded all at once, so it has lower limits than music, which is streamed. */
typedef enum SoundUse { USE_EFFECT, USE_MUSIC } SoundUse;

enum { SOUND_MAX_CHANNELS = 2 };

/* A frame is one sample for each channel, and `rate` of them make a second. */
typedef struct SoundShape {
    int channels, rate;
    int64_t frames;
} SoundShape;

typedef struct SoundFile SoundFile;

/* Both return NULL after an error. The second takes over `bytes`. */
SoundFile *sound_file_open(const char *path, SoundUse use, Diag *diag);
SoundFile *sound_file_parse(const char *path, Buffer bytes, SoundUse use, Diag *diag);
void sound_file_close(SoundFile *file);

SoundShape sound_file_shape(const SoundFile *file);
/* Returns whether both hold the same sound. NULL equals only NULL. */
bool sound_file_equal(const SoundFile *a, const SoundFile *b);
/* Returns how many frames it wrote, which is fewer than `frames` only at the end, or -1 after an
 * error. */
int sound_file_read(SoundFile *file, int16_t *samples, int frames, Diag *diag);
void sound_file_rewind(SoundFile *file);
/* Returns whether it decodes from where it is to its end. */
bool sound_file_verify(SoundFile *file, Diag *diag);
