#include "level/kinds.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/built_in_sounds.h"

#include <float.h>
#include <string.h>

const char *const BUILT_IN_TEXTURES[] = {
    "brick",   "stone",      "mossy",   "cracked", "carved", "pillar", "rock",        "iron",
    "shelves", "flagstones", "cobbles", "earth",   "moss",   "planks", "tiles",       "grate",
    "vault",   "beams",      "cave",    "lava",    "water",  "door",   "door_locked", "door_sealed",
    "block",   "crate",      "bridge",  "marble",  "bark",   "ashlar", "ivy",         "arcade",
    "grass",   "paving",     "niches",  "tombs",   "slabs",  "ribs",   "geode",       "shards",
    "glitter", "strata",     NULL};
const int BUILT_IN_TEXTURE_COUNT = COUNT_OF(BUILT_IN_TEXTURES) - 1;
_Static_assert(COUNT_OF(BUILT_IN_TEXTURES) <= MOST_BUILT_IN_TEXTURES, "raise the limit");

/* clang-format off */
#define CHOICES(...) .choices = (const char *const[]){__VA_ARGS__, NULL}
#define KEYS(...) (const Key[]){__VA_ARGS__, {0}}
#define HEADER(field) .offset = offsetof(Header, field)
#define LIGHT(field) .offset = offsetof(Light, field)
#define PART(field) .offset = offsetof(Part, field)

const Key HEADER_KEYS[] = {
    {"format", VALUE_WHOLE, HEADER(format), "1", 1, 1e6f},
    {"name", VALUE_TEXT, HEADER(name)},
    {"next", VALUE_PATH, HEADER(next)},
    {"height", VALUE_NUMBER, HEADER(height), "2", 1, 4},
    {"glow_falloff", VALUE_NUMBER, HEADER(glow_falloff), "0.2", 0.05f, 8},
    {"destructible", VALUE_CHOICE, HEADER(destructible), "cracked", CHOICES("cracked", "all")},
    {"sky_color", VALUE_COLOR, HEADER(sky_color), "#6080c0"},
    {"sky_strength", VALUE_NUMBER, HEADER(sky_strength), "1", 0, 8},
    {"music", VALUE_SOUND, HEADER(music)},
    {"ambience", VALUE_SOUND, HEADER(ambience)},
    {"intro", VALUE_STORY, HEADER(intro)},
    {"outro", VALUE_STORY, HEADER(outro)},
    {0}};

const Key LIGHT_KEYS[] = {
    {"color", VALUE_COLOR, LIGHT(from.color), "white"},
    {"range", VALUE_NUMBER, LIGHT(from.range), "6", 1, 32},
    {"brightness", VALUE_NUMBER, LIGHT(from.brightness), "1", 0, 1},
    {"to_color", VALUE_COLOR, LIGHT(to.color)},
    {"to_range", VALUE_NUMBER, LIGHT(to.range), NULL, 1, 32},
    {"to_brightness", VALUE_NUMBER, LIGHT(to.brightness), NULL, 0, 1},
    {"transition", VALUE_CHOICE, LIGHT(transition), "smooth",
     CHOICES("smooth", "ease", "step", "flicker")},
    {"duration", VALUE_POSITIVE, LIGHT(duration), "1", 0, FLT_MAX},
    {"phase", VALUE_NUMBER, LIGHT(phase), "0", -FLT_MAX, FLT_MAX},
    {"spread", VALUE_NUMBER, LIGHT(spread), "360", 10, 360},
    {0}};

#define SURFACE(name) {"texture", VALUE_TEXTURE, PART(texture), name}, \
                      {"tint", VALUE_COLOR, PART(tint), "white"}
#define ROOF          {"roof", VALUE_TEXTURE, PART(roof)}, \
                      {"roof_tint", VALUE_COLOR, PART(roof_tint), "white"}
#define RISE          {"rise", VALUE_NUMBER, PART(rise), "0", -MOST_RISE, MOST_RISE}
#define CLEAR(name)   KEYS(SURFACE(name), ROOF, RISE, \
                           {"height", VALUE_NUMBER, PART(height), NULL, 0, MOST_HEIGHT}, \
                           {"sky", VALUE_FLAG, PART(sky), "false"})
