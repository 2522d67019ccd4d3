#include "import/foreign_picture.h"

#include "base/image.h"
#include "level/level.h"

#include <string.h>

bool foreign_is_picture(Span bytes) {
    return span_length(bytes) >= 4 && memcmp(bytes.start, "\x89PNG", 4) == 0;
}

static bool add_pixel(ForeignGrid *grid, Pixel pixel, int column) {
    /* Most programs hide black under what is transparent, which must not become wall. */
    if (pixel.a < 128)
        return foreign_add_cell(grid, span_of("transparent"), column);
    /* printf would take seconds over a large picture. */
    char text[] = "#rrggbb";
    const int rgb = pixel.r << 16 | pixel.g << 8 | pixel.b;
    for (int i = 0; i < 6; i++)
        text[6 - i] = "0123456789abcdef"[rgb >> 4 * i & 15];
    return foreign_add_cell(grid, span_of(text), column);
}

bool foreign_read_picture(ForeignGrid *grid, Span bytes) {
    Image image;
    bool good = image_parse(grid->path, bytes, LEVEL_MAX_SIDE, &image, grid->diag);
    for (int y = 0; good && y < image.height; y++) {
        good = foreign_add_row(grid, y + 1);
        for (int x = 0; good && x < image.width; x++)
            good = add_pixel(grid, *image_at(&image, x, y), x + 1);
    }
    image_free(&image);
    return good;
}
