/* The picture that Tiled shows for a terrain or thing: a terrain's own texture and tint, and for a
 * thing the tile of the shipped tileset that is most like it, turned the way that it faces. */
#pragma once

#include "base/image.h"
#include "import/tmx_files.h"
#include "level/level.h"

enum { TMX_TILE_SIDE = 32 };

typedef struct TmxPictures {
    const Level *level;
    const Data *data;
    char *tileset_path;
    TmxFiles files;
    XmlTree tree;
    const Tileset *tileset;
    Image sheet;
    Image textures[LEVEL_MAX_TEXTURES]; /* Each is loaded when it is first needed. */
    Buffer plain[KIND_COUNT];           /* Each <image> of one colour, once it has been needed. */
} TmxPictures;

/* Close it even after an error. */
bool tmx_pictures_open(TmxPictures *pictures, const Level *level, const Data *data, Diag *diag);
void tmx_pictures_close(TmxPictures *pictures);
/* Adds an <image> that holds its PNG itself. */
bool tmx_pictures_write(TmxPictures *pictures, Buffer *xml, const Part *part);
/* Adds an <image> of one colour, which is small and the same for the whole kind. */
void tmx_pictures_write_plain(TmxPictures *pictures, Buffer *xml, Kind kind);
