/* The function keys: views, the inspector, statistics, flying and screenshots. */
#include "play/app.h"

#include "ui/inspector.h"

#include <stdlib.h>

#define COUNT_EVERY 0.5 /* Seconds. */

static void toggle_fullscreen(App *app) {
    app->profile.settings.values[SETTING_FULLSCREEN] ^= 1;
    app->devices.pressed[KEY_ENTER] = app->devices.down[KEY_ENTER] = false;
    app_keep_settings(app);
}

void tools_take_keys(App *app) {
    const Devices *devices = &app->devices;
    const bool *pressed = devices->pressed;
    Tools *tools = &app->tools;
    const bool in_a_level = app->screen == SCREEN_PLAYING || app->screen == SCREEN_PAUSE;
    if (in_a_level && (pressed[KEY_FUNCTION(1)] || pressed[KEY_FUNCTION(6)]))
        app_show(app, SCREEN_PLAYING);
    if (in_a_level && pressed[KEY_FUNCTION(1)])
        app->panel = (Panel){.open = !app->panel.open, .scroll = app->panel.scroll};
    tools->inspecting ^= pressed[KEY_FUNCTION(2)];
    tools->counting ^= pressed[KEY_FUNCTION(3)];
    if (pressed[KEY_FUNCTION(4)])
        tools->view = (tools->view + (devices->shift ? VIEW_COUNT - 1 : 1)) % VIEW_COUNT;
    if (in_a_level && pressed[KEY_FUNCTION(5)])
        reload_level(app);
    if (in_a_level && pressed[KEY_FUNCTION(6)])
        controls_toggle_flight(&app->controls, app->stage.game);
    if (pressed[KEY_FUNCTION(11)] || (devices->alt && pressed[KEY_ENTER]))
        toggle_fullscreen(app);
    tools->wants_screenshot |= pressed[KEY_FUNCTION(12)];
}

void tools_draw(App *app, const Camera *camera) {
    Tools *tools = &app->tools;
    Canvas *canvas = &app->canvas;
    float top = reload_draw_errors(app) + 4;
    if (tools->counting) {
        const Span line = canvas_format(canvas, "%s  at %.1f,%.1f facing %.0f", tools->statistics,
                                        (double)camera->at.x, (double)camera->at.y,
                                        fmod((double)camera->yaw + 360, 360));
        top +=
            canvas_note(canvas, (Point){4, top}, (Point){0, 0}, canvas->width - 8, INK_TEXT, line)
                .height +
            4;
    }
    if (tools->inspecting)
        inspector_draw(canvas, app->stage.game, camera, top, &tools->text);
    canvas_format(canvas, "%s",
                  app->controls.flying ? "Flying: E up, Q down, Shift fast, F6 back\n" : "");
    if (tools->view == VIEW_SUBCHUNKS)
        buffer_format(&canvas->scratch, "Sub-chunks: red as meshed, green as relit (F4)");
    else if (tools->view != VIEW_NORMAL)
        buffer_format(&canvas->scratch, "Showing %s alone (F4)", VIEW_NAMES[tools->view]);
    if (canvas->scratch.length > 0)
        canvas_note(canvas, (Point){canvas->width / 2, canvas->height - 8}, (Point){0.5f, 1},
                    canvas->width, INK_GOLD, buffer_span(&canvas->scratch));
}

static void take_screenshot(App *app, Size size) {
    Diag diag = {0};
    Image image = target_read(size.width, size.height);
    char *path = profile_unused_path(&app->profile, "screenshot", "png");
    if (image_save(&image, path, &diag)) {
        hud_say(&app->hud, app->seconds, INK_TEXT, "Saved %s", path);
        text_print_line(stdout, "%s", path);
        fflush(stdout);
    }
    app_report(app, &diag);
    image_free(&image);
    free(path);
}

static void count_frame(App *app, double work_seconds) {
    Tools *tools = &app->tools;
    const double elapsed = app->seconds - tools->counted_at;
    tools->frames++;
    tools->work_seconds += work_seconds;
    if (elapsed < COUNT_EVERY)
        return;
    const SurfaceCounts *drawn = &app->renderer.surfaces.counts;
    const uint64_t relit = crl_read_counters(app->stage.game->world->light).dynamic_subchunks;
    static const char *const effects[] = {"high", "medium", "low"};
    const Quality quality = app_quality(app);
    snprintf(tools->statistics, sizeof tools->statistics,
             "%.0f fps  %.1f ms of CPU  %d sub-chunks  %d quads  %d draws  %d sprites  %.0f "
             "meshed/s  %.0f relit/s  %s effects at %d%%",
             tools->frames / elapsed, tools->work_seconds / tools->frames * 1000, drawn->subchunks,
             drawn->quads, drawn->draws, app->renderer.scene.sprites.count,
             (double)(drawn->meshes_built - tools->meshes_built) / elapsed,
             (double)(relit >= tools->relit ? relit - tools->relit : relit) / elapsed,
             effects[quality.effects], quality.resolution);
    tools->counted_at = app->seconds;
    tools->work_seconds = tools->frames = 0;
    tools->meshes_built = drawn->meshes_built;
    tools->relit = relit;
}

void tools_finish_frame(App *app, Size size, double work_seconds) {
    count_frame(app, work_seconds);
    if (app->tools.wants_screenshot)
        take_screenshot(app, size);
    app->tools.wants_screenshot = false;
}
