/* Going into other people's packs and levels or into the descent, and back to the title. Each has
 * its own progress. If one cannot be opened, it says why and the game goes on as it was. */
#pragma once

#include "play/app.h"

typedef enum Visit { VISIT_CONTINUE, VISIT_BEGIN, VISIT_ONE_LIFE, VISIT_EDIT } Visit;

/* Returns whether it could be opened. */
bool dungeons_visit(App *app, const char *path, Visit visit);
/* Takes up the progress of the pack that is open, or of the lone level, whose start is given. */
void dungeons_start(App *app, const char *first_level, Visit visit);
/* Begins a level that was reached in that dungeon. */
void dungeons_return_to(App *app, const char *path, const Reached *reached);
/* Shows the descent's menu, with how far the player has come and a fresh seed. */
void dungeons_show_descent(App *app);
/* Continues the saved descent, or begins the one that its menu describes. */
void dungeons_descend(App *app, Visit visit);
/* Resumes the latest save of either campaign, the descent or any dungeon of the shelf. */
void dungeons_continue(App *app);
bool dungeons_can_continue(const App *app);
/* Reads the open pack's pack.ini again, and follows its `start` if the player is at the old one. */
void dungeons_reread_pack(App *app);
void dungeons_to_title(App *app);
/* Opens the editor on a new level in the user's folder. */
void dungeons_make_level(App *app);
