/* What a room does to a sound: it echoes, and its walls muffle. This is all that uses OpenAL's EFX
 * extension, and where there is none it does nothing. It needs a current context. */
#pragma once

#include <stdbool.h>

typedef struct Reverb {
    float seconds; /* In which it falls by 60 dB. */
    float gain;    /* From 0, which is dry, to 1. */
} Reverb;

/* All zero does nothing. */
typedef struct Acoustics {
    unsigned slot, effect, filter;
    Reverb reverb;
} Acoustics;

Acoustics acoustics_open(void);
/* The sources must have been deleted. */
void acoustics_close(Acoustics *acoustics);
void acoustics_set_reverb(Acoustics *acoustics, Reverb reverb);
void acoustics_route(const Acoustics *acoustics, unsigned source, bool echoes, bool muffled);
