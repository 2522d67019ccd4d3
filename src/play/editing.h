/* The editor, as the game keeps it. Once a level has been opened in the editor, its text lives
 * there until the program ends or another is opened: the game is then made from that text, not from
 * the file. All zero has no editor. */
#pragma once

#include "editor/editor.h"

#include <string.h>

typedef struct Editing {
    Editor *editor; /* It is NULL until a level is first opened in it. */
    bool shown;
    /* While it is shown, the current level is only its document's outline, for the pictures and the
     * look, and the game that is drawn is the document's own. These are the versions of the two. */
    unsigned loaded_version, drawn_version;
    Inventory inventory; /* The player entered the level with this. */
} Editing;

/* Replaces the editor with one for this level. On failure the old one stays. */
bool editing_open(Editing *editing, const char *path, const Constants *constants, Diag *diag);
/* Closes the editor, unless it has unsaved work. Returns whether there is none now. */
bool editing_put_away(Editing *editing);
/* Returns the level as the editor shows it, or NULL if a file that it names has gone since. */
Level *editing_read_shown(const Editing *editing, bool with_map);
/* Reads a level from the editor's text if the editor has it, and else from its file. Returns NULL
 * with no error for the level of an editor that is shown, which reloads that itself. */
Level *editing_load(Editing *editing, const char *path, const Constants *constants, Diag *diag);

static inline bool editing_has_level(const Editing *editing, const char *path) {
    return editing->editor && strcmp(editing->editor->document.path, path) == 0;
}

static inline bool editing_has_unsaved(const Editing *editing) {
    const Editor *editor = editing->editor;
    return editor && store_has_unsaved(&editor->store, &editor->document);
}
