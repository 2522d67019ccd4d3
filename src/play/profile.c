#include "play/profile.h"

#include "base/file.h"
#include "base/system.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_FILE "settings.txt"
#define CAMPAIGN_STEM "progress"
#define RECORDS_EXTENSION "records"

/* Returns NULL if there is no folder. */
static char *path_of(const char *folder, const char *stem, const char *extension) {
    char *name = text_format("%s.%s", stem, extension),
         *path = folder ? path_join(folder, name) : NULL;
    free(name);
    return path;
}

char *profile_unused_path(const Profile *profile, const char *stem, const char *extension) {
    for (int number = 1;; number++) {
        char *name = text_format("%s-%d.%s", stem, number, extension);
        char *path = path_join(profile->folder ? profile->folder : "", name);
        free(name);
        if (!file_stamp(path))
            return path;
        free(path);
    }
}

static bool parse_settings(Profile *profile, const char *path, Span text, Diag *diag) {
    return settings_parse(path, text, &profile->kept, diag);
}

static bool parse_progress(Profile *profile, const char *path, Span text, Diag *diag) {
    save_free(&profile->save);
    return profile->has_save = save_parse(path, text, &profile->save, diag);
}

static bool parse_records(Profile *profile, const char *path, Span text, Diag *diag) {
    return records_parse(path, text, &profile->records, diag);
}

static uint64_t stamp_of(const Profile *profile, const char *extension) {
    char *path = path_of(profile->folder, profile->stem, extension);
    const uint64_t stamp = path ? file_stamp(path) : 0;
    free(path);
    return stamp;
}

static uint64_t progress_stamp(const Profile *profile) {
    return stamp_of(profile, "txt");
}

bool profile_is_behind(const Profile *profile) {
    return progress_stamp(profile) != profile->save_stamp;
}

static void read_file(Profile *profile, const char *name,
                      bool (*parse)(Profile *, const char *, Span, Diag *), Diag *diag) {
    char *path = path_join(profile->folder, name);
    Buffer text = {0};
    if (file_stamp(path) && !(file_read(path, SAVE_MAX_MIB, &text, diag) &&
                              parse(profile, path, buffer_span(&text), diag))) {
        char *aside = profile_unused_path(profile, name, "damaged");
        if (rename(path, aside) == 0)
            diag_warning(diag, (Place){.file = path}, "it has been kept aside as %s",
                         path_name(aside));
        free(aside);
    }
    free(text.text);
    free(path);
}

Records *profile_fresh_records(Profile *profile, Diag *diag) {
    if (stamp_of(profile, RECORDS_EXTENSION) != profile->records_stamp) {
        char *name = path_of("", profile->stem, RECORDS_EXTENSION);
        records_free(&profile->records);
        read_file(profile, name, parse_records, diag);
        profile->records_stamp = stamp_of(profile, RECORDS_EXTENSION);
        free(name);
    }
    return &profile->records;
}

void profile_refresh_progress(Profile *profile, Diag *diag) {
    profile_fresh_records(profile, diag);
    if (!profile_is_behind(profile))
        return;
    free(profile->own_path);
    profile->own_path = NULL;
    profile->has_save = false;
    profile->save_stamp = progress_stamp(profile);
    char *name = path_of("", profile->stem, "txt");
    read_file(profile, name, parse_progress, diag);
    free(name);
    if (!progress_stamp(profile))
        profile->save_stamp = 0;
}

void profile_open(Profile *profile, char *folder, Diag *diag) {
    *profile = (Profile){.settings = settings_default(),
                         .kept = settings_default(),
                         .stem = text_copy(CAMPAIGN_STEM)};
    profile->folder = folder;
    if (!folder) {
        diag_warning(diag, (Place){0},
                     "there is no user folder, so settings and progress will not be kept");
        return;
    }
    read_file(profile, SETTINGS_FILE, parse_settings, diag);
    profile->settings = profile->kept;
    profile_refresh_progress(profile, diag);
}

void profile_close(Profile *profile) {
    save_free(&profile->save);
    records_free(&profile->records);
    free(profile->folder);
    free(profile->stem);
    free(profile->own_path);
    *profile = (Profile){0};
}

/* Frees `text`. */
static bool write_file(const Profile *profile, const char *name, Buffer text, Diag *diag) {
    char *path = profile->folder ? path_join(profile->folder, name) : NULL;
    const bool written = !path || file_write(path, buffer_span(&text), diag);
    free(path);
    free(text.text);
    return written;
}

