#include "import/tmx_read.h"

#include "base/file.h"
#include "import/tmx_comments.h"
#include "import/tmx_project.h"
#include "import/tmx_reader.h"
#include "import/tmx_shapes.h"

#include <stdlib.h>
#include <string.h>

/* An object that is terrain, waiting for its turn to be drawn. */
typedef struct TerrainObject {
    const XmlElement *element;
    double y;
    int piece;
} TerrainObject;

/* The piece with which the tiles of a shape are being filled. */
typedef struct Brush {
    TmxReader *tmx;
    int piece;
    Place place;
} Brush;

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
static void define_symbol(TmxReader *tmx, TmxTile *tile) {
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
        tmx->level->entries.count - reader->built_ins >= LEVEL_MAX_ENTRIES + (earlier >= 0))
        return;
    Piece piece = tmx->pieces.items[number];
    Entry entry = legend_blank_entry(tmx->level, symbol);
    entry.line = tile->element->place.line;
    legend_add_part(reader, &entry, &piece.part, tile->element->place);
    legend_define(reader, &entry);
    piece.entry = reader->entry_of_symbol[symbol] - 1;
    tile->pieces[0] = tmx_add_piece(tmx, &piece);
}

static void define_symbols(TmxReader *tmx) {
    for (int i = 0; i < tmx->files.tilesets.count; i++) {
        const Tileset *tileset = tmx->files.tilesets.items[i];
        for (int j = 0; j < tileset->tiles.count && !diag_full(tmx->diag); j++)
            define_symbol(tmx, &tileset->tiles.items[j]);
    }
}