#define SPILL         {"spill", VALUE_NUMBER, PART(spill), "0", 0, 1}
#define LIGHT_NAME    {"light", VALUE_LIGHT, PART(light)}
#define SENDER        {"channel", VALUE_CHANNEL, PART(wire)}
#define LISTENER      {"channel", VALUE_WIRE, PART(wire)}, {"latch", VALUE_FLAG, PART(latch), "false"}
#define COUNT         {"count", VALUE_WHOLE, PART(count), "1", 1, 99}
#define HEALTH(full)  {"health", VALUE_WHOLE, PART(health), full, 1, 999}
#define FACING        {"facing", VALUE_ANGLE, PART(facing), "90"}
#define WHITE         {"color", VALUE_COLOR, PART(color), "white"}
#define MOVABLE       {"movable", VALUE_FLAG, PART(movable), "false"}
#define SPRITE        {"sprite", VALUE_SPRITE, PART(sprite)}
#define SIZE          {"size", VALUE_NUMBER, PART(size), "1", 0.25f, 3}
#define BREED(damage_done) SPRITE, {"speed", VALUE_NUMBER, PART(speed), "1", 0, 4}, \
                      {"damage", VALUE_WHOLE, PART(damage), damage_done, 1, 10}, SIZE
#define NO_KEYS       (const Key[]){{0}}

#define PICKUP  (TRAIT_PICKUP | TRAIT_CARRIES)
#define MONSTER (TRAIT_MONSTER | TRAIT_CARRIES)
#define WALL    (TRAIT_TERRAIN | TRAIT_OPAQUE | TRAIT_SOLID)
#define SUNKEN  (TRAIT_TERRAIN | TRAIT_SUNKEN)
#define GATE    (TRAIT_GATE | TRAIT_LISTENS)
#define OPTIC   (TRAIT_OPTIC | TRAIT_SOLID)
#define PUSHED  (TRAIT_PUSHED | TRAIT_SOLID | TRAIT_CARRIES)

