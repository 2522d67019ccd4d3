/* Follows saves of the level, the shaders and the pictures. A bad save changes nothing: the last
 * good version stays, and its errors stand on screen. */
#include "play/app.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_ERRORS = 8 };

static bool same_findings(const Diag *a, const Diag *b) {
    bool same = a->list.count == b->list.count;
    for (int i = 0; same && i < a->list.count; i++)
        same = strcmp(a->list.items[i].full, b->list.items[i].full) == 0;
    return same;
}

/* Takes over `diag`. */
static void conclude(App *app, Group group, Diag *diag, bool quiet_if_same) {
    Diag *standing = &app->reload.errors[group];
    if (diag->errors > 0 && !(quiet_if_same && same_findings(diag, standing)))
        diag_print(diag, stderr);
    diag_clear(standing);
    if (diag->errors > 0)
        *standing = *diag;
    else
        app_report(app, diag);
}

static void watch_all(App *app, const Names *files, Group group) {
    for (int i = 0; i < files->list.count; i++)
        watch_add(&app->reload.watch, names_text(files, i), 1u << group);
}

/* Says so where a number that was just changed in the file cannot show. */
static void note_hidden(App *app, const Constants *before) {
    const Stage *stage = &app->stage;
    for (int i = 0; i < stage->constants->list.count; i++) {
        const Constant *now = &stage->constants->list.items[i];
        const int old = constants_find(before, span_of(now->name));
        if (old < 0 || constant_equal(before->list.items[old].value, now->value) ||
            stage->look.sources[i] == FROM_FILE)
            continue;
        Diag diag = {0};
        diag_warning(&diag, (Place){.file = path_name(stage->constants->path), .line = now->line},
                     "%s has changed, but %s hides it", now->name,
                     stage->look.sources[i] == FROM_LEVEL ? "this level's [look]"
                                                          : "the command line");
        app_report(app, &diag);
    }
}

void reload_shaders(App *app) {
    Stage *stage = &app->stage;
    Diag diag = {0};
    Names files = {.keep_case = true};
    data_note(app->args->data, stage->constants->path, &files);
    watch_all(app, &files, GROUP_SHADERS);
    Constants *constants = constants_of_data(app->args->data, &diag);
    if (constants &&
        programs_load(&app->renderer.programs, app->args->data, constants, &files, &diag)) {
        const Look before = stage->look;
        Constants *old = stage->constants;
        stage->constants = constants;
        tuning_refresh(app, &before, &diag);
        note_hidden(app, old);
        constants = old;
    }
    constants_free(constants);
    watch_all(app, &files, GROUP_SHADERS);
    names_free(&files);
    conclude(app, GROUP_SHADERS, &diag, false);
}

static void reload_pictures(App *app) {
    Diag diag = {0};
    Names files = {.keep_case = true};
    renderer_load_pictures(&app->renderer, app->stage.level, app->args->data, &files, &diag);
    watch_all(app, &files, GROUP_PICTURES);
    names_free(&files);
    conclude(app, GROUP_PICTURES, &diag, false);
}

void reload_follow_level(App *app) {
    const Level *level = app->stage.level;
    watch_add(&app->reload.watch, level->path, 1 << GROUP_LEVEL);
    watch_all(app, &level->sources, GROUP_LEVEL);
    reload_pictures(app);
    char *title = text_format("%s - Cresset", level_title(level));
    window_set_title(app->window, strcmp(level_title(level), "Cresset") == 0 ? "Cresset" : title);
    free(title);
}

/* Things start afresh; the player keeps their place and what they hold. */
static Game *carry_over(Reload *reload, const Game *old, const Level *level) {
    Inventory inventory = old->player.inventory;
    inventory.health = inventory.health > 0 ? inventory.health : FULL_HEALTH;
    Game *game = game_create(level, &inventory);
    for (int i = 0; i < old->level->keys.list.count; i++) {
        const int key = names_find(&level->keys, span_of(names_text(&old->level->keys, i)));
        if (key != NO_NAME)
            game->keys_held[key] = old->keys_held[i];
    }
    const bool same_size = level->width == old->level->width && level->height == old->level->height;
    for (int i = 0; same_size && i < old->explored.count; i++)
        explored_add(&game->explored, old->explored.items[i]);
    if (!reload->displaced || point_distance(old->player.at, reload->stood) > 0)
        reload->wanted = old->player.at;
    Player at_start = game->player;
    at_start.inventory = old->start.player.inventory;
    if (old->outcome != OUTCOME_WON)
        reload->displaced = !game_place_player(game, reload->wanted, old->player.yaw);
    reload->stood = game->player.at;
    game->start.player = game->checkpoint.player = at_start;
    return game;
}

static void try_level(App *app, bool is_retry) {
    Reload *reload = &app->reload;
    const Level *old = app->stage.level;
    const bool dead_for_good = app->campaign.permadeath && app->stage.game->outcome == OUTCOME_DIED;
    if (app->campaign.playback.game || dead_for_good || strcmp(old->path, "<stdin>") == 0)
        return;
    const double began = clock_seconds();
    Diag diag = {0};
    Level *level = editing_load(app, old->path, &diag);
    /* What it lacked may be a texture or a constant, which no save of the level will bring. */
    reload->retry_at = app->seconds + fmax(0.1, 30 * (clock_seconds() - began));
    if (level) {
        hud_forget_toasts(&app->hud);
        campaign_adopt(app, level, carry_over(reload, app->stage.game, level));
        if (app->campaign.keeps_progress && app->profile.has_save)
            save_give_checkpoint(&app->profile.save, app->stage.game);
        if (app->screen == SCREEN_DEAD || app->screen == SCREEN_ENDING)
            app_show(app, SCREEN_AWAY);
    }
    conclude(app, GROUP_LEVEL, &diag, is_retry);
}

void reload_level(App *app) {
    try_level(app, false);
}

void reload_poll(App *app) {
    Reload *reload = &app->reload;
    const unsigned changed = watch_poll(&reload->watch, app->seconds);
    if (changed & 1 << GROUP_SHADERS)
        reload_shaders(app);
    if (changed & 1 << GROUP_LEVEL) {
        if (!reload->own_stamp || file_stamp(app->stage.level->path) != reload->own_stamp)
            reload_level(app);
        reload->own_stamp = 0;
    } else if (reload->errors[GROUP_LEVEL].errors && app->seconds > reload->retry_at) {
        try_level(app, true);
    }
    if (changed & 1 << GROUP_PICTURES)
        reload_pictures(app);
}

float reload_draw_errors(App *app) {
    Canvas *canvas = &app->canvas;
    Buffer *text = &app->tools.text;
    int count = 0;
    text->length = 0;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        const Diag *diag = &app->reload.errors[group];
        for (int i = 0; i < diag->list.count; i++) {
            const Diagnostic *found = &diag->list.items[i];
            const size_t folder = found->file ? (size_t)(path_name(found->file) - found->file) : 0;
            if (found->is_error && count++ < SHOWN_ERRORS)
                buffer_format(text, "%s\n", found->full + folder);
        }
    }
    if (count == 0)
        return 0;
    if (count > SHOWN_ERRORS)
        buffer_format(text, "...and %d more. ", count - SHOWN_ERRORS);
    buffer_format(text, "The last good version is shown until you save again.");
    const Box note = canvas_note(canvas, (Point){4, 4}, (Point){0, 0}, canvas->width - 8, INK_RED,
                                 buffer_span(text));
    canvas_frame(canvas, note, INK_RED);
    return note.y + note.height;
}
