#include "game/rules.h"

float hue_strength(Hue hue, Rgb light) {
    const float channels[] = {[HUE_RED] = light.r, [HUE_GREEN] = light.g, [HUE_BLUE] = light.b};
    if (hue == HUE_ANY)
        return rgb_max(light);
    return channels[hue] - fminf(light.r, fminf(light.g, light.b));
}

static bool feels(const Game *game, const Thing *sensor) {
    const Part *part = thing_part(game, sensor);
    return hue_strength(part->hue, game_light(game, sensor->tile, false)) > part->above;
}

static void describe(Buffer *text, const Level *level, const Part *part) {
    static const char *const hues[] = {"", "red ", "green ", "blue "};
    (void)level;
    buffer_format(text, "%ssensor", hues[part->hue]);
}

static int picture_of(const Part *part) {
    return part->hue;
}

static void pose_sensor(Pose *pose) {
    static const Rgb hues[] = {{1, 1, 1}, {1, 0.15f, 0.1f}, {0.3f, 1, 0.2f}, {0.2f, 0.45f, 1}};
    pose->halo = rgb_scale(hues[pose->part->hue], pose->thing->on ? 0.6f : 0);
}

#define SENSOR(name)                                                                               \
    { name, 0.8f, .casts_shadow = true, .flame = 0.64f, .halo = 0.45f }

const KindRules SENSOR_RULES = {
    .feels = feels,
    .events = {EVENT_SENSOR_OFF, EVENT_SENSOR_ON},
    .causes = BY_LIGHT,
    .describe = describe,
    .look = {.pictures = {SENSOR("sensor_any"), SENSOR("sensor_red"), SENSOR("sensor_green"),
                          SENSOR("sensor_blue")},
             .picture_of = picture_of,
             .pose = pose_sensor},
};
