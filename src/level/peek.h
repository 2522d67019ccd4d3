/* Finds one key of [level] without reading the level, which may be slow or have errors. */
#pragma once

/* Returns its value, for the caller to free, or NULL if it has none or the file is not a small one.
 */
char *level_peek(const char *path, const char *key);
