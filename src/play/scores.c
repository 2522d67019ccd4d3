#include "play/scores.h"

/* clang-format off */

/* A Carried Flame is a slow waltz in D minor. Its tune asks (B) and answers (C), warms into F major
 * (D), and mourns over a falling bass (E) before the cello takes it up (F). */
#define FLAME "A4:2 D5:1 | E5:1.5 F5:.5 E5:1 | D5:2 F5:1 | C5:1.5 Bb4:.5 A4:1 | " \
              "Bb4 D5 G5 | F5:1.5 E5:.5 D5:1 | E5:2 D5:1 | C#5:2 -:1"
static const Score CRYPT = {66, 3, "ABCDEAFCDCG",
    .danger = {{SHORT_BOW, 0.6f, "1:.25! 1 2 1 1! 1 2 1 1! 2 1 2", 1},
               {DRUM, 1.5f, "D2:.75! D2:.75 D2:.5 D2:1"},
               {TOM, 0.7f, "-:1 A2 -:.5 A2:.25 A2 | -:1 A2 D3:.25 D3 A2 A2!"},
               {HORN, 0.4f, "12:2.5 -:.5"}},
    .strains = {
    {"Dm Dm Bb A", {{HARP, 0.7f, "1:1 2 4"}, {BELL, 0.6f, "D4:6 | -:3 | A3"},
                    {CHOIR, 0.25f, "2:3"}}},
    {"Dm Dm Bb F Gm Dm Asus A", {{FLUTE, 0.75f, FLAME}, {HARP, 0.55f, "1:1! 3:.5 4 5:1"}}},
    {"Dm Dm Bb F Gm A Dm Dm",
     {{FLUTE, 0.8f, "A4:2 D5:1 | E5:1.5 F5:.5 G5:1 | F5:2 D5:1 | A5:2 F5:1 | "
                    "G5:1.5 F5:.5 D5:1 | E5 A4 C#5 | D5:3 | -"},
      {HARP, 0.5f, "1:.5! 2 3 4 5 4"}, {CHOIR, 0.22f, "345:3"}}},
    {"F C/E Dm Am Bb F/A Gm A",
     {{CELLO, 0.85f, "C4:1 F4 G4 | G4:1.5 E4:.5 C4:1 | D4 F4 A4 | A4:1.5 E4:.5 C4:1 | "
                     "D4 F4 Bb4 | A4:1.5 G4:.5 F4:1 | G4 F4 D4 | E4:3"},
      {HARP, 0.45f, "1:.5! 2 6 7 8 7"}, {STRINGS, 0.25f, "13:3"}}},
    {"Dm Am/C Gm/Bb A Dm Am/C Eb A",
     {{CHOIR, 0.75f, "F4:3 | E4 | D4 | C#4:2 E4:1 | A4:3 | A4:2 E4:1 | G4:2 Bb4:1 | A4:3"},
      {CELLO, 0.5f, "D3:3 | C3 | Bb2 | A2 | D3 | C3 | Eb3 | A2"}, {GLASS, 0.25f, "-:1 5 4", 1}}},
    {"Dm Dm Bb F Gm Dm Asus A",
     {{CELLO, 0.9f, FLAME, -1}, {HARP, 0.55f, "1:1! 2:2"}, {GLASS, 0.25f, "-:1.5 8:.5 7 6", 1}}},
    {"Gm Dm Asus A", {{GLASS, 0.5f, "Bb4:1 D5 G5 | F5:3 | E5:2 D5:1 | C#5:3"},
                      {STRINGS, 0.25f, "124:3"}}}}};

/* Coloured Light is a hymn in D major. Bells ring it in (A), the organ gives the verse (B, C), the
 * choir strays to C major (D), and then they sing the verse together under a descant (E, F). */
#define VERSE "F#4:2 A4 | B4:1 A4 G4 B4 | A4:3 F#4:1 | E4:4 | " \
              "F#4:2 B4 | D5:1 C#5 B4 G4 | A4:2 D5 | C#5:3 -:1"
#define REFRAIN "D5:2 A4 | B4:1 C#5 D5 E5 | F#5:3 D5:1 | C#5:2 A4 | " \
                "B4:1 D5 G5 F#5 | E5:2 C#5 | D5:4 | -"
