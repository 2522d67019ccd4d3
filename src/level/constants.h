/* shaders/constants.glsl as data. Each line of the form
 *
 *     const float FOG_DENSITY = 0.15;  // [0, 0.6] How fast fog thickens with distance
 *
 * is a constant that levels, the command line and the tuning panel can set. The shaders get it as
 * a uniform; any other line reaches them as it is. */
#pragma once

#include "base/diag.h"
#include "level/data.h"

#define CONSTANTS_FILE "shaders/constants.glsl"

/* Besides those of its file, a user's constants hold the built-in ones that the file lacks. */
enum { CONSTANTS_PER_FILE = 128, CONSTANTS_MAX = 3 * CONSTANTS_PER_FILE, CONSTANTS_MAX_MIB = 1 };

typedef enum ConstantType {
    CONSTANT_FLOAT,
    CONSTANT_VEC2,
    CONSTANT_VEC3,
    CONSTANT_VEC4,
    CONSTANT_INT,
    CONSTANT_BOOL,
} ConstantType;

typedef struct ConstantValue {
    float numbers[4];
} ConstantValue;

typedef struct Constant {
    char *name, *meaning;
    ConstantType type;
    ConstantValue value;
    float min, max; /* These limit only its slider, and not its value. */
    int line;
    bool inherited;               /* The file lacks it, so it has no place in the text. */
    Span declaration, value_text; /* Both point into the file's text. */
} Constant;

typedef struct Constants {
    char *path;
    Buffer text;
    ARRAY(Constant) list;
} Constants;

/* These return NULL after an error. */
Constants *constants_of_data(const Data *data, Diag *diag);
Constants *constants_load(const char *path, Diag *diag);
Constants *constants_parse(const char *path, Span text, Diag *diag);
void constants_free(Constants *constants);

/* Both ignore letter case and return -1 for an unknown name, which the second reports. */
int constants_find(const Constants *constants, Span name);
int constants_require(const Constants *constants, Span name, Place place, Diag *diag);

const char *constant_type_name(const Constant *constant);
int constant_size(const Constant *constant);
bool constant_equal(ConstantValue a, ConstantValue b);
/* Takes a value as GLSL or a level writes it. */
bool constant_read(const Constant *constant, Span text, ConstantValue *value, Place place,
                   Diag *diag);
/* Adds a value as a level writes it, such as "0.05, 0.05, 0.15". */
void constant_write(Buffer *buffer, const Constant *constant, ConstantValue value);

/* Writes the file's text, line for line, with uniforms in place of the constants. */
void constants_as_uniforms(const Constants *constants, Buffer *glsl);
/* Writes the file's text with these values, one for each constant. Only numbers that differ are
 * changed, and an inherited constant that differs gains a line. */
void constants_rewrite(const Constants *constants, const ConstantValue *values, Buffer *text);
/* Copies a line with spaces for its comments, and returns whether a block comment is still open. */
bool glsl_blank_comments(Span line, bool in_block, Buffer *code);
