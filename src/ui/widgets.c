#include "ui/widgets.h"

#include <string.h>

enum { SCROLL_STEP = 36, SCROLL_GRIP = 8 };

Ui ui_begin(Canvas *canvas, const Devices *devices) {
    return (Ui){
        canvas, devices, {devices->pointer.x / canvas->scale, devices->pointer.y / canvas->scale}};
}

bool ui_clicked(const Ui *ui, Box box) {
    return ui->devices->pressed[MOUSE_LEFT] && box_contains(box, ui->pointer);
}

bool ui_button(const Ui *ui, Box box, Span label, bool lit) {
    static const Ink hovered_well = {{0.3f, 0.27f, 0.25f}, 1}, lit_well = {{0.42f, 0.28f, 0.1f}, 1};
    const bool hovered = box_contains(box, ui->pointer);
    canvas_fill(ui->canvas, box, lit ? lit_well : hovered ? hovered_well : INK_WELL);
    canvas_centred(ui->canvas, box.x + box.width / 2, box.y + (box.height - LINE_HEIGHT) / 2,
                   hovered || lit ? INK_GOLD : INK_TEXT, canvas_clip(ui->canvas, label, box.width));
    return ui_clicked(ui, box);
}

void ui_slider(const Ui *ui, Box box, float share, bool held, const Rgb *colors, int color_count) {
    const Box track = {box.x, box.y + floorf(box.height / 2) - 3, box.width, 6};
    share = clamp(share, 0, 1);
    if (color_count == 0) {
        canvas_fill(ui->canvas, track, INK_WELL);
        canvas_fill(ui->canvas, (Box){track.x, track.y, track.width * share, track.height},
                    ink_faded(INK_GOLD, 0.55f));
    }
    for (int i = 0; i + 1 < color_count; i++) {
        const float width = track.width / (float)(color_count - 1);
        canvas_gradient(ui->canvas, (Box){track.x + (float)i * width, track.y, width, track.height},
                        (Ink){colors[i], 1}, (Ink){colors[i + 1], 1}, true);
    }
    canvas_fill(ui->canvas, (Box){box.x + box.width * share - 2, track.y - 3, 4, 12},
                held ? INK_GOLD : INK_TEXT);
}

float ui_slider_share(const Ui *ui, Box box) {
    return clamp((ui->pointer.x - box.x) / box.width, 0, 1);
}

float slider_value(float min, float max, float share, bool whole) {
    const double span = (double)max - (double)min;
    const double step = whole ? 1 : pow(10, floor(log10(span / 100) + 1e-6));
    return (float)(round(((double)min + span * (double)share) / step) * step + 0.0);
}

float ui_scroll(const Ui *ui, Box list, float content_height, float scroll, bool *held) {
    const Box bar = {list.x + list.width - 2, list.y, SCROLL_GRIP, list.height};
    const float most = fmaxf(content_height - list.height, 0);
    *held |= ui_clicked(ui, bar);
    if (*held)
        scroll = (ui->pointer.y - list.y) / list.height * content_height - list.height / 2;
    *held &= ui->devices->down[MOUSE_LEFT];
    scroll = clamp(scroll - ui->devices->wheel * SCROLL_STEP, 0, most);
    if (most > 0)
        canvas_fill(ui->canvas,
                    (Box){bar.x + 2, list.y + scroll / content_height * list.height, 4,
                          list.height * list.height / content_height},
                    INK_DIM);
    return scroll;
}

bool field_open(Field *field, Span text) {
    devices_expect_text();
    if (span_length(text) >= sizeof field->text)
        return false;
    *field = (Field){.caret = (int)span_length(text), .selected = true};
    if (!span_empty(text))
        memcpy(field->text, text.start, span_length(text));
    return true;
}

/* Returns the start of the next character in a direction, or `at` at that end of the text. A letter
 * and its combining accents are one character. */
static int beside(const char *text, int at, int direction) {
    Span rest = span_of(direction < 0 ? text : text + at);
    const char *before = rest.start;
    while (!span_empty(rest) && rest.start - text < at + (direction > 0)) {
        before = rest.start;
        character_take(&rest);
    }
    return (int)((direction < 0 ? before : rest.start) - text);
}

static void splice(Field *field, int from, int to, const char *added) {
    const size_t length = strlen(added), rest = strlen(field->text + to) + 1;
    if ((size_t)from + length + rest > sizeof field->text)
        return;
    memmove(field->text + from + length, field->text + to, rest);
    memcpy(field->text + from, added, length);
    field->caret = from + (int)length;
    field->selected = field->mistyped = false;
}

bool field_type(Field *field, const Devices *devices) {
    devices_expect_text();
    const bool *keys = devices->repeated;
    const int length = (int)strlen(field->text);
    const int step = keys[KEY_RIGHT] - keys[KEY_LEFT];
    if (keys[KEY_HOME] || keys[KEY_END])
        field->caret = keys[KEY_HOME] ? 0 : length;
    if (step)
        field->caret = beside(field->text, field->caret, step);
    field->selected &= !step && !keys[KEY_HOME] && !keys[KEY_END];
    field->selected |= devices->shortcut == 'a';

    if (field->selected && (keys[KEY_BACKSPACE] || keys[KEY_DELETE] || devices->text[0]))
        splice(field, 0, length, "");
    else if (keys[KEY_BACKSPACE])
        splice(field, beside(field->text, field->caret, -1), field->caret, "");
    else if (keys[KEY_DELETE])
        splice(field, field->caret, beside(field->text, field->caret, 1), "");
    if (devices->text[0])
        splice(field, field->caret, field->caret, devices->text);
    return devices->pressed[KEY_ENTER] || devices->pressed[KEY_PAD_ENTER];
}

void ui_field(const Ui *ui, Box box, const Field *field, Span text, Ink ink) {
    Canvas *canvas = ui->canvas;
    const float left = box.x + 3, top = box.y + floorf((box.height - LINE_HEIGHT) / 2);
    const float room = box.width - 6;
    canvas_fill(canvas, box, INK_WELL);
    if (field) {
        const char *caret = field->text + field->caret;
        Span before = {field->text, caret};
        for (float width = canvas_measure(canvas, before); width > room && !span_empty(before);)
            width -= (float)canvas->advances[character_take(&before).glyph];
        text = span_of(before.start);
        ink = field->selected ? INK_GOLD : INK_TEXT;
        canvas_frame(canvas, box, field->mistyped ? INK_RED : INK_GOLD);
        canvas_fill(canvas,
                    (Box){left + canvas_measure(canvas, (Span){text.start, caret}) - 1, top + 1, 1,
                          LINE_HEIGHT - 2},
                    INK_GOLD);
    }
    canvas_text(canvas, left, top, ink, canvas_clip(canvas, text, room + 2));
}
