#include "play/speaker.h"

#define LONGEST_WAIT_SECONDS 15.0

bool speaker_open(Speaker *speaker, const Data *data, Diag *diag) {
    audio_close(speaker->audio);
    speaker->audio = audio_open();
    sounds_load(speaker->audio, data, diag);
    return speaker->audio != NULL;
}

/* OpenAL does not find its own way to a device that is plugged in later. Looking for one takes a
 * moment, so while there is none it is done less and less often. */
void speaker_keep_alive(Speaker *speaker, const Data *data, double now) {
    if (now < speaker->check_at)
        return;
    if (!speaker->audio || audio_is_lost(speaker->audio)) {
        Diag ignored = {0};
        speaker_open(speaker, data, &ignored);
        diag_clear(&ignored);
    }
    speaker->wait = speaker->audio ? 1 : fmin(speaker->wait + 1, LONGEST_WAIT_SECONDS);
    speaker->check_at = now + speaker->wait;
}
