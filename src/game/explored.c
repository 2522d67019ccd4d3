#include "game/explored.h"

#include <string.h>

/* The index of the part, or of where it would go. */
static int place_of(const Explored *explored, int column, int row) {
    int low = 0, high = explored->count;
    while (low < high) {
        const ExploredPart *middle = &explored->items[(low + high) / 2];
        if (middle->row < row || (middle->row == row && middle->column < column))
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

uint64_t explored_tiles(const Explored *explored, int column, int row) {
    const int at = place_of(explored, column, row);
    const bool found = at < explored->count && explored->items[at].column == column &&
                       explored->items[at].row == row;
    return found ? explored->items[at].tiles : 0;
}

void explored_add(Explored *explored, ExploredPart part) {
    if (!part.tiles)
        return;
    const int at = place_of(explored, part.column, part.row);
    const uint64_t known = explored_tiles(explored, part.column, part.row);
    if (!known) {
        ARRAY_PUSH(*explored, part);
        memmove(&explored->items[at + 1], &explored->items[at],
                (size_t)(explored->count - 1 - at) * sizeof part);
    }
    explored->items[at] = (ExploredPart){part.column, part.row, known | part.tiles};
}
