#include "level/values.h"

#include "base/memory.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* The program never calls setlocale, so strtod reads a decimal point everywhere. */
bool parse_double(Span text, double *number) {
    char digits[128] = {0};
    text = span_trim(text);
    if (span_empty(text) || span_length(text) >= sizeof digits)
        return false;
    memcpy(digits, text.start, span_length(text));
    if (strspn(digits, "0123456789+-.,eE") != span_length(text))
        return false;
    char *comma = strchr(digits, ','), *end;
    if (comma && comma[1])
        *comma = '.';
    const double value = strtod(digits, &end);
    if (*end || !isfinite(value))
        return false;
    *number = value;
    return true;
}

bool parse_number(Span text, float *number) {
    double value;
    if (!parse_double(text, &value) || fabs(value) > (double)FLT_MAX)
        return false;
    *number = (float)value;
    return true;
}

bool parse_numbers(Span text, int count, float *numbers) {
    if (count == 1)
        return parse_number(text, numbers);
    float values[4];
    const bool commas = span_find(text, ",") < text.end;
    for (int i = 0; i < count; i++) {
        const Span item = commas ? (Span){text.start, span_find(text, ",")} : span_take_word(&text);
        if (commas)
            text.start = item.end + (item.end < text.end && i < count - 1);
        if (!parse_number(item, &values[i]))
            return false;
    }
    if (!span_empty(text))
        return false;
    memcpy(numbers, values, (size_t)count * sizeof *values);
    return true;
}

static bool parse_hex(Span text, Rgb *color) {
    char digits[7] = {0};
    const size_t length = span_length(text) - 1;
    if (length != 3 && length != 6)
        return false;
    for (size_t i = 0; i < 6; i++)
        digits[i] = text.start[1 + i * length / 6];
    if (strspn(digits, "0123456789abcdefABCDEF") != 6)
        return false;
    const long bits = strtol(digits, NULL, 16);
    *color =
        (Rgb){(float)(bits >> 16) / 255, (float)(bits >> 8 & 255) / 255, (float)(bits & 255) / 255};
    return true;
}

bool parse_color(Span text, Rgb *color) {
    static const char *const named[][2] = {
        {"white", "#fff"},  {"black", "#000"}, {"red", "#f00"},
        {"green", "#0f0"},  {"blue", "#00f"},  {"yellow", "#ff0"},
        {"orange", "#f80"}, {"cyan", "#0ff"},  {"magenta", "#f0f"}};
    text = span_trim(text);
    for (int i = 0; i < COUNT_OF(named); i++)
        if (span_is(text, named[i][0]))
            text = span_of(named[i][1]);
    if (span_first(text) == '#')
        return parse_hex(text, color);
    float numbers[3];
    if (!parse_numbers(text, 3, numbers))
        return false;
    *color = (Rgb){numbers[0], numbers[1], numbers[2]};
    return true;
}

bool parse_angle(Span text, float *degrees) {
    static const char *const points[] = {"north", "east", "south", "west"};
    for (int i = 0; i < COUNT_OF(points); i++) {
        if (span_is(span_trim(text), points[i])) {
            *degrees = 90 * (float)i;
            return true;
        }
    }
    return parse_number(text, degrees);
}

bool parse_flag(Span text, bool *flag) {
    text = span_trim(text);
    const bool yes = span_is(text, "true") || span_is(text, "yes");
    if (!yes && !span_is(text, "false") && !span_is(text, "no"))
        return false;
    *flag = yes;
    return true;
}

void write_color(Buffer *buffer, Rgb color) {
    const float channels[3] = {color.r, color.g, color.b};
    unsigned bits = 0;
    bool exact = true;
    for (int i = 0; i < 3; i++) {
        const float byte = roundf(clamp(channels[i], 0, 1) * 255);
        exact = exact && byte / 255 == channels[i];
        bits = bits << 8 | (unsigned)byte;
    }
    if (exact)
        buffer_format(buffer, "#%06x", bits);
    for (int i = 0; i < 3 && !exact; i++) {
        buffer_add(buffer, span_of(i ? "," : ""));
        buffer_number(buffer, channels[i]);
    }
}
