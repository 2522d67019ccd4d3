#include "play/hints.h"

#include "world/space.h"

#include <stdlib.h>

/* All of these are seconds. A frame that is slow anyway can spare a longer slice. */
#define SHORTEST_SLICE 0.004
#define LONGEST_SLICE 0.012
#define PATIENCE 4.0
#define LONGEST_WAIT 40.0 /* A level that never stops changing would keep it thinking for ever. */
#define SHOWN_FOR 20.0
#define BENEFIT_OF_DOUBT 0.5 /* After a change, a hint stays this long while it is checked. */
#define UNNOTICED 0.15

void hints_ask(Hints *hints, double now) {
    if (hints->asked_at == 0)
        hints->asked_at = now;
}

void hints_forget(Hints *hints) {
    adviser_destroy(hints->adviser);
    free(hints->text.text);
    *hints = (Hints){0};
}

static bool is_shown(const Hints *hints, double now) {
    return now < hints->shown_until && now < hints->stood_at + BENEFIT_OF_DOUBT;
}

void hints_update(Hints *hints, const Game *game, double now, double elapsed) {
    if (game->outcome != OUTCOME_UNFINISHED)
        hints->asked_at = hints->shown_until = 0;
    if (hints->asked_at == 0 && !is_shown(hints, now - elapsed))
        return;
    if (!hints->adviser)
        hints->adviser = adviser_create(game->level, PATIENCE);
    const Hint *answer =
        adviser_think(hints->adviser, game, fmax(SHORTEST_SLICE, fmin(elapsed / 4, LONGEST_SLICE)));
    if (hints->asked_at > 0 && (answer || now > hints->asked_at + LONGEST_WAIT)) {
        hints->asked_at = 0;
        hints->shown = answer ? *answer : (Hint){HINT_UNSURE};
        hints->shown_until = now + SHOWN_FOR;
        hints->stood_at = answer ? now : hints->shown_until;
    } else if (answer && hints_agree(answer, &hints->shown)) {
        hints->shown = *answer;
        hints->stood_at = now;
    } else if (answer) {
        hints->shown_until = 0;
    }
}

static float alpha_of(const Hints *hints, double now) {
    return is_shown(hints, now) ? (float)fmin(hints->shown_until - now, 1) : 0;
}

bool hints_mark(const Hints *hints, const HudFrame *frame, HintMark *mark) {
    const Hint *hint = &hints->shown;
    if (hint->kind != HINT_STEP || !is_shown(hints, frame->seconds))
        return false;
    const Point place = hint_place(hint, frame->game);
    const bool means_floor = hint->move.deed == DEED_THROW ||
                             (hint->move.deed == DEED_STEP && hint->move.thing == NO_THING);
    *mark = (HintMark){
        place,
        hint->pushes > 0 ? tile_centre(hint->end) : place,
        floor_under(frame->game->level, place),
        means_floor                    ? 0
        : hint->move.deed == DEED_STEP ? 0.6f
                                       : 0.9f,
        frame->settings->values[SETTING_CALM] ? 0 : (float)(1 + sin(frame->seconds * 4)) / 2,
        alpha_of(hints, frame->seconds)};
    return true;
}

void hints_draw_words(Hints *hints, Canvas *canvas, const HudFrame *frame, bool on_map) {
    /* It lies below the signs, and clear of what is carried. */
    const float width = fmaxf(canvas->width - 390, 250);
    const Point at = {canvas->width / 2, canvas->height - (on_map ? 24.0f : 28.0f)};
    const float alpha = alpha_of(hints, frame->seconds);
    hints->text.length = 0;
    if (alpha > 0 && hints->shown.kind != HINT_NONE) {
        const Ink ink = ink_faded(hints->shown.kind == HINT_STEP ? INK_HINT : INK_GOLD, alpha);
        hint_describe(&hints->text, &hints->shown, frame->game,
                      action_label(frame->settings, ACTION_UNDO, frame->means));
        canvas_frame(
            canvas,
            canvas_note(canvas, at, (Point){0.5f, 1}, width, ink, buffer_span(&hints->text)),
            ink_faded(ink, 0.4f));
    } else if (hints->asked_at > 0 && frame->seconds > hints->asked_at + UNNOTICED) {
        canvas_note(canvas, at, (Point){0.5f, 1}, width, INK_DIM, span_of("Thinking..."));
    }
}
