#include "game/rules.h"

static void weigh(Game *game, int index) {
    const Thing *plate = &game->things.items[index];
    const bool has_player = tile_equal(tile_at(game->player.at), plate->tile);
    thing_switch(game, index,
                 thing_with(game, plate->tile, TRAIT_PUSHED) != NO_THING ||
                     (has_player && thing_part(game, plate)->needs == NEEDS_ANY));
}

static unsigned causes_ruled_out(const Part *part) {
    return part->needs == NEEDS_CRATE ? BY_STEP : 0;
}

static int picture_of(const Part *part) {
    return part->needs;
}

const KindRules PLATE_RULES = {
    .weigh = weigh,
    .events = {EVENT_PLATE, EVENT_PLATE},
    .causes = BY_STEP | BY_WEIGHT,
    .causes_ruled_out = causes_ruled_out,
    .verbs = {"Stand on"},
    .look = {.pictures = {[NEEDS_ANY] = {"plate", 1, MOUNT_FLAT},
                          [NEEDS_CRATE] = {"plate_crate", 1, MOUNT_FLAT}},
             .picture_of = picture_of},
};
