/* Plays a real game through ordinary inputs, as a person would: it walks, turns at a hand's pace,
 * presses buttons, and fights what comes at it. Among monsters it touches the game only through
 * game_step, and it is as deterministic as the game. */
#pragma once

#include "design/move.h"
#include "design/region.h"
#include "game/replay.h"

/* A flood, kept for some ticks. */
typedef struct Survey {
    Region region;
    uint32_t good_until;
} Survey;

typedef struct Pilot {
    Game *game;
    const Stakes *stakes;
    Budget *budget;
    Replay *replay; /* Gets every input, if it is not NULL. */
    bool among_monsters;
    int forage_steps; /* How far it goes out of its way for weapons, apples and checkpoints. */
    float wariness;   /* How near a monster must come to be fought. */

    Survey near, way;  /* From the player, and from where it is heading. */
    uint32_t deadline; /* The tick at which it gives up its present task. */
    bool out_of_budget;
} Pilot;

/* False if the move could not be made, which leaves the game wherever it got to. */
bool pilot_make_move(Pilot *pilot, Move move);
void pilot_free(Pilot *pilot);

/* What follows is for the pilot's own files. */

typedef struct Intent {
    Point wish; /* Which way to go, and at what share of full speed. */
    Angle yaw;
    int16_t pitch;
    uint16_t buttons; /* Pressed only once the look has come round. */
} Intent;

/* steer.c */
bool pilot_can_go_on(const Pilot *pilot);
/* Plays one tick. Returns whether the look has come round. */
bool pilot_tick(Pilot *pilot, Intent intent);
/* Round where the player was a moment ago. */
const Region *pilot_region(Pilot *pilot);
/* After a deed, the floods are out of date. */
void pilot_forget(Pilot *pilot);
/* The wish that leads to a tile's centre. False if the tile is outside the region. */
bool pilot_head_for(Pilot *pilot, Tile tile, Intent *intent);
Intent pilot_step_to(const Pilot *pilot, Point point);
Intent pilot_stand(const Pilot *pilot);

/* dodge.c: the wish nearest to this one that gets the player hurt least. */
Point pilot_dodge(Pilot *pilot, Point wish);

/* fight.c. The first plays a tick if some monster needs fighting, and says whether it did. */
bool pilot_defend(Pilot *pilot);
bool pilot_slay_boss(Pilot *pilot, int boss);
