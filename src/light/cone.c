#include "cone.h"

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)
#define SOFT_DEGREES 5 /* A cone's edge fades over this much to either side. */

/* Taylor's series, because cos() differs between C libraries in its last bits. fmod is exact. */
static double cosine_of(double degrees) {
    double angle = fmod(fabs(degrees), 360);
    angle = angle > 180 ? 360 - angle : angle;
    /* The cosine is the sine of what is left to a right angle, which is exactly 0 at 90. */
    const double rest = (90 - angle) * RADIANS_PER_DEGREE;
    double sum = 1;
#pragma GCC unroll 8
    for (int power = 17; power > 1; power -= 2)
        sum = 1 - sum * (rest * rest) * (1.0 / (power * (power - 1)));
    return rest * sum;
}

cone crli_cone_of(const crl_lamp_desc *desc) {
    const double facing = fmod((double)desc->facing, 360), half = (double)desc->spread / 2;
    const double inner = cosine_of(half - SOFT_DEGREES);
    const double outer = cosine_of(half + SOFT_DEGREES < 180 ? half + SOFT_DEGREES : 180);
    return (cone){(float)cosine_of(facing - 90), (float)-cosine_of(facing), (float)outer,
                  (float)(1 / (inner - outer))};
}
