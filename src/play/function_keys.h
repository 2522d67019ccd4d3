/* The function keys, and what they show: the tuning panel, the inspector, statistics, single terms
 * of the light, flying and screenshots. F7 belongs to editor_switch.h. */
#pragma once

#include "play/app.h"

void function_keys_take(App *app);
/* Draws whatever is switched on, from `top` downwards. */
void function_keys_draw(App *app, const Camera *camera, float top);
/* Call it once all is drawn. It does nothing unless F12 has been pressed. */
void function_keys_save_screenshot(App *app, Size size);
