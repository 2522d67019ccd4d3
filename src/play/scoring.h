/* What play adds to the records. Where no progress is kept, nor are they. */
#pragma once

#include "play/app.h"

void scoring_note_arrival(App *app, const Game *game);
/* Works out the campaign's `score`. Call it in the tick in which a level is won. */
void scoring_note_win(App *app);
/* Makes the totals count from the current level. */
void scoring_begin_run(App *app);
/* A save may be older than records are. Its level and those before it then count as reached. Call
 * it on the title, whose `next` is the first of them. */
void scoring_recall_old_save(App *app);
