/* Draws frames. It needs an OpenGL 3.3 core context for as long as it lives. */
#pragma once

#include "render/billboards.h"
#include "render/gpu_image.h"
#include "render/light_map.h"
#include "render/passes.h"
#include "render/surfaces.h"

/* shaders/overlay.vert reads these in this order. */
typedef struct OverlayVertex {
    Point position;
    float uv[2];
    Rgb color;
    float alpha;
} OverlayVertex;

/* Four vertices to a quad, painted in order from the atlas. */
typedef ARRAY(OverlayVertex) Overlay;

/* All zero is empty, and ready to be loaded. */
typedef struct Renderer {
    Programs programs;
    Textures textures;
    Atlas atlas;
    GLuint atlas_texture, plain;
    GLuint outlines; /* The atlas's alpha, blurred, for shadows. */
    Visible visible;
    Scene scene;
    Surfaces surfaces;
    LightMap light_map;
    Billboards billboards;
    Passes passes;
    QuadBuffer facets[FINISH_COUNT], overlay;
    Indices order;
    Tile trimmed_at;
    double drawn_at; /* The last frame's seconds. */
} Renderer;

/* Reads the textures and sprites that are new or changed. Every path joins `files`. */
bool renderer_load_pictures(Renderer *renderer, const Level *level, const Data *data, Names *files,
                            Diag *diag);
/* Call it before drawing another game. */
void renderer_forget_world(Renderer *renderer);
/* Both draw into the framebuffer and viewport that are set; the first clears it. */
void renderer_draw(Renderer *renderer, const Frame *frame);
void renderer_draw_overlay(Renderer *renderer, const Overlay *overlay, int width, int height);
/* This does the same from another image than the atlas. */
void renderer_draw_quads(Renderer *renderer, const Overlay *overlay, GpuImage source, int width,
                         int height);
/* Returns once all that was asked for has been drawn. */
void renderer_wait(void);
void renderer_free(Renderer *renderer);
