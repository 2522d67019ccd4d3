/* The tiles that the player has seen. The rules never read it, and a restart leaves it alone. */
#pragma once

#include "base/maths.h"
#include "base/memory.h"

/* Bit (y * 8 + x) stands for that tile of a sub-chunk. */
typedef struct ExploredPart {
    int column, row;
    uint64_t tiles;
} ExploredPart;

/* In reading order, and only those with a tile seen. All zero is empty; free its `items`. */
typedef ARRAY(ExploredPart) Explored;

void explored_add(Explored *explored, ExploredPart part);
uint64_t explored_tiles(const Explored *explored, int column, int row);
