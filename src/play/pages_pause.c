#include "play/pages_pause.h"

#define LOSES_RECENT "What you have done since the checkpoint will be lost."
#define LOSES_LEVEL "All that you have done in this level will be lost, checkpoints too."

MenuChoice page_pause(Menus *menus, const MenuFrame *frame) {
    const bool watching = frame->watching;
    const char *unsaved = frame->keeps_progress && frame->advanced ? LOSES_RECENT : NULL;
    const MenuChoice choices[] = {
        {"Go on", DO_SHOW, SCREEN_PLAYING},
        {"Hint", DO_HINT, .hidden = watching},
        {"Take back a push or turn", DO_UNDO, .hidden = watching || !frame->can_undo},
        {"Restart", DO_SHOW, SCREEN_RESTART, .hidden = watching},
        {"Settings", DO_SHOW, SCREEN_SETTINGS},
        {"Tools", DO_SHOW, SCREEN_TOOLS},
        {"Title screen", DO_TITLE, .hidden = watching, .loses = unsaved},
        {"Quit", DO_QUIT, .loses = unsaved}};
    const Span heading = frame->secrets.total > 0
                             ? canvas_format(frame->canvas, "Paused   Secrets: %d of %d",
                                             frame->secrets.done, frame->secrets.total)
                             : span_of("Paused");
    Menu *menu = page_begin(menus, frame, heading.start, 220, 0.45f);
    if (frame->descent.depth)
        menu_footnote(menu, page_descent_line(frame));
    return page_choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_PLAYING));
}

MenuChoice page_restart(Menus *menus, const MenuFrame *frame) {
    const bool has_levels = frame->keeps_progress && !frame->descent.depth;
    const MenuChoice choices[] = {
        {"Restart from the checkpoint", DO_RESTART, .loses = frame->advanced ? LOSES_RECENT : NULL},
        {"Restart the level", DO_RESTART_LEVEL, .loses = LOSES_LEVEL},
        {"Choose a level", DO_SHOW, SCREEN_LEVELS,
         .hidden = !has_levels || frame->records->reached.count < 2},
        {"Begin the dungeon again", DO_BEGIN_AGAIN, .hidden = !has_levels || !frame->is_guest,
         .loses = LOSES_DUNGEON},
        showing(SCREEN_PAUSE)};
    page_begin(menus, frame, "Restart", 220, 0.45f);
    return page_choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_PAUSE));
}

MenuChoice page_tools(Menus *menus, const MenuFrame *frame) {
    static const char *const tools[] = {
        [1] = "Tune the look",          [2] = "Inspect the light", [3] = "Statistics",
        [4] = "Next view of the light", [5] = "Reload the level",  [6] = "Fly",
        [7] = "Edit this level",        [11] = "Full screen",      [12] = "Screenshot"};
    Menu *menu = page_begin(menus, frame, "Tools", 220, 0.45f);
    MenuChoice chosen = {0};
    for (int key = 1; key < COUNT_OF(tools); key++)
        if (tools[key] &&
            menu_entry(menu, tools[key], canvas_format(frame->canvas, "F%d", key).start))
            chosen = (MenuChoice){tools[key], DO_TOOL, .number = key};
    menu_footnote(menu, "The keys work in play too. Tuning and editing need a mouse.");
    return page_or_back(menus, frame, chosen, SCREEN_PAUSE);
}

MenuChoice page_dead(Menus *menus, const MenuFrame *frame) {
    const bool for_good = frame->permadeath;
    const MenuChoice choices[] = {
        {"Rise at the checkpoint", DO_RESTART, .hidden = for_good},
        {"Restart the level", DO_RESTART_LEVEL, .hidden = for_good, .loses = LOSES_LEVEL},
        {"Title screen", DO_TITLE},
        {"Quit", DO_QUIT}};
    Menu *menu = page_begin(menus, frame, "Your light has gone out", 220, 0.5f);
    if (frame->descent.depth)
        menu_footnote(menu, page_descent_line(frame));
    return page_choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}
