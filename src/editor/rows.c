#include "editor/rows.h"

#include "editor/heights.h"
#include "level/keys.h"
#include "level/values.h"

#include <string.h>

enum { NUMBER_WIDTH = 62, GAP = 4, SWATCH = 34, OPTION_WIDTH = 84 };

typedef struct KeyRow {
    Rows *rows;
    Change change;
    const Key *key;
    const void *field;
    Box box; /* Between the label and the reset button. */
    Span value;
    Ink ink;
} KeyRow;

bool rows_next(Rows *rows, float height, Box *box) {
    *box = (Box){rows->list.x, rows->y, rows->list.width - EDITOR_PAD, height - 2};
    rows->y += height;
    rows->count++;
    const bool in_view = box->y >= rows->list.y && rows->y <= rows->list.y + rows->list.height;
    if (!in_view && rows->form->typed_in == rows->count)
        rows->form->typed_in = 0;
    return in_view;
}

void rows_text(Rows *rows, Ink ink, Span text) {
    Canvas *canvas = rows->pane->ui.canvas;
    const Box room = {0, 0, rows->list.width - EDITOR_PAD, rows->list.height - GAP};
    Box box;
    if (rows_next(rows, canvas_measure_lines(canvas, text, room).height + GAP, &box))
        canvas_lines(canvas, box, ink, text, false);
}

Box rows_heading(Rows *rows, Span title, const char *note) {
    Canvas *canvas = rows->pane->ui.canvas;
    Box box;
    rows->y += 4;
    if (!rows_next(rows, EDITOR_ROW, &box))
        return (Box){0};
    canvas_fill(canvas, (Box){box.x, box.y - 2, box.width, 1}, INK_WELL);
    const float end =
        canvas_text(canvas, box.x, box.y + 2, INK_GOLD, canvas_clip(canvas, title, box.width)) + 8;
    const Span fitted =
        canvas_clip(canvas, span_of(note), box.x + box.width - end - EDITOR_ROW - 4);
    canvas_text(canvas, end, box.y + 2, INK_DIM, *fitted.end ? span_of("") : fitted);
    pane_hint(rows->pane, box, "%s", note);
    return box;
}

bool rows_button(Rows *rows, const char *label, const char *hint) {
    Box box;
    if (!rows_next(rows, EDITOR_ROW, &box))
        return false;
    pane_hint(rows->pane, box, "%s", hint);
    return ui_button(&rows->pane->ui, box, span_of(label), false);
}

bool rows_field(Rows *rows, Box box, Span text, Ink ink) {
    const Pane *pane = rows->pane;
    const Devices *devices = pane->ui.devices;
    int *typed_in = &rows->form->typed_in;
    bool entered = false;
    if (*typed_in == rows->count) {
        entered = field_type(&rows->form->field, devices) || devices->shortcut == 's' ||
                  (devices->pressed[MOUSE_LEFT] && !ui_clicked(&pane->ui, box));
        *typed_in = entered || devices->pressed[KEY_ESCAPE] ? 0 : *typed_in;
    } else if (ui_clicked(&pane->ui, box)) {
        rows->form->clicked = rows->count;
    } else if (rows->form->clicked == rows->count) {
        /* A frame later, so that another field has had the time to hand in its text. */
        *typed_in = field_open(&rows->form->field, text) ? rows->count : 0;
        rows->form->clicked = 0;
        field_type(&rows->form->field, devices);
    }
    ui_field(&pane->ui, box, *typed_in == rows->count ? &rows->form->field : NULL, text, ink);
    return entered && !span_equal(text, span_of(rows->form->field.text));
}

/* An empty value takes the key away. */
static void ask(const KeyRow *row, Span value) {
    row->rows->change = row->change;
    row->rows->change.resets = span_empty(value);
    buffer_set(&row->rows->form->change, value);
}

static void value_field(const KeyRow *row, Box box) {
    if (rows_field(row->rows, box, row->value, row->ink))
        ask(row, span_trim(span_of(row->rows->form->field.text)));
}

