#include "editor/history.h"

#include <stdlib.h>

enum { BEFORE, AFTER };

void history_start(History *history, Span text) {
    buffer_set(&history->text, text);
    buffer_set(&history->committed, text);
}

void history_draft(History *history, Span text, Tile shift) {
    buffer_set(&history->text, text);
    history->origin = tile_add(history->origin, shift);
}

static void drop_steps(History *history, int kept) {
    while (history->steps.count > kept) {
        Step *step = &history->steps.items[--history->steps.count];
        free(step->bytes[BEFORE]);
        free(step->bytes[AFTER]);
    }
}

static bool has_draft(const History *history) {
    return !span_equal(buffer_span(&history->text), buffer_span(&history->committed));
}

bool history_commit(History *history) {
    if (!has_draft(history))
        return false;
    Span old = buffer_span(&history->committed), fresh = buffer_span(&history->text);
    while (old.start < old.end && fresh.start < fresh.end && *old.start == *fresh.start) {
        old.start++;
        fresh.start++;
    }
    while (old.start < old.end && fresh.start < fresh.end && old.end[-1] == fresh.end[-1]) {
        old.end--;
        fresh.end--;
    }
    drop_steps(history, history->done);
    ARRAY_PUSH(history->steps, (Step){(int)(fresh.start - history->text.text),
                                      {(int)span_length(old), (int)span_length(fresh)},
                                      {span_copy(old), span_copy(fresh)},
                                      {history->committed_origin, history->origin}});
    history->done++;
    buffer_set(&history->committed, buffer_span(&history->text));
    history->committed_origin = history->origin;
    return true;
}

bool history_revert(History *history) {
    if (!has_draft(history))
        return false;
    buffer_set(&history->text, buffer_span(&history->committed));
    history->origin = history->committed_origin;
    return true;
}

static void cross(History *history, const Step *step, int to) {
    const char *at = history->committed.text + step->offset;
    buffer_splice(&history->text, buffer_span(&history->committed),
                  (Span){at, at + step->lengths[!to]},
                  (Span){step->bytes[to], step->bytes[to] + step->lengths[to]});
    buffer_set(&history->committed, buffer_span(&history->text));
    history->origin = history->committed_origin = step->origins[to];
}

bool history_undo(History *history) {
    history_commit(history);
    if (history->done == 0)
        return false;
    cross(history, &history->steps.items[--history->done], BEFORE);
    return true;
}

bool history_redo(History *history) {
    history_commit(history);
    if (history->done == history->steps.count)
        return false;
    cross(history, &history->steps.items[history->done++], AFTER);
    return true;
}

void history_change_all(History *history,
                        void (*change)(Buffer *out, Span text, const void *context),
                        const void *context) {
    history_commit(history);
    const int done = history->done;
    while (history_undo(history))
        continue;
    History changed = {0};
    change(&changed.text, buffer_span(&history->text), context);
    buffer_set(&changed.committed, buffer_span(&changed.text));
    /* Two versions may become the same, and the step between them none. */
    int changed_done = 0;
    while (history_redo(history)) {
        change(&changed.text, buffer_span(&history->text), context);
        changed.origin = history->origin;
        changed_done += history_commit(&changed) && history->done <= done;
    }
    while (changed.done > changed_done)
        history_undo(&changed);
    history_free(history);
    *history = changed;
}

void history_free(History *history) {
    drop_steps(history, 0);
    free(history->steps.items);
    free(history->text.text);
    free(history->committed.text);
    *history = (History){0};
}
