/* A shader's text with its #includes in place, and the way back from a line of that to the file
 * and line that a person can open. Each file is included once, and constants.glsl as uniforms.
 * Comments are blanked out, so what the text says is what the compiler sees. */
#pragma once

#include "level/constants.h"
#include "level/data.h"

typedef struct GlslLine {
    int file, line;
} GlslLine;

typedef struct Glsl {
    Buffer text;
    Names files; /* Paths: the shader first, then what it includes or failed to. */
    ARRAY(GlslLine) lines;
} Glsl;

/* Each word of `macros` is defined for it. Free `glsl` even after an error. */
bool glsl_read(Glsl *glsl, const char *path, const char *macros, const Data *data,
               const Constants *constants, Diag *diag);
/* Where a line of its text, counting from 1, came from. */
Place glsl_place(const Glsl *glsl, int line);
int glsl_mentions(const Glsl *glsl, Span word);
/* Takes a word, or else one sign, off the front. It is empty at the end. */
Span glsl_take_token(Span *code);
/* Reports a compiler's log against the real files. */
void glsl_report(const Glsl *glsl, const char *log, Diag *diag);
void glsl_free(Glsl *glsl);
