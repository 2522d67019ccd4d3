/* This file draws the text of canvas.h. */
#include "ui/canvas.h"

enum { NOTE_MARGIN = 6 };

float canvas_measure(const Canvas *canvas, Span text) {
    float width = 0;
    while (!span_empty(text))
        width += (float)canvas->advances[character_take(&text).glyph];
    return width;
}

Span canvas_clip(const Canvas *canvas, Span text, float width) {
    for (Span rest = text; !span_empty(rest);) {
        const char *before = rest.start;
        width -= (float)canvas->advances[character_take(&rest).glyph];
        if (width < 0)
            return (Span){text.start, before};
    }
    return text;
}

static float draw_glyphs(Canvas *canvas, float x, float y, Ink ink, Span text) {
    while (!span_empty(text) && x < canvas->width) {
        const int glyph = character_take(&text).glyph;
        if (glyph != ' ' && glyph != GLYPH_NONE)
            canvas_picture(canvas, (Box){x, y, GLYPH_WIDTH, LINE_HEIGHT},
                           canvas_glyph_cell(canvas, glyph), ink);
        x += (float)canvas->advances[glyph];
    }
    return x;
}

float canvas_text(Canvas *canvas, float x, float y, Ink ink, Span text) {
    x = floorf(x);
    y = floorf(y);
    draw_glyphs(canvas, x + 1, y + 1, (Ink){{0, 0, 0}, ink.alpha * 0.8f}, text);
    return draw_glyphs(canvas, x, y, ink, text);
}

void canvas_centred(Canvas *canvas, float middle, float y, Ink ink, Span text) {
    canvas_text(canvas, fmaxf(middle - canvas_measure(canvas, text) / 2, 0), y, ink, text);
}

static Span take_line(const Canvas *canvas, Span *text, float width) {
    const Span paragraph = {text->start, span_find(*text, "\n")};
    Span line = canvas_clip(canvas, paragraph, fmaxf(width, GLYPH_WIDTH + 1));
    for (const char *at = line.end; line.end < paragraph.end && at > line.start; at--) {
        if (*at == ' ') {
            line.end = at;
            break;
        }
    }
    text->start = line.end + (line.end < text->end && (*line.end == ' ' || *line.end == '\n'));
    return line;
}

Box canvas_measure_lines(const Canvas *canvas, Span text, Box limit) {
    Box extent = {limit.x, limit.y};
    while (!span_empty(text) && extent.height + LINE_HEIGHT <= limit.height) {
        extent.width =
            fmaxf(extent.width, canvas_measure(canvas, take_line(canvas, &text, limit.width)));
        extent.height += LINE_HEIGHT;
    }
    return extent;
}

void canvas_lines(Canvas *canvas, Box box, Ink ink, Span text, bool centred) {
    for (int n = 0; !span_empty(text) && (float)(n + 1) * LINE_HEIGHT <= box.height; n++) {
        const Span line = take_line(canvas, &text, box.width);
        canvas_text(canvas, box.x + (centred ? (box.width - canvas_measure(canvas, line)) / 2 : 0),
                    box.y + (float)n * LINE_HEIGHT, ink, line);
    }
}

Box canvas_note(Canvas *canvas, Point at, Point anchor, float width, Ink ink, Span text) {
    const Box limit = {0, 0, fminf(width, canvas->width - 4) - 2 * NOTE_MARGIN,
                       canvas->height * 0.6f};
    Box lines = canvas_measure_lines(canvas, text, limit);
    Box panel = {0, 0, lines.width + 2 * NOTE_MARGIN, lines.height + NOTE_MARGIN};
    panel.x = floorf(at.x - anchor.x * panel.width);
    panel.y = floorf(at.y - anchor.y * panel.height);
    lines.x = panel.x + NOTE_MARGIN;
    lines.y = panel.y + NOTE_MARGIN / 2.0f;
    canvas_fill(canvas, panel, ink_faded(INK_PANEL, ink.alpha));
    canvas_lines(canvas, lines, ink, text, anchor.x == 0.5f);
    return panel;
}

Span canvas_format(Canvas *canvas, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    canvas->scratch.length = 0;
    buffer_vformat(&canvas->scratch, format, arguments);
    va_end(arguments);
    return buffer_span(&canvas->scratch);
}
