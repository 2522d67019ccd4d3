/* A real game with its monsters set aside, in which moves are tried: the player is stood in place,
 * the button is pressed, and the rules run until all is at rest. While they run, it watches for
 * chances that moves cannot express, and keeps the first as a doubt. */
#pragma once

#include "solver/beam_goals.h"
#include "solver/kit.h"
#include "solver/move.h"
#include "solver/reach.h"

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
    DOUBT_SILENT_KIND,
} DoubtKind;

/* Why a level might be won although no list of moves wins it. */
typedef struct Doubt {
    DoubtKind kind;
    Tile tile;
} Doubt;

typedef struct DryRun {
    Game *game;
    Relevance relevance;
    Reach reach; /* As of the last move or restore. */
    Goals goals;
    Terms terms;
    Snapshot start;
    Doubt doubt;
    bool gate_shut, anything_switched; /* During the last move. */
} DryRun;

DryRun dry_run_create(const Level *level, Terms terms, Budget *budget);
/* The first part of that, which takes over a game that has not been stepped. It has no goals yet,
 * and no start. */
DryRun dry_run_of(Game *game, Terms terms, Budget *budget);
void dry_run_free(DryRun *dry_run);
/* Makes a state of any game of the level the one to start from. */
void dry_run_start_at(DryRun *dry_run, const Snapshot *snapshot);
/* Makes the level's own start, with that in hand, the one to start from. */
void dry_run_bring(DryRun *dry_run, Kit brought);
void dry_run_restore(DryRun *dry_run, const Snapshot *snapshot);
/* The move starts within the reach. Returns false if it could not be made. */
bool dry_run_play(DryRun *dry_run, Move move);
/* The same for a move that may start anywhere. */
bool dry_run_follow(DryRun *dry_run, Move move);
bool dry_run_has_wanted(const DryRun *dry_run);
/* The player has reached an exit with what is wanted. */
bool dry_run_is_won(const DryRun *dry_run);
void dry_run_doubt(DryRun *dry_run, DoubtKind kind, Tile tile);

/* Leaves only bosses that send, and those stand still. Shooters hold their fire. */
void game_set_monsters_aside(Game *game);