const KindInfo KINDS[KIND_COUNT] = {
    [KIND_WALL] = {"wall", "#", WALL, KEYS(SURFACE("brick"), RISE),
        "Breakable only where destructible = all"},
    [KIND_CRACKED] = {"cracked", "%", WALL | TRAIT_FRAGILE,
        KEYS(SURFACE("cracked"), RISE), "A wall that a bomb turns into floor"},
    [KIND_FLOOR] = {"floor", ".", TRAIT_TERRAIN, CLEAR("flagstones"),
        "Plain ground"},
    [KIND_LAVA] = {"lava", "~", SUNKEN | TRAIT_SWALLOWS | TRAIT_BURNS, CLEAR("lava"),
        "Glows orange, and cannot be walked on"},
    [KIND_WATER] = {"water", ",", SUNKEN | TRAIT_SLOWS, CLEAR("water"),
        "Slows walking"},
    [KIND_CHASM] = {"chasm", "", SUNKEN | TRAIT_SWALLOWS | TRAIT_BOTTOMLESS, CLEAR("rock"),
        "A drop that cannot be walked on"},

    [KIND_PLAYER] = {"player", "@", TRAIT_MARK, KEYS(FACING),
        "The start"},
    [KIND_EXIT] = {"exit", ">", TRAIT_EXIT, NO_KEYS, "Ends the level, and goes to the next"},
    [KIND_GLOW] = {"glow", "*", TRAIT_MARK,
        KEYS(WHITE, {"strength", VALUE_NUMBER, PART(strength), "2", 0, 8}),
        "Light that flows round corners"},
    [KIND_LAMP] = {"lamp", "", TRAIT_LISTENS | TRAIT_RIDES,
        KEYS(LIGHT_NAME, LISTENER,
             {"style", VALUE_CHOICE, PART(style), "auto",
              CHOICES("auto", "crystal", "lantern", "mushrooms", "orb", "none")}, SPILL, FACING,
             SPRITE),
        "Light that casts shadows, lit while its channel is on if it has one"},
    [KIND_TORCH] = {"torch", "T", 0,
        KEYS(LIGHT_NAME, {"lit", VALUE_FLAG, PART(lit), "true"},
             {"style", VALUE_CHOICE, PART(style), "auto",
              CHOICES("auto", "standing", "brazier", "candles")}, SPILL, FACING,
             SPRITE),
        "A flame that can be snuffed, and lit by hand or by a bolt"},
    [KIND_DOOR] = {"door", "+", GATE | TRAIT_SOLID | TRAIT_OPAQUE,
        KEYS({"key", VALUE_KEY_NAME, PART(key)}, LISTENER,
             {"secret", VALUE_FLAG, PART(secret), "false"}),
        "Opens by hand, with its key, or by its channel alone; a secret one looks like wall"},
    [KIND_BARS] = {"bars", "=", GATE | TRAIT_SOLID | TRAIT_POROUS, KEYS(LISTENER),
        "Let light and missiles through; up while their channel is on"},
    [KIND_BRIDGE] = {"bridge", "", GATE | TRAIT_SPANS, KEYS(LISTENER),
        "Makes its lava or chasm walkable, while its channel is on if it has one"},
    [KIND_KEY] = {"key", "", PICKUP, KEYS({"name", VALUE_KEY_NAME, PART(key)}, SPRITE),
        "Opens every door that names it"},
    [KIND_LEVER] = {"lever", "", TRAIT_SENDS, KEYS(SENDER), "Starts off, and toggles on use"},
    [KIND_PLATE] = {"plate", "", TRAIT_SENDS,
        KEYS(SENDER, {"needs", VALUE_CHOICE, PART(needs), "any", CHOICES("any", "crate")}),
        "On under the player, a crate or a block"},
    [KIND_SENSOR] = {"sensor", "", TRAIT_SENDS,
        KEYS(SENDER,
             {"color", VALUE_CHOICE, PART(hue), "any",
              CHOICES("any", "red", "green", "blue", "yellow", "cyan", "magenta", "white")},
             {"above", VALUE_NUMBER, PART(above), "0.5", 0, 10},
             {"pure", VALUE_FLAG, PART(pure), "false"}),
        "On while light of its colour is above the mark"},
    [KIND_CRATE] = {"crate", "c", PUSHED, NO_KEYS, "Pushed a tile at a time; light passes it"},
    [KIND_BLOCK] = {"block", "O", PUSHED | TRAIT_OPAQUE, NO_KEYS,
        "A crate as tall as the room, which casts a shadow"},
    [KIND_BOMB] = {"bomb", "o", PICKUP, KEYS(COUNT, SPRITE),
        "Breaks what is breakable in the 3x3 tiles round where it is set"},
    [KIND_SIGN] = {"sign", "", 0, KEYS({"text", VALUE_TEXT, PART(text)}),
        "A message, read by walking up to it"},
    [KIND_CHECKPOINT] = {"checkpoint", "!", 0, NO_KEYS, "Heals, and is where a restart begins"},
    [KIND_FLARE] = {"flare", "f", PICKUP, KEYS(COUNT, SPRITE),
        "A red light to throw; it burns where it lands until it is taken again"},
    [KIND_APPLE] = {"apple", "a", PICKUP, KEYS(COUNT, SPRITE), "Heals two hearts when eaten"},
    [KIND_POT] = {"pot", "u", TRAIT_SOLID | TRAIT_FRAGILE | TRAIT_CARRIES, NO_KEYS,
        "Breaks at a touch, and hides a pickup of the same entry"},
    [KIND_DAGGER] = {"dagger", "d", PICKUP, KEYS(SPRITE), "A weapon; two more sharpen it"},
    [KIND_WAND] = {"wand", "w", PICKUP, KEYS(SPRITE),
        "Casts bolts that light torches; two more strengthen it"},
    [KIND_BAT] = {"bat", "b", MONSTER, KEYS(HEALTH("4"), BREED("1")),
        "Flies, also over lava and drops, and bites"},
    [KIND_SPITTER] = {"spitter", "s", MONSTER, KEYS(HEALTH("7"), BREED("1")),
        "Keeps its distance and spits"},
    [KIND_SHADE] = {"shade", "h", MONSTER, KEYS(HEALTH("8"), BREED("3")),
        "Cannot enter bright tiles, and can be hurt only in one"},
    [KIND_MOTH] = {"moth", "", MONSTER, KEYS(HEALTH("3"), BREED("1")),
        "Circles the brightest flame in sight, and bites whoever comes near it; a flare lures it"},
    [KIND_GARGOYLE] = {"gargoyle", "", MONSTER, KEYS(HEALTH("12"), BREED("3")),
        "Is stone while it is lit, and moves and can be hurt only in the dark"},
    [KIND_BOSS] = {"boss", "", MONSTER | TRAIT_SENDS, KEYS(HEALTH("90"), SENDER, BREED(NULL)),
        "Snuffs torches, can be hurt only in bright light or a beam, and sends once slain"},
    [KIND_SHOOTER] = {"shooter", "", TRAIT_SOLID | TRAIT_LISTENS,
        KEYS(FACING,
             {"period", VALUE_NUMBER, PART(period), "2", 0.25f, 60},
             {"phase", VALUE_NUMBER, PART(phase), "0", 0, 60}, LISTENER),
        "Spits every period seconds, while its channel is on if it has one"},
    [KIND_SCENERY] = {"scenery", "", 0,
        KEYS({"style", VALUE_CHOICE, PART(style), "bones",
              CHOICES("bones", "rubble", "fern", "statue", "chains", "roots", "banner",
                      "stalagmite", "barrel", "fountain", "tree", "column", "grass", "tomb",
                      "gravestone", "urn", "cobweb", "crystals", "stalactite")},
             {"solid", VALUE_FLAG, PART(solid), "false"}, FACING, SPRITE, SIZE),
        "To be looked at; a solid one stops walkers and crates"},
    [KIND_PORTAL] = {"portal", "", TRAIT_PAIRED | TRAIT_LISTENS,
        KEYS({"name", VALUE_PAIR_NAME, PART(pair)}, LISTENER),
        "Puts the player on the other of its name, while its channel is on if it has one"},
    [KIND_GLASS] = {"glass", "", OPTIC, KEYS(WHITE, MOVABLE),
        "Colours the lamps and beams that pass, and stops glow"},
    [KIND_BEAM] = {"beam", "", OPTIC | TRAIT_LISTENS,
        KEYS({"facing", VALUE_ANGLE, PART(facing), "90", .step = 90}, WHITE, LISTENER, MOVABLE),
        "Sends a beam, while its channel is on if it has one"},
    [KIND_MIRROR] = {"mirror", "/\\", OPTIC | TRAIT_LISTENS,
        KEYS({"slant", VALUE_CHOICE, PART(slant), "slash", CHOICES("slash", "backslash")},
             {"fixed", VALUE_FLAG, PART(fixed), "false"}, MOVABLE, LISTENER),
        "Turns a beam; use or its channel swaps its slant, and \\ is the other one"},
    [KIND_PRISM] = {"prism", "", OPTIC, KEYS(MOVABLE),
        "Turns a beam's red left and its blue right, and lets green go on"},
    [KIND_CRESSET] = {"cresset", "", TRAIT_PICKUP,
        KEYS({"color", VALUE_COLOR, PART(color)}, SPRITE),
        "A fire basket that carries a flame, in its colour, from torch to torch"},

    [KIND_BOLT] = {"bolt", "", TRAIT_SPAWNED, NO_KEYS, "What a wand casts"},
    [KIND_SPIT] = {"spit", "", TRAIT_SPAWNED | TRAIT_HOSTILE, NO_KEYS, "What monsters and shooters spit"},
    [KIND_LIT_FLARE] = {"flare_lit", "", TRAIT_SPAWNED, NO_KEYS, "A thrown flare"},
    [KIND_LIT_BOMB] = {"bomb_lit", "", TRAIT_SPAWNED, NO_KEYS, "A bomb whose fuse burns"},
    [KIND_BLAST] = {"blast", "", TRAIT_SPAWNED, NO_KEYS, "A bomb going off"},
    [KIND_SPARKS] = {"sparks", "", TRAIT_SPAWNED, NO_KEYS, "The flash of a blow"},
};
/* clang-format on */

bool value_names_file(ValueType type, const char *value) {
    if (type == VALUE_TEXTURE || type == VALUE_SPRITE)
        return path_has_extension(value, ".png");
    if (type == VALUE_SOUND)
        return *value && !span_is(span_of(value), "none") && air_find(value) == AIR_COUNT &&
               tune_find(value) == TUNE_COUNT;
    return *value && type == VALUE_PATH;
}

Kind kind_find(Span name) {
    Kind kind = 0;
    while (kind < KIND_COUNT && (kind_is(kind, TRAIT_SPAWNED) || !span_is(name, KINDS[kind].name)))
        kind++;
    return kind;
}

const Key *key_find(const Key *keys, Span name) {
    if (span_is(name, "colour"))
        name = span_of("color");
    else if (span_is(name, "to_colour"))
        name = span_of("to_color");
    for (; keys->name; keys++)
        if (span_is(name, keys->name))
            return keys;
    return NULL;
}

bool key_given(const Key *keys, uint32_t given, const char *name) {
    const Key *key = key_find(keys, span_of(name));
    return key && (given >> (key - keys) & 1);
}
