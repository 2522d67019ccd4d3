/* From keys, mouse and sticks to a tick's input and a frame's camera. The view turns once a frame,
 * not once a tick, so that the mouse never lags. */
#pragma once

#include "game/game.h"
#include "mesh/camera.h"
#include "ui/settings.h"

typedef struct Pilot {
    float yaw, pitch; /* Degrees. */
    Point walk;       /* Right and forward, up to 1. */
    Point tapped_walk;
    unsigned held;
    unsigned tapped; /* Pressed since the last tick, however briefly. */
    bool flying;     /* The camera has left the player behind. */
    Vec3 eye;
} Pilot;

typedef struct Steering {
    const Devices *devices;
    const Settings *settings;
    float seconds; /* That this frame lasts. */
    bool mouse_looks;
    bool walks_only; /* Buttons belong to something else. */
} Steering;

void pilot_steer(Pilot *pilot, const Steering *steering);
Input pilot_take_input(Pilot *pilot);
/* Looks where the player does. */
void pilot_follow(Pilot *pilot, const Player *player);
void pilot_toggle_flight(Pilot *pilot, const Game *game);
Camera pilot_camera(const Pilot *pilot, const Game *game, const Settings *settings, float share,
                    float aspect);
