/* A long sound that goes round without a gap, decoded a few seconds ahead of the ear. It fades in
 * and out, and a new file waits until the old one has faded out. Each track has a source and a gain
 * of its own, so two of them can cross-fade. It needs a current OpenAL context, and uses nothing
 * beyond OpenAL 1.1. */
#pragma once

#include "platform/sound_file.h"

typedef struct Track Track;

Track *track_create(void);
void track_destroy(Track *track);
/* Takes over `file`, which is NULL for silence. The sound that is playing goes on if it is the
 * same. */
void track_set(Track *track, SoundFile *file);
/* Call it once a frame. A file that turns out to be damaged is an error, and falls silent. */
void track_run(Track *track, bool heard, float seconds, Diag *diag);
