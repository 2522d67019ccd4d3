/* What outlasts a saved game: the levels that have been reached, best times, and the deepest
 * descent. Each dungeon has its own, in a file beside its progress. All zero is empty. */
#pragma once

#include "game/game.h"
#include "generator/descent.h"

enum { RECORDS_FORMAT = 1 };

/* It counts what was done in one level that was won, or in several. */
typedef struct Tally {
    int levels;
    uint32_t ticks;
    Count monsters, secrets;
} Tally;

typedef struct Score {
    Tally tally;
    bool is_kept;         /* The time counts towards the records. */
    uint32_t best_before; /* It is 0 if the level had no best time. */
} Score;

typedef struct Reached {
    char *path; /* It is as a save keeps it. */
    char *name;
    uint64_t hash;
    Inventory brought;
    Tally tally; /* It is all zero unless the level has been won since play last began afresh. */
} Reached;

typedef struct Best {
    uint64_t hash;
    uint32_t ticks;
} Best;

typedef struct Records {
    ARRAY(Reached) reached; /* They are in the order in which they were first reached. */
    ARRAY(Best) bests;
    Descent deepest;
} Records;

/* After an error the records are empty. */
bool records_parse(const char *path, Span text, Records *records, Diag *diag);
void records_write(Buffer *text, const Records *records);
void records_free(Records *records);

/* Returns NULL for a level that has not been reached. */
Reached *records_find(const Records *records, const char *path);
/* Adds a level, or brings it up to date. */
void records_reach(Records *records, const char *path, const char *name, uint64_t hash,
                   Inventory brought);
/* Returns the best time for the level with that hash, or 0. */
uint32_t records_best(const Records *records, uint64_t hash);
/* Keeps the time if it is the best. */
void records_offer_time(Records *records, uint64_t hash, uint32_t ticks);
Tally records_total(const Records *records);
