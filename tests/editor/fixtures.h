/* Documents made from text, and the edits that several tests make in them. */
#pragma once

#include "editor/paint.h"
#include "support/support.h"

Document document_from(const char *text);
/* These fail the test if the edit is refused. */
void paint_one(Document *document, Tile tile, Kind kind);
void set_key(Document *document, Subject subject, const char *key, const char *value);

#define assert_text(document, expected) assert_string_equal((document).history.text.text, expected)
