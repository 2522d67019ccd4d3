/* The cells of a tile layer, to and from the forms that Tiled stores them in. A cell is a gid: the
 * number of a tile among all the map's tilesets, or 0 for none, under four bits that flip it. */
#pragma once

#include "base/maths.h"
#include "import/xml.h"

enum { GID_FLIP_SHIFT = 29, GID_TILE_MASK = 0x0fffffff };
/* A gid's top three bits. The fourth turns hexagons, and means nothing on a square grid. */
enum { FLIP_DIAGONAL = 1, FLIP_VERTICAL = 2, FLIP_HORIZONTAL = 4, FLIP_WAYS = 8 };

/* Fills exactly `count` gids from `holder`, which is the <data> itself or a <chunk> of it.
 * Compressed data is never expanded further than that. */
bool tmx_cells_read(const XmlElement *data, const XmlElement *holder, uint32_t *gids, int count,
                    Diag *diag);
/* Adds a <data>: CSV, which reads and compares well, unless the layer is large. */
void tmx_cells_write(Buffer *xml, const uint32_t *gids, Tile size);
void base64_write(Buffer *text, Span bytes);
