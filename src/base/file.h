/* Whole files in and out, and the paths to them. What lies in a mounted pack is read as any other
 * file is, and by no other way. Returned paths are the caller's to free. */
#pragma once

#include "base/diag.h"
#include "base/path.h"

/* Reads a file of up to `limit_mib`; "-" is standard input. `contents` is left empty on failure. */
bool file_read(const char *path, int limit_mib, Buffer *contents, Diag *diag);
/* Replaces a file all at once, through any symbolic link and keeping its permissions if it can, or
 * leaves it as it was. One with several hard links is written in place, so a kill can tear it. A
 * pipe, a device or an open descriptor is simply written to. The next save into the folder removes
 * the temporary file of one that was killed. */
bool file_write(const char *path, Span contents, Diag *diag);
bool file_is_regular(const char *path);
/* Returns why a path is not that of a regular file, or NULL if it is. */
const char *file_absence(const char *path);
/* It fails if the folder exists. */
bool folder_make(const char *path, Diag *diag);
/* Makes whichever folders on the way to a file are missing. */
bool folders_make_for(const char *file, Diag *diag);
/* A file that nobody may write counts as read-only, even for root. */
bool file_is_writable(const char *path);
/* Returns a number that changes whenever the file is saved, or 0 while there is no such file. */
uint64_t file_stamp(const char *path);
/* Makes an empty file that nobody else can lock until it is unlocked or this process ends. Returns
 * the lock, or -1 with errno: EWOULDBLOCK if somebody has it. */
int file_lock(const char *path);
/* Also removes the file. Does nothing for -1. */
void file_unlock(const char *path, int lock);

/* Returns the descriptor that writing to "-", /dev/stdout or /dev/fd/N means, or -1 for any other
 * path. */
int path_descriptor(const char *path);
bool path_same_folder(const char *file, const char *other);
/* Resolves `relative` against the folder that holds `file`. From a file of a pack, the result
 * stays in the pack or names a file of the game's. */
char *path_beside(const char *file, const char *relative);
/* Returns the path beside `file` of the stem and the ending, with a number between if that is
 * taken. */
char *path_unused_beside(const char *file, const char *stem, const char *ending);
/* Returns the relative path to `target` from the folder that holds `file`. Neither need exist. */
char *path_relative(const char *file, const char *target);
/* Returns how the file `to` would write the path that the file `from` writes as `link`. */
char *path_moved(const char *from, const char *link, const char *to);
