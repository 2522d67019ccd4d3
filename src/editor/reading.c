#include "editor/reading.h"

#include "game/revise.h"
#include "level/keys.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

enum { GONE = -1 };
/* Past this share of its tiles, a game is made anew sooner than it is revised. */
enum { REVISED_SHARE = 64, ALWAYS_REVISED = 256 };

typedef struct Repaint {
    Tile tile;
    int entry;
} Repaint;

/* What an edit comes to. It is worked out in full before anything is changed. */
typedef struct Revision {
    Level *level;  /* It has the new legend, and may be the old level itself. */
    int *entries;  /* For each old entry, this is the new one with its symbol, or GONE. */
    bool *differs; /* For each old entry, this says that its symbol now means something else. */
    Use *uses;
    ARRAY(Repaint) repaints;
    int things, players;
} Revision;

static void add_use(Use *use, Use more) {
    if (more.count > 0 && use->count > 0)
        *use = (Use){use->count + more.count, min_int(use->top, more.top),
                     max_int(use->bottom, more.bottom)};
    else if (more.count > 0)
        *use = more;
}

Reading reading_of(Level *level, Span text) {
    Use *uses = memory_zeroed(level->entries.count, sizeof *uses);
    for (int y = 0; y < level->height; y++) {
        const uint16_t *row = &level->tiles[y * level->width];
        for (int x = 0, run = 1; x < level->width; x += run) {
            for (run = 1; x + run < level->width && row[x + run] == row[x];)
                run++;
            add_use(&uses[row[x]], (Use){run, y, y});
        }
    }
    return (Reading){grid_read(text), level, uses};
}

void reading_free(Reading *reading) {
    game_destroy(reading->game);
    grid_free(&reading->grid);
    level_free(reading->level);
    free(reading->uses);
    *reading = (Reading){0};
}

/* Writes all that a game takes from an entry when it is made. */
static void write_meaning(Buffer *out, const Level *level, const Entry *entry) {
    out->length = 0;
    entry_write(out, level, entry);
    buffer_format(out, " %a %a %a", (double)entry->glow.r, (double)entry->glow.g,
                  (double)entry->glow.b);
    for (int i = 0; i < entry->thing_count; i++) {
        const int light = level_thing(level, entry, i)->light;
        for (const Key *key = LIGHT_KEYS; key->name && light != NO_NAME; key++) {
            buffer_format(out, " %d", level->lights.items[light].animated);
            key_write(out, level, key, &level->lights.items[light]);
        }
    }
}

static void match_entries(Revision *revision, const Reading *reading) {
    const Level *old = reading->level, *level = revision->level;
    Buffer before = {0}, after = {0};
    for (int i = 0, next = 0; i < old->entries.count; i++) {
        const Entry *entry = &old->entries.items[i];
        const bool is_next =
            next < level->entries.count && level->entries.items[next].symbol == entry->symbol;
        const int now = revision->entries[i] =
            is_next ? next : level_find_entry(level, entry->symbol);
        if (now == GONE)
            continue;
        next = now + 1;
        if (level != old && reading->uses[i].count > 0) {
            write_meaning(&before, old, entry);
            write_meaning(&after, level, &level->entries.items[now]);
            revision->differs[i] = !span_equal(buffer_span(&before), buffer_span(&after));
        }
    }
    free(before.text);
    free(after.text);
}

static bool has_gaps(const Level *level) {
    return level->row_lines[level->height - 1] - level->row_lines[0] >= level->height;
}

/* Takes the tiles that a row has lost off `left`. A blank row is no row, and spaces may turn a
 * blank line between rows into an error, so those are for the reader to judge. */
static bool compare_row(Revision *revision, const Reading *reading, Span row, int y, Use *left) {
    const Level *old = reading->level;
    int32_t known = 0;
    int entry = GONE;
    row = span_trim_end(row);
    if (span_empty(row) || (has_gaps(old) && span_find(row, " ") < row.end))
        return false;
    for (int x = 0, index = y * old->width; x < old->width; x++, index++) {
        const int32_t symbol = row_take_symbol(&row);
        if (symbol == reading->grid.symbols[index])
            continue;
        if (symbol != known)
            entry = level_find_entry(revision->level, known = symbol);
        if (entry == GONE)
            return false;
        left[old->tiles[index]].count--;
        add_use(&revision->uses[entry], (Use){1, y, y});
        ARRAY_PUSH(revision->repaints, (Repaint){{x, y}, entry});
    }
    return span_empty(row);
}

/* A map is as wide as its longest row. */
static bool keeps_width(const Revision *revision, const Grid *grid) {
    int full_rows = 0;
    for (int y = 0; y < grid->height; y++)
        full_rows += grid_at(grid, (Tile){grid->width - 1, y}) != ' ';
    for (int i = 0; i < revision->repaints.count; i++) {
        const Repaint repaint = revision->repaints.items[i];
        if (repaint.tile.x == grid->width - 1)
            full_rows += (repaint.entry != ENTRY_OUTSIDE) - (grid_at(grid, repaint.tile) != ' ');
    }
    return full_rows > 0;
}

