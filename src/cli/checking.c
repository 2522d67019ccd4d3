#include "cli/checking.h"

#include "autopilot/record.h"
#include "base/file.h"
#include "check/journey.h"
#include "check/lint.h"
#include "cli/pack_files.h"
#include "import/load.h"
#include "level/peek.h"
#include "level/texture_files.h"
#include "play/sound_paths.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 1000 };

/* One operand on its way through the checks. */
typedef struct Checking {
    const Request *request;
    const Data *data;
    Constants *constants;
    Journey *journey;      /* It is NULL for a level that is checked alone. */
    ARRAY(Level *) solved; /* The journey needs them. */
    Kit most_brought;
    bool is_broken; /* A level could not be read, so there is no telling what comes out of it. */
    Diag diag;      /* What is found of a pack itself is told with its first level. */
} Checking;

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
    buffer_format(&json, ", ");
    diag_json(diag, strcmp(path, "-") == 0 ? "<stdin>" : path, &json);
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

void check_show_progress(const Budget *budget) {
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

static char *peek_next(const Data *data, const char *path) {
    char *link = level_peek(path, "next");
    char *next = link ? data_follow(data, path_beside(path, link)) : NULL;
    free(link);
    return next;
}

/* Returns the path of the level that follows in a pack, or NULL. */
static char *follow_next(const Checking *checking, const Level *level, Diag *diag) {
    char *next = checking->journey ? data_follow(checking->data, level_next_path(level)) : NULL;
    if (!next || !file_absence(next))
        return next;
    diag_error(diag, level_key_place(level, "next"), "cannot go on to '%s': %s",
               names_text(&level->texts, level->header.next), file_absence(next));
    free(next);
    return NULL;
}

static bool check_level(Checking *checking, const char *path, char **next) {
    const Request *request = checking->request;
    Diag *diag = &checking->diag;
    Level *level = level_load(path, checking->constants, diag);
    *next = NULL;
    if (level) {
        if (checking->journey)
            lint_level_bringing(level, checking->most_brought, diag);
        else
            lint_level(level, diag);
        checking->most_brought = kit_with_pickups(checking->most_brought, level);
        texture_files_check(level, checking->data, diag);
        sounds_check_level(level, checking->data, diag);
        *next = follow_next(checking, level, diag);
    } else if (checking->journey) {
        *next = peek_next(checking->data, path);
        checking->is_broken = true;
    }
    const bool solves = level && request->solve && !checking->is_broken;
    Budget budget = request->budget;
    Solution solution = {VERDICT_UNDECIDED};
    if (solves)
        solution = checking->journey ? journey_solve(checking->journey, level, budget)
                                     : solve_level(level, &budget);
    if (solution.verdict == VERDICT_SOLVABLE && request->record)
        record(request, level, diag);
    if (request->json)
        print_json(path, diag, solves ? &solution : NULL);
    const bool has_warnings = diag->warnings > 0, has_errors = !solves && diag->errors > 0;
    const bool good = diag_flush(diag) && (!solves || solution.verdict == VERDICT_SOLVABLE);
    if (level && !has_errors && !request->json && !request->quiet)
        print_text(level, has_warnings, solves ? &solution : NULL);
    fflush(stdout); /* The next level's warnings go after this verdict. */
    solution_free(&solution);
    if (solves && checking->journey)
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): they are pointers. */
        ARRAY_PUSH(checking->solved, level);
    else
        level_free(level);
    return good;
}

static bool is_past_limit(Names *met, const char *path, Diag *diag) {
    return names_add(met, span_of(path)) == MOST_LEVELS &&
           !diag_error(diag, (Place){.file = path}, "more levels along 'next' than the limit of %d",
                       MOST_LEVELS);
}

/* Follows the chain without reading its levels, so that one past the limit is refused at once. */
static bool survey_chain(Checking *checking, const char *first) {
    Names met = {0};
    char *path = text_copy(first);
    bool fits = true;
    while (path && fits && names_find(&met, span_of(path)) == NO_NAME) {
        fits = !is_past_limit(&met, path, &checking->diag);
        char *next = peek_next(checking->data, path);
        free(path);
        path = next;
    }
    free(path);
    names_free(&met);
    return fits;
}

/* A chain that comes back to a level has no end, which is its maker's choice. */
static bool check_chain(Checking *checking, char *path) {
    Names met = {0};
    bool good = true;
    while (path && names_find(&met, span_of(path)) == NO_NAME) {
        char *next;
        if (is_past_limit(&met, path, &checking->diag)) {
            good = diag_flush(&checking->diag);
            break;
        }
        good = check_level(checking, path, &next) && good;
        free(path);
        path = next;
    }
    free(path);
    names_free(&met);
    return good;
}

bool check_path(const Args *args, const Request *request, const char *path) {
    Checking checking = {request, args->data};
    char *level = pack_enter(args->pack, args->data, path, &checking.diag);
    checking.constants = level ? constants_of_data(args->data, &checking.diag) : NULL;
    if (!checking.constants) {
        if (request->json && !level)
            print_json(path, &checking.diag, NULL);
        free(level);
        return diag_flush(&checking.diag);
    }
    if (pack_is_named(path) && !survey_chain(&checking, level)) {
        if (request->json)
            print_json(path, &checking.diag, NULL);
        free(level);
        constants_free(checking.constants);
        return diag_flush(&checking.diag);
    }
    if (pack_is_named(path)) {
        checking.journey = journey_create();
        pack_files_check(args->data, checking.constants, &checking.diag);
        lint_lettering(&args->pack->shown, &checking.diag);
    }
    const bool good = check_chain(&checking, level);
    if (checking.journey)
        journey_destroy(checking.journey);
    for (int i = 0; i < checking.solved.count; i++)
        level_free(checking.solved.items[i]);
    free((void *)checking.solved.items);
    constants_free(checking.constants);
    return good;
}
