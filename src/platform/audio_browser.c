/* Emscripten's OpenAL plays through the browser, which finds another device by itself. It has no
 * EFX, so rooms do not echo. */
#include "platform/audio.h"

#include "platform/audio_device.h"

Audio *audio_open(void) {
    return audio_start(alcOpenDevice(NULL), NULL);
}

bool audio_is_lost(Audio *audio) {
    (void)audio;
    return false;
}

Acoustics acoustics_open(void) {
    return (Acoustics){0};
}

void acoustics_close(Acoustics *acoustics) {
    (void)acoustics;
}

void acoustics_set_reverb(Acoustics *acoustics, Reverb reverb) {
    (void)acoustics, (void)reverb;
}

void acoustics_route(const Acoustics *acoustics, unsigned source, bool echoes, bool muffled) {
    (void)acoustics, (void)source, (void)echoes, (void)muffled;
}
