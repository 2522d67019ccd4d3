#include "editor/paint.h"

#include "level/keys.h"

#include <stdlib.h>

typedef struct Placement {
    Tile tile;
    int32_t symbol;
} Placement;

/* Of two on one tile, the later wins. */
typedef ARRAY(Placement) Placements;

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

/* Returns the symbol of a plain tile beside it with the same terrain, or else the built-in one. */
static int32_t ground_under(Document *document, Tile tile, Diag *why) {
    const Kind terrain = level_entry_at(document->level, tile)->terrain.kind;
    for (int side = 0; side < 4; side++) {
        const Entry *beside = level_entry_at(document->level, tile_step(tile, side));
        if (beside->thing_count == 0 && beside->terrain.kind == terrain)
            return beside->symbol;
    }
    return symbol_of_kind(document, terrain, why);
}

static bool holds_player(const Level *level, int32_t symbol) {
    const int entry = level_find_entry(level, symbol);
    return entry >= 0 && level_find_thing(level, &level->entries.items[entry], KIND_PLAYER);
}

/* Of several players the last stays. Returns whether there is one. */
static bool keep_one_player(const Level *level, Placements *placements) {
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

static Area area_needed(const Document *document, const Placements *placements) {
    const Area map = grid_area(&document->grid);
    const int32_t rock = rock_symbol(document->level);
    Area needed = map;
    for (int i = 0; i < placements->count; i++) {
        const Placement *one = &placements->items[i];
        if (one->symbol && one->symbol != rock && one->symbol != ' ' &&
            !area_contains(map, one->tile))
            needed = area_joined(needed, area_round(one->tile));
    }
    return needed;
}

static void place(Grid *grid, Tile tile, int32_t symbol) {
    if (symbol && area_contains(grid_area(grid), tile))
        grid->symbols[tile.y * grid->width + tile.x] = symbol;
}

/* Frees the placements. A symbol of 0 among them is passed over. */
static bool put(Document *document, Placements *placements, Diag *why) {
    const Tile start = document->level->start;
    const bool moves_player = keep_one_player(document->level, placements) &&
                              holds_player(document->level, grid_at(&document->grid, start));
    const int32_t left_by_player = moves_player ? ground_under(document, start, why) : 0;
    const Area needed = area_needed(document, placements);
    const Tile shift = {-needed.left, -needed.top};
    const bool fits = tile_equal(area_size(needed), area_size(grid_area(&document->grid))) ||
                      map_resize(document, needed, why);
    Buffer text = {0};
    if (fits) {
        Grid grid = grid_copy(&document->grid);
        place(&grid, tile_add(start, shift), left_by_player);
        for (int i = 0; i < placements->count; i++)
            place(&grid, tile_add(placements->items[i].tile, shift), placements->items[i].symbol);
        grid_write(&text, document_text(document), &grid, rock_symbol(document->level));
        grid_free(&grid);
    }
    free(placements->items);
    return fits && document_take(document, &text, why);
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
    Buffer before = {0}, after = {0};
    entry_write(&before, level, old);
    entry_write(&after, level, &fresh);
    const int32_t symbol = span_equal(buffer_span(&before), buffer_span(&after))
                               ? old->symbol
                               : symbol_meaning(document, buffer_span(&after), why);
    free(before.text);
    free(after.text);
    return symbol;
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
    const int32_t symbol = brush.symbol ? brush.symbol : symbol_of_kind(document, brush.kind, why);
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
    Placements placements = {0};
    bool good = true;
    for (int i = 0; good && i < tiles->count; i++) {
        const Level *level = document->level;
        int32_t *symbol = &painted[level_entry_at(level, tiles->items[i]) - level->entries.items];
        if (!*symbol)
            *symbol = symbol_painted(document, brush, tiles->items[i], why);
        good = *symbol != 0;
        ARRAY_PUSH(placements, (Placement){tiles->items[i], *symbol});
    }
    free(painted);
    placements.count *= good;
    return put(document, &placements, why) && good;
}

bool paint_away_things(Document *document, const Tiles *tiles, Diag *why) {
    Placements placements = {0};
    for (int i = 0; i < tiles->count; i++)
        if (level_entry_at(document->level, tiles->items[i])->thing_count > 0)
            ARRAY_PUSH(placements,
                       (Placement){tiles->items[i], ground_under(document, tiles->items[i], why)});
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

static void add_clip(Placements *placements, const Grid *clip, Tile corner) {
    for (int i = 0; i < clip->width * clip->height; i++)
        ARRAY_PUSH(*placements,
                   (Placement){tile_add(corner, (Tile){i % clip->width, i / clip->width}),
                               clip->symbols[i]});
}

bool clip_paste(Document *document, const Grid *clip, Tile corner, Diag *why) {
    Placements placements = {0};
    add_clip(&placements, clip, corner);
    return put(document, &placements, why);
}

static Placements hole_of(Document *document, Area area, Diag *why) {
    Tiles tiles = {0};
    shape_rectangle(&tiles, on_map(document, area), false);
    bool has_wall = false, has_things = false;
    for (int i = 0; i < tiles.count; i++) {
        const Entry *entry = level_entry_at(document->level, tiles.items[i]);
        has_wall |= kind_is(entry->terrain.kind, TRAIT_OPAQUE);
        has_things |= entry->thing_count > 0;
    }
    const int32_t plain = symbol_of_kind(document, has_wall ? KIND_WALL : KIND_FLOOR, why);
    Placements hole = {0};
    for (int i = 0; i < tiles.count; i++) {
        const Tile tile = tiles.items[i];
        if (has_wall || !has_things)
            ARRAY_PUSH(hole, (Placement){tile, plain});
        else if (level_entry_at(document->level, tile)->thing_count > 0)
            ARRAY_PUSH(hole, (Placement){tile, ground_under(document, tile, why)});
    }
    free(tiles.items);
    return hole;
}

bool area_clear(Document *document, Area area, Diag *why) {
    Placements placements = hole_of(document, area, why);
    return put(document, &placements, why);
}

bool area_move(Document *document, Area area, Tile by, Diag *why) {
    area = on_map(document, area);
    Grid clip = clip_copy(document, area);
    Placements placements = hole_of(document, area, why);
    add_clip(&placements, &clip, tile_add((Tile){area.left, area.top}, by));
    grid_free(&clip);
    return put(document, &placements, why);
}
