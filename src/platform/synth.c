#include "platform/synth.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

#define BLOCK_SECONDS ((float)SYNTH_BLOCK / SYNTH_RATE)
#define INAUDIBLE 0.002f
#define HALL_SECONDS 3.2f
#define HALL_SHARE 0.3f

enum { PARTIALS = 6, PLAYERS = 64, SINE_STEPS = 4096, ECHOES = 8, LONGEST_ECHO = 4096 };

typedef enum Wave { SINE, SAW, NOISE } Wave;

typedef struct Partial {
    float ratio, strength;
    float ring; /* The seconds in which it falls by 60 dB. At 0 it holds. */
    Wave wave;
} Partial;

typedef struct Timbre {
    float attack, release; /* In seconds. */
    float side;            /* From left, -1, to right. */
    Partial partials[PARTIALS];
    float cutoff, resonance; /* Of the filter, which is left open without them. */
    float brightening;       /* At full force, the cutoff is higher by this many times the pitch. */
    float vibrato, droop;    /* Shares of the pitch. A drum starts sharp by the second. */
} Timbre;

/* clang-format off */
static const Timbre TIMBRES[INSTRUMENT_COUNT] = {
    [HARP] = {0.004f, 9, -0.35f, {{1, 1, 4.5f}, {2.001f, 0.5f, 2.6f}, {3.005f, 0.3f, 1.8f},
                                  {4.01f, 0.13f, 1.2f}, {5.02f, 0.05f, 0.8f}, {6.04f, 0.05f, 0.5f}}},
    [PLUCK] = {0.004f, 0.5f, -0.2f, {{1, 1, 0.9f}, {1, -0.9f, 0.45f, SAW}}, 500, 1, 3},
    [GLASS] = {0.003f, 9, 0.4f, {{1, 0.8f, 4}, {1.003f, 0.3f, 3.6f}, {2.005f, 0.25f, 2.2f},
                                 {3.01f, 0.1f, 1.4f}, {4.2f, 0.08f, 0.7f}, {5.43f, 0.04f, 0.4f}}},
    [CHIME] = {0.002f, 9, 0.2f, {{1, 1, 2.4f}, {2, 0.1f, 1.2f}, {4.01f, 0.22f, 0.6f},
                                 {6.27f, 0.1f, 0.2f}}},
    [BELL] = {0.003f, 20, 0.1f, {{0.5f, 0.5f, 9}, {1, 0.8f, 7}, {1.004f, 0.3f, 7}, {2, 0.5f, 4},
                                 {3.01f, 0.3f, 2.5f}, {4.17f, 0.16f, 1.4f}}},
    [FLUTE] = {0.09f, 0.5f, 0.15f, {{1, 0.9f}, {2, 0.22f}, {3, 0.1f}, {1, 0.06f, 0, NOISE},
                                    {1, 0.3f, 0.3f, NOISE}}, 1200, 1, 2, 0.005f},
    [REED] = {0.05f, 0.35f, -0.15f, {{1, 1.3f, 0, SAW}, {2, -0.5f, 0, SAW}}, 900, 1.3f, 2, 0.003f},
    [ORGAN] = {0.06f, 0.5f, 0, {{1, 0.7f}, {2.001f, 0.45f}, {3, 0.16f}, {3.997f, 0.18f},
                                {6.002f, 0.05f}, {8, 0.04f}}},
    [CHOIR] = {0.5f, 1.8f, 0.1f, {{0.996f, 0.4f, 0, SAW}, {1, 0.6f, 0, SAW},
                                  {1.0047f, 0.35f, 0, SAW}}, 720, 2.2f, 0, 0.004f},
    [STRINGS] = {0.8f, 2.2f, -0.1f, {{0.997f, 0.5f, 0, SAW}, {1.0007f, 0.7f, 0, SAW},
                                     {1.0041f, 0.4f, 0, SAW}}, 500, 0.7f, 4, 0.002f},
    [CELLO] = {0.13f, 0.6f, 0.25f, {{1, 1.1f, 0, SAW}, {1.003f, 0.25f, 0, SAW}}, 600, 1.1f, 4,
               0.006f},
    [SHORT_BOW] = {0.014f, 0.22f, -0.3f, {{0.998f, 1.2f, 1.3f, SAW}, {1.004f, 0.8f, 1.3f, SAW},
                                          {1, 0.3f, 0.15f, NOISE}}, 700, 1, 7},
    [HORN] = {0.08f, 0.45f, 0.2f, {{1, 1.1f, 0, SAW}, {1.003f, 0.4f, 9, SAW}}, 200, 1.2f, 4.5f,
              0.002f},
    [DRUM] = {0.002f, 9, 0, {{1, 1, 0.9f}, {1.59f, 0.5f, 0.5f}, {2.3f, 0.4f, 0.35f},
                             {3.6f, 0.25f, 0.2f}, {1, 1.3f, 0.16f, NOISE}}, 1100, .droop = 0.7f},
    [TOM] = {0.002f, 9, 0.35f, {{1, 0.9f, 0.4f}, {1.59f, 0.45f, 0.25f}, {2.14f, 0.3f, 0.18f},
                                {1, 1, 0.14f, NOISE}}, 2600, .droop = 0.35f},
    [TICK] = {0.002f, 9, -0.5f, {{1, 0.6f, 0.09f}, {2.61f, 0.4f, 0.06f}, {1, 0.9f, 0.08f, NOISE}},
              6000, 1.5f},
};
/* clang-format on */

