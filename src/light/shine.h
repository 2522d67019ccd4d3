/* What a lamp gives at a moment: the blend between its two states. Pure functions. */
#ifndef CRL_SHINE_H
#define CRL_SHINE_H

#include "cresset_light.h"

typedef struct lamp_clock {
    double seconds;
    float calm;    /* The shortest that a transition may take. */
    uint64_t tick; /* Counts changes to the other two. */
} lamp_clock;

bool crli_shine_equals(crl_shine a, crl_shine b);

uint32_t crli_flicker_seed(int x, int y);
crl_shine crli_shine_at(const crl_lamp_desc *desc, uint32_t flicker_seed, const lamp_clock *clock);
/* This uses basic arithmetic alone, so the bits are the same on every machine. */
crl_shine crli_shine_halfway(const crl_lamp_desc *desc);

#endif
