/* Instruments, and the hall that they play in. An instrument is a few partials that each die away
 * at their own pace, through one filter. Sound is made a block at a time. */
#pragma once

enum { SYNTH_RATE = 32000, SYNTH_BLOCK = 64 };

typedef enum Instrument {
    HARP,
    PLUCK,
    GLASS,
    CHIME,
    BELL,
    FLUTE,
    REED,
    ORGAN,
    CHOIR,
    STRINGS,
    CELLO,
    SHORT_BOW,
    HORN,
    DRUM,
    TOM,
    TICK,
    INSTRUMENT_COUNT
} Instrument;

typedef struct Note {
    Instrument instrument;
    int key;              /* In semitones, with middle C at 60. */
    float seconds, force; /* How long it is held, and how hard it is played. */
    int group;            /* It follows that one of the gains of synth_render. */
} Note;

typedef struct Synth Synth;

/* The caller frees it. */
Synth *synth_create(void);
void synth_silence(Synth *synth);
void synth_play(Synth *synth, Note note);
/* Writes left and right. A gain should move little from one block to the next. */
void synth_render(Synth *synth, const float *gains, float block[SYNTH_BLOCK][2]);
