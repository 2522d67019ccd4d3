#include "game/rules.h"

enum { GAUGE = HUE_WHITE + 1, THORNS }; /* These pictures follow those of the hues. */
enum { GAUGE_STEPS = 8 };

static bool is_primary(Hue hue) {
    return hue >= HUE_RED && hue <= HUE_BLUE;
}

Gauge sensor_gauge(const Part *sensor) {
    static const Gauge gauges[] = {
        [HUE_ANY] = {true, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        [HUE_RED] = {true, {{1, -1, 0}, {1, 0, -1}, {0, 0, 0}}},
        [HUE_GREEN] = {true, {{-1, 1, 0}, {0, 1, -1}, {0, 0, 0}}},
        [HUE_BLUE] = {true, {{-1, 0, 1}, {0, -1, 1}, {0, 0, 0}}},
        [HUE_YELLOW] = {false, {{1, 0, -1}, {0, 1, -1}, {0, 1, -1}}},
        [HUE_CYAN] = {false, {{-1, 1, 0}, {-1, 0, 1}, {-1, 0, 1}}},
        [HUE_MAGENTA] = {false, {{1, -1, 0}, {0, -1, 1}, {0, -1, 1}}},
        [HUE_WHITE] = {false, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    };
    const Gauge gauge = gauges[sensor->hue];
    if (sensor->pure && is_primary(sensor->hue))
        return (Gauge){false, {gauge.weights[0], gauge.weights[1], gauge.weights[1]}};
    return gauge;
}

float sensor_reading(const Part *sensor, Rgb light) {
    const Gauge gauge = sensor_gauge(sensor);
    return gauge_pick(&gauge,
                      (Rgb){rgb_dot(gauge.weights[0], light), rgb_dot(gauge.weights[1], light),
                            rgb_dot(gauge.weights[2], light)});
}

static bool feels(const Game *game, const Thing *sensor) {
    const Part *part = thing_part(game, sensor);
    return sensor_reading(part, game_light(game, sensor->tile, FELT_BY_SENSORS)) > part->above;
}

static void add_hue(Buffer *text, const Part *part) {
    static const char *const hues[] = {"",        "red ",  "green ",   "blue ",
                                       "yellow ", "cyan ", "magenta ", "white "};
    buffer_format(text, "%s%s", part->pure && is_primary(part->hue) ? "pure " : "",
                  hues[part->hue]);
}

static void describe(Buffer *text, const Level *level, const Part *part) {
    (void)level;
    add_hue(text, part);
    buffer_format(text, "sensor");
}

/* The light is spoilt if the sensor would wake once the channels that it does not want were gone.
 */
static void remark(Buffer *text, const Game *game, const Thing *sensor) {
    static const Rgb wanted[] = {{1, 1, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1},
                                 {1, 1, 0}, {0, 1, 1}, {1, 0, 1}, {1, 1, 1}};
    const Part *part = thing_part(game, sensor);
    const Rgb light = game_light(game, sensor->tile, FELT_BY_SENSORS);
    if (sensor->on)
        return;
    buffer_format(text, "It wakes in ");
    add_hue(text, part);
    const Rgb own = rgb_multiply(light, wanted[part->hue]),
              other = rgb_add(light, rgb_scale(own, -1));
    if (sensor_reading(part, own) <= part->above)
        buffer_format(text, "light, and has too little");
    else if (is_primary(part->hue) && !part->pure)
        buffer_format(text, "light, and this is too near white");
    else
        buffer_format(text, "light, and %s spoils this",
                      other.r == rgb_max(other)   ? "red"
                      : other.g == rgb_max(other) ? "green"
                                                  : "blue");
}

static int picture_of(const Part *part) {
    return part->hue;
}

/* Any light of its colour shows as a step, and the last is kept for waking. */
static int gauge_steps(const Pose *pose) {
    if (pose->thing->on)
        return GAUGE_STEPS;
    const float reading =
        sensor_reading(pose->part, game_light(pose->game, pose->thing->tile, FELT_BY_SENSORS));
    const float share = clamp(reading / fmaxf(pose->part->above, 0.01f), 0, 1);
    return (int)ceilf(share * (GAUGE_STEPS - 1) - 0.05f);
}

static void pose_sensor(Pose *pose) {
    static const Rgb hues[] = {{1, 1, 1},        {1, 0.15f, 0.1f}, {0.3f, 1, 0.2f},
                               {0.2f, 0.45f, 1}, {1, 0.9f, 0.15f}, {0.2f, 1, 1},
                               {1, 0.2f, 1},     {1, 1, 1}};
    pose->halo = rgb_scale(hues[pose->part->hue], pose->thing->on ? 0.6f : 0);
    pose->overlay_shine = hues[pose->part->hue];
    pose->overlays[0].picture = GAUGE;
    pose->overlays[0].frame = gauge_steps(pose);
    pose->overlays[1].picture = pose->part->pure && is_primary(pose->part->hue) ? THORNS : 0;
}

#define SENSOR(name)                                                                               \
    { name, 0.8f, .casts_shadow = true, .flame = 0.64f, .halo = 0.45f }

const KindRules SENSOR_RULES = {
    .feels = feels,
    .events = {EVENT_SENSOR_OFF, EVENT_SENSOR_ON},
    .causes = BY_LIGHT,
    .describe = describe,
    .remark = remark,
    .look = {.pictures = {SENSOR("sensor_any"), SENSOR("sensor_red"), SENSOR("sensor_green"),
                          SENSOR("sensor_blue"), SENSOR("sensor_yellow"), SENSOR("sensor_cyan"),
                          SENSOR("sensor_magenta"),
                          SENSOR("sensor_white"), [GAUGE] = {"sensor_gauge", 0.8f * 4 / 3},
                          [THORNS] = {"sensor_pure", 0.8f * 4 / 3}},
             .picture_of = picture_of,
             .pose = pose_sensor},
};
