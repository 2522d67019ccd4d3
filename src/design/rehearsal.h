/* A real game with its monsters set aside, in which moves are tried: the player is stood in place,
 * the button is pressed, and the rules run until all is at rest. While they run, it watches for
 * chances that moves cannot express, and keeps the first as a doubt. */
#pragma once

#include "design/move.h"
#include "design/region.h"

typedef enum DoubtKind {
    DOUBT_NONE,
    DOUBT_RACE,
    DOUBT_PLAYER_HOLDS,
    DOUBT_MONSTER_HOLDS,
    DOUBT_RESTLESS,
    DOUBT_AIM,
    DOUBT_CORNER,
    DOUBT_LAMP_BEARER,
    DOUBT_BOSS,
} DoubtKind;

/* Why a level might be won although no list of moves wins it. */
typedef struct Doubt {
    DoubtKind kind;
    Tile tile;
} Doubt;

typedef struct Rehearsal {
    Game *game;
    Stakes stakes;
    Region region; /* As of the last move or restore. */
    Snapshot start;
    Doubt doubt;
    bool gate_shut, anything_switched; /* During the last move. */
} Rehearsal;

Rehearsal rehearsal_create(const Level *level, Budget *budget);
void rehearsal_free(Rehearsal *rehearsal);
/* Makes a state of any game of the level the one to start from. */
void rehearsal_start_at(Rehearsal *rehearsal, const Snapshot *snapshot);
void rehearsal_restore(Rehearsal *rehearsal, const Snapshot *snapshot);
/* The move starts within the region. Returns false if it could not be made. */
bool rehearsal_play(Rehearsal *rehearsal, Move move);
void rehearsal_doubt(Rehearsal *rehearsal, DoubtKind kind, Tile tile);

/* Leaves only bosses that send, and those stand still. Shooters hold their fire. */
void game_set_monsters_aside(Game *game);
