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

struct Sensing {
    Bounds *bounds;
    ARRAY(Sensor) sensors;
    int *dark_in; /* By channel, this is the last case in which one of its sensors was dark. */
    int cases;
    Tints tints;
    int looked;     /* The lamplight on this many of the game's sensors has been looked at. */
    BeamWalk *walk; /* It is NULL until all has. */
};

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

Sensing *sensing_begin(Bounds *bounds) {
    Sensing sensing = {bounds, .dark_in = memory_zeroed(bounds->game->channel_count, sizeof(int)),
                       .tints = bounds_cast_shadows(bounds)};
    return memory_copy(&sensing, sizeof sensing);
}

static void look_at_sensor(Sensing *sensing, int index) {
    Bounds *bounds = sensing->bounds;
    const Thing *sensor = &bounds->game->things.items[index];
    const Part *part = thing_part(bounds->game, sensor);
    if (part->wire.count > 0 && !is_settled(bounds, index, part->wire.channels[0]))
        ARRAY_PUSH(sensing->sensors, (Sensor){index, part->wire.channels[0], sensor_gauge(part),
                                              bounds_lamplight(bounds, &sensing->tints, sensor)});
}

bool sensing_step(Sensing *sensing) {
    const Game *game = sensing->bounds->game;
    if (sensing->walk)
        return beam_walk_step(sensing->walk);
    if (sensing->looked < game->sensors.count && !budget_spent(sensing->bounds->budget))
        look_at_sensor(sensing, game->sensors.items[sensing->looked++]);
    else if (sensing->sensors.count > 0 && rgb_max(brightest_beam(game)) > 0)
        sensing->walk = beam_walk_begin(sensing->bounds, feel_case, sensing);
    else
        return false;
    return true;
}

void sensing_end(Sensing *sensing) {
    if (!sensing->walk || !beam_walk_end(sensing->walk))
        feel_all(sensing, NULL, brightest_beam(sensing->bounds->game));
    free(sensing->tints.flames.items);
    free(sensing->sensors.items);
    free(sensing->dark_in);
    free(sensing);
}
