#include "editor/editor.h"

#include "base/file.h"

#include <stdlib.h>

enum { LEAST_WIDTH = 940, LEAST_HEIGHT = 520, TOOLS_HEIGHT = 30, STATUS_HEIGHT = 36 };

#define SPARE_SHARE 0.05 /* Of the time goes into writing the spare copy, */
#define SPARE_WAIT 1.0   /* unless that would keep it waiting for more than these seconds. */

const Ink INK_BACK = {{0.075f, 0.078f, 0.11f}, 1}, INK_SKY = {{0.45f, 0.8f, 1}, 1};
const Ink INK_TONES[] = {[TONE_ERROR] = {{1, 0.4f, 0.36f}, 1},
                         [TONE_WARNING] = {{1, 0.8f, 0.3f}, 1},
                         [TONE_STEP] = {{0.75f, 0.95f, 0.8f}, 1},
                         [TONE_SUCCESS] = {{0.45f, 1, 0.6f}, 1}};

void editor_start_view(Editor *editor) {
    const Level *level = editor->document.level;
    editor->plan.zoom = 0;
    editor->camera = (Camera){.at = tile_centre(level->start),
                              .height = EYE_HEIGHT,
                              .yaw = level->start_facing,
                              .field_of_view = DEFAULT_FIELD_OF_VIEW};
}

Editor *editor_open(const char *path, const Constants *constants, const char *spare_folder,
                    Diag *diag) {
    Editor *editor = memory_zeroed(1, sizeof *editor);
    if (!store_open(&editor->store, &editor->document, path, constants, spare_folder, diag)) {
        free(editor);
        return NULL;
    }
    editor_start_view(editor);
    editor->tool = editor->store.is_new ? TOOL_BRUSH : TOOL_SELECT;
    editor->brush.kind = KIND_FLOOR;
    editor->sidebar.tab = document_is_sound(&editor->document) ? TAB_TILE : TAB_CHECK;
    editor->dialog = editor->store.offered.text ? DIALOG_RESTORE : DIALOG_NONE;
    return editor;
}

void editor_close(Editor *editor) {
    if (!editor)
        return;
    Diag diag = {0};
    if (!store_has_unsaved(&editor->store, &editor->document))
        store_keep_spare(&editor->store, &editor->document, &diag);
    diag_clear(&diag);
    store_close(&editor->store);
    document_close(&editor->document);
    remarks_free(&editor->remarks);
    grid_free(&editor->clip);
    plan_view_free(&editor->plan);
    canvas_free(&editor->canvas);
    swatches_free(&editor->swatches);
    free(editor->sidebar.value.text);
    free(editor->sidebar.change.text);
    free(editor->wires.links.items);
    free(editor->hint.text);
    free(editor);
}

void editor_say(Editor *editor, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_ink = ink;
    editor->message_until = editor->seconds + 2.5 + 0.06 * length;
}

void editor_hint(Editor *editor, Box over, const char *format, ...) {
    if (!box_contains(over, editor->ui.pointer))
        return;
    va_list arguments;
    va_start(arguments, format);
    editor->hint.length = 0;
    buffer_vformat(&editor->hint, format, arguments);
    va_end(arguments);
}

bool editor_report(Editor *editor, Diag *diag) {
    const bool good = diag->errors == 0;
    if (!good)
        editor_say(editor, INK_RED, "%s", diag->list.items[0].message);
    diag_clear(diag);
    return good;
}

bool editor_conclude(Editor *editor, Diag *why) {
    const bool good = editor_report(editor, why);
    if (!good)
        document_revert(&editor->document);
    return good;
}

void editor_select(Editor *editor, Area area) {
    Sidebar *sidebar = &editor->sidebar;
    editor->has_selection = true;
    editor->selection = area;
    sidebar->typed_in = sidebar->unfolded = 0;
    sidebar->alone =
        level_entry_at(editor->document.level, (Tile){area.left, area.top})->thing_count > 0;
    sidebar->scroll.offset = 0;
    sidebar->tab = TAB_TILE;
}

void editor_tend_files(Editor *editor) {
    Diag diag = {0};
    const bool clashed = editor->store.clashes;
    if (store_follow(&editor->store, &editor->document, &diag))
        editor_say(editor, INK_TEXT, "%s has changed on disk, and is shown as it is now",
                   path_name(editor->document.path));
    else if (editor->store.clashes && !clashed)
        editor_say(editor, INK_GOLD, "%s has changed on disk. Saving will ask which to keep",
                   path_name(editor->document.path));
    editor_report(editor, &diag);

    const double began = clock_seconds();
    if (began < editor->spare_at)
        return;
    if (!store_keep_spare(&editor->store, &editor->document, &diag))
        editor_say(editor, INK_RED, "No spare copy is kept, so save often: %s",
                   diag.list.items[0].full);
    diag_clear(&diag);
    editor->spare_at = clock_seconds() + fmin((clock_seconds() - began) / SPARE_SHARE, SPARE_WAIT);
}

