/* Draws frames. It needs an OpenGL 3.3 core context for as long as it lives. */
#pragma once

#include "render/billboards.h"
#include "render/surfaces.h"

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
    VIEW_COUNT
} View;

extern const char *const VIEW_NAMES[VIEW_COUNT + 1];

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
} Frame;

/* shaders/overlay.vert reads these in this order. */
typedef struct OverlayVertex {
    Point position;
    float uv[2];
    Rgb color;
    float alpha;
} OverlayVertex;

/* Four vertices to a quad, painted in order from the atlas. */
typedef ARRAY(OverlayVertex) Overlay;

typedef struct Target {
    GLuint framebuffer, color, depth;
    int width, height;
} Target;

/* All zero is empty, and ready to be loaded. */
typedef struct Renderer {
    Programs programs;
    Textures textures;
    Atlas atlas;
    GLuint atlas_texture;
    Texture plain;
    Visible visible;
    Scene scene;
    Surfaces surfaces;
    Billboards billboards;
    QuadBuffer overlay;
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
/* The same from another texture than the atlas. */
void renderer_draw_quads(Renderer *renderer, const Overlay *overlay, GLuint texture, int width,
                         int height);
/* Puts a program in use, with the look and the frame's camera and time. */
const Program *renderer_use(const Renderer *renderer, ProgramId id, const Look *look,
                            const Frame *frame);
void renderer_free(Renderer *renderer);

/* Makes `target` the place to draw, at this size. With NULL, that is the window. Returns false if
 * the size is more than the driver can do. */
bool target_use(Target *target, int width, int height);
/* Makes one part of the window the place to draw, though a clear still reaches all of it. */
void target_use_part(Region part, int window_height);
/* Stretches it over the window, and leaves the window in use. */
void target_show(const Target *target, int width, int height);
/* What has been drawn to the place in use. */
Image target_read(int width, int height);
void target_free(Target *target);
