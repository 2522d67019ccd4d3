#include "editor/dialogs.h"

#include "base/file.h"
#include "base/system.h"
#include "editor/entries.h"
#include "editor/pane.h"

enum { WIDTH = 540, MARGIN = 14, BUTTON_HEIGHT = 24, NO_ANSWER = -1 };

void dialogs_open(Dialogs *dialogs, Dialog dialog) {
    dialogs->shown = dialog;
    if (dialog == DIALOG_SAVE_AS) {
        field_open(&dialogs->field, span_of(dialogs->document->path));
        dialogs->status->message[0] = '\0';
    }
}

void dialogs_mend_line(Dialogs *dialogs, const Remark *remark) {
    if (!field_open(&dialogs->field, line_numbered(document_text(dialogs->document), remark->line)))
        return;
    dialogs->field.selected = false;
    dialogs->mended_line = remark->line;
    status_say(dialogs->status, INK_TONES[remark->tone], "%s", remark->text);
    dialogs_open(dialogs, DIALOG_LINE);
}

static void note_saved(Dialogs *dialogs) {
    dialogs->shown = DIALOG_NONE;
    status_say(dialogs->status, INK_TONES[TONE_SUCCESS], "Saved %s",
               path_name(dialogs->document->path));
    dialogs->quits |= dialogs->quits_once_saved;
}

void dialogs_save(Dialogs *dialogs, bool overwrite) {
    Diag diag = {0};
    const Saving saving = store_save(dialogs->store, dialogs->document, overwrite, &diag);
    diag_print(&diag, stderr);
    status_report(dialogs->status, &diag);
    if (saving == SAVING_DONE)
        note_saved(dialogs);
    else
        dialogs_open(dialogs, saving == SAVING_CLASHES ? DIALOG_CLASH : DIALOG_FAILED);
}

typedef struct Question {
    const char *title, *text;
    const char *answers[4]; /* Enter gives the first, and Escape the last. */
    bool says_why;          /* The editor's last message goes under the text. */
    bool has_field;
    bool must_choose; /* Escape gives no answer. */
} Question;

static Box open_panel(Canvas *canvas, float height, Span title) {
    const float width = fminf(WIDTH, canvas->width);
    const Box panel = {floorf((canvas->width - width) / 2),
                       fmaxf(floorf((canvas->height - height) / 2.2f), 0), width,
                       height + 2 * MARGIN};
    const Box inside = box_inset(panel, MARGIN);
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1},
                (Ink){{0, 0, 0}, 0.55f});
    canvas_fill(canvas, panel, INK_BACK);
    canvas_frame(canvas, panel, INK_GOLD);
    canvas_text(canvas, inside.x, inside.y, INK_GOLD, canvas_clip(canvas, title, inside.width));
    return inside;
}

/* Any answer closes the dialog. */
static int ask(Dialogs *dialogs, const Ui *ui, Question question) {
    Canvas *canvas = ui->canvas;
    const float extra =
        (question.says_why ? 2.5f * LINE_HEIGHT : 0) + (question.has_field ? 28.0f : 0);
    const Box box = open_panel(
        canvas, 4.5f * LINE_HEIGHT + BUTTON_HEIGHT + extra,
        canvas_format(canvas, "%s: %s", path_name(dialogs->document->path), question.title));
    const float buttons = box.y + box.height - BUTTON_HEIGHT;
    canvas_lines(canvas, (Box){box.x, box.y + 22, box.width, 2 * LINE_HEIGHT}, INK_TEXT,
                 span_of(question.text), false);
    if (question.says_why)
        canvas_lines(canvas, (Box){box.x, box.y + 56, box.width, 2 * LINE_HEIGHT},
                     dialogs->status->ink, span_of(dialogs->status->message), false);
    if (question.has_field) {
        field_type(&dialogs->field, ui->devices);
        ui_field(ui, (Box){box.x, buttons - 28, box.width, EDITOR_ROW}, &dialogs->field,
                 span_of(""), INK_TEXT);
    }
    int count = 0, answer = NO_ANSWER;
    while (count < COUNT_OF(question.answers) && question.answers[count])
        count++;
    for (int i = 0; i < count; i++) {
        const float width = (box.width + 6) / (float)count;
        if (ui_button(ui, (Box){box.x + (float)i * width, buttons, width - 6, BUTTON_HEIGHT},
                      span_of(question.answers[i]), i == 0))
            answer = i;
    }
    if (ui->devices->pressed[KEY_ENTER] || ui->devices->pressed[KEY_PAD_ENTER])
        answer = 0;
    if (ui->devices->pressed[KEY_ESCAPE] && !question.must_choose)
        answer = count - 1;
    if (answer != NO_ANSWER) {
        dialogs->shown = DIALOG_NONE;
        dialogs->status->until = 0;
    }
    return answer;
}

