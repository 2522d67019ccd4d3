/* A text and every version that it has had. Changes are drafts until they are committed, so a whole
 * drag is one step. A step keeps only the bytes between the first and the last that differ, and
 * there is no limit to their number. All zero is an empty text. */
#pragma once

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct Step {
    int offset;
    int lengths[2]; /* Each pair holds what stood there before, and then after. */
    char *bytes[2];
    Tile origins[2];
} Step;

typedef struct History {
    Buffer text, committed;
    /* The first version's top left tile is now here, since a map can grow to the left and up. */
    Tile origin, committed_origin;
    ARRAY(Step) steps;
    int done; /* The steps after these can be redone. */
} History;

void history_start(History *history, Span text);
/* `shift` is how far this change moves the map's tiles. */
void history_draft(History *history, Span text, Tile shift);
/* These return whether there was anything to do. Undo and redo commit first. */
bool history_commit(History *history);
bool history_revert(History *history);
bool history_undo(History *history);
bool history_redo(History *history);
/* Puts what `change` makes of each version in its place, so that undo and redo lead to those. */
void history_change_all(History *history,
                        void (*change)(Buffer *out, Span text, const void *context),
                        const void *context);
void history_free(History *history);
