#include "platform/band.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLOCKS_PER_SECOND ((float)SYNTH_RATE / SYNTH_BLOCK)
#define RISE_SECONDS 0.7f
#define FALL_SECONDS 4.0f
#define CALM_IN_DANGER 0.75f
#define LOUDNESS 0.07f

enum { CALM, DANGER, OCTAVE = 12, LOWEST_BASS = 36, LOWEST_UPPER = 55, MOST_BARS = 16 };

/* Pitches are counted in semitones from C. */
typedef struct Chord {
    int bass;
    bool tones[OCTAVE];
} Chord;

typedef struct Cue {
    int block, order;
    Note note;
} Cue;

struct Band {
    const Score *score;
    const char *mistake;
    ARRAY(Cue) cues; /* By time. */
    int length, block, next_cue;
    bool in_danger;
    float danger;
    Synth *synth;
};

static int read_pitch(const char **text) {
    static const int FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    const int natural = FROM_A[*(*text)++ - 'A'], shift = (**text == '#') - (**text == 'b');
    *text += shift != 0;
    return (natural + shift + OCTAVE) % OCTAVE;
}

static Chord read_chord(const char **text) {
    const int root = read_pitch(text), third = **text == 'm' ? 3 : **text == 's' ? 5 : 4;
    Chord chord = {root};
    chord.tones[root] = chord.tones[(root + third) % OCTAVE] = true;
    chord.tones[(root + 7) % OCTAVE] = true;
    *text += strcspn(*text, "/ ");
    if (**text == '/') {
        ++*text;
        chord.bass = read_pitch(text);
    }
    *text += strspn(*text, " ");
    return chord;
}

/* The upper tones keep to one range, so each moves little from one chord to the next. */
static int chord_key(const Chord *chord, int number) {
    const int bass = LOWEST_BASS + chord->bass;
    if (number == 1)
        return bass;
    int key = number == 2 ? bass + 6 : LOWEST_UPPER - 1;
    for (int left = max_int(number - 2, 1); left > 0; left -= chord->tones[key % OCTAVE])
        key++;
    return key;
}

static int block_of(const Score *score, float beat) {
    return (int)(beat * 60 / score->tempo * BLOCKS_PER_SECOND);
}

/* No two notes are quite on the beat, or quite as loud. */
static void add_cue(Band *band, float beat, Note note) {
    const uint32_t chance = hash_tile(band->cues.count, note.key);
    note.force *= 0.88f + (float)(chance / 8 % 25) / 100;
    ARRAY_PUSH(band->cues,
               (Cue){block_of(band->score, beat) + (int)(chance % 5), band->cues.count, note});
}

static void add_stave(Band *band, const Stave *stave, int group, const Chord *chords, int bars,
                      float start) {
    const float bar = (float)band->score->beats;
    float beats = 1;
    const char *word = stave->line;
    for (float beat = 0; word && beat < (float)bars * bar;) {
        const size_t size = strcspn(word, " ");
        const char *colon = memchr(word, ':', size), *at = word;
        beats = colon ? strtof(colon + 1, NULL) : beats;
        Note note = {stave->instrument, OCTAVE * stave->octave, beats * 60 / band->score->tempo,
                     stave->force * (memchr(word, '!', size) ? 1.5f : 1), group};
        if (isupper(*at)) {
            note.key += read_pitch(&at);
            note.key += OCTAVE * (*at - '0' + 1);
            add_cue(band, start + beat, note);
        }
        for (at = word; isdigit(*at); at++) {
            note.key = OCTAVE * stave->octave + chord_key(&chords[(int)(beat / bar)], *at - '0');
            add_cue(band, start + beat, note);
        }
        beat += *word == '|' ? 0 : beats;
        if ((*word == '|' || !word[size]) && fmodf(beat, bar) != 0 && !band->mistake)
            band->mistake = word;
        word = word[size] ? word + size + 1 : stave->line;
    }
}

static int compare_cues(const void *a, const void *b) {
    const Cue *one = a, *other = b;
    return one->block != other->block ? one->block - other->block : one->order - other->order;
}

Band *band_create(const Score *score) {
    Band *band = memory_zeroed(1, sizeof *band);
    *band = (Band){score, .synth = synth_create()};
    float start = 0;
    for (const char *letter = score->form; *letter; letter++) {
        const Strain *strain = &score->strains[*letter - 'A'];
        Chord chords[MOST_BARS];
        int bars = 0;
        for (const char *text = strain->chords; *text && bars < MOST_BARS;)
            chords[bars++] = read_chord(&text);
        for (int i = 0; i < STRAIN_STAVES; i++) {
            add_stave(band, &strain->staves[i], CALM, chords, bars, start);
            add_stave(band, &score->danger[i], DANGER, chords, bars, start);
        }
        start += (float)(bars * score->beats);
    }
    band->length = block_of(score, start);
    if (band->cues.count > 0)
        qsort(band->cues.items, (size_t)band->cues.count, sizeof(Cue), compare_cues);
    return band;
}

void band_destroy(Band *band) {
    if (!band)
        return;
    free(band->cues.items);
    free(band->synth);
    free(band);
}

const char *band_mistake(const Band *band) {
    return band->mistake;
}

float band_seconds(const Band *band) {
    return (float)band->length / BLOCKS_PER_SECOND;
}

void band_rewind(Band *band) {
    band->block = band->next_cue = 0;
    band->danger = 0;
    synth_silence(band->synth);
}

void band_set_danger(Band *band, bool danger) {
    band->in_danger = danger;
}

/* What still rings at the end rings on over the start, so there is no join. */
static void play_cues(Band *band) {
    for (; band->next_cue < band->cues.count; band->next_cue++) {
        const Cue *cue = &band->cues.items[band->next_cue];
        if (cue->block > band->block)
            break;
        if (cue->note.group == CALM || band->danger > 0)
            synth_play(band->synth, cue->note);
    }
    if (++band->block == band->length)
        band->block = band->next_cue = 0;
}

void band_read(Band *band, int16_t *samples, int frames) {
    const float change = 1 / (band->in_danger ? RISE_SECONDS : -FALL_SECONDS) / BLOCKS_PER_SECOND;
    for (; frames > 0; frames -= SYNTH_BLOCK) {
        band->danger = clamp(band->danger + change, 0, 1);
        play_cues(band);
        const float gains[] = {[CALM] = mix(1, CALM_IN_DANGER, band->danger), band->danger};
        float block[SYNTH_BLOCK][2];
        synth_render(band->synth, gains, block);
        for (int i = 0; i < 2 * SYNTH_BLOCK; i++)
            *samples++ = (int16_t)(INT16_MAX * clamp(LOUDNESS * block[i / 2][i % 2], -1, 1));
    }
}
