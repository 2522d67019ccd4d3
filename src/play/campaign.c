#include "play/campaign.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/system.h"
#include "import/load.h"
#include "play/reload.h"
#include "play/scoring.h"

#define LINGER 0.9 /* These seconds pass between the end of a level and what comes after. */

/* Any level can name the next, so only a regular file is read: a pipe or a terminal could keep the
 * game waiting. */
static Level *load(App *app, const char *path) {
    Diag diag = {0};
    Level *level = NULL;
    const Descent descent = descent_of_path(path);
    char *made = descent.depth ? descent_level(descent) : NULL;
    if (made)
        level = level_parse(path, span_of(made), app->current.constants, &diag);
    else if (file_is_regular(path))
        level = editing_load(&app->editing, path, app->current.constants, &diag);
    else
        diag_error(&diag, (Place){.file = path}, "%s",
                   mount_refuses(path) ? file_absence(path) : "there is no such level");
    app_report(app, &diag);
    free(made);
    return level;
}

/* Returns the path of a level that a save or a record names. */
static char *kept_path(const App *app, const char *name) {
    return system_path_is_absolute(name) || descent_of_path(name).depth
               ? text_copy(name)
               : data_path(app->data, name);
}

/* Returns NULL after the last level. */
static char *next_path(const App *app) {
    const Descent descent = descent_of_path(app->current.level->path);
    return descent.depth ? descent_path((Descent){descent.seed, descent.depth + 1})
                         : data_follow(app->data, level_next_path(app->current.level));
}

static void save_game(App *app, const Game *game) {
    if (!app->campaign.keeps_progress)
        return;
    Diag diag = {0};
    profile_save_progress(&app->profile, game, app_kept_name(app, game->level->path),
                          app->campaign.permadeath, &diag);
    app_report(app, &diag);
}

static void save_progress(App *app) {
    save_game(app, app->current.game);
    app->campaign.is_edited = false;
}

static void finish(App *app) {
    Diag diag = {0};
    profile_forget_progress(&app->profile);
    profile_note_finish(&app->profile, &diag);
    app_report(app, &diag);
}

/* A tally is a natural place to stop, so whoever leaves there continues in the next level. */
void campaign_leave(App *app) {
    if (!app->campaign.keeps_progress || !app->profile.has_save || profile_is_behind(&app->profile))
        return;
    const bool won = app->current.game->outcome == OUTCOME_WON;
    char *next = won ? next_path(app) : NULL;
    Level *level = next ? load(app, next) : NULL;
    if (level) {
        Game *game = game_create(level, &app->current.game->player.inventory);
        save_game(app, game);
        scoring_note_arrival(app, game);
        game_destroy(game);
    } else if (won && !next) {
        finish(app);
    } else if (!app->campaign.is_edited) {
        save_progress(app);
    }
    level_free(level);
    free(next);
}

static void arrive(App *app, Level *level, Game *game, Campaign campaign) {
    watch_drop(&app->reload.watch, 1 << FILES_LEVEL);
    diag_clear(&app->reload.errors.of[FILES_LEVEL]);
    app->reload.displacement.active = false;
    reload_replace_level(app, level, game);
    app->campaign.on_title = campaign.on_title;
    app->campaign.keeps_progress = campaign.keeps_progress;
    app->campaign.permadeath = campaign.permadeath;
    app->campaign.is_guest = campaign.is_guest;
    app->campaign.is_untimed =
        game->ticks_before == 0 && game->checkpoint.things.count > game->start.things.count;
    controls_follow(&app->controls, &game->player);
    hud_arrive(&app->hud, app->seconds);
    app_show(app, campaign.on_title ? SCREEN_TITLE : SCREEN_PLAYING);
    save_progress(app);
    scoring_note_arrival(app, game);
}

static bool has_text(const Level *level, int text) {
    return *names_text(&level->texts, text);
}

void campaign_tell_intro(App *app) {
    if (app->screen == SCREEN_PLAYING &&
        has_text(app->current.level, app->current.level->header.intro))
        app_show(app, SCREEN_INTRO);
}

/* Frees `path`, and returns whether the level could be loaded. */
static bool enter(App *app, char *path, const Inventory *inventory, Campaign campaign) {
    Level *level = load(app, path);
    if (level) {
        arrive(app, level, game_create(level, inventory), campaign);
        campaign_tell_intro(app);
    }
    free(path);
    return level != NULL;
}

void campaign_enter(App *app, char *path, Campaign campaign) {
    if (enter(app, path, NULL, campaign))
        scoring_begin_run(app);
}

void campaign_return_to(App *app, const Reached *reached, bool is_guest) {
    if (enter(app, kept_path(app, reached->path), &reached->brought,
              (Campaign){.keeps_progress = true, .is_guest = is_guest}))
        scoring_begin_run(app);
}

void campaign_to_title(App *app) {
    enter(app, data_path(app->data, TITLE_LEVEL), NULL, (Campaign){.on_title = true});
}

void campaign_visit(App *app, const char *path_in_data) {
    enter(app, data_path(app->data, path_in_data), NULL, (Campaign){0});
}

void campaign_play_again(App *app) {
    Game *game = app->current.game;
    game_restore(game, &game->start);
    app_show(app, SCREEN_PLAYING);
    app->controls.tapped = BUTTON_RESTART_LEVEL;
}

