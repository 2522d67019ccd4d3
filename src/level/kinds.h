/* Everything that a level can say, as tables: the kinds of terrain and thing, and the keys of each
 * kind and section. The reader, the writer and the help are all driven by them. */
#pragma once

#include "base/maths.h"
#include "base/text.h"

/* Each has its row in KINDS, and its rules in game/kinds/. The last six are made in play. */
/* clang-format off */
#define ALL_KINDS(X) \
    X(WALL) X(CRACKED) X(FLOOR) X(LAVA) X(WATER) X(CHASM) \
    X(PLAYER) X(EXIT) X(GLOW) X(LAMP) X(TORCH) X(DOOR) X(BARS) X(BRIDGE) X(KEY) \
    X(LEVER) X(PLATE) X(SENSOR) X(CRATE) X(BLOCK) X(BOMB) X(SIGN) X(CHECKPOINT) \
    X(FLARE) X(APPLE) X(POT) X(DAGGER) X(WAND) \
    X(BAT) X(SPITTER) X(SHADE) X(MOTH) X(GARGOYLE) X(BOSS) X(SHOOTER) X(SCENERY) X(PORTAL) \
    X(GLASS) X(BEAM) X(MIRROR) X(PRISM) X(CRESSET) \
    X(BOLT) X(SPIT) X(LIT_FLARE) X(LIT_BOMB) X(BLAST) X(SPARKS)
/* clang-format on */

#define KIND_ENUM(NAME) KIND_##NAME,

typedef enum Kind { ALL_KINDS(KIND_ENUM) KIND_COUNT } Kind;

/* What a kind is, as far as a yes or a no can say it. The rules and the solver go by these. */
typedef enum Trait {
    TRAIT_TERRAIN = 1 << 0,
    TRAIT_OPAQUE = 1 << 1,
    TRAIT_SOLID = 1 << 2,
    TRAIT_PICKUP = 1 << 3,
    TRAIT_PUSHED = 1 << 4,
    TRAIT_MONSTER = 1 << 5,
    TRAIT_SENDS = 1 << 6,
    TRAIT_LISTENS = 1 << 7,
    TRAIT_CARRIES = 1 << 8,  /* It moves or goes, and takes the lamps of its entry along. */
    TRAIT_RIDES = 1 << 9,    /* It is such a lamp. */
    TRAIT_SPAWNED = 1 << 10, /* It is made in play, and a level cannot name it. */
    TRAIT_MARK = 1 << 11,    /* It only says something of its tile, and is no thing in play. */
    TRAIT_GATE = 1 << 12,    /* It lets the player by while it is on, and shuts on nobody. */
    TRAIT_SPANS = 1 << 13,   /* It is a gate that makes its terrain a floor. */
    TRAIT_POROUS = 1 << 14,  /* It is solid, but missiles pass. */
    TRAIT_FRAGILE =
        1 << 15,          /* A bomb breaks it. So does any blow at a thing, which hides pickups. */
    TRAIT_EXIT = 1 << 16, /* To step on it is to win. */
    TRAIT_HOSTILE = 1 << 17,  /* It is a missile that is not the player's. */
    TRAIT_SUNKEN = 1 << 18,   /* It is terrain that lies below its banks. */
    TRAIT_SWALLOWS = 1 << 19, /* It is terrain that cannot be walked on, where flares are lost. */
    TRAIT_SLOWS = 1 << 20,    /* It is terrain that is waded. */
    TRAIT_PAIRED = 1 << 21,   /* While on, it leads to the other of its name. Crates keep off it. */
    TRAIT_OPTIC = 1 << 22,    /* It acts on beams, and a tile holds only one. */
    TRAIT_BURNS = 1 << 23,    /* It is terrain that glows, spits embers and bubbles. */
    TRAIT_BOTTOMLESS = 1 << 24, /* It is terrain whose ground is too far down to see. */
} Trait;

enum { STYLE_AUTO }; /* The first style of a lamp or a torch. */
typedef enum Hue {
    HUE_ANY,
    HUE_RED,
    HUE_GREEN,
    HUE_BLUE,
    HUE_YELLOW,
    HUE_CYAN,
    HUE_MAGENTA,
    HUE_WHITE
} Hue;
typedef enum Needs { NEEDS_ANY, NEEDS_CRATE } Needs;
typedef enum Destructible { DESTRUCTIBLE_CRACKED, DESTRUCTIBLE_ALL } Destructible;

enum { WIRE_TERMS = 8 };
enum { MOST_RISE = 1, MOST_HEIGHT = 8, LEAST_HEADROOM = 1 };

