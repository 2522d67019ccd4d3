#include "editor/stamps_tab.h"

#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CARD = 96, MOST_CELLS = 32, LEAST_PICTURED = 6, MOST_STAMPS = 200 };

void stamps_keep(const StampsTab *tab, const Tools *tools) {
    Diag why = {0};
    if (!tab->folder) {
        status_say(tools->status, INK_RED, "There is no folder to keep stamps in");
        return;
    }
    const char *level = path_name(tools->document->path);
    char *stem = text_format("%.*s", (int)strcspn(level, "."), level),
         *inside = path_join(tab->folder, stem);
    char *path = path_unused_beside(inside, stem, ".level");
    Stamp stamp = stamp_copy(tools->document, tools->selection.area, &why);
    if (stamp.legend && stamp_save(&stamp, path, &why))
        status_say(tools->status, INK_TONES[TONE_SUCCESS], "Kept under Stamps, as %s", path);
    status_report(tools->status, &why);
    stamp_free(&stamp);
    free(path);
    free(inside);
    free(stem);
}

static void forget(StampsTab *tab) {
    for (; tab->kept.count > 0; tab->kept.count--) {
        free(tab->kept.items[tab->kept.count - 1].path);
        stamp_free(&tab->kept.items[tab->kept.count - 1].stamp);
    }
}

static void read_folder(StampsTab *tab, const Document *document) {
    FileNames names = {0};
    Diag ignored = {0};
    forget(tab);
    folder_list(tab->folder, &names);
    for (int i = 0; i < names.count && tab->kept.count < MOST_STAMPS; i++) {
        if (!path_has_extension(names.items[i], ".level"))
            continue;
        char *path = path_join(tab->folder, names.items[i]);
        ARRAY_PUSH(tab->kept, (KeptStamp){path, stamp_load(path, document, &ignored)});
    }
    diag_clear(&ignored);
    file_names_free(&names);
}

/* The swatches have only this level's own pictures, so a stamp that has some is drawn in flat
 * colours. */
static void draw_stamp(const Pane *pane, Box box, const Stamp *stamp) {
    const Level *level = stamp->legend;
    const int skip = (max_int(stamp->grid.width, stamp->grid.height) - 1) / MOST_CELLS + 1;
    const Tile cells = {(stamp->grid.width - 1) / skip + 1, (stamp->grid.height - 1) / skip + 1};
    const float side =
        fminf(floorf(fminf(box.width / (float)cells.x, box.height / (float)cells.y)), 24);
    const bool is_pictured = side >= LEAST_PICTURED && level->sprites.list.count == 0 &&
                             level->textures.list.count == BUILT_IN_TEXTURE_COUNT;
    for (int i = 0; i < cells.x * cells.y; i++) {
        const Tile cell = {i % cells.x, i / cells.x};
        const Box place = {
            floorf(box.x + (box.width - side * (float)cells.x) / 2) + side * (float)cell.x,
            floorf(box.y + (box.height - side * (float)cells.y) / 2) + side * (float)cell.y, side,
            side};
        const int number =
            level_find_entry(level, grid_at(&stamp->grid, (Tile){cell.x * skip, cell.y * skip}));
        const Entry *entry = &level->entries.items[max_int(number, ENTRY_OUTSIDE)];
        const bool is_wall = kind_is(entry->terrain.kind, TRAIT_OPAQUE);
        canvas_fill(pane->ui.canvas, place,
                    is_wall                              ? INK_BACK
                    : entry->thing_count && !is_pictured ? INK_GOLD
                                                         : INK_DIM);
        if (is_pictured && !is_wall) {
            draw_part(pane->ui.canvas, pane->swatches, place, level, &entry->terrain);
            draw_things(pane->ui.canvas, pane->swatches, place, level, entry);
        }
    }
}

/* Undo cannot bring a file back, so it only gets another ending. */
static void put_away(const char *path, Status *status) {
    char *old = path_unused_beside(path, path_name(path), ".old");
    if (rename(path, old) == 0)
        status_say(status, INK_TEXT, "It is now %s", old);
    else
        status_say(status, INK_RED, "Cannot rename %s: %s", path, strerror(errno));
    free(old);
}

static void card(const Pane *pane, Box box, const KeptStamp *kept, Tools *tools) {
    Canvas *canvas = pane->ui.canvas;
    const char *name = path_name(kept->path);
    const Box cross = {box.x + box.width - LINE_HEIGHT, box.y, LINE_HEIGHT, LINE_HEIGHT};
    if (ui_button(&pane->ui, box, span_of(kept->stamp.legend ? "" : "?"), false) &&
        !ui_clicked(&pane->ui, cross)) {
        Diag why = {0};
        const Stamp stamp = stamp_load(kept->path, pane->document, &why);
        if (status_report(pane->status, &why))
            tools_paste(tools, stamp);
    }
    if (kept->stamp.legend)
        draw_stamp(pane, (Box){box.x + 3, box.y + 3, box.width - 6, box.height - LINE_HEIGHT - 6},
                   &kept->stamp);
    canvas_centred(canvas, box.x + box.width / 2, box.y + box.height - LINE_HEIGHT - 1, INK_TEXT,
                   canvas_clip(canvas, (Span){name, strrchr(name, '.')}, box.width - 4));
    pane_hint(pane, box, "Click, and then put it down on the plan. It is %s", kept->path);
    if (box_contains(box, pane->ui.pointer) && ui_button(&pane->ui, cross, span_of("×"), false))
        put_away(kept->path, pane->status);
    pane_hint(pane, cross, "Take it off this list");
}

void stamps_tab_run(StampsTab *tab, Rows *rows, Tools *tools) {
    const uint64_t stamp = tab->folder ? path_stamp(tab->folder) : 0;
    if (stamp != tab->read)
        read_folder(tab, rows->pane->document);
    tab->read = stamp;
    if (!tools->selection.exists)
        rows_text(rows, INK_DIM,
                  span_of("Select a part of the map to keep it here, for use in any level."));
    else if (rows_button(rows, "Keep the selection as a stamp",
                         "It takes its legend and its lights along"))
        stamps_keep(tab, tools);
    const int across = max_int((int)((rows->list.width - EDITOR_PAD) / CARD), 1);
    Box line = {0};
    bool in_view = false;
    for (int i = 0; i < tab->kept.count; i++) {
        if (i % across == 0)
            in_view = rows_next(rows, fminf(CARD, rows->list.height / 2), &line);
        if (in_view)
            card(rows->pane,
                 (Box){line.x + (float)(i % across * CARD), line.y, CARD - 2, line.height},
                 &tab->kept.items[i], tools);
    }
}

void stamps_tab_free(StampsTab *tab) {
    forget(tab);
    free(tab->kept.items);
    free(tab->folder);
}
