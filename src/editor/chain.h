/* The levels of the pack that is open, in the order in which they are played, and the making of a
 * pack. The order is not stored anywhere but in `start` and each level's `next`. All zero is empty.
 */
#pragma once

#include "editor/store.h"

typedef struct Chain {
    Names paths; /* Those that are played come first, in their order, and then the rest. */
    int played;
} Chain;

/* It is empty unless the level lies in the folder of the pack that is open. */
Chain chain_read(const char *level);
/* Moves one of the paths to that place among those that are played, or with -1 out of them. The
 * files are written at once, and the document, which may be among them, is saved. */
bool chain_move(const Chain *chain, int from, int to, Store *store, Document *document, Diag *why);

/* Each of these returns the path of what it has made, for the caller to free, or NULL. */

/* The new level is played last. */
char *chain_add_level(Store *store, Document *document, Diag *why);
/* It lies beside the pack's folder. A level with an error is refused. */
char *chain_zip(const Chain *chain, const Constants *constants, Diag *why);
/* Copies the level, with the pictures and sounds that it names, into a new folder beside it. */
char *chain_begin_pack(const Document *document, Diag *why);
