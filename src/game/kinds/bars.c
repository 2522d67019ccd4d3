#include "game/rules.h"

const KindRules BARS_RULES = {
    .events = {EVENT_BARS, EVENT_BARS},
    .causes = BY_NOTHING,
    .effects = {"fall", "rise"},
    .look = {.pictures = {{"bars", 1, MOUNT_FENCE}}, .map_color = {0.7f, 0.72f, 0.8f}},
};
