/* The generator's last stage: the file, with a legend of just the symbols that its map uses. */
#include "generator/draft.h"

#include "level/lines.h"

#include <stdlib.h>
#include <string.h>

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
    {"J", "; It is short, so that no sensor feels it.\n[light dim]\ncolor = #ffc070\nrange = "
          "4\nbrightness = 0.6\n"},
    {"N", "[light ember]\ncolor = #ff9440\nrange = 4\nto_brightness = 0.8\n"
          "transition = flicker\nduration = 0.14\n"},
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
    {"J", "J = lamp light=dim style=lantern"},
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
};

static const Passage FINDS[] = {
    {"u", "u = pot + apple"},          {"S", "S = scenery style=statue"},
    {"n", "n = scenery style=banner"}, {"x", "x = scenery style=bones"},
    {"g", "g = scenery style=rubble"}, {"v", "v = scenery style=fern"},
    {"r", "r = scenery style=roots"},  {"y", "y = scenery style=barrel"},
    {"z", "z = scenery style=chains"}, {"^", "^ = scenery style=stalagmite"},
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

static void add_mirror_lock(Buffer *text, const Draft *draft) {
    buffer_format(
        text,
        "\n; The mirrors / and \\ are built in. Turn them until the beam falls on the sensor.\n"
        "A = beam facing=%d color=#00ffff\n7 = sensor channel=aim color=cyan\n"
        "X = bars channel=aim latch=true\n"
        "3 = sign text=\"Turn the mirrors, and lead the beam to the eye.\"\n",
        draft->mirror_beam_side * 90);
}

static void add_glass_lock(Buffer *text, const Draft *draft) {
    buffer_format(text,
                  "\n; Glass lets through only its own colours. Push it into the white beam.\n"
                  "F = beam facing=%d\n",
                  draft->glass_beam_side * 90);
    for (int i = 0; i < MOST_PANES && draft->glazing->panes[i]; i++)
        buffer_format(text, "%c = glass color=%s movable=true\n", "PQ"[i],
                      draft -> glazing -> panes[i]);
    buffer_format(text,
                  "8 = sensor channel=stain color=%s\nY = bars channel=stain latch=true\n"
                  "4 = sign text=\"White is too much for this eye. Glass takes colours away.\"\n",
                  draft->glazing->sensor);
}

static void add_flame_lock(Buffer *text, const Draft *draft) {
    buffer_format(
        text,
        "\n; A cresset takes the colour of a fire, and gives it to a cold one. Water puts it out.\n"
        "U = cresset\nZ = torch light=%s style=brazier\n"
        "N = torch light=ember style=brazier lit=false\n9 = sensor channel=kindle color=%s "
        "above=0.8\n"
        "0 = door channel=kindle latch=true\n"
        "5 = sign text=\"This eye wakes only to %s fire. Fetch it, and keep it dry.\"\n",
        draft->flame->name, draft->flame->sensor, draft->flame->name);
}

static void add_head(Buffer *text, Draft *draft, uint32_t seed) {
    static const char *const epithets[] = {"Sunken",    "Silent", "Ashen",  "Forgotten",
                                           "Guttering", "Hollow", "Sealed", "Winding"};
    static const char *const fogs[THEME_COUNT] = {"0.03, 0.02, 0.07", "0.015, 0.05, 0.07",
                                                  "0.07, 0.025, 0.02", "0.03, 0.035, 0.04"};
    static const char *const skies[THEME_COUNT] = {"#5868d0", "#4880c8", "#5070d8", "#5078c8"};
    static const char *const tasks[LOCK_COUNT] = {
        [LOCK_KEY] = "take the key k to the door K",
        [LOCK_LEVER] = "pull the lever l to raise the bars G",
        [LOCK_BOMB] = "take the bomb q to the cracked wall %",
        [LOCK_CRATE] = "push the crate c onto the plate p to raise the bars W",
        [LOCK_TORCH] = "light the brazier t, so that the sensor e opens the door D",
        [LOCK_MIRRORS] =
            "turn the mirrors, so that the beam from A lights the sensor 7 and raises the bars X",
        [LOCK_GLASS] =
            "push the glass into the beam from F, so that the sensor 8 raises the bars Y",
        [LOCK_FLAME] = ("carry fire in the cresset U from Z to the brazier N, so that the sensor 9 "
                        "opens the door 0")};
    buffer_format(text, "; Made by: cresset new FILE --seed %u", seed);
    if (draft->descent)
        buffer_format(text, " --depth %d", draft->descent);
    else
        buffer_format(text, " --size %dx%d%s", draft->width, draft->height,
                      draft->has_optics ? " --locks optics" : "");
    buffer_format(text,
                  "\n; Change anything; `cresset check --solve FILE` says whether it can still be "
                  "won.\n;\n; From the start @ to the exit >:\n");
    for (int i = 0; i < draft->lock_count; i++)
        buffer_format(text, ";   %d. %s\n", i + 1, tasks[draft->locks[i]]);
    buffer_format(text, "\n[level]\nname = ");
    if (draft->descent)
        buffer_format(text, "Depth %d: ", draft->descent);
    buffer_format(text, "The %s %s\n; next = another.level\nheight = %s\nglow_falloff = 0.35\n",
                  epithets[draft_roll(draft, 0, COUNT_OF(epithets) - 1)],
                  THEMES[draft->first_theme].name, draft->has_optics ? "3.5" : "2.5");
    if (draft->has_optics)
        buffer_format(text, "sky_color = %s\nsky_strength = 0.6\n", skies[draft->first_theme]);
    buffer_format(text,
                  "\n"
                  "; Any constant of shaders/constants.glsl can be set here.\n"
                  "[look]\nAMBIENT = 0.35\nLIGHT_GAIN = 1.7\nLIGHT_SMOOTHING = 0.8\n"
                  "DARKNESS_DISTANCE = 160\nFOG_DENSITY = 0.06\nFOG_COLOR = %s\n\n"
                  "; A light with any to_ key is animated.\n",
                  fogs[draft->first_theme]);
}

/* Writes a piece's terrain into the entry of a symbol that stands on it. */
static void add_ground(Buffer *text, const Draft *draft, Symbol symbol) {
    const char head[] = {'\n', (char)symbol, ' ', '=', ' ', 0};
    const char *rest = strstr(text->text, head) + strlen(head);
    Buffer whole = {0};
    buffer_add(&whole, (Span){text->text, rest});
    add_piece_terrain(&whole, draft->grounds[symbol], draft->styles);
    buffer_format(&whole, " + %s", rest);
    free(text->text);
    *text = whole;
}

static void add_map(Buffer *text, const Draft *draft, const int32_t *spelling) {
    Utf8 characters[SYMBOL_COUNT];
    for (int i = 0; i < SYMBOL_COUNT; i++)
        characters[i] = utf8_encode(spelling[i]);
    buffer_format(text, "\n[map]\n");
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++)
            buffer_add(text, span_of(characters[*draft_at(draft, (Tile){x, y})].text));
        buffer_add(text, span_of("\n"));
    }
}

