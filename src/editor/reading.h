/* All that is made from a level's text: its symbols, the level, and a game of that to look at. A
 * reading can be revised for an edit, at a cost that goes by the edit, and is then just what a
 * fresh one would be. All zero is empty. */
#pragma once

#include "editor/grid.h"
#include "editor/outline.h"

/* How many tiles have an entry, and two rows that enclose them all. */
typedef struct Use {
    int count, top, bottom;
} Use;

typedef struct Reading {
    Grid grid;
    Level *level;
    Use *uses;  /* They are numbered as the level's entries. */
    Game *game; /* It is NULL until it is asked for, and after an edit that changes very much. */
} Reading;

/* Takes over a level that was read from `text`, or from a stand-in for that. */
Reading reading_of(Level *level, Span text);
/* Follows the history's news. `fresh` is the level of the outline if that has changed, and is taken
 * over. Returns false, with nothing changed, if the text may have an error. */
bool reading_revise(Reading *reading, const History *history, const TextOutline *outline,
                    Level *fresh);
void reading_free(Reading *reading);
