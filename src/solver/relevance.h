/* What can matter to winning a level, worked out once, so that a search leaves the rest alone.
 * It errs on the side of mattering. It holds for every game of that level. */
#pragma once

#include "game/kind_rules.h"
#include "level/tiles.h"
#include "solver/budget.h"

typedef enum Role {
    ROLE_NONE,    /* Decoration, such as a torch out of reach of every sensor. */
    ROLE_GAIN,    /* Taking, opening or breaking it can only help. */
    ROLE_CHOICE,  /* Changing it may help or harm. */
    ROLE_FOLLOWS, /* It obeys a channel, or the light. */
} Role;

typedef struct Relevance {
    uint8_t *roles;     /* By thing. */
    bool *wanted_on;    /* By channel: some listener waits for it to be on, not off. */
    ARRAY(int) things;  /* Those that have one. */
    Tiles flare_spots;  /* Where a sensor might feel a flare. */
    int monster;        /* Any one, or NO_THING; and likewise: */
    int lamp_bearer;    /* a monster with a lamp, in a level with sensors; */
    int douser;         /* a monster that douses, in a level whose torches matter. */
    bool order_matters; /* Some listener latches, or waits for a channel to be off. */
    bool has_breakable;
} Relevance;

/* `game` has not been stepped. The result is incomplete if the budget runs out. */
Relevance relevance_find(const Game *game, Budget *budget);
void relevance_free(Relevance *relevance);
/* Returns a thing whose kind gives no causes, and so might do anything, or NO_THING. */
int first_silent_thing(const Game *game);
/* Returns the most of each channel that any source sends, which is black if there is none. */
Rgb brightest_beam(const Game *game);

/* Returns whether a lamp goes with a thing that has one of these traits. */
static inline bool carrier_is(const Game *game, const Thing *lamp, unsigned traits) {
    return lamp->carrier != NO_THING && thing_is(game, &game->things.items[lamp->carrier], traits);
}

/* It is a torch, or carries fire between torches. */
static inline bool thing_is_flame(const Game *game, const Thing *thing) {
    return thing_changes_by(game, thing, BY_BOLT) || rules_of(thing)->gives == ITEM_FIRE;
}
