/* The least and the most that glow and lamps can add to a sensor's three sums. Each lamp is
 * measured by itself with the real light. Merging only ever dims a lamp, by no more than the share
 * that the others take, so that bounds each lamp's share of the tile from both sides. */
#pragma once

#include "solver/bounds.h"

typedef struct Range {
    Rgb least, most;
} Range;

/* What can colour any lamp's light. */
typedef struct Tints {
    ARRAY(Rgb) flames; /* A torch may be given any of these. */
    Rgb darkest_pane;
    bool has_panes, panes_move;
} Tints;

/* Brings the bounds' two worlds into line with the possible. The caller frees the `flames`. */
Tints bounds_cast_shadows(Bounds *bounds);
Range bounds_lamplight(const Bounds *bounds, const Tints *tints, const Thing *sensor);
/* Returns the range of a gauge's sums for any light within a range. */
Range gauge_range(const Gauge *gauge, Range light);
