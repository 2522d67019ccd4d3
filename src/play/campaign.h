/* Playing from level to level: the ticks, what follows from their events, and saved progress. */
#pragma once

#include "play/app.h"

#define TITLE_LEVEL "levels/title.level"

/* Each of these enters a level. If that cannot be loaded, it says why and the current one stays. */
void campaign_to_title(App *app);
void campaign_begin(App *app, bool permadeath);
void campaign_continue(App *app);
/* Frees `path`. */
void campaign_enter(App *app, char *path, Campaign campaign);
/* Begins a level of the progress that is in use, with what was brought into it. */
void campaign_return_to(App *app, const Reached *reached, bool is_guest);
void campaign_visit(App *app, const char *path_in_data);
/* Goes on from the tally, to the story that the level ends with or else to the next level. */
void campaign_leave_tally(App *app);
/* After the last level, this one shows the ending instead. */
void campaign_next_level(App *app);

/* Returns whether the file of the save's level is still there. */
bool campaign_has_saved_level(const App *app);
/* Shows the story that the level begins with, if it has any. */
void campaign_tell_intro(App *app);
void campaign_play_again(App *app);
void campaign_tick(App *app);
/* Call it when a level is left, to save how much of it has been explored, or that it was won. */
void campaign_leave(App *app);
