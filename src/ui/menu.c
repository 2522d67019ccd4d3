#include "ui/menu.h"

#define WARY_SECONDS 0.6
#define CLICK_PAUSE 0.4

enum { ROW_HEIGHT = 18, HEADING_HEIGHT = 26, MARGIN = 8, FOOTNOTE_ROOM = 56 };

Menu menu_unasked(double now) {
    return (Menu){.keys_from = now + WARY_SECONDS, .clicks_from = now + WARY_SECONDS};
}

Menu menu_wary(double now) {
    return (Menu){.clicks_from = now + CLICK_PAUSE};
}

static bool hears_keys(const Menu *menu) {
    return menu->devices->seconds >= menu->keys_from;
}

static bool hears_clicks(const Menu *menu) {
    return menu->devices->seconds >= menu->clicks_from;
}

static int axis(Menu *menu, const Control less[3], const Control more[3]) {
    const Devices *devices = menu->devices;
    int sum = 0;
    for (int i = 0; i < 3 && hears_keys(menu); i++) {
        menu->steered |= devices->pressed[more[i]] || devices->pressed[less[i]];
        sum += devices->repeated[more[i]] - devices->repeated[less[i]];
    }
    return menu->steered ? clamp_int(sum, -1, 1) : 0;
}

static int step_down(Menu *menu) {
    const float wheel = hears_keys(menu) ? menu->devices->wheel : 0;
    return axis(menu, (Control[]){KEY_UP, PAD_UP, STICK_UP},
                (Control[]){KEY_DOWN, PAD_DOWN, STICK_DOWN}) +
           (wheel < 0) - (wheel > 0);
}

static int step_right(Menu *menu) {
    return axis(menu, (Control[]){KEY_LEFT, PAD_LEFT, STICK_LEFT},
                (Control[]){KEY_RIGHT, PAD_RIGHT, STICK_RIGHT});
}

void menu_begin(Menu *menu, Canvas *canvas, const Devices *devices, const char *heading,
                float width, float centre) {
    menu->canvas = canvas;
    menu->devices = devices;
    if (!hears_clicks(menu) &&
        (devices->pressed[MOUSE_LEFT] || devices->down[MOUSE_LEFT] || devices->pressed[KEY_SPACE]))
        menu->clicks_from = fmax(menu->clicks_from, devices->seconds + CLICK_PAUSE);
    const int step = menu->dial ? 0 : step_down(menu);
    if (menu->rows > 0)
        menu->focus = (menu->focus + step + menu->rows) % menu->rows;
    menu->moved = step != 0;
    menu->chose = false;
    menu->row = 0;
    menu->width = fminf(width, canvas->width - 2 * MARGIN);

    const float above = heading ? HEADING_HEIGHT : 0, room = canvas->height - above - 2 * MARGIN;
    const bool scrolls = (float)menu->rows * ROW_HEIGHT > room;
    menu->shown = scrolls ? max_int((int)(room - FOOTNOTE_ROOM) / ROW_HEIGHT, 1) : menu->rows;
    menu->first = clamp_int(clamp_int(menu->first, menu->focus - menu->shown + 1, menu->focus), 0,
                            menu->rows - menu->shown);
    const float height = (float)menu->shown * ROW_HEIGHT;
    menu->top = scrolls ? above + MARGIN + 2
                        : clamp(floorf(canvas->height * centre - (height - above) / 2),
                                above + MARGIN, canvas->height - height - MARGIN);
    if (menu->rows == 0)
        return;
    canvas_fill(canvas,
                (Box){(canvas->width - menu->width) / 2 - MARGIN, menu->top - above - MARGIN,
                      menu->width + 2 * MARGIN, height + above + 2 * MARGIN},
                ink_faded(INK_PANEL, heading ? 1 : 0.6f));
    if (heading)
        canvas_centred(canvas, canvas->width / 2, menu->top - above + 2, INK_GOLD,
                       span_of(heading));
    const float row_share = height / (float)menu->rows;
    if (scrolls)
        canvas_fill(canvas,
                    (Box){(canvas->width + menu->width) / 2 + 3,
                          menu->top + (float)menu->first * row_share, 2,
                          (float)menu->shown * row_share},
                    ink_faded(INK_GOLD, 0.7f));
}

static Point pointer_of(const Menu *menu) {
    const Point pixels = menu->devices->pointer;
    return (Point){pixels.x / menu->canvas->scale, pixels.y / menu->canvas->scale};
}

typedef struct Row {
    Box box;
    bool focused, clicked, confirmed;
    Ink ink;
} Row;

