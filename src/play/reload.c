#include "play/reload.h"

#include "base/file.h"

#include <string.h>

static void conclude(App *app, FileGroup group, Diag *diag, bool is_retry) {
    load_errors_replace(&app->reload.errors, group, diag, is_retry);
    app_report(app, diag);
}

static void watch_all(Watch *watch, const Names *files, FileGroup group) {
    for (int i = 0; i < files->list.count; i++)
        watch_add(watch, names_text(files, i), 1u << group);
}

/* Warns of each constant that has just changed in the file but is overridden, and so cannot show.
 */
static void note_hidden(App *app, const Constants *before) {
    const LoadedLevel *current = &app->current;
    for (int i = 0; i < current->constants->list.count; i++) {
        const Constant *now = &current->constants->list.items[i];
        const int old = constants_find(before, span_of(now->name));
        if (old < 0 || constant_equal(before->list.items[old].value, now->value) ||
            current->look.sources[i] == FROM_FILE)
            continue;
        Diag diag = {0};
        diag_warning(&diag, (Place){.file = path_name(current->constants->path), .line = now->line},
                     "%s has changed, but %s hides it", now->name,
                     current->look.sources[i] == FROM_LEVEL ? "this level's [look]"
                                                            : "the command line");
        app_report(app, &diag);
    }
}

void reload_shaders(App *app) {
    LoadedLevel *current = &app->current;
    Diag diag = {0};
    Names files = {.keep_case = true};
    data_note(app->data, current->constants->path, &files);
    watch_all(&app->reload.watch, &files, FILES_SHADERS);
    Constants *constants = constants_of_data(app->data, &diag);
    if (constants && programs_load(&app->renderer.programs, app->data, constants, &files, &diag)) {
        Constants *old = current->constants;
        current->constants = constants;
        if (app->editing.editor)
            app->editing.editor->document.constants = constants;
        tuning_refresh(&app->tuning, current, &diag);
        note_hidden(app, old);
        constants = old;
    }
    constants_free(constants);
    watch_all(&app->reload.watch, &files, FILES_SHADERS);
    names_free(&files);
    conclude(app, FILES_SHADERS, &diag, false);
}

static void reload_pictures(App *app) {
    Diag diag = {0};
    Names files = {.keep_case = true};
    renderer_load_pictures(&app->renderer, app->current.level, app->data, &files, &diag);
    watch_all(&app->reload.watch, &files, FILES_PICTURES);
    names_free(&files);
    conclude(app, FILES_PICTURES, &diag, false);
}

static void reload_changed_sounds(App *app) {
    Diag diag = {0};
    Names files = {.keep_case = true};
    sounds_note(app->current.level, app->data, &files);
    watch_all(&app->reload.watch, &files, FILES_SOUNDS);
    names_free(&files);
    speaker_load(&app->speaker, app->current.level, app->data, &diag);
    app_report(app, &diag);
}

void reload_sounds(App *app) {
    watch_drop(&app->reload.watch, 1 << FILES_SOUNDS);
    speaker_forget(&app->speaker);
    reload_changed_sounds(app);
}

void reload_follow_level(App *app) {
    const Level *level = app->current.level;
    watch_add(&app->reload.watch, level->path, 1 << FILES_LEVEL);
    watch_all(&app->reload.watch, &level->sources, FILES_LEVEL);
    char *pack_file = app->pack.root ? path_join(app->pack.root, PACK_FILE) : NULL;
    if (pack_file)
        watch_add(&app->reload.watch, pack_file, 1 << FILES_PACK);
    free(pack_file);
    reload_pictures(app);
    reload_changed_sounds(app);
    char *title = text_format("%s - Cresset", level_title(level));
    window_set_title(app->window, strcmp(level_title(level), "Cresset") == 0 ? "Cresset" : title);
    free(title);
}

