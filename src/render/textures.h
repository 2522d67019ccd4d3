/* A level's surfaces. Each is a GL texture of its own, so none can bleed into another, and is one
 * tile wide whatever its size in pixels. All zero is empty. */
#pragma once

#include "base/image.h"
#include "level/level.h"

#include <glad/gl.h>

typedef enum Filter { FILTER_SHARP, FILTER_SMOOTH, FILTER_NONE } Filter;

typedef struct Texture {
    GLuint id;
    GLuint relief; /* The same colours, and in alpha the slopes of NAME.relief.png or of a guess. */
    GLuint shine;  /* NAME.shine.png, or 0 if there is none. */
    int width;
    float aspect; /* Width over height. */
    char *path;
    uint64_t stamp; /* Of all three files. */
} Texture;

typedef struct Textures {
    Texture list[LEVEL_MAX_TEXTURES];
    Filter filter;
} Textures;

/* Reads those that are new or have been saved since; one that fails keeps its last picture. Every
 * path joins `files`. */
bool textures_load(Textures *textures, const Level *level, const Data *data, Names *files,
                   Diag *diag);
void textures_set_filter(Textures *textures, Filter filter);
void textures_free(Textures *textures);
