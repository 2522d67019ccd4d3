/* The PNG files that a level could name: those of its pack, or else those in and under its folder.
 */
#pragma once

#include "level/names.h"

enum { MOST_PICTURES = 200 };

/* Replaces `pictures` with their paths from the level's folder, in order. */
void pictures_list(Names *pictures, const char *level);
