#include "mesh/camera.h"

#include <cglm/cglm.h>
#include <string.h>

Matrix camera_matrix(const Camera *camera) {
    const float zoom = 1 / tanf(radians(camera->field_of_view) / 2);
    mat4 matrix = {{zoom / camera->aspect, 0, 0, 0},
                   {0, zoom, 0, 0},
                   {0, 0, -1, -1},
                   {0, 0, -2 * NEAR_PLANE, 0}};
    glm_rotate_x(matrix, -radians(camera->pitch), matrix);
    glm_rotate_y(matrix, radians(camera->yaw), matrix);
    Matrix result;
    memcpy(result.columns, matrix, sizeof result.columns);
    return result;
}

void camera_rays(const Camera *camera, Vec3 rays[3]) {
    const float up = tanf(radians(camera->field_of_view) / 2), across = up * camera->aspect;
    const float level = cosf(radians(camera->pitch)), rise = sinf(radians(camera->pitch));
    const Point ahead = camera_ahead(camera), right = camera_right(camera);
    rays[0] = (Vec3){right.x * across, 0, right.y * across};
    rays[1] = (Vec3){-ahead.x * rise * up, level * up, -ahead.y * rise * up};
    rays[2] = (Vec3){ahead.x * level, rise, ahead.y * level};
}

Point camera_ahead(const Camera *camera) {
    return (Point){sinf(radians(camera->yaw)), -cosf(radians(camera->yaw))};
}

Point camera_right(const Camera *camera) {
    const Point ahead = camera_ahead(camera);
    return (Point){-ahead.y, ahead.x};
}
