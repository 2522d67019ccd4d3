#include "platform/audio.h"

#include "platform/audio_device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

/* The blows of a fight can add up to more than full scale. */
#define LIMITED ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE

Audio *audio_open(void) {
    /* With no sound card, ALSA prints a page of errors that would bury a level's own. */
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0)
        return audio_start(alcOpenDevice(NULL), (const ALCint[]){LIMITED, 0});
    const int real_stderr = dup(STDERR_FILENO);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice *device = alcOpenDevice(NULL);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    close(nowhere);
    return audio_start(device, (const ALCint[]){LIMITED, 0});
}

Audio *audio_open_silent(void) {
    static const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT,
                                        ALC_STEREO_SOFT,
                                        ALC_FORMAT_TYPE_SOFT,
                                        ALC_FLOAT_SOFT,
                                        ALC_FREQUENCY,
                                        AUDIO_RATE,
                                        LIMITED,
                                        0};
    return audio_start(alcLoopbackOpenDeviceSOFT(NULL), attributes);
}

bool audio_is_lost(Audio *audio) {
    ALCint connected = ALC_TRUE;
    if (audio)
        alcGetIntegerv(audio_device(audio), ALC_CONNECTED, 1, &connected);
    return !connected;
}

void audio_render(Audio *audio, float *samples, int frames) {
    alcRenderSamplesSOFT(audio_device(audio), samples, frames);
}