/* Returns whether it is held, and then puts the pointer's place in `share`. */
static bool slider(const KeyRow *row, int index, Box box, float *share, const Rgb *colors,
                   int count) {
    const Pane *pane = row->rows->pane;
    Form *form = row->rows->form;
    if (ui_clicked(&pane->ui, (Box){box.x - 2, box.y, box.width + 4, box.height})) {
        form->dragged = row->rows->count;
        form->dragged_slider = index;
    }
    const bool held = form->dragged == row->rows->count && form->dragged_slider == index;
    *share = held ? ui_slider_share(&pane->ui, box) : *share;
    ui_slider(&pane->ui, box, *share, held, colors, count);
    return held;
}

static Box typed_part(const KeyRow *row) {
    return (Box){row->box.x + row->box.width - NUMBER_WIDTH, row->box.y, NUMBER_WIDTH,
                 row->box.height};
}

/* Keys with no useful bounds slide over the values that are usual; any other can be typed. */
static void number_row(const KeyRow *row) {
    const Key *key = row->key;
    const bool unbounded = key->max > 1000 && row->change.owner != OWNER_LOOK,
               whole = key->type == VALUE_WHOLE;
    const float min = key->type == VALUE_POSITIVE ? 0.05f : unbounded ? 0 : key->min;
    const float max = key->type == VALUE_ANGLE ? 360 : unbounded ? 5 : key->max;
    const float number = whole ? (float)*(const int *)row->field : *(const float *)row->field;
    float share = (number - min) / (max - min);
    value_field(row, typed_part(row));
    if (slider(
            row, 0,
            (Box){row->box.x, row->box.y, row->box.width - NUMBER_WIDTH - 2 * GAP, row->box.height},
            &share, NULL, 0)) {
        /* Crates cross only equal rises, so heights slide in the steps of their brushes. */
        const bool is_height =
            row->change.owner == OWNER_PART &&
            (key->offset == offsetof(Part, rise) || key->offset == offsetof(Part, height));
        const float step = is_height ? HEIGHT_STEP : key->step > 0 ? key->step : 15;
        const float slid = key->type == VALUE_ANGLE || is_height
                               ? step * slider_value(min / step, max / step, share, true)
                               : slider_value(min, max, share, whole);
        if (slid != number)
            ask(row, canvas_format(row->rows->pane->ui.canvas, "%g", (double)slid));
    }
}

static Rgb color_of_hsv(float hue, float saturation, float value) {
    float channels[3];
    for (int i = 0; i < 3; i++) {
        const float sixths = fmodf((float)(5 - 2 * i) + 6 * hue, 6);
        channels[i] = value * (1 - saturation * clamp(fminf(sixths, 4 - sixths), 0, 1));
    }
    return (Rgb){channels[0], channels[1], channels[2]};
}

static void hsv_of_color(Rgb color, float hsv[3]) {
    const float most = rgb_max(color), spread = most + rgb_max(rgb_scale(color, -1));
    const float sixths = spread <= 0       ? 0
                         : most == color.r ? (color.g - color.b) / spread + 6
                         : most == color.g ? (color.b - color.r) / spread + 2
                                           : (color.r - color.g) / spread + 4;
    hsv[0] = fmodf(sixths, 6) / 6;
    hsv[1] = most > 0 ? spread / most : 0;
    hsv[2] = most;
}

