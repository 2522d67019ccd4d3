/* Where the map's rows stand in a level's text, and the outline: that text with one tile in place
 * of the map. Every other line keeps its number, so the outline can be read and rewritten in the
 * text's stead, at a cost that does not grow with the map. All zero is empty. */
#pragma once

#include "editor/history.h"

/* A splice is labelled with the number of the row that it lies in, or with one of these. */
enum { ANYWHERE = -3, ABOVE_MAP, BELOW_MAP };

/* Its offsets in the text, without the line's end. */
typedef struct RowPlace {
    int start, end;
} RowPlace;

typedef struct TextOutline {
    ARRAY(RowPlace) rows;
    Buffer filling; /* This stands for the map: a tile, and the ends of its lines. */
    Buffer text;
} TextOutline;

void outline_read(TextOutline *outline, Span text);
/* Follows the history's news, none of which may be ANYWHERE. Returns whether its text changed. */
bool outline_follow(TextOutline *outline, const History *history);
/* Returns whether its text still has the one tile where the map is, and no other row. */
bool outline_is_whole(const TextOutline *outline);
/* Returns the label that a splice seems to deserve. Only a revision that succeeds can confirm it.
 */
int outline_label(const TextOutline *outline, const Splice *splice);
/* Adds the splices that give the history's text what a rewritten outline has. */
void outline_edit(const TextOutline *outline, const History *history, Span rewritten, Edit *edit);
void outline_free(TextOutline *outline);

static inline Span outline_row(const TextOutline *outline, const History *history, int y) {
    const RowPlace row = outline->rows.items[y];
    return (Span){history->text.text + row.start, history->text.text + row.end};
}
