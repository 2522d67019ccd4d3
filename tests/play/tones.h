/* Sound files that hold one pure tone. */
#pragma once

enum { PCM = 1, FLOAT = 3 };

/* A tone at half of full scale, whose right channel is an octave up. Zeros mean the usual. */
typedef struct Tone {
    int pitch;
    double seconds;
    int channels, rate, bits, format;
} Tone;

/* Writes a scratch file, as an Ogg if its name says so. */
void save_tone(const char *name, Tone tone);
