/* What `check` has to say about a document, and what `check --solve` last said, as one list whose
 * items know their tiles. All zero is empty. */
#pragma once

#include "editor/document.h"

typedef enum Tone { TONE_ERROR, TONE_WARNING, TONE_STEP, TONE_SUCCESS } Tone;

typedef struct Remark {
    Tone tone;
    char *text;
    bool on_map;
    Tile tile;
    int line; /* A finding is about this line. The solver's remarks have 0. */
    int step; /* The steps of the solver's route count from 1. */
} Remark;

typedef struct Remarks {
    ARRAY(Remark) list;
    int problems;
    unsigned version; /* It was made from this version of the document. */
} Remarks;

/* Does nothing while the document stays the same; a change drops the solver's remarks. */
void remarks_refresh(Remarks *remarks, const Document *document);
/* Puts the verdict first, and after it the route or the reasons. */
void remarks_solve(Remarks *remarks, const Document *document, double seconds);
void remarks_free(Remarks *remarks);
