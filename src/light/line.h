/* The sight rule for one pair of tiles, by walking the line between their centres.
 *
 * A line is blocked by an opaque tile that it starts in, crosses or ends in, or once it has grazed
 * an opaque corner on each side.
 */
#ifndef CRL_LINE_H
#define CRL_LINE_H

#include "opacity.h"

typedef struct line_end {
    bool blocked;
    int x, y; /* The tile that blocked it. */
} line_end;

/* Both tiles are inside the map. */
line_end crli_line_walk(const opacity *map, int from_x, int from_y, int to_x, int to_y);

#endif
