/* Which of the faces in view are drawn, and in what order. What is drawn first saves shading what
 * it hides, but each batch has a cost of its own. So faces go in rings round the eye, near to
 * far, with a batch for each mesh and texture in a ring. That pays only under the fine light, whose
 * shading is dear. Without it there is one ring, and the meshes keep the order that they came in.
 */
#pragma once

#include "mesh/opening.h"
#include "mesh/quads.h"

enum { CLOSE_TEXELS = 64 };

/* What ordering needs to know of a quad, once its corners are with the driver. */
typedef struct Face {
    QuadTag tag;
    Vec3 corners[4], normal;
    float density; /* The most tiles of its texture that lie on one tile of its surface. */
} Face;

typedef ARRAY(Face) Faces;

typedef struct Batch {
    int mesh, texture, ring;
    int first, count; /* In the order's quads. */
    bool close; /* No mipmap would be chosen for it, from a texture of up to CLOSE_TEXELS a tile. */
} Batch;

/* All zero is empty. Its memory is used again by each frame. */
typedef struct Order {
    Vec3 eye, axis;
    bool fine;
    float pixels;               /* That one tile spans, one tile from the eye. */
    ARRAY(int) quads;           /* Each counts within its batch's mesh. */
    ARRAY(Batch) batches;       /* Near to far, once it is finished. */
    ARRAY(Batch) gathered;      /* Mesh by mesh. */
    uint32_t rings;             /* A bit for each that has any. */
    ARRAY(struct Queued) queue; /* The faces of one mesh. */
} Order;

void faces_read(Faces *faces, const Mesh *mesh);

/* `rows` is the height of the picture. Unless the light is `fine`, no face counts as close, since
 * shaders that know nothing of it may count on mipmaps. */
void order_begin(Order *order, const Camera *camera, int rows, bool fine);
/* Adds the faces that show through their tile's opening. `mesh` is the caller's own number. */
void order_add(Order *order, int mesh, const Faces *faces, const Opening *openings);
void order_finish(Order *order);
void order_free(Order *order);
