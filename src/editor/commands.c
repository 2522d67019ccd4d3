#include "editor/commands.h"

#include "base/file.h"
#include "editor/palette.h"

static const struct {
    const char *name;
    char letter;
    const char *help;
} TOOLS[TOOL_COUNT] = {
    {"Select", 'V', "Click: a tile's keys   Drag: select, or move a selection or thing"},
    {"Brush", 'B', "Drag: paint   Shift: add to the things on a tile   Alt+click: pick"},
    {"Line", 'L', "Drag: a line   Alt+click: pick"},
    {"Rectangle", 'R', "Drag: a rectangle   Shift: its outline   Alt+click: pick"},
    {"Fill", 'F', "Click: paint all that is alike and joined   Alt+click: pick"},
    {"Pick", 'I', "Click: paint with that tile from now on"},
    {"Link", 'K', "Drag: from a lever, plate, sensor or key to what it works; again to unlink"},
    {"Camera", 'C', "Click: stand there   Drag: and look that way"},
};

static void undo(Editor *editor) {
    if (!document_undo(&editor->document))
        status_say(&editor->status, INK_DIM, "Nothing to undo");
}

static void redo(Editor *editor) {
    if (!document_redo(&editor->document))
        status_say(&editor->status, INK_DIM, "Nothing to redo");
}

static void save(Editor *editor) {
    editor->dialogs.quits_once_saved = false;
    if (editor->ui.devices->shift)
        dialogs_open(&editor->dialogs, DIALOG_SAVE_AS);
    else
        dialogs_save(&editor->dialogs, false);
}

static bool is_sound(Editor *editor) {
    if (document_is_sound(&editor->document))
        return true;
    editor->sidebar.tab = TAB_CHECK;
    status_say(&editor->status, INK_RED, "Mend the level's errors first");
    return false;
}

static void solve(Editor *editor) {
    editor->review.wants_route = !editor->review.wants_route && is_sound(editor);
    if (editor->review.wants_route) {
        editor->sidebar.tab = TAB_CHECK;
        editor->sidebar.scroll.offset = 0;
    }
}

static void swap_view(Editor *editor) {
    editor->has_large_view = !editor->has_large_view;
}

static void resize_text(Editor *editor) {
    editor->text_steps++;
}

static void play(Editor *editor) {
    editor->wants_to_play = is_sound(editor);
}

static void show_keys(Editor *editor) {
    dialogs_open(&editor->dialogs, DIALOG_KEYS);
}

static const struct {
    const char *name, *help;
    void (*run)(Editor *editor);
    char shortcut;
    Control key;
} COMMANDS[] = {
    {"Text", "Ctrl+= and Ctrl+-: another size of text, if the window has room", resize_text},
    {"View", "Tab: the view and the plan change places", swap_view, 0, KEY_TAB},
    {"Undo", "Ctrl+Z", undo, 'z'},
    {"Redo", "Ctrl+Y", redo, 'y'},
    {"Save", "Ctrl+S; with Shift, under another name", save, 's'},
    {"Solve", "F5: show a way to win, and keep it up to date", solve, 0, KEY_FUNCTION(5)},
    {"Play", "F7: play from the camera, and come back", play, 0, KEY_FUNCTION(7)},
    {"Keys", "F1: all the keys", show_keys, 0, KEY_FUNCTION(1)},
};

static void take_keys(Editor *editor, const Devices *devices) {
    const bool redoes = devices->shortcut == 'z' && devices->shift;
    for (Tool tool = 0; tool < TOOL_COUNT && !devices->shortcut; tool++)
        if (devices->pressed[KEY_LETTER(TOOLS[tool].letter)])
            editor->tools.tool = tool;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (COMMANDS[i].shortcut ? COMMANDS[i].shortcut == (redoes ? 'y' : devices->shortcut)
                                 : devices->pressed[COMMANDS[i].key])
            COMMANDS[i].run(editor);
    if (devices->shortcut == 'q')
        editor_quit(editor);
    palette_take_keys(&editor->tools, devices);
    if (devices->ctrl)
        editor->text_steps += devices->pressed[KEY_EQUALS] - devices->pressed[KEY_MINUS];
    tools_take_keys(&editor->tools, devices);
}

