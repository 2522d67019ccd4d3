#include "game/ruleset.h"

#include "game/game.h"

/* Replays depend on each number of a released version, so none of them may change. */
static const Ruleset RULESETS[RULES_VERSION] = {
    {.version = 1,
     .buttons = BUTTON_UNDO - 1,
     .jab = {1, 1, 0.16f, .sweeps = true},
     .bolt = {1, 1, 0.16f},
     .blast = {8, 0, 0.16f},
     .jab_rest = 22,
     .ambush = 1,
     .felt_by_shades = FELT_BY_ALL,
     .uses_behind = true},
    {.version = 2,
     .buttons = UINT16_MAX,
     .jab = {0, 1, 0.06f},
     .strike = {1, 3, 0.4f, .heavy = true, .sweeps = true},
     .bolt = {1, 1, 0.12f},
     .blast = {8, 0, 0.5f, .heavy = true},
     .jab_rest = 20,
     .strike_rest = 30,
     .draw_ticks = 22,
     .ambush = 4,
     .bolt_cost = WAND_CHARGE / WAND_BOLTS,
     .sparks = true,
     .dark_hides = true,
     .felt_by_shades = FELT_BY_ARMOUR,
     .warning = 12,
     .commit = 22,
     .lunge = 0.07f,
     .arenas = true,
     .roar = 80,
     .help_leaves = true,
     .singe = 1,
     .uses_corners = true},
};

const Hardship HARDSHIPS[] = {
    [DIFFICULTY_GENTLE] = {.worst_wound = 1,
                           .mend_ticks = 75,
                           .blows = 2,
                           .warning = 20,
                           .speed = 0.7f,
                           .rest = 1.5f},
    [DIFFICULTY_NORMAL] = {.worst_wound = FULL_HEALTH, .blows = 1, .speed = 1, .rest = 1},
    [DIFFICULTY_HARSH] = {.wound_added = 1,
                          .worst_wound = FULL_HEALTH,
                          .blows = 1,
                          .warning = -6,
                          .speed = 1.15f,
                          .rest = 0.6f},
};

const Ruleset *ruleset_of(int version) {
    assert(version >= 1 && version <= RULES_VERSION);
    return &RULESETS[version - 1];
}