void campaign_begin(App *app, bool permadeath) {
    char *first = data_follow(app->data, level_next_path(app->current.level));
    if (first)
        campaign_enter(app, first, (Campaign){.keeps_progress = true, .permadeath = permadeath});
    else
        hud_say(&app->hud, app->seconds, INK_RED, "%s names no `next` level to begin with",
                TITLE_LEVEL);
    const HudFrame hud = app_hud_frame(app);
    if (!app->campaign.on_title)
        hud_teach_walking(&app->hud, &hud);
}

void campaign_continue(App *app) {
    const Save *save = &app->profile.save;
    char *path = kept_path(app, save->level_path);
    Level *level = load(app, path);
    free(path);
    if (!level)
        return;
    bool resumed;
    Game *game = save_resume(save, level, &resumed);
    arrive(app, level, game,
           (Campaign){.keeps_progress = true,
                      .permadeath = save->permadeath,
                      .is_guest = app->campaign.is_guest});
    if (!resumed)
        app_say(app, INK_GOLD, "This level has changed since you saved, so it begins again");
}

bool campaign_has_saved_level(const App *app) {
    char *path = kept_path(app, app->profile.save.level_path);
    const bool has = file_is_regular(path);
    free(path);
    return has;
}

void campaign_leave_tally(App *app) {
    if (has_text(app->current.level, app->current.level->header.outro))
        app_show(app, SCREEN_OUTRO);
    else
        campaign_next_level(app);
}

void campaign_next_level(App *app) {
    char *next = next_path(app);
    app_show(app, SCREEN_ENDING);
    if (next)
        enter(app, next, &app->current.game->player.inventory, app->campaign);
    else if (app->campaign.keeps_progress)
        finish(app);
}

/* Returns false once there is nothing more to play. */
static bool step(App *app) {
    Game *game = app->current.game;
    if (app->playback.game) {
        /* The command checks the whole run afterwards, and reports what went wrong. */
        Diag ignored = {0};
        const bool goes_on = playback_step(&app->playback, &ignored);
        diag_clear(&ignored);
        if (!app->controls.flying)
            controls_follow(&app->controls, &game->player);
        return goes_on;
    }
    const Input input = controls_take_input(&app->controls);
    const int health = game->player.inventory.health;
    game_step(game, input);
    /* With one life, a restart resets the puzzle but must not heal the player. */
    if (app->campaign.permadeath && input.buttons & (BUTTON_RESTART | BUTTON_RESTART_LEVEL))
        game->player.inventory.health = game->checkpoint.player.inventory.health = health;
    if (app->campaign.permadeath && input.buttons & BUTTON_UNDO)
        game->player.inventory.health = min_int(game->player.inventory.health, health);
    recording_add(&app->recording, game, input);
    return true;
}

/* Progress is whatever the player would be sorry to have to do again. */
static bool is_progress(EventKind kind) {
    static const bool progress[EVENT_COUNT] = {
        [EVENT_HIT] = true,    [EVENT_KILL] = true,      [EVENT_THROW] = true,
        [EVENT_FUSE] = true,   [EVENT_SHATTER] = true,   [EVENT_DOOR] = true,
        [EVENT_LEVER] = true,  [EVENT_PLATE] = true,     [EVENT_PUSH] = true,
        [EVENT_IGNITE] = true, [EVENT_SNUFF] = true,     [EVENT_PICKUP] = true,
        [EVENT_TURN] = true,   [EVENT_TAKE_FIRE] = true, [EVENT_SECRET] = true};
    return progress[kind];
}

static void note_events(App *app) {
    const Game *game = app->current.game;
    const HudFrame hud = app_hud_frame(app);
    hud_note_events(&app->hud, &hud);
    scene_note_events(&app->renderer.scene, game);
    pace_note_events(&app->pace, game);
    sounds_play_events(app->speaker.audio, game);
    for (int i = 0; i < game->event_count; i++) {
        const EventKind kind = game->events[i].kind;
        if (kind == EVENT_RESTART || kind == EVENT_UNDO)
            controls_follow(&app->controls, &game->player);
        app->campaign.advanced |= is_progress(kind);
        if (kind == EVENT_CHECKPOINT || kind == EVENT_RESTART) {
            app->campaign.advanced = false;
            save_progress(app);
        }
        if (kind == EVENT_EXIT)
            app_stop_recording(app);
        if (kind == EVENT_DIE && app->campaign.permadeath && app->campaign.keeps_progress)
            profile_forget_progress(&app->profile);
    }
}

void campaign_tick(App *app) {
    Campaign *campaign = &app->campaign;
    if (!step(app)) {
        app->quitting = true;
        return;
    }
    note_events(app);
    const Outcome outcome = app->current.game->outcome;
    if (outcome == OUTCOME_UNFINISHED || app->playback.game) {
        campaign->ended_at = 0;
    } else if (campaign->ended_at == 0) {
        campaign->ended_at = app->seconds;
        if (outcome == OUTCOME_WON)
            scoring_note_win(app);
    } else if (app->seconds - campaign->ended_at > LINGER) {
        app_show(app, outcome == OUTCOME_DIED ? SCREEN_DEAD : SCREEN_TALLY);
    }
}
