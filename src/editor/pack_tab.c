#include "editor/pack_tab.h"

#include "base/file.h"

#include <stdlib.h>

#define READ_EVERY 2.0 /* These are seconds. The files may be changed from outside. */

enum { STAYS = -2, LEFT_OUT = -1 };

/* Returns the place that the user asks the level to have. */
static int level_row(PackTab *tab, Rows *rows, int number, bool *opens) {
    const Pane *pane = rows->pane;
    const char *path = names_text(&tab->chain.paths, number);
    const int played = tab->chain.played;
    const struct {
        const char *label, *hint;
        int place;
    } moves[] = {{"↑", "Play it sooner", number > 0 && number < played ? number - 1 : STAYS},
                 {"↓", "Play it later", number + 1 < played ? number + 1 : STAYS},
                 {number < played ? "×" : "+",
                  number < played ? "Leave it out. Its file stays" : "Play it last",
                  number < played ? LEFT_OUT : played}};
    Box box;
    int place = STAYS;
    if (!rows_next(rows, EDITOR_ROW, &box))
        return place;
    box.width -= COUNT_OF(moves) * (EDITOR_ROW + 2);
    const bool is_open = file_stamp(path) == file_stamp(pane->document->path);
    Canvas *canvas = pane->ui.canvas;
    *opens = ui_button(&pane->ui, box, span_of(""), is_open) && !is_open;
    canvas_text(canvas, box.x + 4, box.y + 2, INK_DIM,
                number < played ? canvas_format(canvas, "%d", number + 1) : span_of(""));
    canvas_text(canvas, box.x + 26, box.y + 2, is_open ? INK_GOLD : INK_TEXT,
                canvas_clip(canvas, span_of(path_name(path)), box.width - 30));
    pane_hint(pane, box, "%s",
              is_open ? "This is the level that is open" : "Save this level, and edit that one");
    for (int i = 0; i < COUNT_OF(moves); i++) {
        const Box button = {box.x + box.width + 2 + (float)i * (EDITOR_ROW + 2), box.y, EDITOR_ROW,
                            box.height};
        if (moves[i].place == STAYS)
            continue;
        place =
            ui_button(&pane->ui, button, span_of(moves[i].label), false) ? moves[i].place : place;
        pane_hint(pane, button, "%s", moves[i].hint);
    }
    return place;
}

static void pack_rows(PackTab *tab, Rows *rows, Store *store, Diag *why) {
    Document *document = rows->pane->document;
    const Chain *chain = &tab->chain;
    rows_heading(rows, span_of("levels"), "A change here saves this level too");
    for (int i = 0; i < chain->paths.list.count; i++) {
        if (i == chain->played)
            rows_heading(rows, span_of("left out"), "No level leads to these");
        bool opens = false;
        const int place = level_row(tab, rows, i, &opens);
        if (opens && store_save_unasked(store, document, why))
            tab->wanted = text_copy(names_text(&chain->paths, i));
        if (place != STAYS) {
            chain_move(chain, i, place, store, document, why);
            tab->read_at = 0;
        }
    }
    rows->y += EDITOR_PAD;
    if (rows_button(rows, "Add a new level", "It is played last"))
        tab->wanted = chain_add_level(store, document, why);
    if (rows_button(rows, "Make the zip", "It is the one file to hand to a friend") &&
        store_save_unasked(store, document, why)) {
        char *zip = chain_zip(chain, document->constants, why);
        if (zip)
            status_say(rows->pane->status, INK_TONES[TONE_SUCCESS], "Made %s", zip);
        free(zip);
    }
}

void pack_tab_run(PackTab *tab, Rows *rows, Store *store) {
    Document *document = rows->pane->document;
    Status *status = rows->pane->status;
    if (tab->read_at == 0 || status->now > tab->read_at + READ_EVERY) {
        names_free(&tab->chain.paths);
        tab->chain = chain_read(document->path);
        tab->read_at = status->now;
    }
    Diag why = {0};
    if (tab->chain.paths.list.count > 0) {
        pack_rows(tab, rows, store, &why);
    } else {
        rows_text(
            rows, INK_DIM,
            span_of(
                "This level is in no pack. A pack is a folder of levels that are played in turn, "
                "with their own pictures and sounds, and it becomes one zip to hand to a friend."));
        if (rows_button(rows, "Make a pack of it",
                        "It is saved, and copied into a new folder beside it") &&
            store_save_unasked(store, document, &why))
            tab->wanted = chain_begin_pack(document, &why);
    }
    status_report(status, &why);
}

void pack_tab_free(PackTab *tab) {
    names_free(&tab->chain.paths);
    free(tab->wanted);
}
