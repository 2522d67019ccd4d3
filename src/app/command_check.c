#include "app/stage.h"

#include <stdlib.h>

static void add_json_findings(Buffer *json, const Diag *diag, bool errors) {
    buffer_format(json, ", \"%s\": [", errors ? "errors" : "warnings");
    const char *separator = "";
    for (int i = 0; i < diag->list.count; i++) {
        const Diagnostic *found = &diag->list.items[i];
        if (found->is_error != errors)
            continue;
        buffer_format(json, "%s{\"line\": %d, \"column\": %d, \"message\": ", separator,
                      found->line, found->column);
        buffer_json(json, found->message);
        buffer_format(json, "}");
        separator = ", ";
    }
    buffer_format(json, "]");
}

static void print_json(const char *path, const Diag *diag) {
    Buffer json = {0};
    buffer_format(&json, "{\"file\": ");
    buffer_json(&json, path);
    buffer_format(&json, ", \"ok\": %s", diag->errors ? "false" : "true");
    add_json_findings(&json, diag, true);
    add_json_findings(&json, diag, false);
    printf("%s}\n", json.text);
    free(json.text);
}

static bool check_level(const Args *args, const char *path, const Constants *constants) {
    Diag diag = {0};
    Level *level = level_load(path, constants, &diag);
    const int warnings = diag.warnings;
    if (args_value(args, "json"))
        print_json(path, &diag);
    const bool good = diag_flush(&diag);
    if (good && !args_value(args, "json"))
        printf("%s: ok, %dx%d tiles%s\n", level->path, level->width, level->height,
               warnings ? ", with warnings" : "");
    level_free(level);
    return good;
}

static int run(const Args *args) {
    Diag diag = {0};
    Constants *constants = stage_load_constants(args, &diag);
    bool good = diag_flush(&diag);
    for (int i = 0; constants && i < args->operand_count; i++)
        good = check_level(args, args->operands[i], constants) && good;
    constants_free(constants);
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Report a level's errors and warnings",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = OPTIONS({"json", NULL, "print an object a line, one for each level"}),
    .run = run,
};
