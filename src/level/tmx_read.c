#include "level/tmx_read.h"

#include "base/file.h"
#include "level/tmx_layers.h"
#include "level/tmx_reader.h"

#include <stdlib.h>
#include <string.h>

/* The tiles that an object covers, from `first` to `last`, and the one under its middle. */
typedef struct Footprint {
    Tile first, last, middle;
} Footprint;

bool tmx_recognise(const char *path, Span text) {
    static const char *const openings[] = {"<?xml", "<!--", "<!DOCTYPE", "<map ", "<map>"};
    Lines lines = lines_start(path, text);
    while (lines_next(&lines) && span_empty(span_trim(lines.line)))
        continue;
    const Span first = span_trim(lines.line);
    for (int i = 0; i < COUNT_OF(openings); i++)
        if (span_length(first) >= strlen(openings[i]) &&
            memcmp(first.start, openings[i], strlen(openings[i])) == 0)
            return true;
    return path_has_extension(path, ".tmx") || span_is(first, "<map") || tmx_is_json(text);
}

/* A terrain tile with a `symbol` is that entry of the legend, whether the map uses it or not. */
static void define_symbol(Tmx *tmx, TmxTile *tile) {
    Reader *reader = tmx->reader;
    Span text = tmx_find_property(tile->properties, "symbol");
    const int number = span_empty(text) ? NO_PIECE : tmx_tile_piece(tmx, tile, 0);
    if (number == NO_PIECE)
        return;
    const int32_t symbol = utf8_take(&text);
    if (!span_empty(text) || !utf8_is_printable(symbol) || symbol == ';' || symbol == '[') {
        diag_error(tmx->diag, tile->element->place,
                   "'symbol' must be one visible character other than ';' and '['");
        return;
    }
    const int earlier = reader->entry_of_symbol[symbol] - 1;
    if ((earlier >= 0 && tmx->level->entries.items[earlier].line) ||
        tmx->level->entries.count >= LEVEL_MAX_ENTRIES)
        return;
    Piece piece = tmx->pieces.items[number];
    Entry entry = legend_blank_entry(tmx->level, symbol);
    entry.line = tile->element->place.line;
    legend_add_part(reader, &entry, &piece.part, tile->element->place);
    legend_define(reader, &entry);
    piece.entry = reader->entry_of_symbol[symbol] - 1;
    tile->pieces[0] = tmx_add_piece(tmx, &piece);
}

static void define_symbols(Tmx *tmx) {
    for (int i = 0; i < tmx->files.tilesets.count; i++) {
        const Tileset *tileset = tmx->files.tilesets.items[i];
        for (int j = 0; j < tileset->tiles.count && !diag_full(tmx->diag); j++)
            define_symbol(tmx, &tileset->tiles.items[j]);
    }
}

static int piece_of_gid(Tmx *tmx, uint32_t gid, Tile at, Place place) {
    TmxTile *tile = tmx_find_tile(&tmx->tilesets, gid);
    if (tile && !span_empty(tile->class_name))
        return tmx_tile_piece(tmx, tile, gid >> GID_FLIP_SHIFT);
    /* Once is enough: in a map drawn with another tileset, every tile is like this. */
    diag_error(tmx->diag, place,
               "tile %d,%d (number %u) has no class; in its tileset, set its Class or Type to a "
               "kind such as 'wall', or use 'cresset convert --walls LAYER'",
               at.x, at.y, gid & GID_TILE_MASK);
    tmx->reader->stopped = true;
    return NO_PIECE;
}

/* Whether its text has a line for each row, as Tiled's CSV has. */
static bool has_row_lines(const Layer *layer) {
    int count = 0;
    Lines lines = lines_start("", buffer_span(&layer->element->text));
    while (lines_next(&lines))
        count += span_find(lines.line, ",") < lines.line.end;
    return count == layer->size.y;
}

