/* The rules: a state and one tick's input give the next state and a list of events. They know no
 * window, clock or setting, and the same inputs give the same bits on every machine.
 *
 * `player`, `things` and the world's tiles are the state. The rest of a Game is derived from them,
 * to find things fast. The level must outlive its game. */
#pragma once

#include "base/bits.h"
#include "base/random.h"
#include "game/explored.h"
#include "game/ruleset.h"
#include "level/pairs.h"
#include "world/space.h"

enum {
    TICKS_PER_SECOND = 60,
    FULL_HEALTH = 10, /* Half hearts. */
    MAX_WEAPON_LEVEL = 3,
    MAX_CARRIED = 999,
    FULL_STRIDE = 100,
    SPAWN_SLOTS = 256, /* The first things are those made in play; the level's follow. */
    LIFT_TICKS = 16,   /* For a door, bars or a bridge to open or shut. */
    BLAST_TICKS = 24,
    BOLT_TICKS = 120, /* A bolt flies 24 tiles. */
    FLARE_TICKS = 32, /* In flight, when thrown level. */
    WAND_CHARGE = 600,
    WAND_BOLTS = 5,
    UNDO_STEPS = 32,
    LOOKING_DOWN = -4096, /* At this pitch, Use reaches what is underfoot. */
    NO_THING = -1,
};

#define BODY_RADIUS 0.3f
#define DAGGER_REACH 1.3f
#define BLAST_REACH 1.8f
#define WALK_SPEED 0.058f /* Speeds are in tiles a tick. */
#define BOLT_SPEED 0.2f
#define FLARE_SPEED 0.16f

typedef enum Button {
    BUTTON_ATTACK = 1 << 0,
    BUTTON_USE = 1 << 1,
    BUTTON_FLARE = 1 << 2,
    BUTTON_BOMB = 1 << 3,
    BUTTON_EAT = 1 << 4,
    BUTTON_SWAP = 1 << 5,
    BUTTON_RESTART = 1 << 6, /* From the checkpoint. */
    BUTTON_RESTART_LEVEL = 1 << 7,
    BUTTON_UNDO = 1 << 8,
    /* One of these two is held for as long as that difficulty is chosen. */
    BUTTON_GENTLE = 1 << 9,
    BUTTON_HARSH = 1 << 10,
} Button;

typedef struct Input {
    int8_t forward, strafe; /* Up to FULL_STRIDE either way; to the right is positive. */
    Angle yaw;
    int16_t pitch;    /* In Angle units, up positive. Looking down shortens a throw. */
    uint16_t buttons; /* Those held. All but attack act when first pressed. */
} Input;

typedef enum Weapon { WEAPON_DAGGER, WEAPON_WAND, WEAPON_COUNT } Weapon;

/* What goes along to the next level. */
typedef struct Inventory {
    int health;
    int weapon_levels[WEAPON_COUNT]; /* 0 while not found. */
    int weapon;
    int bombs, flares, apples;
} Inventory;

typedef struct Player {
    Point at, velocity, knock;
    Angle yaw;
    int16_t pitch;
    int cooldown;    /* Ticks until the weapon is ready... */
    int rest;        /* ...and what that began at. */
    int drawn;       /* Ticks for which the dagger has been drawn back. */
    int spent;       /* It is what the wand lacks of WAND_CHARGE. */
    bool wants_jab;  /* Attack was pressed before the dagger was ready. */
    bool struck;     /* The last attack was the dagger's strike. */
    int shielded;    /* Ticks until the next wound can land. */
    int leaning;     /* Ticks spent walking into a crate. */
    float strolled;  /* Distance walked, for footsteps. */
    bool stepped_in; /* The player walked into this tile, and was not put there. */
    Inventory inventory;
} Player;

typedef enum MonsterMode {
    MONSTER_IDLE,
    MONSTER_HUNT,
    MONSTER_WIND_UP,
    MONSTER_STRIKE,
    MONSTER_REEL
} MonsterMode;
typedef enum FlareMode { FLARE_FLYING, FLARE_ROLLING, FLARE_RESTING } FlareMode;

