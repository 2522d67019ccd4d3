#include "editor/paint.h"

#include "editor/ground.h"
#include "level/keys.h"

#include <stdlib.h>

static Area area_joined(Area a, Area b) {
    return (Area){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

static Area area_round(Tile tile) {
    return (Area){tile.x - 1, tile.y - 1, tile.x + 1, tile.y + 1};
}

bool map_resize(Document *document, Area kept, Diag *why) {
    const Tile size = area_size(kept);
    const Area old = grid_area(&document->grid);
    if (size.x > LEVEL_MAX_SIDE || size.y > LEVEL_MAX_SIDE)
        return diag_error(why, (Place){0}, "a map has at most %dx%d tiles", LEVEL_MAX_SIDE,
                          LEVEL_MAX_SIDE);
    if (max_int(kept.left, 0) > min_int(kept.right, old.right) ||
        max_int(kept.top, 0) > min_int(kept.bottom, old.bottom))
        return diag_error(why, (Place){0}, "nothing would be left of the map");
    Buffer text = {0};
    grid_resize(&text, document_text(document), kept, rock_symbol(document->level));
    const bool done =
        document_draft(document, buffer_span(&text), (Tile){-kept.left, -kept.top}, why);
    free(text.text);
    return done;
}

Area map_used_area(const Document *document) {
    const Grid *grid = &document->grid;
    const int32_t rock = rock_symbol(document->level);
    Area used = area_round(document->level->start);
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const bool is_wall =
                kind_is(level_entry_at(document->level, tile)->terrain.kind, TRAIT_OPAQUE);
            if (grid_at(grid, tile) != rock && grid_at(grid, tile) != ' ')
                used = area_joined(used, is_wall ? area_between(tile, tile) : area_round(tile));
        }
    }
    return used;
}

static bool holds_player(const Level *level, int32_t symbol) {
    const int entry = level_find_entry(level, symbol);
    return entry >= 0 && level_find_thing(level, &level->entries.items[entry], KIND_PLAYER);
}

/* Of several players the last stays. Returns whether there is one. */
static bool keep_one_player(const Level *level, TileSymbols *placements) {
    bool found = false, is_player = false;
    int32_t known = 0;
    for (int i = placements->count - 1; i >= 0; i--) {
        int32_t *symbol = &placements->items[i].symbol;
        if (*symbol != known)
            is_player = holds_player(level, known = *symbol);
        *symbol = is_player && found ? 0 : *symbol;
        found |= is_player;
    }
    return found;
}

static Area area_needed(const Document *document, const TileSymbols *placements) {
    const Area map = grid_area(&document->grid);
    const int32_t rock = rock_symbol(document->level);
    Area needed = map;
    for (int i = 0; i < placements->count; i++) {
        const TileSymbol *one = &placements->items[i];
        if (one->symbol && one->symbol != rock && one->symbol != ' ' &&
            !area_contains(map, one->tile))
            needed = area_joined(needed, area_round(one->tile));
    }
    return needed;
}

/* Frees the placements. */
static bool put(Document *document, TileSymbols *placements, Diag *why) {
    const Tile start = document->level->start;
    bool moves_player = keep_one_player(document->level, placements) &&
                        holds_player(document->level, grid_at(&document->grid, start));
    for (int i = 0; moves_player && i < placements->count; i++)
        moves_player =
            !placements->items[i].symbol || !tile_equal(placements->items[i].tile, start);
    const int32_t left_by_player = moves_player ? symbol_of_ground(document, start, why) : 0;
    const Area needed = area_needed(document, placements);
    const Tile shift = {-needed.left, -needed.top};
    const bool fits = tile_equal(area_size(needed), area_size(grid_area(&document->grid))) ||
                      map_resize(document, needed, why);
    ARRAY_PUSH(*placements, (TileSymbol){start, left_by_player});
    for (int i = 0; i < placements->count; i++)
        placements->items[i].tile = tile_add(placements->items[i].tile, shift);
    const bool done = fits && document_put(document, placements, rock_symbol(document->level), why);
    free(placements->items);
    return done;
}

/* Adds the brush's things to what `under` has, or to its terrain alone. */
static int32_t symbol_on_top(Document *document, Brush brush, Entry under, Diag *why) {
    const Level *level = document->level;
    Buffer definition = {0};
    under.thing_count = brush.stacks ? under.thing_count : 0;
    entry_write(&definition, level, &under);
    buffer_add(&definition, span_of(" + "));
    if (brush.symbol) {
        Entry things = level->entries.items[level_find_entry(level, brush.symbol)];
        things.borrows_look = true;
        entry_write(&definition, level, &things);
    } else {
        buffer_add(&definition, span_of(KINDS[brush.kind].name));
    }
    const int32_t symbol = symbol_meaning(document, buffer_span(&definition), why);
    free(definition.text);
    return symbol;
}

