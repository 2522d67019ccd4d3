#include "ui/panel.h"

enum { PAD = 8, GAP = 4, BUTTON_HEIGHT = 18, LOOK_ROWS = 2, SCROLLBAR = -1 };

typedef struct PanelFrame {
    Panel *panel;
    Ui ui;
    Look *look;
    const Look *saved;
    Box list; /* The constants scroll in this box. */
    int hovered;
} PanelFrame;

static void set_value(const PanelFrame *frame, int number, ConstantValue value) {
    const bool as_saved = constant_equal(value, frame->saved->values[number]);
    frame->look->values[number] = value;
    frame->look->sources[number] = as_saved ? frame->saved->sources[number] : FROM_PANEL;
}

static Rgb color_with(ConstantValue value, int component, float number) {
    value.numbers[component] = number;
    return (Rgb){value.numbers[0], value.numbers[1], value.numbers[2]};
}

static void slider(const PanelFrame *frame, int number, int component, Box box) {
    const Constant *constant = &frame->look->constants->list.items[number];
    const int id = 1 + number * 4 + component;
    ConstantValue value = frame->look->values[number];
    if (ui_clicked(&frame->ui, box))
        frame->panel->dragged = id;
    if (frame->panel->dragged == id) {
        value.numbers[component] =
            slider_value(constant->min, constant->max, ui_slider_share(&frame->ui, box),
                         constant->type >= CONSTANT_INT);
        set_value(frame, number, value);
    }
    const Rgb ends[] = {color_with(value, component, constant->min),
                        color_with(value, component, constant->max)};
    ui_slider(&frame->ui, box,
              (value.numbers[component] - constant->min) / (constant->max - constant->min),
              frame->panel->dragged == id, ends, constant->type == CONSTANT_VEC3 ? 2 : 0);
}

static void take_typing(const PanelFrame *frame) {
    Panel *panel = frame->panel;
    const Devices *devices = frame->ui.devices;
    const int number = panel->typed_in - 1;
    const bool confirms = field_type(&panel->field, devices) || devices->shortcut == 's';
    if (confirms || devices->pressed[MOUSE_LEFT]) {
        Diag diag = {0};
        ConstantValue value;
        panel->field.mistyped =
            !constant_read(&frame->look->constants->list.items[number], span_of(panel->field.text),
                           &value, (Place){0}, &diag);
        if (!panel->field.mistyped)
            set_value(frame, number, value);
        diag_clear(&diag);
        panel->typed_in = panel->field.mistyped && confirms ? panel->typed_in : 0;
    }
    if (devices->pressed[KEY_ESCAPE])
        panel->typed_in = 0;
}

static void value_field(const PanelFrame *frame, int number, Box box) {
    Panel *panel = frame->panel;
    Canvas *canvas = frame->ui.canvas;
    canvas->scratch.length = 0;
    constant_write(&canvas->scratch, &frame->look->constants->list.items[number],
                   frame->look->values[number]);
    const Span text = buffer_span(&canvas->scratch);
    if (ui_clicked(&frame->ui, box) && field_open(&panel->field, text))
        panel->typed_in = number + 1;
    ui_field(&frame->ui, box, panel->typed_in == number + 1 ? &panel->field : NULL, text, INK_TEXT);
}

static const char *hidden_by(const PanelFrame *frame, int number) {
    static const char *const names[] = {[FROM_LEVEL] = "level", [FROM_COMMAND_LINE] = "--set"};
    return names[frame->saved->sources[number]];
}

static void name_row(const PanelFrame *frame, int number, Box row) {
    Canvas *canvas = frame->ui.canvas;
    const Constant *constant = &frame->look->constants->list.items[number];
    const bool changed = frame->look->sources[number] == FROM_PANEL;
    const float field = fminf(constant_size(constant) > 1 ? 122.0f : 58.0f, row.width / 2);
    const Box value = {row.x + row.width - field - 42, row.y + 1, field, 16};
    float x = canvas_text(canvas, row.x, row.y + 2, changed ? INK_GOLD : INK_TEXT,
                          canvas_clip(canvas, span_of(constant->name), value.x - row.x - GAP));
    if (hidden_by(frame, number))
        x = canvas_text(canvas, x + 6, row.y + 2, (Ink){{0.45f, 0.75f, 1}, 1},
                        canvas_clip(canvas, canvas_format(canvas, "[%s]", hidden_by(frame, number)),
                                    value.x - x - 6));
    if (constant->type == CONSTANT_VEC3 && x < value.x - 20) {
        const ConstantValue color = frame->look->values[number];
        canvas_fill(canvas, (Box){value.x - 20, value.y, 16, 16},
                    (Ink){color_with(color, 3, 0), 1});
        canvas_frame(canvas, (Box){value.x - 20, value.y, 16, 16}, INK_DIM);
    }
    value_field(frame, number, value);
    if (changed && ui_button(&frame->ui, (Box){row.x + row.width - 38, row.y + 1, 38, 16},
                             span_of("reset"), false))
        set_value(frame, number, frame->saved->values[number]);
}

static bool in_view(const PanelFrame *frame, Box row) {
    return row.y >= frame->list.y && row.y + row.height <= frame->list.y + frame->list.height;
}

