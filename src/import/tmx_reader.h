/* What the parts of the Tiled reader share. tmx_read.c walks the layers from the bottom up;
 * tmx_properties.c makes a piece of each tile and object; tmx_grid.c gathers the pieces that lie on
 * each tile into a legend entry. */
#pragma once

#include "import/tmx_files.h"
#include "level/reader.h"

enum { NO_PIECE = -1 };

/* One terrain or thing with its keys. */
typedef struct Piece {
    Part part;
    bool borrows; /* Under a thing, this floor looks like the floor beside it. */
    int entry;    /* The entry of a tile that holds only this piece, or 0 until it is known. */
    int line;
} Piece;

typedef struct PlacedThing {
    ThingPlace place;
    int piece, order;
} PlacedThing;

typedef struct TmxReader {
    Reader *reader;
    Level *level;
    Diag *diag;
    TmxFiles files;
    Tilesets tilesets;
    Tile origin; /* What Tiled calls our tile 0,0; an infinite map starts anywhere. */

    ARRAY(Piece) pieces;
    Names piece_texts; /* Numbered as `pieces`. */
    Names own_lights;  /* The keys, as text, of the lights that lamps define themselves. */
    int named_lights;  /* How many named lights come before those. */
    int last_light_suffix;
    int64_t property_bytes;
    Names warned_properties; /* The places of properties whose type has been warned of. */
    Names classes;           /* The classes that the map uses. */

    int *terrain; /* For each tile, its piece plus one, or 0. */
    ARRAY(PlacedThing) things;
} TmxReader;

void tmx_read_map_properties(TmxReader *tmx, const XmlElement *properties);
/* Reads an object of class light. All of those come before any piece. */
void tmx_read_light(TmxReader *tmx, const TmxObject *object);
/* Returns the number of a piece. Equal pieces share one. */
int tmx_add_piece(TmxReader *tmx, const Piece *piece);
/* Both return NO_PIECE after an error. */
int tmx_object_piece(TmxReader *tmx, const TmxObject *object);
int tmx_tile_piece(TmxReader *tmx, TmxTile *tile, unsigned flips);

/* Lays a piece on a tile, in Tiled's coordinates. Terrain covers terrain, and things pile up. */
void tmx_place(TmxReader *tmx, int piece, Tile tile, Place place);
/* Makes the level's legend and tiles. */
void tmx_finish_grid(TmxReader *tmx);

/* Tiled shows no line numbers, so what is found between these two calls also names its tile. */
void tmx_hold_errors(TmxReader *tmx, Diag *held);
void tmx_release_errors(TmxReader *tmx, Diag *held, Tile tile);
