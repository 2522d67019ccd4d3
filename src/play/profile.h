/* The player's own files: settings, progress and records. All are written atomically, and one that
 * cannot be read is reported and renamed, never overwritten. Several games may be open on one
 * folder, so none writes over what it has not read. */
#pragma once

#include "game/save.h"
#include "play/records.h"
#include "ui/settings.h"

typedef struct Profile {
    char *folder; /* If this is NULL, nothing is kept. */
    Settings settings;
    Settings kept; /* The file held these when it was last read or written. */
    char *stem;    /* It names the file of the progress that is in use. */
    Save save;
    bool has_save;
    uint64_t save_stamp; /* The progress file had this when last read or written. */
    char *own_path;      /* This game saves here once another has taken the usual place. */
    Records records;     /* They belong with the progress that is in use, and outlast it. */
    uint64_t records_stamp;
} Profile;

/* Takes over `folder`. */
void profile_open(Profile *profile, char *folder, Diag *diag);
void profile_close(Profile *profile);
/* Writes those that have changed here, and leaves the rest as the file has them. */
bool profile_save_settings(Profile *profile, Diag *diag);
/* Reads the progress again if another game has saved. Call it while no campaign is being played. */
void profile_refresh_progress(Profile *profile, Diag *diag);
/* Returns whether another game has saved since this one last read or wrote. */
bool profile_is_behind(const Profile *profile);
bool profile_save_progress(Profile *profile, const Game *game, const char *level_path,
                           bool permadeath, Diag *diag);
void profile_forget_progress(Profile *profile);
/* Returns the records as their file has them now, to be changed and then saved at once. */
Records *profile_fresh_records(Profile *profile, Diag *diag);
void profile_save_records(Profile *profile, Diag *diag);
/* Turns to the progress of another dungeon or, with NULL, to that of the game's own campaign. */
void profile_choose_progress(Profile *profile, const char *stem, Diag *diag);
/* Notes that the dungeon in use has been won, unless it is the game's own. */
void profile_note_finish(Profile *profile, Diag *diag);
/* These read another dungeon's progress, and change nothing. `folder` may be NULL. */
bool profile_peek(const char *folder, const char *stem, Save *save);
Records profile_peek_records(const char *folder, const char *stem);
/* Returns when it was saved, or 0 if it has no save. A `stem` of NULL is the title's own chain. */
double profile_saved_at(const char *folder, const char *stem);
bool profile_has_finished(const char *folder, const char *stem);
/* Returns the first of STEM-1.EXTENSION, STEM-2.EXTENSION and so on that the folder lacks. */
char *profile_unused_path(const Profile *profile, const char *stem, const char *extension);
