/* A grid from another program, as its file has it: rows of values such as "1", "X" or "#ffffff".
 * A reader fills one in, and foreign_meanings.h then gives each value a symbol. All zero
 * but for `path`, `format` and `diag` is empty. */
#pragma once

#include "base/diag.h"
#include "base/maths.h"
#include "level/names.h"

typedef enum ForeignFormat {
    FOREIGN_NONE, /* It is a level, or a map of Tiled's. */
    FOREIGN_TABLE,
    FOREIGN_PICTURE,
    FOREIGN_MOVING_AI,
    FOREIGN_TEXT,
} ForeignFormat;

enum { FOREIGN_MAX_VALUES = 1000000, FOREIGN_RECENT = 251 };

typedef struct ForeignValue {
    int count;
    int line, column; /* Where it first occurs. A table's column is the number of its cell. */
    char symbol;      /* This is 0 until it has been chosen. */
} ForeignValue;

typedef struct ForeignRow {
    int first_cell, width, line;
} ForeignRow;

typedef struct ForeignGrid {
    const char *path;
    ForeignFormat format;
    Diag *diag;
    int width; /* That of the widest row. */
    ARRAY(ForeignRow) rows;
    ARRAY(int) cells;           /* Each is the number of a value. */
    Names names;                /* The text of each value. */
    ARRAY(ForeignValue) values; /* Numbered as `names`. */
    struct {
        uint64_t text;
        int number;
    } recent[FOREIGN_RECENT]; /* Short cells met lately, which saves parsing millions of them again.
                               */
} ForeignGrid;

/* Both fail past a limit. */
bool foreign_add_row(ForeignGrid *grid, int line);
bool foreign_add_cell(ForeignGrid *grid, Span text, int column);
/* Reports that the grid passes the limit of a level's size, and returns false. */
bool foreign_refuse_size(const ForeignGrid *grid, int line, bool too_wide);
/* Returns the one spelling of a value, such as "1" for a table's "1.0". The caller frees it. */
char *foreign_spelling(ForeignFormat format, Span text);
Place foreign_place(const ForeignGrid *grid, int value);
void foreign_free(ForeignGrid *grid);
