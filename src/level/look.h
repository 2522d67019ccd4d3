/* The value that each shader constant has now, and who set it. Later sources override earlier. */
#pragma once

#include "level/level.h"

typedef enum LookSource { FROM_FILE, FROM_LEVEL, FROM_COMMAND_LINE, FROM_PANEL } LookSource;

typedef struct Look {
    const Constants *constants;
    ConstantValue values[CONSTANTS_MAX];
    LookSource sources[CONSTANTS_MAX];
} Look;

/* The file's values under the level's [look]. `level` may be NULL. */
Look look_of(const Constants *constants, const Level *level);
/* Applies "NAME=VALUE". */
bool look_set(Look *look, Span setting, LookSource source, Place place, Diag *diag);
/* Applies the [look] of shaders/looks/NAME.look, or of the file at that path. */
bool look_load(Look *look, const Data *data, const char *name, LookSource source, Diag *diag);
/* Adds the names of those in shaders/looks/, in order. */
void look_list(const Data *data, Names *names);
/* The value of a constant, or `fallback` if the file no longer has it. */
ConstantValue look_value(const Look *look, const char *name, float fallback);

static inline float look_number(const Look *look, const char *name, float fallback) {
    return look_value(look, name, fallback).numbers[0];
}

/* A level's text with [look] giving `values[i]` to each constant for which `chosen[i]`. Lines that
 * set them change in their value alone, and the others are added. */
void look_rewrite_level(Span level_text, const Constants *constants, const ConstantValue *values,
                        const bool *chosen, Buffer *text);
