/* The sound device with the game's sounds loaded, which is opened again if it is unplugged or was
 * never there. All zero is silent. */
#pragma once

#include "play/sounds.h"

typedef struct Speaker {
    Audio *audio;          /* It is NULL while there is no device. */
    double check_at, wait; /* The device is next looked at then, after a wait of so many seconds. */
} Speaker;

/* Returns whether there is a device. */
bool speaker_open(Speaker *speaker, const Data *data, Diag *diag);
/* Call it once a frame. */
void speaker_keep_alive(Speaker *speaker, const Data *data, double now);
