/* Where the shaders, art, sounds and levels are: a folder of the user's, which need hold only what
 * it changes, laid over the program's own. A name is a path within either, such as
 * "shaders/fog.glsl". Returned paths are the caller's to free. */
#pragma once

#include "level/names.h"

typedef struct Data {
    const char *mine; /* NULL if the user has named none. */
    const char *own;
} Data;

/* The user's file if there is one, and else the program's. */
char *data_path(const Data *data, const char *name);
/* The name of a path that lies in either folder, which points into it; else NULL. */
const char *data_name(const Data *data, const char *path);
/* For a path that one file of data gives to another: the file that counts, wherever that is. It
 * takes over `path`, which may be NULL or lie elsewhere. */
char *data_follow(const Data *data, char *path);
/* Adds a path to `files`, and the user's path that would hide it once it is made. */
void data_note(const Data *data, const char *path, Names *files);
/* Adds the names of what either has in a folder, in order. */
void data_list(const Data *data, const char *folder, Names *names);
