/* Shadows worked out in advance, so that a lamp's sight is a few look-ups with no branch.
 *
 * An opaque tile marks the targets whose line it crosses or grazes on the left, and apart from them
 * those it crosses or grazes on the right. A target is hidden once it has both marks, from any
 * tiles, and so marks combine by OR. The table holds them already combined for each pattern of four
 * tiles in a row.
 *
 * It covers the half of the window below the lamp; the half above is its mirror image. A row is 32
 * bits with the lamp's column at SHADOW_CENTRE, and targets come in bands of eight rows.
 */
#ifndef CRL_SHADOWS_H
#define CRL_SHADOWS_H

#include "heap.h"

enum {
    SHADOW_CENTRE = 15,
    SHADOW_MAX_RADIUS = 15,
    SHADOW_BAND = 8,
    SHADOW_GROUP = 4,
    SHADOW_GROUPS = 32 / SHADOW_GROUP,
    SHADOW_PATTERNS = 1 << SHADOW_GROUP,
};

typedef struct shadow {
    _Alignas(CACHE_LINE) uint32_t left[SHADOW_BAND];
    uint32_t right[SHADOW_BAND];
} shadow;

/* What one row of tiles casts on one band. In a pattern, 1 is clear. */
typedef struct shadow_row {
    /* Without the spare entry, the few common patterns of every group would compete for the same
     * few sets of the cache. */
    shadow groups[SHADOW_GROUPS][SHADOW_PATTERNS + 1];
} shadow_row;

typedef struct shadow_table {
    shadow_row near[SHADOW_BAND + 1];      /* What rows 0 to 8 cast on rows 1 to 8. */
    shadow_row far[SHADOW_MAX_RADIUS + 1]; /* What rows 0 to 15 cast on rows 9 to 16. */
} shadow_table;

/* The groups that lie within SHADOW_BAND columns of the lamp. */
enum {
    SHADOW_NEAR_FIRST = (SHADOW_CENTRE - SHADOW_BAND) / SHADOW_GROUP,
    SHADOW_NEAR_END = (SHADOW_CENTRE + SHADOW_BAND) / SHADOW_GROUP + 1,
};

/* What one group of a row casts. The pattern is taken out already scaled to an offset in bytes,
 * which compilers fail to do, and which saves a third of a sight's instructions. */
static inline const shadow *shadow_of_group(const shadow_row *casts, uint64_t clear, int group) {
    size_t offset =
        clear * sizeof(shadow) >> group * SHADOW_GROUP & (SHADOW_PATTERNS - 1) * sizeof(shadow);
    return (const shadow *)((const char *)casts->groups[group] + offset);
}

/* A table to pass to free(), or NULL. */
shadow_table *crli_shadows_create(memory *heap);

#endif
