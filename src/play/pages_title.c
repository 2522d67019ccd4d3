#include "play/pages_title.h"

#include "play/pages_settings.h"

#include <stdlib.h>

static MenuChoice under_logo(Menus *menus, const MenuFrame *frame, const MenuChoice *choices,
                             int count, MenuChoice on_back) {
    page_draw_logo(frame->canvas, frame->canvas->height * 0.08f);
    page_begin(menus, frame, NULL, 130, 0.72f);
    return page_choose(menus, frame, choices, count, on_back);
}

static MenuChoice choice_of_level(int most_reached) {
    return (MenuChoice){"Choose a level", DO_SHOW, SCREEN_LEVELS, .hidden = most_reached < 2};
}

MenuChoice page_title(Menus *menus, const MenuFrame *frame) {
    const MenuChoice choices[] = {
        {"Continue", DO_CONTINUE, .hidden = !frame->can_continue},
        {"New game", DO_SHOW, SCREEN_NEW_GAME},
        choice_of_level(
            max_int(frame->records->reached.count, frame->shelf->items[0].records.reached.count)),
        {"Endless descent", DO_SHOW_DESCENT},
        {"More dungeons", DO_SHOW, SCREEN_SHELF},
        {"Workshop", DO_SHOW, SCREEN_WORKSHOP},
        {"Settings", DO_SHOW, SCREEN_SETTINGS},
        {"Quit", DO_QUIT}};
    return under_logo(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
}

MenuChoice page_workshop(Menus *menus, const MenuFrame *frame) {
    const MenuChoice choices[] = {{"Make a level", DO_MAKE_LEVEL},
                                  {"Gallery of light", DO_GALLERY},
                                  {"Sandbox", DO_SANDBOX},
                                  showing(SCREEN_TITLE)};
    return under_logo(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_TITLE));
}

/* Adds the rows that say how hard a game is to be. */
static void offer_terms(Menus *menus, const MenuFrame *frame) {
    page_setting(menus, frame, SETTING_DIFFICULTY);
    menus->one_life ^=
        menu_value(&menus->menu, "After a death",
                   span_of(menus->one_life ? "← the game ends →" : "← rise again →")) != 0;
}

/* Says what each difficulty means, and lights the chosen one. Returns where its panel ends. */
static float explain_difficulties(const Menu *menu, const MenuFrame *frame) {
    static const char *const lines[][2] = {
        [DIFFICULTY_GENTLE] = {"Gentle",
                               "For the puzzles: slow monsters, slight wounds that heal."},
        [DIFFICULTY_NORMAL] = {"Normal", "Fights are won by moving, and by using the light."},
        [DIFFICULTY_HARSH] = {"Harsh", "Monsters are quick, and they hit harder."}};
    enum { WIDTH = 372, INDENT = 54 };
    Canvas *canvas = frame->canvas;
    const Box panel = {floorf((canvas->width - WIDTH) / 2), menu_foot(menu), WIDTH,
                       3 * LINE_HEIGHT + 10};
    if (menu->rows == 0)
        return 0;
    canvas_fill(canvas, panel, INK_PANEL);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const bool chosen = i == frame->settings->values[SETTING_DIFFICULTY];
        const float y = panel.y + 5 + (float)i * LINE_HEIGHT;
        canvas_text(canvas, panel.x + 8, y, chosen ? INK_GOLD : INK_DIM, span_of(lines[i][0]));
        canvas_text(canvas, panel.x + INDENT, y, chosen ? INK_TEXT : INK_DIM, span_of(lines[i][1]));
    }
    return panel.y + panel.height;
}

