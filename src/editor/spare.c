#include "editor/spare.h"

#include "base/file.h"
#include "base/random.h"
#include "base/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The names of a level's spare copies begin with this, however its path is written. Version 0.1.0
 * put no number after it. */
static char *name_stem(const char *level) {
    char *folder = path_beside(level, "."), *whole = system_real_path(folder);
    char *file = path_join(whole ? whole : folder, path_name(level));
    char *stem = text_format("unsaved-%016" PRIx64, hash_bytes(HASH_START, file, strlen(file)));
    free(file);
    free(whole);
    free(folder);
    return stem;
}

/* Each write replaces the copy itself, so the lock is on a file beside it. */
static char *lock_path(const Spare *spare) {
    return text_format("%s.lock", spare->path);
}

/* Fails only if a living editor has it: a full disk must not keep work from being recovered. */
static bool take(Spare *spare, const char *folder, const char *name) {
    spare->path = path_join(folder, name);
    char *lock = lock_path(spare);
    spare->lock = file_lock(lock);
    const bool is_free = spare->lock >= 0 || errno != EWOULDBLOCK;
    free(lock);
    if (!is_free)
        spare_let_go(spare);
    return is_free;
}

Spares spare_take_orphans(const char *folder, const char *level) {
    Spares orphans = {0};
    char *stem = name_stem(level);
    FileNames names = {0};
    if (folder)
        folder_list(folder, &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Spare spare;
        if (strncmp(name, stem, strlen(stem)) == 0 && path_has_extension(name, ".level") &&
            take(&spare, folder, name))
            ARRAY_PUSH(orphans, spare);
    }
    file_names_free(&names);
    free(stem);
    return orphans;
}

bool spare_take_new(Spare *spare, const char *folder, const char *level, Diag *diag) {
    if (!folder)
        return diag_error(diag, (Place){0}, "there is no folder for it");
    char *stem = name_stem(level);
    for (int number = 1; !spare->path; number++) {
        char *name = text_format("%s-%d.level", stem, number);
        if (take(spare, folder, name) && file_stamp(spare->path))
            spare_let_go(spare);
        free(name);
    }
    free(stem);
    return true;
}

void spare_let_go(Spare *spare) {
    if (!spare->path)
        return;
    char *lock = lock_path(spare);
    file_unlock(lock, spare->lock);
    free(lock);
    free(spare->path);
    *spare = (Spare){0};
}

void spare_remove(Spare *spare) {
    if (spare->path)
        remove(spare->path);
    spare_let_go(spare);
}
