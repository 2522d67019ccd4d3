/* The level from above, lit, drawn without GL. */
#pragma once

#include "scene/atlas.h"
#include "scene/scene.h"

enum { PLAN_MAX_SIDE = 8192 }; /* Pixels. */

typedef struct PlanDesc {
    const Game *game;
    const Data *data;
    int scale; /* Pixels to a tile. */
    Layers layers;
} PlanDesc;

/* As large as shows the art well, and smaller for a large level. */
int plan_default_scale(const Level *level);
bool plan_draw(const PlanDesc *desc, Image *image, Diag *diag);