enum { PICKUP_LYING, PICKUP_HELD }; /* These are the modes of what is carried in the hand. */
enum { SECRET_KEPT, SECRET_FOUND }; /* These are the modes of a secret. */

/* Has no padding, so that two can be compared as bytes. */
typedef struct Thing {
    uint8_t kind;
    bool gone;
    bool on; /* Lit, open, pressed or reached. Of a monster: it stands in light. */
    bool latched;
    int part;       /* Its keys among the level's things, or -1 if it was made in play. */
    int carrier;    /* The thing that a lamp goes with. */
    uint32_t birth; /* Orders its lamp. Of a level's thing, the index of its first tile. */
    Tile tile;      /* A sliding crate already counts as being where it is going. */
    Point at, velocity;
    int16_t health; /* Of a bolt, the harm that it does. Of spit, what it does beyond 1. */
    int16_t timer;  /* Of a door, bars or a bridge: how far open, up to LIFT_TICKS. */
    uint8_t mode, flash;
    uint8_t phase, attacks; /* Of the boss. */
    int flame;      /* Unless it is 0, it burns in the colour of the `part` that is one less. */
    Angle aim;      /* Of a monster's attack. */
    uint8_t intent; /* Which of its attacks a boss has announced. */
    uint8_t lost;   /* For these ticks a monster has not made the player out. */
} Thing;

typedef enum EventKind {
    EVENT_STEP,
    EVENT_SPLASH,
    EVENT_SWING,
    EVENT_HIT,
    EVENT_CLINK,
    EVENT_HURT,
    EVENT_DIE,
    EVENT_KILL,
    EVENT_NOTICE,
    EVENT_CAST,
    EVENT_FIZZLE,
    EVENT_SPIT,
    EVENT_THROW,
    EVENT_FUSE,
    EVENT_BLAST,
    EVENT_CRUMBLE,
    EVENT_SHATTER,
    EVENT_DOOR,
    EVENT_LOCKED,
    EVENT_BARS,
    EVENT_LEVER,
    EVENT_PLATE,
    EVENT_SENSOR_ON,
    EVENT_SENSOR_OFF,
    EVENT_PUSH,
    EVENT_IGNITE,
    EVENT_SNUFF,
    EVENT_PICKUP,
    EVENT_EAT,
    EVENT_CHECKPOINT,
    EVENT_EXIT,
    EVENT_ROAR,
    EVENT_RESTART,
    EVENT_TURN,
    EVENT_BEAM_ON,
    EVENT_BEAM_OFF,
    EVENT_TAKE_FIRE,
    EVENT_SECRET,
    EVENT_FALL,
    EVENT_WIND_UP, /* A monster announces a blow, a spit, or that it will put a flame out. */
    EVENT_INHALE,
    EVENT_SMOTHER,
    EVENT_LUNGE,     /* A monster's blow falls, whether or not it lands. */
    EVENT_PETRIFY,   /* Light has turned a monster to stone. */
    EVENT_QUICKEN,   /* The dark has freed it. */
    EVENT_DRAWN,     /* The dagger is ready for its strike. */
    EVENT_STRIKE,    /* It is let go. */
    EVENT_HEAVY_HIT, /* It comes with the hit or the kill of a strike, or of an ambush. */
    EVENT_SPUTTER,   /* The wand is cast with no charge. */
    EVENT_CHARGED,   /* Light has given it another bolt. */
    EVENT_BURN,      /* Something has been knocked into lava. */
    EVENT_SCORCH,    /* The player presses against its edge. */
    EVENT_TEETER,    /* The same, at a chasm. */
    EVENT_UNDO,
    EVENT_TRAVEL, /* The player has come out at the far end of a pair, with its kind's sound. */
    EVENT_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    Point at;
    int thing; /* That it is about, or NO_THING. */
} Event;

typedef enum Outcome { OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_DIED } Outcome;

typedef struct ThingChange {
    int index;
    Thing thing;
} ThingChange;