static const Score ABBEY = {72, 4, "ABCDAEFG",
    .danger = {{ORGAN, 0.5f, "6:.25! 5 6 4 6 3 6 4 6! 5 6 4 6 3 4 5"},
               {SHORT_BOW, 0.75f, "1:.5! 1 1 1! 1 1 2! 1"},
               {DRUM, 1.5f, "D2:1.5! D2 D2:1"},
               {TOM, 0.7f, "-:1 A2:2 A2:.5 A2 | -:1 A2:2 D3:.25 D3 A2 A2!"}},
    .strains = {
    {"D G/D D Asus", {{GLASS, 0.55f, "A5:1 F#5 E5 D5 | B5 G5 D5 B4 | F#5 A5 D5 E5 | E5:2 A4"},
                      {BELL, 0.55f, "D4:8"}, {ORGAN, 0.25f, "12:4"}}},
    {"D G D A Bm G Asus A", {{ORGAN, 0.7f, VERSE}, {ORGAN, 0.22f, "134:4"}}},
    {"D G Bm F#m G A D D", {{FLUTE, 0.75f, REFRAIN}, {ORGAN, 0.2f, "345:4"},
                            {ORGAN, 0.35f, "1:2 2"}}},
    {"Bm Em A D C G Em A",
     {{CHOIR, 0.7f, "B4:1.5 C#5:.5 D5:1 F#5 | E5:2 B4 | A4:1.5 B4:.5 C#5:1 E5 | D5:2 A4 | "
                    "G4:1.5 A4:.5 C5:1 E5 | D5:2 B4 | G5:1 F#5 E5 B4 | C#5:2 E5", -1},
      {HARP, 0.42f, "1:.5! 2 5 6 7 8 7 6"}}},
    {"D G D A Bm G Asus A",
     {{REED, 0.6f, VERSE}, {CHOIR, 0.24f, "345:4"}, {ORGAN, 0.35f, "1:4"},
      {GLASS, 0.35f, "-:2 F#5 | G5 D5 | F#5:1 E5 D5:2 | C#5:1 E5 A5:2 | "
                     "B5 F#5 | G5 B5 | A5:1 E5 A5:2 | A5:4"}}},
    {"D G Bm F#m G A D D",
     {{ORGAN, 0.6f, REFRAIN}, {REED, 0.35f, REFRAIN, -1}, {CHOIR, 0.26f, "345:4"},
      {ORGAN, 0.3f, "12:4"}, {BELL, 0.5f, "D4:8 | B3 | G3 | D4"}}},
    {"G Gm D D", {{CHOIR, 0.3f, "1345:4"}, {FLUTE, 0.5f, "B4:4 | Bb4 | A4:6 -:2"}}}}};

/* The Moon's Clockwork is a music box in B minor. The second half of its tune (B, D) is the first
 * in a mirror, chords and all. A reed (C) and a flute (E) walk the courts between. */
#define MIRRORED "F#5:2 B5:1 F#5:2 D5:1 | E5 D5 B4 G5:3 | F#5:2 A5:1 F#5:2 D5:1 | " \
                 "C#5 D5 E5 A4:3 | A4:3 E5:1 D5 C#5 | D5 F#5:2 A5:1 F#5:2 | " \
                 "G5:3 B4:1 D5 E5 | D5 F#5:2 B5:1 F#5:2"
#define STROLL "G4:3 B4:2 E5:1 | D5:3 B4 | G4:2 A4:1 B4:2 E5:1 | C#5:3 A#4 | " \
               "B4:3 D5:2 G5:1 | F#5:3 D5 | E5:2 D5:1 B4:2 G4:1 | F#4:3 A#4:2 C#5:1"
