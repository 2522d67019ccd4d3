/* A level while it is edited. Its text is the one source: every edit proposes a new text, and the
 * grid, the level and the findings are read from that again, so each costs time in proportion to
 * the level and none can disagree with the file that would be saved.
 *
 * An edit that would give a sound level an error is refused. A text that comes with errors is shown
 * as a stand-in, in which the faulty lines are comments and the faulty tiles floor. */
#pragma once

#include "editor/grid.h"
#include "editor/history.h"

/* All zero is closed. */
typedef struct Document {
    char *path;
    const Constants *constants; /* They are the caller's, who may replace them. */
    History history;
    unsigned version; /* It grows whenever the fields below are replaced. */
    Grid grid;
    Buffer stand_in; /* It is empty while the text is sound. */
    Level *level;
    Diag findings; /* These come from reading the text. */
} Document;

/* Fails, with the text's errors, if not even a stand-in can be made of it. */
bool document_open(Document *document, const char *path, Span text, const Constants *constants,
                   Diag *diag);
void document_close(Document *document);
/* Textures and `next` still lead where they did, also after any undo or redo. */
void document_rename(Document *document, const char *path);

/* Makes `text` the draft, or says `why` not. `shift` is how far it moves the map's tiles. */
bool document_draft(Document *document, Span text, Tile shift, Diag *why);
/* Commits a text from elsewhere, which may have errors. */
bool document_replace(Document *document, Span text, Diag *why);
/* Drafts `text`, and frees it. */
bool document_take(Document *document, Buffer *text, Diag *why);
void document_revert(Document *document);
/* These return whether there was a step to take. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* Returns whether a finding is about a tile, and gives that tile. */
bool finding_tile(const Level *level, const Diagnostic *finding, Tile *tile);

static inline Span document_text(const Document *document) {
    return buffer_span(&document->history.text);
}

static inline bool document_is_sound(const Document *document) {
    return document->findings.errors == 0;
}

/* Returns the text that `level` was read from. */
static inline Span document_shown_text(const Document *document) {
    return document_is_sound(document) ? document_text(document) : buffer_span(&document->stand_in);
}
