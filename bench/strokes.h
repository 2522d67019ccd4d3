/* Times edits in the editor's own document. It knows no Map, whose Grid is not the editor's. */
#pragma once

#include "base/text.h"

typedef struct StrokeTimes {
    double slowest_ns; /* It is the median of whichever stroke, undo or redo is slowest. */
    double afresh_ns;  /* Reading the text and making a game of it take this long. */
    bool agrees;
} StrokeTimes;

StrokeTimes time_strokes(Span level_text, bool quick);
