/* Reads and writes the value of any key of the tables. A record is the Part, Light or Header that
 * the key belongs to; each begins with its `given` bits. */
#pragma once

#include "level/level.h"

/* What a part holds for the keys that its kind does not have. */
extern const Part BLANK_PART;

/* Gives every key of a zeroed record its default. */
void keys_reset(const Key *keys, void *record);
Part part_of_kind(Kind kind);
/* Sets a key from its text, without quotes, and marks it as given. Names join the level's tables.
 */
bool key_read(Level *level, const Key *keys, const Key *key, void *record, Span value, Place place,
              Diag *diag);
bool key_is_default(const Key *key, const void *record);
/* The text that key_read would read back. */
void key_write(Buffer *buffer, const Level *level, const Key *key, const void *record);
/* In quotes, if a legend line would need them. */
void write_quoted(Buffer *buffer, Span value);
/* Its kind and the keys that are given: "lamp light=ember". */
void part_write(Buffer *buffer, const Level *level, const Part *part);
/* The right side of a legend line: "floor texture=moss + lamp light=ember". */
void entry_write(Buffer *buffer, const Level *level, const Entry *entry);
