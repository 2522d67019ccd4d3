/* The source of a beam. The lighting library traces the beam itself. */
#include "game/rules.h"

static int compass_point(const Part *part) {
    return (angle_from_degrees(part->facing) + 0x2000) >> 14 & 3;
}

static crl_optic optic(const Thing *source, const Part *part) {
    return (crl_optic){CRL_OPTIC_SOURCE, rgb_to_light(part->color),
                       (crl_compass)compass_point(part), .off = !source->on};
}

const KindRules BEAM_RULES = {
    .start = start_shining,
    .optic = optic,
    .events = {EVENT_BEAM_OFF, EVENT_BEAM_ON},
    .causes = BY_NOTHING,
    .look = {SHAPE_OPTIC, .pictures = {{"beam_north"}, {"beam"}, {"beam_south"}, {"beam_west"}},
             .picture_of = compass_point},
};
