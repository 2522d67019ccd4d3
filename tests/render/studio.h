/* One GL context and renderer for a test program, and pictures taken with them. */
#pragma once

#include "render/renderer.h"
#include "support/support.h"

extern Renderer studio;

/* A group's set-up and teardown. */
int studio_open(void **state);
int studio_close(void **state);
/* Call it before drawing another game. */
void studio_show(const Game *game);
/* The level's look under settings such as "AMBIENT=0 FOG_DENSITY=1". */
Look look_with(const Game *game, const char *settings);
/* Sets the camera's aspect, and fails on any GL error. The caller frees the picture. */
Image studio_shoot(Frame frame, int width, int height);
Camera eye_at(float x, float y, float yaw);
