/* The bar of tools and commands, their keys, and the status lines that teach them. */
#include "editor/editor.h"

#include "base/file.h"

#define SOLVE_SECONDS 8.0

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
        editor_say(editor, INK_DIM, "Nothing to undo");
}

static void redo(Editor *editor) {
    if (!document_redo(&editor->document))
        editor_say(editor, INK_DIM, "Nothing to redo");
}

static void save(Editor *editor) {
    editor->quits_once_saved = false;
    if (editor->ui.devices->shift)
        dialogs_open(editor, DIALOG_SAVE_AS);
    else
        editor_save(editor, false);
}

static bool is_sound(Editor *editor) {
    if (document_is_sound(&editor->document))
        return true;
    editor->sidebar.tab = TAB_CHECK;
    editor_say(editor, INK_RED, "Mend the level's errors first");
    return false;
}

/* The search waits for the next frame, so that this one can say why the window stands still. */
static void solve(Editor *editor) {
    editor->solves = is_sound(editor);
    if (editor->solves)
        editor_say(editor, INK_TEXT, "Looking for a way to win…");
}

static void run_solver(Editor *editor) {
    remarks_solve(&editor->remarks, &editor->document, SOLVE_SECONDS);
    editor->solves = false;
    editor->message_until = 0;
    editor->sidebar.tab = TAB_CHECK;
    editor->sidebar.scroll.offset = 0;
}

static void play(Editor *editor) {
    if (is_sound(editor))
        editor->request = REQUEST_PLAY;
}

static void show_keys(Editor *editor) {
    dialogs_open(editor, DIALOG_KEYS);
}

static const struct {
    const char *name, *help;
    void (*run)(Editor *editor);
    char shortcut;
    Control key;
} COMMANDS[] = {
    {"Undo", "Ctrl+Z", undo, 'z'},
    {"Redo", "Ctrl+Y", redo, 'y'},
    {"Save", "Ctrl+S; with Shift, under another name", save, 's'},
    {"Solve", "F5: look for a way to win, and mark its steps", solve, 0, KEY_FUNCTION(5)},
    {"Play", "F7: play from the camera, and come back", play, 0, KEY_FUNCTION(7)},
    {"Keys", "F1: all the keys", show_keys, 0, KEY_FUNCTION(1)},
};

static void take_selection_keys(Editor *editor, const Devices *devices) {
    const bool cuts = devices->shortcut == 'x';
    if (editor->has_selection && (cuts || devices->shortcut == 'c')) {
        grid_free(&editor->clip);
        editor->clip = clip_copy(&editor->document, editor->selection);
        editor_say(editor, INK_TEXT, "Copied %d × %d tiles", editor->clip.width,
                   editor->clip.height);
    }
    if (editor->has_selection &&
        (cuts || devices->pressed[KEY_DELETE] || devices->pressed[KEY_BACKSPACE])) {
        Diag why = {0};
        area_clear(&editor->document, editor->selection, &why);
        editor_conclude(editor, &why);
    }
    if (devices->shortcut == 'v' && editor->clip.width * editor->clip.height > 0) {
        history_commit(&editor->document.history);
        editor->tool = TOOL_SELECT;
        editor->gesture = GESTURE_PASTE;
        /* Anywhere but under the pointer, so that the next frame puts the clip down. */
        editor->reached =
            tile_add(tile_at(map_point(editor, editor->ui.pointer)), (Tile){-LEVEL_MAX_SIDE, 0});
    }
    if (devices->shortcut == 'a') {
        editor->tool = TOOL_SELECT;
        editor_select(editor, grid_area(&editor->document.grid));
    }
    editor->has_selection &= !devices->pressed[KEY_ESCAPE];
}

