#include "cases.h"
#include "import/load.h"
#include "ui/settings.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

typedef struct Case {
    const char *name;
    Result (*measure)(const Map *map);
    const char *summary;
} Case;

static const Case CASES[] = {
    {"glow_bake", bench_glow_bake, "solve the whole map's glow"},
    {"glow_flood", bench_glow_flood, "the same, beside a flood from a queue"},
    {"glow_sweep", bench_glow_sweep, "the same, beside sweeps that go both ways"},
    {"tile_edit", bench_tile_edit, "toggle a wall and relight, at 2048x2048 and at 64x64"},
    {"mirror_turn", bench_mirror_turn, "turn a mirror and read its beams, at the same two sizes"},
    {"sight_8", bench_sight_8, "find what one lamp sees, 8 tiles each way"},
    {"sight_15", bench_sight_15, "find what one lamp sees, 15 tiles each way"},
    {"lamp_sum", bench_lamp_sum, "add 10,000 lamps of range 8 whose sight is kept"},
    {"lamp_vector", bench_lamp_vector, "the same, beside a loop that the compiler vectorises"},
    {"moving_lamps", bench_moving_lamps, "move 10,000 lamps to other tiles and add them"},
    {"fine_sum", bench_fine_sum, "add 200 flickering lamps at 64 samples in each of 150 tiles"},
    {"hint_step", bench_hint_step, "the longest step of thought for a hint at 128x128"},
    {"stroke_512", bench_stroke_512, "the slowest stroke, undo or redo in the editor at 512x512"},
    {"stroke_4096", bench_stroke_4096, "the same at 4096x4096"},
    {"frame_bare", bench_frame_bare, "draw walls, floor and roof at 1280x720"},
    {"frame_game", bench_frame_game, "a whole frame: rules, 200 lamps, sprites and the HUD"},
    {"frame_lit", bench_frame_lit, "the same with true shadows and relief"},
    {"frame_full", bench_frame_full, "the same with every effect"},
    {"frame_optics", bench_frame_optics, "frame_lit with eight beams and twenty panes in view"},
    {"optics_full", bench_optics_full, "the same with every effect"},
    {"frame_scale", bench_frame_scale, "a whole frame at 4096x4096 and at 64x64"},
    {"frame_worst", bench_frame_worst, "the 99th percentile frame, running and blasting walls"},
    {"frame_hitch", bench_frame_hitch, "the first tick, a checkpoint or a restart at 4096x4096"},
};

typedef struct Options {
    bool json, portable, quick;
    const Case *only;
    int filter;
    const Constants *constants;
} Options;

static void print_help(void) {
    puts("Usage: cresset-bench [--json] [--only NAME] [--portable] [--quick] [--filter NAME] "
         "[LEVEL]\n"
         "Times Cresset beside a baseline for each case, on generated maps or on LEVEL.\n\n"
         "  --json         print one JSON object a line\n"
         "  --only NAME    run only this case\n"
         "  --portable     do without AVX2\n"
         "  --quick        run each case once, on small inputs, and only check its result\n"
         "  --filter NAME  draw distant textures sharp (the default), smooth or with none\n"
         "  --help         print this and exit\n\n"
         "Cases:");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        printf("  %-13s %s\n", CASES[i].name, CASES[i].summary);
}

static int usage_error(const char *problem, const char *argument) {
    text_print_line(stderr, "cresset-bench: error: %s '%s'; try --help", problem, argument);
    return EXIT_USAGE;
}

static const Case *find_case(const char *name) {
    for (int i = 0; i < COUNT_OF(CASES); i++)
        if (strcmp(CASES[i].name, name) == 0)
            return &CASES[i];
    return NULL;
}

static int find_filter(const char *name) {
    const SettingInfo *setting = &SETTINGS[SETTING_FILTER];
    for (int filter = 0; filter <= setting->max; filter++)
        if (strcmp(setting->choices[filter], name) == 0)
            return filter;
    return -1;
}

static void print_json_string(const char *text) {
    putchar('"');
    for (; *text; text++)
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    putchar('"');
}

