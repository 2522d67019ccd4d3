#include "play/sound_paths.h"

#include "base/file.h"
#include "platform/sound_file.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "assets/sounds"

/* The first comes first. */
enum { IN_PACK, IN_MINE, IN_OWN, NOWHERE };
enum { LARGEST_OWN_MIB = 1 };

static bool is_copy(const char *path, const char *original) {
    Buffer one = {0}, other = {0};
    Diag ignored = {0};
    const bool same = file_is_regular(path) && file_is_regular(original) &&
                      file_read(original, LARGEST_OWN_MIB, &one, &ignored) &&
                      file_read(path, LARGEST_OWN_MIB, &other, &ignored) &&
                      span_equal(buffer_span(&one), buffer_span(&other));
    diag_clear(&ignored);
    free(other.text);
    free(one.text);
    return same;
}

static char *path_in(const char *folder, const char *name, bool is_ogg) {
    char *within = text_format(FOLDER "/%s.%s", name, is_ogg ? "ogg" : "wav");
    char *path = path_join(folder, within);
    free(within);
    return path;
}

/* Returns where a sound's file is, and sets `path` if it is anywhere. In one folder, Ogg wins. */
static int find(int sound, const Data *data, char **path) {
    const char *const folders[] = {data->pack, data->mine, data->own};
    const SoundName name = sound_name(sound);
    for (int n = 0; n < 2 * NOWHERE && *name.text; n++) {
        if (!folders[n / 2])
            continue;
        char *found = path_in(folders[n / 2], name.text, n % 2 == 0);
        char *own = path_in(data->own, name.text, n % 2 == 0);
        const bool counts = file_stamp(found) && (strcmp(found, own) == 0 || !is_copy(found, own));
        free(own);
        if (counts) {
            *path = found;
            return n / 2;
        }
        free(found);
    }
    return NOWHERE;
}

char *sounds_data_path(int sound, const Data *data) {
    const SoundName name = sound_name(sound);
    const bool is_needed = *name.text && name.general == NO_SOUND && sound != SOUND_MUSIC;
    char *path = NULL;
    /* If it is lost, the error names the place where it should be. */
    if (find(sound, data, &path) == NOWHERE && is_needed)
        return path_in(data->own, name.text, false);
    return path;
}

static int place_of(int sound, const Data *data) {
    char *path = NULL;
    const int place = find(sound, data, &path);
    free(path);
    return place;
}

int sounds_heard_as(int sound, const Data *data) {
    if (sound_name(sound).general == NO_SOUND)
        return sound;
    int best = sound, best_place = NOWHERE;
    for (int at = sound; at != NO_SOUND; at = sound_name(at).general) {
        const int place = place_of(at, data);
        const bool is_same = strcmp(sound_name(at).text, sound_name(best).text) == 0;
        if (is_same || place < best_place || best_place == NOWHERE) {
            best = at;
            best_place = place;
        }
    }
    return best;
}

const char *sounds_named(int sound, const Level *level) {
    return names_text(&level->texts, sound == SOUND_MUSIC      ? level->header.music
                                     : sound == SOUND_AMBIENCE ? level->header.ambience
                                                               : NO_NAME);
}

bool sounds_built_in(int sound, const Level *level) {
    const char *named = sounds_named(sound, level);
    if (sound == SOUND_MUSIC ? tune_find(named) == TUNE_COUNT : air_find(named) == AIR_COUNT)
        return !*named;
    /* A file needs no extension, so it may have such a name. */
    char *path = path_beside(level->path, named);
    const bool is_file = file_is_regular(path);
    free(path);
    return !is_file;
}

/* A level may name the game's theme or ambience by its path, and as a WAV. */
static char *own_ogg_for(char *path, const Data *data) {
    for (int sound = SOUND_THEME; sound <= SOUND_AMBIENCE && !file_stamp(path); sound++) {
        char *wav = text_format(FOLDER "/%s.wav", sound_name(sound).text);
        const char *end = strstr(path, wav);
        const bool is_it = end && strcmp(end, wav) == 0 && data_name(data, path);
        free(wav);
        if (is_it && sound != SOUND_MUSIC) {
            free(path);
            return sounds_data_path(sound, data);
        }
    }
    return path;
}

