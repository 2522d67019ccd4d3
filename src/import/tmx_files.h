/* Tilesets and objects as Tiled means them, with the .tsx and .tx files that they stand in. Each
 * such file is read once, only if it is a plain file, and lives as long as the TmxFiles. */
#pragma once

#include "import/tmx_cells.h"
#include "level/names.h"

enum { TMX_MAX_FILES = 1024, TMX_MAX_PIXELS = 1 << 30, UNREAD_PIECE = -2 };

/* How large Tiled draws a tile, and how far from its place, in pixels. */
typedef struct TilePicture {
    double width, height, offset_x, offset_y;
} TilePicture;

/* A tile that its tileset says something about. */
typedef struct TmxTile {
    uint32_t id;
    Span class_name;
    const XmlElement *element, *properties;
    TilePicture picture;
    int pieces[FLIP_WAYS]; /* The piece for each way of flipping it, or UNREAD_PIECE. */
} TmxTile;

typedef struct Tileset {
    ARRAY(TmxTile) tiles; /* They are sorted by id. */
    TilePicture picture;  /* This serves any tile that has no image of its own. */
    Point anchor;         /* Where in a tile object its position lies; 0,1 is the bottom left. */
} Tileset;

typedef struct TilesetUse {
    uint32_t first_gid;
    Tileset *tileset;
} TilesetUse;

/* The tilesets of a map or template, sorted by their first gids. */
typedef ARRAY(TilesetUse) Tilesets;

typedef enum ShapeKind { SHAPE_RECTANGLE, SHAPE_ELLIPSE, SHAPE_POLYGON, SHAPE_POLYLINE } ShapeKind;

/* An <object>, with what it leaves out taken from its template and then its tile. */
typedef struct TmxObject {
    Span name, class_name;
    double x, y, width, height, rotation;
    Point anchor;
    Place place;
    ShapeKind shape;
    const XmlElement *outline; /* The element that gives it that shape. */
    TilePicture picture;
    unsigned flips;
    bool is_tile, is_text;
    const TmxTile *tile;
    const XmlElement *properties, *template_properties;
} TmxObject;

/* To start with no files, set `diag` and leave the rest zero. */
typedef struct TmxFiles {
    Diag *diag;
    bool skips_tilesets;
    XmlUsage usage;
    Names real_paths;
    ARRAY(struct TmxFile *) files; /* Numbered as `real_paths`. */
    ARRAY(Tileset *) tilesets;
} TmxFiles;

/* Parses a file whose root must be `root`, with advice where it is some other file of Tiled's. */
bool tmx_parse(TmxFiles *files, XmlTree *tree, const char *path, Span text, const char *root);
bool tmx_is_json(Span text);
/* Reads the <tileset>s of a map or template. */
bool tmx_read_tilesets(TmxFiles *files, const XmlElement *owner, Tilesets *tilesets);
/* Reads a <tileset> that holds its tiles itself. Returns NULL after an error. */
Tileset *tmx_read_tileset(TmxFiles *files, const XmlElement *element);
/* Returns NULL if no tileset describes the tile. */
TmxTile *tmx_find_tile(const Tilesets *tilesets, uint32_t gid);
/* Returns all zero if no tileset holds the tile. */
TilePicture tmx_find_picture(const Tilesets *tilesets, uint32_t gid);
bool tmx_read_object(TmxFiles *files, const Tilesets *tilesets, const XmlElement *element,
                     TmxObject *object);
/* Adds the path of every file that was read. */
void tmx_files_list(const TmxFiles *files, Names *paths);
void tmx_files_free(TmxFiles *files);

Span tmx_property_name(const XmlElement *property);
Span tmx_property_value(const XmlElement *property);
/* Returns the value of the property of that name, or an empty span. */
Span tmx_find_property(const XmlElement *properties, const char *name);
