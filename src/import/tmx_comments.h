/* A level's comments as properties of the map, each named ';' and its label. An entry with things
 * loses its symbol in Tiled, so there its label also spells the entry: "above [legend] p = plate".
 */
#pragma once

#include "level/level.h"

void tmx_write_comments(Buffer *xml, const Level *level, Diag *diag);
/* Once the legend is whole, files the comments of entries under the symbols that they now have. */
void tmx_relabel_comments(Level *level);
