#include "editor/fixtures.h"

Document document_from(const char *text) {
    Document document;
    Diag diag = {0};
    if (!document_open(&document, "test.level", span_of(text), shipped_constants(), &diag))
        fail_msg("%s", diag.list.items[0].full);
    return document;
}

void paint_one(Document *document, Tile tile, Kind kind) {
    Diag why = {0};
    if (!paint_tiles(document, &(Tiles){&tile, 1}, (Brush){.kind = kind}, &why))
        fail_msg("%s", why.list.items[0].full);
    history_commit(&document->history);
}

void set_key(Document *document, Subject subject, const char *key, const char *value) {
    Diag why = {0};
    const Key *keys = KINDS[subject_part(document->level, subject)->kind].keys;
    if (!edit_key(document, subject, key_find(keys, span_of(key)), value, &why))
        fail_msg("%s", why.list.items[0].full);
}
