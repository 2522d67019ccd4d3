/* What the tuning panel asks for: saving, resetting and ready-made looks. */
#include "play/app.h"

#include "base/file.h"
#include "import/load.h"
#include "level/hash.h"

#include <stdlib.h>
#include <sys/stat.h>

void tuning_refresh(App *app, const Look *before, Diag *diag) {
    const Look tuned = app->look;
    stage_make_look(&app->stage, app->args, diag);
    app->look = app->stage.look;
    for (int old = 0; old < before->constants->list.count; old++) {
        const Constant *constant = &before->constants->list.items[old];
        const int now = constants_find(app->look.constants, span_of(constant->name));
        if (now >= 0 && tuned.sources[old] == FROM_PANEL &&
            app->look.constants->list.items[now].type == constant->type &&
            constant_equal(before->values[old], app->look.values[now])) {
            app->look.values[now] = tuned.values[old];
            app->look.sources[now] = FROM_PANEL;
        }
    }
}

/* Given a folder of their own, people expect their changes to go into it. */
static char *constants_home(const Data *data) {
    char *path = path_join(data->mine ? data->mine : data->own, CONSTANTS_FILE);
    char *folder = path_beside(path, "");
    mkdir(folder, 0777);
    free(folder);
    return path;
}

/* The file is read again first, so that nothing written since it was loaded is lost. */
static bool save_to_file(const App *app, Diag *diag) {
    Constants *on_disk = constants_of_data(app->args->data, diag);
    if (!on_disk)
        return false;
    Look look = look_of(on_disk, NULL);
    for (int i = 0; i < on_disk->list.count; i++) {
        const int tuned = constants_find(app->look.constants, span_of(on_disk->list.items[i].name));
        if (tuned >= 0 && app->look.sources[tuned] == FROM_PANEL)
            look.values[i] = app->look.values[tuned];
    }
    Buffer text = {0};
    constants_rewrite(on_disk, look.values, &text);
    char *path = constants_home(app->args->data);
    const bool saved = file_write(path, buffer_span(&text), diag);
    free(path);
    free(text.text);
    constants_free(on_disk);
    return saved;
}

/* Takes the [look] of the level as it now is on disk, without starting its things afresh. */
static void adopt_saved_look(App *app, Span text, Diag *diag) {
    Level *level = app->stage.level;
    /* If the level on disk is broken, its reload will say so. */
    Diag ignored = {0};
    Level *saved = level_parse(level->path, text, app->stage.constants, &ignored);
    diag_clear(&ignored);
    if (saved && level_hash(saved) == level_hash(level)) {
        const LookSettings old = level->look;
        level->look = saved->look;
        saved->look = old;
        app->reload.own_stamp = file_stamp(level->path);
        const Look before = app->stage.look;
        tuning_refresh(app, &before, diag);
    }
    level_free(saved);
}

static bool save_to_level(App *app, const bool *chosen, Diag *diag) {
    const char *path = app->stage.level->path;
    if (app->stage.level->from_tiled || !file_is_regular(path))
        return diag_error(diag, (Place){.file = path},
                          "the panel can save a look only into a .level file");
    Buffer old, text = {0};
    if (!file_read(path, LEVEL_MAX_MIB, &old, diag))
        return false;
    look_rewrite_level(buffer_span(&old), app->look.constants, app->look.values, chosen, &text);
    const bool saved = file_write(path, buffer_span(&text), diag);
    if (saved)
        adopt_saved_look(app, buffer_span(&text), diag);
    free(old.text);
    free(text.text);
    return saved;
}

static void save(App *app, bool to_level) {
    int changed = 0;
    bool chosen[CONSTANTS_MAX] = {false};
    for (int i = 0; i < app->look.constants->list.count; i++) {
        chosen[i] = app->look.sources[i] == FROM_PANEL;
        changed += chosen[i];
    }
    if (changed == 0) {
        hud_say(&app->hud, app->seconds, INK_TEXT, "Nothing has been changed");
        return;
    }
    if (to_level && editing_take_look(app, chosen))
        return;
    const char *path = to_level ? app->stage.level->path : app->stage.constants->path;
    Diag diag = {0};
    if (to_level ? save_to_level(app, chosen, &diag) : save_to_file(app, &diag))
        hud_say(&app->hud, app->seconds, INK_TEXT, "Saved %d constant%s to %s", changed,
                changed == 1 ? "" : "s", path_name(path));
    else if (file_is_regular(path) && !file_is_writable(path))
        diag_warning(
            &diag, (Place){0},
            "for a copy to work in, run 'cresset copy-data mine' and then 'cresset --data mine'");
    app_report(app, &diag);
}

static void try_look(App *app, const char *name) {
    Diag diag = {0};
    app->look = app->stage.look;
    look_load(&app->look, app->args->data, name, FROM_PANEL, &diag);
    for (int i = 0; i < app->look.constants->list.count; i++)
        if (constant_equal(app->look.values[i], app->stage.look.values[i]))
            app->look.sources[i] = app->stage.look.sources[i];
    app_report(app, &diag);
}

void tuning_run(App *app) {
    const PanelRequest request = panel_run(&app->panel, &app->canvas, &app->devices, &app->look,
                                           &app->stage.look, &app->looks);
    if (request.wish == WISH_SAVE_FILE || request.wish == WISH_SAVE_LEVEL)
        save(app, request.wish == WISH_SAVE_LEVEL);
    else if (request.wish == WISH_RESET)
        app->look = app->stage.look;
    else if (request.wish == WISH_LOOK)
        try_look(app, names_text(&app->looks, request.look));
}