static Row next_row(Menu *menu) {
    const Devices *devices = menu->devices;
    const int index = menu->row++;
    Row row = {{floorf((menu->canvas->width - menu->width) / 2),
                menu->top + (float)(index - menu->first) * ROW_HEIGHT, menu->width, ROW_HEIGHT}};
    /* Until a menu has been through once, it does not know where its rows are. */
    if (menu->rows == 0 || index < menu->first || index >= menu->first + menu->shown)
        return row;
    const bool hovered = hears_clicks(menu) && box_contains(row.box, pointer_of(menu));
    row.clicked = hovered && devices->pressed[MOUSE_LEFT];
    if ((row.clicked || (hovered && point_distance(menu->pointer, devices->pointer) > 0)) &&
        menu->focus != index) {
        menu->focus = index;
        menu->moved = true;
    }
    row.focused = menu->focus == index;
    row.confirmed =
        row.focused && hears_keys(menu) && !devices->alt &&
        (devices->pressed[KEY_ENTER] || devices->pressed[KEY_PAD_ENTER] ||
         (devices->pressed[KEY_SPACE] && hears_clicks(menu)) || devices->pressed[PAD_A]);
    row.ink = row.focused ? INK_GOLD : INK_TEXT;
    if (row.focused)
        canvas_fill(menu->canvas, row.box, ink_faded(INK_GOLD, 0.14f));
    return row;
}

bool menu_item(Menu *menu, const char *label) {
    const Row row = next_row(menu);
    canvas_centred(menu->canvas, menu->canvas->width / 2, row.box.y + 2, row.ink, span_of(label));
    menu->chose |= row.clicked || row.confirmed;
    return row.clicked || row.confirmed;
}

bool menu_entry(Menu *menu, const char *label, const char *remark) {
    const Row row = next_row(menu);
    const float right =
        row.box.x + row.box.width - 6 - canvas_measure(menu->canvas, span_of(remark));
    canvas_text(menu->canvas, row.box.x + 6, row.box.y + 2, row.ink, span_of(label));
    canvas_text(menu->canvas, right, row.box.y + 2,
                row.focused ? row.ink : ink_faded(INK_DIM, row.ink.alpha), span_of(remark));
    menu->chose |= row.clicked || row.confirmed;
    return row.clicked || row.confirmed;
}

int menu_value(Menu *menu, const char *label, Span value) {
    const Row row = next_row(menu);
    const float right = row.box.x + row.box.width - 6, width = canvas_measure(menu->canvas, value);
    canvas_text(menu->canvas, row.box.x + 6, row.box.y + 2, row.ink, span_of(label));
    canvas_text(menu->canvas, right - width, row.box.y + 2, row.ink, value);
    int step = row.confirmed;
    if (row.focused)
        step += step_right(menu);
    if (row.clicked)
        step = pointer_of(menu).x < right - width / 2 && pointer_of(menu).x > right - width - 12
                   ? -1
                   : 1;
    menu->moved |= step != 0;
    return clamp_int(step, -1, 1);
}

static int power_of_ten(int exponent) {
    int power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static void type_digits(Menu *menu, int *number, int digits) {
    devices_expect_text();
    for (const char *at = menu->devices->text; *at; at++) {
        if (*at < '0' || *at > '9')
            continue;
        *number = ((menu->typed ? *number * 10 : 0) + *at - '0') % power_of_ten(digits);
        menu->typed = menu->moved = true;
    }
    if (menu->devices->repeated[KEY_BACKSPACE]) {
        *number /= 10;
        menu->typed = true;
    }
}

static void dial_digit(Menu *menu, int *number, int digits) {
    const int across = step_right(menu), up = -step_down(menu);
    menu->dial = clamp_int(menu->dial + across, 1, digits);
    const int unit = power_of_ten(digits - menu->dial), digit = *number / unit % 10;
    *number += ((digit + up + 10) % 10 - digit) * unit;
    menu->moved |= across != 0 || up != 0;
}

void menu_number(Menu *menu, const char *label, int *number, int digits) {
    enum { CELL = 12 };
    const Row row = next_row(menu);
    if (row.confirmed || row.clicked ||
        (menu->dial && (!row.focused || menu_backed_out(menu->devices)))) {
        menu->dial = !menu->dial;
        menu->typed = false;
        menu->chose = true;
    }
    type_digits(menu, number, digits);
    if (menu->dial)
        dial_digit(menu, number, digits);
    canvas_text(menu->canvas, row.box.x + 6, row.box.y + 2, row.ink, span_of(label));
    for (int i = 1; i <= digits; i++) {
        const Box cell = {row.box.x + row.box.width - 4 - (float)((digits - i + 1) * CELL),
                          row.box.y + 1, CELL - 1, ROW_HEIGHT - 2};
        const char digit[] = {(char)('0' + *number / power_of_ten(digits - i) % 10), 0};
        canvas_fill(menu->canvas, cell, ink_faded(INK_WELL, row.ink.alpha));
        if (i == menu->dial)
            canvas_frame(menu->canvas, cell, INK_GOLD);
        canvas_centred(menu->canvas, cell.x + CELL / 2.0f, row.box.y + 2, row.ink, span_of(digit));
    }
}

float menu_foot(const Menu *menu) {
    return menu->top + (float)menu->shown * ROW_HEIGHT + 2 * MARGIN;
}

void menu_footnote(Menu *menu, const char *text) {
    if (menu->rows > 0)
        canvas_note(menu->canvas, (Point){menu->canvas->width / 2, menu_foot(menu)},
                    (Point){0.5f, 0}, 420, INK_DIM, span_of(text));
}

void menu_end(Menu *menu) {
    menu->rows = menu->row;
    menu->pointer = menu->devices->pointer;
}

bool menu_backed_out(const Devices *devices) {
    return devices->pressed[KEY_ESCAPE] || devices->pressed[PAD_B] || devices->pressed[PAD_START];
}
