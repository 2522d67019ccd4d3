#include "mesh/order.h"

#include <float.h>
#include <stdlib.h>

#define BEHIND                                                                                     \
    0.2f /* A face is left out with the eye this far behind it, so a shader may move it. */

enum { BATCHED = -1 };

typedef struct Queued {
    int quad, texture;
    float farness; /* The square of its distance on the plan. */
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
                   fmaxf(density_between(&at[0], &at[1]), density_between(&at[0], &at[2])),
                   fmaxf(fmaxf(at[0].position.y, at[1].position.y),
                         fmaxf(at[2].position.y, at[3].position.y))};
    }
}

void order_begin(Order *order, const Camera *camera, int rows) {
    Vec3 rays[3];
    camera_rays(camera, rays);
    order->eye = vec3_over(camera->at, camera->height);
    order->axis = rays[2];
    order->pixels = (float)rows / 2 / sqrtf(vec3_dot(rays[1], rays[1]));
    order->quads.count = order->batches.count = 0;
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

/* Floors and roofs hide next to nothing, so they count as farthest of all. */
static void queue_faces(Order *order, const Faces *faces, const float *lowest) {
    Queued *queue = ARRAY_RESERVE(order->queue, faces->count);
    order->queue.count = 0;
    for (int quad = 0; quad < faces->count; quad++) {
        const Face *face = &faces->items[quad];
        if (face->top < lowest[face->tag.tile])
            continue;
        const Vec3 way = vec3_along(vec3_along(face->corners[0], order->eye, -1),
                                    vec3_along(face->corners[2], face->corners[0], -1), 0.5f);
        const float clearance = -vec3_dot(way, face->normal);
        if (clearance < -BEHIND)
            continue;
        const Queued next = {quad, face->tag.texture,
                             face->tag.level ? FLT_MAX : way.x * way.x + way.z * way.z,
                             is_close(order, face, clearance)};
        int place = order->queue.count++;
        for (; place > 0 && queue[place - 1].farness > next.farness; place--)
            queue[place] = queue[place - 1];
        queue[place] = next;
    }
}

void order_add(Order *order, int mesh, const Faces *faces, const float *lowest) {
    queue_faces(order, faces, lowest);
    const Queued *end = order->queue.items + order->queue.count;
    for (Queued *first = order->queue.items; first < end; first++) {
        if (first->texture == BATCHED)
            continue;
        /* Each ring reaches about 1.4 times as far as the last. */
        Batch batch = {mesh, first->texture, ilogbf(fmaxf(first->farness, 2)), order->quads.count,
                       .close = first->close};
        const float rim = ldexpf(2, batch.ring);
        for (Queued *next = first; next < end && next->farness < rim; next++) {
            if (next->texture == batch.texture && next->close == batch.close) {
                ARRAY_PUSH(order->quads, next->quad);
                next->texture = BATCHED;
                batch.count++;
            }
        }
        ARRAY_PUSH(order->batches, batch);
    }
}

static int compare_batches(const void *first, const void *second) {
    const Batch *a = first, *b = second;
    return a->ring != b->ring ? a->ring - b->ring : a->first - b->first;
}

void order_finish(Order *order) {
    if (order->batches.count > 0)
        qsort(order->batches.items, (size_t)order->batches.count, sizeof(Batch), compare_batches);
}

void order_free(Order *order) {
    free(order->quads.items);
    free(order->batches.items);
    free(order->queue.items);
    *order = (Order){0};
}
