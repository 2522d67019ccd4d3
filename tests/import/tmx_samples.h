/* Pieces of XML that the tests of Tiled's maps are put together from. Tiles are 10 pixels a side.
 */
#pragma once

#include "support/support.h"

/* The gids are 1 wall, 2 floor, 3 lava, 4 player, 5 torch and 6 shooter. */
#define TILES                                                                                      \
    "<tile id='0' type='wall'/><tile id='1' class='Floor'/><tile id='2' type='lava'/>"             \
    "<tile id='3' type='player'/><tile id='4' type='torch'/><tile id='5' type='shooter'/>"
#define MAP_WITH(attributes, body)                                                                 \
    "<map tilewidth='10' tileheight='10' " attributes "><tileset firstgid='1'>" TILES              \
    "</tileset>\n" body "</map>"
#define MAP(body) MAP_WITH("orientation='orthogonal' width='3' height='2'", body)
#define LAYER(attributes, cells) "<layer><data " attributes ">" cells "</data></layer>"
#define CSV(cells) LAYER("encoding='csv'", cells)
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"
#define OBJECT(attributes, properties) "<object " attributes ">" PROPERTIES(properties) "</object>"
/* A wall at 0,0 and the player at 1,0, with floor for the rest; `body` starts on line 3. */
#define ROOM(body) MAP(CSV("1,4,2,2,2,2") "\n" body)
