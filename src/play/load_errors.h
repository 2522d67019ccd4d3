/* The errors of the files that failed to load when they were last saved. They stay on screen until
 * the next good save. All zero has none. */
#pragma once

#include "ui/canvas.h"

/* The files of a group are watched and loaded together. */
typedef enum FileGroup {
    FILES_SHADERS,
    FILES_LEVEL,
    FILES_PICTURES,
    FILES_SOUNDS,
    FILES_PACK,
    FILE_GROUP_COUNT
} FileGroup;

typedef struct LoadErrors {
    Diag of[FILE_GROUP_COUNT];
    Buffer text; /* It is kept so that drawing allocates nothing. */
} LoadErrors;

/* Replaces a group's errors with those of its latest load. If `diag` has any, they are printed and
 * taken out of it; a retry prints them only if they have changed. Mere warnings stay in `diag`. */
void load_errors_replace(LoadErrors *errors, FileGroup group, Diag *diag, bool is_retry);
/* Draws them at the top of the canvas, and returns the height that they take up. */
float load_errors_draw(LoadErrors *errors, Canvas *canvas);
void load_errors_free(LoadErrors *errors);
