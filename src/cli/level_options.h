/* The options that several commands share, which say how a level is to be loaded and shown. Those
 * that return a bool fail with a usage error. */
#pragma once

#include "cli/command.h"
#include "mesh/patch.h"
#include "play/play.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* Reads --at and --facing. */
bool args_placement(const Args *args, Placement *placement);
/* Reads --layer, and leaves `layers` alone if it is left out. */
bool args_layers(const Args *args, Layers *layers);
/* Reads --time, which is 0 if left out. */
bool args_time(const Args *args, double *seconds);

/* Calls loaded_level_open with --data, --look, --set and the pack that the path names or lies in.
 */
int args_open_level(const Args *args, const char *path, LoadedLevel *loaded);
/* Completes `desc` from the options, and calls play_run. */
int args_play(const Args *args, PlayDesc desc);
