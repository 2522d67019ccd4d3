/* Reads [map]. Its rows are gathered as they come, and become tiles once the legend is whole. */
#include "level/read.h"
#include "level/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PROSE_ROWS = 8 };

static int count_code_points(Span text) {
    int count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += (*at & 0xc0) != 0x80;
    return count;
}

void map_read_line(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    const int line = scanner->lines.number;
    const int last_row = reader->rows.count ? reader->rows.items[reader->rows.count - 1].line : 0;
    const int last_gap = reader->gaps.count ? reader->gaps.items[reader->gaps.count - 1] : 0;
    if (scanner->kind == LINE_BLANK && last_gap < last_row)
        ARRAY_PUSH(reader->gaps, line);
    if (scanner->kind != LINE_CONTENT)
        return;
    const int width = count_code_points(scanner->content);
    const bool too_wide = width > LEVEL_MAX_SIDE;
    if (too_wide || reader->rows.count == LEVEL_MAX_SIDE) {
        diag_error(reader->diag,
                   (Place){scanner->lines.file, line, too_wide ? LEVEL_MAX_SIDE + 1 : 1},
                   "the map is %s than the limit of %dx%d tiles", too_wide ? "wider" : "taller",
                   LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        reader->stopped = true;
        return;
    }
    reader->level->width = max_int(reader->level->width, width);
    ARRAY_PUSH(reader->rows, (Row){scanner->content, line});
}

static bool has_spaces(const Reader *reader) {
    for (int y = 0; y < reader->rows.count; y++)
        if (memchr(reader->rows.items[y].text.start, ' ', span_length(reader->rows.items[y].text)))
            return true;
    return false;
}

/* In a map that uses spaces as wall, a blank line could be a row of wall or no row at all. */
static void check_gaps(Reader *reader) {
    const int last_row = reader->rows.items[reader->rows.count - 1].line;
    if (reader->gaps.count == 0 || reader->gaps.items[0] > last_row)
        return;
    const bool spaced = has_spaces(reader);
    for (int i = 0; i < reader->gaps.count && reader->gaps.items[i] < last_row; i++) {
        const Place place = {reader->level->path, reader->gaps.items[i], 1};
        if (spaced)
            diag_error(reader->diag, place,
                       "a blank line in a map that uses spaces as wall; delete it, or put a '#' on "
                       "it to make it a row");
        else
            diag_warning(reader->diag, place, "a blank line between map rows is skipped");
    }
}

static void report_symbol(Reader *reader, int32_t symbol, Tile tile) {
    const Place place = level_place(reader->level, tile);
    if (symbol == '\t')
        diag_error(reader->diag, place, "a tab in the map; use spaces or '#'");
    else if (symbol == ';')
        diag_error(reader->diag, place,
                   "';' cannot be a symbol; in the map, a comment needs a line of its own");
    else if (symbol == '[')
        diag_error(reader->diag, place,
                   "'[' cannot be a symbol, since it begins a section header; choose another");
    else if (!utf8_is_printable(symbol))
        diag_error(reader->diag, place, "an invisible character, U+%04X, in the map",
                   (unsigned)symbol);
    else
        diag_error(reader->diag, place, "unknown symbol '%s'; add it to [legend]",
                   utf8_encode(symbol).text);
}

/* In a bare grid, "My level" or "name = X" is one mistake, and not one for each letter. */
static bool is_prose(const Reader *reader, Span row) {
    int letters = 0, longest = 0;
    bool unknown = false;
    for (const char *at = row.start; at < row.end; at++) {
        const bool is_letter = isalpha((unsigned char)*at);
        letters = is_letter && (letters == 0 || at[-1] != *at) ? letters + 1 : is_letter * letters;
        longest = max_int(longest, letters);
        unknown = unknown || (is_letter && !reader->entry_of_symbol[(unsigned char)*at]);
    }
    return unknown && longest >= 4 &&
           (span_find(row, " ") < row.end || span_find(row, "#.@") == row.end);
}

static void read_row(Reader *reader, int y) {
    uint16_t *tiles = &reader->level->tiles[y * reader->level->width];
    Span rest = reader->rows.items[y].text;
    int32_t reported = 0;
    for (int x = 0; rest.start < rest.end; x++) {
        const int32_t symbol =
            (unsigned char)*rest.start < 0x80 ? (unsigned char)*rest.start++ : utf8_take(&rest);
        const uint16_t number = reader->entry_of_symbol[symbol];
        if (number) {
            tiles[x] = (uint16_t)(number - 1);
        } else if (symbol != reported) {
            report_symbol(reader, symbol, (Tile){x, y});
            reported = symbol;
        }
        if (!number && symbol == ';')
            return;
    }
}

static void note_players(Reader *reader, const Entry *entry, Tile tile) {
    Level *level = reader->level;
    for (int i = 0; i < entry->thing_count; i++) {
        const Part *thing = level_thing(level, entry, i);
        if (thing->kind == KIND_PLAYER && level->start.x >= 0) {
            const Place first = level_place(level, level->start);
            diag_error(reader->diag, level_place(level, tile),
                       "a second player; the first is on line %d, column %d", first.line,
                       first.column);
        } else if (thing->kind == KIND_PLAYER) {
            level->start = tile;
            level->start_facing = thing->facing;
        }
    }
}

static bool count_things(Reader *reader) {
    Level *level = reader->level;
    for (Tile tile = {0, 0}; tile.y < level->height; tile.y++) {
        for (tile.x = 0; tile.x < level->width; tile.x++) {
            const Entry *entry =
                &level->entries.items[level->tiles[tile.y * level->width + tile.x]];
            if (entry->thing_count == 0)
                continue;
            level->thing_count += entry->thing_count;
            if (level->thing_count > LEVEL_MAX_THINGS)
                return diag_error(reader->diag, level_place(level, tile),
                                  "more things than the limit of 1,000,000");
            note_players(reader, entry, tile);
        }
    }
    return true;
}

/* Ranks an entry as a start. Clear floor is best, then floor with something solid on it, and then
 * any other open tile. */
static int start_rank(const Level *level, const Entry *entry) {
    if (entry->terrain.kind != KIND_FLOOR)
        return !kind_is(entry->terrain.kind, TRAIT_OPAQUE);
    for (int i = 0; i < entry->thing_count; i++)
        if (part_is(level_thing(level, entry, i), TRAIT_SOLID))
            return 2;
    return 3;
}

bool level_choose_start(Level *level) {
    int best = 0;
    for (int i = 0; i < level->width * level->height && best < 3; i++) {
        const int rank = start_rank(level, &level->entries.items[level->tiles[i]]);
        if (rank > best) {
            best = rank;
            level->start = (Tile){i % level->width, i / level->width};
        }
    }
    level->start_facing = part_of_kind(KIND_PLAYER).facing;
    return best > 0;
}

static void choose_start(Reader *reader) {
    Level *level = reader->level;
    if (level_choose_start(level))
        diag_warning(reader->diag, level_place(level, level->start),
                     "no player; starting here, on the first floor tile. Put %s in the map",
                     level->from_tiled ? "a player" : "'@'");
    else if (reader->diag->errors == 0)
        diag_error(reader->diag, level_place(level, (Tile){0, 0}),
                   "the map is all wall, with no floor to start on%s",
                   has_spaces(reader) ? "; spaces are wall, and '.' is floor" : "");
}

static bool is_beside_open_tile(const Level *level, Tile tile) {
    for (int side = 0; side < 4; side++)
        if (!kind_is(level_entry_at(level, tile_step(tile, side))->terrain.kind, TRAIT_OPAQUE))
            return true;
    return false;
}

/* Spaces round a map, or walled in between its rooms, are meant as they are. One that has symbols
 * on all four sides of it and borders on an open tile was more likely meant as floor. */
static void check_spaces(Reader *reader) {
    const Level *level = reader->level;
    int *top = memory_zeroed(level->width, sizeof *top);
    int *bottom = memory_zeroed(level->width, sizeof *bottom);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            if (level->tiles[y * level->width + x] == ENTRY_OUTSIDE)
                top[x] += top[x] == y;
            else
                bottom[x] = y;
        }
    }
    bool warned = false;
    for (int y = 0; y < level->height && !warned; y++) {
        const Span row = reader->rows.items[y].text;
        const int end = count_code_points(row);
        for (int x = (int)strspn(row.start, " "); x < end && !warned; x++) {
            warned = level->tiles[y * level->width + x] == ENTRY_OUTSIDE &&
                     (level->height == 1 || (top[x] < y && y < bottom[x])) &&
                     is_beside_open_tile(level, (Tile){x, y});
            if (warned)
                diag_warning(reader->diag, level_place(level, (Tile){x, y}),
                             "spaces are wall, here inside the map too; '.' is floor, and '#' is "
                             "wall without this warning");
        }
    }
    free(top);
    free(bottom);
}

