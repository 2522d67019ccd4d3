/* From keys, mouse and sticks to a tick's input and a frame's camera. The view turns once a frame,
 * not once a tick, so that the mouse never lags. */
#pragma once

#include "game/game.h"
#include "mesh/camera.h"
#include "ui/settings.h"

typedef struct Controls {
    float yaw, pitch; /* These are in degrees. */
    Point walk;       /* It is right and forward, each up to 1. */
    Point tapped_walk;
    unsigned held;
    unsigned tapped; /* These were pressed since the last tick, however briefly. */
    bool flying;     /* The camera has left the player behind. */
    Vec3 eye;
} Controls;

typedef struct Steering {
    const Devices *devices;
    const Settings *settings;
    float seconds; /* The frame lasts this long. */
    bool mouse_looks;
    bool walks_only; /* Buttons belong to something else. */
} Steering;

void controls_steer(Controls *controls, const Steering *steering);
Input controls_take_input(Controls *controls);
/* Looks where the player does. */
void controls_follow(Controls *controls, const Player *player);
void controls_toggle_flight(Controls *controls, const Game *game);
Camera controls_camera(const Controls *controls, const Game *game, const Settings *settings,
                       float share, float aspect);
