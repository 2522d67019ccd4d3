/* One level at a time in the studio, and the last picture that was taken of it. */
#pragma once

#include "studio.h"

enum { WIDTH = 320, HEIGHT = 240 };

extern Game *game;
extern Image picture;

int put_away(void **state);
#define sitting_test(name) cmocka_unit_test_teardown(name, put_away)

void show(const char *text);
void shoot_frame(Frame frame, const char *settings);
void shoot(Camera camera, const char *settings);
/* Takes the last picture away from those who would free it. */
Image keep(void);
/* Frees `other`. */
int differing_from(Image other);
/* The colour that a point of the level has in the last picture, which a level camera took. */
Rgb seen_at(Camera camera, float x, float height, float y);
