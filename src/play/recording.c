#include "play/recording.h"

#include "base/file.h"

#include <stdlib.h>

bool recording_start(Recording *recording, const char *path, const Game *game, Diag *diag) {
    char *folder = path_beside(path, ".");
    const bool writable = file_is_writable(file_stamp(path) ? path : folder);
    const char *cause = !file_stamp(folder) ? "there is no such folder" : "it is read-only";
    free(folder);
    if (!writable && path_descriptor(path) < 0)
        return diag_error(diag, (Place){.file = path}, "cannot write: %s", cause);
    recording->replay = replay_begin(path, game);
    return true;
}

void recording_add(Recording *recording, const Game *game, Input input) {
    if (recording->replay.path)
        replay_add(&recording->replay, game, input);
}

void recording_stop(Recording *recording, Diag *diag) {
    Replay *replay = &recording->replay;
    if (replay->path && (replay->runs.count > 0 || !file_is_regular(replay->path))) {
        if (replay_save(replay, diag))
            text_print_line(stderr, "cresset: recorded %s (%s)", replay->path,
                            outcome_name(replay->outcome));
        else
            recording->failed = true;
    }
    replay_free(replay);
}
