#include "platform/track.h"

#include "base/maths.h"

#include <AL/al.h>
#include <stdlib.h>

#define FADE_SECONDS 1.0f

/* Three seconds are queued, which outlast a slow frame even when some buffers are not full. */
enum { BUFFERS = 12, BUFFERS_PER_SECOND = 4 };
/* A band has just under one, so that it answers danger soon. */
enum { BAND_FRAMES = 40 * SYNTH_BLOCK };

struct Track {
    ALuint source, buffers[BUFFERS];
    int next_buffer;
    SoundFile *playing, *wanted; /* They are one and the same unless a change is under way. */
    Band *band;
    float fade; /* It runs from 0, which is silent, to 1. */
    ARRAY(int16_t) samples;
};

Track *track_create(void) {
    Track *track = memory_zeroed(1, sizeof *track);
    alGenBuffers(BUFFERS, track->buffers);
    alGenSources(1, &track->source);
    alSourcei(track->source, AL_SOURCE_RELATIVE, AL_TRUE);
    return track;
}

void track_destroy(Track *track) {
    alDeleteSources(1, &track->source);
    alDeleteBuffers(BUFFERS, track->buffers);
    track_set(track, NULL);
    sound_file_close(track->playing);
    band_destroy(track->band);
    free(track->samples.items);
    free(track);
}

void track_set(Track *track, SoundFile *file) {
    if (track->wanted != track->playing)
        sound_file_close(track->wanted);
    track->wanted = sound_file_equal(file, track->playing) ? track->playing : file;
    if (track->wanted != file)
        sound_file_close(file);
}

Band *track_band(Track *track, const Score *score) {
    if (!track->band)
        track->band = band_create(score);
    return track->band;
}

/* Afterwards the wanted file is ready to play from its start. */
static void stop(Track *track) {
    alSourceStop(track->source);
    alSourcei(track->source, AL_BUFFER, 0);
    if (track->playing != track->wanted)
        sound_file_close(track->playing);
    track->playing = track->wanted;
    if (track->playing)
        sound_file_rewind(track->playing);
    if (track->band)
        band_rewind(track->band);
    track->fade = 0;
}

/* Returns false if the file is damaged. */
static bool queue_more(Track *track, Diag *diag) {
    const SoundShape shape =
        track->band ? (SoundShape){2, SYNTH_RATE} : sound_file_shape(track->playing);
    const int room = track->band ? BAND_FRAMES : shape.rate / BUFFERS_PER_SECOND;
    ARRAY_RESERVE(track->samples, room * shape.channels);
    int frames = room;
    if (track->band)
        band_read(track->band, track->samples.items, room);
    else
        frames = sound_file_read(track->playing, track->samples.items, room, diag);
    if (frames < room)
        sound_file_rewind(track->playing);
    if (frames > 0) {
        const ALuint buffer = track->buffers[track->next_buffer];
        track->next_buffer = (track->next_buffer + 1) % BUFFERS;
        alBufferData(buffer, shape.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     track->samples.items, frames * shape.channels * (int)sizeof(int16_t),
                     shape.rate);
        alSourceQueueBuffers(track->source, 1, &buffer);
    }
    return frames >= 0;
}

static bool keep_playing(Track *track, Diag *diag) {
    /* The state is read first: a source that ran dry later would start again on stale buffers. */
    ALint state, played, queued;
    alGetSourcei(track->source, AL_SOURCE_STATE, &state);
    alGetSourcei(track->source, AL_BUFFERS_PROCESSED, &played);
    if (played > 0)
        alSourceUnqueueBuffers(track->source, played, (ALuint[BUFFERS]){0});
    alGetSourcei(track->source, AL_BUFFERS_QUEUED, &queued);
    for (; queued < BUFFERS; queued++)
        if (!queue_more(track, diag))
            return false;
    if (state != AL_PLAYING)
        alSourcePlay(track->source);
    return true;
}

void track_run(Track *track, float gain, float seconds, Diag *diag) {
    if (track->fade == 0 && track->playing != track->wanted)
        stop(track);
    if (!track->band && (!track->playing || track->playing != track->wanted))
        gain = 0;
    if (track->fade == 0 && gain == 0)
        return;
    const float most = seconds / FADE_SECONDS;
    track->fade = clamp(gain, track->fade - most, track->fade + most);
    alSourcef(track->source, AL_GAIN, track->fade);
    if (track->fade == 0) {
        stop(track);
    } else if (!keep_playing(track, diag)) {
        track->wanted = track->wanted == track->playing ? NULL : track->wanted;
        stop(track);
    }
}
