/* The part of a tile that the eye may see, past the edges of the picture and the walls between. */
#pragma once

#include "mesh/camera.h"

typedef struct Opening {
    float lowest;      /* Over a wall this height is well above the floor. */
    Point left, right; /* Ways from the eye, under half a turn apart. Zero sets no bound. */
} Opening;

#define OPENING_NONE ((Opening){INFINITY})
#define OPENING_WHOLE ((Opening){-INFINITY})

static inline bool opening_is_none(Opening opening) {
    return opening.lowest == INFINITY;
}

/* It is positive if `way` runs to the right of `edge`. */
static inline float right_of(Point edge, Point way) {
    return edge.x * way.y - edge.y * way.x;
}

/* Both are of one cast. */
static inline Opening opening_around(Opening a, Opening b) {
    if (opening_is_none(a) || opening_is_none(b))
        return opening_is_none(a) ? b : a;
    return (Opening){a.lowest < b.lowest ? a.lowest : b.lowest,
                     right_of(a.left, b.left) > 0 ? a.left : b.left,
                     right_of(a.right, b.right) > 0 ? b.right : a.right};
}

/* Whether some of a quad may show through it. */
static inline bool opening_shows(const Opening *opening, Point eye, const Vec3 corners[4]) {
    bool below = true, left = true, right = true;
    for (int i = 0; i < 4; i++) {
        const Point way = {corners[i].x - eye.x, corners[i].z - eye.y};
        below &= corners[i].y < opening->lowest;
        left &= right_of(opening->left, way) < 0;
        right &= right_of(opening->right, way) > 0;
    }
    return !below && !left && !right;
}
