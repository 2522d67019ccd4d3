#include "render/relief.h"

#include "base/maths.h"
#include "base/memory.h"
#include "render/gpu_image.h"

#define HEIGHT_RANGE 0.125f /* Tiles. */
#define USUAL_SLOPE 0.4f
#define DEEPEST_GUESS 0.4f /* Tiles, so that a nearly even picture stays nearly flat. */

enum { USUAL_WIDTH = 64, FLAT = 7 };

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

/* The range of heights that makes a picture about as rough as any other. */
static float guess_range(const Image *colors, int step) {
    float squares = 0;
    int count = 0;
    for (int y = 0; y < colors->height; y += step) {
        for (int x = 0; x < colors->width; x += step, count++) {
            const Point slope = slope_at(colors, x, y, step);
            squares += point_dot(slope, slope);
        }
    }
    const float roughness = sqrtf(squares / (float)max_int(count, 1));
    return USUAL_SLOPE / fmaxf(roughness, USUAL_SLOPE / DEEPEST_GUESS);
}

/* Red and green hold the normal's parts across and down, with 128 for none. */
static Image normals_of(const Image *image, float range, int step) {
    Image normals = image_create(image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Point slope = slope_at(image, x, y, step);
            const float scale = 127 * range / sqrtf(1 + range * range * point_dot(slope, slope));
            *image_at(&normals, x, y) =
                (Pixel){(uint8_t)(128.5f - slope.x * scale), (uint8_t)(128.5f - slope.y * scale)};
        }
    }
    return normals;
}

/* In place, since no pixel is written before it has been read. */
static void halve(Image *image) {
    const Image full = *image;
    *image = (Image){max_int(full.width / 2, 1), max_int(full.height / 2, 1), full.pixels};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int r = 2, g = 2, b = 2;
            for (int n = 0; n < 4; n++) {
                const Pixel *part = image_at(&full, min_int(2 * x + n % 2, full.width - 1),
                                             min_int(2 * y + n / 2, full.height - 1));
                r += part->r;
                g += part->g;
                b += part->b;
            }
            *image_at(image, x, y) = (Pixel){(uint8_t)(r / 4), (uint8_t)(g / 4), (uint8_t)(b / 4)};
        }
    }
}

static int four_bits(uint8_t part) {
    return (part * FLAT + 64) / 128;
}

void relief_upload(GLuint *id, const Image *colors, const Image *heights) {
    /* A longer step on a finer picture finds its stones, and not its grain. */
    const int step = clamp_int(colors->width / USUAL_WIDTH, 1, colors->height);
    Image normals = heights->pixels ? normals_of(heights, HEIGHT_RANGE, 1)
                                    : normals_of(colors, guess_range(colors, step), step);
    Image packed = *colors;
    packed.pixels =
        memory_copy(colors->pixels, (size_t)colors->width * colors->height * sizeof(Pixel));
    /* The driver's own mipmaps would average the packed bits. */
    for (GLint level = 0;; level++) {
        for (int i = 0; i < packed.width * packed.height; i++)
            packed.pixels[i].a =
                (uint8_t)(four_bits(normals.pixels[i].r) << 4 | four_bits(normals.pixels[i].g));
        if (level == 0)
            texture_upload(id, &packed);
        else
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, packed.width, packed.height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, packed.pixels);
        if (packed.width == 1 && packed.height == 1)
            break;
        halve(&packed);
        halve(&normals);
    }
    image_free(&packed);
    image_free(&normals);
}
