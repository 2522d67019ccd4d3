#include "studio.h"

#include "platform/window.h"

Renderer studio;
static Window *window;
static Target target;

int studio_open(void **state) {
    (void)state;
    Diag diag = {0};
    Names files = {0};
    window = window_open_hidden(&diag);
    if (window)
        programs_load(&studio.programs, shipped_data(), shipped_constants(), &files, &diag);
    names_free(&files);
    return !diag_flush(&diag);
}

int studio_close(void **state) {
    (void)state;
    target_free(&target);
    renderer_free(&studio);
    window_close(window);
    return 0;
}

void studio_show(const Game *game) {
    Diag diag = {0};
    Names files = {0};
    renderer_forget_world(&studio);
    renderer_load_pictures(&studio, game->level, shipped_data(), &files, &diag);
    names_free(&files);
    assert_true(diag_flush(&diag));
}

Look look_with(const Game *game, const char *settings) {
    Look look = look_of(shipped_constants(), game->level);
    Diag diag = {0};
    for (Span rest = span_of(settings); !span_empty(rest);)
        assert_true(look_set(&look, span_take_word(&rest), FROM_COMMAND_LINE, (Place){0}, &diag));
    return look;
}

Image studio_shoot(Frame frame, int width, int height) {
    frame.camera.aspect = (float)width / (float)height;
    assert_true(target_use(&target, width, height));
    renderer_draw(&studio, &frame);
    Image image = target_read(width, height);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return image;
}

Camera eye_at(float x, float y, float yaw) {
    return (Camera){{x, y}, EYE_HEIGHT, yaw, 0, DEFAULT_FIELD_OF_VIEW};
}
