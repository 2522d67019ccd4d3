#include "game/rules.h"

static crl_optic optic(const Thing *glass, const Part *part) {
    (void)glass;
    return (crl_optic){CRL_OPTIC_PANE, rgb_to_light(part->color)};
}

const KindRules GLASS_RULES = {
    .optic = optic,
    .causes = BY_NOTHING,
    .look = {SHAPE_OPTIC, .pictures = {{"glass"}}},
};