/* Returns the height of all the rows. */
static float constant_rows(PanelFrame *frame) {
    const float top = frame->list.y - floorf(frame->panel->scroll);
    Box row = {frame->list.x, top, frame->list.width - PAD};
    for (int number = 0; number < frame->look->constants->list.count; number++) {
        const int size = constant_size(&frame->look->constants->list.items[number]);
        for (int component = -1; component < size; component++) {
            row.height = component < 0 ? PANEL_NAME_HEIGHT : PANEL_SLIDER_HEIGHT;
            if (in_view(frame, row) && box_contains(row, frame->ui.pointer))
                frame->hovered = number;
            if (in_view(frame, row) && component < 0)
                name_row(frame, number, row);
            else if (in_view(frame, row))
                slider(frame, number, component, row);
            row.y += row.height;
        }
        row.y += GAP;
    }
    return row.y - top;
}

static void scroll(const PanelFrame *frame, float content) {
    Panel *panel = frame->panel;
    bool held = panel->dragged == SCROLLBAR;
    panel->scroll = ui_scroll(&frame->ui, frame->list, content, panel->scroll, &held);
    panel->dragged = held ? SCROLLBAR : panel->dragged;
}

static void explain(const PanelFrame *frame, Box box) {
    Canvas *canvas = frame->ui.canvas;
    Span text = span_of("Drag, or click a number to type. Hold C to compare with the saved look. "
                        "Walk as usual; drag the picture to look round.");
    if (frame->hovered >= 0) {
        const Constant *constant = &frame->look->constants->list.items[frame->hovered];
        text = canvas_format(canvas, "%s", constant->meaning);
        if (hidden_by(frame, frame->hovered)) {
            buffer_format(&canvas->scratch, "\nThe %s hides the file's value, ",
                          frame->saved->sources[frame->hovered] == FROM_LEVEL ? "level's [look]"
                                                                              : "command line");
            constant_write(&canvas->scratch, constant, constant->value);
            text = buffer_span(&canvas->scratch);
        }
    }
    canvas_lines(canvas, box, INK_DIM, text, false);
}

static PanelRequest footer(const PanelFrame *frame, Box box, const Names *looks) {
    static const char *const labels[] = {"Save to file", "Save to level", "Reset all"};
    PanelRequest request = {PANEL_NOTHING};
    const int across = (looks->list.count + LOOK_ROWS - 1) / LOOK_ROWS;
    for (int i = 0; i < looks->list.count; i++) {
        const float width = (box.width + GAP) / (float)across;
        const int row = i / across;
        const Box button = {box.x + (float)(i % across) * width,
                            box.y + (float)row * (BUTTON_HEIGHT + GAP), width - GAP, BUTTON_HEIGHT};
        if (ui_button(&frame->ui, button, span_of(names_text(looks, i)), false))
            request = (PanelRequest){PANEL_TRY_LOOK, i};
    }
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const float width = (box.width + GAP) / 3;
        if (ui_button(&frame->ui,
                      (Box){box.x + (float)i * width, box.y + LOOK_ROWS * (BUTTON_HEIGHT + GAP),
                            width - GAP, BUTTON_HEIGHT},
                      span_of(labels[i]), false))
            request.action = (PanelAction)(PANEL_SAVE_FILE + i);
    }
    if (frame->ui.devices->shortcut == 's')
        request.action = frame->ui.devices->shift ? PANEL_SAVE_LEVEL : PANEL_SAVE_FILE;
    return request;
}

bool panel_compares(const Panel *panel, const Devices *devices) {
    return panel->open && !panel->typed_in && devices->down[KEY_LETTER('C')];
}

PanelRequest panel_run(Panel *panel, Canvas *canvas, const Devices *devices, Look *look,
                       const Look *saved, const Names *looks) {
    const float width = fminf(PANEL_WIDTH, canvas->width), left = canvas->width - width;
    const float buttons = (LOOK_ROWS + 1) * (BUTTON_HEIGHT + GAP) + GAP;
    const float help = canvas->height > 300 ? 3 * LINE_HEIGHT + GAP : 0;
    PanelFrame frame = {panel,
                        ui_begin(canvas, devices),
                        look,
                        saved,
                        {left + PAD, PANEL_TOP, width - 2 * PAD,
                         fmaxf(canvas->height - PANEL_TOP - buttons - help, 1)},
                        .hovered = -1};
    panel->area =
        (Box){left * canvas->scale, 0, width * canvas->scale, (float)canvas->pixel_height};
    /* A reload may have taken away the constant that was being typed. */
    panel->typed_in = panel->typed_in <= look->constants->list.count ? panel->typed_in : 0;
    if (panel->typed_in)
        take_typing(&frame);

    canvas_fill(canvas, (Box){left, 0, width + 1, canvas->height + 1}, INK_PANEL);
    canvas_text(canvas, left + PAD, 5, INK_GOLD,
                span_of(panel_compares(panel, devices) ? "Showing the saved look"
                                                       : "shaders/constants.glsl"));
    scroll(&frame, constant_rows(&frame));
    if (!devices->down[MOUSE_LEFT])
        panel->dragged = 0;
    const float below = frame.list.y + frame.list.height;
    explain(&frame, (Box){frame.list.x, below, frame.list.width, help});
    return footer(&frame, (Box){frame.list.x, below + help, frame.list.width}, looks);
}
