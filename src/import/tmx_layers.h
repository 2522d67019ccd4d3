/* A map's layers as one flat list from the bottom up, with groups and chunks taken apart, and the
 * rectangle of tiles that they cover. Coordinates are Tiled's. */
#pragma once

#include "import/tmx_files.h"
#include "level/level.h"

/* As many as the largest level can need: its terrain, and a layer for each thing of a tile. */
enum { TMX_MAX_CELLS = (1 + LEVEL_MAX_ENTRY_THINGS) * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

/* An object layer, a tile layer, or one chunk of a tile layer. */
typedef struct Layer {
    const XmlElement *element; /* The <objectgroup>, or whichever element holds the cells. */
    const XmlElement *data;    /* NULL for objects. */
    Tile corner, size;
    double offset_x, offset_y; /* Of objects, in pixels. */
    bool chosen;               /* It or a group round it has a name asked for. */
} Layer;

typedef struct TmxLayers {
    ARRAY(Layer) list;
    double tile_width, tile_height;
    Tile corner, size;
    bool infinite;
    int64_t cells; /* That they expand to. */
} TmxLayers;

/* Fails unless the map is orthogonal and within the limits, and has a layer of each name in
 * `wanted`, which is NULL or ends with NULL. */
bool tmx_list_layers(TmxLayers *layers, const XmlElement *map, const char *const *wanted,
                     Diag *diag);
/* Finds the rectangle of an infinite map. Fails if any map is empty. */
bool tmx_measure_layers(TmxLayers *layers, const XmlElement *map, const Tilesets *tilesets,
                        Diag *diag);
/* How far its tileset's offset moves a tile of a layer: to the nearest that its picture covers. */
Tile tmx_tile_shift(const TmxLayers *layers, const Tilesets *tilesets, uint32_t gid);
/* Counts more cells, and fails past the limit. */
bool tmx_count_cells(TmxLayers *layers, int64_t cells, Place place, Diag *diag);
/* A tile layer's gids in reading order, for the caller to free. NULL after an error. */
uint32_t *tmx_layer_gids(const Layer *layer, Diag *diag);
