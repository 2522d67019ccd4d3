#include "mesh/quads.h"

#include <stdlib.h>

/* Nearly every face is square to the grid, so a direction is kept as the signs of its main parts.
 */
static void set_direction(int8_t *signs, Vec3 way) {
    const float parts[] = {way.x, way.y, way.z};
    const float least = (fabsf(way.x) + fabsf(way.y) + fabsf(way.z)) / 4;
    for (int i = 0; i < 3; i++)
        signs[i] = (int8_t)((parts[i] > least) - (parts[i] < -least));
}

void quad_orient(Quad *quad) {
    const Vertex *corners = quad->corners;
    const Vec3 a = vec3_along(corners[1].position, corners[0].position, -1);
    const Vec3 b = vec3_along(corners[3].position, corners[0].position, -1);
    Vec3 ways[2] = {0};
    for (int axis = 0; axis < 2; axis++) {
        ways[axis] = vec3_along(ways[axis], a, corners[1].uv[axis] - corners[0].uv[axis]);
        ways[axis] = vec3_along(ways[axis], b, corners[3].uv[axis] - corners[0].uv[axis]);
    }
    for (int i = 0; i < 4; i++) {
        set_direction(quad->corners[i].normal, vec3_cross(a, b));
        set_direction(quad->corners[i].across, ways[0]);
        set_direction(quad->corners[i].down, ways[1]);
    }
}

void mesh_free(Mesh *mesh) {
    free(mesh->quads.items);
    free(mesh->tags.items);
    *mesh = (Mesh){0};
}