/* These lengths are primes, so that the echoes never pile up. */
static const int ECHO_LENGTHS[ECHOES] = {1031, 1327, 1667, 2003, 2411, 2857, 3347, 3907};

/* One note as it sounds. */
typedef struct Player {
    Note note; /* It is free while this has no force. */
    float age, pitch, side;
    float phases[PARTIALS], levels[PARTIALS];
    float low, band; /* The filter's memory. */
} Player;

struct Synth {
    float sines[SINE_STEPS], echo_gains[ECHOES];
    struct {
        Player players[PLAYERS];
        float echoes[ECHOES][LONGEST_ECHO], dulled[ECHOES], bass[2];
        int now;
    } sounding;
};

Synth *synth_create(void) {
    Synth *synth = memory_zeroed(1, sizeof *synth);
    for (int i = 0; i < SINE_STEPS; i++)
        synth->sines[i] = sinf(2 * PI * (float)i / SINE_STEPS);
    for (int i = 0; i < ECHOES; i++)
        synth->echo_gains[i] = powf(0.001f, (float)ECHO_LENGTHS[i] / SYNTH_RATE / HALL_SECONDS);
    return synth;
}

void synth_silence(Synth *synth) {
    memset(&synth->sounding, 0, sizeof synth->sounding);
}

static float loudness_of(const Player *player) {
    return player->note.force * (player->age > 0 ? fabsf(player->levels[0]) : 1);
}

void synth_play(Synth *synth, Note note) {
    Player *players = synth->sounding.players, *faintest = players;
    for (Player *player = players; player < players + PLAYERS; player++)
        if (loudness_of(player) < loudness_of(faintest))
            faintest = player;
    /* Neighbouring notes stand apart, which makes a chord wide. */
    const float side = TIMBRES[note.instrument].side + 0.1f * (float)(note.key * 3 % 5 - 2);
    *faintest = (Player){note, .pitch = 440 * exp2f((float)(note.key - 69) / 12), .side = side};
}

/* Its jump is rounded over two samples, against aliasing. */
static float saw(float phase, float step) {
    const float after = phase < step ? 1 - phase / step : 0;
    const float before = 1 - phase < step ? 1 - (1 - phase) / step : 0;
    return 2 * phase - 1 + after * after - before * before;
}

static void add_partial(const Synth *synth, Player *player, int n, float pitch, float level,
                        float *samples) {
    const Partial *partial = &TIMBRES[player->note.instrument].partials[n];
    const float step = pitch * partial->ratio / SYNTH_RATE, from = player->levels[n];
    player->levels[n] = level;
    if (step > 0.45f || fabsf(from) + fabsf(level) < INAUDIBLE / 4)
        return;
    const float slope = (level - from) / SYNTH_BLOCK;
    float phase = player->phases[n];
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float wave =
            partial->wave == SINE ? synth->sines[(int)(phase * SINE_STEPS)]
            : partial->wave == SAW
                ? saw(phase, step)
                : (float)(hash_tile((int)(phase * 1e6f), synth->sounding.now) % 2001) / 1000 - 1;
        samples[i] += wave * (from + slope * (float)i);
        phase += step;
        phase -= phase >= 1 ? 1 : 0;
    }
    player->phases[n] = phase;
}