static void color_row(const KeyRow *row) {
    static const float starts[] = {0, 0.48f, 0.74f, 1};
    const Pane *pane = row->rows->pane;
    float own[3];
    float *hsv = row->rows->form->dragged == row->rows->count ? row->rows->form->hsv : own;
    hsv_of_color(*(const Rgb *)row->field, own);
    value_field(row, typed_part(row));
    for (int i = 0; i < 3; i++) {
        const float room = row->box.width - NUMBER_WIDTH;
        Rgb track[7];
        for (int n = 0; n < COUNT_OF(track); n++) {
            const float share = (float)n / 6;
            track[n] = color_of_hsv(i == 0 ? share : hsv[0],
                                    i == 0   ? 0.85f
                                    : i == 1 ? share
                                             : hsv[1],
                                    i == 2 ? share : 1);
        }
        const Box box = {row->box.x + room * starts[i], row->box.y,
                         room * (starts[i + 1] - starts[i]) - 2 * GAP, row->box.height};
        if (!slider(row, i, box, &hsv[i], track, COUNT_OF(track)))
            continue;
        /* White has no hue to change, so touching its hue gives it some colour. */
        hsv[1] = i == 0 && hsv[1] == 0 ? 0.7f : hsv[1];
        memmove(row->rows->form->hsv, hsv, sizeof own);
        const Rgb color = rgb_scale(color_of_hsv(hsv[0], hsv[1], hsv[2]), 255);
        const Span text = canvas_format(pane->ui.canvas, "#%02x%02x%02x", (unsigned)roundf(color.r),
                                        (unsigned)roundf(color.g), (unsigned)roundf(color.b));
        if (!span_equal(text, row->value))
            ask(row, text);
    }
}

/* The choices of a key, or the names that the level has for it so far; NULL after the last. */
static const char *option_of(const Level *level, const Key *key, int index) {
    if (key->type == VALUE_CHOICE)
        return key->choices[index];
    const Names *names = key->type == VALUE_TEXTURE     ? &level->textures
                         : key->type == VALUE_SPRITE    ? &level->sprites
                         : key->type == VALUE_LIGHT     ? &level->light_names
                         : key->type == VALUE_PAIR_NAME ? &level->pairs
                         : key->type == VALUE_KEY_NAME  ? &level->keys
                                                        : &level->channels;
    return index < names->list.count ? names_text(names, index) : NULL;
}

/* Returns the nth that is offered, or NULL, and gives its swatch or NO_NAME. The pictures of the
 * level's folder come first, since the built-in ones are many. */
static const char *offer_of(const KeyRow *row, int n, int *swatch) {
    const Level *level = row->rows->pane->document->level;
    const Names *pictures = &row->rows->pane->swatches->pictures;
    const bool is_texture = row->key->type == VALUE_TEXTURE;
    const int files =
        is_texture || row->key->type == VALUE_SPRITE
            ? min_int(pictures->list.count, LEVEL_MAX_TEXTURES - level->textures.list.count)
            : 0;
    *swatch = n < files ? swatch_of_picture(n) : is_texture ? n - files : NO_NAME;
    const char *offer = n < files ? names_text(pictures, n) : option_of(level, row->key, n - files);
    const int as_file = offer && n >= files ? names_find(pictures, span_of(offer)) : NO_NAME;
    return as_file != NO_NAME && as_file < files ? "" : offer;
}

static void option_rows(const KeyRow *row) {
    const Pane *pane = row->rows->pane;
    const bool pictured = row->key->type == VALUE_TEXTURE || row->key->type == VALUE_SPRITE;
    const float width = pictured ? SWATCH : OPTION_WIDTH;
    const int across = max_int((int)((row->rows->list.width - EDITOR_PAD) / width), 1);
    const char *option;
    Box line = {0};
    bool in_view = false;
    int shown = 0;
    for (int n = 0, swatch; (option = offer_of(row, n, &swatch)); n++) {
        if (!*option)
            continue;
        const int column = shown++ % across;
        if (column == 0)
            in_view = rows_next(row->rows, pictured ? SWATCH : EDITOR_ROW, &line);
        if (!in_view)
            continue;
        const Box box = {line.x + (float)column * width, line.y, width - 2, line.height};
        const char *label = !pictured ? option : swatch == NO_NAME ? "…" : "";
        if (ui_button(&pane->ui, box, span_of(label), span_is(row->value, option)))
            ask(row, span_of(option));
        if (swatch != NO_NAME)
            canvas_picture(pane->ui.canvas, box_inset(box, 2),
                           swatch_rect(pane->swatches, swatch, SWATCH * pane->ui.canvas->scale),
                           (Ink){{2, 2, 2}, 1});
        pane_hint(pane, box, "%s", option);
    }
    if (shown == 0 && pictured)
        rows_text(row->rows, INK_DIM,
                  span_of("Put a PNG in the level's folder, and it shows here."));
}