/* A state, as what differs from the level's start. All zero is empty, and ready to be taken. */
typedef struct Snapshot {
    Player player;
    Random random;
    uint32_t births;
    ARRAY(ThingChange) things; /* By rising index. */
    ARRAY(Tile) broken_walls;
    ARRAY(int) keys;
} Snapshot;

/* What has been derived from one thing. */
typedef struct ThingLinks {
    int bucket, next; /* In the table of things by tile. */
    crl_lamp_id lamp;
    Tile covered;   /* Where an opaque thing or an optic last acted on the light. */
    Point previous; /* Where it was before tick `moved`. */
    uint32_t moved;
    uint32_t slain; /* It is the tick of a monster's death, or 0 if that was before a restore. */
    uint32_t digest;
    bool sending, busy;
} ThingLinks;

typedef struct Channel {
    int senders, senders_on;
    /* It counts from 1 as the map is read, so a legend in another order gives the same picture. */
    int number;
    ARRAY(int) listeners;
} Channel;

typedef struct Area {
    int left, top, right, bottom; /* Inclusive. */
} Area;

/* The states before the last pushes and turns, in a ring. */
typedef struct Undoable {
    Snapshot steps[UNDO_STEPS];
    int next, count;
    bool off; /* The solver has no use for it. */
} Undoable;

typedef struct Game {
    const Level *level;
    const Ruleset *ruleset; /* It may be changed before the first tick. */
    uint64_t level_hash;
    World *world;
    Player player;
    ARRAY(Thing) things;
    bool *keys_held; /* By the level's key names. */
    ARRAY(Tile) broken_walls;
    Random random;
    uint32_t tick, births;
    uint32_t
        ticks_before; /* With `tick` it adds up to the time spent in this level, across saves. */
    uint16_t buttons;
    Outcome outcome;
    Snapshot start, checkpoint;
    Undoable undoable;
    Explored explored;

    Event events[64]; /* Of the last tick. */
    int event_count;

    Point player_previous;
    ARRAY(ThingLinks) links;
    int *buckets, bucket_mask;
    int held; /* It is the thing in the player's hand, or NO_THING. */
    ARRAY(int) optics;
    Pair *pairs;
    Channel *channels;
    int channel_count, channels_numbered;
    /* These sets of things keep the cost of a tick, a snapshot and a restore to what has changed.
     */
    Bits touched;   /* They may differ from how the level starts them. */
    Bits to_feel;   /* They are sensors that must look at the light again. */
    Bits to_listen; /* They must look at their channels again. */
    Bits fallen;    /* They are slain monsters, whose remains are to be seen. */
    ARRAY(int) sensors;
    ARRAY(int) busy;  /* Doors, crates and the like that are on the move. */
    ARRAY(int) awake; /* Monsters and shooters near the player. */
    int sleepers;     /* How many of them the level has in all. */
    Area relit[8];    /* Where sensors must look again. */
    int relit_count;
    bool rewired;   /* A channel has changed since listeners last looked. */
    bool unsettled; /* Plates must be weighed, since things have been put in place. */
    uint32_t digest;
    struct Paths *paths;
    struct Arena *arena;
} Game;

/* `inventory` may be NULL for empty hands. */
Game *game_create(const Level *level, const Inventory *inventory);
void game_destroy(Game *game);
void game_step(Game *game, Input input);
/* Nothing is on the move, and another tick with no input would change no mechanism. */
bool game_at_rest(const Game *game);
uint32_t game_checksum(const Game *game);
/* Checks all that is derived, the world and its light included, against the state. Returns NULL if
 * they agree, and otherwise what is wrong. It costs as much as making the game. */
const char *game_validate(const Game *game);

/* Stands the player at a point, or if that is no place to stand, on the nearest tile that is.
 * Returns whether it is the point asked for. Before the first tick, restarts return there too. */
bool game_place_player(Game *game, Point at, Angle yaw);
/* Makes a tile what a legend entry describes, with its things in place of those that began there.
 */
void game_edit_tile(Game *game, Tile tile, int entry);

void game_snapshot(const Game *game, Snapshot *snapshot);
void game_restore(Game *game, const Snapshot *snapshot);
void snapshot_free(Snapshot *snapshot);

