#include "mesh/visible.h"

#include "mesh/faces.h"

#include <stdlib.h>

#define SLACK 1e-3f /* Rounding must never hide a tile. */

typedef struct Cast {
    Visible *visible;
    const World *world;
    Point eye;
    Point axis;  /* The view axis on the plan; shorter as the camera tilts. */
    float depth; /* With room for the size of a tile. */
} Cast;

static void begin(Visible *visible, const World *world) {
    const int count = world->columns * world->rows;
    visible->list.count = 0;
    while (visible->slots.count < count)
        ARRAY_PUSH(visible->slots, 0);
}

/* A slot is believed only if the list agrees, so slots need no clearing. */
static SeenSubchunk *subchunk_of(Visible *visible, const World *world, Tile tile) {
    const int column = tile.x / CRL_SUBCHUNK, row = tile.y / CRL_SUBCHUNK;
    int *slot = &visible->slots.items[row * world->columns + column];
    if (*slot >= visible->list.count || visible->list.items[*slot].column != column ||
        visible->list.items[*slot].row != row) {
        *slot = visible->list.count;
        ARRAY_PUSH(visible->list, (SeenSubchunk){column, row});
    }
    return &visible->list.items[*slot];
}

static void mark(Visible *visible, const World *world, Tile tile) {
    subchunk_of(visible, world, tile)->faces |= seen_bit(tile);
    for (int y = max_int(tile.y - 1, 0); y <= min_int(tile.y + 1, world->height - 1); y++)
        for (int x = max_int(tile.x - 1, 0); x <= min_int(tile.x + 1, world->width - 1); x++)
            subchunk_of(visible, world, (Tile){x, y})->things |= seen_bit((Tile){x, y});
}

static bool has_room(const Visible *visible) {
    return visible->list.count < VISIBLE_MAX_SUBCHUNKS;
}

void visible_all(Visible *visible, const World *world, const Camera *camera, int radius) {
    const Tile eye = tile_at(camera->at);
    begin(visible, world);
    for (int ring = 0; ring <= radius && has_room(visible); ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const Tile tile = {eye.x + dx, eye.y + dy};
                if (!tile_is_filled(world, tile))
                    mark(visible, world, tile);
            }
        }
    }
}

/* The slopes that stay between `left` and `right` all the way from `near` to `far`. */
static Wedge through_gap(Wedge wedge, float left, float right, float near, float far) {
    return (Wedge){fmaxf(wedge.low, left / (left > 0 ? near : far)),
                   fminf(wedge.high, right / (right < 0 ? near : far))};
}

/* Carries the wedges of one quarter of the compass through its `row`th row of tiles. */
static void cross_row(const Cast *cast, int quarter, int row) {
    Visible *visible = cast->visible;
    const Tile eye = tile_at(cast->eye), out = COMPASS[quarter], side = COMPASS[(quarter + 1) % 4];
    const Point off = {cast->eye.x - tile_centre(eye).x, cast->eye.y - tile_centre(eye).y};
    const float ahead = off.x * (float)out.x + off.y * (float)out.y;
    const float origin = 0.5f + off.x * (float)side.x + off.y * (float)side.y;
    const float near = fmaxf((float)row - 0.5f - ahead, 1e-6f);
    const float far = fmaxf((float)row + 0.5f - ahead, 1e-6f);

    visible->narrowed.count = 0;
    for (int i = 0; i < visible->wedges[quarter].count; i++) {
        const Wedge wedge = visible->wedges[quarter].items[i];
        const int first = floor_int(origin + fminf(wedge.low * near, wedge.low * far) - SLACK);
        const int last = floor_int(origin + fmaxf(wedge.high * near, wedge.high * far) + SLACK);
        int gap_start = first;
        for (int n = first; n <= last + 1; n++) {
            const Tile tile = {eye.x + out.x * row + side.x * n, eye.y + out.y * row + side.y * n};
            if (n <= last && !tile_is_filled(cast->world, tile)) {
                const Point centre = tile_centre(tile);
                if (point_dot(point_along(centre, cast->eye, -1), cast->axis) <= cast->depth)
                    mark(visible, cast->world, tile);
                continue;
            }
            const Wedge through = through_gap(wedge, (float)gap_start - origin - SLACK,
                                              (float)n - origin + SLACK, near, far);
            if (n > gap_start && through.low <= through.high)
                ARRAY_PUSH(visible->narrowed, through);
            gap_start = n + 1;
        }
    }
    const Wedges spent = visible->wedges[quarter];
    visible->wedges[quarter] = visible->narrowed;
    visible->narrowed = spent;
}

/* Half the angle on the plan that the view covers; looking far enough up or down, it is all. */
static float half_spread(const Camera *camera) {
    const float up = tanf(radians(camera->field_of_view) / 2),
                pitch = fabsf(radians(camera->pitch));
    const float least_ahead = cosf(pitch) - up * sinf(pitch);
    return least_ahead > 0.01f ? atanf(up * camera->aspect / least_ahead) + 0.01f : 2 * PI;
}

void visible_cast(Visible *visible, const World *world, const Camera *camera, float depth) {
    const float up = tanf(radians(camera->field_of_view) / 2), across = up * camera->aspect;
    const float roof = world->level->header.height, pitch = radians(camera->pitch);
    const int rows = (int)fminf(depth * sqrtf(1 + up * up + across * across) + 2, LEVEL_MAX_SIDE);
    if (tile_is_filled(world, tile_at(camera->at)) || camera->height > roof || camera->height < 0) {
        visible_all(visible, world, camera, min_int(rows, 96));
        return;
    }
    begin(visible, world);
    const Cast cast = {visible, world, camera->at,
                       point_along((Point){0, 0}, camera_ahead(camera), cosf(pitch)),
                       depth + 1 + fabsf(sinf(pitch)) * roof};
    const float spread = half_spread(camera);
    for (int quarter = 0; quarter < 4; quarter++) {
        const float turn = radians(remainderf(camera->yaw - 90 * (float)quarter, 360));
        const float low = fmaxf(turn - spread, -PI / 4), high = fminf(turn + spread, PI / 4);
        visible->wedges[quarter].count = 0;
        if (low <= high)
            ARRAY_PUSH(visible->wedges[quarter], (Wedge){tanf(low) - SLACK, tanf(high) + SLACK});
    }
    int wedges = 1;
    for (int row = 0; row <= rows && wedges > 0 && has_room(visible); row++) {
        wedges = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            cross_row(&cast, quarter, row);
            wedges += visible->wedges[quarter].count;
        }
    }
}

bool visible_has(const Visible *visible, const World *world, Tile tile) {
    const int column = tile.x / CRL_SUBCHUNK, row = tile.y / CRL_SUBCHUNK;
    const int slot = visible->slots.items[row * world->columns + column];
    if (slot >= visible->list.count)
        return false;
    const SeenSubchunk *seen = &visible->list.items[slot];
    return seen->column == column && seen->row == row && seen->faces & seen_bit(tile);
}

void visible_free(Visible *visible) {
    free(visible->list.items);
    free(visible->slots.items);
    free(visible->narrowed.items);
    for (int quarter = 0; quarter < 4; quarter++)
        free(visible->wedges[quarter].items);
    *visible = (Visible){0};
}
