/* What a game sounds like: a sound for each event, and loops for fire, lava, beams and the air. */
#pragma once

#include "game/game.h"
#include "platform/audio.h"

void sounds_load(Audio *audio, const Data *data, Diag *diag);
/* Call it after each tick. */
void sounds_play_events(Audio *audio, const Game *game);
/* Call it once a frame. */
void sounds_follow(Audio *audio, const Game *game, bool with_theme);
void sounds_play_menu(Audio *audio, bool chose);
