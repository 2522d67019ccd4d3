#include "cli/command.h"

#include "autopilot/record.h"
#include "check/lint.h"
#include "check/solve.h"
#include "import/load.h"
#include "level/texture_files.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SECONDS = 30, DEFAULT_MIB = 1024, MAX_MIB = 1 << 20 };

typedef struct Request {
    bool json, solve;
    const char *record;
    Budget budget; /* Each level gets a fresh copy. */
    const Constants *constants;
    const Data *data;
} Request;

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

static void add_json_sentences(Buffer *json, const char *name, const Sentences *sentences) {
    buffer_format(json, ", \"%s\": [", name);
    for (int i = 0; i < sentences->count; i++) {
        buffer_format(json, "%s", i ? ", " : "");
        buffer_json(json, sentences->items[i].text);
    }
    buffer_format(json, "]");
}

static void print_json(const char *path, const Diag *diag, const Solution *solution) {
    Buffer json = {0};
    buffer_format(&json, "{\"file\": ");
    buffer_json(&json, path);
    buffer_format(&json, ", \"ok\": %s", diag->errors ? "false" : "true");
    add_json_findings(&json, diag, true);
    add_json_findings(&json, diag, false);
    if (solution) {
        add_json_sentences(&json, "steps", &solution->steps);
        add_json_sentences(&json, "reasons", &solution->reasons);
        buffer_format(&json, ", \"verdict\": \"%s\"", verdict_name(solution->verdict));
    }
    printf("%s}\n", json.text);
    free(json.text);
}

static void print_text(const Level *level, bool has_warnings, const Solution *solution) {
    text_print_line(stdout, "%s: %s%dx%d tiles%s", level->path, solution ? "" : "ok, ",
                    level->width, level->height, has_warnings ? ", with warnings" : "");
    if (!solution)
        return;
    for (int i = 0; i < solution->steps.count; i++)
        text_print_line(stdout, "%3d. %s", i + 1, solution->steps.items[i].text);
    for (int i = 0; i < solution->reasons.count; i++)
        text_print_line(stdout, "  %s", solution->reasons.items[i].text);
    printf("%s\n", verdict_name(solution->verdict));
}

static void show_progress(const Budget *budget) {
    fprintf(stderr, "cresset: searching: %d states, %zu MiB, %.0f of %g seconds\n", budget->states,
            (budget->bytes_fixed + budget->bytes_used) >> 20, budget->elapsed, budget->seconds);
}

static void record(const Request *request, const Level *level, Diag *diag) {
    Budget budget = request->budget;
    Replay replay;
    if (record_win(level, request->record, &budget, &replay, diag))
        replay_save(&replay, diag);
    replay_free(&replay);
}

static bool check_level(const Request *request, const char *path) {
    Diag diag = {0};
    Level *level = level_load(path, request->constants, &diag);
    if (level) {
        lint_level(level, &diag);
        texture_files_check(level, request->data, &diag);
    }
    const bool solves = level && request->solve;
    Budget budget = request->budget;
    Solution solution = solves ? solve_level(level, &budget) : (Solution){VERDICT_UNDECIDED};
    if (solution.verdict == VERDICT_SOLVABLE && request->record)
        record(request, level, &diag);
    if (request->json)
        print_json(path, &diag, solves ? &solution : NULL);
    const bool has_warnings = diag.warnings > 0, has_errors = !solves && diag.errors > 0;
    const bool good = diag_flush(&diag) && (!solves || solution.verdict == VERDICT_SOLVABLE);
    if (level && !has_errors && !request->json)
        print_text(level, has_warnings, solves ? &solution : NULL);
    fflush(stdout); /* The next level's warnings go after this verdict. */
    solution_free(&solution);
    level_free(level);
    return good;
}

static bool read_request(const Args *args, Request *request) {
    *request = (Request){.json = args_value(args, "json") != NULL,
                         .solve = args_value(args, "solve") != NULL,
                         .record = args_value(args, "record"),
                         .budget = {.seconds = DEFAULT_SECONDS, .on_progress = show_progress}};
    int mib = DEFAULT_MIB;
    if (!args_number(args, "seconds", 0, ANY_NUMBER, &request->budget.seconds) ||
        !args_whole(args, "memory", 1, MAX_MIB, &mib))
        return false;
    request->budget.bytes = (size_t)mib << 20;
    if (!request->solve &&
        (request->record || args_value(args, "seconds") || args_value(args, "memory")))
        return usage_error(args, "--record, --seconds and --memory go with --solve");
    if (request->record && (args->operand_count > 1 || strcmp(args->operands[0], "-") == 0))
        return usage_error(args, "--record takes one level, from a file that the replay can name");
    return true;
}

static int run(const Args *args) {
    Request request;
    if (!read_request(args, &request))
        return EXIT_USAGE;
    Diag diag = {0};
    Constants *constants = constants_of_data(args->data, &diag);
    request.constants = constants;
    request.data = args->data;
    bool good = diag_flush(&diag);
    for (int i = 0; constants && i < args->operand_count; i++)
        good = check_level(&request, args->operands[i]) && good;
    constants_free(constants);
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Report a level's errors and warnings, and whether it can be won",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = OPTIONS({"solve", NULL, "search for a way to win, and end with the verdict"},
                       {"record", "FILE", "then win among the monsters, and keep the replay"},
                       {"seconds", "N", "how long to search each level (default 30)"},
                       {"memory", "MIB", "how much the search may hold (default 1024)"},
                       {"json", NULL, "print an object a line, one for each level"}),
    .run = run,
};
