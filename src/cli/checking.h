/* Checks levels and whole packs, and prints what it finds. */
#pragma once

#include "cli/command.h"
#include "solver/budget.h"

typedef struct Request {
    bool json, solve;
    bool quiet; /* Only errors and warnings are printed. */
    const char *record;
    Budget budget; /* Each level gets a fresh copy. */
} Request;

/* Checks a level, or every level of a pack along `next`. Returns whether all is well, and leaves
 * the pack open. */
bool check_path(const Args *args, const Request *request, const char *path);
void check_show_progress(const Budget *budget);
