/* Every sound has a number, and the name of a file in assets/sounds/. Some are a special case of a
 * general sound: `step_wood_2` of `step_wood`, that of `step`, and `bat_hit` of `hit`. */
#pragma once

#include "platform/audio.h"
#include "play/surroundings.h"

enum { NO_SOUND = -1, STEP_TAKES = 3, CRIES = 5 };

/* An event's sound has the event's number. The long sounds, which are tracks, come last. */
enum {
    SOUND_MENU_MOVE = EVENT_COUNT,
    SOUND_MENU_CHOOSE,
    SOUND_FIRE,
    SOUND_LAVA,
    SOUND_HUM,
    SOUND_STEPS,
    SOUND_TRAVELS = SOUND_STEPS + FOOTING_COUNT * STEP_TAKES,
    SOUND_CRIES = SOUND_TRAVELS + KIND_COUNT,
    SOUND_THEME = SOUND_CRIES + KIND_COUNT * CRIES,
    SOUND_MUSIC,
    SOUND_AMBIENCE, /* There is one for each Air. */
    SOUND_COUNT = SOUND_AMBIENCE + AIR_COUNT
};

typedef struct SoundName {
    char text[48]; /* It has no extension, and is empty for an unused number. */
    int general;   /* Or NO_SOUND. */
} SoundName;

SoundName sound_name(int sound);
/* For a step, it returns the first of its takes. */
int sound_of_event(const Game *game, const Event *event);
