/* A level's text for another folder. */
#pragma once

#include "base/text.h"

/* Replaces `out` with the text of the level at `from` as it must read at `to`, so that the paths
 * in it still lead where they did. Nothing else differs, and the text may have errors. Returns
 * false if a path has been left alone because its new form is not printable UTF-8. */
bool relocate_text(Buffer *out, Span text, const char *from, const char *to);
