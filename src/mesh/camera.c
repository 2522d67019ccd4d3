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

Point camera_ahead(const Camera *camera) {
    return (Point){sinf(radians(camera->yaw)), -cosf(radians(camera->yaw))};
}

Point camera_right(const Camera *camera) {
    const Point ahead = camera_ahead(camera);
    return (Point){-ahead.y, ahead.x};
}