static bool plan(Revision *revision, const Reading *reading, const History *history,
                 const TextOutline *outline) {
    const Level *old = reading->level, *level = revision->level;
    Use *left = memory_copy(reading->uses, (size_t)old->entries.count * sizeof *left);
    bool *compared = memory_zeroed(old->height, sizeof *compared), good = true;
    match_entries(revision, reading);
    for (int i = 0; good && i < history->news.count; i++) {
        const int y = history->news.items[i].label;
        if (y >= 0 && !compared[y]) {
            good = compare_row(revision, reading, outline_row(outline, history, y), y, left);
            compared[y] = true;
        }
    }
    for (int i = 0; good && i < old->entries.count; i++) {
        if (revision->entries[i] != GONE)
            add_use(&revision->uses[revision->entries[i]], left[i]);
        good = revision->entries[i] != GONE || left[i].count == 0;
    }
    int open_tiles = 0;
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        const int count = revision->uses[i].count;
        open_tiles += kind_is(entry->terrain.kind, TRAIT_OPAQUE) ? 0 : count;
        revision->things += count * entry->thing_count;
        for (int n = 0; n < entry->thing_count; n++)
            revision->players += level_thing(level, entry, n)->kind == KIND_PLAYER ? count : 0;
    }
    free(compared);
    free(left);
    return good && keeps_width(revision, &reading->grid) && open_tiles > 0 &&
           revision->players <= 1 && revision->things <= LEVEL_MAX_THINGS;
}

/* Returns the span of `tiles` outside which no tile has a marked entry. */
static RowPlace span_of_marked(const Reading *reading, const bool *marked) {
    Use all = {0};
    for (int i = 0; i < reading->level->entries.count; i++)
        if (marked[i])
            add_use(&all, reading->uses[i]);
    return (RowPlace){all.top * reading->level->width,
                      all.count > 0 ? (all.bottom + 1) * reading->level->width : 0};
}

/* Lists the tiles that the game must make again, and takes what they hold out of it. */
static void empty_game(Reading *reading, const Revision *revision, Tiles *tiles) {
    const Level *old = reading->level;
    int count = revision->repaints.count;
    for (int i = 0; i < old->entries.count; i++)
        count += revision->differs[i] ? reading->uses[i].count : 0;
    if (count > max_int(tile_count(old) / REVISED_SHARE, ALWAYS_REVISED) ||
        !game_suits_level(reading->game, revision->level)) {
        game_destroy(reading->game);
        reading->game = NULL;
        return;
    }
    for (int i = 0; i < revision->repaints.count; i++) {
        const Tile tile = revision->repaints.items[i].tile;
        if (!revision->differs[old->tiles[tile_index(old, tile)]])
            ARRAY_PUSH(*tiles, tile);
    }
    const RowPlace span = span_of_marked(reading, revision->differs);
    for (int i = span.start; i < span.end; i++)
        if (revision->differs[old->tiles[i]])
            ARRAY_PUSH(*tiles, tile_of_index(old, i));
    game_empty_tiles(reading->game, tiles);
}

static void renumber(const Reading *reading, const Revision *revision, uint16_t *tiles) {
    bool *moves = memory_zeroed(reading->level->entries.count, sizeof *moves);
    for (int i = 0; i < reading->level->entries.count; i++)
        moves[i] = revision->entries[i] != i && revision->entries[i] != GONE;
    const RowPlace span = span_of_marked(reading, moves);
    for (int i = span.start; i < span.end; i++)
        if (moves[tiles[i]])
            tiles[i] = (uint16_t)revision->entries[tiles[i]];
    free(moves);
}

/* Hands the old level's map to the new one. */
static void change_level(Reading *reading, const Revision *revision) {
    Level *old = reading->level, *level = revision->level;
    renumber(reading, revision, old->tiles);
    const int lines_added = level->row_lines[0] - old->row_lines[0];
    for (int y = 0; y < old->height; y++)
        old->row_lines[y] += lines_added;
    free(level->tiles);
    free(level->row_lines);
    level->tiles = old->tiles;
    level->row_lines = old->row_lines;
    level->width = old->width;
    level->height = old->height;
    if (reading->game) {
        renumber(reading, revision, reading->game->world->tiles);
        game_change_level(reading->game, level, revision->entries);
    }
    old->tiles = NULL;
    old->row_lines = NULL;
    level_free(old);
    reading->level = level;
}

static void find_start(const Reading *reading, bool has_player) {
    Level *level = reading->level;
    if (!has_player)
        level_choose_start(level);
    for (int i = 0; has_player && i < level->entries.count; i++) {
        const Part *player = level_find_thing(level, &level->entries.items[i], KIND_PLAYER);
        if (!player || reading->uses[i].count == 0)
            continue;
        int index = reading->uses[i].top * level->width;
        while (level->tiles[index] != i)
            index++;
        level->start = tile_of_index(level, index);
        level->start_facing = player->facing;
    }
}

static void carry_out(Reading *reading, Revision *revision) {
    Level *level = revision->level;
    Tiles emptied = {0};
    if (reading->game)
        empty_game(reading, revision, &emptied);
    if (level != reading->level)
        change_level(reading, revision);
    for (int i = 0; i < revision->repaints.count; i++) {
        const Repaint repaint = revision->repaints.items[i];
        level->tiles[tile_index(level, repaint.tile)] = (uint16_t)repaint.entry;
        reading->grid.symbols[tile_index(level, repaint.tile)] =
            level->entries.items[repaint.entry].symbol;
    }
    free(reading->uses);
    reading->uses = revision->uses;
    level->thing_count = revision->things;
    find_start(reading, revision->players > 0);
    if (reading->game)
        game_fill_tiles(reading->game, &emptied);
    free(emptied.items);
}

bool reading_revise(Reading *reading, const History *history, const TextOutline *outline,
                    Level *fresh) {
    Level *level = fresh ? fresh : reading->level;
    Revision revision = {level, memory_zeroed(reading->level->entries.count, sizeof(int)),
                         memory_zeroed(reading->level->entries.count, sizeof(bool)),
                         memory_zeroed(level->entries.count, sizeof(Use))};
    const bool is_sound = plan(&revision, reading, history, outline);
    if (is_sound) {
        carry_out(reading, &revision);
    } else {
        level_free(fresh);
        free(revision.uses);
    }
    free(revision.repaints.items);
    free(revision.differs);
    free(revision.entries);
    return is_sound;
}
