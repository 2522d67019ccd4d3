/* Normal maps, with red across the texture and green down it. The caller frees them. */
#pragma once

#include "base/image.h"

/* From black to white, the heights span an eighth of a tile. */
Image relief_from_heights(const Image *heights);
/* A guess, for a texture with no heights: dark parts lie deeper, and all are about as rough. */
Image relief_from_colors(const Image *colors);
