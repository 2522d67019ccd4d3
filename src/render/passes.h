/* What is done to the picture as a whole: shafts and bloom, which together are its glare, and then
 * the post shaders. With none of them in use, the scene goes straight to its place. All zero is
 * empty. */
#pragma once

#include "render/frame.h"
#include "render/target.h"

enum { BLOOM_LEVELS = 7 };

typedef struct Passes {
    Target pictures[3]; /* The scene is drawn into the first, and then the others take turns. */
    Target shafts, glare;
    Target bloom[BLOOM_LEVELS]; /* Each is half the size of the last. */
    GLuint no_vertices;
    ProgramId queue[PROGRAM_COUNT]; /* The passes at full size. */
    int count;
    GLint framebuffer, viewport[4]; /* Where the last of them goes. */
} Passes;

/* Draw the scene between these two. The place that was in use is so again afterwards. */
void passes_begin(Passes *passes, const Recipe *recipe, const Programs *programs);
void passes_finish(Passes *passes, const Frame *frame, const Recipe *recipe,
                   const Programs *programs);
/* For a shader that makes its own triangle. */
void passes_use_no_vertices(Passes *passes);
void passes_free(Passes *passes);
