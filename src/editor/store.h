/* A document's file, and the spare copy of its unsaved work. Nothing here loses either side's
 * changes unasked: a save is atomic and refuses to overwrite what it has not seen, a change on disk
 * is taken up only when there is no unsaved work, and the spare copy outlives a kill. */
#pragma once

#include "editor/document.h"
#include "editor/spare.h"

/* All zero is closed. */
typedef struct Store {
    char *spare_folder; /* It is NULL if there is none. */
    Buffer saved;       /* The file held this when it was last read or written. */
    uint64_t stamp;     /* The file had this stamp when it was last looked at. */
    bool is_new;        /* There is nothing to save over, nor to lose until the first edit. */
    bool clashes;       /* The file has changed under unsaved work. */
    Buffer offered;     /* An earlier run's spare copy waits here to be restored or discarded. */
    int other_spares;   /* This many more are left for later runs to offer. */
    Spare spare;        /* This file holds the offered work, or this editor's own. */
    unsigned spare_version;
} Store;

typedef enum Saving { SAVING_DONE, SAVING_FAILED, SAVING_CLASHES } Saving;

/* A file that is missing or empty starts as this small lit room. */
extern const char FIRST_ROOM[];

/* Another program's grid opens as a new level beside it, and is never written to. */
bool store_open(Store *store, Document *document, const char *path, const Constants *constants,
                const char *spare_folder, Diag *diag);
void store_close(Store *store);
bool store_has_unsaved(const Store *store, const Document *document);

Saving store_save(Store *store, Document *document, bool overwrite, Diag *diag);
/* Saves whatever is unsaved, and fails where store_save would have a question. */
bool store_save_unasked(Store *store, Document *document, Diag *diag);
/* Goes on under a new name, which no file may have yet. */
bool store_save_as(Store *store, Document *document, const char *path, Diag *diag);
/* Looks at the file. Returns whether the document took up a change, as a step that can be undone.
 */
bool store_follow(Store *store, Document *document, Diag *diag);
/* Takes the file's text even over unsaved work, which stays one undo away. */
bool store_reload(Store *store, Document *document, Diag *diag);

/* Brings the spare copy up to date, or removes it when all is saved. */
bool store_keep_spare(Store *store, const Document *document, Diag *diag);
bool store_restore_spare(Store *store, Document *document, Diag *diag);
void store_discard_spare(Store *store, const Document *document);
