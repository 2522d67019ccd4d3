/* A long sound that goes round without a gap, decoded or played a little ahead of the ear. It fades
 * in and out, and a new file waits until the old one has faded out. Each track has a source and a
 * gain of its own, so two of them can cross-fade. It needs a current OpenAL context, and uses
 * nothing beyond OpenAL 1.1. */
#pragma once

#include "platform/band.h"
#include "platform/sound_file.h"

typedef struct Track Track;

Track *track_create(void);
void track_destroy(Track *track);
/* Takes over `file`, which is NULL for silence. The sound that is playing goes on if it is the
 * same. */
void track_set(Track *track, SoundFile *file);
/* Gives a track that has no file a band to play. The track owns it. */
Band *track_band(Track *track, const Score *score);
/* Call it once a frame. It fades towards `gain`, and at 0 it goes back to its start. A file that
 * turns out to be damaged is an error, and falls silent. */
void track_run(Track *track, float gain, float seconds, Diag *diag);
