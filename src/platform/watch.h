/* Notices saved files by looking at their paths again and again, not by following the files
 * themselves: so it makes no difference whether an editor writes in place, renames over the old
 * file, deletes it first or goes through a link. All zero watches nothing. */
#pragma once

#include "base/memory.h"

typedef struct WatchedFile {
    char *path;
    unsigned groups;
    uint64_t reported, latest; /* These are the file's stamps. */
    double latest_since;
} WatchedFile;

typedef struct Watch {
    ARRAY(WatchedFile) files;
    double looked;
    int first; /* The next look begins with this file. */
} Watch;

/* Add a file before reading it, or a save in between could be missed. `groups` are your own bits.
 */
void watch_add(Watch *watch, const char *path, unsigned groups);
void watch_drop(Watch *watch, unsigned groups);
/* Returns the groups of the files that have changed, and then stayed the same for a moment. */
unsigned watch_poll(Watch *watch, double now);
void watch_free(Watch *watch);
