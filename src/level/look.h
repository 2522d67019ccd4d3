/* The value that each shader constant has now, and who set it. Later sources override earlier. */
#pragma once

#include "level/level.h"

typedef enum LookSource { FROM_FILE, FROM_LEVEL, FROM_COMMAND_LINE, FROM_PANEL } LookSource;

typedef struct Look {
    const Constants *constants;
    ConstantValue values[CONSTANTS_MAX];
    LookSource sources[CONSTANTS_MAX];
} Look;

/* Returns the file's values, overridden by the level's [look]. `level` may be NULL. */
Look look_of(const Constants *constants, const Level *level);
/* Applies "NAME=VALUE". */
bool look_set(Look *look, Span setting, LookSource source, Place place, Diag *diag);
/* Applies the [look] of shaders/looks/NAME.look, or of the file at that path. */
bool look_load(Look *look, const Data *data, const char *name, LookSource source, Diag *diag);
/* Adds the sorted names of the looks in shaders/looks/. */
void look_list(const Data *data, Names *names);
/* Returns the value of a constant, or `fallback` if the file no longer has it. */
ConstantValue look_value(const Look *look, const char *name, float fallback);

static inline float look_number(const Look *look, const char *name, float fallback) {
    return look_value(look, name, fallback).numbers[0];
}

/* Rewrites a level's text so that [look] gives `values[i]` to each constant for which `chosen[i]`
 * holds. Existing lines change only in their value, and missing lines are added. */
void look_rewrite_level(Span level_text, const Constants *constants, const ConstantValue *values,
                        const bool *chosen, Buffer *text);
