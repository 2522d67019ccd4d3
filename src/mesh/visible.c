#include "mesh/visible.h"

#include "mesh/faces.h"

#include <stdlib.h>

#define SLACK 1e-3f /* Rounding must never hide a tile. */
#define TALLEST_THING 4.0f
#define ANY_CLIMB (-1e9f)

typedef struct Cast {
    Visible *visible;
    const World *world;
    Point eye;
    Point axis;            /* The view axis on the plan; shorter as the camera tilts. */
    float depth;           /* With room for the size of a tile. */
    float height, ceiling; /* Of the eye, and of all that there is to see. */
    int rows_in_fog;       /* Later rows are lost in it. */
    bool over_walls;
    bool narrow; /* The view spans less than half a turn, so its wedges can bound an opening. */
} Cast;

static void begin(Visible *visible, const World *world) {
    const int count = world->columns * world->rows;
    visible->list.count = 0;
    visible->sky = false;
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
        SeenSubchunk seen = {column, row};
        for (int i = 0; i < COUNT_OF(seen.openings); i++)
            seen.openings[i] = OPENING_NONE;
        ARRAY_PUSH(visible->list, seen);
    }
    return &visible->list.items[*slot];
}

static void mark(Visible *visible, const World *world, Tile tile, Opening opening) {
    SeenSubchunk *seen = subchunk_of(visible, world, tile);
    seen->openings[seen_index(tile)] = opening_around(seen->openings[seen_index(tile)], opening);
    if (seen->faces & seen_bit(tile))
        return;
    seen->faces |= seen_bit(tile);
    for (int y = max_int(tile.y - 1, 0); y <= min_int(tile.y + 1, world->height - 1); y++)
        for (int x = max_int(tile.x - 1, 0); x <= min_int(tile.x + 1, world->width - 1); x++)
            subchunk_of(visible, world, (Tile){x, y})->things |= seen_bit((Tile){x, y});
}

static bool has_room(const Visible *visible) {
    return visible->list.count < VISIBLE_MAX_SUBCHUNKS;
}

static void note_ground(Visible *visible) {
    for (int i = 0; i < visible->list.count; i++)
        visible->list.items[i].ground = visible->list.items[i].faces;
}

void visible_all(Visible *visible, const World *world, const Camera *camera, int radius) {
    const Tile eye = tile_at(camera->at);
    begin(visible, world);
    for (int ring = 0; ring <= radius && has_room(visible); ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                const Tile tile = {eye.x + dx, eye.y + dy};
                if (world->level->has_sky ? level_contains(world->level, tile)
                                          : !tile_is_filled(world, tile))
                    mark(visible, world, tile, OPENING_WHOLE);
                visible->sky = visible->sky || is_under_sky(world, tile);
            }
        }
    }
    note_ground(visible);
}

/* The slopes that stay between `left` and `right` all the way from `near` to `far`. */
static Wedge through_gap(Wedge wedge, float left, float right, float near, float far) {
    return (Wedge){fmaxf(wedge.low, left / (left > 0 ? near : far)),
                   fminf(wedge.high, right / (right < 0 ? near : far)), wedge.climb};
}

/* One row of tiles, across one quarter of the compass. */
typedef struct Row {
    Tile middle, side; /* The tile that is straight out from the eye's, and the way along. */
    float origin;      /* Where along it the eye is. */
    float near, far;
} Row;

static Tile tile_in(const Row *row, int n) {
    return (Tile){row->middle.x + row->side.x * n, row->middle.y + row->side.y * n};
}

static float lowest_ray(const Cast *cast, const Row *row, float climb) {
    return cast->height + fminf(climb * row->near, climb * row->far) - SLACK;
}

/* How high the faces and things of a tile reach. */
static float highest_in(const World *world, Tile tile) {
    if (!is_under_sky(world, tile))
        return top_at(world, tile);
    const Space space = space_at(world, tile);
    float highest = fmaxf(space.roof, space.floor + TALLEST_THING);
    for (int side = 0; side < 4; side++)
        if (!is_under_sky(world, tile_step(tile, side)))
            highest = fmaxf(highest, top_at(world, tile_step(tile, side)));
    return highest;
}

static Point way_of(const Cast *cast, const Row *row, float slope) {
    const Point side = {(float)row->side.x, (float)row->side.y};
    return cast->narrow ? point_along((Point){side.y, -side.x}, side, slope) : (Point){0};
}

