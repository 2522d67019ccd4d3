/* How every plan shows heights, chasms, sky, secrets and solid scenery: the picture, the automap
 * and the editor's. A mark is a translucent rectangle within one tile, so a plan needs only to fill
 * those, in order, over what it has drawn. A tile with none of these features has no marks. */
#pragma once

#include "game/game.h"

enum { MAX_PLAN_MARKS = 64 };

/* Its edges are shares of the tile's side. */
typedef struct PlanMark {
    float left, top, right, bottom;
    Rgb color;
    float alpha;
} PlanMark;

typedef struct PlanMarks {
    float
        side; /* A tile is this many pixels or units wide. Under 4, every mark covers all of it. */
    int count;
    PlanMark items[MAX_PLAN_MARKS];
} PlanMarks;

extern const Rgb PLAN_ROOF_COLOR;

/* Each replaces `marks`. The first needs no map, so it gives a terrain no edges. */
void plan_mark_part(PlanMarks *marks, float side, const Part *part);
/* Marks a cliff to the north, for a legend. */
void plan_mark_cliff(PlanMarks *marks, float side);
/* Marks a tile's ground and its edges. With a `game` the plan is its player's, and shows neither
 * roofs nor what would give a secret away. */
void plan_mark_ground(PlanMarks *marks, float side, const World *world, Tile tile,
                      const Game *game);
/* Returns whether a tile is shut by a secret door that the player has not found. */
bool tile_passes_for_wall(const Game *game, Tile tile);
