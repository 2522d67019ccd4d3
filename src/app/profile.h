/* The player's own files: settings and progress. Both are written atomically, and one that cannot
 * be read is reported and renamed, never overwritten. */
#pragma once

#include "game/save.h"
#include "ui/settings.h"

typedef struct Profile {
    char *folder; /* NULL if there is none; then nothing is kept. */
    Settings settings;
    Save save;
    bool has_save;
} Profile;

/* Takes over `folder`. */
void profile_open(Profile *profile, char *folder, Diag *diag);
void profile_close(Profile *profile);
bool profile_save_settings(const Profile *profile, Diag *diag);
bool profile_save_progress(Profile *profile, const Game *game, const char *level_path,
                           bool permadeath, Diag *diag);
void profile_forget_progress(Profile *profile);
/* A path in the folder that nothing has yet: STEM-1.EXTENSION, STEM-2.EXTENSION... */
char *profile_unused_path(const Profile *profile, const char *stem, const char *extension);