static void look_at(const Cast *cast, const Row *row, Tile tile, Wedge wedge) {
    const World *world = cast->world;
    const bool in_reach =
        point_dot(point_along(tile_centre(tile), cast->eye, -1), cast->axis) <= cast->depth;
    if (!in_reach && !world->level->has_sky)
        return;
    cast->visible->sky = cast->visible->sky || is_under_sky(world, tile);
    const float climb = in_reach ? wedge.climb : fmaxf(wedge.climb, HAZE_SLOPE);
    const float lowest = lowest_ray(cast, row, climb);
    /* A ray that falls goes on falling in the porch of a door, which is this tile's too. */
    if (climb == ANY_CLIMB || lowest <= highest_in(world, tile))
        mark(cast->visible, world, tile,
             (Opening){lowest + fminf(climb, 0), way_of(cast, row, wedge.low - SLACK),
                       way_of(cast, row, wedge.high + SLACK)});
}

/* Keeps those rays of a wedge that may pass over the tiles from `first` to `last`. */
static void climb_over(const Cast *cast, const Row *row, Wedge wedge, int first, int last) {
    float lowest = INFINITY;
    for (int n = first; n <= last && wedge.low <= wedge.high; n++)
        if (level_contains(cast->world->level, tile_in(row, n)) &&
            tile_is_filled(cast->world, tile_in(row, n)))
            lowest = fminf(lowest, top_at(cast->world, tile_in(row, n)) - cast->height);
    wedge.climb = fmaxf(wedge.climb, fminf(lowest / row->near, lowest / row->far));
    if (isfinite(lowest))
        ARRAY_PUSH(cast->visible->narrowed, wedge);
}

/* Returns the last tile of a row, that way along it, that a wedge's edge at this slope comes to. */
static int end_of(const Cast *cast, const Row *row, float slope, int way) {
    const float slack = SLACK * (float)way;
    const int leaves = floor_int(row->origin + slope * row->far + slack);
    int n = floor_int(row->origin + slope * row->near + slack);
    while ((leaves - n) * way > 0 &&
           (cast->over_walls || !tile_is_filled(cast->world, tile_in(row, n))))
        n += way;
    return n;
}

static void cross_with(const Cast *cast, const Row *row, Wedge wedge) {
    const float near = row->near, far = row->far, origin = row->origin;
    const int first = end_of(cast, row, wedge.low, -1), last = end_of(cast, row, wedge.high, 1);
    Wedge blocked = wedge; /* The rays since the last gap that any went through. */
    int gap_start = first, first_blocker = first;
    for (int n = first; n <= last + 1; n++) {
        const Tile tile = tile_in(row, n);
        const bool is_open = n <= last && !tile_is_filled(cast->world, tile);
        if (is_open || (cast->over_walls && n <= last && level_contains(cast->world->level, tile)))
            look_at(cast, row, tile, wedge);
        if (is_open)
            continue;
        const Wedge through = through_gap(wedge, (float)gap_start - origin - SLACK,
                                          (float)n - origin + SLACK, near, far);
        if (n > gap_start && through.low <= through.high) {
            ARRAY_PUSH(cast->visible->narrowed, through);
            if (cast->over_walls && blocked.low < through.low)
                climb_over(cast, row, (Wedge){blocked.low, through.low, wedge.climb}, first_blocker,
                           gap_start - 1);
            blocked.low = through.high;
            first_blocker = n;
        }
        gap_start = n + 1;
    }
    if (cast->over_walls && blocked.low < blocked.high)
        climb_over(cast, row, blocked, first_blocker, last);
}

