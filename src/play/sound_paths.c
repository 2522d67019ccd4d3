#include "play/sound_paths.h"

#include "base/file.h"
#include "platform/sound_file.h"
#include "play/sounds.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "assets/sounds"

static const char *name_of(int sound) {
    return sound == SOUND_THEME      ? "theme"
           : sound == SOUND_AMBIENCE ? "ambience"
                                     : sounds_effect_name(sound);
}

char *sounds_data_path(int sound, const Data *data) {
    if (!name_of(sound))
        return NULL;
    /* The Ogg wins, since `cresset copy-data` leaves a WAV of every name. */
    char *ogg = text_format(FOLDER "/%s.ogg", name_of(sound));
    char *wav = text_format(FOLDER "/%s.wav", name_of(sound));
    char *path = data_path_either(data, ogg, wav);
    free(wav);
    free(ogg);
    return path;
}

const char *sounds_named(int sound, const Level *level) {
    return names_text(&level->texts, sound == SOUND_MUSIC      ? level->header.music
                                     : sound == SOUND_AMBIENCE ? level->header.ambience
                                                               : NO_NAME);
}

char *sounds_path(int sound, const Level *level, const Data *data) {
    const char *named = sounds_named(sound, level);
    if (!*named)
        return sounds_data_path(sound, data);
    return span_is(span_of(named), "none") ? NULL
                                           : data_follow(data, path_beside(level->path, named));
}

/* It takes over `path`, which may be NULL. */
static void note(const Data *data, char *path, Names *files) {
    if (path)
        data_note(data, path, files);
    free(path);
}

void sounds_note(const Level *level, const Data *data, Names *files) {
    char *folder = path_join(data->own, FOLDER);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int is_ogg = 0; is_ogg < 2 && name_of(sound); is_ogg++)
            note(data, text_format("%s/%s.%s", folder, name_of(sound), is_ogg ? "ogg" : "wav"),
                 files);
        note(data, sounds_path(sound, level, data), files);
    }
    free(folder);
}

static void check_file(int sound, const char *path, Diag *diag) {
    SoundFile *file = sound_file_open(path, sound < SOUND_THEME ? USE_EFFECT : USE_MUSIC, diag);
    if (file)
        sound_file_verify(file, diag);
    sound_file_close(file);
}

void sounds_check_level(const Level *level, const Data *data, Diag *diag) {
    for (int sound = SOUND_AMBIENCE; sound <= SOUND_MUSIC; sound++) {
        char *path = *sounds_named(sound, level) ? sounds_path(sound, level, data) : NULL;
        if (path && !file_stamp(path))
            diag_error(diag, (Place){.file = level->path}, "cannot find its %s, %s: %s",
                       sound == SOUND_AMBIENCE ? "ambience" : "music", path, file_absence(path));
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
    if (strcmp(meant, name) != 0)
        diag_warning(diag, (Place){.file = path},
                     "this replaces none of the game's sounds; did you mean '%s'?", meant);
    free(path);
    free(meant);
}

void sounds_check_data(const Data *data, Diag *diag) {
    Names known = {0}, listed = {.keep_case = true};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        /* Two events may share a file. */
        if (!name_of(sound) || names_find(&known, span_of(name_of(sound))) != NO_NAME)
            continue;
        names_add(&known, span_of(name_of(sound)));
        char *path = sounds_data_path(sound, data);
        char *own = sounds_data_path(sound, &(Data){.own = data->own});
        if (strcmp(path, own) != 0)
            check_file(sound, path, diag);
        free(own);
        free(path);
    }
    data_list(data, FOLDER, &listed);
    for (int i = 0; i < listed.list.count; i++)
        check_name(names_text(&listed, i), &known, data, diag);
    names_free(&listed);
    names_free(&known);
}
