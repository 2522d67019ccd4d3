#include "editor/review.h"

#include "check/lint.h"
#include "level/read.h"

#include <stdlib.h>

enum { SEARCH_MIB = 512 };

/* These are seconds. A long text is copied, and a search begun, only in a pause of the editing. */
#define PAUSE 0.3
#define SEARCH_SECONDS 30.0
#define BRIEF_SEARCH_SECONDS 0.2

static void check(void *context) {
    Errand *errand = context;
    if (level_read_map(errand->level, buffer_span(&errand->text), &errand->findings))
        lint_level_bringing(errand->level, (Kit){0}, &errand->findings);
    errand->remarks = remarks_of_findings(errand->level, &errand->findings);
    errand->wires = wires_of(errand->level);
    free(errand->text.text);
    diag_clear(&errand->findings);
}

static void solve(void *context) {
    Errand *errand = context;
    errand->remarks = remarks_of_solver(
        errand->level, (Budget){JOBS_HOLD_UP_FRAMES ? BRIEF_SEARCH_SECONDS : SEARCH_SECONDS,
                                (size_t)SEARCH_MIB << 20, .stops = &errand->stops});
}

static void replace(Remarks *remarks, Remarks fresh) {
    remarks_free(remarks);
    *remarks = fresh;
}

static void take_check(Review *review, Level *level, Remarks problems, Wires wires) {
    level_free(review->level);
    free(review->wires.items);
    replace(&review->problems, problems);
    review->level = level;
    review->wires = wires;
    review->checked = review->begun;
}

static void collect(Review *review) {
    Errand *errand = &review->errand;
    job_finish(review->job);
    review->job = NULL;
    if (!review->is_solving) {
        take_check(review, errand->level, errand->remarks, errand->wires);
    } else if (errand->stops) {
        remarks_free(&errand->remarks);
    } else {
        replace(&review->route, errand->remarks);
        review->solved = review->begun;
    }
}

/* What needs the disk is done here, since a job may not. */
static void begin_check(Review *review, const Document *document) {
    Errand *errand = &review->errand;
    review->begun = document->version;
    review->is_solving = false;
    *errand = (Errand){0};
    errand->level =
        document_is_sound(document) ? document_read_outline(document, &errand->findings) : NULL;
    if (errand->level) {
        lint_next(errand->level, &errand->findings);
        buffer_set(&errand->text, document_text(document));
        review->job = job_start(check, errand);
        return;
    }
    /* What a stand-in lacks would only bring warnings that mislead. */
    const Diag *errors = document_is_sound(document) ? &errand->findings : &document->findings;
    take_check(review, NULL, remarks_of_findings(document->level, errors),
               wires_of(document->level));
    diag_clear(&errand->findings);
    remarks_free(&review->route);
    review->solved = review->begun;
}

void review_follow(Review *review, const Document *document, double now) {
    if (review->seen != document->version && review->seen > 0)
        review->changed_at = now;
    review->seen = document->version;
    if (review->job && review->is_solving &&
        (review->begun != review->seen || !review->wants_route))
        review->errand.stops = true;
    if (review->job && job_is_done(review->job))
        collect(review);
    if (!review->wants_route) {
        remarks_free(&review->route);
        review->solved = 0;
    }
    const bool pauses = now >= review->changed_at + PAUSE;
    if (review->job)
        return;
    if (review->begun != review->seen && (pauses || !document_is_long(document))) {
        begin_check(review, document);
    } else if (review->begun == review->seen && review->wants_route &&
               review->solved != review->seen && review->level && pauses) {
        review->errand = (Errand){.level = review->level};
        review->is_solving = true;
        review->job = job_start(solve, &review->errand);
    }
}

void review_free(Review *review) {
    review->errand.stops = true;
    if (review->job)
        collect(review);
    take_check(review, NULL, (Remarks){0}, (Wires){0});
    remarks_free(&review->route);
}
