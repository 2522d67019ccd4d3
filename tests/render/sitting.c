#include "sitting.h"

Game *game;
Image picture;

int put_away(void **state __attribute__((unused))) {
    if (game)
        game_end(game);
    game = NULL;
    image_free(&picture);
    return 0;
}

void show(const char *text) {
    put_away(NULL);
    game = game_from(text);
    studio_show(game);
}

void shoot_frame(Frame frame, const char *settings) {
    const Look look = look_with(game, settings);
    frame.game = game;
    frame.look = &look;
    frame.share = 1;
    image_free(&picture);
    picture = studio_shoot(frame, WIDTH, HEIGHT);
}

void shoot(Camera camera, const char *settings) {
    shoot_frame((Frame){.camera = camera}, settings);
}

Image keep(void) {
    const Image kept = picture;
    picture = (Image){0};
    return kept;
}

int differing_from(Image other) {
    const int count = pixels_differing(&picture, &other);
    image_free(&other);
    return count;
}

Rgb seen_at(Camera camera, float x, float height, float y) {
    const Point off = point_along((Point){x, y}, camera.at, -1);
    const float scale = HEIGHT / (2 * tanf(radians(camera.field_of_view / 2))) /
                        point_dot(off, camera_ahead(&camera));
    const int column = WIDTH / 2 + (int)roundf(point_dot(off, camera_right(&camera)) * scale);
    const int row = HEIGHT / 2 - (int)roundf((height - camera.height) * scale);
    assert_in_range(column, 1, WIDTH - 1);
    assert_in_range(row, 1, HEIGHT - 1);
    return mean_color(&picture, column - 1, row - 1, 2, 2);
}
