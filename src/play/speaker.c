#include "play/speaker.h"

#include "base/file.h"
#include "base/random.h"
#include "play/scores.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_WAIT_SECONDS 15.0
#define LONGEST_FADE_STEP 0.25 /* The long frame in which a level loads must not skip a fade. */

enum { FIRST_SCORE_TRACK = SOUND_COUNT - SOUND_THEME };

_Static_assert(SOUND_THEME <= (int)AUDIO_MAX_SOUNDS, "there is a buffer for each effect");
_Static_assert(FIRST_SCORE_TRACK + TUNE_COUNT == AUDIO_TRACKS, "each long sound has a track");

bool speaker_open(Speaker *speaker) {
    audio_close(speaker->audio);
    speaker->audio = audio_open();
    return speaker->audio != NULL;
}

/* OpenAL does not find its own way to a device that is plugged in later. Looking for one takes a
 * moment, so while there is none it is done less and less often. */
bool speaker_keep_alive(Speaker *speaker, double now) {
    if (now < speaker->check_at)
        return false;
    const bool is_new = (!speaker->audio || audio_is_lost(speaker->audio)) && speaker_open(speaker);
    speaker->wait = speaker->audio ? 1 : fmin(speaker->wait + 1, LONGEST_WAIT_SECONDS);
    speaker->check_at = now + speaker->wait;
    return is_new;
}

static void move_as_warnings(Diag *faults, Diag *diag) {
    for (int i = 0; i < faults->list.count; i++)
        diag_warning(diag, (Place){.file = faults->list.items[i].file}, "%s",
                     faults->list.items[i].message);
    diag_clear(faults);
}

static bool load(Audio *audio, int sound, const char *path, Diag *faults) {
    if (sound >= SOUND_THEME)
        return audio_load_track(audio, sound - SOUND_THEME, path, faults);
    return !path || audio_load(audio, sound, path, faults);
}

static void load_stand_in(Audio *audio, int sound, const Data *data) {
    const Data *const sources[] = {data, &(Data){.own = data->own}};
    Diag ignored = {0};
    bool found = false;
    for (int i = 0; i < COUNT_OF(sources) && !found; i++) {
        char *path = sounds_data_path(sound, sources[i]);
        found = load(audio, sound, path, &ignored);
        free(path);
    }
    diag_clear(&ignored);
}

static uint64_t hash_path(uint64_t hash, const char *path) {
    return path ? hash_bytes(hash, path, strlen(path)) : hash;
}

static void load_if_changed(Speaker *speaker, int sound, const Level *level, const Data *data,
                            Diag *faults) {
    const LoadedSound old = speaker->loaded[sound];
    LoadedSound *now = &speaker->loaded[sound];
    *now = (LoadedSound){sounds_heard_as(sound, data)};
    if (now->heard_as != sound) {
        if (sound < SOUND_THEME)
            audio_share(speaker->audio, sound, now->heard_as);
        return;
    }
    char *path = sounds_path(sound, level, data);
    now->choice = hash_path(HASH_START, sounds_built_in(sound, level) ? NULL : path);
    now->version = hash_path(now->choice + (path ? file_stamp(path) : 0), path);
    if (now->version != old.version && !load(speaker->audio, sound, path, faults) &&
        now->choice != old.choice)
        load_stand_in(speaker->audio, sound, data);
    free(path);
}

static Tune choose_tune(const Level *level, const Data *data) {
    char *path = sounds_path(SOUND_MUSIC, level, data);
    const bool is_score = !path && sounds_built_in(SOUND_MUSIC, level);
    const char *named = sounds_named(SOUND_MUSIC, level);
    free(path);
    return !is_score ? TUNE_COUNT : *named ? tune_find(named) : tune_for(level);
}

void speaker_load(Speaker *speaker, const Level *level, const Data *data, Diag *diag) {
    Diag faults = {0};
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        load_if_changed(speaker, sound, level, data, &faults);
    move_as_warnings(&faults, diag);
    speaker->tune = choose_tune(level, data);
    /* A level's own ambience has the dungeon's track. */
    speaker->air = sounds_built_in(SOUND_AMBIENCE, level)
                       ? air_find(sounds_named(SOUND_AMBIENCE, level))
                       : AIR_DUNGEON;
}

void speaker_forget(Speaker *speaker) {
    memset(speaker->loaded, 0, sizeof speaker->loaded);
}

void speaker_follow(Speaker *speaker, const Game *game, double elapsed) {
    surroundings_follow(&speaker->around, game, (float)fmin(elapsed, LONGEST_FADE_STEP));
    audio_set_reverb(speaker->audio, speaker->around.reverb);
    sounds_follow(speaker->audio, game);
}

/* Shares are of power, so that two airs half way through a cross-fade are as loud as one. */
static float ambience_gain(const Speaker *speaker, int sound) {
    float share = 0;
    for (Air air = 0; air < AIR_COUNT; air++)
        if (speaker->loaded[SOUND_AMBIENCE + air].heard_as == sound)
            share += speaker->air == AIR_COUNT ? surroundings_share(&speaker->around, air)
                                               : (float)(air == speaker->air);
    return sqrtf(fminf(share, 1));
}

void speaker_run_tracks(Speaker *speaker, bool with_theme, float music_gain, double elapsed,
                        Diag *diag) {
    const float seconds = (float)fmin(elapsed, LONGEST_FADE_STEP);
    Diag faults = {0};
    for (int sound = SOUND_THEME; sound < SOUND_COUNT; sound++) {
        const float gain = sound < SOUND_AMBIENCE ? music_gain : ambience_gain(speaker, sound);
        audio_run_track(speaker->audio, sound - SOUND_THEME,
                        with_theme == (sound == SOUND_THEME) ? gain : 0, seconds, &faults);
    }
    move_as_warnings(&faults, diag);
    const Surroundings *around = &speaker->around;
    const Tune playing =
        around->boss > 0 && speaker->tune != TUNE_COUNT ? TUNE_BOSS : speaker->tune;
    for (Tune tune = 0; tune < TUNE_COUNT; tune++)
        audio_run_score(speaker->audio, FIRST_SCORE_TRACK + (int)tune, SCORES[tune],
                        around->danger > 0, tune == playing && !with_theme ? music_gain : 0,
                        seconds);
}
