/* Proves a level unsolvable without searching it, by granting the player more than the rules do:
 * whatever can happen once stays possible for good, a bomb is never used up, and a crate is in
 * every place that it can get to. Timing, aim and monsters can add nothing to that, so if it still
 * leaves every exit out of reach, no play can win. */
#pragma once

#include "game/kind_rules.h"
#include "solver/budget.h"
#include "solver/possible.h"

/* `game` has not been stepped, and `possible` is empty. False also if the budget runs out. */
bool bounds_rule_out_exit(const Game *game, Possible *possible, Budget *budget);

/* What follows is shared with bounds_light.c. */

typedef struct Bounds {
    const Game *game;
    Possible *possible;
    Budget *budget;
    bool *keys_held;
    int *senders_on, *senders_off; /* By channel: how many can be. */
    int flares;
    bool has[ITEM_COUNT], has_douser;
    bool grew, reaches_exit;
    World *brightest, *darkest; /* With no lamps, and the least and the most that is opaque. */
} Bounds;

/* A thing might open, break, or be pushed out of its tile. */
bool bounds_may_yield(const Bounds *bounds, int index);
/* A missile of that reach might get there from some tile that the player treads. */
bool bounds_may_hit(const Bounds *bounds, Tile target, float reach);
/* Brings both worlds into line with the possible. */
void bounds_cast_shadows(Bounds *bounds);
/* EVER_ON and EVER_OFF, as far as the least and the most light on a sensor allow them. */
unsigned bounds_sensor_facts(const Bounds *bounds, int sensor);
