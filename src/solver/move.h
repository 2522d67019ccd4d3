/* A solution is a list of moves. Each is a walk that sets nothing off, then one deed, then a wait
 * until everything has come to rest. */
#pragma once

#include "game/game.h"

typedef enum Deed {
    DEED_STEP, /* Onto `to`, which is `from` or beside it. */
    DEED_USE,
    DEED_LEAN, /* It pushes, by walking, a thing that use would turn. */
    DEED_BOMB,
    DEED_THROW,
    DEED_CAST,
    DEED_SLAY,
} Deed;

typedef struct Move {
    Deed deed;
    Tile from, to; /* Where the player stands, and what the deed is aimed at. */
    int thing;     /* That it is meant for, or NO_THING. */
} Move;

typedef ARRAY(Move) Moves;

/* The look and the button that do the deed, for a player at `at`. */
Input move_input(Move move, Point at);
bool move_is_push(const Game *game, Move move);
