#include "cli/command.h"

#include "base/file.h"
#include "import/foreign_format.h"
#include "import/load.h"
#include "import/tmx_write.h"
#include "level/hash.h"
#include "level/lines.h"
#include "level/write_level.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A stamp identifies a file under any of its names. */
static bool check_output(const char *input, const Level *level, const char *output, Diag *diag) {
    const Place place = {.file = output};
    const uint64_t stamp =
        strcmp(output, "-") != 0 && file_is_regular(output) ? file_stamp(output) : 0;
    bool is_input = stamp == file_stamp(strcmp(input, "-") == 0 ? "/dev/stdin" : input);
    for (int i = 0; i < level->sources.list.count; i++)
        is_input = is_input || stamp == file_stamp(names_text(&level->sources, i));
    if (stamp && is_input)
        return diag_error(diag, place, "this is the input; give the output a name of its own");
    if (stamp && foreign_format_of_name(output) != FOREIGN_NONE && path_is_foreign_grid(output))
        return diag_error(diag, place, "this is not a level, so it is not written over");
    char *folder = path_beside(output, ".");
    const bool has_folder = file_stamp(folder) != 0;
    free(folder);
    return has_folder || diag_error(diag, place, "cannot write: there is no such folder");
}

/* One format can hold what passes a limit of the other, such as the length of a line. */
static bool check_result(const Level *level, Span text, const Constants *constants, Diag *diag) {
    const Place place = {.file = level->path};
    if (span_length(text) > LEVEL_MAX_MIB << 20)
        return diag_error(diag, place, "not written: it would be larger than the limit of %d MiB",
                          LEVEL_MAX_MIB);
    Diag found = {0};
    Level *again = level_parse(level->path, text, constants, &found);
    const bool same = again && level_hash(again) == level_hash(level);
    const char *cause = "it would not play the same";
    for (int i = found.list.count - 1; i >= 0; i--)
        cause = found.list.items[i].is_error ? found.list.items[i].message : cause;
    if (!same)
        diag_error(diag, place, "not written: %s", cause);
    level_free(again);
    diag_clear(&found);
    return same;
}

static void convert(const Args *args, Level *level, bool was_grid, const Constants *constants,
                    Diag *diag) {
    const char *output = args->operands[1];
    const bool to_tiled = strcmp(output, "-") == 0 ? !level->from_tiled && !was_grid
                                                   : path_has_extension(output, ".tmx");
    Buffer text = {0};
    level_move(level, output);
    if (to_tiled)
        tmx_write(&text, level, constants, args->data, diag);
    else
        level_write(&text, level, constants);
    if (diag->errors == 0 && check_result(level, buffer_span(&text), constants, diag))
        file_write(output, buffer_span(&text), diag);
    free(text.text);
}

static Level *load(const Args *args, const char *path, ForeignImport *import,
                   const Constants *constants, Diag *diag) {
    const char **walls = memory_zeroed(args->options.count + 1, sizeof *walls);
    for (int count = 0, cursor = 0; (walls[count] = args_next(args, "walls", &cursor));)
        count++;
    Level *level = walls[0] ? level_load_walls(path, walls, diag)
                            : level_import(path, import, constants, diag);
    free((void *)walls);
    return level;
}

static bool read_meanings(const Args *args, ForeignMeanings *meanings) {
    if (args_value(args, "as") && args_value(args, "walls"))
        return usage_error(args, "--as is for grids and --walls for Tiled's maps; give only one");
    char *problem = NULL;
    const char *text;
    for (int cursor = 0; !problem && (text = args_next(args, "as", &cursor));)
        problem = foreign_meanings_add(meanings, text);
    const bool good = !problem || usage_error(args, "%s", problem);
    free(problem);
    return good;
}

/* The report makes way for a level that goes to standard output. */
static void print_report(const Buffer *report, const char *output) {
    FILE *stream = path_descriptor(output) == STDOUT_FILENO ? stderr : stdout;
    for (Lines lines = lines_start("", buffer_span(report)); lines_next(&lines);)
        text_print_line(stream, "%.*s", (int)span_length(lines.line), lines.line.start);
    fflush(stream);
}

static int run(const Args *args) {
    const char *input = args->operands[0], *output = args->operands[1];
    if (path_has_extension(output, ".tmj") || path_has_extension(output, ".json")) {
        usage_error(args, "Tiled's maps are written as XML; end the name with .tmx");
        return EXIT_USAGE;
    }
    ForeignImport import = {0};
    if (!read_meanings(args, &import.meanings)) {
        free(import.meanings.items);
        return EXIT_USAGE;
    }
    Diag diag = {0};
    char *path =
        pack_is_named(input) ? text_copy(input) : pack_enter(args->pack, args->data, input, &diag);
    Constants *constants = path ? constants_of_data(args->data, &diag) : NULL;
    Level *level = NULL;
    if (constants)
        level = load(args, path, &import, constants, &diag);
    print_report(&import.report, output);
    if (level && check_output(input, level, output, &diag))
        convert(args, level, import.report.length > 0, constants, &diag);
    free(import.meanings.items);
    free(import.report.text);
    level_free(level);
    constants_free(constants);
    free(path);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_CONVERT = {
    .name = "convert",
    .operands = "IN OUT",
    .summary = "Turn a level, Tiled map, CSV, PNG or other grid into a .level or a .tmx",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(
        {"as", "VALUE=SYMBOL", "what a grid's number, character, colour or 'other' is; repeatable"},
        {"walls", "LAYER", "for any tileset: its tiles are wall, the rest floor; repeatable"}),
    .run = run,
};
