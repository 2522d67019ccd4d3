/* What a game sounds like: a sound for each event, and loops for fire, lava and beams. */
#pragma once

#include "game/game.h"
#include "platform/audio.h"

/* Call it after each tick. */
void sounds_play_events(Audio *audio, const Game *game);
/* Call it once a frame. */
void sounds_follow(Audio *audio, const Game *game);
void sounds_play_menu(Audio *audio, bool chose);
