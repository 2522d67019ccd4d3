/* The files that spare copies of unsaved work are kept in. A level can have several, one for each
 * editor. An editor locks its own for as long as it lives, so one without a lock is an orphan. */
#pragma once

#include "base/diag.h"

/* All zero holds none. */
typedef struct Spare {
    char *path;
    int lock;
} Spare;

typedef ARRAY(Spare) Spares;

/* Takes hold of every spare copy of `level` that no living editor has. */
Spares spare_take_orphans(const char *folder, const char *level);
/* Takes hold of a name that no editor and no orphan has. */
bool spare_take_new(Spare *spare, const char *folder, const char *level, Diag *diag);
/* Leaves the file for a later editor. */
void spare_let_go(Spare *spare);
void spare_remove(Spare *spare);