MenuChoice page_new_game(Menus *menus, const MenuFrame *frame) {
    const Dungeon *campaign = frame->shelf->items;
    const bool is_short = menus->short_campaign || frame->has_own_chain;
    const bool has_save = is_short ? frame->has_save : campaign->has_save;
    const MenuChoice begin = {"Begin", DO_BEGIN, .dungeon = !is_short,
                              .loses = has_save ? LOSES_SAVE : NULL};
    Menu *menu = page_begin(menus, frame, "New game", 230, 0.3f);
    const float top = explain_difficulties(menu, frame) + 8;
    const MenuChoice chosen = page_choose(menus, frame, &begin, 1, (MenuChoice){0});
    if (!frame->has_own_chain) {
        canvas_note(frame->canvas, (Point){frame->canvas->width / 2, top}, (Point){0.5f, 0}, 372,
                    ink_faded(INK_GOLD, menu->rows > 0),
                    span_of(is_short
                                ? "A short campaign: five levels of torches, shadows and bombs."
                                : campaign->about));
        menus->short_campaign ^=
            menu_value(menu, "Campaign",
                       canvas_format(frame->canvas, "← %s →",
                                     is_short ? SHORT_CAMPAIGN : campaign->name)) != 0;
    }
    offer_terms(menus, frame);
    /* The title's Continue takes only the latest save, so an older one is reached from here. */
    const MenuChoice go_on = {"Continue its saved game instead",
                              is_short ? DO_CONTINUE_SHORT : DO_CONTINUE_LONG, .hidden = !has_save};
    const MenuChoice other = page_choose(menus, frame, &go_on, 1, (MenuChoice){0});
    return page_or_back(menus, frame, chosen.action ? chosen : other, SCREEN_TITLE);
}

static void explain_descent(const Menus *menus, const MenuFrame *frame) {
    const Menu *menu = &menus->menu;
    Canvas *canvas = frame->canvas;
    if (menu->dial)
        canvas_format(canvas, "Type the seed, or choose a digit with ← → and turn it with ↑ ↓.");
    else if (menus->deepest.depth)
        canvas_format(canvas, "Your deepest is depth %d, from seed %0*d.", menus->deepest.depth,
                      SEED_DIGITS, menus->deepest.seed);
    else
        canvas_format(canvas,
                      "Each level is harder than the last. Share a seed to share its levels.");
    const float top = explain_difficulties(menu, frame) + 8;
    if (menu->rows > 0)
        canvas_note(canvas, (Point){canvas->width / 2, top}, (Point){0.5f, 0}, 420, INK_GOLD,
                    buffer_span(&canvas->scratch));
}

MenuChoice page_descent(Menus *menus, const MenuFrame *frame) {
    const Descent saved = menus->saved_descent;
    char go_on[64];
    snprintf(go_on, sizeof go_on, "Continue seed %0*d at depth %d", SEED_DIGITS, saved.seed,
             saved.depth);
    const MenuChoice choices[] = {
        {go_on, DO_CONTINUE_DESCENT, .hidden = !saved.depth},
        {"Begin a new descent", DO_BEGIN_DESCENT,
         .loses = saved.depth ? "Your saved descent will be lost." : NULL}};
    Menu *menu = page_begin(menus, frame, "Endless descent", 230, 0.36f);
    const bool was_dialling = menu->dial;
    explain_descent(menus, frame);
    MenuChoice chosen = page_choose(menus, frame, choices, COUNT_OF(choices), (MenuChoice){0});
    menu_number(menu, "Seed", &menus->seed, SEED_DIGITS);
    offer_terms(menus, frame);
    chosen = page_or_back(menus, frame, chosen, SCREEN_TITLE);
    /* The press that backs out of the dial does not also leave the page. */
    return was_dialling && menu_backed_out(frame->devices) ? (MenuChoice){0} : chosen;
}

/* Adds a row for each level that has been reached in one of the shelf's dungeons, counted from 1,
 * or with 0 in the game in hand. */
