#include "play/tuning.h"

#include "base/file.h"
#include "base/system.h"
#include "import/load.h"
#include "level/hash.h"

void tuning_refresh(Tuning *tuning, LoadedLevel *loaded, Diag *diag) {
    const Look tuned = tuning->look, before = loaded->look;
    loaded_level_make_look(loaded, diag);
    tuning->look = loaded->look;
    for (int old = 0; old < before.constants->list.count; old++) {
        const Constant *constant = &before.constants->list.items[old];
        const int now = constants_find(tuning->look.constants, span_of(constant->name));
        if (now >= 0 && tuned.sources[old] == FROM_PANEL &&
            tuning->look.constants->list.items[now].type == constant->type &&
            constant_equal(before.values[old], tuning->look.values[now])) {
            tuning->look.values[now] = tuned.values[old];
            tuning->look.sources[now] = FROM_PANEL;
        }
    }
}

/* Given a folder of their own, people expect their changes to go into it. */
static char *constants_home(const Data *data) {
    char *path = path_join(data->pack   ? data->pack
                           : data->mine ? data->mine
                                        : data->own,
                           CONSTANTS_FILE);
    char *folder = path_beside(path, "");
    system_make_folder(folder);
    free(folder);
    return path;
}

/* The file is read again first, so that nothing written since it was loaded is lost. */
static bool save_to_file(const Tuning *tuning, const Data *data, Diag *diag) {
    Constants *on_disk = constants_of_data(data, diag);
    if (!on_disk)
        return false;
    Look look = look_of(on_disk, NULL);
    for (int i = 0; i < on_disk->list.count; i++) {
        const int tuned =
            constants_find(tuning->look.constants, span_of(on_disk->list.items[i].name));
        if (tuned >= 0 && tuning->look.sources[tuned] == FROM_PANEL)
            look.values[i] = tuning->look.values[tuned];
    }
    Buffer text = {0};
    constants_rewrite(on_disk, look.values, &text);
    char *path = constants_home(data);
    const bool saved = file_write(path, buffer_span(&text), diag);
    free(path);
    free(text.text);
    constants_free(on_disk);
    return saved;
}

/* Takes the [look] of the level as it now is on disk, without starting its things afresh. */
static void adopt_saved_look(Tuning *tuning, LoadedLevel *loaded, Span text, Diag *diag) {
    Level *level = loaded->level;
    /* If the level on disk is broken, its reload will say so. */
    Diag ignored = {0};
    Level *saved = level_parse(level->path, text, loaded->constants, &ignored);
    diag_clear(&ignored);
    if (saved && level_hash(saved) == level_hash(level)) {
        const LookSettings old = level->look;
        level->look = saved->look;
        saved->look = old;
        tuning->saved_stamp = file_stamp(level->path);
        tuning_refresh(tuning, loaded, diag);
    }
    level_free(saved);
}

static bool save_to_level(Tuning *tuning, LoadedLevel *loaded, const bool *chosen, Diag *diag) {
    const char *path = loaded->level->path;
    if (loaded->level->from_tiled || !file_is_regular(path) || path_is_foreign_grid(path))
        return diag_error(diag, (Place){.file = path},
                          "the panel can save a look only into a .level file");
    Buffer old, text = {0};
    if (!file_read(path, LEVEL_MAX_MIB, &old, diag))
        return false;
    look_rewrite_level(buffer_span(&old), tuning->look.constants, tuning->look.values, chosen,
                       &text);
    const bool saved = file_write(path, buffer_span(&text), diag);
    if (saved)
        adopt_saved_look(tuning, loaded, buffer_span(&text), diag);
    free(old.text);
    free(text.text);
    return saved;
}

static bool save_to_document(const Look *look, const bool *chosen, Document *document, Diag *diag) {
    Buffer text = {0};
    look_rewrite_level(document_text(document), look->constants, look->values, chosen, &text);
    const bool saved = document_replace(document, buffer_span(&text), diag);
    free(text.text);
    return saved;
}

char *tuning_save(Tuning *tuning, LoadedLevel *loaded, bool to_level, Document *unsaved,
                  Diag *diag) {
    int changed = 0;
    bool chosen[CONSTANTS_MAX] = {false};
    for (int i = 0; i < tuning->look.constants->list.count; i++) {
        chosen[i] = tuning->look.sources[i] == FROM_PANEL;
        changed += chosen[i];
    }
    if (changed == 0)
        return text_copy("Nothing has been changed");
    if (to_level && unsaved)
        return save_to_document(&tuning->look, chosen, unsaved, diag)
                   ? text_copy("The look has joined your unsaved work: F7, then Ctrl+S")
                   : NULL;
    const char *path = to_level ? loaded->level->path : loaded->constants->path;
    if (to_level ? save_to_level(tuning, loaded, chosen, diag)
                 : save_to_file(tuning, loaded->data, diag))
        return text_format("Saved %d constant%s to %s", changed, changed == 1 ? "" : "s",
                           path_name(path));
    if (file_is_regular(path) && !file_is_writable(path))
        diag_warning(
            diag, (Place){0},
            "for a copy to work in, run 'cresset copy-data mine' and then 'cresset --data mine'");
    return NULL;
}

static void try_look(Look *look, const LoadedLevel *loaded, const char *name, Diag *diag) {
    *look = loaded->look;
    look_load(look, loaded->data, name, FROM_PANEL, diag);
    for (int i = 0; i < look->constants->list.count; i++)
        if (constant_equal(look->values[i], loaded->look.values[i]))
            look->sources[i] = loaded->look.sources[i];
}

char *tuning_run(Tuning *tuning, LoadedLevel *loaded, Canvas *canvas, const Devices *devices,
                 Document *unsaved, Diag *diag) {
    const PanelRequest request = panel_run(&tuning->panel, canvas, devices, &tuning->look,
                                           &loaded->look, &tuning->look_names);
    if (request.action == PANEL_SAVE_FILE || request.action == PANEL_SAVE_LEVEL)
        return tuning_save(tuning, loaded, request.action == PANEL_SAVE_LEVEL, unsaved, diag);
    if (request.action == PANEL_RESET)
        tuning->look = loaded->look;
    else if (request.action == PANEL_TRY_LOOK)
        try_look(&tuning->look, loaded, names_text(&tuning->look_names, request.look), diag);
    return NULL;
}
