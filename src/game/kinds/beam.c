/* The source of a beam. The lighting library traces the beam itself. */
#include "game/rules.h"

static crl_optic optic(const Thing *source, const Part *part) {
    return (crl_optic){CRL_OPTIC_SOURCE, rgb_to_light(part->color),
                       (crl_compass)((angle_from_degrees(part->facing) + 0x2000) >> 14 & 3),
                       .off = !source->on};
}

const KindRules BEAM_RULES = {
    .start = start_on_unless_wired,
    .optic = optic,
    .events = {EVENT_BEAM_OFF, EVENT_BEAM_ON},
    .causes = BY_NOTHING,
    .look = {SHAPE_CRATE, "iron", .map_color = {0.95f, 0.85f, 0.5f}},
};
