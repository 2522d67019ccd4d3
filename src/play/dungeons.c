#include "play/dungeons.h"

#include "base/file.h"
#include "import/load.h"
#include "play/campaign.h"
#include "play/editor_switch.h"
#include "play/reload.h"

#include <string.h>

#define DESCENT_STEM "descent"

static bool level_loads(const Data *data, const char *path, Diag *diag) {
    Constants *constants = constants_of_data(data, diag);
    Level *level = NULL;
    if (file_absence(path))
        diag_error(diag, (Place){.file = path}, "%s", file_absence(path));
    else if (constants)
        level = level_load(path, constants, diag);
    const bool loads = level != NULL;
    level_free(level);
    constants_free(constants);
    return loads;
}

/* Lays the pack of a path over the game in place of the last, and returns the level that is meant.
 * After an error it returns NULL, with the last pack back in its place. */
static char *change_pack(App *app, const char *path) {
    Diag diag = {0};
    char *last = app->pack.root ? text_copy(app->pack.root) : NULL;
    campaign_leave(app);
    char *level = pack_enter(&app->pack, &app->layers, path, &diag);
    if (level && !level_loads(app->data, level, &diag)) {
        free(level);
        level = NULL;
    }
    /* Warnings come again when the level is entered. */
    if (!level)
        app_report(app, &diag);
    if (!level && last)
        free(pack_enter(&app->pack, &app->layers, last, &diag));
    else if (!level)
        pack_leave(&app->pack, &app->layers);
    else if (last || app->pack.root)
        reload_data(app);
    diag_clear(&diag);
    free(last);
    return level;
}

static void choose_progress(App *app, const char *stem) {
    Diag diag = {0};
    app->campaign.keeps_progress = false;
    profile_choose_progress(&app->profile, stem, &diag);
    profile_refresh_progress(&app->profile, &diag);
    app_report(app, &diag);
}

static void take_up(App *app, const char *first_level) {
    char *first = text_copy(first_level), *stem = dungeon_progress_stem(&app->pack, first);
    free(app->campaign.first_level);
    app->campaign.first_level = first;
    app->campaign.is_guest = true;
    choose_progress(app, stem);
    free(stem);
}

void dungeons_start(App *app, const char *first_level, Visit visit) {
    take_up(app, first_level);
    const bool continues = visit == VISIT_CONTINUE && app->profile.has_save;
    if (continues)
        campaign_continue(app);
    if (app->campaign.keeps_progress)
        app_say(app, INK_TEXT, "You go on from where you were. The pause menu can begin again");
    else if (continues && campaign_has_saved_level(app))
        dungeons_to_title(app); /* A slip in that level's file must not cost the save. */
    else
        campaign_enter(app, text_copy(app->campaign.first_level),
                       (Campaign){.keeps_progress = true,
                                  .permadeath = visit == VISIT_ONE_LIFE,
                                  .is_guest = true});
}

bool dungeons_visit(App *app, const char *path, Visit visit) {
    char *level = change_pack(app, path);
    const bool opens = level != NULL;
    if (level && visit == VISIT_EDIT)
        editor_switch_open(app, level);
    else if (level && app->pack.root && !pack_is_named(path))
        campaign_enter(app, text_copy(level), (Campaign){.is_guest = true});
    else if (level)
        dungeons_start(app, level, visit);
    free(level);
    return opens;
}

void dungeons_return_to(App *app, const char *path, const Reached *reached) {
    char *first = change_pack(app, path);
    if (!first)
        return;
    take_up(app, first);
    campaign_return_to(app, reached, true);
    if (!app->campaign.keeps_progress)
        dungeons_to_title(app);
    free(first);
}

void dungeons_show_descent(App *app) {
    const char *folder = app->profile.folder;
    Menus *menus = &app->menus;
    Save save = {0};
    Records records = profile_peek_records(folder, DESCENT_STEM);
    menus->saved_descent =
        profile_peek(folder, DESCENT_STEM, &save) ? descent_of_path(save.level_path) : (Descent){0};
    menus->deepest = records.deepest;
    menus->seed = fresh_seed();
    records_free(&records);
    save_free(&save);
    app_show(app, SCREEN_DESCENT);
}

void dungeons_descend(App *app, Visit visit) {
    app->campaign.is_guest = true;
    choose_progress(app, DESCENT_STEM);
    if (visit == VISIT_CONTINUE && app->profile.has_save)
        campaign_continue(app);
    else
        campaign_enter(app, descent_path((Descent){app->menus.seed, 1}),
                       (Campaign){.keeps_progress = true,
                                  .permadeath = app->menus.one_life,
                                  .is_guest = true});
    if (!app->campaign.keeps_progress)
        dungeons_to_title(app);
}

static const Dungeon *latest_on_shelf(const Shelf *shelf) {
    const Dungeon *latest = shelf->items;
    for (int i = 1; i < shelf->count; i++)
        latest = shelf->items[i].saved_at > latest->saved_at ? &shelf->items[i] : latest;
    return latest;
}

bool dungeons_can_continue(const App *app) {
    return app->profile.has_save || latest_on_shelf(&app->shelf)->has_save ||
           profile_saved_at(app->profile.folder, DESCENT_STEM) > 0;
}

void dungeons_continue(App *app) {
    const Dungeon *dungeon = latest_on_shelf(&app->shelf);
    const double own =
        app->profile.has_save ? fmax(profile_saved_at(app->profile.folder, NULL), 1) : 0;
    if (profile_saved_at(app->profile.folder, DESCENT_STEM) > fmax(own, dungeon->saved_at)) {
        app->menus.seed = fresh_seed();
        dungeons_descend(app, VISIT_CONTINUE);
    } else if (dungeon->saved_at > own) {
        dungeons_visit(app, dungeon->path, VISIT_CONTINUE);
    } else if (app->profile.has_save) {
        campaign_continue(app);
    }
}

void dungeons_reread_pack(App *app) {
    Diag diag = {0};
    char *start = pack_reread(&app->pack, &diag);
    const char *first = app->campaign.first_level, *current = app->current.level->path;
    app_report(app, &diag);
    if (start && first && app->campaign.keeps_progress && strcmp(start, first) != 0) {
        const bool follows = strcmp(current, first) == 0 || !file_is_regular(current);
        free(app->campaign.first_level);
        app->campaign.first_level = text_copy(start);
        if (follows && !app->editing.shown)
            campaign_enter(app, text_copy(start), app->campaign);
    }
    free(start);
}

void dungeons_to_title(App *app) {
    const Data game = data_without_pack(app->data);
    char *title = data_path(&game, TITLE_LEVEL), *level = change_pack(app, title);
    if (level) {
        choose_progress(app, NULL);
        shelf_fill(&app->shelf, app->profile.folder, app->data);
        campaign_to_title(app);
    }
    free(level);
    free(title);
}

void dungeons_make_level(App *app) {
    char *path = profile_unused_path(&app->profile, "my-level", "level");
    editor_switch_open(app, path);
    free(path);
}
