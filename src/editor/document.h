/* A level while it is edited. Its text is the one source: every edit changes that, and the reading
 * follows, so nothing can disagree with the file that would be saved. An edit of some rows, or of
 * the outline, costs what it changes. Any other has the whole text read again.
 *
 * An edit that would give a sound level an error is refused. A text that comes with errors is shown
 * as a stand-in, in which the faulty lines are comments and the faulty tiles floor. */
#pragma once

#include "editor/reading.h"

/* All zero is closed. */
typedef struct Document {
    char *path;
    const Constants *constants; /* They are the caller's, who may replace them. */
    History history;
    TextOutline outline;
    /* The first grows with each change, and the second with those that reach beyond the rows. */
    unsigned version, outline_version;
    unsigned whole_readings;
    Reading reading;
    Grid grid; /* This and the level are the reading's, which every edit may replace. */
    Level *level;
    Buffer stand_in; /* This and the findings are empty while the text is sound. */
    Diag findings;
} Document;

/* A symbol of 0 is passed over. Of two on one tile, the later wins. */
typedef struct TileSymbol {
    Tile tile;
    int32_t symbol;
} TileSymbol;

typedef ARRAY(TileSymbol) TileSymbols;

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
/* Drafts a rewritten outline, and frees it. */
bool document_take(Document *document, Buffer *outline, Diag *why);
/* Drafts these tiles, and passes over those outside the map. `rock` fills out short rows. */
bool document_put(Document *document, const TileSymbols *placements, int32_t rock, Diag *why);
void document_revert(Document *document);
/* These return whether there was a step to take. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* Returns the level as it stands before its first tick. It lasts until the next edit. */
const Game *document_game(Document *document);
/* Returns a level of its own with all but the map, or NULL if a file that it names has gone. */
Level *document_read_outline(const Document *document, Diag *diag);
/* Counts the tiles that have a symbol. */
int document_count(const Document *document, int32_t symbol);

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

/* To copy or to write such a text takes a good part of a frame, so that waits for a pause. */
static inline bool document_is_long(const Document *document) {
    return document->history.text.length > 1 << 19;
}

/* Returns the text to rewrite for document_take. Of a level with errors, that is all of it. */
static inline Span document_outline(const Document *document) {
    return document_is_sound(document) ? buffer_span(&document->outline.text)
                                       : document_text(document);
}

static inline Span document_shown_outline(const Document *document) {
    return document_is_sound(document) ? document_outline(document) : document_shown_text(document);
}
