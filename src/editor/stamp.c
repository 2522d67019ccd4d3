#include "editor/stamp.h"

#include "base/file.h"
#include "editor/relocate.h"
#include "level/keys.h"
#include "level/read.h"

#include <stdlib.h>

Turn turn_after(Turn first, Turn second) {
    return (Turn){(second.quarters + (second.mirrors ? 4 - first.quarters : first.quarters)) % 4,
                  first.mirrors != second.mirrors};
}

Tile turned_size(const Grid *grid, Turn turn) {
    return turn.quarters % 2 ? (Tile){grid->height, grid->width}
                             : (Tile){grid->width, grid->height};
}

static Tile turned_tile(Tile tile, Tile size, Turn turn) {
    tile.x = turn.mirrors ? size.x - 1 - tile.x : tile.x;
    for (int n = 0; n < turn.quarters; n++) {
        tile = (Tile){size.y - 1 - tile.y, tile.x};
        size = (Tile){size.y, size.x};
    }
    return tile;
}

/* A key that comes back to its default is left out, so that a mirror is a '/' again. */
static void note_turned(Part *part, const char *name, bool may_be_left_out) {
    const Key *keys = KINDS[part->kind].keys, *key = key_find(keys, span_of(name));
    const uint32_t bit = 1u << (key - keys);
    part->given =
        may_be_left_out && key_is_default(key, part) ? part->given & ~bit : part->given | bit;
}

static Part turned_part(const Level *level, Part part, Turn turn) {
    const float facing =
        fmodf((turn.mirrors ? -part.facing : part.facing) + 90 * (float)turn.quarters, 360);
    if ((turn.quarters > 0 || turn.mirrors) && part_faces(level, &part)) {
        part.facing = fmodf(facing + 360, 360);
        note_turned(&part, "facing", part.kind != KIND_SCENERY);
    }
    if (turn.mirrors != turn.quarters % 2 && key_find(KINDS[part.kind].keys, span_of("slant"))) {
        part.slant = !part.slant;
        note_turned(&part, "slant", true);
    }
    return part;
}

static void write_light(Buffer *out, const Level *level, int light) {
    for (int i = 0; LIGHT_KEYS[i].name; i++) {
        if (i > 0 && !(level->lights.items[light].given >> i & 1))
            continue;
        buffer_format(out, "%s = ", LIGHT_KEYS[i].name);
        key_write(out, level, &LIGHT_KEYS[i], &level->lights.items[light]);
        buffer_format(out, "\n");
    }
}

/* Returns the name that the document has for such a light, or NULL. The caller frees it. */
static char *bring_light(Document *document, const Level *from, int light, Diag *why) {
    const Level *level = document->level;
    const char *own_name = names_text(&from->light_names, light);
    Buffer wanted = {0}, found = {0};
    write_light(&wanted, from, light);
    int same = NO_NAME;
    for (int i = 0; i < level->lights.count; i++) {
        found.length = 0;
        write_light(&found, level, i);
        if (span_equal(buffer_span(&wanted), buffer_span(&found)) &&
            (same == NO_NAME || i == names_find(&level->light_names, span_of(own_name))))
            same = i;
    }
    free(wanted.text);
    free(found.text);
    if (same != NO_NAME)
        return text_copy(names_text(&level->light_names, same));
    char *name = unused_name(&level->light_names, own_name);
    if (light_define(document, name, from, &from->lights.items[light], why))
        return name;
    free(name);
    return NULL;
}

static bool write_thing(Buffer *out, Document *document, const Level *from, Part thing, Diag *why) {
    Buffer own = {0}, renamed = {0};
    part_write(&own, from, &thing);
    char *light = thing.light == NO_NAME ? NULL : bring_light(document, from, thing.light, why);
    if (light)
        definition_set_key(&renamed, buffer_span(&own), 0,
                           key_find(KINDS[thing.kind].keys, span_of("light")), light);
    buffer_add(out, buffer_span(light ? &renamed : &own));
    const bool written = light || thing.light == NO_NAME;
    free(light);
    free(own.text);
    free(renamed.text);
    return written;
}

/* A symbol that means the same in the document stays, though another may mean that too. */
static int32_t bring_entry(Document *document, const Level *from, const Entry *entry, Turn turn,
                           Diag *why) {
    Buffer meaning = {0}, known = {0};
    bool good = true;
    if (!entry->borrows_look || entry->thing_count == 0)
        part_write(&meaning, from, &entry->terrain);
    for (int i = 0; good && i < entry->thing_count; i++) {
        buffer_add(&meaning, span_of(meaning.length > 0 ? " + " : ""));
        good = write_thing(&meaning, document, from,
                           turned_part(from, *level_thing(from, entry, i), turn), why);
    }
    const int namesake = level_find_entry(document->level, entry->symbol);
    if (namesake >= 0)
        entry_write(&known, document->level, &document->level->entries.items[namesake]);
    const int32_t symbol = !good ? 0
                           : span_equal(buffer_span(&meaning), buffer_span(&known))
                               ? entry->symbol
                               : symbol_meaning(document, buffer_span(&meaning), why);
    free(meaning.text);
    free(known.text);
    return symbol;
}