/* With a `wall`, every tile is that. */
static void lay_tiles(Tmx *tmx, const Layer *layer, int wall) {
    Level *level = tmx->level;
    uint32_t *gids = tmx_layer_gids(layer, tmx->diag), previous = 0;
    if (!gids) {
        tmx->reader->stopped = true;
        return;
    }
    const bool by_rows = has_row_lines(layer);
    int piece = wall;
    for (int y = 0; y < layer->size.y && !tmx->reader->stopped; y++) {
        const int line = by_rows ? layer->element->text_line + y : layer->element->place.line;
        const int row = layer->corner.y + y - tmx->origin.y;
        if (row >= 0 && row < level->height && level->row_lines[row] == 0)
            level->row_lines[row] = line;
        for (int x = 0; x < layer->size.x && !tmx->reader->stopped; x++) {
            const uint32_t gid = gids[y * layer->size.x + x];
            if (!(gid & GID_TILE_MASK))
                continue;
            const Tile at = {layer->corner.x + x, layer->corner.y + y};
            const Place place = {level->path, line, x + 1};
            if (wall == NO_PIECE && gid != previous)
                piece = piece_of_gid(tmx, gid, at, place);
            previous = gid;
            if (piece != NO_PIECE)
                tmx_place(tmx, piece, at, place);
            tmx->reader->stopped |= piece == NO_PIECE && diag_full(tmx->diag);
        }
    }
    free(gids);
}

static int whole_tiles(double tiles) {
    return (int)fmax(fmin(floor(tiles), 1e9), -1e9);
}

static Footprint footprint_of(const TmxObject *object, const Layer *layer,
                              const TmxLayers *layers) {
    /* An object turns about its position. */
    const double turn = object->rotation * (double)PI / 180, c = cos(turn), s = sin(turn);
    const double across = (0.5 - (double)object->anchor.x) * object->width,
                 down = (0.5 - (double)object->anchor.y) * object->height;
    const double x = (layer->offset_x + object->x + across * c - down * s) / layers->tile_width,
                 y = (layer->offset_y + object->y + across * s + down * c) / layers->tile_height;
    const double half_x =
                     (fabs(object->width * c) + fabs(object->height * s)) / layers->tile_width / 2,
                 half_y =
                     (fabs(object->width * s) + fabs(object->height * c)) / layers->tile_height / 2;
    const Tile middle = {whole_tiles(x), whole_tiles(y)};
    return (Footprint){{min_int(whole_tiles(x - half_x + 0.5), middle.x),
                        min_int(whole_tiles(y - half_y + 0.5), middle.y)},
                       {max_int(whole_tiles(x + half_x - 0.5), middle.x),
                        max_int(whole_tiles(y + half_y - 0.5), middle.y)},
                       middle};
}

static void cover(Tmx *tmx, TmxLayers *layers, int piece, Footprint footprint, Place place) {
    const Tile first = {max_int(footprint.first.x, layers->corner.x),
                        max_int(footprint.first.y, layers->corner.y)};
    const Tile last = {min_int(footprint.last.x, layers->corner.x + layers->size.x - 1),
                       min_int(footprint.last.y, layers->corner.y + layers->size.y - 1)};
    for (int y = first.y; y <= last.y && first.x <= last.x && !tmx->reader->stopped; y++) {
        tmx->reader->stopped = !tmx_count_cells(layers, last.x - first.x + 1, place, tmx->diag);
        for (int x = first.x; x <= last.x; x++)
            tmx_place(tmx, piece, (Tile){x, y}, place);
    }
}

/* NO_PIECE for an object that is no part of the level, and after an error. */
static int piece_of_object(Tmx *tmx, const TmxObject *object, Tile at) {
    if (span_is(object->class_name, "light"))
        return NO_PIECE;
    if (span_empty(object->class_name)) {
        if (!object->is_text)
            diag_warning(tmx->diag, tmx->reader->element,
                         "tile %d,%d: this object is ignored; set its Class or Type to a kind "
                         "such as 'torch'",
                         at.x, at.y);
        return NO_PIECE;
    }
    Diag held;
    tmx_hold_errors(tmx, &held);
    const int piece = tmx_object_piece(tmx, object);
    tmx_release_errors(tmx, &held, at);
    return piece;
}

/* Steps to a layer's next object, and makes it the place of errors. */
static bool next_object(Tmx *tmx, const Layer *layer, const XmlElement **at, TmxObject *object) {
    Reader *reader = tmx->reader;
    if (layer->data || reader->stopped || !(*at = xml_child(layer->element, "object", *at)))
        return false;
    reader->element = (*at)->place;
    reader->stopped =
        diag_full(tmx->diag) || !tmx_read_object(&tmx->files, &tmx->tilesets, *at, object);
    return !reader->stopped;
}

