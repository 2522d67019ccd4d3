/* Where the shaders, art, sounds and levels are: a pack and a folder of the user's, which need hold
 * only what they change, laid over the program's own. A name is a path within any of them, such as
 * "shaders/fog.glsl". Returned paths are the caller's to free. */
#pragma once

#include "level/names.h"

typedef struct Data {
    const char *mine; /* NULL if the user has named none. */
    const char *own;
    const char *pack; /* It is mounted, and comes first. NULL if there is none. */
} Data;

/* Returns the path of the first folder's file that exists, or else that of the program's. */
char *data_path(const Data *data, const char *name);
/* The same for a file that may have either of two names. Within one folder, the first wins. */
char *data_path_either(const Data *data, const char *name, const char *other);
/* Returns the part of `path` that lies within one of the folders, or NULL if it lies in none. */
const char *data_name(const Data *data, const char *path);
/* Takes a path that one file of data gives for another, and returns the user's version of that file
 * if there is one, or else the program's. It takes ownership of `path`, which comes back as it is
 * if it is NULL or lies in no folder. */
char *data_follow(const Data *data, char *path);
/* The same for a file that belongs with another. It is not taken from a later folder than that. */
char *data_follow_beside(const Data *data, char *path, const char *other);
/* Adds a path to the files to be watched, along with the path at which a user's file would override
 * it. */
void data_note(const Data *data, const char *path, Names *files);
/* Adds the sorted names of the files that the user or the program has in a folder. */
void data_list(const Data *data, const char *folder, Names *names);

static inline Data data_without_pack(const Data *data) {
    return (Data){data->mine, data->own};
}
