#include "platform/watch.h"

#include "base/file.h"
#include "base/system.h"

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
    const int count = watch->files.count,
              turns = count < SYSTEM_FACTS_A_FRAME ? count : SYSTEM_FACTS_A_FRAME;
    for (int i = 0; i < count; i++) {
        WatchedFile *file = &watch->files.items[i];
        /* Where asking is slow the files take turns, but one that has changed is followed closely.
         */
        if ((i + count - watch->first % count) % count >= turns && file->latest == file->reported)
            continue;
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
    watch->first = count > 0 ? (watch->first + turns) % count : 0;
    return changed;
}

void watch_free(Watch *watch) {
    watch_drop(watch, ~0u);
    free(watch->files.items);
    *watch = (Watch){0};
}
