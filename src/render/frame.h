/* What one frame is to show, and the constants that it is drawn with. */
#pragma once

#include "render/programs.h"
#include "scene/scene.h"

/* The whole picture, or one term of it alone. */
typedef enum View {
    VIEW_NORMAL,
    VIEW_TEXTURE,
    VIEW_GLOW,
    VIEW_STATIC,
    VIEW_DYNAMIC,
    VIEW_DARKNESS,
    VIEW_FOG,
    VIEW_SUBCHUNKS,
    VIEW_FINE,
    VIEW_RELIEF,
    VIEW_SHAFTS,
    VIEW_BLOOM,
    VIEW_BEAM,
    VIEW_COUNT
} View;

extern const char *const VIEW_NAMES[VIEW_COUNT + 1];

/* Each step down leaves more out: first shafts, bloom and smooth shadows, then relief. */
typedef enum Effects { EFFECTS_HIGH, EFFECTS_MEDIUM, EFFECTS_LOW } Effects;

typedef struct Frame {
    const Game *game;
    const Look *look;
    Camera camera;
    float share; /* Of the way through the last tick. */
    double seconds;
    View view;
    bool bare;
    bool calm;     /* No flashes. */
    bool unculled; /* Draws the whole level, to check that culling never shows. */
    Effects effects;
    bool highlights; /* What Use would act on. */
} Frame;

/* A frame's look as its view, its effects and the shaders at hand leave it, and what follows. */
typedef struct Recipe {
    Look look;
    Layers layers;
    bool textured, with_things, sky;
    bool fine, relief, shafts, bloom; /* `fine` is set with any of the others. */
    bool stipple; /* The light map is dithered, which is quicker than blending. */
    bool glare_alone, post;
} Recipe;

Recipe frame_recipe(const Frame *frame, const Programs *programs);
/* Puts a program in use, with the look and the frame's camera and time. */
const Program *frame_use(const Frame *frame, const Programs *programs, ProgramId id,
                         const Look *look);
