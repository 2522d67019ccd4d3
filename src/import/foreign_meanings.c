#include "import/foreign_meanings.h"

#include "level/level.h"
#include "level/lines.h"
#include "level/values.h"

#include <stdlib.h>
#include <string.h>

#define AS_ADVICE "'cresset convert IN OUT.level --as \"VALUE=SYMBOL\"'"

enum { MOST_LISTED = 8 };

/* The name and the text of each value that cannot be seen. */
static const char *const BLANKS[][2] = {{"empty", ""}, {"space", " "}, {"tab", "\t"}};

Kind kind_of_symbol(char symbol) {
    Kind kind = 0;
    while (kind < KIND_COUNT && !(symbol && strchr(KINDS[kind].symbols, symbol)))
        kind++;
    return kind;
}

char *foreign_meanings_add(ForeignMeanings *meanings, const char *text) {
    const char *equals = strrchr(text, '=');
    /* In "x==", the last '=' is the symbol of bars. */
    if (equals && !equals[1] && equals > text && equals[-1] == '=')
        equals--;
    if (!equals || !equals[1])
        return text_format("--as takes VALUE=SYMBOL, such as \"1=#\", not '%s'", text);
    const Span symbol = span_of(equals + 1);
    if (span_length(symbol) == 1 && kind_of_symbol(*symbol.start) != KIND_COUNT) {
        ARRAY_PUSH(*meanings, (ForeignMeaning){{text, equals}, *symbol.start});
        return NULL;
    }
    Buffer problem = {0};
    buffer_format(&problem, "in --as '%s', '%s' is not a symbol; choose from", text, symbol.start);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (const char *own = KINDS[kind].symbols; *own; own++)
            buffer_format(&problem, "%s %c %s", *own == '#' ? "" : " ", *own, KINDS[kind].name);
    return problem.text;
}

const char *foreign_value_name(const ForeignGrid *grid, int value) {
    const char *text = names_text(&grid->names, value);
    for (int i = 0; i < COUNT_OF(BLANKS); i++)
        if (strcmp(text, BLANKS[i][1]) == 0)
            return BLANKS[i][0];
    return text;
}

/* A colour may be typed as a level has it, or as three numbers up to 255. */
static char *color_spelling(Span typed) {
    Rgb color;
    if (!parse_color(typed, &color))
        return text_folded(typed);
    const float channels[] = {color.r, color.g, color.b};
    const float scale = fmaxf(color.r, fmaxf(color.g, color.b)) > 1 ? 1 : 255;
    Buffer text = {0};
    for (int i = 0; i < COUNT_OF(channels); i++)
        buffer_format(&text, "%s%02x", i ? "" : "#",
                      (unsigned)roundf(fminf(fmaxf(channels[i] * scale, 0), 255)));
    return text.text;
}

static int find_value(const ForeignGrid *grid, Span typed) {
    char *spelling = grid->format == FOREIGN_PICTURE ? color_spelling(typed)
                                                     : foreign_spelling(grid->format, typed);
    int value = names_find(&grid->names, span_of(spelling));
    free(spelling);
    for (int i = 0; i < COUNT_OF(BLANKS) && value == NO_NAME; i++)
        if (span_is(typed, BLANKS[i][0]))
            value = names_find(&grid->names, span_of(BLANKS[i][1]));
    return value;
}

/* Returns the symbol for `other`, or 0. */
static char apply_meanings(ForeignGrid *grid, const ForeignMeanings *meanings) {
    char other = 0;
    for (int i = 0; meanings && i < meanings->count; i++) {
        const ForeignMeaning *meaning = &meanings->items[i];
        const int value = find_value(grid, meaning->value);
        if (span_is(meaning->value, "other"))
            other = meaning->symbol;
        else if (value != NO_NAME)
            grid->values.items[value].symbol = meaning->symbol;
        else
            diag_warning(grid->diag, (Place){.file = grid->path},
                         "--as names '%.*s', which does not occur", SPAN_ARGS(meaning->value));
    }
    return other;
}

