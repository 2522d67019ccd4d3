/* Everything that a level can say, as tables: the kinds of terrain and thing, and the keys of each
 * kind and section. The reader, the writer and the help are all driven by them. */
#pragma once

#include "base/maths.h"
#include "base/text.h"
#include "level/bestiary.h"

#define MONSTER_KIND(NAME, ...) KIND_##NAME,

typedef enum Kind {
    KIND_WALL,
    KIND_CRACKED,
    KIND_FLOOR,
    KIND_LAVA,
    KIND_WATER,

    KIND_PLAYER,
    KIND_EXIT,
    KIND_GLOW,
    KIND_LAMP,
    KIND_TORCH,
    KIND_DOOR,
    KIND_BARS,
    KIND_BRIDGE,
    KIND_KEY,
    KIND_LEVER,
    KIND_PLATE,
    KIND_SENSOR,
    KIND_CRATE,
    KIND_BLOCK,
    KIND_BOMB,
    KIND_SIGN,
    KIND_CHECKPOINT,
    KIND_FLARE,
    KIND_APPLE,
    KIND_POT,
    KIND_DAGGER,
    KIND_WAND,
    /* clang-format off */
    BESTIARY(MONSTER_KIND)
    KIND_SHOOTER,
    /* clang-format on */
    KIND_SCENERY,

    KIND_BOLT,
    KIND_SPIT,
    KIND_LIT_FLARE,
    KIND_LIT_BOMB,
    KIND_BLAST,
    KIND_COUNT
} Kind;

typedef enum Trait {
    TRAIT_TERRAIN = 1 << 0,
    TRAIT_OPAQUE = 1 << 1,
    TRAIT_SOLID = 1 << 2,
    TRAIT_PICKUP = 1 << 3,
    TRAIT_PUSHED = 1 << 4,
    TRAIT_MONSTER = 1 << 5,
    TRAIT_SENDS = 1 << 6,
    TRAIT_LISTENS = 1 << 7,
    TRAIT_CARRIES = 1 << 8, /* It moves or goes, and takes the lamps of its entry along. */
    TRAIT_SPAWNED = 1 << 9, /* Made in play; a level cannot name it. */
    TRAIT_SUNKEN = 1 << 10, /* A liquid, which lies lower than the floor. */
} Trait;

typedef enum LampStyle {
    LAMP_AUTO,
    LAMP_CRYSTAL,
    LAMP_LANTERN,
    LAMP_MUSHROOMS,
    LAMP_ORB,
    LAMP_NONE
} LampStyle;
typedef enum Hue { HUE_ANY, HUE_RED, HUE_GREEN, HUE_BLUE } Hue;
typedef enum Needs { NEEDS_ANY, NEEDS_CRATE } Needs;
typedef enum Destructible { DESTRUCTIBLE_CRACKED, DESTRUCTIBLE_ALL } Destructible;

enum { WIRE_TERMS = 8 };

/* "a|!b". A sender has one term, and no wire at all has none. */
typedef struct Wire {
    int count;
    int channels[WIRE_TERMS];
    bool inverted[WIRE_TERMS];
} Wire;

/* One terrain or thing of a legend entry, with room for the keys of every kind. Whole numbers that
 * stand for names index the level's tables, and are NO_NAME when left out. */
typedef struct Part {
    uint32_t given; /* A bit for each of its kind's keys that the level sets. */
    Kind kind;
    int texture, roof;
    Rgb tint, roof_tint, color;
    float facing, strength, above, period, phase;
    int light, key, text;
    int style, hue, needs, count, health;
    Wire wire;
    bool lit, latch;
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
    float duration, phase;
    bool animated;
    int line;
} Light;

/* The [level] section. */
typedef struct Header {
    uint32_t given;
    int format, name, next, destructible;
    float height, glow_falloff;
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
    VALUE_TEXTURE,
    VALUE_LIGHT,
    VALUE_KEY_NAME,
    VALUE_CHANNEL,
    VALUE_WIRE,
} ValueType;

/* Lists of keys end with one that has no name. */
typedef struct Key {
    const char *name;
    ValueType type;
    size_t offset;        /* Into the Part, Light or Header. */
    const char *fallback; /* The default, as a level would write it; NULL for none. */
    float min, max;
    const char *const *choices; /* Ends with NULL. */
} Key;

typedef struct KindInfo {
    const char *name;
    char symbol; /* Its built-in symbol, or 0. */
    unsigned traits;
    const Key *keys;
    const char *summary;
} KindInfo;

extern const KindInfo KINDS[KIND_COUNT];
extern const Key HEADER_KEYS[], LIGHT_KEYS[];
/* The names of assets/textures/, ending with NULL. */
extern const char *const BUILT_IN_TEXTURES[];

static inline bool kind_is(Kind kind, unsigned traits) {
    return (KINDS[kind].traits & traits) != 0;
}

/* KIND_COUNT if a level cannot name it. */
Kind kind_find(Span name);
/* Also knows "colour". NULL if there is none. */
const Key *key_find(const Key *keys, Span name);
bool key_given(const Key *keys, uint32_t given, const char *name);
