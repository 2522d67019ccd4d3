/* The generator's last stage: the file, with a legend of just the symbols that its map uses. */
#include "generator/draft.h"

#include <limits.h>

const char WALL_SYMBOLS[] = "#MHER";

const Theme THEMES[THEME_COUNT] = {
    {"Crypt", '#', '.', ':', 'I', ',', 'T', 'V', "SSxnn"},
    {"Cistern", 'M', '_', ':', 'I', ',', 'T', 'L', "vvrz"},
    {"Foundry", 'H', '-', '/', 'I', '~', 'B', 'L', "yzzg"},
    {"Library", 'E', '\'', ':', 'C', ',', 'i', 'm', "Sny"},
};

const Theme CAVE_THEMES[THEME_COUNT] = {
    {"Crypt", 'R', '`', '`', 'R', '&', 'T', 'V', "^^xg"},
    {"Cistern", 'R', '`', '`', 'R', '&', 'm', 'L', "^vvr"},
    {"Foundry", 'R', '`', '`', 'R', '$', 'B', 'V', "^^g"},
    {"Library", 'R', '`', '`', 'R', '&', 'L', 'm', "^rv"},
};

/* A piece of the file, written if the map has any of its symbols. */
typedef struct Passage {
    const char *symbols, *text;
} Passage;

static const Passage LIGHTS[] = {
    {"TBt", "[light fire]\ncolor = #ff9440\nrange = 5.5\nto_brightness = 0.8\n"
            "transition = flicker\nduration = 0.14\n"},
    {"ij", "[light candle]\ncolor = #ffc070\nrange = 5\nbrightness = 0.85\n"},
    {"L", "[light ice]\ncolor = #20b0f0\nrange = 5.5\nto_brightness = 0.7\ntransition = ease\n"
          "duration = 2.5\n"},
    {"V", "[light violet]\ncolor = #9050ff\nrange = 5.5\n"},
    {"m", "[light spore]\ncolor = #40f090\nrange = 4.5\nbrightness = 0.8\n"},
    {"kKqlGpWeD", "; Marks a lock's parts, so that they catch the eye.\n"
                  "[light gold]\ncolor = #ffd040\nrange = 2.5\nbrightness = 0.7\n"},
};

static const Passage LEGEND[] = {
    {"@", "; Walls and floors. A thing with no terrain of its own stands on the floor beside it."},
    {"#", "# = wall texture=stone"},
    {"M", "M = wall texture=mossy"},
    {"H", "H = wall texture=iron"},
    {"E", "E = wall texture=shelves"},
    {"R", "R = wall texture=rock"},
    {"I", "I = wall texture=pillar"},
    {"C", "C = wall texture=carved"},
    {".", ". = floor texture=flagstones roof=vault"},
    {"_", "_ = floor texture=moss roof=vault"},
    {"-", "- = floor texture=cobbles roof=beams"},
    {"'", "' = floor texture=planks roof=vault"},
    {"`", "` = floor texture=earth roof=cave"},
    {":", ": = floor texture=tiles roof=vault"},
    {"/", "/ = floor texture=grate roof=beams"},
    {",", ", = water roof=vault"},
    {"&", "& = water roof=cave"},
    {"~", "~ = lava roof=beams + glow color=#ff5a1a strength=1.2"},
    {"$", "$ = lava roof=cave + glow color=#ff5a1a strength=1.2"},
    {"@", "\n; Lamps and torches cast shadows; glow flows round corners."},
    {"T", "T = torch light=fire"},
    {"B", "B = torch light=fire style=brazier"},
    {"i", "i = torch light=candle style=candles"},
    {"j", "j = lamp light=candle style=lantern"},
    {"L", "L = lamp light=ice style=crystal"},
    {"V", "V = lamp light=violet style=crystal"},
    {"m", "m = lamp light=spore style=mushrooms"},
    {">", "> = exit + glow color=#80b0ff strength=1.8"},
    {"K", "\n; A key opens every door that names it. The lamp goes when the key is taken.\n"
          "k = key name=brass + lamp light=gold\nK = door key=brass"},
    {"G", "\n; A lever sends on a channel, and the bars listen to it.\n"
          "l = lever channel=gate + lamp light=gold style=none\nG = bars channel=gate"},
    {"%", "\n; A bomb breaks the cracked wall, %.\nq = bomb + lamp light=gold"},
    {"W", "\n; Push the crate, c, onto the plate. With latch, the bars then stay up.\n"
          "p = plate channel=weight needs=crate + lamp light=gold style=none\n"
          "W = bars channel=weight latch=true"},
    {"D", "\n; A sensor sends while it is lit: here, by the cold brazier beside it.\n"
          "t = torch light=fire style=brazier lit=false\ne = sensor channel=dawn above=1\n"
          "D = door channel=dawn latch=true\n"
          "2 = sign text=\"The eye sleeps until the fire wakes.\" + lamp light=gold style=none"},
    {"@", "\n; Things to find and to look at.\n1 = sign text=\"Take the dagger. The way out is "
          "locked.\""},
    {"u", "u = pot + apple"},
    {"S", "S = scenery style=statue"},
    {"n", "n = scenery style=banner"},
    {"x", "x = scenery style=bones"},
    {"g", "g = scenery style=rubble"},
    {"v", "v = scenery style=fern"},
    {"r", "r = scenery style=roots"},
    {"y", "y = scenery style=barrel"},
    {"z", "z = scenery style=chains"},
    {"^", "^ = scenery style=stalagmite"},
};