void reload_replace_level(App *app, Level *level, Game *game) {
    LoadedLevel *current = &app->current;
    app_stop_recording(app);
    hints_forget(&app->hints);
    app->map = (Automap){0};
    game_destroy(current->game);
    level_free(current->level);
    current->level = level;
    current->game = game;
    app->playback = (Playback){0};
    app->campaign.ended_at = 0;
    app->campaign.advanced = false;
    renderer_forget_world(&app->renderer);
    reload_follow_level(app);
    Diag diag = {0};
    tuning_refresh(&app->tuning, current, &diag);
    app_report(app, &diag);
}

/* Makes a game of `level` in which the player has the place, things and map of `old`. */
static Game *carry_over(Displacement *displacement, const Game *old, const Level *level) {
    Inventory inventory = old->player.inventory;
    inventory.health = inventory.health > 0 ? inventory.health : FULL_HEALTH;
    Game *game = game_create(level, &inventory);
    game->ticks_before = old->ticks_before + old->tick;
    for (int i = 0; i < old->level->keys.list.count; i++) {
        const int key = names_find(&level->keys, span_of(names_text(&old->level->keys, i)));
        if (key != NO_NAME)
            game->keys_held[key] = old->keys_held[i];
    }
    const bool same_size = level->width == old->level->width && level->height == old->level->height;
    for (int i = 0; same_size && i < old->explored.count; i++)
        explored_add(&game->explored, old->explored.items[i]);
    if (!displacement->active || point_distance(old->player.at, displacement->stood) > 0)
        displacement->wanted = old->player.at;
    Player at_start = game->player;
    at_start.inventory = old->start.player.inventory;
    if (old->outcome != OUTCOME_WON)
        displacement->active = !game_place_player(game, displacement->wanted, old->player.yaw);
    displacement->stood = game->player.at;
    game->start.player = game->checkpoint.player = at_start;
    return game;
}

static void try_level(App *app, bool is_retry) {
    Reload *reload = &app->reload;
    const Level *old = app->current.level;
    const bool dead_for_good =
        app->campaign.permadeath && app->current.game->outcome == OUTCOME_DIED;
    if (app->playback.game || dead_for_good || strcmp(old->path, "<stdin>") == 0 ||
        descent_of_path(old->path).depth)
        return;
    const double began = clock_seconds();
    Diag diag = {0};
    Level *level = editing_load(&app->editing, old->path, app->current.constants, &diag);
    /* A level may fail for lack of a texture or a constant, which can arrive without the level
     * being saved. So it is tried again, in at most a thirtieth of the time. */
    reload->retry_at = app->seconds + fmax(0.1, 30 * (clock_seconds() - began));
    if (level) {
        hud_forget_toasts(&app->hud);
        reload_replace_level(app, level,
                             carry_over(&reload->displacement, app->current.game, level));
        if (app->campaign.keeps_progress && app->profile.has_save)
            save_give_checkpoint(&app->profile.save, app->current.game);
        if (app->screen == SCREEN_DEAD || app->screen == SCREEN_TALLY ||
            app->screen == SCREEN_ENDING)
            app_show(app, SCREEN_AWAY);
    }
    conclude(app, FILES_LEVEL, &diag, is_retry);
}

void reload_level(App *app) {
    try_level(app, false);
}

void reload_poll(App *app) {
    Reload *reload = &app->reload;
    const unsigned changed = watch_poll(&reload->watch, app->seconds);
    reload->pack_changed = changed & 1 << FILES_PACK && app->pack.root;
    if (changed & 1 << FILES_SHADERS)
        reload_shaders(app);
    if (changed & 1 << FILES_LEVEL) {
        if (!app->tuning.saved_stamp ||
            file_stamp(app->current.level->path) != app->tuning.saved_stamp)
            reload_level(app);
        app->tuning.saved_stamp = 0;
    } else if (reload->errors.of[FILES_LEVEL].errors && app->seconds > reload->retry_at) {
        try_level(app, true);
    }
    if (changed & 1 << FILES_PICTURES)
        reload_pictures(app);
    if (changed & 1 << FILES_SOUNDS)
        reload_changed_sounds(app);
}

void reload_data(App *app) {
    watch_drop(&app->reload.watch, ~0u);
    speaker_forget(&app->speaker);
    reload_shaders(app);
}
