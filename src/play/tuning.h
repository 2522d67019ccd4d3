/* The look as the tuning panel has changed it, and what the panel asks for: saving, resetting and
 * ready-made looks. */
#pragma once

#include "editor/document.h"
#include "play/loaded_level.h"
#include "ui/panel.h"

typedef struct Tuning {
    Panel panel;
    Look look; /* This is the loaded level's, with the panel's changes laid over it. */
    Names look_names;
    /* The level's file had this stamp just after the panel saved into it. That save need not
     * restart the level. */
    uint64_t saved_stamp;
} Tuning;

/* Call it when the level or the constants have been replaced, while the old constants still live.
 * It works both looks out again, and keeps the panel's changes to values that no file has changed.
 */
void tuning_refresh(Tuning *tuning, LoadedLevel *loaded, Diag *diag);
/* Draws the panel and does what it asks. `unsaved` is the editor's document if that has unsaved
 * work on this level, and else NULL; a look for the level then goes into it and not into the file.
 * Returns NULL, or a message for the player, which the caller frees. */
char *tuning_run(Tuning *tuning, LoadedLevel *loaded, Canvas *canvas, const Devices *devices,
                 Document *unsaved, Diag *diag);
/* Saves the panel's changes into the level or the constants' file, and returns likewise. */
char *tuning_save(Tuning *tuning, LoadedLevel *loaded, bool to_level, Document *unsaved,
                  Diag *diag);
