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
    bool borrows; /* Floor that, under a thing, looks like the floor beside it. */
    int entry;    /* Of a tile that has this alone, or 0 while that is not known. */
    int line;
} Piece;

typedef struct PlacedThing {
    ThingPlace place;
    int piece, order;
} PlacedThing;

typedef struct Tmx {
    Reader *reader;
    Level *level;
    Diag *diag;
    TmxFiles files;
    Tilesets tilesets;
    Tile origin; /* What Tiled calls our tile 0,0; an infinite map starts anywhere. */

    ARRAY(Piece) pieces;
    Names piece_texts; /* Numbered as `pieces`. */
    Names own_lights;  /* The keys of those that lamps set themselves. */
    int named_lights;  /* How many lights come before those. */
    int last_light_suffix;
    int64_t property_bytes;
    Names odd_properties; /* The places of those that have been warned of. */
    Names classes;        /* That the map uses. */

    int *terrain; /* For each tile, its piece plus one, or 0. */
    ARRAY(PlacedThing) things;
} Tmx;

void tmx_read_map_properties(Tmx *tmx, const XmlElement *properties);
/* Reads an object of class light. All of those come before any piece. */
void tmx_read_light(Tmx *tmx, const TmxObject *object);
/* The number of a piece, which equal ones share. */
int tmx_add_piece(Tmx *tmx, const Piece *piece);
/* Both return NO_PIECE after an error. */
int tmx_object_piece(Tmx *tmx, const TmxObject *object);
int tmx_tile_piece(Tmx *tmx, TmxTile *tile, unsigned flips);

/* Lays a piece on a tile, as Tiled counts them. Terrain covers terrain, and things pile up. */
void tmx_place(Tmx *tmx, int piece, Tile tile, Place place);
/* Makes the level's legend and tiles. */
void tmx_finish_grid(Tmx *tmx);

/* Tiled shows no line numbers, so what is found between these two calls also names its tile. */
void tmx_hold_errors(Tmx *tmx, Diag *held);
void tmx_release_errors(Tmx *tmx, Diag *held, Tile tile);
