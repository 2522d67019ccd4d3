#include "render/relief.h"

#include "base/maths.h"

#define HEIGHT_RANGE 0.125f /* Tiles. */
#define USUAL_SLOPE 0.4f
#define DEEPEST_GUESS 0.4f /* Tiles, so that a nearly even picture stays nearly flat. */

enum { USUAL_WIDTH = 64 };

static float height_at(const Image *image, int x, int y) {
    const Pixel *pixel =
        image_at(image, (x + image->width) % image->width, (y + image->height) % image->height);
    return (float)(pixel->r + 2 * pixel->g + pixel->b) / (4 * 255);
}

/* For heights that span one tile. `step` is in texels. */
static Point slope_at(const Image *image, int x, int y, int step) {
    const float per_tile = (float)image->width / (float)(2 * step);
    return (Point){(height_at(image, x + step, y) - height_at(image, x - step, y)) * per_tile,
                   (height_at(image, x, y + step) - height_at(image, x, y - step)) * per_tile};
}

static uint8_t signed_byte(float value) {
    return (uint8_t)(128.5f + 127 * value);
}

static Image normals_of(const Image *image, float range, int step) {
    Image normals = image_create(image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Point slope = slope_at(image, x, y, step);
            const float out = 1 / sqrtf(1 + range * range * point_dot(slope, slope));
            *image_at(&normals, x, y) =
                (Pixel){signed_byte(-slope.x * range * out), signed_byte(-slope.y * range * out),
                        signed_byte(out), 255};
        }
    }
    return normals;
}

Image relief_from_heights(const Image *heights) {
    return normals_of(heights, HEIGHT_RANGE, 1);
}

Image relief_from_colors(const Image *colors) {
    /* A longer step on a finer picture finds its stones, and not its grain. */
    const int step = clamp_int(colors->width / USUAL_WIDTH, 1, colors->height);
    float squares = 0;
    int count = 0;
    for (int y = 0; y < colors->height; y += step) {
        for (int x = 0; x < colors->width; x += step, count++) {
            const Point slope = slope_at(colors, x, y, step);
            squares += point_dot(slope, slope);
        }
    }
    const float roughness = sqrtf(squares / (float)max_int(count, 1));
    return normals_of(colors, USUAL_SLOPE / fmaxf(roughness, USUAL_SLOPE / DEEPEST_GUESS), step);
}
