/* A level that is ready to be played or drawn: the shader constants, the level, a game of it and
 * its look. It owns those and the list of overrides, and borrows the data folders. All zero is
 * closed. */
#pragma once

#include "game/game.h"
#include "level/look.h"

#include <stdlib.h>

/* The program ends with one of these, or with EXIT_SUCCESS. */
enum { EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

/* --look and --set lay these over a level's own look. */
typedef struct LookOverrides {
    const char *look;             /* This is a look's name or path, or NULL. */
    ARRAY(const char *) settings; /* Each is NAME=VALUE. */
} LookOverrides;

typedef struct LoadedLevel {
    const Data *data;
    LookOverrides overrides;
    Constants *constants;
    Level *level;
    Game *game;
    Look look;
} LoadedLevel;

/* Prints whatever goes wrong, and returns the exit status. Close it even after a failure. */
int loaded_level_open(LoadedLevel *loaded, const Data *data, LookOverrides overrides,
                      const char *path);
void loaded_level_close(LoadedLevel *loaded);
/* Works `look` out again from the constants, the level's [look] and the overrides, in that order.
 */
bool loaded_level_make_look(LoadedLevel *loaded, Diag *diag);
