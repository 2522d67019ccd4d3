/* What `check` or `check --solve` has to say about a level, as a list whose items know their tiles.
 * All zero is empty. */
#pragma once

#include "editor/document.h"
#include "solver/budget.h"

typedef enum Tone { TONE_ERROR, TONE_WARNING, TONE_STEP, TONE_SUCCESS } Tone;

typedef struct Remark {
    Tone tone;
    char *text;
    bool on_map;
    Tile tile;
    int line;      /* A finding is about this line. The solver's remarks have 0. */
    int step;      /* The steps of the solver's route count from 1. */
    int trail_end; /* A step is done by this many tiles of the trail. */
} Remark;

typedef struct Remarks {
    ARRAY(Remark) list;
    Tiles trail; /* The route passes through these. */
} Remarks;

Remarks remarks_of_findings(const Level *level, const Diag *findings);
/* The verdict comes first, and after it the route or the reasons. */
Remarks remarks_of_solver(const Level *level, Budget budget);
void remarks_free(Remarks *remarks);