static void name_row(const KeyRow *row) {
    const Pane *pane = row->rows->pane;
    const bool unfolded = row->rows->form->unfolded == row->rows->count;
    const float width = row->box.width - EDITOR_ROW;
    const Box text = {row->box.x, row->box.y, width - 2, row->box.height};
    const bool is_choice = row->key->type == VALUE_CHOICE;
    if (is_choice)
        ui_field(&pane->ui, text, NULL, row->value, row->ink);
    else
        value_field(row, text);
    if (ui_button(&pane->ui, (Box){row->box.x + width, row->box.y, EDITOR_ROW, row->box.height},
                  span_of(unfolded ? "↑" : "↓"), unfolded) ||
        (is_choice && ui_clicked(&pane->ui, text))) {
        row->rows->unfolds = unfolded ? -1 : row->rows->count;
        if (!unfolded && (row->key->type == VALUE_TEXTURE || row->key->type == VALUE_SPRITE))
            swatches_find_pictures(pane->swatches, pane->document->path);
    }
}

static void key_controls(const KeyRow *row) {
    switch (row->key->type) {
    case VALUE_NUMBER:
    case VALUE_POSITIVE:
    case VALUE_WHOLE:
    case VALUE_ANGLE: number_row(row); break;
    case VALUE_COLOR: color_row(row); break;
    case VALUE_TEXT:
    case VALUE_STORY:
    case VALUE_PATH:
    case VALUE_SOUND: value_field(row, row->box); break;
    case VALUE_FLAG:
        if (ui_button(&row->rows->pane->ui,
                      (Box){row->box.x, row->box.y, NUMBER_WIDTH, row->box.height}, row->value,
                      *(const bool *)row->field))
            ask(row, span_of(*(const bool *)row->field ? "false" : "true"));
        break;
    default: name_row(row); break;
    }
}

void rows_key(Rows *rows, Change change, const Key *key, const void *record, bool given) {
    const Pane *pane = rows->pane;
    Box line;
    const bool in_view = rows_next(rows, EDITOR_ROW, &line);
    const bool unfolded = rows->form->unfolded == rows->count && key->type >= VALUE_CHOICE &&
                          !value_is_text(key->type);
    const KeyRow row = {rows,
                        change,
                        key,
                        (const char *)record + key->offset,
                        {line.x + rows->label_width, line.y,
                         line.width - rows->label_width - EDITOR_ROW, line.height},
                        buffer_span(&rows->form->value),
                        given ? INK_TEXT : INK_DIM};
    if (in_view) {
        const Box reset = {line.x + line.width - line.height, line.y, line.height, line.height};
        canvas_text(pane->ui.canvas, line.x + GAP, line.y + 2, row.ink,
                    canvas_clip(pane->ui.canvas, span_of(key->name), rows->label_width - GAP));
        key_controls(&row);
        if (given && ui_button(&pane->ui, reset, span_of("×"), false))
            ask(&row, span_of(""));
        pane_hint(pane, reset, given ? "Back to the default" : "This is the default");
    }
    if (unfolded)
        option_rows(&row);
}

void rows_level_key(Rows *rows, Change change, const Key *keys, const Key *key,
                    const void *record) {
    rows->form->value.length = 0;
    key_write(&rows->form->value, rows->pane->document->level, key, record);
    change.key = key;
    rows_key(rows, change, key, record, key_given(keys, *(const uint32_t *)record, key->name));
}

void rows_keys(Rows *rows, Owner owner, int part, const Key *keys, const void *record) {
    /* The format is the program's to choose. */
    for (const Key *key = keys; key->name; key++)
        if (owner != OWNER_HEADER || key->offset != offsetof(Header, format))
            rows_level_key(rows, (Change){owner, part}, keys, key, record);
}
