#include "mesh/order.h"

#include <stdlib.h>

/* The eye may be this far behind a face that is kept, since a vertex shader may move it. */
#define BEHIND 0.2f

enum { LAST_RING = 31, BATCHED = -1 };

typedef struct Queued {
    int quad, texture, ring;
    bool close;
} Queued;

static float density_between(const Vertex *a, const Vertex *b) {
    const Vec3 edge = vec3_along(a->position, b->position, -1);
    const Point texture = {a->uv[0] - b->uv[0], a->uv[1] - b->uv[1]};
    return sqrtf(point_dot(texture, texture) / (vec3_dot(edge, edge) + 1e-12f));
}

void faces_read(Faces *faces, const Mesh *mesh) {
    ARRAY_RESERVE(*faces, mesh->quads.count);
    faces->count = mesh->quads.count;
    for (int n = 0; n < faces->count; n++) {
        const Vertex *at = mesh->quads.items[n].corners;
        faces->items[n] =
            (Face){mesh->tags.items[n],
                   {at[0].position, at[1].position, at[2].position, at[3].position},
                   vec3_unit(vec3_cross(vec3_along(at[2].position, at[0].position, -1),
                                        vec3_along(at[3].position, at[1].position, -1))),
                   fmaxf(density_between(&at[0], &at[1]), density_between(&at[0], &at[2]))};
    }
}

void order_begin(Order *order, const Camera *camera, int rows, bool fine) {
    Vec3 rays[3];
    camera_rays(camera, rays);
    order->eye = vec3_over(camera->at, camera->height);
    order->axis = rays[2];
    order->fine = fine;
    order->pixels = (float)rows / 2 / sqrtf(vec3_dot(rays[1], rays[1]));
    order->quads.count = order->gathered.count = order->batches.count = 0;
    order->rings = 0;
}

/* A pixel covers more of a face with depth, and with the slant at which it is seen, and most at a
 * corner. The first mipmap is chosen once it spans the square root of two texels. */
static bool is_close(const Order *order, const Face *face, float clearance) {
    const float most = order->pixels * clearance / (CLOSE_TEXELS * face->density);
    for (int i = 0; i < 4; i++) {
        const Vec3 way = vec3_along(face->corners[i], order->eye, -1);
        const float depth = vec3_dot(way, order->axis);
        if (depth * depth * vec3_dot(way, way) > 2 * most * most)
            return false;
    }
    return true;
}

/* Each reaches about 1.4 times as far as the last. Floors and roofs hide next to nothing. */
static int ring_of(const Face *face, Vec3 way) {
    return face->tag.level ? LAST_RING : ilogbf(clamp(way.x * way.x + way.z * way.z, 2, 1e9f));
}

static void queue_faces(Order *order, const Faces *faces, const Opening *openings) {
    const Point eye = {order->eye.x, order->eye.z};
    order->queue.count = 0;
    for (int quad = 0; quad < faces->count; quad++) {
        const Face *face = &faces->items[quad];
        if (!opening_shows(&openings[face->tag.tile], eye, face->corners))
            continue;
        const Vec3 diagonal = vec3_along(face->corners[2], face->corners[0], -1);
        const Vec3 way = vec3_along(vec3_along(face->corners[0], order->eye, -1), diagonal, 0.5f);
        const float clearance = -vec3_dot(way, face->normal);
        if (clearance > -BEHIND)
            ARRAY_PUSH(order->queue,
                       (Queued){quad, face->tag.texture, order->fine ? ring_of(face, way) : 0,
                                order->fine && is_close(order, face, clearance)});
    }
}

void order_add(Order *order, int mesh, const Faces *faces, const Opening *openings) {
    queue_faces(order, faces, openings);
    Queued *queue = order->queue.items;
    for (int first = 0; first < order->queue.count; first++) {
        const Queued like = queue[first];
        if (like.texture == BATCHED)
            continue;
        Batch batch = {mesh, like.texture, like.ring, order->quads.count, .close = like.close};
        for (Queued *next = queue + first; next < queue + order->queue.count; next++) {
            if (next->texture == like.texture && next->ring == like.ring &&
                next->close == like.close) {
                ARRAY_PUSH(order->quads, next->quad);
                next->texture = BATCHED;
                batch.count++;
            }
        }
        ARRAY_PUSH(order->gathered, batch);
        order->rings |= UINT32_C(1) << batch.ring;
    }
}

/* qsort would allocate. */
void order_finish(Order *order) {
    for (uint32_t rest = order->rings; rest; rest &= rest - 1)
        for (int i = 0; i < order->gathered.count; i++)
            if (order->gathered.items[i].ring == __builtin_ctz(rest))
                ARRAY_PUSH(order->batches, order->gathered.items[i]);
}

void order_free(Order *order) {
    free(order->quads.items);
    free(order->batches.items);
    free(order->gathered.items);
    free(order->queue.items);
    *order = (Order){0};
}
