/* The title, and the pages from which a game is begun. */
#pragma once

#include "play/pages.h"

Page page_title, page_new_game, page_levels, page_descent, page_workshop, page_shelf, page_dungeon;
