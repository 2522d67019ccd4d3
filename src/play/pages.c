#include "play/pages.h"

#include "platform/window.h"

Menu *page_begin(Menus *menus, const MenuFrame *frame, const char *heading, float width,
                 float centre) {
    menu_begin(&menus->menu, frame->canvas, frame->devices, heading, width, centre);
    return &menus->menu;
}

void page_draw_logo(Canvas *canvas, float top) {
    const Rect logo = canvas->atlas->rects[SHEET_LOGO];
    const float width = fminf(264, canvas->width);
    canvas_picture(canvas,
                   (Box){floorf((canvas->width - width) / 2), floorf(top), width,
                         width * (float)logo.height / (float)logo.width},
                   logo, (Ink){{1, 1, 1}, 1});
}

void menus_veil(Canvas *canvas, float alpha) {
    canvas_fill(canvas, (Box){0, 0, canvas->width + 1, canvas->height + 1},
                (Ink){{0, 0, 0}, fminf(alpha, 1)});
}

MenuChoice page_choose(Menus *menus, const MenuFrame *frame, const MenuChoice *choices, int count,
                       MenuChoice on_back) {
    MenuChoice chosen = menu_backed_out(frame->devices) ? on_back : (MenuChoice){0};
    for (int i = 0; i < count; i++)
        if (!choices[i].hidden && (choices[i].action != DO_QUIT || window_can_close()) &&
            menu_item(&menus->menu, choices[i].label))
            chosen = choices[i];
    return chosen;
}

MenuChoice page_or_back(Menus *menus, const MenuFrame *frame, MenuChoice chosen, Screen screen) {
    const MenuChoice back = showing(screen), other = page_choose(menus, frame, &back, 1, back);
    return chosen.action ? chosen : other;
}

char *page_fitted(const Canvas *canvas, const char *text, float width) {
    const Span shown = canvas_clip(canvas, span_of(text), width);
    return *shown.end ? text_format("%.*s...", (int)span_length(shown), shown.start)
                      : text_copy(text);
}

MenuChoice page_question(Menus *menus, const MenuFrame *frame) {
    const MenuChoice back = showing(menus->asked_on);
    const MenuChoice choices[] = {{"No, go back", back.action, back.screen},
                                  {"Yes", menus->asked.action, .number = menus->asked.number,
                                   .dungeon = menus->asked.dungeon}};
    char heading[64];
    snprintf(heading, sizeof heading, "%s?", menus->asked.label);
    menu_footnote(page_begin(menus, frame, heading, 220, 0.5f), menus->asked.loses);
    return page_choose(menus, frame, choices, COUNT_OF(choices), back);
}

Span page_time(Canvas *canvas, uint32_t ticks) {
    const uint32_t seconds = ticks / TICKS_PER_SECOND;
    if (seconds >= 3600)
        return canvas_format(canvas, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
                             seconds % 60);
    return canvas_format(canvas, "%u:%02u.%u", seconds / 60, seconds % 60,
                         ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
}

const char *page_descent_line(const MenuFrame *frame) {
    return canvas_format(frame->canvas, "Seed %0*d  •  Depth %d  •  Deepest %d", SEED_DIGITS,
                         frame->descent.seed, frame->descent.depth, frame->records->deepest.depth)
        .start;
}