/* for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) */
int thing_first(const Game *game, Tile tile);
int thing_next(const Game *game, int index);
/* The first thing of a kind in a tile, or NO_THING. */
int thing_find(const Game *game, Tile tile, Kind kind);
/* The first thing in a tile that has one of these traits, or NO_THING. */
int thing_with(const Game *game, Tile tile, unsigned traits);
/* Its keys. A thing made in play has those of BLANK_PART. */
const Part *thing_part(const Game *game, const Thing *thing);

static inline bool thing_is(const Game *game, const Thing *thing, unsigned traits) {
    return kind_is(thing->kind, traits) ||
           (kind_is(thing->kind, TRAIT_OPTIC) && part_is(thing_part(game, thing), traits));
}

/* Where to draw it, `share` of the way through the last tick. */
Point thing_between_ticks(const Game *game, int index, float share);

typedef enum Mover { MOVER_WALKER, MOVER_FLIER, MOVER_MISSILE } Mover;

/* It is in that mover's way, unless it is a gate that is open. */
bool thing_stops(const Game *game, const Thing *thing, Mover mover);
bool thing_blocks(const Game *game, const Thing *thing, Mover mover);
bool game_blocks(const Game *game, Tile tile, Mover mover);
/* Something may be pushed into it from the tile beside it, if nothing blocks it. */
bool tile_takes_crate(const Game *game, Tile from, Tile tile);
/* A flare that lands there is lost. */
bool tile_swallows(const Game *game, Tile tile);
bool wire_on(const Game *game, const Wire *wire);
/* What the use button would act on, or NO_THING. */
int game_use_target(const Game *game);
/* The same, for prompts and highlights, which must not give a secret away. */
int game_shown_target(const Game *game);
/* What the use button would act on in one tile. */
int game_usable_in(const Game *game, Tile tile, bool underfoot);
/* The player walks slowly there, and a flame in the hand goes out. */
bool tile_is_waded(const Game *game, Tile tile);

/* The merged light that rules go by. */
Rgb game_light(const Game *game, Tile tile, Felt felt);

/* The dark hides the player and frees a gargoyle, and a bright tile keeps shades out. */
typedef enum Lighting { LIGHTING_DARK, LIGHTING_DIM, LIGHTING_BRIGHT } Lighting;

Lighting tile_lighting(const Game *game, Tile tile, Felt felt);
/* Undo would take back a push or a turn. */
bool game_can_undo(const Game *game);

/* A sensor reads the greatest, or else the least, of three weighted sums of red, green and blue. */
typedef struct Gauge {
    bool greatest;
    Rgb weights[3];
} Gauge;

static inline float gauge_pick(const Gauge *gauge, Rgb sums) {
    return gauge->greatest ? rgb_max(sums) : -rgb_max(rgb_scale(sums, -1));
}

Gauge sensor_gauge(const Part *sensor);
float sensor_reading(const Part *sensor, Rgb light);
/* Each from 0 to 1: how fast the player walks, and how far through a step. */
float player_pace(const Player *player);
float player_stride(const Player *player);
/* How many bolts the wand has charge for. */
int wand_bolts(const Game *game);
/* The pitch at which a flare flies that far, or as far as it can. */
int16_t throw_pitch(float distance);
/* A thing's lamp when lit, and the same as the rules go by it. All zero if it has none. */
Light thing_light(const Game *game, const Thing *thing);
Shine thing_shine(const Game *game, const Thing *thing);
/* A lamp at the eye hides every shadow behind its caster. So for a picture, the first moves the
 * lamp of what is held out to the left hand, and the second must then undo that. */
void flame_hold_out(const Game *game, float share);
void flame_put_back(const Game *game);
/* Only the picture goes by this: it says where on a wall the pool is brightest. */
float thing_lamp_height(const Game *game, const Thing *thing);
Shine flare_shine(const Game *game);

typedef struct Count {
    int done, total;
} Count;

Count game_secrets(const Game *game);
/* Counts those that the level starts with, and how many of them are slain. */
Count game_monsters(const Game *game);
const char *outcome_name(Outcome outcome);
