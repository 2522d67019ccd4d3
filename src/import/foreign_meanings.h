/* What each value of a grid stands for: what `--as` says, or else what is usual in its format. */
#pragma once

#include "import/foreign_grid.h"
#include "level/kinds.h"

/* One "VALUE=SYMBOL". `value` points into that text. */
typedef struct ForeignMeaning {
    Span value;
    char symbol;
} ForeignMeaning;

typedef ARRAY(ForeignMeaning) ForeignMeanings;

/* Returns the kind that a built-in symbol stands for, or KIND_COUNT. */
Kind kind_of_symbol(char symbol);
/* Returns what is wrong with the text, which the caller frees, or else adds it and returns NULL. */
char *foreign_meanings_add(ForeignMeanings *meanings, const char *text);
/* Gives every value its symbol. Of two meanings for one value, the later wins. */
bool foreign_choose_symbols(ForeignGrid *grid, const ForeignMeanings *meanings);
/* Returns how `--as` and the report name a value, which differs from its text if that is blank. */
const char *foreign_value_name(const ForeignGrid *grid, int value);