void map_count_things_and_find_start(Reader *reader) {
    reader->level->start.x = -1;
    if (!diag_full(reader->diag) && count_things(reader) && reader->level->start.x < 0)
        choose_start(reader);
}

void map_finish(Reader *reader) {
    Level *level = reader->level;
    if (reader->rows.count == 0) {
        const bool headless = !reader->map_line && reader->scanner.section != SECTION_MAP;
        if (headless && reader->stray_row)
            diag_error(reader->diag, (Place){level->path, reader->stray_row, 1},
                       "the map is empty, since a file with sections needs a [map] header above "
                       "these rows");
        else
            diag_error(reader->diag, (Place){level->path, max_int(reader->map_line, 1), 1},
                       "the map is empty%s", headless ? "; its rows go under a [map] header" : "");
        return;
    }
    check_gaps(reader);
    level->height = reader->rows.count;
    level->tiles = memory_zeroed((size_t)level->width * level->height, sizeof *level->tiles);
    level->row_lines = memory_zeroed(level->height, sizeof *level->row_lines);
    for (int y = 0; y < level->height && !diag_full(reader->diag); y++) {
        level->row_lines[y] = reader->rows.items[y].line;
        if (!reader->map_line && y < PROSE_ROWS && is_prose(reader, reader->rows.items[y].text))
            diag_error(reader->diag, level_place(level, (Tile){0, y}),
                       "this looks like words, with unknown symbols, in a bare grid; start a "
                       "comment with ';', or "
                       "put a [map] header above the rows");
        else
            read_row(reader, y);
    }
    if (reader->diag->errors == 0 && has_spaces(reader))
        check_spaces(reader);
    map_count_things_and_find_start(reader);
}

bool level_read_map(Level *level, Span text, Diag *diag) {
    const int errors = diag->errors;
    Reader reader = {level, .diag = diag, .scanner = scanner_start(level->path, text),
                     .entry_of_symbol = memory_zeroed(0x110000, sizeof(uint16_t))};
    for (int i = 0; i < level->entries.count; i++)
        reader.entry_of_symbol[level->entries.items[i].symbol] = (uint16_t)(i + 1);
    free(level->tiles);
    free(level->row_lines);
    level->tiles = NULL;
    level->row_lines = NULL;
    while (!reader.stopped && scanner_next(&reader.scanner)) {
        if (reader.scanner.section == SECTION_MAP && reader.scanner.kind == LINE_HEADER)
            reader.map_line = reader.scanner.lines.number;
        else if (reader.scanner.section == SECTION_MAP)
            map_read_line(&reader);
    }
    map_finish(&reader);
    free(reader.entry_of_symbol);
    free(reader.rows.items);
    free(reader.gaps.items);
    return diag->errors == errors;
}
