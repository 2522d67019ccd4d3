/* The sound device and the files that are loaded into it. It is opened again if it is unplugged or
 * was never there. A bad file is only a warning: its last good version stays, or else the game's
 * own sound or silence stands in. All zero is silent. */
#pragma once

#include "play/sound_paths.h"
#include "play/sounds.h"

/* The last two are hashes, and 0 before the first load. */
typedef struct LoadedSound {
    int heard_as;
    uint64_t choice;  /* It changes when a level names another file. */
    uint64_t version; /* It also changes when the file is saved, or another is laid over it. */
} LoadedSound;

typedef struct Speaker {
    Audio *audio;          /* It is NULL while there is no device. */
    double check_at, wait; /* The device is next looked at then, after a wait of so many seconds. */
    LoadedSound loaded[SOUND_COUNT];
    Surroundings around;
    Air air;   /* The level's one ambience, or AIR_COUNT if that follows the surroundings. */
    Tune tune; /* TUNE_COUNT if the level's music is a file, or silence. */
} Speaker;

/* Returns whether there is a device. */
bool speaker_open(Speaker *speaker);
/* Call it once a frame. Returns whether it has opened a new device, which has no sounds yet. */
bool speaker_keep_alive(Speaker *speaker, double now);
/* Loads the sounds that have changed since the last call. */
void speaker_load(Speaker *speaker, const Level *level, const Data *data, Diag *diag);
/* The next load takes every sound anew, and keeps none as a last good version. */
void speaker_forget(Speaker *speaker);
/* Call it once a frame. It keeps the loops, the echoes and the mood in step with the game. */
void speaker_follow(Speaker *speaker, const Game *game, double elapsed);
/* Call it once a frame. It plays the theme, or else the level's music and ambience. */
void speaker_run_tracks(Speaker *speaker, bool with_theme, float music_gain, double elapsed,
                        Diag *diag);
