#include "editor/editor.h"

#include "base/file.h"
#include "platform/window.h"

#include <stdlib.h>

/* Writing the spare copy takes this share of the time, unless it would then wait for longer than
 * these seconds. */
#define SPARE_SHARE 0.05
#define SPARE_WAIT 1.0
/* A long text waits for a pause in the editing, but no longer than this. */
#define LONG_SPARE_WAIT 10.0

void editor_start_view(Editor *editor) {
    const Level *level = editor->document.level;
    editor->viewport.zoom = 0;
    editor->camera = (Camera){.at = tile_centre(level->start),
                              .yaw = level->start_facing,
                              .field_of_view = DEFAULT_FIELD_OF_VIEW};
}

Editor *editor_open(const char *path, const Constants *constants, const char *spare_folder,
                    Diag *diag) {
    Editor *editor = memory_zeroed(1, sizeof *editor);
    if (!store_open(&editor->store, &editor->document, path, constants, spare_folder, diag)) {
        free(editor);
        return NULL;
    }
    editor_start_view(editor);
    editor->tools = (Tools){&editor->document,
                            &editor->status,
                            &editor->viewport,
                            &editor->camera,
                            .tool = editor->store.is_new ? TOOL_BRUSH : TOOL_SELECT,
                            .brush.kind = KIND_FLOOR};
    editor->plan = (PlanView){&editor->viewport, &editor->swatches};
    editor->sidebar.tab = document_is_sound(&editor->document) ? TAB_TILE : TAB_CHECK;
    editor->sidebar.stamps.folder = spare_folder ? path_join(spare_folder, "stamps") : NULL;
    editor->dialogs = (Dialogs){&editor->document, &editor->store, &editor->status,
                                .shown = editor->store.offered.text ? DIALOG_RESTORE : DIALOG_NONE};
    return editor;
}

void editor_close(Editor *editor) {
    if (!editor)
        return;
    Diag diag = {0};
    if (!store_has_unsaved(&editor->store, &editor->document))
        store_keep_spare(&editor->store, &editor->document, &diag);
    diag_clear(&diag);
    store_close(&editor->store);
    document_close(&editor->document);
    review_free(&editor->review);
    stamp_free(&editor->tools.clip);
    free(editor->tools.stroke.items);
    plan_view_free(&editor->plan);
    canvas_free(&editor->canvas);
    swatches_free(&editor->swatches);
    sidebar_free(&editor->sidebar);
    free(editor->status.hint.text);
    free(editor);
}

void editor_tend_files(Editor *editor) {
    Diag diag = {0};
    const bool clashed = editor->store.clashes;
    if (store_follow(&editor->store, &editor->document, &diag))
        status_say(&editor->status, INK_TEXT, "%s has changed on disk, and is shown as it is now",
                   path_name(editor->document.path));
    else if (editor->store.clashes && !clashed)
        status_say(&editor->status, INK_GOLD,
                   "%s has changed on disk. Saving will ask which to keep",
                   path_name(editor->document.path));
    status_report(&editor->status, &diag);

    const double began = clock_seconds();
    const bool is_busy = editor->status.now < editor->review.changed_at + SPARE_WAIT &&
                         began < editor->spare_at + LONG_SPARE_WAIT;
    if (began < editor->spare_at || (is_busy && document_is_long(&editor->document)))
        return;
    if (!store_keep_spare(&editor->store, &editor->document, &diag))
        status_say(&editor->status, INK_RED, "No spare copy is kept, so save often: %s",
                   diag.list.items[0].full);
    diag_clear(&diag);
    editor->spare_at = clock_seconds() + fmin((clock_seconds() - began) / SPARE_SHARE, SPARE_WAIT);
}

void editor_quit(Editor *editor) {
    tools_cancel(&editor->tools);
    if (store_has_unsaved(&editor->store, &editor->document))
        dialogs_open(&editor->dialogs, DIALOG_QUIT);
    else
        editor->dialogs.quits = true;
}
