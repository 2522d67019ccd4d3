#include "play/pages_ends.h"

#include "play/sunrise.h"
#include "play/tally.h"

#include <stdlib.h>

#define SHORT_CAMPAIGNS_END                                                                        \
    "The Snuffer's bell lies cold. Behind you, stair by stair, the old fires take heart, and "     \
    "light climbs after you towards the morning.\n\nEvery level here is a text file. Open one, "   \
    "change it, and save."

/* A file has one line for such a text, so "\n" stands for the end of one. */
static Buffer lines_of(const char *text) {
    Buffer lines = {0};
    for (const char *at = text; *at; at++) {
        const bool ends = at[0] == '\\' && at[1] == 'n';
        buffer_add(&lines, ends ? span_of("\n") : (Span){at, at + 1});
        at += ends;
    }
    return lines;
}

static float page_age(const Menus *menus, const MenuFrame *frame) {
    return (float)(frame->devices->seconds - menus->opened_at);
}

/* Returns the words for the end of a whole campaign, or NULL if this is no such end. */
static const char *closing_credits(const MenuFrame *frame) {
    const char *credits = frame->is_guest ? frame->credits : SHORT_CAMPAIGNS_END;
    return frame->keeps_progress && !frame->has_next_level && credits && *credits ? credits : NULL;
}

static MenuChoice story(Menus *menus, const MenuFrame *frame, int text, MenuChoice onward) {
    Canvas *canvas = frame->canvas;
    const Buffer lines = lines_of(names_text(&frame->level->texts, text));
    const float width = fminf(380, canvas->width - 16);
    const float height =
        canvas_measure_lines(canvas, buffer_span(&lines), (Box){0, 0, width, canvas->height - 80})
            .height;
    const float top = floorf((canvas->height - height) / 2);
    canvas_centred(canvas, canvas->width / 2, top - 30, INK_GOLD,
                   canvas_clip(canvas, span_of(level_title(frame->level)), width));
    canvas_lines(canvas, (Box){(canvas->width - width) / 2, top, width, height}, INK_TEXT,
                 buffer_span(&lines), true);
    free(lines.text);
    page_begin(menus, frame, NULL, 90, (top + height + 26) / canvas->height);
    return page_choose(menus, frame, &onward, 1, onward);
}

MenuChoice page_intro(Menus *menus, const MenuFrame *frame) {
    menus_veil(frame->canvas, 0.8f);
    return story(menus, frame, frame->level->header.intro,
                 (MenuChoice){"Go on", DO_SHOW, SCREEN_PLAYING});
}

MenuChoice page_outro(Menus *menus, const MenuFrame *frame) {
    if (closing_credits(frame))
        sunrise_draw(frame->canvas, page_age(menus, frame));
    else
        menus_veil(frame->canvas, 0.95f);
    return story(menus, frame, frame->level->header.outro, (MenuChoice){"Go on", DO_NEXT_LEVEL});
}

MenuChoice page_tally(Menus *menus, const MenuFrame *frame) {
    Canvas *canvas = frame->canvas;
    const MenuChoice onward = {frame->descent.depth ? "Go deeper" : "Go on", DO_LEAVE_TALLY};
    const float age = page_age(menus, frame);
    const float top = floorf((canvas->height - TALLY_HEIGHT) / 2) + 6;
    menus_veil(canvas, fmaxf(1 - age, 0.92f));
    if (!frame->settings->values[SETTING_CALM])
        tally_draw_embers(canvas, age);
    tally_draw_heading(canvas, top - 66, level_title(frame->level),
                       frame->descent.depth ? page_descent_line(frame)
                                            : "You have found the way out");
    tally_draw(canvas, top, &frame->score, age);
    page_begin(menus, frame, NULL, 90, (top + TALLY_HEIGHT + 30) / canvas->height);
    return page_choose(menus, frame, &onward, 1, onward);
}

MenuChoice page_ending(Menus *menus, const MenuFrame *frame) {
    Canvas *canvas = frame->canvas;
    const bool stranded = frame->has_next_level, finished = frame->keeps_progress && !stranded;
    const char *credits = closing_credits(frame);
    const bool triumph = credits;
    const Score total = {records_total(frame->records)};
    const bool has_total = finished && total.tally.levels > 1;
    const float age = page_age(menus, frame);
    const float top = floorf((canvas->height - TALLY_HEIGHT) / 2) + 6;
    const MenuChoice choices[] = {
        {"Try the next level again", DO_NEXT_LEVEL, .hidden = !stranded},
        {"Play it again", finished ? DO_BEGIN_AGAIN : DO_PLAY_AGAIN, .hidden = triumph},
        {"Title screen", DO_TITLE},
        {"Quit", DO_QUIT}};
    /* After an outro, the sun is already up. */
    if (triumph)
        sunrise_draw(canvas, frame->level->header.outro == NO_NAME ? age : INFINITY);
    else
        menus_veil(canvas, 0.92f);
    if (finished && !triumph && !frame->settings->values[SETTING_CALM])
        tally_draw_embers(canvas, age);
    if (triumph && !has_total)
        page_draw_logo(canvas, canvas->height * 0.06f);
    const Buffer lines = lines_of(triumph ? credits : "");
    canvas_lines(canvas,
                 (Box){canvas->width / 2 - 195, has_total ? top - 66 : canvas->height * 0.4f, 390,
                       5 * LINE_HEIGHT},
                 INK_TEXT, buffer_span(&lines), true);
    free(lines.text);
    if (has_total) {
        const float heading = top - (triumph ? 104 : 56);
        if (heading >= 0)
            tally_draw_heading(canvas, heading, "The End", "");
        tally_draw(canvas, top + (triumph ? 12 : -12), &total, age);
    }
    if (triumph || has_total)
        page_begin(menus, frame, NULL, 130,
                   (top + TALLY_HEIGHT + (triumph ? 46 : 32)) / canvas->height);
    else
        page_begin(menus, frame, stranded ? "The next level cannot be loaded" : "The way out!", 220,
                   0.5f);
    return page_choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}
