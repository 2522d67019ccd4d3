/* Checks of the files of the open pack that no level names. */
#pragma once

#include "level/constants.h"
#include "level/data.h"

/* These are the files that take the place of the game's. */
void pack_files_check(const Data *data, Constants *constants, Diag *diag);
