#include "game/rules.h"

static void start(Thing *bridge, const Part *part) {
    bridge->on = part->wire.count == 0;
    bridge->timer = bridge->on ? LIFT_TICKS : 0;
}

const KindRules BRIDGE_RULES = {
    .start = start,
    .events = {EVENT_BARS, EVENT_BARS},
    .causes = BY_NOTHING,
    .effects = {"sinks", "rises"},
    .look = {SHAPE_DECK, "bridge", .map_color = {0.4f, 0.4f, 0.5f}},
};
