#include "scene/own_sprite.h"

#include "level/level.h"

/* These keep the atlas within 16384 rows, whatever a level names. */
enum { LARGEST_FRAME = 128, MOST_PIXELS_IN_A_ROW = 12 * LARGEST_FRAME * LARGEST_FRAME };

/* Light multiplies a sprite, so the game's own are painted about this dark... */
#define USUAL_BRIGHTNESS 0.25f
#define PLAN_GAIN 2.6f /* ...and plans and the HUD multiply them by this. */

/* The sprite shader draws nothing that is less than half opaque. */
static bool shows(const Image *image, int x, int y) {
    return image_at(image, x, y)->a > UINT8_MAX / 2;
}

static bool square_shows(const Image *image, int left, int top, int side) {
    for (int n = 0; n < side * side; n++)
        if (shows(image, left + n % side, top + n / side))
            return true;
    return false;
}

/* Frames stand apart. In a single picture, paint runs from square to square or leaves some empty.
 */
static bool is_row_of_frames(const Image *image, int top, int side) {
    if (image->width == side)
        return square_shows(image, 0, top, side);
    int parted = 0;
    for (int x = side; x < image->width; x += side) {
        bool runs_across = false;
        for (int y = top; y < top + side; y++)
            runs_across |= shows(image, x - 1, y) && shows(image, x, y);
        parted += !runs_across && square_shows(image, x - side, top, side) &&
                  square_shows(image, x, top, side);
    }
    return 2 * parted >= image->width / side - 1;
}

bool own_sprite_is_sheet(const Image *image) {
    const int side = image->height / 2;
    if (image->height % 2 || image->width % side)
        return false;
    for (int x = 0; x < image->width; x++)
        if (shows(image, x, side - 1) && shows(image, x, side))
            return false;
    /* One square of paint under an empty one is likelier a low thing than a flame alone. */
    return is_row_of_frames(image, 0, side) ||
           (image->width > side && is_row_of_frames(image, side, side));
}

/* A square of the source. Where it reaches outside, it is transparent. */
typedef struct Square {
    int left, top, side;
} Square;

/* Colour is weighed by opacity, so that what a file hides in its clear parts leaves no fringe. */
static Pixel mean_pixel(const Image *image, Tile from, Tile to, float gain) {
    Rgb sum = {0};
    float weight = 0;
    for (int y = max_int(from.y, 0); y < min_int(to.y, image->height); y++) {
        for (int x = max_int(from.x, 0); x < min_int(to.x, image->width); x++) {
            const Pixel *pixel = image_at(image, x, y);
            sum = rgb_add(sum, rgb_scale((Rgb){pixel->r, pixel->g, pixel->b}, pixel->a));
            weight += (float)pixel->a;
        }
    }
    const Rgb mean = rgb_scale(sum, gain / fmaxf(weight, 1));
    return (Pixel){(uint8_t)lroundf(mean.r), (uint8_t)lroundf(mean.g), (uint8_t)lroundf(mean.b),
                   (uint8_t)lroundf(weight / (float)((to.x - from.x) * (to.y - from.y)))};
}

static void fill_frame(const Image *sheet, Tile frame, const Image *source, Square from,
                       float gain) {
    const int side = sheet->height / 2;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            *image_at(sheet, frame.x * side + x, frame.y * side + y) = mean_pixel(
                source, (Tile){from.left + x * from.side / side, from.top + y * from.side / side},
                (Tile){from.left + (x + 1) * from.side / side,
                       from.top + (y + 1) * from.side / side},
                gain);
}

/* It is smaller by a whole factor if it must be, which keeps enlarged pixel art crisp. */
static Image empty_sheet(int frames, int source_side) {
    int side = source_side;
    for (int factor = 2; side > LARGEST_FRAME || frames * side * side > MOST_PIXELS_IN_A_ROW;
         factor++)
        side = (source_side + factor - 1) / factor;
    return image_create(frames * side, 2 * side);
}

static Image from_sheet(const Image *source) {
    const int side = source->height / 2, frames = source->width / side;
    const Image sheet = empty_sheet(frames, side);
    for (int n = 0; n < 2 * frames; n++)
        fill_frame(&sheet, (Tile){n / 2, n % 2}, source, (Square){n / 2 * side, n % 2 * side, side},
                   1);
    return sheet;
}

/* The picture stands on its lowest painted row, and is dimmed so that light does not bleach it. */
static Image from_single(const Image *source) {
    int bottom = source->height, count = 0;
    double sum = 0;
    for (int n = 0; n < source->width * source->height; n++) {
        if (!shows(source, n % source->width, n / source->width))
            continue;
        const Pixel *pixel = &source->pixels[n];
        sum += max_int(max_int(pixel->r, pixel->g), pixel->b);
        count++;
        bottom = n / source->width + 1;
    }
    const float brightness = (float)(sum / max_int(count, 1)) / UINT8_MAX;
    const int side = max_int(source->width, source->height);
    const Image sheet = empty_sheet(1, side);
    fill_frame(&sheet, (Tile){0, 0}, source,
               (Square){(source->width - side) / 2, bottom - side, side},
               fmaxf(USUAL_BRIGHTNESS / fmaxf(brightness, USUAL_BRIGHTNESS), 1 / PLAN_GAIN));
    return sheet;
}

bool own_sprite_load(const char *path, Image *sheet, Diag *diag) {
    Image source;
    *sheet = (Image){0};
    if (!image_load(path, LEVEL_MAX_SPRITE_SIDE, &source, (Place){0}, diag))
        return false;
    *sheet = own_sprite_is_sheet(&source) ? from_sheet(&source) : from_single(&source);
    image_free(&source);
    return true;
}