static void read_lights(Tmx *tmx, const Layer *layer) {
    TmxObject object;
    for (const XmlElement *at = NULL; next_object(tmx, layer, &at, &object);)
        if (span_is(object.class_name, "light"))
            tmx_read_light(tmx, &object);
}

static void lay_objects(Tmx *tmx, TmxLayers *layers, const Layer *layer, int wall) {
    TmxObject object;
    for (const XmlElement *at = NULL; next_object(tmx, layer, &at, &object);) {
        const Footprint footprint = footprint_of(&object, layer, layers);
        const int piece = wall != NO_PIECE ? wall : piece_of_object(tmx, &object, footprint.middle);
        if (piece == NO_PIECE)
            continue;
        if (kind_is(tmx->pieces.items[piece].part.kind, TRAIT_TERRAIN))
            cover(tmx, layers, piece, footprint, at->place);
        else
            tmx_place(tmx, piece, footprint.middle, at->place);
    }
}

static void read_layers(Tmx *tmx, TmxLayers *layers, const XmlElement *map, bool walls_only) {
    Level *level = tmx->level;
    const int count = level->width * level->height;
    int wall = NO_PIECE;
    if (walls_only) {
        wall = tmx_add_piece(tmx, &(Piece){part_of_kind(KIND_WALL)});
        const int floor = tmx_add_piece(tmx, &(Piece){part_of_kind(KIND_FLOOR)});
        for (int i = 0; i < count; i++)
            tmx->terrain[i] = floor + 1;
    } else {
        tmx_read_map_properties(tmx, xml_child(map, "properties", NULL));
        for (int i = 0; i < layers->list.count; i++)
            read_lights(tmx, &layers->list.items[i]);
        if (!tmx->reader->stopped)
            define_symbols(tmx);
    }
    for (int i = 0; i < layers->list.count && !tmx->reader->stopped; i++) {
        const Layer *layer = &layers->list.items[i];
        if (walls_only && !layer->chosen)
            continue;
        if (layer->data)
            lay_tiles(tmx, layer, wall);
        else
            lay_objects(tmx, layers, layer, wall);
    }
    for (int y = 0; y < level->height; y++)
        level->row_lines[y] = level->row_lines[y] ? level->row_lines[y] : map->place.line;
}

void tmx_read(Reader *reader, Span text, const char *walls) {
    Level *level = reader->level;
    Tmx tmx = {reader, level, reader->diag, .piece_texts.keep_case = true,
               .files = {.diag = reader->diag, .skips_tilesets = walls != NULL}};
    const int errors_before = tmx.diag->errors;
    XmlTree tree = {0};
    TmxLayers layers = {0};
    if (tmx_parse(&tmx.files, &tree, level->path, text, "map") &&
        tmx_list_layers(&layers, tree.items, walls, tmx.diag) &&
        tmx_read_tilesets(&tmx.files, tree.items, &tmx.tilesets)) {
        reader->element = tree.items->place;
        tmx.origin = layers.corner;
        level->width = layers.size.x;
        level->height = layers.size.y;
        level->row_lines = memory_zeroed(level->height, sizeof *level->row_lines);
        tmx.terrain = memory_zeroed((size_t)level->width * level->height, sizeof *tmx.terrain);
        legend_add_built_ins(reader);
        read_layers(&tmx, &layers, tree.items, walls != NULL);
        if (!reader->stopped)
            tmx_finish_grid(&tmx);
        /* After an error the player may be what is missing, and a warning would mislead. */
        if (tmx.diag->errors == errors_before)
            map_take_stock(reader);
    }
    tmx_files_list(&tmx.files, &level->sources);
    tmx_files_free(&tmx.files);
    names_free(&tmx.piece_texts);
    names_free(&tmx.own_lights);
    free(tmx.tilesets.items);
    free(tmx.pieces.items);
    free(tmx.terrain);
    free(tmx.things.items);
    free(layers.list.items);
    xml_free(&tree);
}
