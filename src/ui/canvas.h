/* Boxes, pictures and text, gathered as quads for the renderer's overlay. Positions are in units of
 * `scale` pixels, from the top left, so that pixel art stays crisp on any screen. */
#pragma once

#include "level/glyphs.h"
#include "render/renderer.h"

enum { GLYPH_WIDTH = 8, LINE_HEIGHT = 14 };

typedef struct Box {
    float x, y, width, height;
} Box;

typedef struct Ink {
    Rgb color;
    float alpha;
} Ink;

extern const Ink INK_TEXT, INK_DIM, INK_GOLD, INK_RED, INK_PANEL, INK_WELL;

/* All zero is empty. */
typedef struct Canvas {
    Overlay overlay;
    const Atlas *atlas;
    int pixel_width, pixel_height;
    float scale, width, height;
    uint8_t advances[GLYPH_COUNT]; /* Each glyph is this wide. */
    uint64_t measured;             /* This is the stamp of the atlas that was measured. */
    Buffer scratch;
} Canvas;

void canvas_begin(Canvas *canvas, const Atlas *atlas, int pixel_width, int pixel_height);
/* Chooses the largest whole scale that leaves at least this many units. */
void canvas_fit(Canvas *canvas, float width, float height);
void canvas_free(Canvas *canvas);

void canvas_fill(Canvas *canvas, Box box, Ink ink);
/* Blends `from` into `to`, from left to right if `across`, and else from top to bottom. */
void canvas_gradient(Canvas *canvas, Box box, Ink from, Ink to, bool across);
void canvas_frame(Canvas *canvas, Box box, Ink ink);
void canvas_line(Canvas *canvas, Point from, Point to, Ink ink);
void canvas_picture(Canvas *canvas, Box box, Rect region, Ink ink);
/* Draws one layer of a sprite's frame. Its empty margins cost nothing. */
void canvas_sprite(Canvas *canvas, Box box, Sheet sheet, int frame, bool shining, Ink ink);
/* Draws any four corners, clockwise, each with its own ink. With a NULL region it is plain. */
void canvas_quad(Canvas *canvas, const Point corners[4], const Rect *region, const Ink inks[4]);
/* Draws both layers of a sprite, bright enough to stand in a list. */
void canvas_icon(Canvas *canvas, Box box, Sheet sheet, int frame, float alpha);

/* Returns where a glyph other than GLYPH_NONE lies in the atlas. */
Rect canvas_glyph_cell(const Canvas *canvas, int glyph);
/* Text is UTF-8, and a character that has no glyph shows as a box. */
float canvas_measure(const Canvas *canvas, Span text);
/* Returns the x at which the text ends. */
float canvas_text(Canvas *canvas, float x, float y, Ink ink, Span text);
void canvas_centred(Canvas *canvas, float middle, float y, Ink ink, Span text);
/* Returns as much of the start of `text` as fits in `width`. */
Span canvas_clip(const Canvas *canvas, Span text, float width);
/* These break `text` at spaces and line ends to make it fit. The first returns the room that it
 * needs, at most `limit`, and the second draws it. */
Box canvas_measure_lines(const Canvas *canvas, Span text, Box limit);
void canvas_lines(Canvas *canvas, Box box, Ink ink, Span text, bool centred);
/* Draws lines on a panel of their own. `anchor` says where on the panel `at` is, from 0 to 1. */
Box canvas_note(Canvas *canvas, Point at, Point anchor, float width, Ink ink, Span text);
/* The result lasts until the next call. */
PRINTF_LIKE(2) Span canvas_format(Canvas *canvas, const char *format, ...);

static inline Ink ink_faded(Ink ink, float share) {
    return (Ink){ink.color, ink.alpha * clamp(share, 0, 1)};
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width &&
           point.y < box.y + box.height;
}