static const Score COURTS = {168, 6, "ABCDEAFDCBG",
    .danger = {{SHORT_BOW, 0.7f, "1:1! 1:.5 1 2:1 1! 1:.5 1 2:1", 1},
               {DRUM, 1.5f, "D2:3! D2 | D2:2! D2 D2"},
               {TOM, 0.7f, "-:2 B2:1 -:1 F#3:.5 F#3 B2:1"}, {TICK, 0.3f, "B5:.5! B5 B5 B5 B5 B5 F#5! B5 B5 B5 B5 B5"},
               {HORN, 0.4f, "13:4 -:2"}},
    .strains = {
    {"Bm Bm G F#", {{PLUCK, 0.8f, "1:1! 3 4 2 4 5"}, {TICK, 0.3f, "B5:3 F#5"},
                    {STRINGS, 0.3f, "2:6"}}},
    {"Bm G D A A D G Bm", {{CHIME, 0.85f, MIRRORED}, {PLUCK, 0.65f, "1:1! 3 4 2 4 5"},
                           {TICK, 0.25f, "B5:3 F#5"}}},
    {"Em Bm Em F# G D Em F#", {{REED, 0.65f, STROLL}, {PLUCK, 0.6f, "1:2! 34:1 2:2 45:1"},
                               {STRINGS, 0.22f, "13:6"}}},
    {"Bm G D A A D G Bm",
     {{CHIME, 0.8f, MIRRORED}, {HARP, 0.4f, "1:1! 2 3 5 4 3"}, {TICK, 0.25f, "B5:3 F#5"},
      {CELLO, 0.5f, "B3:6 | D4:3 B3 | A3:6 | C#4:3 E4 | E4 C#4 | A3:6 | B3:3 D4 | B3:6"}}},
    {"Bm E Bm E G A Bm Bm",
     {{FLUTE, 0.7f, "B4:6 | G#4:3 B4:2 C#5:1 | D5:6 | E5:3 G#5:2 E5:1 | "
                    "D5:3 G5 | E5 C#5 | B4:6 | -"},
      {STRINGS, 0.22f, "1345:6"}, {GLASS, 0.2f, "-:3 8:1 7 6", 1}}},
    {"Em Bm Em F# G D Em F#", {{CELLO, 0.8f, STROLL, -1}, {CHIME, 0.3f, "6:1 7 8 7 8 6", 1},
                               {PLUCK, 0.8f, "1:3 2"}}},
    {"Em Em F#sus F#", {{CHIME, 0.7f, "G5:3 E5 | B4:6 | B4:3 C#5 | A#4:6"},
                        {STRINGS, 0.25f, "134:6"}}}}};

/* Under Glass floats in five beats, on the raised fourth of D Lydian. Its middle (D) falls by a
 * third into another cave, and back. */
#define FLOATING "A4:3 F#5:2 | G#5:3 E5:2 | F#5:2 E5:1 D5:2 | B4:5 | " \
                 "D5:3 B5:2 | A5:3 F#5:2 | G#5:2 F#5:1 E5:2 | B4:4 -:1"
static const Score CAVERNS = {84, 5, "ABCDAECF",
    .danger = {{PLUCK, 0.8f, "1:.25! 2 3 1 2 3 1! 2 3 1 2 3 1! 2 4 2 1! 2 3 2", 1},
               {DRUM, 1.5f, "D2:1.5! D2 D2:1 D2"},
               {TOM, 0.65f, "-:.75 A2 -:.75 A2 -:.5 D3:.25 D3 -:.5 A2"},
               {SHORT_BOW, 0.9f, "1:1.5 1 1:1 2"}},
    .strains = {
    {"D E/D D E/D", {{GLASS, 0.33f, "3:.5! 5 6 4 7 5 8 6 7 5", 1}, {STRINGS, 0.35f, "12:5"}}},
    {"D E/D D E/D Bm F#m E E", {{GLASS, 0.85f, FLOATING}, {STRINGS, 0.2f, "1345:5"},
                                {HARP, 0.4f, "1:1! 2 4 5 3"}}},
    {"D E/D F#m A Bm E D D",
     {{FLUTE, 0.65f, "A4:3 F#5:2 | G#5:3 B5:2 | C#6:3 A5:2 | E5:5 | "
                     "F#5:2 E5:1 D5:2 | E5:3 G#4:2 | A4:5 | -"},
      {CHIME, 0.3f, "3:.5! 5 6 4 7 5 8 6 7 5"}, {STRINGS, 0.26f, "124:5"}}},
    {"Bb D Bb D F C Asus A",
     {{CHOIR, 0.7f, "F4:3 Bb4:2 | A4:5 | F4:2 Bb4:1 D5:2 | F#5:3 D5:2 | "
                    "C5:3 F5:2 | E5:3 G4:2 | A4:3 D5:2 | C#5:5"},
      {HARP, 0.45f, "1:.5! 2 3 4 5 6 7:2"}, {GLASS, 0.2f, "-:3 9:.5 8 7:1", 1}}},
    {"D E/D D E/D Bm F#m E E", {{CELLO, 0.75f, FLOATING, -1}, {CHOIR, 0.25f, "12:5"},
                                {GLASS, 0.27f, "-:.5 5 6 8 7:1 -:.5 6 9 7", 1}}},
    {"Bb C D D", {{BELL, 0.5f, "F4:5 | G4 | A4:10"}, {STRINGS, 0.22f, "1345:5"}}}}};

