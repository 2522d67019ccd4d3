/* Numbers, colours, angles and yes or no, as people type them in files and on the command line.
 * Each returns false, and leaves its result alone, unless the whole span is such a value. */
#pragma once

#include "base/maths.h"
#include "base/text.h"

/* A number is finite and decimal, with a point or a comma. */
bool parse_number(Span text, float *number);
bool parse_double(Span text, double *number);
/* Reads exactly `count` numbers, at most four, between commas or spaces. */
bool parse_numbers(Span text, int count, float *numbers);
/* A colour is #rrggbb, #rgb, a common name, or three numbers of any size. */
bool parse_color(Span text, Rgb *color);
/* An angle is in degrees, or is a point of the compass. */
bool parse_angle(Span text, float *degrees);
bool parse_flag(Span text, bool *flag);

/* Writes #rrggbb where that is exact, and else three numbers with commas and no spaces. */
void write_color(Buffer *buffer, Rgb color);