/* A state-variable low-pass, which stays stable while its cutoff moves. */
static void filter(Player *player, float cutoff, float resonance, float *samples) {
    const float g = tanf(PI * fminf(cutoff / SYNTH_RATE, 0.4f));
    const float k = 1 / fmaxf(resonance, 0.7f), scale = 1 / (1 + g * (k + g));
    float low = player->low, band = player->band;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        const float high = (samples[i] - (k + g) * band - low) * scale, middle = g * high + band;
        samples[i] = g * middle + low;
        band = g * high + middle;
        low = g * middle + samples[i];
    }
    player->low = low;
    player->band = band;
}

static float left_after(float seconds, float ring) {
    return ring > 0 ? expf(-6.9f * seconds / ring) : 1;
}

static void add_player(const Synth *synth, Player *player, float gain, float block[][2]) {
    const Timbre *timbre = &TIMBRES[player->note.instrument];
    const float age = player->age += BLOCK_SECONDS;
    const float swell = fminf(age / timbre->attack, 1) *
                        left_after(fmaxf(age - player->note.seconds, 0), timbre->release);
    /* Vibrato grows as a note is held, and no two notes have quite the same. */
    const float waver = sinf(age * (31 + 9 * player->side)) * fminf(age * 1.5f, 1);
    const float pitch =
        player->pitch * (1 + timbre->vibrato * waver + timbre->droop * left_after(age, 0.15f));
    float samples[SYNTH_BLOCK] = {0};
    for (int n = 0; n < PARTIALS && timbre->partials[n].ratio > 0; n++)
        add_partial(synth, player, n, pitch,
                    swell * timbre->partials[n].strength *
                        left_after(age, timbre->partials[n].ring),
                    samples);
    if (timbre->cutoff > 0)
        filter(player, timbre->cutoff + timbre->brightening * pitch * swell, timbre->resonance,
               samples);
    const float force = gain * player->note.force;
    const float left = force * sqrtf(1 - player->side), right = force * sqrtf(1 + player->side);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        block[i][0] += samples[i] * left;
        block[i][1] += samples[i] * right;
    }
    /* The first partial is the last to die. */
    if (age > timbre->attack && fabsf(player->levels[0]) < INAUDIBLE)
        player->note.force = 0;
}

/* Delays feed each other, and lose a little treble each time round. Bass would turn to mud. */
static void add_hall(Synth *synth, float frame[2]) {
    const int now = synth->sounding.now = (synth->sounding.now + 1) % LONGEST_ECHO;
    float *dulled = synth->sounding.dulled, *bass = synth->sounding.bass, sum = 0;
    for (int side = 0; side < 2; side++)
        bass[side] = mix(bass[side], frame[side], 0.05f);
    for (int i = 0; i < ECHOES; i++) {
        const int then = (now + LONGEST_ECHO - ECHO_LENGTHS[i]) % LONGEST_ECHO;
        dulled[i] = mix(dulled[i], synth->sounding.echoes[i][then] * synth->echo_gains[i], 0.6f);
        sum += dulled[i];
    }
    for (int i = 0; i < ECHOES; i++)
        synth->sounding.echoes[i][now] = dulled[(i + 1) % ECHOES] - sum * 2 / ECHOES +
                                         (frame[i % 2] - bass[i % 2]) * (i % 3 ? 1.0f : -1.0f);
    for (int i = 0; i < ECHOES; i++)
        frame[i % 2] += dulled[i] * (i & 2 ? HALL_SHARE : -HALL_SHARE) / 2;
}

void synth_render(Synth *synth, const float *gains, float block[SYNTH_BLOCK][2]) {
    memset(block, 0, SYNTH_BLOCK * sizeof *block);
    Player *players = synth->sounding.players;
    for (Player *player = players; player < players + PLAYERS; player++)
        if (player->note.force > 0)
            add_player(synth, player, gains[player->note.group], block);
    for (int i = 0; i < SYNTH_BLOCK; i++)
        add_hall(synth, block[i]);
}