/* An entry that has not really changed keeps its own symbol, though another may mean the same. */
static int32_t symbol_changed(Document *document, const Entry *old, const Entry *fresh, Diag *why) {
    Buffer before = {0}, after = {0};
    entry_write(&before, document->level, old);
    entry_write(&after, document->level, fresh);
    const int32_t symbol = span_equal(buffer_span(&before), buffer_span(&after))
                               ? old->symbol
                               : symbol_meaning(document, buffer_span(&after), why);
    free(before.text);
    free(after.text);
    return symbol;
}

/* Puts the terrain of the symbol `ground` under a tile's things. */
static int32_t symbol_beneath(Document *document, int32_t ground, Tile tile, Diag *why) {
    const Level *level = document->level;
    const Entry *old = level_entry_at(level, tile);
    Entry fresh = *old;
    fresh.terrain = level->entries.items[level_find_entry(level, ground)].terrain;
    if (kind_is(fresh.terrain.kind, TRAIT_OPAQUE))
        return ground;
    /* Things that name no terrain stand on the usual floor, so most keep their symbols. */
    fresh.borrows_look = fresh.terrain.kind == KIND_FLOOR && ground == KINDS[KIND_FLOOR].symbols[0];
    fresh.borrows_look &= fresh.terrain.rise == 0;
    return symbol_changed(document, old, &fresh, why);
}

/* Gives an entry's symbol the heights of the tile that it is put on, so that it makes no pit. */
static int32_t symbol_set_down(Document *document, int32_t symbol, Tile tile, Diag *why) {
    const Level *level = document->level;
    const Entry *old = &level->entries.items[level_find_entry(level, symbol)],
                *under = level_entry_at(level, tile);
    if (!ground_has_heights(&old->terrain) && !ground_has_heights(&under->terrain))
        return symbol;
    Entry fresh = *old;
    const Part ground = ground_at(level, tile);
    if (old->terrain.kind == KIND_FLOOR && ground.kind == KIND_FLOOR) {
        fresh.terrain = ground;
        fresh.borrows_look = !ground_has_heights(&under->terrain);
    } else {
        fresh.terrain.height = old->roof;
        fresh.borrows_look = false;
        ground_set_heights(level, &fresh.terrain, ground.rise, ground.height, ground.sky);
    }
    return symbol_changed(document, old, &fresh, why);
}

static int32_t symbol_painted(Document *document, Brush brush, Tile tile, Diag *why) {
    const Level *level = document->level;
    const Entry *under = level_entry_at(level, tile);
    const int entry = brush.symbol ? level_find_entry(level, brush.symbol) : -1;
    const bool brings_things = brush.symbol ? level->entries.items[entry].thing_count > 0
                                            : !kind_is(brush.kind, TRAIT_TERRAIN);
    const bool has_things = under->thing_count > 0, stacks = brush.stacks && has_things;
    if (brings_things && (stacks || (!brush.symbol && kind_is(under->terrain.kind, TRAIT_SUNKEN))))
        return symbol_on_top(document, brush, *under, why);
    if (brings_things && !brush.symbol && built_in_entry(level, brush.kind) < 0 &&
        ground_has_heights(&under->terrain) && !kind_is(under->terrain.kind, TRAIT_OPAQUE))
        return symbol_on_top(document, brush, *under, why);
    const bool has_heights = entry >= 0 && ground_has_heights(&level->entries.items[entry].terrain);
    const int32_t symbol = brush.symbol ? brush.symbol : symbol_of_kind(document, brush.kind, why);
    if (symbol && !has_heights && (brings_things || kind_is(brush.kind, TRAIT_FRAGILE)))
        return symbol_set_down(document, symbol, tile, why);
    return symbol && has_things && !brings_things ? symbol_beneath(document, symbol, tile, why)
                                                  : symbol;
}

Brush brush_of_entry(const Level *level, const Entry *entry) {
    return (Brush){entry->symbol == ' ' ? 0 : entry->symbol,
                   entry->thing_count ? level_thing(level, entry, 0)->kind : entry->terrain.kind};
}

bool paint_tiles(Document *document, const Tiles *tiles, Brush brush, Diag *why) {
    /* Undo may have taken the symbol out of the legend. */
    if (level_find_entry(document->level, brush.symbol) < 0)
        brush.symbol = 0;
    /* This is indexed by entry. Those that the painting adds come last, and no tile has them yet.
     */
    int32_t *painted = memory_zeroed(document->level->entries.count, sizeof *painted);
    TileSymbols placements = {0};
    bool good = true;
    for (int i = 0; good && i < tiles->count; i++) {
        const Level *level = document->level;
        int32_t *symbol = &painted[level_entry_at(level, tiles->items[i]) - level->entries.items];
        if (!*symbol)
            *symbol = symbol_painted(document, brush, tiles->items[i], why);
        good = *symbol != 0;
        ARRAY_PUSH(placements, (TileSymbol){tiles->items[i], *symbol});
    }
    free(painted);
    placements.count *= good;
    return put(document, &placements, why) && good;
}

