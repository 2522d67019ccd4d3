/* Shows where the light of the tile in the middle of the view comes from, and what blocks it. */
#pragma once

#include "ui/canvas.h"

/* `text` is a buffer to use again each frame. */
void inspector_draw(Canvas *canvas, const Game *game, const Camera *camera, float top,
                    Buffer *text);
