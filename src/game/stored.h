/* Reads the files that the program writes for itself: replays, saves and settings. The first line
 * is "cresset KIND VERSION", and each other a word and its values. ';' starts a comment line.
 *
 * The first error is reported and ends the reading: values are then in range but meaningless. */
#pragma once

#include "level/lines.h"

typedef struct Stored {
    Lines lines;
    Span word, rest;
    Diag *diag;
    bool failed;
} Stored;

Stored stored_start(const char *path, Span text, const char *kind, int newest_version, Diag *diag);
bool stored_next(Stored *stored);
/* Takes the next line, which must begin with `word`. */
void stored_expect(Stored *stored, const char *word);
/* These take the line's next value. */
int64_t stored_whole(Stored *stored, int64_t min, int64_t max);
float stored_number(Stored *stored, float min, float max);
uint64_t stored_hex(Stored *stored);
/* The rest of the line, as stored_write_text wrote it; the caller frees it. */
char *stored_text(Stored *stored);
PRINTF_LIKE(2) void stored_fail(Stored *stored, const char *format, ...);

/* Any bytes, such as a path's, as one line of printable text. */
void stored_write_text(Buffer *buffer, const char *text);
