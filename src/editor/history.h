/* A text and every version that it has had. Edits are drafts until they are committed, so a whole
 * drag is one step. Only the bytes that differ are kept, and there is no limit to their number. All
 * zero is an empty text. */
#pragma once

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct Splice {
    int label;                  /* It is the caller's, who gets it back among the news. */
    int offsets[2], lengths[2]; /* Each pair holds how it was before, and then after. */
    char *bytes[2];
} Splice;

/* The splices of an edit are in the order of the text, and are made all at once. */
typedef ARRAY(Splice) Edit;

typedef struct Step {
    ARRAY(Edit) edits;
    Tile shift; /* It moves the map's tiles this far. */
} Step;

typedef struct News {
    int label, growth;
} News;

typedef struct History {
    Buffer text;
    /* The first version's top left tile is now here, since a map can grow to the left and up. */
    Tile origin;
    Step draft;
    ARRAY(Step) steps;
    int done;         /* The steps after these can be redone. */
    ARRAY(News) news; /* Each splice that is made or taken back adds one. The caller empties it. */
} History;

/* Notes that `part` of the text is to become `fresh`, unless they are the same. */
void edit_add(Edit *edit, const History *history, Span part, Span fresh, int label);
/* Makes the edit, and takes it over. */
void history_draft(History *history, Edit edit);
/* Notes that the draft moves the map's tiles. */
void history_shift(History *history, Tile shift);
/* Takes back the draft's last edit alone. */
void history_retract(History *history);
/* These return whether there was anything to do. Undo and redo commit first. */
bool history_commit(History *history);
bool history_revert(History *history);
bool history_undo(History *history);
bool history_redo(History *history);
/* Puts what `change` makes of each version in its place, so that undo and redo lead to those. */
void history_change_all(History *history,
                        void (*change)(Buffer *out, Span text, const void *context),
                        const void *context, int label);
void history_free(History *history);
