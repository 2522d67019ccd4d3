#include "app/profile.h"

#include "base/file.h"

#include <stdlib.h>

#define SETTINGS_FILE "settings.txt"
#define PROGRESS_FILE "progress.txt"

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
    return settings_parse(path, text, &profile->settings, diag);
}

static bool parse_progress(Profile *profile, const char *path, Span text, Diag *diag) {
    save_free(&profile->save);
    return profile->has_save = save_parse(path, text, &profile->save, diag);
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

void profile_open(Profile *profile, char *folder, Diag *diag) {
    *profile = (Profile){.settings = settings_default()};
    profile->folder = folder;
    if (!folder) {
        diag_warning(diag, (Place){0},
                     "there is no user folder, so settings and progress will not be kept");
        return;
    }
    read_file(profile, SETTINGS_FILE, parse_settings, diag);
    read_file(profile, PROGRESS_FILE, parse_progress, diag);
}

void profile_close(Profile *profile) {
    save_free(&profile->save);
    free(profile->folder);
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

bool profile_save_settings(const Profile *profile, Diag *diag) {
    Buffer text = {0};
    settings_write(&text, &profile->settings);
    return write_file(profile, SETTINGS_FILE, text, diag);
}

bool profile_save_progress(Profile *profile, const Game *game, const char *level_path,
                           bool permadeath, Diag *diag) {
    Buffer text = {0};
    save_write(&text, game, level_path, permadeath);
    parse_progress(profile, PROGRESS_FILE, buffer_span(&text), diag);
    return write_file(profile, PROGRESS_FILE, text, diag);
}

void profile_forget_progress(Profile *profile) {
    save_free(&profile->save);
    profile->has_save = false;
    if (profile->folder) {
        char *path = path_join(profile->folder, PROGRESS_FILE);
        remove(path);
        free(path);
    }
}
