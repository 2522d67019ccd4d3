/* The names of files, and what the disk itself says of them. Returned paths are the caller's to
 * free. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

char *path_join(const char *folder, const char *name);
/* The last part of a path; it points into `path`. */
const char *path_name(const char *path);
bool path_has_extension(const char *path, const char *extension);
/* Returns a path within a folder with no "." or ".." and only forward slashes, or NULL if it is
 * absolute or leads out of the folder. */
char *path_within(const char *relative);
bool path_is_folder(const char *path);

typedef ARRAY(char *) FileNames;

/* Adds the names of what a folder holds, if there is one, and sorts them all. */
void folder_list(const char *folder, FileNames *names);
void file_names_sort(FileNames *names);
void file_names_free(FileNames *names);
/* This is file_stamp for the disk alone. */
uint64_t path_stamp(const char *path);
