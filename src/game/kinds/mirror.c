/* A mirror is on while its slant is swapped. */
#include "game/rules.h"

static void start(Thing *mirror, const Part *part) {
    mirror->on = wire_is_inverted(&part->wire);
}

static void turn(Game *game, int index) {
    undo_note(game);
    thing_toggle(game, index);
}

static crl_optic optic(const Thing *mirror, const Part *part) {
    return (crl_optic){CRL_OPTIC_MIRROR,
                       .slant = part->slant != mirror->on ? CRL_BACKSLASH : CRL_SLASH};
}

static unsigned causes_ruled_out(const Part *part) {
    return part->fixed || part->wire.count > 0 ? BY_HAND : 0;
}

static int picture_of(const Part *part) {
    return part->slant + (causes_ruled_out(part) ? 2 : 0);
}

const KindRules MIRROR_RULES = {
    .start = start,
    .use = turn,
    .optic = optic,
    .events = {EVENT_TURN, EVENT_TURN},
    .causes = BY_HAND,
    .causes_ruled_out = causes_ruled_out,
    .worth = WORTH_LIGHT,
    .verbs = {"Turn"},
    .effects = {"turns back", "turns"},
    .look = {SHAPE_OPTIC,
             .pictures =
                 {{"mirror"}, {"mirror_backslash"}, {"mirror_fixed"}, {"mirror_fixed_backslash"}},
             .picture_of = picture_of},
};
