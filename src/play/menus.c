#include "play/menus.h"

#include "play/pages_ends.h"
#include "play/pages_pause.h"
#include "play/pages_settings.h"
#include "play/pages_title.h"

static const struct {
    Page *page;
    bool is_sudden;
} PAGES[] = {
    [SCREEN_TITLE] = {page_title},         [SCREEN_NEW_GAME] = {page_new_game},
    [SCREEN_LEVELS] = {page_levels},       [SCREEN_DESCENT] = {page_descent},
    [SCREEN_WORKSHOP] = {page_workshop},   [SCREEN_SHELF] = {page_shelf},
    [SCREEN_DUNGEON] = {page_dungeon},     [SCREEN_INTRO] = {page_intro, true},
    [SCREEN_TALLY] = {page_tally, true},   [SCREEN_OUTRO] = {page_outro, true},
    [SCREEN_PAUSE] = {page_pause, true},   [SCREEN_RESTART] = {page_restart},
    [SCREEN_TOOLS] = {page_tools},         [SCREEN_SETTINGS] = {page_settings},
    [SCREEN_CONTROLS] = {page_controls},   [SCREEN_DEAD] = {page_dead},
    [SCREEN_ENDING] = {page_ending, true}, [SCREEN_QUESTION] = {page_question, true},
};

void menus_open(Menus *menus, Screen screen, bool has_just_died, double now) {
    menus->menu = has_just_died             ? menu_unasked(now)
                  : PAGES[screen].is_sudden ? menu_wary(now)
                                            : (Menu){0};
    menus->opened_at = now;
    menus->binding = 0;
}

MenuChoice menus_run(Menus *menus, Screen screen, const MenuFrame *frame) {
    menus->changed_settings = false;
    const MenuChoice choice = PAGES[screen].page(menus, frame);
    menu_end(&menus->menu);
    if (!choice.loses)
        return choice;
    menus->asked = choice;
    menus->asked_on = screen;
    return showing(SCREEN_QUESTION);
}
