/* How much of a lamp goes in each direction. Rules go by this, so it uses basic arithmetic alone.
 */
#ifndef CRL_CONE_H
#define CRL_CONE_H

#include "rgb.h"

#include <math.h>

typedef struct cone {
    float x, y;  /* The facing, as a unit vector. */
    float outer; /* The cosine at which the light ends. */
    float scale; /* It rises by this for each unit of cosine above that. */
} cone;

static inline bool has_cone(const crl_lamp_desc *desc) {
    return desc->spread > 0 && desc->spread < 360;
}

/* For a lamp that has one. */
cone crli_cone_of(const crl_lamp_desc *desc);

/* The share of the light that goes towards (x, y) from the lamp. */
static inline float cone_share(const cone *shape, float x, float y) {
    /* The small term is lost in rounding, except at the lamp itself. */
    const float cosine = (x * shape->x + y * shape->y) / sqrtf(x * x + y * y + 1e-20f);
    return min_float(max_float((cosine - shape->outer) * shape->scale, 0), 1);
}

#endif
