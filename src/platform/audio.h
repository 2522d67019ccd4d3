/* Positional effects, and tracks of music. With no sound device there is no Audio: on NULL a load
 * still says what is wrong with its file, and every other call does nothing. */
#pragma once

#include "base/diag.h"
#include "base/maths.h"
#include "platform/acoustics.h"

enum { AUDIO_MAX_SOUNDS = 512, AUDIO_LOOPS = 8, AUDIO_TRACKS = 12, AUDIO_RATE = 44100 };

typedef struct Audio Audio;
typedef struct Score Score;

typedef struct Voice {
    int sound;
    Point at;
    bool everywhere; /* It comes from no place, and does not echo. */
    float gain, pitch;
    bool muffled;
    int takes; /* If there are several, from `sound` on, it is any but the one played last. */
} Voice;

Audio *audio_open(void);
/* This one plays to memory instead of a device, through audio_render. */
Audio *audio_open_silent(void);
void audio_close(Audio *audio);
/* Returns whether its device has been unplugged. */
bool audio_is_lost(Audio *audio);
/* Makes a WAV or Ogg Vorbis file effect number `sound`. After an error the old one stays. */
bool audio_load(Audio *audio, int sound, const char *path, Diag *diag);
/* Until it is next loaded, `sound` plays whatever `other` holds. */
void audio_share(Audio *audio, int sound, int other);
/* Loads a track, as track.h describes it. A `path` of NULL is silence. */
bool audio_load_track(Audio *audio, int track, const char *path, Diag *diag);

void audio_listen(Audio *audio, Point at, Point ahead, float volume);
void audio_set_reverb(Audio *audio, Reverb reverb);
void audio_play(Audio *audio, Voice voice);
/* Keeps a sound going round in one of the loops. A gain of 0 stops it. */
void audio_loop(Audio *audio, int loop, Voice voice);
/* Call it once a frame for each track, with the seconds that have passed. */
void audio_run_track(Audio *audio, int track, float gain, float seconds, Diag *diag);
/* The same for a track that always plays one score. */
void audio_run_score(Audio *audio, int track, const Score *score, bool danger, float gain,
                     float seconds);
/* Writes left and right samples in turn, at AUDIO_RATE. */
void audio_render(Audio *audio, float *samples, int frames);