static void print_result(const char *name, const Map *map, const Result *result, bool json) {
    if (json) {
        printf("{\"name\": \"%s\", \"map\": ", name);
        print_json_string(map->name);
        if (map->quick)
            puts(", \"agrees\": true}");
        else
            printf(", \"ours_ns\": %.1f, \"baseline_ns\": %.1f, \"baseline\": \"%s\"}\n",
                   result->ours_ns, result->baseline_ns, result->baseline);
    } else if (map->quick) {
        printf("%-13s %-19s agrees\n", name, map->name);
    } else {
        printf("%-13s %-19s %12.3f %12.3f %7.2fx  %s\n", name, map->name, result->ours_ns / 1000,
               result->baseline_ns / 1000, result->baseline_ns / result->ours_ns, result->baseline);
    }
    fflush(stdout);
}

static bool run_case(const Case *chosen, const Map *map, bool json) {
    const Result result = chosen->measure(map);
    if (result.skipped) {
        fprintf(stderr, "cresset-bench: %s skipped on %s: %s\n", chosen->name, map->name,
                result.skipped);
        return true;
    }
    if (result.agrees)
        print_result(chosen->name, map, &result, json);
    else
        fprintf(stderr, "cresset-bench: error: %s on %s disagrees with its reference\n",
                chosen->name, map->name);
    return result.agrees;
}

/* Frees the maps. */
static int run_cases(Map *maps, int map_count, Options options) {
    if (!options.json && !options.quick)
        printf("%-13s %-19s %12s %12s %8s  %s\n", "case", "map", "ours (us)", "baseline", "speed",
               "against");
    bool agreed = true;
    for (Map *map = maps; map < maps + map_count; map++) {
        map->portable = options.portable;
        map->quick = options.quick;
        map->filter = options.filter;
        map->constants = options.constants;
        for (const Case *chosen = CASES; chosen < CASES + COUNT_OF(CASES); chosen++)
            if (!options.only || chosen == options.only)
                agreed &= run_case(chosen, map, options.json);
        map_free(map);
    }
    return agreed && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_on_level(const char *path, Options options) {
    Diag diag = {0};
    Level *level = level_load(path, options.constants, &diag);
    diag_flush(&diag);
    if (!level)
        return EXIT_FAILURE;
    const char *slash = strrchr(path, '/');
    Map map = map_of_level(level, slash ? slash + 1 : path);
    return run_cases(&map, 1, options);
}

static int run_on_generated_maps(Options options) {
    Map generated[] = {map_of_rooms(), map_of_caves()};
    return run_cases(generated, COUNT_OF(generated), options);
}

/* `path` may be NULL. */
static int run(const char *path, Options options) {
    Diag diag = {0};
    Constants *constants = constants_load(DATA_FOLDER "/shaders/constants.glsl", &diag);
    options.constants = constants;
    int status = EXIT_FAILURE;
    if (diag_flush(&diag))
        status = path ? run_on_level(path, options) : run_on_generated_maps(options);
    constants_free(constants);
    return status;
}

int main(int argc, char **argv) {
    const struct option known[] = {
        {"json", no_argument, NULL, 'j'},
        {"only", required_argument, NULL, 'o'},
        {"portable", no_argument, NULL, 'p'},
        {"filter", required_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},
        {"quick", no_argument, NULL, 'q'},
        {0},
    };
    Options options = {0};
    for (int option; (option = getopt_long(argc, argv, ":h", known, NULL)) != -1;)
        switch (option) {
        case 'j': options.json = true; break;
        case 'p': options.portable = true; break;
        case 'q': options.quick = true; break;
        case 'o':
            options.only = find_case(optarg);
            if (!options.only)
                return usage_error("no case is named", optarg);
            break;
        case 'f':
            options.filter = find_filter(optarg);
            if (options.filter < 0)
                return usage_error("no filter is named", optarg);
            break;
        case 'h': print_help(); return EXIT_SUCCESS;
        case ':': return usage_error("a name must follow", argv[optind - 1]);
        default: return usage_error("unknown option", argv[optind - 1]);
        }

    if (argc - optind > 1)
        return usage_error("unexpected argument", argv[optind + 1]);
    return run(argv[optind], options);
}
