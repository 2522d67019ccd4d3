/* All the sheets of assets/ and of a level in one picture, so that every sprite is drawn in one
 * call. */
#pragma once

#include "base/image.h"
#include "base/memory.h"
#include "level/data.h"
#include "scene/sheets.h"

typedef struct Rect {
    int x, y, width, height;
} Rect;

enum {
    OUTLINE_BANDS = 8,
    ATLAS_WIDTH = 2048,
    ATLAS_SPARE_ROWS = 1280 /* The editor adds its swatches below. */
};

/* What a frame paints, as boxes one above another, measured from its corner. The rest need not be
 * rasterised. A band with nothing in it has no width. */
typedef struct Outline {
    Rect bands[OUTLINE_BANDS];
} Outline;

/* All zero is empty. */
typedef struct Atlas {
    Image image;
    Rect rects[SHEET_COUNT];
    Rect inks[SHEET_COUNT];  /* Within a frame, all that any frame paints. */
    ARRAY(Outline) outlines; /* Of each frame's two rows, sheet after sheet. */
    int first_outline[SHEET_COUNT];
    uint64_t stamp; /* Of all its files. */
    int max_side;   /* The most that the graphics driver takes; 0 where there is none. */
} Atlas;

/* Reads the sheets again if any has been saved since, and stays as it was if one fails. Every path
 * joins `files`, unless that is NULL. So may `level` be. */
bool atlas_load(Atlas *atlas, const Level *level, const Data *data, Names *files, Diag *diag);
void atlas_free(Atlas *atlas);
int atlas_frame_count(const Atlas *atlas, Sheet sheet);
/* A frame of a sprite sheet, wrapped round, in its lit row or its shining one. */
Rect atlas_frame(const Atlas *atlas, Sheet sheet, int frame, bool shining);
const Outline *atlas_outline(const Atlas *atlas, Sheet sheet, int frame, bool shining);
/* The least that holds both. One of no width holds nothing. */
Rect rect_around(Rect a, Rect b);
/* Fills `parts` with boxes that hold all that either outline paints, and returns how many: one for
 * each band that is painted or, unless `banded`, one round them all. */
int outline_parts(const Outline *a, const Outline *b, bool banded, Rect parts[OUTLINE_BANDS]);
