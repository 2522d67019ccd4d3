#include "level/built_in_sounds.h"

#include "base/text.h"

const char *const AIR_NAMES[] = {"dungeon", "water", "lava", "night", "crystal", NULL};
const char *const TUNE_NAMES[] = {"crypt", "abbey", "courts", "caverns", "boss", NULL};

static int find(const char *const *names, int count, const char *name) {
    int found = 0;
    while (found < count && !span_is(span_of(name), names[found]))
        found++;
    return found;
}

Air air_find(const char *name) {
    return (Air)find(AIR_NAMES, AIR_COUNT, name);
}

Tune tune_find(const char *name) {
    return (Tune)find(TUNE_NAMES, TUNE_COUNT, name);
}
