#include "editor/document.h"

#include "base/file.h"
#include "editor/relocate.h"
#include "import/load.h"
#include "level/read.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

enum { STAND_IN_ROUNDS = 40 }; /* Hiding one error can bring out others. */

/* With `everywhere`, the symbol goes from the whole map: the reader names only its first uses. */
static void hide_tile(Grid *grid, Tile tile, bool everywhere) {
    const int32_t symbol = grid_at(grid, tile);
    for (int i = 0; everywhere && i < grid->width * grid->height; i++)
        grid->symbols[i] = grid->symbols[i] == symbol ? '.' : grid->symbols[i];
    if (area_contains(grid_area(grid), tile))
        grid->symbols[tile.y * grid->width + tile.x] = '.';
}

/* Every line keeps its number, so that findings about the stand-in fit the text too. */
static void hide_errors(Buffer *text, const Diag *found, bool everywhere) {
    Grid grid = grid_read(buffer_span(text));
    Buffer hidden = {0};
    const char *copied = text->text;
    int y = 0;
    for (Scanner scanner = scanner_start("", buffer_span(text)); scanner_next(&scanner);) {
        const bool is_row = scanner.section == SECTION_MAP && scanner.kind == LINE_CONTENT;
        bool is_faulty = false;
        for (int i = 0; i < found->list.count; i++) {
            const Diagnostic *error = &found->list.items[i];
            if (!error->is_error || error->line != scanner.lines.number)
                continue;
            is_faulty = true;
            if (is_row)
                hide_tile(&grid, (Tile){error->column - 1, y}, everywhere);
        }
        if (is_faulty && !is_row) {
            buffer_add(&hidden, (Span){copied, scanner.lines.line.start});
            buffer_add(&hidden, span_of(";"));
            copied = scanner.lines.line.end;
        }
        y += is_row;
    }
    /* A hidden header changes which lines are rows, so tiles wait for a round of their own. */
    if (hidden.text)
        buffer_add(&hidden, (Span){copied, text->text + text->length});
    else if (grid.symbols)
        grid_write(&hidden, buffer_span(text), &grid, '#');
    free(text->text);
    *text = hidden;
    grid_free(&grid);
}

static Level *read_stand_in(const Document *document, Buffer *text) {
    Level *level = NULL;
    for (int round = 0; !level && text->length > 0 && round < STAND_IN_ROUNDS; round++) {
        Diag found = {0};
        level = level_parse(document->path, buffer_span(text), document->constants, &found);
        if (!level)
            hide_errors(text, &found, diag_full(&found));
        diag_clear(&found);
    }
    return level;
}

static void forget_reading(Document *document) {
    reading_free(&document->reading);
    free(document->stand_in.text);
    diag_clear(&document->findings);
}

static void note_change(Document *document) {
    document->grid = document->reading.grid;
    document->level = document->reading.level;
    document->history.news.count = 0;
    document->version++;
}

/* On failure the reading stays as it was. */
static bool read_whole(Document *document, bool may_have_errors, Diag *why) {
    const Span text = document_text(document);
    Diag findings = {0};
    Buffer stand_in = {0};
    Level *level = level_parse(document->path, text, document->constants, &findings);
    if (level) {
        diag_clear(&findings);
    } else if (may_have_errors) {
        buffer_set(&stand_in, text);
        level = read_stand_in(document, &stand_in);
    }
    if (!level) {
        for (int i = 0; why && i < findings.list.count; i++) {
            const Diagnostic *found = &findings.list.items[i];
            if (found->is_error)
                diag_error(why, (Place){found->file, found->line, found->column}, "%s",
                           found->message);
        }
        diag_clear(&findings);
        free(stand_in.text);
        return false;
    }
    forget_reading(document);
    document->reading = reading_of(level, text);
    document->stand_in = stand_in;
    document->findings = findings;
    document->outline_version++;
    document->whole_readings++;
    outline_read(&document->outline, text);
    note_change(document);
    return true;
}

static bool revise(Document *document) {
    const History *history = &document->history;
    for (int i = 0; i < history->news.count; i++)
        if (history->news.items[i].label == ANYWHERE)
            return false;
    const bool is_rewritten = outline_follow(&document->outline, history);
    Diag ignored = {0};
    Level *fresh = is_rewritten && outline_is_whole(&document->outline)
                       ? document_read_outline(document, &ignored)
                       : NULL;
    diag_clear(&ignored);
    if ((is_rewritten && !fresh) ||
        !reading_revise(&document->reading, history, &document->outline, fresh))
        return false;
    document->outline_version += is_rewritten;
    note_change(document);
    return true;
}

/* This is for a text that has been shown before. It fails only if a file that it names has changed,
 * and then no tile can be edited, since what is shown does not fit the text. */
static bool follow_again(Document *document) {
    if ((document_is_sound(document) && revise(document)) || read_whole(document, true, NULL))
        return true;
    diag_error(&document->findings, (Place){0},
               "too little of this version can be read to show it");
    document->grid.height = 0;
    document->version++;
    return true;
}