/* Carries the wedges of one quarter of the compass through its `number`th row of tiles. */
static void cross_row(const Cast *cast, int quarter, int number) {
    Visible *visible = cast->visible;
    const Tile eye = tile_at(cast->eye), out = COMPASS[quarter], side = COMPASS[(quarter + 1) % 4];
    const Point off = {cast->eye.x - tile_centre(eye).x, cast->eye.y - tile_centre(eye).y};
    const float ahead = off.x * (float)out.x + off.y * (float)out.y;
    const Row row = {{eye.x + out.x * number, eye.y + out.y * number},
                     side,
                     0.5f + off.x * (float)side.x + off.y * (float)side.y,
                     fmaxf((float)number - 0.5f - ahead, 1e-6f),
                     fmaxf((float)number + 0.5f - ahead, 1e-6f)};

    visible->narrowed.count = 0;
    for (int i = 0; i < visible->wedges[quarter].count; i++) {
        Wedge wedge = visible->wedges[quarter].items[i];
        if (number > cast->rows_in_fog)
            wedge.climb = fmaxf(wedge.climb, cast->world->level->has_sky ? HAZE_SLOPE : INFINITY);
        if (lowest_ray(cast, &row, wedge.climb) <= cast->ceiling)
            cross_with(cast, &row, wedge);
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

static void sweep(const Cast *cast, const Camera *camera) {
    Visible *visible = cast->visible;
    const float spread = half_spread(camera);
    for (int quarter = 0; quarter < 4; quarter++) {
        const float turn = radians(remainderf(camera->yaw - 90 * (float)quarter, 360));
        const float low = fmaxf(turn - spread, -PI / 4), high = fminf(turn + spread, PI / 4);
        visible->wedges[quarter].count = 0;
        if (low <= high)
            ARRAY_PUSH(visible->wedges[quarter],
                       (Wedge){tanf(low) - SLACK, tanf(high) + SLACK, ANY_CLIMB});
    }
    for (int row = 0, wedges = 1; wedges > 0 && has_room(visible); row++) {
        wedges = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            cross_row(cast, quarter, row);
            wedges += visible->wedges[quarter].count;
        }
    }
}

void visible_cast(Visible *visible, const World *world, const Camera *camera, float depth) {
    const float up = tanf(radians(camera->field_of_view) / 2), across = up * camera->aspect;
    const float pitch = radians(camera->pitch);
    const int rows = (int)fminf(depth * sqrtf(1 + up * up + across * across) + 2, LEVEL_MAX_SIDE);
    const Space space = space_at(world, tile_at(camera->at));
    if (tile_is_filled(world, tile_at(camera->at)) || camera->height > space.roof ||
        camera->height < space.ground) {
        visible_all(visible, world, camera, min_int(rows, 96));
        return;
    }
    begin(visible, world);
    const float ceiling = fmaxf(world->level->tallest + ROOF_THICKNESS, MOST_RISE + TALLEST_THING);
    /* Looking down brings what is high nearer along the view axis, and looking up what is deep. */
    const float spare = fabsf(sinf(pitch)) * (pitch < 0 ? ceiling - camera->height
                                                        : camera->height + MOST_RISE + CHASM_DEPTH);
    Cast cast = {visible,           world,
                 camera->at,        point_along((Point){0, 0}, camera_ahead(camera), cosf(pitch)),
                 depth + 1 + spare, camera->height,
                 ceiling,           rows};
    cast.narrow = half_spread(camera) < 0.49f * PI;
    sweep(&cast, camera);
    note_ground(visible);
    cast.over_walls = true;
    if (visible->sky)
        sweep(&cast, camera);
}

static Opening opening_at(const Visible *visible, const World *world, Tile tile) {
    const int column = tile.x / CRL_SUBCHUNK, row = tile.y / CRL_SUBCHUNK;
    const int slot = visible->slots.items[row * world->columns + column];
    if (slot >= visible->list.count)
        return OPENING_NONE;
    const SeenSubchunk *seen = &visible->list.items[slot];
    return seen->column == column && seen->row == row ? seen->openings[seen_index(tile)]
                                                      : OPENING_NONE;
}

bool visible_has(const Visible *visible, const World *world, Tile tile) {
    return !opening_is_none(opening_at(visible, world, tile));
}

Opening visible_round(const Visible *visible, const World *world, Tile tile) {
    Opening all = OPENING_NONE;
    for (int y = max_int(tile.y - 1, 0); y <= min_int(tile.y + 1, world->height - 1); y++)
        for (int x = max_int(tile.x - 1, 0); x <= min_int(tile.x + 1, world->width - 1); x++)
            all = opening_around(all, opening_at(visible, world, (Tile){x, y}));
    return all;
}

void visible_free(Visible *visible) {
    free(visible->list.items);
    free(visible->slots.items);
    free(visible->narrowed.items);
    for (int quarter = 0; quarter < 4; quarter++)
        free(visible->wedges[quarter].items);
    *visible = (Visible){0};
}
