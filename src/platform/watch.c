#include "platform/watch.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

#define LOOK_EVERY 0.015
#define SETTLE 0.025     /* Most saves are over by then. */
#define SETTLE_GONE 0.75 /* An editor that deletes a file is about to write it again. */

void watch_add(Watch *watch, const char *path, unsigned groups) {
    for (int i = 0; i < watch->files.count; i++) {
        if (strcmp(watch->files.items[i].path, path) == 0) {
            watch->files.items[i].groups |= groups;
            return;
        }
    }
    const uint64_t stamp = file_stamp(path);
    ARRAY_PUSH(watch->files, (WatchedFile){text_copy(path), groups, stamp, stamp});
}

void watch_drop(Watch *watch, unsigned groups) {
    int kept = 0;
    for (int i = 0; i < watch->files.count; i++) {
        WatchedFile file = watch->files.items[i];
        file.groups &= ~groups;
        if (file.groups)
            watch->files.items[kept++] = file;
        else
            free(file.path);
    }
    watch->files.count = kept;
}

unsigned watch_poll(Watch *watch, double now) {
    if (now - watch->looked < LOOK_EVERY)
        return 0;
    watch->looked = now;
    unsigned changed = 0;
    for (int i = 0; i < watch->files.count; i++) {
        WatchedFile *file = &watch->files.items[i];
        const uint64_t stamp = file_stamp(file->path);
        if (stamp != file->latest) {
            file->latest = stamp;
            file->latest_since = now;
        } else if (stamp != file->reported &&
                   now - file->latest_since >= (stamp ? SETTLE : SETTLE_GONE)) {
            file->reported = stamp;
            changed |= file->groups;
        }
    }
    return changed;
}

void watch_free(Watch *watch) {
    watch_drop(watch, ~0u);
    free(watch->files.items);
    *watch = (Watch){0};
}