/* Whatever a revision is unsure of, the reader itself judges. */
static bool draft(Document *document, Edit edit, bool may_have_errors, Diag *why) {
    if (edit.count == 0)
        return true;
    history_draft(&document->history, edit);
    if (document_is_sound(document) && revise(document))
        return true;
    /* It may have made or unmade rows, so it must be read whole whenever it is crossed again. */
    for (int i = 0; i < edit.count; i++)
        edit.items[i].label = ANYWHERE;
    if (read_whole(document, may_have_errors, why))
        return true;
    history_retract(&document->history);
    document->history.news.count = 0;
    outline_read(&document->outline, document_text(document));
    return false;
}

static Edit whole_edit(const Document *document, Span text) {
    Edit edit = {0};
    edit_add(&edit, &document->history, document_text(document), text, ANYWHERE);
    if (edit.count > 0 && document_is_sound(document))
        edit.items[0].label = outline_label(&document->outline, edit.items);
    return edit;
}

bool document_open(Document *document, const char *path, Span text, const Constants *constants,
                   Diag *diag) {
    *document = (Document){.path = text_copy(path), .constants = constants};
    buffer_set(&document->history.text, text);
    if (read_whole(document, true, diag))
        return true;
    document_close(document);
    return false;
}

void document_close(Document *document) {
    forget_reading(document);
    outline_free(&document->outline);
    history_free(&document->history);
    free(document->path);
    *document = (Document){0};
}

static void relocate_version(Buffer *out, Span text, const void *context) {
    const char *const *paths = context;
    relocate_text(out, text, paths[0], paths[1]);
}

void document_rename(Document *document, const char *path) {
    if (!path_same_folder(document->path, path))
        history_change_all(&document->history, relocate_version,
                           (const char *[]){document->path, path}, ANYWHERE);
    free(document->path);
    document->path = text_copy(path);
    ARRAY_PUSH(document->history.news, (News){ANYWHERE});
    follow_again(document);
}

bool document_draft(Document *document, Span text, Tile shift, Diag *why) {
    const Edit edit = whole_edit(document, text);
    if (!draft(document, edit, !document_is_sound(document), why))
        return false;
    if (edit.count > 0)
        history_shift(&document->history, shift);
    return true;
}

bool document_replace(Document *document, Span text, Diag *why) {
    history_commit(&document->history);
    const bool taken = draft(document, whole_edit(document, text), true, why);
    history_commit(&document->history);
    return taken;
}

bool document_take(Document *document, Buffer *outline, Diag *why) {
    Edit edit = {0};
    if (document_is_sound(document))
        outline_edit(&document->outline, &document->history, buffer_span(outline), &edit);
    else
        edit = whole_edit(document, buffer_span(outline));
    free(outline->text);
    *outline = (Buffer){0};
    return draft(document, edit, !document_is_sound(document), why);
}

bool document_put(Document *document, const TileSymbols *placements, int32_t rock, Diag *why) {
    const Grid *grid = &document->grid;
    int32_t **rows = (int32_t **)memory_zeroed(grid->height, sizeof(int32_t *));
    for (int i = 0; i < placements->count; i++) {
        const Tile tile = placements->items[i].tile;
        if (!placements->items[i].symbol || !area_contains(grid_area(grid), tile))
            continue;
        if (!rows[tile.y])
            rows[tile.y] = memory_copy(&grid->symbols[tile.y * grid->width],
                                       (size_t)grid->width * sizeof(int32_t));
        rows[tile.y][tile.x] = placements->items[i].symbol;
    }
    Edit edit = {0};
    Buffer line = {0};
    for (int y = 0; y < grid->height; y++) {
        if (!rows[y])
            continue;
        const Span old = outline_row(&document->outline, &document->history, y);
        line.length = 0;
        row_write(&line, old, rows[y], grid->width, rock);
        edit_add(&edit, &document->history, old, buffer_span(&line), y);
        free(rows[y]);
    }
    free(line.text);
    free((void *)rows);
    return draft(document, edit, !document_is_sound(document), why);
}

void document_revert(Document *document) {
    if (history_revert(&document->history))
        follow_again(document);
}

bool document_undo(Document *document) {
    return history_undo(&document->history) && follow_again(document);
}

bool document_redo(Document *document) {
    return history_redo(&document->history) && follow_again(document);
}

const Game *document_game(Document *document) {
    if (!document->reading.game)
        document->reading.game = game_create(document->level, NULL);
    return document->reading.game;
}

Level *document_read_outline(const Document *document, Diag *diag) {
    return level_read_without_map(document->path, document_shown_outline(document),
                                  document->constants, diag);
}

int document_count(const Document *document, int32_t symbol) {
    const int entry = level_find_entry(document->level, symbol);
    return entry >= 0 && document_is_sound(document) ? document->reading.uses[entry].count
                                                     : grid_count(&document->grid, symbol);
}

bool finding_tile(const Level *level, const Diagnostic *finding, Tile *tile) {
    for (int y = 0; finding->column > 0 && y < level->height; y++) {
        if (level->row_lines[y] == finding->line) {
            *tile = (Tile){finding->column - 1, y};
            return true;
        }
    }
    return false;
}
