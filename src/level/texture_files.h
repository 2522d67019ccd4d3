/* A texture on disk: NAME.png, and perhaps NAME.relief.png and NAME.shine.png beside it. */
#pragma once

#include "base/image.h"
#include "level/level.h"

enum { FILE_COLORS, FILE_RELIEF, FILE_SHINE, FILE_COUNT };

/* Says where each file of a level's texture would be. The caller frees the paths. */
void texture_files_find(const Level *level, int texture, const Data *data, char *paths[FILE_COUNT]);
/* Leaves the image of a missing companion empty. The caller frees them, even after a failure. */
bool texture_files_read(char *const paths[FILE_COUNT], Image images[FILE_COUNT], Diag *diag);
/* Reports what drawing the level would find wrong with its textures' companions. */
void texture_files_check(const Level *level, const Data *data, Diag *diag);
