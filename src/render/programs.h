/* The shader programs, built from shaders/. A set is replaced as a whole or not at all. */
#pragma once

#include "level/look.h"

#include <glad/gl.h>

typedef enum ProgramId {
    PROGRAM_SURFACE,
    PROGRAM_SPRITE,
    PROGRAM_HALO,
    PROGRAM_OVERLAY,
    PROGRAM_SKY,
    PROGRAM_METAL, /* These five are in the order of the finishes. */
    PROGRAM_GLASS,
    PROGRAM_CRYSTAL,
    PROGRAM_BEAM,
    PROGRAM_GLINT,
    /* The rest may be missing, and then have no id: see SOURCES. */
    PROGRAM_SURFACE_DETAIL,
    PROGRAM_SURFACE_RELIEF,
    PROGRAM_SURFACE_SMOOTH_RELIEF,
    PROGRAM_SPRITE_DETAIL,
    PROGRAM_SHINE,
    PROGRAM_SHADOW,
    PROGRAM_SHAFTS,
    PROGRAM_SHAFTS_BLUR,
    PROGRAM_BLOOM,
    PROGRAM_BLUR,
    PROGRAM_GLARE,
    PROGRAM_HAZE,
    PROGRAM_OUTLINES,
    PROGRAM_PALETTE,
    PROGRAM_POST,
    PROGRAM_COUNT
} ProgramId;

/* Each sampler has a texture unit of its own, the same in every program. */
typedef enum Sampler {
    SAMPLER_TEXTURE,
    SAMPLER_RELIEF,
    SAMPLER_LIGHT_MAP,
    SAMPLER_BEARINGS,
    SAMPLER_PICTURE,
    SAMPLER_DEPTH,
    SAMPLER_GLARE,
    SAMPLER_COUNT
} Sampler;

typedef struct Program {
    GLuint id;
    uint64_t source_hash;
    GLint view_projection, eye, dynamic, texture_aspect, seconds, untinted, screen, rays, gain,
        spoke, sky, horizon, stipple;
    GLint constants[CONSTANTS_MAX];
} Program;

/* All zero is empty. */
typedef struct Programs {
    Program list[PROGRAM_COUNT];
    GLuint nearest; /* A sampler that takes one texel, more quickly on a CPU than texelFetch. */
} Programs;

/* Builds again the programs whose text has changed. Every file that it reads, or looks for, joins
 * `files`. Afterwards, looks must be of these `constants`. */
bool programs_load(Programs *programs, const Data *data, const Constants *constants, Names *files,
                   Diag *diag);
void programs_free(Programs *programs);
/* `look` may be NULL for a program that has no use for one. */
const Program *program_use(const Programs *programs, ProgramId id, const Look *look);
/* Leaves the unit of SAMPLER_TEXTURE as the active one. */
void sampler_bind(Sampler sampler, GLuint texture);
