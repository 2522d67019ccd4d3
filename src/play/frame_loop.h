/* One frame, of the game or of the editor: read the devices, reload what has been saved, update,
 * draw the world, draw what lies over it, and show the result. */
#pragma once

#include "play/app.h"

/* Runs one frame, and returns the time by clock_seconds at which the next is due. It never sleeps,
 * so that a host with a loop of its own can call it. Stop once `app->quitting` is set. */
double frame_loop_step(App *app);