bool paint_away_things(Document *document, const Tiles *tiles, Diag *why) {
    TileSymbols placements = {0};
    for (int i = 0; i < tiles->count; i++)
        if (level_entry_at(document->level, tiles->items[i])->thing_count > 0)
            ARRAY_PUSH(placements, (TileSymbol){tiles->items[i],
                                                symbol_of_ground(document, tiles->items[i], why)});
    return put(document, &placements, why);
}

static Area on_map(const Document *document, Area area) {
    return area_overlap(area, grid_area(&document->grid));
}

Grid clip_copy(const Document *document, Area area) {
    area = on_map(document, area);
    Grid clip = {max_int(area_size(area).x, 0), max_int(area_size(area).y, 0)};
    clip.symbols = memory_zeroed((size_t)clip.width * clip.height, sizeof *clip.symbols);
    for (int i = 0; i < clip.width * clip.height; i++)
        clip.symbols[i] =
            grid_at(&document->grid, (Tile){area.left + i % clip.width, area.top + i / clip.width});
    return clip;
}

static void add_clip(TileSymbols *placements, const Grid *clip, Tile corner) {
    for (int i = 0; i < clip->width * clip->height; i++)
        ARRAY_PUSH(*placements,
                   (TileSymbol){tile_add(corner, (Tile){i % clip->width, i / clip->width}),
                                clip->symbols[i]});
}

bool clip_paste(Document *document, const Grid *clip, Tile corner, Diag *why) {
    TileSymbols placements = {0};
    add_clip(&placements, clip, corner);
    return put(document, &placements, why);
}

/* What is cut out of a terrace leaves the terrace, and not a pit. */
static int32_t floor_round(Document *document, Area area, Diag *why) {
    const Level *level = document->level;
    const Entry *commonest = NULL;
    int *votes = memory_zeroed(level->entries.count, sizeof *votes), most = 0;
    Tiles ring = {0};
    shape_rectangle(&ring, (Area){area.left - 1, area.top - 1, area.right + 1, area.bottom + 1},
                    true);
    for (int i = 0; i < ring.count; i++) {
        const Entry *entry = level_entry_at(level, ring.items[i]);
        if (entry->terrain.kind == KIND_FLOOR && entry->thing_count == 0 &&
            ++votes[entry - level->entries.items] > most) {
            commonest = entry;
            most++;
        }
    }
    free(ring.items);
    free(votes);
    return commonest && ground_has_heights(&commonest->terrain)
               ? commonest->symbol
               : symbol_of_kind(document, KIND_FLOOR, why);
}

static TileSymbols hole_of(Document *document, Area area, Diag *why) {
    Tiles tiles = {0};
    shape_rectangle(&tiles, on_map(document, area), false);
    bool has_wall = false, has_things = false;
    for (int i = 0; i < tiles.count; i++) {
        const Entry *entry = level_entry_at(document->level, tiles.items[i]);
        has_wall |= kind_is(entry->terrain.kind, TRAIT_OPAQUE);
        has_things |= entry->thing_count > 0;
    }
    const int32_t plain =
        has_wall ? symbol_of_kind(document, KIND_WALL, why) : floor_round(document, area, why);
    TileSymbols hole = {0};
    for (int i = 0; i < tiles.count; i++) {
        const Tile tile = tiles.items[i];
        if (has_wall || !has_things)
            ARRAY_PUSH(hole, (TileSymbol){tile, plain});
        else if (level_entry_at(document->level, tile)->thing_count > 0)
            ARRAY_PUSH(hole, (TileSymbol){tile, symbol_of_ground(document, tile, why)});
    }
    free(tiles.items);
    return hole;
}

bool area_clear(Document *document, Area area, Diag *why) {
    TileSymbols placements = hole_of(document, area, why);
    return put(document, &placements, why);
}

bool area_replace(Document *document, Area area, const Grid *clip, Tile corner, Diag *why) {
    const bool covers = tile_equal(corner, (Tile){area.left, area.top}) &&
                        tile_equal(area_size(area), area_size(grid_area(clip)));
    TileSymbols placements = covers ? (TileSymbols){0} : hole_of(document, area, why);
    add_clip(&placements, clip, corner);
    return put(document, &placements, why);
}

bool area_move(Document *document, Area area, Tile by, Diag *why) {
    /* A click that selects a thing must not add its ground to the legend. */
    if (by.x == 0 && by.y == 0)
        return true;
    area = on_map(document, area);
    Grid clip = clip_copy(document, area);
    const Tile from = {area.left, area.top}, to = tile_add(from, by);
    const Entry *first = level_entry_at(document->level, from);
    const bool is_thing = clip.width * clip.height == 1 && first->thing_count > 0;
    if (is_thing && !kind_is(level_entry_at(document->level, to)->terrain.kind, TRAIT_OPAQUE))
        clip.symbols[0] = symbol_set_down(document, first->symbol, to, why);
    const bool done = area_replace(document, area, &clip, to, why);
    grid_free(&clip);
    return done;
}
