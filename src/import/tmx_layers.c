#include "import/tmx_layers.h"

#include "level/values.h"

#include <stdlib.h>

enum { FARTHEST_TILE = 1 << 28, MAX_LISTED_BYTES = 400, MAX_DATA_ATTRIBUTES = 1024 };

typedef struct LayerWalk {
    TmxLayers *layers;
    const char *const *wanted;
    Buffer names; /* The layers' names, to list if a wanted one is missing. */
    bool *found;  /* Whether each wanted layer has been found. */
    Diag *diag;
} LayerWalk;

static bool check_size(double width, double height, Place place, Diag *diag) {
    return (width <= LEVEL_MAX_SIDE && height <= LEVEL_MAX_SIDE) ||
           diag_error(diag, place, "the map is %.0fx%.0f, larger than the limit of %dx%d tiles",
                      width, height, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

static bool read_size(const XmlElement *element, Tile *size, Diag *diag) {
    double width = size->x, height = size->y;
    if (!xml_number(element, "width", 0, 1e18, &width, diag) ||
        !xml_number(element, "height", 0, 1e18, &height, diag) ||
        !check_size(width, height, element->place, diag))
        return false;
    *size = (Tile){(int)width, (int)height};
    return true;
}

bool tmx_count_cells(TmxLayers *layers, int64_t cells, Place place, Diag *diag) {
    layers->cells += cells;
    return layers->cells <= TMX_MAX_CELLS ||
           diag_error(diag, place,
                      "the layers hold more than the limit of %d layers of %dx%d tiles",
                      1 + LEVEL_MAX_ENTRY_THINGS, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

/* `sized` is the <layer> or a <chunk>. */
static bool add_cells(LayerWalk *walk, Layer layer, const XmlElement *sized) {
    TmxLayers *layers = walk->layers;
    double x = 0, y = 0;
    layer.size = layers->size;
    if (!read_size(sized, &layer.size, walk->diag) ||
        !xml_number(sized, "x", -FARTHEST_TILE, FARTHEST_TILE, &x, walk->diag) ||
        !xml_number(sized, "y", -FARTHEST_TILE, FARTHEST_TILE, &y, walk->diag))
        return false;
    /* A layer's offset moves its tiles, as Tiled shows them. It is ignored when only walls are
     * taken from another game's map, where it is there for perspective. */
    if (!walk->wanted) {
        x += round(layer.offset_x / layers->tile_width);
        y += round(layer.offset_y / layers->tile_height);
    }
    layer.corner = (Tile){(int)fmax(fmin(x, FARTHEST_TILE), -FARTHEST_TILE),
                          (int)fmax(fmin(y, FARTHEST_TILE), -FARTHEST_TILE)};
    ARRAY_PUSH(layers->list, layer);
    /* Each chunk searches its <data>'s attributes again, so very long ones count as work too. */
    const int overhead = layer.data->strings_size / MAX_DATA_ATTRIBUTES * MAX_DATA_ATTRIBUTES;
    return tmx_count_cells(layers, layer.size.x * layer.size.y + overhead, sized->place,
                           walk->diag);
}

static bool add_tile_layer(LayerWalk *walk, Layer layer, bool infinite) {
    const XmlElement *element = layer.element;
    layer.element = layer.data = xml_child(element, "data", NULL);
    if (!layer.data)
        return diag_error(walk->diag, element->place, "this layer has no data");
    if (!infinite && !xml_child(layer.data, "chunk", NULL))
        return add_cells(walk, layer, element);
    for (layer.element = NULL; (layer.element = xml_child(layer.data, "chunk", layer.element));)
        if (!add_cells(walk, layer, layer.element))
            return false;
    return true;
}

/* `layer` comes in as a copy of the enclosing group, and this adds the element's own offset and
 * name. */
static bool enter_layer(LayerWalk *walk, Layer *layer, const XmlElement *element) {
    const Span name = span_trim(span_of(xml_attribute(element, "name", "")));
    double x = 0, y = 0;
    if (!xml_number(element, "offsetx", -TMX_MAX_PIXELS, TMX_MAX_PIXELS, &x, walk->diag) ||
        !xml_number(element, "offsety", -TMX_MAX_PIXELS, TMX_MAX_PIXELS, &y, walk->diag))
        return false;
    layer->element = element;
    layer->offset_x += x;
    layer->offset_y += y;
    for (int i = 0; walk->wanted && walk->wanted[i]; i++)
        if (span_is(name, walk->wanted[i]))
            layer->chosen = walk->found[i] = true;
    if (walk->names.length < MAX_LISTED_BYTES)
        buffer_format(&walk->names, "%s'%.*s'", walk->names.length ? ", " : "", SPAN_ARGS(name));
    return true;
}

static bool is_ignored(const XmlElement *element) {
    bool ignored = false;
    parse_flag(tmx_find_property(xml_child(element, "properties", NULL), "ignore"), &ignored);
    return ignored;
}

static bool walk_map(LayerWalk *walk, const XmlElement *map, bool infinite) {
    Layer groups[XML_MAX_DEPTH] = {{map}};
    int depth = 0;
    for (const XmlElement *element = map + 1, *next; element < map + map->subtree_size;
         element = next) {
        next = element + element->subtree_size;
        while (depth > 0 && element >= groups[depth].element + groups[depth].element->subtree_size)
            depth--;
        const bool has_tiles = xml_is(element, "layer"), is_group = xml_is(element, "group");
        if (!(has_tiles || is_group || xml_is(element, "objectgroup")) ||
            (!walk->wanted && is_ignored(element)))
            continue;
        Layer layer = groups[depth];
        if (!enter_layer(walk, &layer, element) ||
            (has_tiles && !add_tile_layer(walk, layer, infinite)))
            return false;
        if (is_group) {
            groups[++depth] = layer;
            next = element + 1;
        } else if (!has_tiles) {
            ARRAY_PUSH(walk->layers->list, layer);
        }
    }
    for (int i = 0; walk->wanted && walk->wanted[i]; i++)
        if (!walk->found[i])
            return diag_error(walk->diag, map->place,
                              "there is no layer named '%s'; the map has %s", walk->wanted[i],
                              walk->names.text ? walk->names.text : "none");
    return true;
}

uint32_t *tmx_layer_gids(const Layer *layer, Diag *diag) {
    const int count = layer->size.x * layer->size.y;
    uint32_t *gids = memory_zeroed(count, sizeof *gids);
    if (tmx_cells_read(layer->data, layer->element, gids, count, diag))
        return gids;
    free(gids);
    return NULL;
}

/* Returns the shift along one axis, in tiles, of a picture that begins at `start`. */
static int shift_of(double start, double length) {
    const double shift = fmin(fmax(0, ceil(start - 0.5)), floor(start + fmax(length, 1) - 0.5));
    return (int)fmax(fmin(shift, FARTHEST_TILE / 2.0), -FARTHEST_TILE / 2.0);
}

Tile tmx_tile_shift(const TmxLayers *layers, const Tilesets *tilesets, uint32_t gid) {
    /* A picture grows to the right and upwards from its tile's bottom left. */
    const TilePicture picture = tmx_find_picture(tilesets, gid);
    if (picture.offset_x == 0 && picture.offset_y == 0)
        return (Tile){0, 0};
    return (Tile){
        shift_of(picture.offset_x / layers->tile_width, picture.width / layers->tile_width),
        -shift_of(-picture.offset_y / layers->tile_height, picture.height / layers->tile_height)};
}

/* An infinite map is as large as what is painted on it. */
static bool measure(TmxLayers *layers, const Tilesets *tilesets, Diag *diag) {
    Tile first = {2 * FARTHEST_TILE, 2 * FARTHEST_TILE}, last = {-first.x, -first.y};
    layers->size = (Tile){0, 0};
    for (int i = 0; i < layers->list.count; i++) {
        const Layer *layer = &layers->list.items[i];
        if (!layer->data)
            continue;
        uint32_t *gids = tmx_layer_gids(layer, diag);
        if (!gids)
            return false;
        Tile corner = layer->corner;
        for (int n = 0; n < layer->size.x * layer->size.y; n++) {
            if (!(gids[n] & GID_TILE_MASK))
                continue;
            if (n == 0 || gids[n] != gids[n - 1])
                corner = tile_add(layer->corner, tmx_tile_shift(layers, tilesets, gids[n]));
            const Tile tile = tile_add(corner, (Tile){n % layer->size.x, n / layer->size.x});
            first = (Tile){min_int(first.x, tile.x), min_int(first.y, tile.y)};
            last = (Tile){max_int(last.x, tile.x), max_int(last.y, tile.y)};
            layers->corner = first;
            layers->size = (Tile){last.x - first.x + 1, last.y - first.y + 1};
        }
        free(gids);
        if (!check_size(layers->size.x, layers->size.y, layer->element->place, diag))
            return false;
    }
    return true;
}

bool tmx_list_layers(TmxLayers *layers, const XmlElement *map, const char *const *wanted,
                     Diag *diag) {
    const Span orientation = span_of(xml_attribute(map, "orientation", "orthogonal"));
    if (!span_is(orientation, "orthogonal"))
        return diag_error(diag, map->place,
                          "the map is %.*s, and a level needs square tiles; in Tiled, open Map > "
                          "Map Properties and set Orientation to Orthogonal",
                          SPAN_ARGS(orientation));
    const bool infinite = layers->infinite =
        span_is(span_of(xml_attribute(map, "infinite", "0")), "1");
    layers->tile_width = layers->tile_height = 1;
    if (!xml_number(map, "tilewidth", 1, TMX_MAX_PIXELS, &layers->tile_width, diag) ||
        !xml_number(map, "tileheight", 1, TMX_MAX_PIXELS, &layers->tile_height, diag) ||
        (!infinite && !read_size(map, &layers->size, diag)))
        return false;
    int count = 0;
    while (wanted && wanted[count])
        count++;
    LayerWalk walk = {layers, wanted, .found = memory_zeroed(count, sizeof(bool)), .diag = diag};
    const bool listed = walk_map(&walk, map, infinite);
    free(walk.names.text);
    free(walk.found);
    return listed;
}

bool tmx_measure_layers(TmxLayers *layers, const XmlElement *map, const Tilesets *tilesets,
                        Diag *diag) {
    return (!layers->infinite || measure(layers, tilesets, diag)) &&
           ((layers->size.x > 0 && layers->size.y > 0) ||
            diag_error(diag, map->place, "the map is empty"));
}
