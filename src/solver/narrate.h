/* Puts routes and doubts into plain words. Tiles are written as "x,y". */
#pragma once

#include "solver/dry_run.h"

typedef struct Sentence {
    char *text;
    Tile tile; /* It is the first that the text names, or OFF_THE_MAP. */
    int moves; /* A step ends with this many of the route's moves made. */
} Sentence;

typedef ARRAY(Sentence) Sentences;

#define OFF_THE_MAP ((Tile){-1, -1})

extern const char *const DIRECTIONS[4]; /* They are in the order of COMPASS. */

/* These speak of a move that is about to be made. The first may return NO_THING, and the second
 * returns -1 unless it is a push. */
int move_subject(const Game *game, Move move);
int push_direction(const Game *game, Move move);
/* A step there would put out the flame in the hand. */
bool step_douses(const Game *game, Tile tile);

void sentences_free(Sentences *sentences);
/* Such as "the red key at 3,4", with the thing where it now is. The caller frees it. */
char *thing_phrase(const Game *game, int index);
/* Plays a route from the dry run's start, and adds a sentence for each step. */
void narrate_route(DryRun *dry_run, const Moves *route, Sentences *steps);
/* With `goes_on`, it leads in to the reasons that follow it. */
Sentence narrate_doubt(Doubt doubt, bool goes_on);