bool profile_save_settings(Profile *profile, Diag *diag) {
    const Settings *now = &profile->settings, before = profile->kept;
    if (profile->folder)
        read_file(profile, SETTINGS_FILE, parse_settings, diag);
    Settings merged = profile->kept;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (now->values[i] != before.values[i])
            merged.values[i] = now->values[i];
    /* Bindings go together, or two actions could end on one key. */
    if (memcmp(now->bindings, before.bindings, sizeof now->bindings) != 0)
        memcpy(merged.bindings, now->bindings, sizeof now->bindings);
    Buffer text = {0};
    settings_write(&text, &merged);
    const bool written = write_file(profile, SETTINGS_FILE, text, diag);
    profile->kept = written ? *now : before;
    return written;
}

bool profile_save_progress(Profile *profile, const Game *game, const char *level_path,
                           bool permadeath, Diag *diag) {
    Buffer text = {0};
    save_write(&text, game, level_path, permadeath);
    char *name = path_of("", profile->stem, "txt");
    parse_progress(profile, name, buffer_span(&text), diag);
    if (!profile->own_path && profile_is_behind(profile) && progress_stamp(profile)) {
        profile->own_path = profile_unused_path(profile, profile->stem, "txt");
        diag_warning(diag, (Place){0},
                     "another game has saved since this one began, and Continue goes on from "
                     "there. This one saves to %s; rename it %s to continue it",
                     profile->own_path, name);
    }
    const bool written =
        write_file(profile, profile->own_path ? path_name(profile->own_path) : name, text, diag);
    profile->save_stamp = profile->own_path ? profile->save_stamp : progress_stamp(profile);
    free(name);
    return written;
}

void profile_save_records(Profile *profile, Diag *diag) {
    Buffer text = {0};
    char *name = path_of("", profile->stem, RECORDS_EXTENSION);
    records_write(&text, &profile->records);
    write_file(profile, name, text, diag);
    profile->records_stamp = stamp_of(profile, RECORDS_EXTENSION);
    free(name);
}

void profile_forget_progress(Profile *profile) {
    save_free(&profile->save);
    profile->has_save = false;
    if (profile->own_path) {
        remove(profile->own_path);
    } else if (profile->folder && !profile_is_behind(profile)) {
        char *path = path_of(profile->folder, profile->stem, "txt");
        remove(path);
        free(path);
        profile->save_stamp = 0;
    }
}

void profile_choose_progress(Profile *profile, const char *stem, Diag *diag) {
    stem = stem ? stem : CAMPAIGN_STEM;
    if (strcmp(stem, profile->stem) == 0)
        return;
    free(profile->stem);
    free(profile->own_path);
    save_free(&profile->save);
    records_free(&profile->records);
    profile->stem = text_copy(stem);
    profile->own_path = NULL;
    profile->has_save = false;
    profile->save_stamp = profile->records_stamp = 0;
    profile_refresh_progress(profile, diag);
}

void profile_note_finish(Profile *profile, Diag *diag) {
    char *path = path_of(profile->folder, profile->stem, "won");
    if (path && strcmp(profile->stem, CAMPAIGN_STEM) != 0)
        file_write(path, span_of(""), diag);
    free(path);
}

/* Returns the text of a file, which is empty if it cannot be read. */
static Buffer peek(const char *folder, const char *stem, const char *extension) {
    char *path = path_of(folder, stem, extension);
    Buffer text = {0};
    Diag ignored = {0};
    if (path && file_is_regular(path))
        file_read(path, SAVE_MAX_MIB, &text, &ignored);
    diag_clear(&ignored);
    free(path);
    return text;
}

bool profile_peek(const char *folder, const char *stem, Save *save) {
    Buffer text = peek(folder, stem, "txt");
    Diag ignored = {0};
    const bool has = text.length > 0 && save_parse(stem, buffer_span(&text), save, &ignored);
    diag_clear(&ignored);
    free(text.text);
    return has;
}

Records profile_peek_records(const char *folder, const char *stem) {
    Buffer text = peek(folder, stem, RECORDS_EXTENSION);
    Diag ignored = {0};
    Records records = {0};
    if (text.length > 0)
        records_parse(stem, buffer_span(&text), &records, &ignored);
    diag_clear(&ignored);
    free(text.text);
    return records;
}

double profile_saved_at(const char *folder, const char *stem) {
    char *path = path_of(folder, stem ? stem : CAMPAIGN_STEM, "txt");
    const double when = path ? system_facts(path).written_at : 0;
    free(path);
    return when;
}

bool profile_has_finished(const char *folder, const char *stem) {
    char *path = path_of(folder, stem, "won");
    const bool has = path && file_stamp(path);
    free(path);
    return has;
}
