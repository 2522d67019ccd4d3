/* The pictures of assets/, and then the level's own. A sprite sheet is square frames side by side,
 * in two rows: above, what the scene lights; below, what shines by itself, where grey takes the
 * colour of its lamp. */
#pragma once

#include "game/kind_rules.h"

typedef int Sheet;

enum {
    SHEET_SPARK, /* It is one white texel in each row, and has no file. */
    SHEET_FONT,
    SHEET_ALPHABETS,
    SHEET_LOGO,
    SHEET_HEART,
    SHEET_EYE,
    SHEET_CHARGE,
    SHEET_HAND_DAGGER,
    SHEET_HAND_WAND,
    SHEET_HAND_CRESSET,
    SHEET_INLAY,
    SHEET_EMBLEMS,
    SHEETS_OF_KINDS, /* Each kind has room for all its pictures, so most numbers are unused. */
    SHEETS_OF_LEVEL = SHEETS_OF_KINDS + KIND_COUNT * MAX_PICTURES, /* In the order of `sprites`. */
    SHEET_COUNT = SHEETS_OF_LEVEL + LEVEL_MAX_SPRITES
};

static inline Sheet sheet_for(Kind kind, int picture) {
    return SHEETS_OF_KINDS + (int)kind * MAX_PICTURES + picture;
}

/* The picture of an unused sheet has no name, and nor has that of a level's own. */
const Picture *sheet_picture(Sheet sheet);
/* Returns its name in the data, for the caller to free, or NULL if it has no file there. */
char *sheet_file(Sheet sheet);
/* Returns the sheet that stands for a thing in a list or on a plan, or SHEET_SPARK if none does. */
Sheet sheet_of(const Part *part);
/* The same for a thing as it is now, since a mirror may have been turned. */
Sheet sheet_of_thing(const Game *game, const Thing *thing);
/* What the grey of a sheet's shining row becomes on a plan, for a thing that has no lamp. */
Rgb sheet_shine(const Part *part);
/* Returns the texture of terrain or of a thing that is a box, or NO_NAME. */
int texture_of(const Part *part);
