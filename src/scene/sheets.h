/* The pictures of assets/. A sprite sheet is square frames side by side, in two rows: above, what
 * the scene lights; below, what shines by itself, where grey takes the colour of its lamp. */
#pragma once

#include "level/bestiary.h"

/* clang-format off */
/* X(NAME, file, side of a frame in tiles), for all but the monsters. */
#define SPRITE_SHEETS(X) \
    X(SCONCE, sconce, 0.75f) \
    X(TORCH, torch, 1.1f) \
    X(BRAZIER, brazier, 1) \
    X(CANDLES, candles, 0.5f) \
    X(CRYSTAL, crystal, 0.75f) \
    X(LANTERN, lantern, 1) \
    X(MUSHROOMS, mushrooms, 0.5f) \
    X(ORB, orb, 0.5f) \
    X(EXIT, exit, 1.4f) \
    X(LEVER, lever, 0.75f) \
    X(SIGN, sign, 0.75f) \
    X(CHECKPOINT, checkpoint, 1) \
    X(POT, pot, 0.62f) \
    X(SHOOTER, shooter, 0.95f) \
    X(BARS, bars, 1) \
    X(PLATE, plate, 1) \
    X(PLATE_CRATE, plate_crate, 1) \
    X(SENSOR_ANY, sensor_any, 0.8f) \
    X(SENSOR_RED, sensor_red, 0.8f) \
    X(SENSOR_GREEN, sensor_green, 0.8f) \
    X(SENSOR_BLUE, sensor_blue, 0.8f) \
    X(KEY, key, 0.5f) \
    X(BOMB, bomb, 0.5f) \
    X(FLARE, flare, 0.5f) \
    X(APPLE, apple, 0.42f) \
    X(DAGGER, dagger, 0.55f) \
    X(WAND, wand, 0.55f) \
    X(HEART, heart, 0.25f) \
    X(BOLT, bolt, 0.45f) \
    X(SPIT, spit, 0.45f) \
    X(FLARE_LIT, flare_lit, 0.5f) \
    X(BOMB_LIT, bomb_lit, 0.5f) \
    X(BLAST, blast, 2) \
    X(HAND_DAGGER, hand_dagger, 1) \
    X(HAND_WAND, hand_wand, 1) \
    X(BONES, bones, 0.5f) \
    X(RUBBLE, rubble, 0.5f) \
    X(FERN, fern, 0.75f) \
    X(STATUE, statue, 1.5f) \
    X(CHAINS, chains, 1) \
    X(ROOTS, roots, 1) \
    X(BANNER, banner, 1) \
    X(STALAGMITE, stalagmite, 1) \
    X(BARREL, barrel, 0.75f)
/* clang-format on */

#define SHEET_ENUM(NAME, ...) SHEET_##NAME,

typedef enum Sheet {
    SHEET_SPARK, /* One white texel in each row; it has no file. */
    SHEET_FONT,
    SHEET_LOGO,
    SPRITE_SHEETS(SHEET_ENUM) BESTIARY(SHEET_ENUM) SHEET_COUNT
} Sheet;

typedef struct SheetInfo {
    const char *file; /* Its name in the data. */
    float size;
} SheetInfo;

extern const SheetInfo SHEETS[SHEET_COUNT];
