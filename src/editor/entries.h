/* Edits of what tiles mean: legend entries, their keys, lights and links. Each leaves a draft in
 * the document, or says `why` not; a failure may leave half of one, to be reverted. A NULL value
 * takes a key away. */
#pragma once

#include "editor/document.h"
#include "editor/rewrite.h"
#include "level/tiles.h"

/* A subject is the terrain or one thing of a tile. */
typedef struct Subject {
    Tile tile;
    int part;
    bool alone; /* Other tiles with its symbol stay as they are: it gets a symbol of its own. */
} Subject;

/* Returns a symbol that means `definition`, which joins the legend if need be, or 0 on failure. */
int32_t symbol_meaning(Document *document, Span definition, Diag *why);
/* For a kind, the built-in symbol serves even where the legend has given it keys. */
int32_t symbol_of_kind(Document *document, Kind kind, Diag *why);
/* Returns the symbol of what is left of a tile when its things are taken away. */
int32_t symbol_of_ground(Document *document, Tile tile, Diag *why);
/* Returns the entry of a kind's built-in symbol, or -1 if none means that kind. */
int built_in_entry(const Level *level, Kind kind);
/* Returns the symbol that stands for wall where a map has to be filled out. */
int32_t rock_symbol(const Level *level);

/* Returns the stem, with a number if it is taken. The caller frees it. */
char *unused_name(const Names *names, const char *stem);

const Part *subject_part(const Level *level, Subject subject);
bool edit_key(Document *document, Subject subject, const Key *key, const char *value, Diag *why);
bool edit_drop_thing(Document *document, Subject subject, Diag *why);
/* Puts another terrain, given as text, under tiles that have one symbol. With "" they name none. If
 * they are all the tiles of their entry, that is rewritten, or goes in favour of an equal one. */
bool edit_ground(Document *document, const Tiles *tiles, const char *ground, Diag *why);
bool edit_header(Document *document, const Key *key, const char *value, Diag *why);
bool edit_line(Document *document, int number, const char *line, Diag *why);

/* Returns the light of a lamp or torch as the editor shows it, also when it names none. */
Light light_of_thing(const Level *level, const Part *thing);
/* Returns whether its `facing` shows. A round light has no front, nor scenery until it is turned.
 */
bool part_faces(const Level *level, const Part *part);
/* Adds a [light] with the keys that one of `from` has. */
bool light_define(Document *document, const char *name, const Level *from, const Light *light,
                  Diag *why);
/* Counts the things on the map that have that light. */
int light_users(const Document *document, int light);
/* Sets a key of its light. One that has none, or is `alone` and shares it, gets a copy first. */
bool edit_light(Document *document, Subject subject, const Key *key, const char *value, Diag *why);

/* Wires what sends on one tile to what listens on the other, or gives a key and a door one name.
 * Two that are linked already come apart. */
bool edit_link(Document *document, Tile a, Tile b, Diag *why);
