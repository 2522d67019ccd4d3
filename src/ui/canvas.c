#include "ui/canvas.h"

#include <stdlib.h>

#define BANDED_FROM 100.0f /* Pixels. */

const Ink INK_TEXT = {{0.92f, 0.9f, 0.85f}, 1};
const Ink INK_DIM = {{0.58f, 0.6f, 0.68f}, 1};
const Ink INK_GOLD = {{1, 0.76f, 0.36f}, 1};
const Ink INK_RED = {{1, 0.45f, 0.4f}, 1};
const Ink INK_PANEL = {{0.03f, 0.03f, 0.06f}, 0.86f};
const Ink INK_WELL = {{0.16f, 0.17f, 0.24f}, 1};

Rect canvas_glyph_cell(const Canvas *canvas, int glyph) {
    const bool in_font = glyph < FIRST_OF_ALPHABETS;
    const Rect sheet = canvas->atlas->rects[in_font ? SHEET_FONT : SHEET_ALPHABETS];
    const int columns = in_font ? FONT_COLUMNS : ALPHABETS_COLUMNS;
    const int cell = in_font ? glyph : glyph - FIRST_OF_ALPHABETS;
    const int width = sheet.width / columns,
              height = sheet.height / (in_font ? FONT_ROWS : ALPHABETS_ROWS);
    return (Rect){sheet.x + cell % columns * width, sheet.y + cell / columns * height, width,
                  height};
}

/* A glyph is as wide as its ink, and one more. */
static void measure_font(Canvas *canvas) {
    for (int glyph = 0; glyph < GLYPH_NONE; glyph++) {
        const Rect cell = canvas_glyph_cell(canvas, glyph);
        const int width = cell.width;
        int right = 0;
        for (int n = 0; n < width * cell.height; n++)
            if (image_at(&canvas->atlas->image, cell.x + n % width, cell.y + n / width)->a)
                right = max_int(right, n % width + 1);
        canvas->advances[glyph] =
            (uint8_t)(right ? (right * GLYPH_WIDTH + width - 1) / width + 1 : 4);
    }
    canvas->measured = canvas->atlas->stamp;
}

void canvas_begin(Canvas *canvas, const Atlas *atlas, int pixel_width, int pixel_height) {
    canvas->overlay.count = 0;
    canvas->atlas = atlas;
    canvas->pixel_width = pixel_width;
    canvas->pixel_height = pixel_height;
    if (canvas->measured != atlas->stamp)
        measure_font(canvas);
}

void canvas_fit(Canvas *canvas, float width, float height) {
    const float room =
        fminf((float)canvas->pixel_width / width, (float)canvas->pixel_height / height);
    canvas->scale = fmaxf(floorf(room), 1);
    canvas->width = floorf((float)canvas->pixel_width / canvas->scale);
    canvas->height = floorf((float)canvas->pixel_height / canvas->scale);
}

void canvas_free(Canvas *canvas) {
    free(canvas->overlay.items);
    free(canvas->scratch.text);
    *canvas = (Canvas){0};
}

static void add_vertex(Canvas *canvas, Point at, Point texel, Ink ink) {
    const Image *atlas = &canvas->atlas->image;
    ARRAY_PUSH(canvas->overlay,
               (OverlayVertex){at,
                               {texel.x / (float)atlas->width, texel.y / (float)atlas->height},
                               ink.color,
                               ink.alpha});
}

static Point white_texel(const Canvas *canvas) {
    const Rect spark = canvas->atlas->rects[SHEET_SPARK];
    return tile_centre((Tile){spark.x, spark.y});
}

/* Returns corner `n` of a box, clockwise from the top left, on a whole pixel. */
static Point corner_of(Box box, int n, float scale) {
    return (Point){roundf((box.x + (n == 1 || n == 2 ? box.width : 0)) * scale),
                   roundf((box.y + (n >= 2 ? box.height : 0)) * scale)};
}

void canvas_gradient(Canvas *canvas, Box box, Ink from, Ink to, bool across) {
    for (int n = 0; n < 4; n++)
        add_vertex(canvas, corner_of(box, n, canvas->scale), white_texel(canvas),
                   (across ? n == 1 || n == 2 : n >= 2) ? to : from);
}

void canvas_fill(Canvas *canvas, Box box, Ink ink) {
    if (ink.alpha > 0)
        canvas_gradient(canvas, box, ink, ink, false);
}

void canvas_frame(Canvas *canvas, Box box, Ink ink) {
    canvas_fill(canvas, (Box){box.x, box.y, box.width, 1}, ink);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - 1, box.width, 1}, ink);
    canvas_fill(canvas, (Box){box.x, box.y + 1, 1, box.height - 2}, ink);
    canvas_fill(canvas, (Box){box.x + box.width - 1, box.y + 1, 1, box.height - 2}, ink);
}

void canvas_line(Canvas *canvas, Point from, Point to, Ink ink) {
    const Point along = point_towards(from, to), aside = {-along.y, along.x};
    for (int n = 0; n < 4; n++) {
        const Point at = point_along(n == 1 || n == 2 ? to : from, aside, n >= 2 ? 0.7f : -0.7f);
        add_vertex(canvas, (Point){at.x * canvas->scale, at.y * canvas->scale}, white_texel(canvas),
                   ink);
    }
}

static Point texel_at_corner(Rect region, int n) {
    return corner_of(
        (Box){(float)region.x, (float)region.y, (float)region.width, (float)region.height}, n, 1);
}

void canvas_picture(Canvas *canvas, Box box, Rect region, Ink ink) {
    for (int n = 0; n < 4; n++)
        add_vertex(canvas, corner_of(box, n, canvas->scale), texel_at_corner(region, n), ink);
}

void canvas_sprite(Canvas *canvas, Box box, Sheet sheet, int frame, bool shining, Ink ink) {
    const Rect whole = atlas_frame(canvas->atlas, sheet, frame, shining);
    const Outline *outline = atlas_outline(canvas->atlas, sheet, frame, shining);
    const Point from = corner_of(box, 0, canvas->scale), to = corner_of(box, 2, canvas->scale);
    /* The bands of an icon are too thin to be worth a quad each. */
    Rect parts[OUTLINE_BANDS];
    const int count = outline_parts(outline, outline, to.y - from.y > BANDED_FROM, parts);
    for (int n = 0; n < 4 * count; n++) {
        const Point texel = texel_at_corner(parts[n / 4], n % 4);
        add_vertex(canvas,
                   (Point){mix(from.x, to.x, texel.x / (float)whole.width),
                           mix(from.y, to.y, texel.y / (float)whole.height)},
                   point_along(texel_at_corner(whole, 0), texel, 1), ink);
    }
}

void canvas_quad(Canvas *canvas, const Point corners[4], const Rect *region, const Ink inks[4]) {
    for (int n = 0; n < 4; n++)
        add_vertex(canvas, (Point){corners[n].x * canvas->scale, corners[n].y * canvas->scale},
                   region ? texel_at_corner(*region, n) : white_texel(canvas), inks[n]);
}

void canvas_icon(Canvas *canvas, Box box, Sheet sheet, int frame, float alpha) {
    canvas_sprite(canvas, box, sheet, frame, false, (Ink){{2.6f, 2.6f, 2.6f}, alpha});
    canvas_sprite(canvas, box, sheet, frame, true, (Ink){{1, 1, 1}, alpha});
}
