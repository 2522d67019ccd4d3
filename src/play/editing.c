#include "play/editing.h"

#include "import/load.h"
#include "platform/window.h"

#include <stdlib.h>

bool editing_open(Editing *editing, const char *path, const Constants *constants, Diag *diag) {
    char *folder = user_folder();
    Editor *editor = editor_open(path, constants, folder, diag);
    free(folder);
    if (!editor)
        return false;
    if (editing->editor) {
        editor->review.wants_route = editing->editor->review.wants_route;
        editor->text_steps = editing->editor->text_steps;
        editor->sidebar.tab =
            editing->editor->sidebar.tab == TAB_PACK ? TAB_PACK : editor->sidebar.tab;
    }
    editor_close(editing->editor);
    *editing = (Editing){editor, .inventory = {FULL_HEALTH}};
    return true;
}

bool editing_put_away(Editing *editing) {
    if (editing_has_unsaved(editing)) {
        editing->shown = true;
        return false;
    }
    editor_close(editing->editor);
    *editing = (Editing){0};
    return true;
}

Level *editing_read_shown(const Editing *editing, bool with_map) {
    const Document *document = &editing->editor->document;
    /* The editor shows the level's errors and warnings itself. */
    Diag ignored = {0};
    Level *level = with_map ? level_parse(document->path, document_shown_text(document),
                                          document->constants, &ignored)
                            : document_read_outline(document, &ignored);
    diag_clear(&ignored);
    return level;
}

Level *editing_load(Editing *editing, const char *path, const Constants *constants, Diag *diag) {
    Editor *editor = editing->editor;
    if (!editing_has_level(editing, path))
        return level_load(path, constants, diag);
    if (editing->shown)
        return NULL;
    editor_tend_files(editor);
    if (editor->store.clashes)
        diag_warning(diag, (Place){.file = path},
                     "it has changed on disk, but this is the editor's version");
    return level_parse(path, document_text(&editor->document), constants, diag);
}
