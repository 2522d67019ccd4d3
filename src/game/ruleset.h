/* All that differs between the versions of the rules, and between the difficulties. A new game has
 * the latest version, and a replay the one that it was recorded under. No rule asks for a version's
 * number: it reads a field here. */
#pragma once

#include <stdbool.h>

/* Add a version whenever the same inputs would give another state. */
enum { RULES_VERSION = 2 };

/* Sensors feel neither missiles nor the flame in the hand, and a boss's armour feels no missile. */
typedef enum Felt { FELT_BY_SENSORS, FELT_BY_ALL, FELT_BY_ARMOUR } Felt;

typedef struct Attack {
    int damage, per_level; /* A weapon of level 1 does their sum. */
    float knock;           /* It is the speed that it gives to a monster of weight 1. */
    bool heavy;            /* It cuts short what the monster was doing, and sends it reeling. */
    bool sweeps;           /* A blade hits all that are before it, and not only the nearest. */
} Attack;

typedef struct Ruleset {
    int version;
    unsigned buttons; /* Any others are not heeded. */

    Attack jab, strike, bolt, blast;
    int jab_rest, strike_rest;
    int draw_ticks; /* For the dagger's strike. At 0 there is none, and holding attack jabs on. */
    int ambush;     /* It multiplies what the dagger does to a monster that has not noticed. */
    int bolt_cost;  /* It is taken from WAND_CHARGE. */
    bool sparks;    /* Blows throw light. */

    bool dark_hides; /* Monsters overlook and lose a player who keeps out of the light. */
    Felt felt_by_shades;
    int warning;       /* These ticks are added to each wind-up. */
    int commit;        /* For the last so many of them, the aim is fixed. At 0 no blow can miss. */
    float lunge;       /* It is a monster's speed as its blow falls. */
    bool arenas;       /* A boss keeps to its room. */
    int roar;          /* It stands for these ticks as a phase begins. */
    bool help_leaves;  /* The monsters that it has called go when it falls. */
    int singe;         /* It is the wound of being knocked against lava. */
    bool uses_behind;  /* Use reaches what is in the player's own tile, whichever way they face. */
    bool uses_corners; /* It also reaches what one plain step would bring beside the player. */
} Ruleset;

/* `version` is from 1 to RULES_VERSION. */
const Ruleset *ruleset_of(int version);

typedef enum Difficulty { DIFFICULTY_GENTLE, DIFFICULTY_NORMAL, DIFFICULTY_HARSH } Difficulty;

typedef struct Hardship {
    int wound_added, worst_wound;
    int mend_ticks;    /* Unless it is 0, half a heart comes back this often. */
    int blows;         /* It multiplies the harm that the player does. */
    int warning;       /* These ticks are added to each wind-up. */
    float speed, rest; /* They multiply those of monsters. */
} Hardship;

extern const Hardship HARDSHIPS[];
