#include "import/load.h"

#include "base/file.h"
#include "import/foreign_format.h"
#include "import/foreign_level.h"
#include "import/foreign_picture.h"
#include "import/foreign_table.h"
#include "import/foreign_text.h"
#include "import/tmx_read.h"
#include "level/lines.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

static const char *shown_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

static bool read_grid(ForeignGrid *grid, Span bytes) {
    if (grid->format == FOREIGN_PICTURE)
        return foreign_read_picture(grid, bytes);
    if (!lines_check_encoding(grid->path, bytes, grid->diag))
        return false;
    if (grid->format == FOREIGN_TABLE)
        return foreign_read_table(grid, bytes);
    return grid->format == FOREIGN_TEXT ? foreign_read_text(grid, bytes)
                                        : foreign_read_moving_ai(grid, bytes);
}

static char *text_of_grid(ForeignGrid *grid, Span bytes, ForeignImport *import) {
    if (!read_grid(grid, bytes))
        return NULL;
    if (grid->cells.count == 0) {
        diag_error(grid->diag, (Place){grid->path, 1, 1}, "the map is empty");
        return NULL;
    }
    if (!foreign_choose_symbols(grid, import ? &import->meanings : NULL))
        return NULL;
    return foreign_level_text(grid, import ? &import->report : NULL);
}

static Level *level_of_grid(ForeignGrid *grid, Span bytes, ForeignImport *import) {
    char *text = text_of_grid(grid, bytes, import);
    Level *level = text ? level_read(grid->path, span_of(text), NULL, grid->diag) : NULL;
    /* Messages about a tile then name its line in the user's file. */
    for (int y = 0; level && y < level->height; y++)
        level->row_lines[y] = grid->rows.items[y].line;
    free(text);
    foreign_free(grid);
    return level;
}

/* One error says more than one for each of another game's symbols. */
static void refuse_text_grid(const char *path, Span text, Diag *diag) {
    Diag found = {0};
    level_free(level_read(path, text, NULL, &found));
    for (int i = 0; i < found.list.count; i++) {
        const Diagnostic *first = &found.list.items[i];
        if (first->is_error) {
            diag_error(diag, (Place){path, first->line, first->column},
                       "this does not read as a level (%s); if it is another game's grid, import "
                       "it with 'cresset convert IN OUT.level'",
                       first->message);
            break;
        }
    }
    diag_clear(&found);
}

Level *level_parse(const char *path, Span text, const Constants *constants, Diag *diag) {
    if (tmx_recognise(path, text))
        return tmx_read(path, text, NULL, constants, diag);
    return level_read(path, text, constants, diag);
}

Level *level_import_bytes(const char *path, Span bytes, ForeignImport *import,
                          const Constants *constants, Diag *diag) {
    const bool has_meanings = import && import->meanings.count > 0;
    const ForeignFormat format = foreign_format_of(path, bytes, has_meanings);
    if (format == FOREIGN_TEXT && !import && foreign_format_of_name(path) == FOREIGN_NONE) {
        refuse_text_grid(path, bytes, diag);
        return NULL;
    }
    if (format != FOREIGN_NONE)
        return level_of_grid(&(ForeignGrid){path, format, diag}, bytes, import);
    if (has_meanings) {
        diag_error(diag, (Place){.file = path},
                   "--as is for a grid, and this is empty, a Tiled map or a level with sections");
        return NULL;
    }
    if (foreign_resembles_table(bytes))
        diag_warning(diag, (Place){path, 1, 1},
                     "the commas of a .level are water; if this is a CSV, end its name with .csv, "
                     "and 'cresset convert' makes a level of it");
    return level_parse(path, bytes, constants, diag);
}

Level *level_import(const char *path, ForeignImport *import, const Constants *constants,
                    Diag *diag) {
    Buffer bytes;
    if (!file_read(path, LEVEL_MAX_MIB, &bytes, diag))
        return NULL;
    Level *level =
        level_import_bytes(shown_name(path), buffer_span(&bytes), import, constants, diag);
    free(bytes.text);
    return level;
}

Level *level_load(const char *path, const Constants *constants, Diag *diag) {
    return level_import(path, NULL, constants, diag);
}

Level *level_load_walls(const char *path, const char *const *layers, Diag *diag) {
    Buffer text;
    if (!file_read(path, LEVEL_MAX_MIB, &text, diag))
        return NULL;
    const char *name = shown_name(path);
    Level *level = NULL;
    if (tmx_recognise(name, buffer_span(&text)))
        level = tmx_read(name, buffer_span(&text), layers, NULL, diag);
    else
        diag_error(diag, (Place){.file = name}, "this is not a Tiled map, so it has no layers");
    free(text.text);
    return level;
}

bool path_is_foreign_grid(const char *path) {
    Buffer bytes = {0};
    Diag ignored = {0};
    const bool read = strcmp(path, "-") != 0 && file_is_regular(path) &&
                      file_read(path, LEVEL_MAX_MIB, &bytes, &ignored);
    const ForeignFormat format =
        read ? foreign_format_of(path, buffer_span(&bytes), false) : foreign_format_of_name(path);
    diag_clear(&ignored);
    free(bytes.text);
    return format != FOREIGN_NONE;
}

char *foreign_grid_text(const char *path, Diag *diag) {
    Buffer bytes;
    if (!file_read(path, LEVEL_MAX_MIB, &bytes, diag))
        return NULL;
    ForeignGrid grid = {shown_name(path), foreign_format_of(path, buffer_span(&bytes), false),
                        diag};
    char *text = NULL;
    if (grid.format == FOREIGN_NONE)
        diag_error(diag, (Place){.file = grid.path}, "this is not another program's grid");
    else
        text = text_of_grid(&grid, buffer_span(&bytes), NULL);
    foreign_free(&grid);
    free(bytes.text);
    return text;
}
