/* What sensors can be: their lamplight's range, with the beams of each case on top. */
#include "solver/beam_cases.h"
#include "solver/bounds_light.h"
#include "solver/relevance.h"

#define MARGIN 1e-4f /* For rounding. */

typedef struct Sensor {
    int index, channel;
    Gauge gauge;
    Range lamplight;
} Sensor;

typedef struct Sensing {
    Bounds *bounds;
    ARRAY(Sensor) sensors;
    int *dark_in; /* By channel, this is the last case in which one of its sensors was dark. */
    int cases;
} Sensing;

static bool is_settled(const Bounds *bounds, int index, int channel) {
    return !bounds->goals && bounds->lit_together[channel] &&
           bounds->possible->things[index] == (EVER_ON | EVER_OFF);
}

static void feel(Sensing *sensing, const Sensor *sensor, Range beams) {
    const Game *game = sensing->bounds->game;
    const float above = thing_part(game, &game->things.items[sensor->index])->above;
    const Range sums = gauge_range(&sensor->gauge, beams);
    const float most = gauge_pick(&sensor->gauge, rgb_add(sensor->lamplight.most, sums.most));
    const float least = gauge_pick(&sensor->gauge, rgb_add(sensor->lamplight.least, sums.least));
    const bool on = most > 0 && most > above - MARGIN;
    bounds_note_thing(sensing->bounds, sensor->index,
                      (on ? EVER_ON : 0) | (least <= above + MARGIN ? EVER_OFF : 0));
    if (!on)
        sensing->dark_in[sensor->channel] = sensing->cases;
}

/* With no case, the beams on each sensor lie anywhere from black to `brightest`. */
static bool feel_all(Sensing *sensing, const BeamCase *found, Rgb brightest) {
    Bounds *bounds = sensing->bounds;
    sensing->cases++;
    for (int n = 0; n < sensing->sensors.count; n++) {
        const Tile tile = bounds->game->things.items[sensing->sensors.items[n].index].tile;
        crl_rgb beam = {0};
        if (found)
            world_expect(crl_steady_light(found->light, tile.x, tile.y, 0, &beam));
        feel(sensing, &sensing->sensors.items[n],
             (Range){rgb_from_light(beam), found ? rgb_from_light(beam) : brightest});
    }
    bool settled = true;
    for (int n = 0; n < sensing->sensors.count; n++) {
        const int channel = sensing->sensors.items[n].channel;
        if (sensing->dark_in[channel] != sensing->cases) {
            sensing->dark_in[channel] = sensing->cases; /* Once is enough. */
            bounds->grew |= !bounds->lit_together[channel];
            bounds->lit_together[channel] = true;
            if (found && bounds->goals)
                goals_add(bounds->goals, bounds->game, channel, found->settings, found->count);
        }
        settled &= is_settled(bounds, sensing->sensors.items[n].index, channel);
    }
    return !settled;
}

static bool feel_case(void *sensing, const BeamCase *found) {
    return feel_all(sensing, found, (Rgb){0, 0, 0});
}

void bounds_feel_light(Bounds *bounds) {
    const Game *game = bounds->game;
    const Tints tints = bounds_cast_shadows(bounds);
    Sensing sensing = {bounds, .dark_in = memory_zeroed(game->channel_count, sizeof(int))};
    for (int n = 0; n < game->sensors.count && !budget_spent(bounds->budget); n++) {
        const int index = game->sensors.items[n];
        const Thing *sensor = &game->things.items[index];
        const Part *part = thing_part(game, sensor);
        if (part->wire.count > 0 && !is_settled(bounds, index, part->wire.channels[0]))
            ARRAY_PUSH(sensing.sensors, (Sensor){index, part->wire.channels[0], sensor_gauge(part),
                                                 bounds_lamplight(bounds, &tints, sensor)});
    }
    const Rgb beams = brightest_beam(game);
    if (sensing.sensors.count > 0 &&
        (rgb_max(beams) == 0 || !beam_cases_visit(bounds, feel_case, &sensing)))
        feel_all(&sensing, NULL, beams);
    free(tints.flames.items);
    free(sensing.sensors.items);
    free(sensing.dark_in);
}
