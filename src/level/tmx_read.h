/* Reads a map of Tiled's as a level. Each tile and object is one terrain or thing: its class is the
 * kind and its properties are the keys. docs/tiled.md has the whole mapping. */
#pragma once

#include "level/reader.h"

/* Whether a file is Tiled's, in a format that we read or one that we give advice about. */
bool tmx_recognise(const char *path, Span text);
/* Fills the reader's level. With `walls`, a list that ends with NULL, those layers are all that is
 * read. */
void tmx_read(Reader *reader, Span text, const char *const *walls);
