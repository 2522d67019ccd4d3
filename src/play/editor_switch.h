/* Going from the game to the editor and back. The editor's camera and the player take each other's
 * place, and the current level always follows the editor's document. */
#pragma once

#include "play/app.h"

/* Call it in each frame of play. It shows the editor on F7, or when a level under trial is won. */
void editor_switch_watch_play(App *app);
/* Makes a new level and game from the editor's document, if that has changed. */
void editor_switch_follow_document(App *app);
/* Plays or quits, if the editor has asked for that. */
void editor_switch_take_request(App *app);
/* Calls off a quit that would lose unsaved work, and has the editor ask about it. */
void editor_switch_guard_quit(App *app);
/* Shows the editor with that level, which need not exist yet. */
void editor_switch_open(App *app, const char *path);
