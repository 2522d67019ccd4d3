#include "play/controls.h"

#define DEGREES_PER_COUNT 0.12f
#define TURN_DEGREES_PER_SECOND 150.0f
#define STEEPEST 85.0f
#define FLY_TILES_PER_SECOND 6.0f

static const Button BUTTONS[ACTION_COUNT] = {
    [ACTION_ATTACK] = BUTTON_ATTACK, [ACTION_USE] = BUTTON_USE, [ACTION_FLARE] = BUTTON_FLARE,
    [ACTION_BOMB] = BUTTON_BOMB,     [ACTION_EAT] = BUTTON_EAT, [ACTION_SWAP] = BUTTON_SWAP,
    [ACTION_UNDO] = BUTTON_UNDO};

static const Button OF_DIFFICULTY[] = {
    [DIFFICULTY_GENTLE] = BUTTON_GENTLE, [DIFFICULTY_HARSH] = BUTTON_HARSH};

static float axis(const Settings *settings, const bool *states, Action less, Action more) {
    return (float)(action_in(settings, more, states) - action_in(settings, less, states));
}

static Point walk_of(const Settings *settings, const bool *states) {
    return (Point){axis(settings, states, ACTION_LEFT, ACTION_RIGHT),
                   axis(settings, states, ACTION_BACK, ACTION_FORWARD)};
}

static void look(Controls *controls, const Steering *steering) {
    const Devices *devices = steering->devices;
    const int *values = steering->settings->values;
    /* The push is squared, so that a small one aims finely. */
    const Point stick = {devices->look_stick.x * fabsf(devices->look_stick.x),
                         devices->look_stick.y * fabsf(devices->look_stick.y) * 0.6f};
    Point turn =
        point_along((Point){0, 0}, stick, 1.3f * TURN_DEGREES_PER_SECOND * steering->seconds);
    if (steering->mouse_looks)
        turn = point_along(turn, devices->pointer_move, DEGREES_PER_COUNT);
    const float sensitivity = (float)values[SETTING_SENSITIVITY] / 100;
    const float keys = axis(steering->settings, devices->down, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    controls->yaw = fmodf(controls->yaw + turn.x * sensitivity +
                              keys * TURN_DEGREES_PER_SECOND * steering->seconds,
                          360);
    controls->pitch =
        clamp(controls->pitch + turn.y * (values[SETTING_INVERT_LOOK] ? sensitivity : -sensitivity),
              -STEEPEST, STEEPEST);
}

static void fly(Controls *controls, const Steering *steering) {
    const Devices *devices = steering->devices;
    const Camera view = {.yaw = controls->yaw};
    const float step = FLY_TILES_PER_SECOND * steering->seconds * (devices->shift ? 4.0f : 1.0f);
    const float pitch = radians(controls->pitch);
    const Vec3 ahead =
        vec3_over(point_along((Point){0, 0}, camera_ahead(&view), cosf(pitch)), sinf(pitch));
    controls->eye = vec3_along(controls->eye, ahead, controls->walk.y * step);
    controls->eye =
        vec3_along(controls->eye, vec3_over(camera_right(&view), 0), controls->walk.x * step);
    controls->eye.y +=
        (float)(devices->down[KEY_LETTER('E')] - devices->down[KEY_LETTER('Q')]) * step;
}

void controls_steer(Controls *controls, const Steering *steering) {
    const Devices *devices = steering->devices;
    const Settings *settings = steering->settings;
    look(controls, steering);
    const Point keys = walk_of(settings, devices->down), taps = walk_of(settings, devices->pressed);
    controls->walk = (Point){clamp(keys.x + devices->walk_stick.x, -1, 1),
                             clamp(keys.y - devices->walk_stick.y, -1, 1)};
    controls->held = OF_DIFFICULTY[settings->values[SETTING_DIFFICULTY]];
    if (controls->flying) {
        fly(controls, steering);
        return;
    }
    if (taps.x != 0 || taps.y != 0)
        controls->tapped_walk = taps;
    for (Action action = 0; action < ACTION_COUNT && !steering->walks_only; action++) {
        const bool is_held = action != ACTION_UNDO && action_in(settings, action, devices->down);
        controls->held |= is_held ? BUTTONS[action] : 0;
        controls->tapped |= action_in(settings, action, devices->pressed) ? BUTTONS[action] : 0;
    }
    controls->tapped |= devices->wheel != 0 && !steering->walks_only ? BUTTON_SWAP : 0;
}

Input controls_take_input(Controls *controls) {
    const Point walk =
        controls->walk.x != 0 || controls->walk.y != 0 ? controls->walk : controls->tapped_walk;
    const Input input = {.forward = (int8_t)(walk.y * FULL_STRIDE),
                         .strafe = (int8_t)(walk.x * FULL_STRIDE),
                         .yaw = angle_from_degrees(controls->yaw),
                         .pitch = (int16_t)(controls->pitch * (65536.0f / 360)),
                         .buttons = (uint16_t)(controls->held | controls->tapped)};
    controls->tapped = 0;
    controls->tapped_walk = (Point){0, 0};
    return input;
}

void controls_follow(Controls *controls, const Player *player) {
    *controls =
        (Controls){.held = controls->held,
                   .yaw = angle_degrees(player->yaw),
                   .pitch = clamp((float)player->pitch * (360.0f / 65536), -STEEPEST, STEEPEST)};
}

void controls_toggle_flight(Controls *controls, const Game *game) {
    if (controls->flying) {
        controls_follow(controls, &game->player);
    } else {
        controls->flying = true;
        controls->eye =
            vec3_over(game->player.at, floor_under(game->level, game->player.at) + EYE_HEIGHT);
    }
}

Camera controls_camera(const Controls *controls, const Game *game, const Settings *settings,
                       float share, float aspect) {
    const Player *player = &game->player;
    Camera camera = {.at = {mix(game->player_previous.x, player->at.x, share),
                            mix(game->player_previous.y, player->at.y, share)},
                     .height = game->outcome == OUTCOME_DIED ? 0.25f : EYE_HEIGHT,
                     .yaw = controls->yaw,
                     .pitch = controls->pitch,
                     .field_of_view = (float)settings->values[SETTING_FIELD_OF_VIEW],
                     .aspect = aspect};
    camera.height += floor_under(game->level, camera.at);
    if (settings->values[SETTING_HEAD_BOB]) {
        camera.height += 0.03f * player_pace(player) * (sinf(player_stride(player) * PI) - 0.6f);
        /* The body follows a strike through, and rocks with a wound. */
        const float follow = player->struck ? (float)player->cooldown / (float)player->rest : 0;
        camera.yaw -= 2.5f * sinf(follow * follow * PI);
        camera.height -= 0.4f * sqrtf(point_dot(player->knock, player->knock));
    }
    if (controls->flying) {
        camera.at = (Point){controls->eye.x, controls->eye.z};
        camera.height = controls->eye.y;
    }
    return camera;
}
