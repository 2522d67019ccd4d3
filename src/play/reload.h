/* Loads the level, the shaders, the pictures and the sounds, and again whenever they are saved. A
 * bad save changes nothing: the last good version stays, and the errors are shown over it. */
#pragma once

#include "play/app.h"

/* Call it once a frame. It reloads whatever has been saved. */
void reload_poll(App *app);
void reload_shaders(App *app);
/* Loads every sound afresh, for when the device is another. */
void reload_sounds(App *app);
/* Call it when another pack lies over the game, before entering a level. */
void reload_data(App *app);
/* The level's things start afresh, while the player keeps their place and what they carry. */
void reload_level(App *app);
/* Watches the current level's files, loads its pictures, starts its music and puts its name on the
 * window. */
void reload_follow_level(App *app);
/* Takes over a level and its game, and puts them in place of the current ones. */
void reload_replace_level(App *app, Level *level, Game *game);
