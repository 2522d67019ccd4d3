/* Space is the plan stood up: x east, y up from the floor, z south. A tile is one unit wide. */
#pragma once

#include "base/maths.h"

#define EYE_HEIGHT 0.8f
#define NEAR_PLANE 0.1f
#define DEFAULT_FIELD_OF_VIEW 64.0f

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct Camera {
    Point at;
    float height;
    float yaw, pitch;    /* Degrees: clockwise from north, and up. */
    float field_of_view; /* Degrees, from top to bottom. */
    float aspect;
} Camera;

typedef struct Matrix {
    float columns[4][4];
} Matrix;

/* From positions relative to the eye, which keep their precision far out in a large level, to clip
 * space. The far plane is at infinity. */
Matrix camera_matrix(const Camera *camera);
/* At a depth of one tile: from the middle of the picture to its right edge and its top, and from
 * the eye to that middle. */
void camera_rays(const Camera *camera, Vec3 rays[3]);
/* Unit vectors on the plan. */
Point camera_ahead(const Camera *camera);
Point camera_right(const Camera *camera);

static inline Vec3 vec3_over(Point point, float height) {
    return (Vec3){point.x, height, point.y};
}

static inline Vec3 vec3_along(Vec3 from, Vec3 direction, float distance) {
    return (Vec3){from.x + direction.x * distance, from.y + direction.y * distance,
                  from.z + direction.z * distance};
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Zero stays zero. */
static inline Vec3 vec3_unit(Vec3 way) {
    return vec3_along((Vec3){0}, way, 1 / sqrtf(vec3_dot(way, way) + 1e-20f));
}

static inline float radians(float degrees) {
    return degrees * (PI / 180);
}