/* The Snuffer limps in seven beats, in D Phrygian. Its horns (B, C) are answered by the tune of
 * the flame (E), after a lull (D). */
#define LIMP "1:1! 1 1! 1 1! 2 1"
#define THREAT "D4:4 A4:3 | A4:2 G4 F4:3 | G4:4 Bb4:3 | A4:7 | " \
               "D4:4 A4:3 | D5:2 C5 A4:3 | G4:2 Eb4 C4:3 | D4:7"
static const Score BOSS = {252, 7, "ABCFDEECABCFG",
    .danger = {{SHORT_BOW, 0.6f, "5:1! 4 5! 3 5! 4 3"}, {DRUM, 1.4f, "D2:2! D2 D2:3"},
               {TOM, 0.8f, "-:1 A2 - A2 - D3 A2 | - A2 - A2 D3:.5! D3 D3 D3 A2:1!"},
               {TICK, 0.3f, "D6:1! D6 D6! D6 D6! D6 D6"},
               {HORN, 0.5f, "12:1! - 12 - 12:2 -:1", 1}},
    .strains = {
    {"Dm Dm Eb Dm Dm Dm Eb A", {{SHORT_BOW, 0.8f, LIMP}, {BELL, 0.8f, "D4:14 | Eb4:7 | D4:21 | Eb4:7 | A3"},
                                {CHOIR, 0.3f, "23:7"}}},
    {"Dm Dm Eb Dm Dm Dm Cm Dm", {{HORN, 1, THREAT, -1}, {HORN, 0.5f, THREAT},
                                 {SHORT_BOW, 0.65f, LIMP}}},
    {"Gm Gm Dm Dm Eb Eb A A",
     {{HORN, 0.9f, "G4:2 Bb4 D5:3 | Eb5:2 D5 Bb4:3 | A4:4 F4:3 | D4:7 | "
                   "G4:2 Bb4 Eb5:3 | F5:2 Eb5 Bb4:3 | C#5:4 E5:3 | A4:7"},
      {CHOIR, 0.3f, "345:7"}, {SHORT_BOW, 0.65f, LIMP}}},
    {"Dm Bbm Dm Bbm Gm Eb Asus A",
     {{GLASS, 0.7f, "A5:7 | Bb5:4 F5:3 | A5:7 | Db6:4 Bb5:3 | D6:7 | Bb5:4 G5:3 | A5:7 | E5"},
      {STRINGS, 0.35f, "1345:7"}}},
    {"Dm Dm Bb F Gm Dm Asus A",
     {{HORN, 0.9f, "A4:4 D5:3 | E5:2 F5 E5:3 | D5:4 F5:3 | C5:2 Bb4 A4:3 | "
                   "Bb4:2 D5 G5:3 | F5:2 E5 D5:3 | E5:4 D5:3 | C#5:7"},
      {ORGAN, 0.27f, "1345:7"}, {SHORT_BOW, 0.6f, LIMP}}},
    {"Dm Dm Eb Dm Dm Dm Cm Dm", {{ORGAN, 0.7f, THREAT, 1}, {HORN, 0.7f, THREAT},
                                 {CHOIR, 0.3f, "234:7"}, {SHORT_BOW, 0.65f, LIMP}}},
    {"Eb Eb A A", {{HORN, 0.45f, "1345:2 1345 1345:3"}, {BELL, 0.7f, "Eb4:14 | A3"}}}}};

/* clang-format on */

const Score *const SCORES[] = {[TUNE_CRYPT] = &CRYPT,
                               [TUNE_ABBEY] = &ABBEY,
                               [TUNE_COURTS] = &COURTS,
                               [TUNE_CAVERNS] = &CAVERNS,
                               [TUNE_BOSS] = &BOSS};
