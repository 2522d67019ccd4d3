#include "editor/document.h"

#include "base/file.h"
#include "editor/relocate.h"
#include "import/load.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

enum { STAND_IN_ROUNDS = 40 }; /* Hiding one error can bring out others. */

/* A reading is all that is made from one text. */
typedef struct Reading {
    Level *level;
    Buffer stand_in;
    Diag findings;
} Reading;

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
    grid_free(&document->grid);
    level_free(document->level);
    free(document->stand_in.text);
    diag_clear(&document->findings);
}

/* Leaves the document as it was on failure. */
static bool read_text(Document *document, Span text, bool may_have_errors, Diag *why) {
    Reading fresh = {0};
    fresh.level = level_parse(document->path, text, document->constants, &fresh.findings);
    if (!fresh.level && may_have_errors) {
        buffer_set(&fresh.stand_in, text);
        fresh.level = read_stand_in(document, &fresh.stand_in);
    }
    if (!fresh.level) {
        for (int i = 0; why && i < fresh.findings.list.count; i++) {
            const Diagnostic *found = &fresh.findings.list.items[i];
            if (found->is_error)
                diag_error(why, (Place){found->file, found->line, found->column}, "%s",
                           found->message);
        }
        diag_clear(&fresh.findings);
        free(fresh.stand_in.text);
        return false;
    }
    forget_reading(document);
    document->grid = grid_read(text);
    document->level = fresh.level;
    document->stand_in = fresh.stand_in;
    document->findings = fresh.findings;
    document->version++;
    return true;
}

bool document_open(Document *document, const char *path, Span text, const Constants *constants,
                   Diag *diag) {
    *document = (Document){.path = text_copy(path), .constants = constants};
    history_start(&document->history, text);
    if (read_text(document, text, true, diag))
        return true;
    document_close(document);
    return false;
}

void document_close(Document *document) {
    forget_reading(document);
    history_free(&document->history);
    free(document->path);
    *document = (Document){0};
}

/* This is for a text that has been shown before. */
static bool read_again(Document *document) {
    read_text(document, document_text(document), true, NULL);
    return true;
}

static void relocate_version(Buffer *out, Span text, const void *context) {
    const char *const *paths = context;
    relocate_text(out, text, paths[0], paths[1]);
}

void document_rename(Document *document, const char *path) {
    if (!path_same_folder(document->path, path))
        history_change_all(&document->history, relocate_version,
                           (const char *[]){document->path, path});
    free(document->path);
    document->path = text_copy(path);
    read_again(document);
}

bool document_draft(Document *document, Span text, Tile shift, Diag *why) {
    if (span_equal(text, document_text(document)))
        return true;
    if (!read_text(document, text, !document_is_sound(document), why))
        return false;
    history_draft(&document->history, text, shift);
    return true;
}

bool document_replace(Document *document, Span text, Diag *why) {
    if (!read_text(document, text, true, why))
        return false;
    history_commit(&document->history);
    history_draft(&document->history, text, (Tile){0, 0});
    history_commit(&document->history);
    return true;
}

bool document_take(Document *document, Buffer *text, Diag *why) {
    const bool taken = document_draft(document, buffer_span(text), (Tile){0, 0}, why);
    free(text->text);
    *text = (Buffer){0};
    return taken;
}

void document_revert(Document *document) {
    if (history_revert(&document->history))
        read_again(document);
}

bool document_undo(Document *document) {
    return history_undo(&document->history) && read_again(document);
}

bool document_redo(Document *document) {
    return history_redo(&document->history) && read_again(document);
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