static void add_passages(Buffer *text, const Passage *passages, int count, const bool *used) {
    for (int i = 0; i < count; i++) {
        const char *symbol = passages[i].symbols;
        while (*symbol && !used[(unsigned char)*symbol])
            symbol++;
        if (*symbol)
            buffer_format(text, "%s\n", passages[i].text);
    }
}

static void add_head(Buffer *text, Draft *draft, uint32_t seed) {
    static const char *const epithets[] = {"Sunken",    "Silent", "Ashen",  "Forgotten",
                                           "Guttering", "Hollow", "Sealed", "Winding"};
    static const char *const fogs[THEME_COUNT] = {"0.03, 0.02, 0.07", "0.015, 0.05, 0.07",
                                                  "0.07, 0.025, 0.02", "0.03, 0.035, 0.04"};
    static const char *const tasks[LOCK_COUNT] = {
        [LOCK_KEY] = "take the key k to the door K",
        [LOCK_LEVER] = "pull the lever l to raise the bars G",
        [LOCK_BOMB] = "take the bomb q to the cracked wall %",
        [LOCK_CRATE] = "push the crate c onto the plate p to raise the bars W",
        [LOCK_TORCH] = "light the brazier t, so that the sensor e opens the door D"};
    buffer_format(text,
                  "; Made by: cresset new FILE --seed %u --size %dx%d\n"
                  "; Change anything; `cresset check --solve FILE` says whether it can still be "
                  "won.\n;\n; From the start @ to the exit >:\n",
                  seed, draft->width, draft->height);
    for (int i = 0; i < draft->lock_count; i++)
        buffer_format(text, ";   %d. %s\n", i + 1, tasks[draft->locks[i]]);
    buffer_format(text,
                  "\n[level]\nname = The %s %s\n; next = another.level\nheight = 2.5\n"
                  "glow_falloff = 0.35\n\n"
                  "; Any constant of shaders/constants.glsl can be set here.\n"
                  "[look]\nAMBIENT = 0.35\nLIGHT_GAIN = 1.7\nLIGHT_SMOOTHING = 0.8\n"
                  "DARKNESS_DISTANCE = 160\nFOG_DENSITY = 0.06\nFOG_COLOR = %s\n\n"
                  "; A light with any to_ key is animated.\n",
                  epithets[draft_roll(draft, 0, COUNT_OF(epithets) - 1)],
                  THEMES[draft->first_theme].name, fogs[draft->first_theme]);
}

char *draft_text(Draft *draft, uint32_t seed) {
    bool used[UCHAR_MAX + 1] = {0};
    for (int i = 0; i < draft->width * draft->height; i++)
        used[(unsigned char)draft->symbols[i]] = true;
    Buffer text = {0};
    add_head(&text, draft, seed);
    add_passages(&text, LIGHTS, COUNT_OF(LIGHTS), used);
    buffer_format(&text,
                  "[legend]\n; Built in: + door, ! checkpoint, d dagger, w wand, f flare, b bat, "
                  "s spitter.\n; `cresset kinds` lists all that a legend can name.\n"
                  "@ = player facing=%d\n\n",
                  draft->start_side * 90);
    add_passages(&text, LEGEND, COUNT_OF(LEGEND), used);
    buffer_format(&text, "\n[map]\n");
    for (int y = 0; y < draft->height; y++)
        buffer_format(&text, "%.*s\n", draft->width, draft_at(draft, (Tile){0, y}));
    return text.text;
}