/* Gives the stamp in the document's own symbols. */
static bool bring_grid(Document *document, const Stamp *stamp, Turn turn, Grid *clip, Diag *why) {
    const Grid *grid = &stamp->grid;
    const Tile size = turned_size(grid, turn);
    *clip = (Grid){size.x, size.y, memory_zeroed((size_t)size.x * size.y, sizeof(int32_t))};
    int32_t *brought = memory_zeroed(stamp->legend->entries.count, sizeof *brought), symbol = ' ';
    for (int i = 0; symbol && i < size.x * size.y; i++) {
        if (i == 0 || grid->symbols[i] != grid->symbols[i - 1]) {
            const int entry = level_find_entry(stamp->legend, grid->symbols[i]);
            if (entry < 0)
                diag_error(why, (Place){0}, "its legend has no '%s'",
                           utf8_encode(grid->symbols[i]).text);
            else if (!brought[entry])
                brought[entry] = bring_entry(document, stamp->legend,
                                             &stamp->legend->entries.items[entry], turn, why);
            symbol = entry < 0 ? 0 : brought[entry];
        }
        const Tile to = turned_tile((Tile){i % grid->width, i / grid->width},
                                    (Tile){grid->width, grid->height}, turn);
        clip->symbols[to.y * size.x + to.x] = symbol;
    }
    free(brought);
    return symbol != 0;
}

bool stamp_paste(Document *document, const Stamp *stamp, Turn turn, Tile corner, Diag *why) {
    Grid clip;
    const bool done =
        bring_grid(document, stamp, turn, &clip, why) && clip_paste(document, &clip, corner, why);
    grid_free(&clip);
    return done;
}

bool area_turn(Document *document, Area *area, Turn turn, Diag *why) {
    const Area old = area_overlap(*area, grid_area(&document->grid));
    Stamp stamp = stamp_copy(document, old, why);
    Grid clip = {0};
    bool done = stamp.legend && bring_grid(document, &stamp, turn, &clip, why);
    /* Halves round towards zero, so the next quarter turn makes up for what this one drifts. */
    const Tile corner = {old.left + (stamp.grid.width - clip.width) / 2,
                         old.top + (stamp.grid.height - clip.height) / 2};
    done = done && area_replace(document, old, &clip, corner, why);
    if (done)
        *area = area_moved(grid_area(&clip), corner);
    grid_free(&clip);
    stamp_free(&stamp);
    return done;
}

static Stamp whole_or_empty(Stamp stamp, Diag *why) {
    if (stamp.legend && stamp.grid.width * stamp.grid.height == 0)
        diag_error(why, (Place){0}, "that has no tile of a map in it");
    if (!stamp.legend || stamp.grid.width * stamp.grid.height == 0)
        stamp_free(&stamp);
    return stamp;
}

static Level *read_legend(const char *path, Span text, Diag *why) {
    Diag found = {0};
    Level *legend = level_read_without_map(path, text, NULL, &found);
    for (int i = 0; !legend && i < found.list.count; i++)
        if (found.list.items[i].is_error)
            diag_error(why, (Place){0}, "line %d: %s", found.list.items[i].line,
                       found.list.items[i].message);
    diag_clear(&found);
    return legend;
}

Stamp stamp_copy(const Document *document, Area area, Diag *why) {
    return whole_or_empty(
        (Stamp){clip_copy(document, area),
                read_legend(document->path, document_shown_outline(document), why)},
        why);
}

Stamp stamp_load(const char *path, const Document *document, Diag *why) {
    Buffer text, moved = {0};
    if (!file_read(path, LEVEL_MAX_MIB, &text, why))
        return (Stamp){0};
    relocate_text(&moved, buffer_span(&text), path, document->path);
    const Stamp stamp = {grid_read(buffer_span(&moved)),
                         read_legend(document->path, buffer_span(&moved), why)};
    free(text.text);
    free(moved.text);
    return whole_or_empty(stamp, why);
}

bool stamp_save(const Stamp *stamp, const char *path, Diag *why) {
    const Level *level = stamp->legend;
    bool *has_entry = memory_zeroed(level->entries.count, sizeof *has_entry);
    bool *has_light = memory_zeroed(level->lights.count, sizeof *has_light);
    Buffer text = {0}, legend = {0}, map = {0};
    for (int i = 0; i < stamp->grid.width * stamp->grid.height; i++) {
        const int32_t symbol =
            stamp->grid.symbols[i] == ' ' ? rock_symbol(level) : stamp->grid.symbols[i];
        buffer_format(&map, "%s%s", utf8_encode(symbol).text,
                      (i + 1) % stamp->grid.width ? "" : "\n");
        has_entry[max_int(level_find_entry(level, symbol), 0)] = true;
    }
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        if (!has_entry[i] || entry->line == 0)
            continue;
        buffer_format(&legend, "%s = ", utf8_encode(entry->symbol).text);
        entry_write(&legend, level, entry);
        buffer_format(&legend, "\n");
        for (int n = 0; n < entry->thing_count; n++)
            if (level_thing(level, entry, n)->light != NO_NAME)
                has_light[level_thing(level, entry, n)->light] = true;
    }
    for (int i = 0; i < level->lights.count; i++) {
        if (!has_light[i])
            continue;
        buffer_format(&text, "[light ");
        write_quoted(&text, span_of(names_text(&level->light_names, i)));
        buffer_format(&text, "]\n");
        write_light(&text, level, i);
        buffer_format(&text, "\n");
    }
    buffer_format(&text, "[legend]\n%s\n[map]\n%s", buffer_span(&legend).start, map.text);
    bool saved = folders_make_for(path, why);
    relocate_text(&map, buffer_span(&text), level->path, path);
    saved = saved && file_write(path, buffer_span(&map), why);
    free(has_entry);
    free(has_light);
    free(text.text);
    free(legend.text);
    free(map.text);
    return saved;
}

void stamp_free(Stamp *stamp) {
    grid_free(&stamp->grid);
    level_free(stamp->legend);
    *stamp = (Stamp){0};
}
