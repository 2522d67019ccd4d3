#include "play/speaker.h"

#include "base/file.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_WAIT_SECONDS 15.0
#define LONGEST_FADE_STEP 0.25 /* The long frame in which a level loads must not skip a fade. */

_Static_assert(SOUND_COUNT - SOUND_THEME == AUDIO_TRACKS, "there is a track for each long sound");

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

void speaker_load(Speaker *speaker, const Level *level, const Data *data, Diag *diag) {
    Diag faults = {0};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        char *path = sounds_path(sound, level, data);
        const uint64_t choice = hash_path(HASH_START, *sounds_named(sound, level) ? path : NULL);
        const LoadedSound old = speaker->loaded[sound];
        const LoadedSound now = {choice, hash_path(choice + (path ? file_stamp(path) : 0), path)};
        speaker->loaded[sound] = now;
        if (now.version != old.version && !load(speaker->audio, sound, path, &faults) &&
            now.choice != old.choice)
            load_stand_in(speaker->audio, sound, data);
        free(path);
    }
    move_as_warnings(&faults, diag);
}

void speaker_forget(Speaker *speaker) {
    memset(speaker->loaded, 0, sizeof speaker->loaded);
}

void speaker_run_tracks(Speaker *speaker, bool with_theme, double elapsed, Diag *diag) {
    Diag faults = {0};
    for (int sound = SOUND_THEME; sound < SOUND_COUNT; sound++)
        audio_run_track(speaker->audio, sound - SOUND_THEME, with_theme == (sound == SOUND_THEME),
                        (float)fmin(elapsed, LONGEST_FADE_STEP), &faults);
    move_as_warnings(&faults, diag);
}