static int piece_of_gid(TmxReader *tmx, uint32_t gid, Tile at, Place place) {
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

/* Returns whether the layer's text has a line for each row, as Tiled's CSV has. */
static bool has_row_lines(const Layer *layer) {
    int count = 0;
    Lines lines = lines_start("", buffer_span(&layer->element->text));
    while (lines_next(&lines))
        count += span_find(lines.line, ",") < lines.line.end;
    return count == layer->size.y;
}

/* Places the tiles of a layer. Unless `wall` is NO_PIECE, every tile becomes that piece. */
static void lay_tiles(TmxReader *tmx, const TmxLayers *layers, const Layer *layer, int wall) {
    Level *level = tmx->level;
    uint32_t *gids = tmx_layer_gids(layer, tmx->diag), previous = 0;
    if (!gids) {
        tmx->reader->stopped = true;
        return;
    }
    const bool by_rows = has_row_lines(layer);
    int piece = wall;
    Tile corner = layer->corner;
    for (int y = 0; y < layer->size.y && !tmx->reader->stopped; y++) {
        const int line = by_rows ? layer->element->text_line + y : layer->element->place.line;
        const int row = layer->corner.y + y - tmx->origin.y;
        if (row >= 0 && row < level->height && level->row_lines[row] == 0)
            level->row_lines[row] = line;
        for (int x = 0; x < layer->size.x && !tmx->reader->stopped; x++) {
            const uint32_t gid = gids[y * layer->size.x + x];
            if (!(gid & GID_TILE_MASK))
                continue;
            if (gid != previous)
                corner = tile_add(layer->corner, tmx_tile_shift(layers, &tmx->tilesets, gid));
            const Tile at = {corner.x + x, corner.y + y};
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

/* Returns NO_PIECE for an object that is no part of the level, and after an error. */
static int piece_of_object(TmxReader *tmx, const TmxObject *object, Tile at) {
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
static bool next_object(TmxReader *tmx, const Layer *layer, const XmlElement **at,
                        TmxObject *object) {
    Reader *reader = tmx->reader;
    if (layer->data || reader->stopped || !(*at = xml_child(layer->element, "object", *at)))
        return false;
    reader->element = (*at)->place;
    reader->stopped =
        diag_full(tmx->diag) || !tmx_read_object(&tmx->files, &tmx->tilesets, *at, object);
    return !reader->stopped;
}

static void read_lights(TmxReader *tmx, const Layer *layer) {
    TmxObject object;
    for (const XmlElement *at = NULL; next_object(tmx, layer, &at, &object);)
        if (span_is(object.class_name, "light"))
            tmx_read_light(tmx, &object);
}

static void paint_run(void *context, Tile first, int last_x) {
    const Brush *brush = context;
    for (Tile tile = first; tile.x <= last_x; tile.x++)
        tmx_place(brush->tmx, brush->piece, tile, brush->place);
}

static int compare_drawing_order(const void *a, const void *b) {
    const TerrainObject *first = a, *second = b;
    if (first->y != second->y)
        return first->y < second->y ? -1 : 1;
    return (first->element > second->element) - (first->element < second->element);
}

/* Unless told to go by index, Tiled draws the objects from the top of the map down, so the lowest
 * terrain wins. Things hide nothing and keep the file's order, on which saves and replays rely. */
static void lay_objects(TmxReader *tmx, TmxLayers *layers, const Layer *layer, int wall) {
    bool *stopped = &tmx->reader->stopped;
    ARRAY(TerrainObject) terrains = {0};
    Shape shape = {0};
    TmxObject object;
    for (const XmlElement *at = NULL; next_object(tmx, layer, &at, &object);) {
        if ((*stopped = !shape_read(&shape, &object, layer, layers, tmx->diag)))
            break;
        const int piece = wall != NO_PIECE ? wall : piece_of_object(tmx, &object, shape.middle);
        if (piece == NO_PIECE)
            continue;
        if (kind_is(tmx->pieces.items[piece].part.kind, TRAIT_TERRAIN))
            ARRAY_PUSH(terrains, (TerrainObject){at, object.y, piece});
        else
            tmx_place(tmx, piece, shape.middle, at->place);
    }
    if (terrains.count > 0 && strcmp(xml_attribute(layer->element, "draworder", ""), "index") != 0)
        qsort(terrains.items, terrains.count, sizeof *terrains.items, compare_drawing_order);
    for (int i = 0; i < terrains.count && !*stopped; i++) {
        const TerrainObject *terrain = &terrains.items[i];
        Brush brush = {tmx, terrain->piece, terrain->element->place};
        *stopped = !tmx_read_object(&tmx->files, &tmx->tilesets, terrain->element, &object) ||
                   !shape_read(&shape, &object, layer, layers, tmx->diag) ||
                   !shape_cover(&shape, layers, paint_run, &brush, tmx->diag);
    }
    free(shape.corners.items);
    free(terrains.items);
}

static void read_layers(TmxReader *tmx, TmxLayers *layers, const XmlElement *map, bool walls_only) {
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
            lay_tiles(tmx, layers, layer, wall);
        else
            lay_objects(tmx, layers, layer, wall);
    }
    for (int y = 0; y < level->height; y++)
        level->row_lines[y] = level->row_lines[y] ? level->row_lines[y] : map->place.line;
}

static void read_map(Reader *reader, Span text, const char *const *walls) {
    Level *level = reader->level;
    TmxReader tmx = {reader, level, reader->diag, .piece_texts.keep_case = true,
                     .files = {.diag = reader->diag, .skips_tilesets = walls != NULL}};
    XmlTree tree = {0};
    TmxLayers layers = {0};
    if (tmx_parse(&tmx.files, &tree, level->path, text, "map") &&
        tmx_list_layers(&layers, tree.items, walls, tmx.diag) &&
        tmx_read_tilesets(&tmx.files, tree.items, &tmx.tilesets) &&
        tmx_measure_layers(&layers, tree.items, &tmx.tilesets, tmx.diag)) {
        reader->element = tree.items->place;
        tmx.origin = layers.corner;
        level->width = layers.size.x;
        level->height = layers.size.y;
        level->row_lines = memory_zeroed(level->height, sizeof *level->row_lines);
        tmx.terrain = memory_zeroed((size_t)level->width * level->height, sizeof *tmx.terrain);
        legend_add_built_ins(reader);
        read_layers(&tmx, &layers, tree.items, walls != NULL);
        if (!reader->stopped) {
            tmx_finish_grid(&tmx);
            tmx_relabel_comments(level);
        }
        names_add(&tmx.classes, span_of(xml_attribute(tree.items, "class", "")));
        if (!walls)
            tmx_warn_of_project_defaults(level->path, &tmx.classes, tmx.diag);
        /* After an error the player may be what is missing, and a warning would mislead. */
        if (tmx.diag->errors == reader->errors_before)
            map_count_things_and_find_start(reader);
    }
    tmx_files_list(&tmx.files, &level->sources);
    tmx_files_free(&tmx.files);
    names_free(&tmx.piece_texts);
    names_free(&tmx.own_lights);
    names_free(&tmx.warned_properties);
    names_free(&tmx.classes);
    free(tmx.tilesets.items);
    free(tmx.pieces.items);
    free(tmx.terrain);
    free(tmx.things.items);
    free(layers.list.items);
    xml_free(&tree);
}

Level *tmx_read(const char *path, Span text, const char *const *walls, const Constants *constants,
                Diag *diag) {
    Reader reader = reader_start(path, constants, diag);
    reader.level->from_tiled = true;
    read_map(&reader, text, walls);
    return reader_finish(&reader);
}
