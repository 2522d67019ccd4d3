#include "editor/history.h"

#include <stdlib.h>
#include <string.h>

enum { BEFORE, AFTER };

void edit_add(Edit *edit, const History *history, Span part, Span fresh, int label) {
    while (part.start < part.end && fresh.start < fresh.end && *part.start == *fresh.start) {
        part.start++;
        fresh.start++;
    }
    while (part.start < part.end && fresh.start < fresh.end && part.end[-1] == fresh.end[-1]) {
        part.end--;
        fresh.end--;
    }
    if (span_empty(part) && span_empty(fresh))
        return;
    const Splice *last = edit->count > 0 ? &edit->items[edit->count - 1] : &(Splice){0};
    const int offset = (int)(part.start - history->text.text);
    const int grown =
        last->offsets[AFTER] + last->lengths[AFTER] - last->offsets[BEFORE] - last->lengths[BEFORE];
    ARRAY_PUSH(*edit, (Splice){label,
                               {offset, offset + grown},
                               {(int)span_length(part), (int)span_length(fresh)},
                               {span_copy(part), span_copy(fresh)}});
}

static int end_of(const Splice *splice, int side) {
    return splice->offsets[side] + splice->lengths[side];
}

/* Moves the stretch that follows a splice, if it goes the given way. */
static void move_stretch(Buffer *text, const Edit *edit, int n, int to, int way) {
    const int start = end_of(&edit->items[n], !to), target = end_of(&edit->items[n], to);
    const int end = n + 1 < edit->count ? edit->items[n + 1].offsets[!to] : text->length + 1;
    if (way < 0 ? target < start : target > start)
        memmove(text->text + target, text->text + start, (size_t)(end - start));
}

/* Each byte moves at most once, and none at all where the lengths stay. */
static void cross(History *history, const Edit *edit, int to) {
    Buffer *text = &history->text;
    const Splice *last = &edit->items[edit->count - 1];
    const int old_length = text->length, growth = end_of(last, to) - end_of(last, !to);
    while (text->length < old_length + growth)
        buffer_add(text, span_of(" "));
    text->text[text->length = old_length] = '\0';
    for (int n = 0; n < edit->count; n++)
        move_stretch(text, edit, n, to, -1);
    for (int n = edit->count - 1; n >= 0; n--)
        move_stretch(text, edit, n, to, 1);
    text->length += growth;
    for (const Splice *splice = edit->items; splice <= last; splice++) {
        memcpy(text->text + splice->offsets[to], splice->bytes[to], (size_t)splice->lengths[to]);
        ARRAY_PUSH(history->news,
                   (News){splice->label, splice->lengths[to] - splice->lengths[!to]});
    }
}

static void cross_step(History *history, const Step *step, int to) {
    for (int n = 0; n < step->edits.count; n++)
        cross(history, &step->edits.items[to == AFTER ? n : step->edits.count - 1 - n], to);
    const int way = to == AFTER ? 1 : -1;
    history->origin = tile_add(history->origin, (Tile){way * step->shift.x, way * step->shift.y});
}

static void edit_free(Edit *edit) {
    for (int i = 0; i < edit->count; i++) {
        free(edit->items[i].bytes[BEFORE]);
        free(edit->items[i].bytes[AFTER]);
    }
    free(edit->items);
}

static void step_free(Step *step) {
    for (int i = 0; i < step->edits.count; i++)
        edit_free(&step->edits.items[i]);
    free(step->edits.items);
    *step = (Step){0};
}

void history_draft(History *history, Edit edit) {
    if (edit.count == 0)
        return;
    cross(history, &edit, AFTER);
    ARRAY_PUSH(history->draft.edits, edit);
}

void history_shift(History *history, Tile shift) {
    history->draft.shift = tile_add(history->draft.shift, shift);
    history->origin = tile_add(history->origin, shift);
}

void history_retract(History *history) {
    Edit *last = &history->draft.edits.items[--history->draft.edits.count];
    cross(history, last, BEFORE);
    edit_free(last);
}

static void drop_steps(History *history, int kept) {
    while (history->steps.count > kept)
        step_free(&history->steps.items[--history->steps.count]);
}

bool history_commit(History *history) {
    if (history->draft.edits.count == 0)
        return false;
    drop_steps(history, history->done++);
    ARRAY_PUSH(history->steps, history->draft);
    history->draft = (Step){0};
    return true;
}

bool history_revert(History *history) {
    const bool has_draft = history->draft.edits.count > 0;
    cross_step(history, &history->draft, BEFORE);
    step_free(&history->draft);
    return has_draft;
}

bool history_undo(History *history) {
    history_commit(history);
    if (history->done == 0)
        return false;
    cross_step(history, &history->steps.items[--history->done], BEFORE);
    return true;
}

bool history_redo(History *history) {
    history_commit(history);
    if (history->done == history->steps.count)
        return false;
    cross_step(history, &history->steps.items[history->done++], AFTER);
    return true;
}

void history_change_all(History *history,
                        void (*change)(Buffer *out, Span text, const void *context),
                        const void *context, int label) {
    history_commit(history);
    const int done = history->done;
    while (history_undo(history))
        continue;
    History changed = {0};
    Buffer next = {0};
    change(&changed.text, buffer_span(&history->text), context);
    /* Two versions may become the same, and the step between them none. */
    int changed_done = 0;
    while (history_redo(history)) {
        Edit edit = {0};
        change(&next, buffer_span(&history->text), context);
        edit_add(&edit, &changed, buffer_span(&changed.text), buffer_span(&next), label);
        history_draft(&changed, edit);
        history_shift(&changed, history->steps.items[history->done - 1].shift);
        changed_done += history_commit(&changed) && history->done <= done;
    }
    while (changed.done > changed_done)
        history_undo(&changed);
    free(next.text);
    history_free(history);
    *history = changed;
}

void history_free(History *history) {
    drop_steps(history, 0);
    step_free(&history->draft);
    free(history->steps.items);
    free(history->news.items);
    free(history->text.text);
    *history = (History){0};
}
