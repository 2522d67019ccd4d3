/* What there is to see of a game besides its walls, as plain lists for the renderer. It is made
 * afresh for each frame, from the things near what is visible, and never changes the game. */
#pragma once

#include "game/game.h"
#include "mesh/faces.h"
#include "mesh/visible.h"
#include "scene/atlas.h"
#include "scene/routes.h"

typedef struct Sprite {
    Sheet sheet;
    int frame;       /* Wraps round. */
    Vec3 foot;       /* The middle of its bottom edge. */
    Vec3 across, up; /* Its bottom edge and its side, at full length. */
    Rgb tint, light;
    Rgb lamps;          /* The part of its light that the fine light can take the place of. */
    Point light_map[2]; /* Where its left and right edges take that. */
    Rgb light_slope;    /* What its light gains from its left edge to its right. */
    Rgb shine;          /* The colour that grey takes in its lower row. */
    bool shines;
    float flash; /* Towards white. */
    float faded; /* The share of its pixels that are left out. */
} Sprite;

/* Light scattered round a flame. */
typedef struct Halo {
    Vec3 centre;
    float radius;
    Rgb color;
} Halo;

/* Something that stands on the floor, and casts a shadow there. */
typedef struct Caster {
    Vec3 foot;
    float width, height;
    Sheet sheet; /* Whose outline it has. SHEET_SPARK is a box. */
    int frame;
    Point axis;    /* Along which it stands, or zero if it turns to face the light. */
    Rgb glow;      /* Which its shadow keeps. */
    float room[4]; /* How far its shadow may reach to each side of the compass, before a drop. */
} Caster;

/* A door on the move, which lets light through its middle. */
typedef struct Gap {
    Tile tile;
    float width;
    bool north_south;
} Gap;

/* What a facet is made of. Each has a shader of its own. */
typedef enum Finish {
    FINISH_METAL,
    FINISH_GLASS,
    FINISH_CRYSTAL,
    FINISH_LIGHT, /* It is light in the air. */
    FINISH_GLINT, /* It is a light mirrored in water, whose place is in `normal`. */
    FINISH_COUNT
} Finish;

/* shaders/facet.glsl reads these in this order. */
typedef struct FacetVertex {
    Vec3 position, normal;
    Point place; /* In tiles from the facet's middle: across it, and up. */
    Point half; /* Where its edges are, in the same terms. Of light: its radius and its strength. */
    Rgb color;
    Rgb light; /* That falls on it. Of light in the air, this is its bright core. */
} FacetVertex;

/* A face of an optic or a piece of a beam, which its shader paints without a texture. */
typedef struct Facet {
    FacetVertex corners[4];
} Facet;

typedef struct Burst {
    EventKind kind;
    Point at;
    uint32_t tick;
} Burst;

/* Where in the picture the thing is that Use would act on: from 0 at the top left, to 1. */
typedef struct Highlight {
    bool shown;
    Point from, to;
} Highlight;

/* All zero is empty. Its memory is used again by each frame. */
typedef struct Scene {
    ARRAY(Sprite) sprites;
    ARRAY(Halo) halos;
    ARRAY(Caster) casters;
    ARRAY(Gap) gaps; /* Seen or not. */
    Mesh props;      /* Crates, blocks, bridges and moving doors. */
    ARRAY(Facet) facets[FINISH_COUNT];
    Runs runs; /* Of one sub-chunk at a time. */
    Burst bursts[64];
    int next_burst;
    Routes routes;
    Highlight highlight;
} Scene;

typedef struct Moment {
    const Game *game;
    const Camera *camera;
    /* A thing is built as if its floor were at 0, and then raised. While it is, the camera's height
     * and these count from that floor. */
    Space space;
    Opening own, round; /* Of the thing's tile, and of that with the tiles round it. */
    float share;        /* Of the way through the last tick. */
    double seconds;
    Layers layers;
    float smoothing;
    float wiring; /* How boldly it is drawn. */
    float moonlight;
    Vec3 moon;  /* The way to it, or zero if there is none. */
    int target; /* The thing to highlight, or NO_THING. */
    const Atlas *atlas;
    bool fine; /* The fine light is in use. */
    bool calm;
    bool bare; /* Only what stands in for a wall. */
} Moment;

void scene_build(Scene *scene, const Moment *moment, const Visible *visible);
/* Call it after each tick, to start the particles of that tick's events. */
void scene_note_events(Scene *scene, const Game *game);
void scene_forget_events(Scene *scene);
void scene_free(Scene *scene);
