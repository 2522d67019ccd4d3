/* Small arithmetic that gives the same bits on every machine, so that rules may use it. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265358979f

typedef struct Rgb {
    float r, g, b;
} Rgb;

/* A position on the map: x runs east and y south. */
typedef struct Point {
    float x, y;
} Point;

typedef struct Tile {
    int x, y;
} Tile;

/* An angle runs clockwise from north, with 65536 to a full turn. */
typedef uint16_t Angle;

/* These are the steps to the north, east, south and west. */
extern const Tile COMPASS[4];

Point angle_direction(Angle angle);
Angle angle_towards(Point from, Point to);
Angle angle_from_degrees(float degrees);
float angle_degrees(Angle angle);

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline float clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

static inline float mix(float a, float b, float share) {
    return a + (b - a) * share;
}

static inline int floor_int(float value) {
    const int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline Tile tile_at(Point point) {
    return (Tile){floor_int(point.x), floor_int(point.y)};
}

static inline Point tile_centre(Tile tile) {
    return (Point){(float)tile.x + 0.5f, (float)tile.y + 0.5f};
}

static inline Tile tile_step(Tile tile, int direction) {
    return (Tile){tile.x + COMPASS[direction].x, tile.y + COMPASS[direction].y};
}

static inline Tile tile_add(Tile a, Tile b) {
    return (Tile){a.x + b.x, a.y + b.y};
}

static inline int tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_along(Point from, Point direction, float distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline float point_distance(Point a, Point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline float point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/* Returns a unit vector, or zero if the points are equal. */
static inline Point point_towards(Point from, Point to) {
    const float length = point_distance(from, to);
    return length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){0, 0};
}

static inline Rgb rgb_scale(Rgb color, float factor) {
    return (Rgb){color.r * factor, color.g * factor, color.b * factor};
}

static inline Rgb rgb_add(Rgb a, Rgb b) {
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_mix(Rgb a, Rgb b, float share) {
    return (Rgb){mix(a.r, b.r, share), mix(a.g, b.g, share), mix(a.b, b.b, share)};
}

static inline Rgb rgb_multiply(Rgb a, Rgb b) {
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Rgb rgb_least(Rgb a, Rgb b) {
    return (Rgb){fminf(a.r, b.r), fminf(a.g, b.g), fminf(a.b, b.b)};
}

static inline Rgb rgb_greatest(Rgb a, Rgb b) {
    return (Rgb){fmaxf(a.r, b.r), fmaxf(a.g, b.g), fmaxf(a.b, b.b)};
}

static inline float rgb_dot(Rgb a, Rgb b) {
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

static inline bool rgb_equal(Rgb a, Rgb b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static inline float rgb_max(Rgb color) {
    return fmaxf(color.r, fmaxf(color.g, color.b));
}