static void tool_bar(Editor *editor, const Pane *pane) {
    Canvas *canvas = &editor->canvas;
    const bool roomy = canvas->width >= 900, idle = editor->tools.gesture == GESTURE_NONE;
    const float margin = roomy ? 16 : 6;
    Box box = {EDITOR_PAD, 4, 0, pane->box.height - 8};
    canvas_fill(canvas, pane->box, INK_BACK);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++, box.x += box.width + 2) {
        const char *key = control_label(KEY_LETTER(TOOLS[tool].letter));
        const float name = canvas_measure(canvas, span_of(TOOLS[tool].name));
        box.width = name + margin + (roomy ? 12.0f : 0);
        if (ui_button(&editor->ui, box, span_of(""), editor->tools.tool == tool) && idle)
            editor->tools.tool = tool;
        canvas_text(canvas, box.x + margin / 2, box.y + 4,
                    editor->tools.tool == tool ? INK_GOLD : INK_TEXT, span_of(TOOLS[tool].name));
        canvas_text(canvas, box.x + margin / 2 + name + 5, box.y + 4, INK_DIM,
                    span_of(roomy ? key : ""));
        pane_hint(pane, box, "%s (%s)   %s", TOOLS[tool].name, key, TOOLS[tool].help);
    }
    const float tools_end = box.x;
    box.x = canvas->width - EDITOR_PAD + 2;
    for (int i = COUNT_OF(COMMANDS) - 1; i >= 0; i--) {
        box.width = canvas_measure(canvas, span_of(COMMANDS[i].name)) + margin;
        box.x -= box.width + 2;
        if (box.x < tools_end)
            return;
        const bool lit =
            (COMMANDS[i].run == save && store_has_unsaved(&editor->store, &editor->document)) ||
            (COMMANDS[i].run == solve && editor->review.wants_route);
        if (ui_button(&editor->ui, box, span_of(COMMANDS[i].name), lit) && idle)
            COMMANDS[i].run(editor);
        pane_hint(pane, box, "%s", COMMANDS[i].help);
    }
}

void commands_draw_status(const Pane *pane, const Store *store, const Tools *tools, bool in_view) {
    Canvas *canvas = pane->ui.canvas;
    const Box box = pane->box;
    const bool unsaved = store_has_unsaved(store, pane->document), lifts = tools_lift(tools);
    canvas_fill(canvas, box, INK_BACK);
    const Span file = canvas_format(canvas, "%s   %d × %d   %s", path_name(pane->document->path),
                                    pane->document->grid.width, pane->document->grid.height,
                                    store->clashes  ? "changed on disk"
                                    : unsaved       ? "unsaved"
                                    : store->is_new ? "new"
                                                    : "saved");
    const float left = canvas->width - EDITOR_PAD - canvas_measure(canvas, file);
    canvas_text(canvas, left, box.y + 3,
                store->clashes ? INK_RED
                : unsaved      ? INK_GOLD
                               : INK_DIM,
                file);
    canvas_text(canvas, EDITOR_PAD, box.y + 3, INK_TEXT,
                canvas_clip(canvas, buffer_span(&pane->status->hint), left - 3 * EDITOR_PAD));
    canvas_text(
        canvas, EDITOR_PAD, box.y + 4 + LINE_HEIGHT, INK_DIM,
        tools->gesture == GESTURE_PASTE
            ? span_of("Click: put it down   T: turn   M: mirror   Esc: leave it")
            : canvas_format(canvas,
                            "%s   Right button: %s   Wheel: %s   Space+drag: pan   "
                            "WASD, Q, E: walk   F7: play   F1: all keys",
                            lifts ? "Drag: one step for each tile" : TOOLS[tools->tool].help,
                            in_view ? "look round"
                            : lifts ? "the opposite"
                                    : "erase",
                            in_view ? "walk" : "zoom"));
}

void commands_run(Editor *editor, const Pane *pane, bool typing) {
    const Devices *devices = editor->ui.devices;
    if (editor->tools.gesture != GESTURE_NONE && devices->pressed[KEY_ESCAPE])
        tools_cancel(&editor->tools);
    else if (editor->tools.gesture == GESTURE_PASTE)
        tools_take_keys(&editor->tools, devices);
    else if (typing && devices->shortcut == 's')
        save(editor);
    else if (editor->tools.gesture == GESTURE_NONE && !typing && !editor->sidebar.form.typed_in &&
             !editor->sidebar.form.dragged)
        take_keys(editor, devices);
    tool_bar(editor, pane);
}