/* Tiled's export has -1 where there is no tile, and numbers the tiles from 0. */
static char symbol_of_number(const ForeignGrid *grid, int value, double number) {
    const int no_tile = names_find(&grid->names, span_of("-1"));
    if (no_tile == NO_NAME)
        return number == 0 ? '.' : '#';
    const char chosen = grid->values.items[no_tile].symbol;
    /* Whoever makes -1 a wall has 0 for floor. */
    if (number == 0 && chosen && chosen != '.')
        return '.';
    if (number == 0)
        diag_warning(grid->diag, foreign_place(grid, value),
                     "as in Tiled's export, -1 is read as floor and 0 as a tile of wall; if 0 is "
                     "floor, use 'cresset convert IN OUT.level --as \"0=.\"'");
    return value == no_tile ? '.' : '#';
}

/* Returns 0 for a value that has no usual meaning, and for a space. */
static char usual_symbol(const ForeignGrid *grid, int value) {
    const char *text = names_text(&grid->names, value);
    const char lone = *text && !text[1] ? *text : '\0';
    double number;
    if (grid->format == FOREIGN_PICTURE)
        return strcmp(text, "#000000") == 0 ? '#' : '.';
    if (grid->format == FOREIGN_MOVING_AI)
        return lone && strchr(".GS", lone) ? '.' : lone == 'W' ? ',' : '#';
    if (kind_of_symbol(lone) != KIND_COUNT)
        return lone;
    if (parse_double(span_of(text), &number))
        return symbol_of_number(grid, value, number);
    return *text ? '\0' : '.';
}

static bool has_symbol(const ForeignGrid *grid, char symbol) {
    for (int i = 0; i < grid->values.count; i++)
        if (grid->values.items[i].symbol == symbol)
            return true;
    return false;
}

/* An unknown character becomes wall, but a word is as likely a heading as a tile. */
static bool settle_unknown_values(ForeignGrid *grid) {
    Buffer list = {0};
    Place first = {0};
    bool good = true;
    for (int i = 0, unknown = 0; good && i < grid->values.count; i++) {
        if (grid->values.items[i].symbol)
            continue;
        grid->values.items[i].symbol = '#';
        Span rest = span_of(names_text(&grid->names, i));
        const Span name = span_of(foreign_value_name(grid, i));
        utf8_take(&rest);
        good = span_empty(rest) ||
               diag_error(grid->diag, foreign_place(grid, i),
                          "the cell '%.*s' is neither a number nor a symbol; delete it if it is a "
                          "heading, or give it a meaning with " AS_ADVICE,
                          SPAN_ARGS(name));
        first = unknown == 0 ? foreign_place(grid, i) : first;
        if (++unknown <= MOST_LISTED)
            buffer_format(&list, "%s'%s'", unknown > 1 ? ", " : "", name.start);
        else if (unknown == MOST_LISTED + 1)
            buffer_format(&list, " and more");
    }
    if (good && list.text)
        diag_warning(grid->diag, first,
                     "what is not a symbol is read as wall: %s; choose otherwise with " AS_ADVICE,
                     list.text);
    free(list.text);
    return good;
}

static bool check_symbols(const ForeignGrid *grid) {
    int players = 0, things = 0;
    for (int i = 0; i < grid->values.count; i++) {
        const ForeignValue *value = &grid->values.items[i];
        players += value->symbol == '@' ? value->count : 0;
        things += kind_is(kind_of_symbol(value->symbol), TRAIT_TERRAIN) ? 0 : value->count;
        if (players > 1 || things + (players == 0) > LEVEL_MAX_THINGS)
            return diag_error(grid->diag, foreign_place(grid, i),
                              "'%s' would make %s; give it another meaning with " AS_ADVICE,
                              foreign_value_name(grid, i),
                              players > 1 ? "more than one player"
                                          : "more things than the limit of 1,000,000");
    }
    if (grid->format == FOREIGN_PICTURE && !has_symbol(grid, '#'))
        diag_warning(grid->diag, (Place){.file = grid->path},
                     "there is no wall, which is pure black unless " AS_ADVICE " says otherwise");
    return true;
}

bool foreign_choose_symbols(ForeignGrid *grid, const ForeignMeanings *meanings) {
    const char other = apply_meanings(grid, meanings);
    for (int i = 0; i < grid->values.count; i++)
        if (!grid->values.items[i].symbol)
            grid->values.items[i].symbol = other ? other : usual_symbol(grid, i);
    /* Spaces are the rock round a roguelike's dotted rooms, but the passages of a maze. */
    const int space = names_find(&grid->names, span_of(" "));
    if (space != NO_NAME && !grid->values.items[space].symbol)
        grid->values.items[space].symbol = has_symbol(grid, '.') ? '#' : '.';
    return settle_unknown_values(grid) && check_symbols(grid);
}
