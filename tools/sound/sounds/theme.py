"""The title music: four slow bars in D minor for harp, flute and far voices."""

from .instruments import choir, flute, glass, harp
from .master import sound
from .signals import mix

BEAT = 0.6
BAR = 8 * BEAT

# For each bar: the harp's eight notes, the choir's chord, and a high note of glass.
BARS = (("D2 A2 F3 A3 E4 A3 F4 D4", "D3 A3 F4", "A5"),
        ("Bb1 F2 D3 A3 D4 F3 F4 A3", "Bb2 F3 D4", "F6"),
        ("G2 D3 Bb3 D4 F4 Bb3 D4 G3", "G2 G3 Bb3", "D6"),
        ("A1 E2 A2 E3 D4 A3 E4 E3", "A2 E3 A3", "E6"))
ACCENTS = (0.8, 0.5, 0.6, 0.55, 0.7, 0.45, 0.55, 0.42)

# The beat on which each note starts, the note, and how many beats it lasts.
MELODY = ((1, "A4", 2), (3, "D5", 1), (4, "E5", 2), (6, "F5", 2),
          (8, "E5", 1), (9, "D5", 3), (12, "A4", 3),
          (16, "Bb4", 2), (18, "D5", 1), (19, "F5", 1), (20, "A5", 2.5), (22.5, "G5", 1), (23.5, "F5", 0.5),
          (24, "E5", 3), (27, "D5", 2), (29, "C#5", 2.5))


@sound(len(BARS) * BAR, -20, wet=0.7, room=3.6, loop=True)
def theme(random):
    events = [(beat * BEAT, flute(random, note, beats * BEAT + 0.2) * 0.24) for beat, note, beats in MELODY]
    for bar, (arpeggio, chord, sparkle) in enumerate(BARS):
        start = bar * BAR
        for beat, (note, accent) in enumerate(zip(arpeggio.split(), ACCENTS)):
            string = harp(note, 7 - beat * 0.55) * (0.7 * accent * random.uniform(0.9, 1.1))
            events.append((start + beat * BEAT + random.uniform(0, 0.02), string))
        events.append((start, choir(random, chord, BAR + 0.9, 1.4, 1.4) * 0.26))
        events.append((start + 5 * BEAT, glass(sparkle, 3) * 0.07))
    return mix(events)
