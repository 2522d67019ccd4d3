/* What the three parts of the level reader share: read.c, read_legend.c and read_map.c. */
#pragma once

#include "level/keys.h"
#include "level/syntax.h"

typedef struct Row {
    Span text;
    int line;
} Row;

typedef struct Reader {
    Level *level;
    const Constants *constants;
    Diag *diag;
    Scanner scanner;
    Buffer scratch;
    uint16_t *entry_of_symbol; /* By code point: the entry's number plus one, or 0. */
    int light;                 /* The [light] being read. */
    int map_line;              /* Of the [map] header, or 0. */
    ARRAY(Row) rows;
    ARRAY(int) gaps; /* The first line of each run of blank lines below a row. */
    bool stopped;    /* Past a limit, or of a newer format: nothing more is worth saying. */
} Reader;

Place reader_place(const Reader *reader, const char *at);
/* Sets one key of a record, or says why not. `value` may be quoted. */
void reader_set(Reader *reader, const Key *keys, void *record, Span name, Span value,
                const char *owner);

void legend_add_built_ins(Reader *reader);
void legend_read_line(Reader *reader);
void legend_finish(Reader *reader);

void map_read_line(Reader *reader);
void map_finish(Reader *reader);
