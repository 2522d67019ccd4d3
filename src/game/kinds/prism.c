#include "game/rules.h"

static crl_optic optic(const Thing *prism, const Part *part) {
    (void)prism;
    (void)part;
    return (crl_optic){CRL_OPTIC_PRISM};
}

const KindRules PRISM_RULES = {
    .optic = optic,
    .causes = BY_NOTHING,
    .look = {SHAPE_OPTIC, .pictures = {{"prism"}}},
};
