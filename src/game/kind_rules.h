/* All that a kind of thing does, and how it looks, is one KindRules in game/kinds/. The rest of the
 * program asks this table and the kind's traits, and names no kind. Every hook may be left out. */
#pragma once

#include "game/game.h"
#include "game/kind_look.h"

/* What can change a thing, besides a push or a channel. The solver tries the hooks only
 * where these say that it is worth while, so a kind that gives none makes a level undecided. */
typedef enum Cause {
    BY_NOTHING = 1 << 0,
    BY_HAND = 1 << 1,    /* The use button, with the key that the thing names, if any. */
    BY_STEP = 1 << 2,    /* The player's entering its tile. */
    BY_WEIGHT = 1 << 3,  /* Something that is pushed onto it. */
    BY_BOLT = 1 << 4,    /* A bolt that passes, which turns it on. */
    BY_DOUSING = 1 << 5, /* A monster that douses, which turns it off. */
    BY_LIGHT = 1 << 6,
    BY_SLAYING = 1 << 7,
} Cause;

/* What it can mean for winning that the player changes a thing. */
typedef enum Worth {
    WORTH_EITHER, /* It may help or harm, so the solver tries both. */
    WORTH_GAIN,   /* It can only help, but for the light or shadow that goes with it. */
    WORTH_LIGHT,  /* Only its light can matter. */
    WORTH_HEALTH, /* It only heals. */
} Worth;

typedef enum Item {
    ITEM_NONE,
    ITEM_KEY,
    ITEM_BOMB,
    ITEM_FLARE,
    ITEM_APPLE,
    ITEM_DAGGER,
    ITEM_WAND,
    ITEM_FIRE, /* It carries the colour of one flame to another. */
    ITEM_COUNT
} Item;

typedef struct Body {
    Mover mover;
    bool shuns_light;
    bool reels;                /* The edge of lava or a chasm does not stop it. */
    const struct Arena *arena; /* If there is one, its edge does. */
} Body;

/* An armoured monster is `on` while it stands in light. The first two kinds can be hurt only then,
 * and the last is then stone, which neither moves nor can be hurt. */
typedef enum Armour {
    ARMOUR_NONE,
    ARMOUR_UNTIL_LIT,
    ARMOUR_UNTIL_LAMPLIT,
    ARMOUR_WHILE_LIT
} Armour;

enum { BOSS_PHASES = 3, BOSS_INTENTS = 4 };

typedef void ThingHook(Game *game, int index);

/* What monsters.c needs to know to move a monster. Its keys scale the speed and the girth. */
typedef struct Breed {
    Body body;
    Armour armour;
    float speed;       /* Tiles a tick. */
    float girth;       /* How near a weapon must come. */
    float reach;       /* It attacks from this far... */
    float keeps;       /* ...and comes no nearer than this. */
    float weight;      /* It divides a knock. */
    float night_sight; /* Unless it is 0, it sees at least this far, and the dark hides nobody. */
    int wind_up, rest;
    /* It begins to wind up, and this returns the event that announces it, if not EVENT_WIND_UP. */
    EventKind (*plan)(Game *game, int index);
    ThingHook *attack, *wounded;
    /* It takes the place of noticing. Returns whether the monster ignores the player, and how it
     * then moves. */
    bool (*is_distracted)(Game *game, int index, Point *move);
    bool douses;
    const char *shield;              /* It tells the player why a blow did nothing. */
    const char *title;               /* A boss has one, over its bar of health... */
    const char *phases[BOSS_PHASES]; /* ...and a line for the start of each phase. */
} Breed;

