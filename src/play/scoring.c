#include "play/scoring.h"

#include "base/file.h"
#include "level/peek.h"

enum { LONGEST_CHAIN = 100 };

static void keep(App *app, Diag *diag) {
    profile_save_records(&app->profile, diag);
    app_report(app, diag);
}

void scoring_note_arrival(App *app, const Game *game) {
    if (!app->campaign.keeps_progress)
        return;
    Diag diag = {0};
    Records *records = profile_fresh_records(&app->profile, &diag);
    const Descent descent = descent_of_path(game->level->path);
    if (descent.depth > records->deepest.depth)
        records->deepest = descent;
    if (descent.depth)
        hud_say(&app->hud, app->seconds, INK_TEXT, "Seed %0*d", SEED_DIGITS, descent.seed);
    else
        records_reach(records, app_kept_name(app, game->level->path), level_title(game->level),
                      game->level_hash, game->start.player.inventory);
    keep(app, &diag);
}

void scoring_note_win(App *app) {
    const Game *game = app->current.game;
    Score *score = &app->campaign.score;
    /* The editor can put the player anywhere, so a time that it had a hand in is no record. */
    *score = (Score){{1, game->ticks_before + game->tick, game_monsters(game), game_secrets(game)},
                     app->campaign.keeps_progress && !app->campaign.is_untimed &&
                         !editing_has_level(&app->editing, game->level->path)};
    if (!score->is_kept)
        return;
    Diag diag = {0};
    Records *records = profile_fresh_records(&app->profile, &diag);
    Reached *reached = records_find(records, app_kept_name(app, game->level->path));
    score->best_before = records_best(records, game->level_hash);
    records_offer_time(records, game->level_hash, score->tally.ticks);
    if (reached) {
        reached->hash = game->level_hash;
        reached->tally = score->tally;
    }
    keep(app, &diag);
}

void scoring_begin_run(App *app) {
    if (!app->campaign.keeps_progress)
        return;
    Diag diag = {0};
    Records *records = profile_fresh_records(&app->profile, &diag);
    for (int i = 0; i < records->reached.count; i++)
        records->reached.items[i].tally = (Tally){0};
    keep(app, &diag);
}

static void recall(App *app, const char *path, Inventory brought) {
    char *name = name_of_level(path);
    records_reach(&app->profile.records, app_kept_name(app, path), name, 0, brought);
    free(name);
}

/* They are written with the next arrival. Nothing says what was brought into the levels between,
 * so they get what the save has. */
void scoring_recall_old_save(App *app) {
    Records *records = &app->profile.records;
    const Save *save = &app->profile.save;
    if (!app->profile.has_save || records->reached.count > 0)
        return;
    char *path = data_follow(app->data, level_next_path(app->current.level));
    for (int i = 0; path && i < LONGEST_CHAIN && !records_find(records, save->level_path); i++) {
        char *next = level_peek(path, "next"), *last = path;
        recall(app, last, i == 0 ? (Inventory){FULL_HEALTH} : save->brought);
        path = next ? data_follow(app->data, path_beside(last, next)) : NULL;
        free(next);
        free(last);
    }
    free(path);
    if (!records_find(records, save->level_path)) {
        records_free(records);
        recall(app, save->level_path, save->brought);
    }
}
