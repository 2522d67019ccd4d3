/* Proves a level unsolvable without searching it, by granting the player more than the rules do:
 * whatever can happen once stays possible for good, a bomb is never used up, and a crate is in
 * every place that it can get to. Timing, aim and monsters can add nothing to that, so if it still
 * leaves every exit out of reach, no play can win. */
#pragma once

#include "game/kind_rules.h"
#include "solver/beam_goals.h"
#include "solver/budget.h"
#include "solver/kit.h"
#include "solver/possible.h"

/* An exit counts only with what is `wanted` in hand. `game` has not been stepped, and `possible` is
 * empty. False also if the budget runs out. */
bool bounds_rule_out_exit(const Game *game, Kit wanted, Possible *possible, Budget *budget);

/* Finds the settings of the optics that might turn a channel on, in steps that each return whether
 * there is more to do. It may be ended early. */
typedef struct GoalHunt GoalHunt;

GoalHunt *goal_hunt_begin(const Game *game, Goals *goals, Budget *budget);
bool goal_hunt_step(GoalHunt *hunt);
void goal_hunt_end(GoalHunt *hunt);

/* Grants that the player gets everywhere and works everything. Sensors with a channel that still
 * lack EVER_ON can never have it. */
void bounds_grant_everything(const Game *game, Possible *possible);

/* What follows is shared with the other bounds_*.c and beam_cases.c. */

typedef struct Bounds {
    const Game *game;
    Possible *possible;
    Budget *budget;
    bool *keys_held;
    int *senders_on, *senders_off; /* By channel: how many can be. */
    bool *lit_together;            /* By channel: all its sensors can be on at once. */
    Goals *goals;                  /* They are gathered only if this is not NULL. */
    Kit gathered, wanted;
    int most_cases;
    bool has[ITEM_COUNT], has_douser;
    bool keeps_bombs; /* Every one is wanted at the exit, so none can be used. */
    bool grew, reaches_exit;
    int idle;                /* This many rounds in a row have added nothing. */
    struct Sensing *sensing; /* It is NULL unless a round is looking at the light. */
    World *brightest,
        *darkest; /* They have no lamps or beams, and the least and the most shadow. */
} Bounds;

/* A thing might open, break, or be pushed out of its tile. */
bool bounds_may_yield(const Bounds *bounds, int index);
/* A missile of that reach might get there from some tile that the player treads. */
bool bounds_may_hit(const Bounds *bounds, Tile target, float reach);
/* Something in the tile might be pushed to that side. */
bool bounds_may_push(const Bounds *bounds, Tile tile, int side);
/* Notes that a thing can be on or off. */
void bounds_note_thing(Bounds *bounds, int index, unsigned facts);

/* Notes what the least and the most light on each sensor allow it to be, in steps likewise. */
typedef struct Sensing Sensing;

Sensing *sensing_begin(Bounds *bounds);
bool sensing_step(Sensing *sensing);
void sensing_end(Sensing *sensing);
