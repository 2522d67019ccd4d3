/* Plays a real game through ordinary inputs, as a person would: it walks, turns at a hand's pace,
 * presses buttons, and fights what comes at it. Among monsters it touches the game only through
 * game_step, and it is as deterministic as the game. */
#pragma once

#include "game/replay.h"
#include "solver/move.h"
#include "solver/reach.h"

/* A flood, kept for some ticks. */
typedef struct KeptReach {
    Reach reach;
    uint32_t good_until;
} KeptReach;

typedef struct Autopilot {
    Game *game;
    const Relevance *relevance;
    Budget *budget;
    Replay *replay; /* Gets every input, if it is not NULL. */
    bool among_monsters;
    int forage_steps; /* How far it goes out of its way for weapons, apples and checkpoints. */
    float wariness;   /* How near a monster must come to be fought. */
    Tiles *trail;     /* Gets every tile that is entered, if it is not NULL. */

    KeptReach near, way; /* From the player, and from where it is heading. */
    uint32_t deadline;   /* The tick at which it gives up its present task. */
    bool out_of_budget;
} Autopilot;

/* False if the move could not be made, which leaves the game wherever it got to. */
bool autopilot_make_move(Autopilot *pilot, Move move);
void autopilot_free(Autopilot *pilot);

/* What follows is for the autopilot's own files. */

enum { TICKS_PER_STEP = 40 }; /* A walk is allowed this long for each tile. */

typedef struct Intent {
    Point wish; /* Which way to go, and at what share of full speed. */
    Angle yaw;
    int16_t pitch;
    uint16_t buttons; /* Pressed only once the look has come round. */
    bool draws;       /* It holds the dagger back, wherever it looks. */
} Intent;

/* steer.c */
bool autopilot_can_go_on(const Autopilot *pilot);
/* Plays one tick. Returns whether the look has come round. */
bool autopilot_tick(Autopilot *pilot, Intent intent);
/* Round where the player was a moment ago. */
const Reach *autopilot_reach(Autopilot *pilot);
/* After a deed, the floods are out of date. */
void autopilot_forget(Autopilot *pilot);
/* The wish that leads to a tile's centre. False if the tile is outside the reach. */
bool autopilot_head_for(Autopilot *pilot, Tile tile, Intent *intent);
Intent autopilot_step_to(const Autopilot *pilot, Point point);
Intent autopilot_stand(const Autopilot *pilot);

/* dodge.c: the wish nearest to this one that gets the player hurt least. */
Point autopilot_dodge(Autopilot *pilot, Point wish);

/* fight.c. The first plays a tick if some monster needs fighting, and says whether it did. */
bool autopilot_defend(Autopilot *pilot);
/* Returns WEAPON_COUNT if nothing at hand would hurt it. */
Weapon autopilot_weapon_against(Autopilot *pilot, const Thing *foe);
void autopilot_strike(Autopilot *pilot, const Thing *foe, Weapon weapon);

/* boss.c */
bool autopilot_slay_boss(Autopilot *pilot, int boss);
