/* Draws walls, floors and roofs. A sub-chunk's mesh is built when it is first seen, and again only
 * when its shape or its baked light has changed; dynamic light goes beside it, as a uniform. Those
 * not seen for longest give up their buffers to new ones. All zero is empty. */
#pragma once

#include "mesh/faces.h"
#include "mesh/order.h"
#include "mesh/visible.h"
#include "render/buffers.h"
#include "render/programs.h"
#include "render/textures.h"

/* Of a Vertex. */
extern const Attribute SURFACE_ATTRIBUTES[];

typedef struct Subchunk {
    int number; /* Row by row in the world, or -1. */
    uint32_t shape_version;
    uint64_t seen, built, relit; /* Frames. */
    Layers layers;
    Patch patch;
    QuadBuffer buffer;
    Faces faces;
} Subchunk;

typedef struct SurfaceCounts {
    int subchunks, quads, draws; /* In the last frame. */
    uint64_t meshes_built;       /* Ever. */
} SurfaceCounts;

typedef struct Surfaces {
    ARRAY(Subchunk) cache;
    ARRAY(int) slots; /* By sub-chunk of the world: where in the cache, if anywhere. */
    int next_victim;
    uint64_t frame;
    float lag; /* The share of its last dynamic light that a tile keeps, which softens flashes. */
    Mesh scratch;
    QuadBuffer props;
    Faces prop_faces;
    Indices indices;
    Order order; /* A batch's mesh is a place in the cache, or -1 for the props. */
    SurfaceCounts counts;
} Surfaces;

/* Brings what is visible up to date, and decides what to draw. */
void surfaces_prepare(Surfaces *surfaces, const World *world, const Visible *visible,
                      const Mesh *props, Layers layers, const Camera *camera, bool fine);
typedef struct SurfaceStyle {
    enum { PAINT_COLORS, PAINT_RELIEF, PAINT_SHINE } paint; /* Which of a texture's pictures. */
    bool relief_apart;    /* The relief goes to a sampler of its own. */
    GLuint close_sampler; /* It reads the faces that need no mipmaps. */
    GLuint plain;         /* Unless 0, this is drawn in place of the colours. */
    bool show_work;       /* Colours the sub-chunks by what was last recomputed. */
} SurfaceStyle;

/* Faces whose texture lacks that picture are left out. */
void surfaces_draw(Surfaces *surfaces, const Program *program, const Textures *textures,
                   SurfaceStyle style);
/* For another world. */
void surfaces_forget(Surfaces *surfaces);
void surfaces_free(Surfaces *surfaces);
