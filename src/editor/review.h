/* All that takes a look at the whole map: its problems, its links and a route through it. They are
 * worked out beside the frames, from a copy, so they may lag behind the document but never hold up
 * an edit. All zero is empty. */
#pragma once

#include "editor/remarks.h"
#include "editor/wires.h"
#include "platform/job.h"

#include <stdatomic.h>

/* Only the job may touch this while it runs. */
typedef struct Errand {
    Buffer text;
    Level *level;
    Diag findings;
    Remarks remarks;
    Wires wires;
    atomic_bool stops;
} Errand;

typedef struct Review {
    Level *level; /* This is the copy that the problems and the links are of. */
    Remarks problems, route;
    Wires wires;
    bool wants_route;

    /* Each is the version of the document that something was last begun or finished for. */
    unsigned seen, begun, checked, solved;
    double changed_at;
    Job *job;
    bool is_solving;
    Errand errand;
} Review;

/* Call it each frame. */
void review_follow(Review *review, const Document *document, double now);
void review_free(Review *review);

static inline bool review_is_fresh(const Review *review, const Document *document) {
    return review->checked == document->version &&
           (!review->wants_route || review->solved == document->version);
}
