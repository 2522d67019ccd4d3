/* Plays tiny levels by ordinary inputs. */
#pragma once

#include "support/support.h"

enum { NORTH = 0, EAST = 0x4000, SOUTH = 0x8000, WEST = 0xc000 };

/* The player has weapons of these levels, a flare and an apple. */
Game *game_armed(const char *text, int dagger, int wand);
void wait_ticks(Game *game, int ticks);
void face(Game *game, Angle yaw);
/* Presses and lets go. */
void press(Game *game, Button button);
void walk_for(Game *game, Angle yaw, int ticks);
/* Walks straight to a tile's centre, and returns whether it got there. */
bool walk_to(Game *game, int x, int y);
/* The first thing of that kind that is not gone, or NULL. */
const Thing *first_of(const Game *game, Kind kind);
int count_of(const Game *game, Kind kind);
Input random_input(Random *random, Input last);
/* Makes the present state the checkpoint, and returns a game resumed from its save. */
Game *save_and_resume(Game *game);
