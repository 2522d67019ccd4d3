#include "play/load_errors.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_ERRORS = 8 };

static bool same_findings(const Diag *a, const Diag *b) {
    bool same = a->list.count == b->list.count;
    for (int i = 0; same && i < a->list.count; i++)
        same = strcmp(a->list.items[i].full, b->list.items[i].full) == 0;
    return same;
}

void load_errors_replace(LoadErrors *errors, FileGroup group, Diag *diag, bool is_retry) {
    Diag *standing = &errors->of[group];
    if (diag->errors > 0 && !(is_retry && same_findings(diag, standing)))
        diag_print(diag, stderr);
    diag_clear(standing);
    if (diag->errors > 0) {
        *standing = *diag;
        *diag = (Diag){0};
    }
}

float load_errors_draw(LoadErrors *errors, Canvas *canvas) {
    Buffer *text = &errors->text;
    int count = 0;
    text->length = 0;
    for (FileGroup group = 0; group < FILE_GROUP_COUNT; group++) {
        const Diag *diag = &errors->of[group];
        for (int i = 0; i < diag->list.count; i++) {
            const Diagnostic *found = &diag->list.items[i];
            const size_t folder = found->file ? (size_t)(path_name(found->file) - found->file) : 0;
            if (found->is_error && count++ < SHOWN_ERRORS)
                buffer_format(text, "%s\n", found->full + folder);
        }
    }
    if (count == 0)
        return 0;
    if (count > SHOWN_ERRORS)
        buffer_format(text, "...and %d more. ", count - SHOWN_ERRORS);
    buffer_format(text, "The last good version is shown until you save again.");
    const Box note = canvas_note(canvas, (Point){4, 4}, (Point){0, 0}, canvas->width - 8, INK_RED,
                                 buffer_span(text));
    canvas_frame(canvas, note, INK_RED);
    return note.y + note.height;
}

void load_errors_free(LoadErrors *errors) {
    for (FileGroup group = 0; group < FILE_GROUP_COUNT; group++)
        diag_clear(&errors->of[group]);
    free(errors->text.text);
    *errors = (LoadErrors){0};
}
