/* The shader programs, built from shaders/. A set is replaced as a whole or not at all. */
#pragma once

#include "level/look.h"

#include <glad/gl.h>

typedef enum ProgramId {
    PROGRAM_SURFACE,
    PROGRAM_SPRITE,
    PROGRAM_HALO,
    PROGRAM_OVERLAY,
    PROGRAM_COUNT
} ProgramId;

typedef struct Program {
    GLuint id;
    uint64_t source_hash;
    GLint view_projection, eye, dynamic, texture_aspect, seconds, untinted, screen;
    GLint constants[CONSTANTS_MAX];
} Program;

/* All zero is empty. */
typedef struct Programs {
    Program list[PROGRAM_COUNT];
} Programs;

/* Builds again the programs whose text has changed. Every file that it reads, or looks for, joins
 * `files`. Afterwards, looks must be of these `constants`. */
bool programs_load(Programs *programs, const Data *data, const Constants *constants, Names *files,
                   Diag *diag);
void programs_free(Programs *programs);
/* `look` may be NULL for a program that has no use for one. */
const Program *program_use(const Programs *programs, ProgramId id, const Look *look);
