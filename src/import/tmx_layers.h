/* A map's layers as one flat list from the bottom up, with groups and chunks taken apart, and the
 * rectangle of tiles that they cover. Coordinates are Tiled's. */
#pragma once

#include "import/tmx_files.h"
#include "level/level.h"

/* The limit on work, in cells, is what the largest level can need: a layer of terrain, and a layer
 * for each thing of a tile. */
enum { TMX_MAX_CELLS = (1 + LEVEL_MAX_ENTRY_THINGS) * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

/* An object layer, a tile layer, or one chunk of a tile layer. */
typedef struct Layer {
    const XmlElement *element; /* The <objectgroup>, or whichever element holds the cells. */
    const XmlElement *data;    /* This is NULL for an object layer. */
    Tile corner, size;
    double offset_x, offset_y; /* How far its objects are moved, in pixels. */
    bool chosen;               /* It or a group round it has a name asked for. */
} Layer;

typedef struct TmxLayers {
    ARRAY(Layer) list;
    double tile_width, tile_height;
    Tile corner, size;
    bool infinite;
    int64_t cells; /* The work done so far, which TMX_MAX_CELLS limits. */
} TmxLayers;

/* Fails unless the map is orthogonal and within the limits, and has a layer of each name in
 * `wanted`, which is NULL or ends with NULL. */
bool tmx_list_layers(TmxLayers *layers, const XmlElement *map, const char *const *wanted,
                     Diag *diag);
/* Finds the rectangle of an infinite map. Fails if any map is empty. */
bool tmx_measure_layers(TmxLayers *layers, const XmlElement *map, const Tilesets *tilesets,
                        Diag *diag);
/* Returns how many tiles a tileset's offset moves a cell: to the nearest tile that its picture
 * covers. */
Tile tmx_tile_shift(const TmxLayers *layers, const Tilesets *tilesets, uint32_t gid);
/* Counts more cells, and fails past the limit. */
bool tmx_count_cells(TmxLayers *layers, int64_t cells, Place place, Diag *diag);
/* Returns a tile layer's gids in reading order, for the caller to free, or NULL after an error. */
uint32_t *tmx_layer_gids(const Layer *layer, Diag *diag);
