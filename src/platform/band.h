/* Plays a score, round and round. Danger brings in more players, who keep to the same chords.
 *
 * A line of music is words with spaces between them, and repeats until its strain ends:
 *
 *   A4 Bb3 C#5   Notes.
 *   1 2 3 ... 9  Notes of the bar's chord: its bass, a fifth above, and its tones from G3 up.
 *   345          Several of them at once.
 *   -            A rest.
 *   A4:1.5       It lasts so many beats, as do those after it. Until then, a note lasts one.
 *   A4!          It is stressed.
 *   |            A bar ends here.
 *
 * A chord is written like D, F#m, Asus or Gm/Bb, and lasts one bar. */
#pragma once

#include "platform/synth.h"

#include <stdbool.h>
#include <stdint.h>

enum { SCORE_STRAINS = 7, STRAIN_STAVES = 6 };

typedef struct Stave {
    Instrument instrument;
    float force;
    const char *line;
    int octave; /* It is played so many higher. */
} Stave;

/* It is one section of a piece. */
typedef struct Strain {
    const char *chords;
    Stave staves[STRAIN_STAVES];
} Strain;

typedef struct Score {
    float tempo;      /* Beats a minute. */
    int beats;        /* To a bar. */
    const char *form; /* The order of the strains, the first of which is A. */
    Stave danger[STRAIN_STAVES];
    Strain strains[SCORE_STRAINS];
} Score;

typedef struct Band Band;

Band *band_create(const Score *score);
void band_destroy(Band *band);
/* Returns the rest of the first line at which a bar has the wrong length, or NULL. */
const char *band_mistake(const Band *band);
/* How long it takes to come round. */
float band_seconds(const Band *band);
void band_rewind(Band *band);
/* The mix follows it over the next few seconds. */
void band_set_danger(Band *band, bool danger);
/* Writes left and right in turn at SYNTH_RATE. `frames` is a multiple of SYNTH_BLOCK. */
void band_read(Band *band, int16_t *samples, int frames);
