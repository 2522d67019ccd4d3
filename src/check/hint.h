/* One thing for a player to do next, in words that need no coordinates. */
#pragma once

#include "solver/dry_run.h"

typedef enum HintKind {
    HINT_NONE,
    HINT_STEP,
    HINT_LOST,      /* No play can win from here. */
    HINT_UNSURE,    /* No way was found, but there may be one. */
    HINT_TOO_LARGE, /* A single step of the search would stall a frame. */
} HintKind;

typedef struct Hint {
    HintKind kind;
    /* The rest is of a step. */
    char deed[160]; /* "Turn the mirror" */
    Move move;      /* Its `thing` is the one that the words name, or NO_THING. */
    int pushes;     /* It is pushed this many tiles in a line... */
    Tile end;       /* ...to here. */
} Hint;

/* Words a route's move, which the game is about to make. Returns false if it is not worth telling,
 * like a bare step or the opening of a plain door. */
bool hint_of_move(Hint *hint, const Game *game, const Moves *route, int index);
/* They ask for the same deed, though some of its pushes may have been made. */
bool hints_agree(const Hint *a, const Hint *b);
/* Returns the place to mark, which follows a monster. */
Point hint_place(const Hint *hint, const Game *game);
/* Adds the hint as it reads from where the player now stands and looks. `undo` names the key that
 * takes a push back. */
void hint_describe(Buffer *text, const Hint *hint, const Game *game, const char *undo);
