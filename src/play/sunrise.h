/* The picture behind the end of a campaign: the stars go out as the sun comes up behind hills. */
#pragma once

#include "ui/canvas.h"

/* It fills the canvas, as it is `age` seconds after dawn began. Its upper part stays dark enough
 * for text. */
void sunrise_draw(Canvas *canvas, float age);
