/* A Reader builds a level piece by piece and reports what is wrong with it. read.c, read_legend.c,
 * read_map.c and read_comments.c drive it from a level's text. An importer makes the same calls, so
 * that every format keeps the same rules. */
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
    int errors_before; /* How many errors `diag` held when reading began. */
    Scanner scanner;
    Place element; /* Where errors are reported in an import, which has no scanner. */
    Buffer scratch;
    struct {
        const char *written, *copy;
    } quoted_entry;            /* A legend entry that is quoted as a whole is read from a copy. */
    uint16_t *entry_of_symbol; /* By code point: the entry's number plus one, or 0. */
    int light;                 /* The [light] being read. */
    int map_line;              /* The line of the [map] header, or 0. */
    int stray_row;             /* The first line outside [map] that looks like a row of one. */
    ARRAY(Row) rows;
    ARRAY(int) gaps; /* The first line of each run of blank lines below a row. */
    int built_ins;   /* How many entries every level has. */
    int own_entries; /* How many symbols [legend] has defined. */
    struct {
        Buffer waiting; /* The lines of comment since the last line of anything else. */
        int parted;     /* How many of their bytes lie above a blank line. */
        Buffer section; /* The section's name in a label; NULL above the first. */
    } comments;
    bool stopped; /* A limit is passed or the format is newer, so further errors would not help. */
} Reader;

/* Begins an empty level. */
Reader reader_start(const char *path, const Constants *constants, Diag *diag);
/* Frees the reader and returns its level, or NULL if there has been an error. */
Level *reader_finish(Reader *reader);

Place reader_place(const Reader *reader, const char *at);
/* Sets one key of a record, or says why not. `value` may be quoted. */
void reader_set(Reader *reader, const Key *keys, void *record, Span name, Span value,
                const char *owner);
void reader_report_unknown_key(Reader *reader, const Key *keys, Span name, const char *owner);
void reader_set_look(Reader *reader, Span name, Span value);
/* Fails if `value` is a newer format than ours. */
bool reader_check_format(Reader *reader, Span value);
/* Gives a new name a light with default keys. Fails past the limit. */
bool reader_declare_light(Reader *reader, Span name);

void legend_add_built_ins(Reader *reader);
Entry legend_blank_entry(const Level *level, int32_t symbol);
/* Adds a terrain or thing to the newest entry, or says why it cannot be there. */
bool legend_add_part(Reader *reader, Entry *entry, const Part *part, Place place);
void legend_define(Reader *reader, const Entry *entry);
bool legend_report_unknown_kind(Reader *reader, Span name);
void legend_read_line(Reader *reader);
/* Warns if the comment that is being read was meant to make ';' a symbol. */
void legend_check_comment(Reader *reader);
void legend_finish(Reader *reader);

/* Call this after reading each line. A title above the first section is kept as a comment. */
void comments_read_line(Reader *reader, bool is_title);
void comments_finish(Reader *reader);

void map_read_line(Reader *reader);
void map_finish(Reader *reader);
/* Once the tiles are read, this counts the things and finds the start. */
void map_count_things_and_find_start(Reader *reader);