static void take_keys(Editor *editor, const Devices *devices) {
    const bool redoes = devices->shortcut == 'z' && devices->shift;
    for (Tool tool = 0; tool < TOOL_COUNT && !devices->shortcut; tool++)
        if (devices->pressed[KEY_LETTER(TOOLS[tool].letter)])
            editor->tool = tool;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (COMMANDS[i].shortcut ? COMMANDS[i].shortcut == (redoes ? 'y' : devices->shortcut)
                                 : devices->pressed[COMMANDS[i].key])
            COMMANDS[i].run(editor);
    if (devices->shortcut == 'q')
        editor_quit(editor);
    take_selection_keys(editor, devices);
}

static void tool_bar(Editor *editor) {
    Canvas *canvas = &editor->canvas;
    const bool roomy = canvas->width >= 900, idle = editor->gesture == GESTURE_NONE;
    const float margin = roomy ? 16 : 6;
    Box box = {EDITOR_PAD, 4, 0, editor->layout.tools.height - 8};
    canvas_fill(canvas, editor->layout.tools, INK_BACK);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++, box.x += box.width + 2) {
        const char *key = control_label(KEY_LETTER(TOOLS[tool].letter));
        const float name = canvas_measure(canvas, span_of(TOOLS[tool].name));
        box.width = name + margin + (roomy ? 12.0f : 0);
        if (ui_button(&editor->ui, box, span_of(""), editor->tool == tool) && idle)
            editor->tool = tool;
        canvas_text(canvas, box.x + margin / 2, box.y + 4,
                    editor->tool == tool ? INK_GOLD : INK_TEXT, span_of(TOOLS[tool].name));
        canvas_text(canvas, box.x + margin / 2 + name + 5, box.y + 4, INK_DIM,
                    span_of(roomy ? key : ""));
        editor_hint(editor, box, "%s (%s)   %s", TOOLS[tool].name, key, TOOLS[tool].help);
    }
    const float tools_end = box.x;
    box.x = canvas->width - EDITOR_PAD + 2;
    for (int i = COUNT_OF(COMMANDS) - 1; i >= 0; i--) {
        box.width = canvas_measure(canvas, span_of(COMMANDS[i].name)) + margin;
        box.x -= box.width + 2;
        if (box.x < tools_end)
            return;
        const bool lit =
            COMMANDS[i].run == save && store_has_unsaved(&editor->store, &editor->document);
        if (ui_button(&editor->ui, box, span_of(COMMANDS[i].name), lit) && idle)
            COMMANDS[i].run(editor);
        editor_hint(editor, box, "%s", COMMANDS[i].help);
    }
}

static void status_lines(Editor *editor) {
    Canvas *canvas = &editor->canvas;
    const Box box = editor->layout.status;
    const Store *store = &editor->store;
    const bool unsaved = store_has_unsaved(store, &editor->document);
    canvas_fill(canvas, box, INK_BACK);
    const Span file = canvas_format(canvas, "%s   %d × %d   %s", path_name(editor->document.path),
                                    editor->document.grid.width, editor->document.grid.height,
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
                canvas_clip(canvas, buffer_span(&editor->hint), left - 3 * EDITOR_PAD));
    canvas_text(canvas, EDITOR_PAD, box.y + 4 + LINE_HEIGHT, INK_DIM,
                editor->gesture == GESTURE_PASTE
                    ? span_of("Click: put it down   Esc: leave it")
                    : canvas_format(canvas,
                                    "%s   Right button: erase   Wheel: zoom   Space+drag: pan   "
                                    "WASD, Q, E: walk   F7: play   F1: all keys",
                                    TOOLS[editor->tool].help));
}

void commands_run(Editor *editor, bool typing) {
    const Devices *devices = editor->ui.devices;
    if (editor->solves)
        run_solver(editor);
    if (editor->gesture != GESTURE_NONE && devices->pressed[KEY_ESCAPE])
        gestures_cancel(editor);
    else if (typing && devices->shortcut == 's')
        save(editor);
    else if (editor->gesture == GESTURE_NONE && !typing && !editor->sidebar.typed_in &&
             !editor->sidebar.dragged)
        take_keys(editor, devices);
    tool_bar(editor);
    status_lines(editor);
}
