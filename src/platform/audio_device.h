/* What audio.c shares with the file that opens a device on each system. */
#pragma once

#include <AL/alc.h>

typedef struct Audio Audio;

/* Takes the device over. Returns NULL if that is NULL, or gives no context. */
Audio *audio_start(ALCdevice *device, const ALCint *attributes);
ALCdevice *audio_device(const Audio *audio);