char *sounds_path(int sound, const Level *level, const Data *data) {
    const char *named = sounds_named(sound, level);
    if (sounds_built_in(sound, level))
        return sound == SOUND_MUSIC && *named ? NULL : sounds_data_path(sound, data);
    if (span_is(span_of(named), "none"))
        return NULL;
    return own_ogg_for(data_follow(data, path_beside(level->path, named)), data);
}

/* It takes over `path`, which may be NULL. */
static void note(const Data *data, char *path, Names *files) {
    if (path)
        data_note(data, path, files);
    free(path);
}

void sounds_note(const Level *level, const Data *data, Names *files) {
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundName name = sound_name(sound);
        for (int is_ogg = 0; is_ogg < 2 && *name.text; is_ogg++)
            note(data, path_in(data->own, name.text, is_ogg), files);
        if (!sounds_built_in(sound, level))
            note(data, sounds_path(sound, level, data), files);
    }
}

static void check_file(int sound, const char *path, Diag *diag) {
    SoundFile *file = sound_file_open(path, sound < SOUND_THEME ? USE_EFFECT : USE_MUSIC, diag);
    if (file)
        sound_file_verify(file, diag);
    sound_file_close(file);
}

void sounds_check_level(const Level *level, const Data *data, Diag *diag) {
    for (int sound = SOUND_AMBIENCE; sound >= SOUND_MUSIC; sound--) {
        char *path = sounds_built_in(sound, level) ? NULL : sounds_path(sound, level, data);
        const char *key = sound == SOUND_AMBIENCE ? "ambience" : "music";
        if (path && !file_stamp(path))
            diag_error(diag, level_key_place(level, key), "cannot find its %s, %s: %s", key, path,
                       file_absence(path));
        else if (path)
            check_file(sound, path, diag);
        free(path);
    }
}

/* The file may be a level's music, so a name must be nearer than a guess usually is: "mine" is no
 * slip for "fire". */
static void check_name(const char *listed, const Names *known, const Data *data, Diag *diag) {
    const char *name = path_name(listed), *dot = strrchr(name, '.');
    Guess guess = {.typed = dot ? (Span){name, dot} : span_of(name)};
    names_offer(known, &guess);
    if (!guess.nearest || guess.distance > (strlen(guess.nearest) < 8 ? 1 : 2))
        return;
    char *meant =
        text_format("%s.%s", guess.nearest, path_has_extension(name, ".wav") ? "wav" : "ogg");
    char *path = data_path(data, listed);
    if (dot && !path_has_extension(name, ".wav") && !path_has_extension(name, ".ogg"))
        diag_warning(diag, (Place){.file = path},
                     "this is not heard: a sound must be WAV or Ogg Vorbis, so convert it to '%s'",
                     meant);
    else if (strcmp(meant, name) != 0)
        diag_warning(diag, (Place){.file = path},
                     "this replaces none of the game's sounds; did you mean '%s'?", meant);
    free(path);
    free(meant);
}

void sounds_check_data(const Data *data, Diag *diag) {
    Names known = {0}, listed = {.keep_case = true};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundName name = sound_name(sound);
        /* Two events may share a file. */
        if (!*name.text || names_find(&known, span_of(name.text)) != NO_NAME)
            continue;
        names_add(&known, span_of(name.text));
        char *path = NULL;
        if (find(sound, data, &path) < IN_OWN)
            check_file(sound, path, diag);
        free(path);
    }
    data_list(data, FOLDER, &listed);
    for (int i = 0; i < listed.list.count; i++)
        check_name(names_text(&listed, i), &known, data, diag);
    names_free(&listed);
    names_free(&known);
}