char *draft_text(Draft *draft, uint32_t seed) {
    bool used[SYMBOL_COUNT] = {0}, lit[SYMBOL_COUNT] = {0};
    int32_t spelling[SYMBOL_COUNT] = {0};
    for (int i = 0; i < draft->width * draft->height; i++)
        used[draft->symbols[i]] = true;
    for (int i = 0; i < SYMBOL_COUNT; i++)
        if (used[i])
            lit[i] = lit[symbol_light((Symbol)i)] = true;
    spell_symbols(used, spelling);
    if (draft->has_optics)
        used['/'] = false; /* It is then a mirror, which needs no entry. */
    Buffer text = {0};
    add_head(&text, draft, seed);
    add_passages(&text, LIGHTS, COUNT_OF(LIGHTS), lit);
    if (draft->flame)
        buffer_format(&text, "; The fire to fetch.\n[light %s]\ncolor = %s\nrange = 4\n\n",
                      draft->flame->name, draft->flame->color);
    buffer_format(&text,
                  "[legend]\n; Built in: + door, ! checkpoint, d dagger, w wand, f flare, b bat, "
                  "s spitter.\n; `cresset kinds` lists all that a legend can name.\n"
                  "@ = player facing=%d\n\n",
                  draft->start_side * 90);
    add_passages(&text, LEGEND, COUNT_OF(LEGEND), used);
    if (used['A'])
        add_mirror_lock(&text, draft);
    if (draft->glazing)
        add_glass_lock(&text, draft);
    if (draft->flame)
        add_flame_lock(&text, draft);
    buffer_format(&text, "\n; Things to find and to look at.\n1 = sign text=\"%s\"\n",
                  draft->descent > 1 ? "Take what you find. The only way is down."
                                     : "Take the dagger. The way out is locked.");
    add_passages(&text, FINDS, COUNT_OF(FINDS), used);
    for (int i = 0; i < FIRST_PIECE; i++)
        if (draft->grounds[i])
            add_ground(&text, draft, (Symbol)i);
    add_piece_entries(&text, used, spelling, draft->styles);
    if (draft->descent)
        add_danger_entries(&text, draft, used, spelling);
    add_map(&text, draft, spelling);
    return text.text;
}
