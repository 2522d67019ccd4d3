/* Changes to a level's text outside its map. Each replaces `out` with a text in which only the one
 * value, entry or line differs; what is missing, even a section, is added with the text's own line
 * ends. None of them judges what it writes: reading the result does. */
#pragma once

#include "level/kinds.h"
#include "level/syntax.h"

enum { TERRAIN_PART = -1 }; /* An entry's other parts are its things, counted from 0. */

/* Sets a key of [level], or with a `light`, of that [light NAME]. A NULL value takes it away. */
void rewrite_setting(Buffer *out, Span text, const char *light, const Key *key, const char *value);
void rewrite_look(Buffer *out, Span text, const char *constant, const char *value);

/* Returns what follows "SYMBOL =" in the legend. Its start is NULL if no line defines the symbol.
 */
Span legend_definition(Span text, int32_t symbol);
void rewrite_legend(Buffer *out, Span text, int32_t symbol, Span definition);
/* Takes a symbol's line out of the legend, unless a comment stands beside it. */
void rewrite_legend_without(Buffer *out, Span text, int32_t symbol);

/* These two take and give a definition, such as "floor + lamp light=ember". */
void definition_set_key(Buffer *out, Span definition, int part, const Key *key, const char *value);
void definition_drop_thing(Buffer *out, Span definition, int part);

/* Returns a line without its line end. Past the last line, that is an empty span at the end. */
Span line_numbered(Span text, int number);
