#include "editor/editor_frame.h"

#include "editor/commands.h"
#include "editor/marks.h"
#include "editor/palette.h"

#define WIDE_ASPECT 1.4f

enum { ROOMY_WIDTH = 940, ROOMY_HEIGHT = 520, CRAMPED_WIDTH = 640, CRAMPED_HEIGHT = 360 };
enum { TOOLS_HEIGHT = 30, STATUS_HEIGHT = 36 };

/* The text grows with the window and with the screen's density, for as long as all still fits. */
static void scale_canvas(Editor *editor, int density) {
    Canvas *canvas = &editor->canvas;
    canvas_fit(canvas, CRAMPED_WIDTH, CRAMPED_HEIGHT);
    const int most = (int)canvas->scale;
    canvas_fit(canvas, ROOMY_WIDTH, ROOMY_HEIGHT);
    const int usual = clamp_int(density, (int)canvas->scale, most);
    /* The steps go round, so that one button reaches every size. */
    const int scale = (usual - 1 + editor->text_steps % most + most) % most + 1;
    const Tile units = {canvas->pixel_width / scale, canvas->pixel_height / scale};
    canvas_fit(canvas, (float)units.x, (float)units.y);
}

static Layout layout_of(const Canvas *canvas, bool has_large_view) {
    /* One more unit covers the pixels that a whole scale leaves over. */
    const float width = canvas->width + 1, top = TOOLS_HEIGHT;
    const float height = fmaxf(canvas->height - top - STATUS_HEIGHT, 2);
    const float left = canvas->width >= 1100 ? 192 : 120;
    const float right = floorf(clamp(width * 0.34f, 270, 640));
    const float view = floorf(fminf(right * 0.62f, height * 0.42f)) + 1;
    const float plan = fmaxf(width - left - right, 1);
    const Box large = {left, top, plan, height}, small = {left + plan, top, right, view};
    return (Layout){.tools = {0, 0, width, top},
                    .palette = {0, top, left, height},
                    .plan = has_large_view ? small : large,
                    .view = has_large_view ? large : small,
                    .sidebar = {left + plan, top + view, right, height - view},
                    .status = {0, top + height, width, STATUS_HEIGHT + 1}};
}

static bool is_dragging(const Tools *tools, const Form *form) {
    return tools->gesture != GESTURE_NONE || form->dragged;
}

void editor_frame_update(Editor *editor, const Renderer *renderer, const Devices *devices,
                         Size size, int density, double seconds) {
    static const Devices untouched = {.pointer = {-1, -1}};
    Tools *tools = &editor->tools;
    Form *form = &editor->sidebar.form;
    const float elapsed = (float)fmin(seconds - editor->status.now, 0.1);
    editor->status.now = seconds;
    swatches_refresh(&editor->swatches, renderer);
    canvas_begin(&editor->canvas, &editor->swatches.atlas, size.width, size.height);
    scale_canvas(editor, density);
    editor->layout = layout_of(&editor->canvas, editor->has_large_view);
    /* A plan that has changed its size goes on showing as much of the map. */
    if (editor->viewport.zoom > 0)
        editor->viewport.zoom *= editor->layout.plan.height / editor->viewport.box.height;
    editor->viewport.box = editor->layout.plan;
    editor->camera.aspect = editor->layout.view.width / editor->layout.view.height;
    /* A tall view shows more above and below, and no less to the sides. */
    editor->camera.field_of_view =
        DEFAULT_FIELD_OF_VIEW * clamp(WIDE_ASPECT / editor->camera.aspect, 1, 1.3f);
    editor->ui = ui_begin(&editor->canvas, editor->dialogs.shown ? &untouched : devices);

    if (editor->dialogs.shown) {
        tools_cancel(tools);
        form->typed_in = form->dragged = 0;
    }
    if (!is_dragging(tools, form)) {
        history_commit(&editor->document.history);
        editor_tend_files(editor);
    }
    tools_follow_origin(tools);
    if (!form->typed_in) {
        navigation_run(&editor->viewport, &editor->camera,
                       &(NavigationFrame){editor->document.level, &editor->ui, elapsed,
                                          editor->layout.view,
                                          .pans = tools->gesture == GESTURE_PAN,
                                          .looks = tools->gesture == GESTURE_LOOK});
        tools_run(tools, &editor->ui, editor->layout.view);
    }
    if (!is_dragging(tools, form))
        history_commit(&editor->document.history);
    review_follow(&editor->review, &editor->document, seconds);
}

