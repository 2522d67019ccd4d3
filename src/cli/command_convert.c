#include "cli/command.h"

#include "base/file.h"
#include "import/load.h"
#include "import/tmx_write.h"
#include "level/hash.h"
#include "level/write_level.h"

#include <stdlib.h>
#include <string.h>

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

static void convert(const Args *args, Level *level, const Constants *constants, Diag *diag) {
    const char *output = args->operands[1];
    const bool to_tiled =
        strcmp(output, "-") == 0 ? !level->from_tiled : path_has_extension(output, ".tmx");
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

static Level *load(const Args *args, const char *path, const Constants *constants, Diag *diag) {
    const char **walls = memory_zeroed(args->options.count + 1, sizeof *walls);
    for (int count = 0, cursor = 0; (walls[count] = args_next(args, "walls", &cursor));)
        count++;
    Level *level =
        walls[0] ? level_load_walls(path, walls, diag) : level_load(path, constants, diag);
    free((void *)walls);
    return level;
}

static int run(const Args *args) {
    const char *input = args->operands[0], *output = args->operands[1];
    if (path_has_extension(output, ".tmj") || path_has_extension(output, ".json")) {
        usage_error(args, "Tiled's maps are written as XML; end the name with .tmx");
        return EXIT_USAGE;
    }
    Diag diag = {0};
    char *path =
        pack_is_named(input) ? text_copy(input) : pack_enter(args->pack, args->data, input, &diag);
    Constants *constants = path ? constants_of_data(args->data, &diag) : NULL;
    Level *level = NULL;
    if (constants)
        level = load(args, path, constants, &diag);
    if (level && check_output(input, level, output, &diag))
        convert(args, level, constants, &diag);
    level_free(level);
    constants_free(constants);
    free(path);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_CONVERT = {
    .name = "convert",
    .operands = "IN OUT",
    .summary = "Turn a .level into a .tmx for Tiled, or back; OUT's ending says which",
    .min_operands = 2,
    .max_operands = 2,
    .options = OPTIONS(
        {"walls", "LAYER", "for any tileset: its tiles are wall, the rest floor; repeatable"}),
    .run = run,
};
