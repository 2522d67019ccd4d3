#include "play/function_keys.h"

#include "play/reload.h"
#include "ui/inspector.h"

static void toggle_fullscreen(App *app) {
    app->profile.settings.values[SETTING_FULLSCREEN] ^= 1;
    app->devices.pressed[KEY_ENTER] = app->devices.down[KEY_ENTER] = false;
    app_keep_settings(app);
}

void function_keys_take(App *app) {
    const Devices *devices = &app->devices;
    const bool *pressed = devices->pressed;
    Debug *debug = &app->debug;
    const bool in_a_level = app->screen == SCREEN_PLAYING || app->screen == SCREEN_PAUSE;
    if (in_a_level && (pressed[KEY_FUNCTION(1)] || pressed[KEY_FUNCTION(6)]))
        app_show(app, SCREEN_PLAYING);
    if (in_a_level && pressed[KEY_FUNCTION(1)])
        app->tuning.panel =
            (Panel){.open = !app->tuning.panel.open, .scroll = app->tuning.panel.scroll};
    debug->shows_inspector ^= pressed[KEY_FUNCTION(2)];
    debug->shows_statistics ^= pressed[KEY_FUNCTION(3)];
    if (pressed[KEY_FUNCTION(4)])
        debug->view = (debug->view + (devices->shift ? VIEW_COUNT - 1 : 1)) % VIEW_COUNT;
    if (in_a_level && pressed[KEY_FUNCTION(5)])
        reload_level(app);
    if (in_a_level && pressed[KEY_FUNCTION(6)])
        controls_toggle_flight(&app->controls, app->current.game);
    if (pressed[KEY_FUNCTION(11)] || (devices->alt && pressed[KEY_ENTER]))
        toggle_fullscreen(app);
    debug->wants_screenshot |= pressed[KEY_FUNCTION(12)];
}

void function_keys_draw(App *app, const Camera *camera, float top) {
    Debug *debug = &app->debug;
    Canvas *canvas = &app->canvas;
    if (debug->shows_statistics) {
        const Span line = canvas_format(canvas, "%s  at %.1f,%.1f facing %.0f",
                                        app->statistics.line, (double)camera->at.x,
                                        (double)camera->at.y, fmod((double)camera->yaw + 360, 360));
        top +=
            canvas_note(canvas, (Point){4, top}, (Point){0, 0}, canvas->width - 8, INK_TEXT, line)
                .height +
            4;
    }
    if (debug->shows_inspector)
        inspector_draw(canvas, app->current.game, camera, top, &debug->inspector_text);
    canvas_format(canvas, "%s",
                  app->controls.flying ? "Flying: E up, Q down, Shift fast, F6 back\n" : "");
    if (debug->view == VIEW_SUBCHUNKS)
        buffer_format(&canvas->scratch, "Sub-chunks: red as meshed, green as relit (F4)");
    else if (debug->view != VIEW_NORMAL)
        buffer_format(&canvas->scratch, "Showing %s alone (F4)", VIEW_NAMES[debug->view]);
    if (canvas->scratch.length > 0)
        canvas_note(canvas, (Point){canvas->width / 2, canvas->height - 8}, (Point){0.5f, 1},
                    canvas->width, INK_GOLD, buffer_span(&canvas->scratch));
}

void function_keys_save_screenshot(App *app, Size size) {
    if (!app->debug.wants_screenshot)
        return;
    app->debug.wants_screenshot = false;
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
