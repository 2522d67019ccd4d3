/* The sprite atlas with a square of each of a level's textures added below it, so that the plan and
 * the palette are each drawn in one call. All zero is empty. */
#pragma once

#include "scene/plan_marks.h"
#include "ui/canvas.h"

typedef struct Swatches {
    Atlas atlas; /* Only its image is its own; the rest is borrowed from the renderer's. */
    GpuImage gpu_image;
    int top; /* The squares begin at this row. */
    Rgb means[LEVEL_MAX_TEXTURES];
    Names pictures; /* The files that the level could name take the squares that it leaves free. */
    char *level_path;
    unsigned listings;
} Swatches;

/* Follows the renderer's pictures, and does nothing while those stay the same. */
void swatches_refresh(Swatches *swatches, const Renderer *renderer);
/* Lists the pictures, which the next refresh reads. */
void swatches_find_pictures(Swatches *swatches, const char *level_path);
void swatches_free(Swatches *swatches);
/* Returns the smallest version that is enough for so many pixels, so that it does not shimmer. */
Rect swatch_rect(const Swatches *swatches, int texture, float pixels);

/* Draws a terrain or thing as it looks on the plan. The canvas must draw from these swatches. */
void draw_part(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
               const Part *part);
/* The first fills the box, and the next four stand in its corners. */
void draw_things(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                 const Entry *entry);
void draw_entry(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                const Entry *entry);
/* Writes a rise at the top of a tile's box, unless it is 0, or a roof's height at the bottom. */
void draw_height_figure(Canvas *canvas, Box box, float height, bool is_roof);
void draw_arrow(Canvas *canvas, Point centre, float radius, float degrees, Ink ink);

static inline int swatch_of_picture(int picture) {
    return LEVEL_MAX_TEXTURES - 1 - picture;
}

static inline Box box_inset(Box box, float by) {
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Rgb rgb_filter(Rgb color, Rgb filter) {
    return (Rgb){color.r * filter.r, color.g * filter.g, color.b * filter.b};
}
