/* Saving and quitting, and the questions that stand between them and lost work. */
#pragma once

#include "editor/status.h"
#include "editor/store.h"
#include "ui/widgets.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_RESTORE,
    DIALOG_QUIT,
    DIALOG_CLASH,
    DIALOG_FAILED,
    DIALOG_SAVE_AS,
    DIALOG_LINE
} Dialog;

typedef struct Dialogs {
    /* These three are borrowed from the editor. */
    Document *document;
    Store *store;
    Status *status;

    Dialog shown;
    Field field;
    int mended_line;
    bool quits_once_saved;
    bool quits;    /* The user has chosen to quit, and nothing is left to ask. */
    bool restored; /* The last dialogs_run put an earlier run's work into the document. */
} Dialogs;

void dialogs_open(Dialogs *dialogs, Dialog dialog);
/* Offers the line that a remark is about for typing in. */
void dialogs_mend_line(Dialogs *dialogs, const Remark *remark);
/* Saves the document, or opens the dialog that says why it cannot. */
void dialogs_save(Dialogs *dialogs, bool overwrite);
void dialogs_run(Dialogs *dialogs, const Ui *ui);