/* Makes a box of the canvas the place to draw, and returns it in pixels. */
static Rect use_box(const Canvas *canvas, Box box) {
    const Rect pixels = {(int)(box.x * canvas->scale), (int)(box.y * canvas->scale),
                         (int)(box.width * canvas->scale), (int)(box.height * canvas->scale)};
    target_use_part(pixels, canvas->pixel_height);
    return pixels;
}

void editor_frame_use_view(const Editor *editor) {
    use_box(&editor->canvas, editor->layout.view);
}

static Pane pane_at(Editor *editor, Box box) {
    return (Pane){box, editor->ui, &editor->document, &editor->swatches, &editor->status};
}

static void draw_plan(Editor *editor, Renderer *renderer) {
    const World *world = document_game(&editor->document)->world;
    const Pane pane = pane_at(editor, editor->layout.plan);
    plan_view_begin(&editor->plan, renderer, world, use_box(&editor->canvas, pane.box));
    marks_draw(&(Marks){&pane, &editor->plan.canvas, &editor->viewport, &editor->camera,
                        &editor->tools, &editor->review, editor->sidebar.pointed_step});
    plan_view_end(&editor->plan, renderer);
    canvas_frame(&editor->canvas, editor->layout.view, INK_WELL);
    canvas_frame(&editor->canvas, pane.box, INK_WELL);
    const Pane view = pane_at(editor, editor->layout.view);
    marks_draw_in_view(&view, &editor->tools);
}

static void run_sidebar(Editor *editor) {
    const Pane pane = pane_at(editor, editor->layout.sidebar);
    Selection *selection = &editor->tools.selection;
    const Remark *clicked =
        sidebar_run(&editor->sidebar, &pane, &editor->tools, &editor->store, &editor->review);
    if (clicked && clicked->on_map) {
        editor->viewport.centre = tile_centre(clicked->tile);
        tools_select(&editor->tools, area_between(clicked->tile, clicked->tile));
        /* The list of remarks stays in view, so that the next one can be clicked. */
        selection->is_new = false;
    } else if (clicked) {
        dialogs_mend_line(&editor->dialogs, clicked);
    }
}

static void draw_message(Canvas *canvas, const Status *status, Box plan) {
    if (status->until > status->now)
        canvas_note(canvas, (Point){plan.x + plan.width / 2, plan.y + plan.height - 10},
                    (Point){0.5f, 1}, fmaxf(plan.width - 20, 200),
                    ink_faded(status->ink, (float)(status->until - status->now) * 3),
                    span_of(status->message));
}

void editor_frame_draw(Editor *editor, Renderer *renderer, const Devices *devices) {
    Canvas *canvas = &editor->canvas;
    const Pane palette = pane_at(editor, editor->layout.palette),
               bar = pane_at(editor, editor->layout.tools),
               status = pane_at(editor, editor->layout.status);
    const bool typing = editor->sidebar.form.typed_in,
               asking = editor->dialogs.shown != DIALOG_NONE;
    swatches_refresh(&editor->swatches, renderer);
    buffer_set(&editor->status.hint, span_of(""));
    draw_plan(editor, renderer);
    run_sidebar(editor);
    palette_run(&palette, &editor->palette, &editor->tools);
    commands_run(editor, &bar, typing);
    commands_draw_status(&status, &editor->store, &editor->tools,
                         box_contains(editor->layout.view, editor->ui.pointer));
    if (!editor->dialogs.shown)
        draw_message(canvas, &editor->status,
                     editor->has_large_view ? editor->layout.view : editor->layout.plan);
    if (asking) {
        const Ui ui = ui_begin(canvas, devices);
        dialogs_run(&editor->dialogs, &ui);
        if (editor->dialogs.restored)
            editor_start_view(editor);
    }
    target_use(NULL, canvas->pixel_width, canvas->pixel_height);
    renderer_draw_quads(renderer, &canvas->overlay, editor->swatches.gpu_image, canvas->pixel_width,
                        canvas->pixel_height);
}