static void keys(Dialogs *dialogs, const Ui *ui) {
    static const char *const lines[][2] = {
        {"V B L R F I K C", "Select, brush, line, rectangle, fill, pick, link, camera"},
        {"U, J, O", "Raise or lower the floor, or with Shift the roof; open the sky"},
        {"Right button", "From a thing: take things away. Else: put wall back"},
        {"Shift", "Brush: add to a tile's things. Rectangle: its outline"},
        {"Alt+click", "Paint with that tile from now on"},
        {"Ctrl+C, X, V, A", "Copy, cut, paste, select all"},
        {"T, M", "Turn or mirror a selection or a paste; with Shift, the other way"},
        {"Delete, Esc", "Clear the selection's tiles; let go of it, or of a drag"},
        {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
        {"Wheel, - and =", "Zoom the plan; over the view, the wheel walks"},
        {"Space+drag, arrows", "Pan it; so does the middle button"},
        {"Home", "Show the whole map"},
        {"W A S D, Q E", "Walk and turn the camera; the right button looks round"},
        {"Tab", "Make the view large, where the tools work too"},
        {"Ctrl+=, Ctrl+-", "Larger or smaller text"},
        {"F4", "Show one term of the light alone in the view"},
        {"F5", "Show a way to win, or hide it"},
        {"F7", "Play from the camera, and come back"},
        {"Ctrl+S", "Save; with Shift, under another name"},
        {"Ctrl+Q", "Quit"}};
    const Box box = open_panel(ui->canvas, (float)(COUNT_OF(lines) * 15 + 24), span_of("Keys"));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const float y = box.y + 24 + (float)i * 15;
        canvas_text(ui->canvas, box.x, y, INK_SKY, span_of(lines[i][0]));
        canvas_text(ui->canvas, box.x + 140, y, INK_TEXT, span_of(lines[i][1]));
    }
    for (Control control = 1; control < CONTROL_COUNT; control++)
        if (ui->devices->pressed[control])
            dialogs->shown = DIALOG_NONE;
}

static void restore(Dialogs *dialogs, const Ui *ui) {
    Diag diag = {0};
    const char *text =
        dialogs->store->other_spares
            ? "Several editors ended before this level was saved. This is the work of one. "
              "Open the level again for that of the next."
            : "The editor ended last time before this level was saved.";
    const int answer = ask(dialogs, ui,
                           (Question){"there is unsaved work",
                                      text,
                                      {"Restore the work", "Throw it away"},
                                      .must_choose = true});
    if (answer == 0 && !store_restore_spare(dialogs->store, dialogs->document, &diag))
        dialogs->shown = DIALOG_RESTORE;
    else if (answer == 0)
        dialogs->restored = true;
    else if (answer == 1)
        store_discard_spare(dialogs->store, dialogs->document);
    diag_flush(&diag);
}

static void quit(Dialogs *dialogs, const Ui *ui) {
    const int answer = ask(dialogs, ui,
                           (Question){"save before quitting?",
                                      "The level has changes that are not saved.",
                                      {"Save and quit", "Quit without saving", "Keep editing"}});
    dialogs->quits_once_saved = answer == 0;
    if (answer == 0) {
        dialogs_save(dialogs, false);
    } else if (answer == 1) {
        store_discard_spare(dialogs->store, dialogs->document);
        dialogs->quits = true;
    }
}

static void clash(Dialogs *dialogs, const Ui *ui) {
    Diag diag = {0};
    const int answer =
        ask(dialogs, ui,
            (Question){"it has changed on disk",
                       "Something else has written the file since your work began. If you load "
                       "that, your own version stays one undo away.",
                       {"Save mine as…", "Overwrite the file", "Load the file", "Keep editing"}});
    if (answer == 0)
        dialogs_open(dialogs, DIALOG_SAVE_AS);
    else if (answer == 1)
        dialogs_save(dialogs, true);
    else if (answer == 2)
        store_reload(dialogs->store, dialogs->document, &diag);
    status_report(dialogs->status, &diag);
}

static void failed(Dialogs *dialogs, const Ui *ui) {
    const int answer = ask(dialogs, ui,
                           (Question){"not saved",
                                      "The file is as it was, and your work is still here.",
                                      {"Save as…", "Try again", "Keep editing"},
                                      .says_why = true});
    if (answer == 0)
        dialogs_open(dialogs, DIALOG_SAVE_AS);
    else if (answer == 1)
        dialogs_save(dialogs, false);
}

static void save_as(Dialogs *dialogs, const Ui *ui) {
    Diag diag = {0};
    if (ask(dialogs, ui,
            (Question){"save under another name",
                       "Type the path of a new file.",
                       {"Save", "Keep editing"},
                       .says_why = true,
                       .has_field = true}) != 0)
        return;
    if (store_save_as(dialogs->store, dialogs->document, system_adopt_path(dialogs->field.text),
                      &diag))
        note_saved(dialogs);
    else
        dialogs->shown = DIALOG_SAVE_AS;
    status_report(dialogs->status, &diag);
}

static void mend_line(Dialogs *dialogs, const Ui *ui) {
    Diag why = {0};
    if (ask(dialogs, ui,
            (Question){"mend a line",
                       "This is the line as it stands in the file.",
                       {"Change it", "Leave it"},
                       .says_why = true,
                       .has_field = true}) == 0 &&
        !edit_line(dialogs->document, dialogs->mended_line, dialogs->field.text, &why))
        dialogs->shown = DIALOG_LINE;
    status_conclude(dialogs->status, dialogs->document, &why);
}

void dialogs_run(Dialogs *dialogs, const Ui *ui) {
    static void (*const runs[])(Dialogs *, const Ui *) = {
        [DIALOG_KEYS] = keys,     [DIALOG_RESTORE] = restore, [DIALOG_QUIT] = quit,
        [DIALOG_CLASH] = clash,   [DIALOG_FAILED] = failed,   [DIALOG_SAVE_AS] = save_as,
        [DIALOG_LINE] = mend_line};
    dialogs->restored = false;
    if (runs[dialogs->shown])
        runs[dialogs->shown](dialogs, ui);
}
