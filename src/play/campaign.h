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
void campaign_visit(App *app, const char *path_in_data);
/* After the last level, this one shows the ending instead. */
void campaign_next_level(App *app);

/* Shows the story that the level begins with, if it has any. */
void campaign_tell_intro(App *app);
void campaign_play_again(App *app);
void campaign_tick(App *app);
/* Call it when a level is left unfinished, to save how much of it has been explored. */
void campaign_leave(App *app);