static Layout layout_of(const Canvas *canvas) {
    /* One more unit covers the pixels that a whole scale leaves over. */
    const float width = canvas->width + 1, top = TOOLS_HEIGHT;
    const float height = fmaxf(canvas->height - top - STATUS_HEIGHT, 2);
    const float left = canvas->width >= 1100 ? 192 : 120;
    const float right = floorf(clamp(width * 0.34f, 270, 640));
    const float view = floorf(fminf(right * 0.62f, height * 0.42f)) + 1;
    const float plan = fmaxf(width - left - right, 1);
    return (Layout){.tools = {0, 0, width, top},
                    .palette = {0, top, left, height},
                    .plan = {left, top, plan, height},
                    .view = {left + plan, top, right, view},
                    .sidebar = {left + plan, top + view, right, height - view},
                    .status = {0, top + height, width, STATUS_HEIGHT + 1}};
}

Rect editor_pixels(const Editor *editor, Box box) {
    const float scale = editor->canvas.scale;
    return (Rect){(int)(box.x * scale), (int)(box.y * scale), (int)(box.width * scale),
                  (int)(box.height * scale)};
}

static bool is_busy(const Editor *editor) {
    return editor->gesture != GESTURE_NONE || editor->sidebar.dragged;
}

void editor_steer(Editor *editor, const Renderer *renderer, const Devices *devices, Size size,
                  double seconds) {
    static const Devices untouched = {.pointer = {-1, -1}};
    const float elapsed = (float)fmin(seconds - editor->seconds, 0.1);
    editor->seconds = seconds;
    swatches_refresh(&editor->swatches, renderer);
    canvas_begin(&editor->canvas, &editor->swatches.atlas, size.width, size.height);
    canvas_fit(&editor->canvas, LEAST_WIDTH, LEAST_HEIGHT);
    editor->layout = layout_of(&editor->canvas);
    editor->camera.aspect = editor->layout.view.width / editor->layout.view.height;
    editor->ui = ui_begin(&editor->canvas, editor->dialog ? &untouched : devices);

    if (!is_busy(editor)) {
        history_commit(&editor->document.history);
        editor_tend_files(editor);
    }
    gestures_follow_origin(editor);
    if (!editor->sidebar.typed_in) {
        navigation_run(editor, elapsed);
        gestures_run(editor);
    }
    if (!is_busy(editor))
        history_commit(&editor->document.history);
    remarks_refresh(&editor->remarks, &editor->document);
}

static void draw_message(Editor *editor) {
    const Box plan = editor->layout.plan;
    if (editor->message_until > editor->seconds && !editor->dialog)
        canvas_note(
            &editor->canvas, (Point){plan.x + plan.width / 2, plan.y + plan.height - 10},
            (Point){0.5f, 1}, fmaxf(plan.width - 20, 200),
            ink_faded(editor->message_ink, (float)(editor->message_until - editor->seconds) * 3),
            span_of(editor->message));
}

void editor_draw(Editor *editor, Renderer *renderer, const Devices *devices, const Game *game) {
    Canvas *canvas = &editor->canvas;
    const bool typing = editor->sidebar.typed_in, asking = editor->dialog != DIALOG_NONE;
    swatches_refresh(&editor->swatches, renderer);
    buffer_set(&editor->hint, span_of(""));
    plan_view_draw(editor, renderer, game->world);
    canvas_frame(canvas, editor->layout.view, INK_WELL);
    canvas_frame(canvas, editor->layout.plan, INK_WELL);
    editor_hint(editor, editor->layout.view,
                "Drag to look round. W A S D walk, Q and E turn, and F7 plays from here");
    sidebar_run(editor);
    palette_run(editor);
    commands_run(editor, typing);
    draw_message(editor);
    if (asking) {
        const Ui ui = ui_begin(canvas, devices);
        dialogs_run(editor, &ui);
    }
    target_use(NULL, canvas->pixel_width, canvas->pixel_height);
    renderer_draw_quads(renderer, &canvas->overlay, editor->swatches.texture, canvas->pixel_width,
                        canvas->pixel_height);
}

void scroll_run(const Ui *ui, Scroll *scroll, Box list, float content_height) {
    Devices devices = *ui->devices;
    devices.wheel = box_contains(list, ui->pointer) ? devices.wheel : 0;
    scroll->offset = floorf(ui_scroll(&(Ui){ui->canvas, &devices, ui->pointer}, list,
                                      content_height, scroll->offset, &scroll->held));
}