typedef struct KindRules {
    /* Changes a thing that the level has just made, which is otherwise off. */
    void (*start)(Thing *thing, const Part *part);
    ThingHook *use; /* Without one, or if its keys rule BY_HAND out, use pushes what is pushed. */
    ThingHook *follow; /* It is held, and the player may have moved. */
    /* Whether use would fail just now. If so, it writes what to tell the player. */
    bool (*refuses)(const Game *game, const Thing *thing, char *why, size_t size);
    ThingHook *enter; /* The player has entered its tile. */
    ThingHook *stay;  /* The player begins a tick in its tile. */
    ThingHook *weigh; /* What stands on its tile may have changed. */
    ThingHook *bolt;  /* A bolt flies through its tile. */
    ThingHook *step;  /* A tick passes, near the player unless the thing was made in play. */
    /* Whether the light on its tile should turn it on. It is asked when that may have changed. */
    bool (*feels)(const Game *game, const Thing *thing);
    /* A thing made in play has stopped for good, so that it can be used and sensors feel it. */
    bool (*is_resting)(const Thing *thing);
    /* Its lamp, unless its keys name another. */
    Light (*light)(const Thing *thing);
    bool light_is_for_show; /* No rule feels it. */
    float allure;           /* Of a flame: its brightness counts this many times to a moth. */
    /* What an opaque thing puts in its tile. */
    Cover (*cover)(const Thing *thing, const Part *part);
    /* What an optic does to beams. */
    crl_optic (*optic)(const Thing *thing, const Part *part);
    EventKind events[2]; /* Of turning off, and on. */
    const Breed *breed;
    Item gives;

    unsigned causes;
    /* Those of them that a thing's keys rule out. */
    unsigned (*causes_ruled_out)(const Part *part);
    Worth worth;
    float danger; /* How far the autopilot keeps from it when it is about to hurt. */

    const char *verbs[2]; /* For the player's deed, while it is off, and on: "Open", "Shut". */
    /* Returns a verb that fits the moment better, or NULL. */
    const char *(*verb)(const Game *game, const Thing *thing);
    const char *effects[2]; /* For its turning off, and on: "shuts", "opens". */
    /* Adds what to call it, where the kind's name is not enough: "red sensor". */
    void (*describe)(Buffer *text, const Level *level, const Part *part);
    /* Adds what the player is told on looking at it, if anything: why it will not do its job. */
    void (*remark)(Buffer *text, const Game *game, const Thing *thing);
    const char *lessons[2]; /* Shown when the player takes one, and when it betters a weapon. */
    Appearance look;
} KindRules;

#define DECLARE_RULES(NAME) extern const KindRules NAME##_RULES;
ALL_KINDS(DECLARE_RULES)

extern const KindRules *const RULES[KIND_COUNT];

static inline const KindRules *rules_of(const Thing *thing) {
    return RULES[thing->kind];
}

/* Whether one of these causes can change it. */
bool part_changes_by(const Part *part, unsigned causes);
bool thing_changes_by(const Game *game, const Thing *thing, unsigned causes);
/* The first thing in a tile that one of these causes can change, or NO_THING. */
int thing_changed_by(const Game *game, Tile tile, unsigned causes);
/* Nothing that a player does can make its tiles walkable. */
bool entry_is_barrier(const Level *level, const Entry *entry);
/* Use would call its kind's hook, and not push it. */
bool thing_has_use(const Game *game, const Thing *thing);
/* What the player does to it: its kind's verb, "Push" or "Take". */
const char *thing_verb(const Game *game, const Thing *thing);
/* Adds what to call it: "red sensor". */
void thing_describe(Buffer *text, const Game *game, const Thing *thing);
crl_optic thing_optic(const Game *game, const Thing *thing);
bool thing_refuses(const Game *game, const Thing *thing);

static inline bool thing_is_usable(const Game *game, const Thing *thing) {
    return thing_has_use(game, thing) || thing_is(game, thing, TRAIT_PUSHED);
}

static inline bool thing_is_held(const Thing *thing) {
    return kind_is(thing->kind, TRAIT_PICKUP) && thing->mode == PICKUP_HELD;
}

/* A pickup is hidden while it is held, or something fragile stands over it. */
static inline bool thing_is_hidden(const Game *game, const Thing *thing) {
    return kind_is(thing->kind, TRAIT_PICKUP) &&
           (thing_is_held(thing) || thing_with(game, thing->tile, TRAIT_FRAGILE) != NO_THING);
}

/* It is a secret that has not been found, and passes for wall. */
static inline bool thing_is_disguised(const Game *game, const Thing *thing) {
    return thing_part(game, thing)->secret && thing->mode == SECRET_KEPT;
}

static inline bool thing_is_boss(const Thing *thing) {
    return rules_of(thing)->breed && rules_of(thing)->breed->title;
}

static inline bool monster_is_stone(const Thing *monster) {
    return monster->on && rules_of(monster)->breed->armour == ARMOUR_WHILE_LIT;
}

static inline bool thing_is_resting(const Thing *thing) {
    return rules_of(thing)->is_resting && rules_of(thing)->is_resting(thing);
}

/* A monster sends once it is slain, and any other sender while it is on. */
static inline bool thing_is_sending(const Thing *thing) {
    return kind_is(thing->kind, TRAIT_MONSTER) ? thing->gone : thing->on && !thing->gone;
}