/* "a|!b". A sender has one term, and no wire at all has none. */
typedef struct Wire {
    int count;
    int channels[WIRE_TERMS];
    bool inverted[WIRE_TERMS];
} Wire;

/* It is on while every channel is off, as they all are at the start. */
static inline bool wire_is_inverted(const Wire *wire) {
    bool inverted = false;
    for (int i = 0; i < wire->count; i++)
        inverted |= wire->inverted[i];
    return inverted;
}

/* One terrain or thing of a legend entry, with room for the keys of every kind. Whole numbers that
 * stand for names index the level's tables, and are NO_NAME when left out. */
typedef struct Part {
    uint32_t given; /* A bit for each of its kind's keys that the level sets. */
    Kind kind;
    int texture, roof;
    Rgb tint, roof_tint, color;
    float facing, strength, above, period, phase, spill, rise, height, speed, size;
    int light, key, text, pair, sprite;
    int style, hue, needs, count, health, damage, slant;
    Wire wire;
    bool lit, latch, pure, movable, fixed, sky, secret, solid;
} Part;

typedef struct Shine {
    Rgb color;
    float range, brightness;
} Shine;

/* A [light NAME] section. */
typedef struct Light {
    uint32_t given;
    Shine from, to;
    int transition; /* Counts from `smooth`. */
    float duration, phase, spread;
    bool animated;
    int line;
} Light;

/* The [level] section. */
typedef struct Header {
    uint32_t given;
    int format, name, next, destructible, music, ambience, intro, outro;
    float height, glow_falloff, sky_strength;
    Rgb sky_color;
} Header;

typedef enum ValueType {
    VALUE_NUMBER,
    VALUE_POSITIVE,
    VALUE_WHOLE,
    VALUE_ANGLE,
    VALUE_COLOR,
    VALUE_FLAG,
    VALUE_CHOICE,
    VALUE_TEXT,
    VALUE_STORY, /* It is text of several lines, each but the last ended by "\n". */
    VALUE_PATH,
    VALUE_SOUND, /* It is a path, a name of built_in_sounds.h, or "none". */
    VALUE_TEXTURE,
    VALUE_SPRITE,
    VALUE_LIGHT,
    VALUE_PAIR_NAME,
    VALUE_KEY_NAME,
    VALUE_CHANNEL,
    VALUE_WIRE,
} ValueType;

/* Lists of keys end with one that has no name. */
typedef struct Key {
    const char *name;
    ValueType type;
    float step;           /* If it is not 0, an angle must be a multiple of it. */
    size_t offset;        /* Into the Part, Light or Header. */
    const char *fallback; /* The default, as a level would write it; NULL for none. */
    float min, max;
    const char *const *choices; /* Ends with NULL. */
} Key;

typedef struct KindInfo {
    const char *name;
    /* Its built-in symbol, if any. A second stands for the second choice of its first key. */
    char symbols[3];
    unsigned traits;
    const Key *keys;
    const char *summary;
} KindInfo;

extern const KindInfo KINDS[KIND_COUNT];
extern const Key HEADER_KEYS[], LIGHT_KEYS[];
enum { MOST_BUILT_IN_TEXTURES = 64 };
/* The names of assets/textures/, ending with NULL. */
extern const char *const BUILT_IN_TEXTURES[];
extern const int BUILT_IN_TEXTURE_COUNT;

static inline bool kind_is(Kind kind, unsigned traits) {
    return (KINDS[kind].traits & traits) != 0;
}

/* Asks the same of one thing, which `movable` or `solid` may have given more. */
static inline bool part_is(const Part *part, unsigned traits) {
    return kind_is(part->kind, traits) ||
           (part->movable && traits & (TRAIT_PUSHED | TRAIT_CARRIES)) ||
           (part->solid && traits & TRAIT_SOLID);
}

/* Such a value is typed freely, may be empty, and is kept among the level's `texts`. */
static inline bool value_is_text(ValueType type) {
    return type >= VALUE_TEXT && type <= VALUE_SOUND;
}

/* The player reads such a value on the screen. */
static inline bool value_is_shown(ValueType type) {
    return type == VALUE_TEXT || type == VALUE_STORY || type == VALUE_KEY_NAME;
}

/* Whether this value is a path, which must change when its level moves to another folder. */
bool value_names_file(ValueType type, const char *value);
/* KIND_COUNT if a level cannot name it. */
Kind kind_find(Span name);
/* Also knows "colour". NULL if there is none. */
const Key *key_find(const Key *keys, Span name);
bool key_given(const Key *keys, uint32_t given, const char *name);
