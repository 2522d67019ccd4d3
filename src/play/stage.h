/* What most commands begin by loading: the shader constants, a level, a game of it and its look.
 * The functions that return an exit status have printed whatever went wrong. */
#pragma once

#include "game/game.h"
#include "level/look.h"
#include "mesh/patch.h"
#include "play/command.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* All zero is empty. */
typedef struct Stage {
    Constants *constants;
    Level *level;
    Game *game;
    Look look;
} Stage;

int stage_open(Stage *stage, const Args *args, const char *level_path);
void stage_close(Stage *stage);
/* The file's constants under the level's [look], --look and --set. */
bool stage_make_look(Stage *stage, const Args *args, Diag *diag);

/* Both leave their results alone where the options are left out. */
bool args_pose(const Args *args, Point *at, float *facing);
bool args_layers(const Args *args, Layers *layers);
/* Reads --time, which is 0 if left out. */
bool args_time(const Args *args, double *seconds);