static void offer_levels(Menu *menu, const MenuFrame *frame, int dungeon, MenuChoice *chosen) {
    const Records *records = dungeon ? &frame->shelf->items[dungeon - 1].records : frame->records;
    const bool has_save = dungeon ? frame->shelf->items[dungeon - 1].has_save : frame->has_save;
    for (int i = 0; i < records->reached.count; i++) {
        const Reached *reached = &records->reached.items[i];
        const uint32_t best = records_best(records, reached->hash);
        char *whole = text_format("%d. %s", i + 1, reached->name);
        char *label = page_fitted(frame->canvas, whole, menu->width - 80);
        if (menu_entry(menu, label, best ? page_time(frame->canvas, best).start : ""))
            *chosen = (MenuChoice){"Begin that level", DO_RETURN_TO_LEVEL, .number = i,
                                   .dungeon = dungeon, .loses = has_save ? LOSES_SAVE : NULL};
        free(label);
        free(whole);
    }
}

/* From the title, it has the levels of both campaigns. */
MenuChoice page_levels(Menus *menus, const MenuFrame *frame) {
    Menu *menu = page_begin(menus, frame, "Choose a level", 280, 0.45f);
    MenuChoice chosen = {0};
    if (menus->levels_from == SCREEN_TITLE)
        offer_levels(menu, frame, 1, &chosen);
    offer_levels(menu, frame, menus->levels_from == SCREEN_DUNGEON ? menus->dungeon + 1 : 0,
                 &chosen);
    menu_footnote(menu, "You begin with what you last brought there. The times are your best.");
    return page_or_back(menus, frame, chosen, menus->levels_from);
}

MenuChoice page_shelf(Menus *menus, const MenuFrame *frame) {
    Menu *menu = page_begin(menus, frame, "More dungeons", 400, 0.42f);
    MenuChoice chosen = {0};
    for (int i = 0; i < frame->shelf->count; i++) {
        const Dungeon *dungeon = &frame->shelf->items[i];
        char *whole =
            text_format("%s%s%s", dungeon->name, *dungeon->author ? ", by " : "", dungeon->author);
        char *label = page_fitted(frame->canvas, whole, menu->width - 160),
             *progress = page_fitted(frame->canvas, dungeon->progress, 120);
        if (menu_entry(menu, label, progress)) {
            menus->dungeon = i;
            chosen = showing(SCREEN_DUNGEON);
        }
        free(progress);
        free(label);
        free(whole);
    }
    const char *about =
        menu->focus < frame->shelf->count ? frame->shelf->items[menu->focus].about : "";
    char *brief = page_fitted(frame->canvas, about, 390);
    menu_footnote(menu,
                  canvas_format(frame->canvas,
                                "%s%sDrop a zip or a level on this window to play it%s%s", brief,
                                *brief ? "\n" : "", frame->folder ? ", or keep it in\n" : "",
                                frame->folder ? frame->folder : "")
                      .start);
    free(brief);
    return page_or_back(menus, frame, chosen, SCREEN_TITLE);
}

MenuChoice page_dungeon(Menus *menus, const MenuFrame *frame) {
    const Dungeon *shown = &frame->shelf->items[menus->dungeon];
    const MenuChoice choices[] = {{"Continue", DO_CONTINUE_DUNGEON, .hidden = !shown->has_save},
                                  {shown->has_save ? "Begin again" : "Play", DO_BEGIN_DUNGEON,
                                   .loses = shown->has_save ? LOSES_DUNGEON : NULL},
                                  choice_of_level(shown->records.reached.count),
                                  {"Edit", DO_EDIT_DUNGEON, .hidden = !shown->can_be_edited},
                                  showing(SCREEN_SHELF)};
    char *name = page_fitted(frame->canvas, shown->name, 280);
    Menu *menu = page_begin(menus, frame, name, 300, 0.35f);
    if (*shown->author || *shown->about)
        menu_footnote(menu, canvas_format(frame->canvas, "%s%s%s%s", shown->about,
                                          *shown->author && *shown->about ? "\n\n" : "",
                                          *shown->author ? "By " : "", shown->author)
                                .start);
    free(name);
    return page_choose(menus, frame, choices, COUNT_OF(choices), showing(SCREEN_SHELF));
}
