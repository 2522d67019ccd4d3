/* Ephemera at arbitrary places in their tiles, aged in reading order. Ours goes through the public
 * interface and reads every sub-chunk of the map. */
#include "base/random.h"
#include "cases.h"
#include "peer.h"
#include "race.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAMPS = 10000, QUICK_LAMPS = 500, RANGE = 8, WINDOW = 2 * RANGE + 1 };

typedef struct Spot {
    float x, y;
} Spot;

typedef struct Lamp {
    Spot spots[2]; /* It moves to and fro between them. */
    crl_shine shine;
    crl_lamp_id id;
} Lamp;

typedef struct Sum {
    float r, g, b, a;
} Sum;

typedef struct Crowd {
    const Grid *grid;
    crl_world *world;
    Lamp *lamps;
    int count;
    int spot; /* The one that all stand on. */
    Sum *sums;
    bool (*sights)[WINDOW * WINDOW];
} Crowd;

static Spot spot_in(Tile tile, Random *random) {
    const float across = random_between(random, 0.01f, 0.99f);
    return (Spot){(float)tile.x + across, (float)tile.y + random_between(random, 0.01f, 0.99f)};
}

static Tile floor_beside(const Grid *grid, Tile tile, int first_direction) {
    for (int i = 0; i < 4; i++) {
        const Tile step = COMPASS[(first_direction + i) % 4];
        const Tile beside = {tile.x + step.x, tile.y + step.y};
        if (is_floor(grid, beside))
            return beside;
    }
    return tile;
}

static int count_lamps(const Map *map) {
    return map->quick ? QUICK_LAMPS : LAMPS;
}

static Crowd gather_crowd(const Map *map, const Tile *tiles, bool changing_tile) {
    const Grid *grid = &map->grid;
    const int count = count_lamps(map);
    Crowd crowd = {
        .grid = grid,
        .world = map_create_world(map),
        .lamps = memory_zeroed(count, sizeof(Lamp)),
        .count = count,
        .sums = memory_zeroed((size_t)grid->width * grid->height, sizeof(Sum)),
        .sights = memory_zeroed(count, sizeof *crowd.sights),
    };
    Random random = {4};
    for (int i = 0; i < count; i++) {
        Lamp *lamp = &crowd.lamps[i];
        const Tile beside = floor_beside(grid, tiles[i], random_below(&random, 4));
        lamp->spots[0] = spot_in(tiles[i], &random);
        lamp->spots[1] = spot_in(changing_tile ? beside : tiles[i], &random);
        const float hue = random_between(&random, 0, 1);
        lamp->shine = (crl_shine){{hue, 0.5f, 1 - hue}, RANGE, random_between(&random, 0.1f, 0.9f)};
        const crl_lamp_desc desc = {CRL_EPHEMERON, lamp->spots[0].x, lamp->spots[0].y,
                                    .shine = lamp->shine};
        world_expect(crl_lamp_add(crowd.world, &desc, &lamp->id));
    }
    return crowd;
}

static void disperse(Crowd *crowd) {
    crl_world_destroy(crowd->world);
    free(crowd->lamps);
    free(crowd->sums);
    free(crowd->sights);
}

/* ---- Ours ---- */

static void move_lamps(void *context) {
    Crowd *crowd = context;
    crowd->spot = !crowd->spot;
    for (const Lamp *lamp = crowd->lamps; lamp < crowd->lamps + crowd->count; lamp++) {
        const Spot spot = lamp->spots[crowd->spot];
        world_expect(crl_lamp_move(crowd->world, lamp->id, spot.x, spot.y));
    }
}

static void read_light(void *context) {
    const Crowd *crowd = context;
    crl_subchunk read;
    for (int row = 0; row * CRL_SUBCHUNK < crowd->grid->height; row++)
        for (int column = 0; column * CRL_SUBCHUNK < crowd->grid->width; column++)
            world_expect(crl_read_subchunk(crowd->world, column, row, CRL_DYNAMIC, &read));
}

/* ---- The plain loop ---- */

static void clear_sums(const Crowd *crowd) {
    memset(crowd->sums, 0, sizeof(Sum) * crowd->grid->width * crowd->grid->height);
}

/* `seen` has a flag every `pitch` bytes, for the tiles of the lamp's window in reading order. */
static inline void add_plainly(const Crowd *crowd, const Lamp *lamp, const bool *seen,
                               size_t pitch) {
    const Spot spot = lamp->spots[crowd->spot];
    const crl_shine shine = lamp->shine;
    const float per_tile = 1 / shine.range;
    const int width = crowd->grid->width, left = (int)spot.x - RANGE, top = (int)spot.y - RANGE;
    const int right = min_int(left + WINDOW, width),
              bottom = min_int(top + WINDOW, crowd->grid->height);
    for (int y = max_int(top, 0); y < bottom; y++)
        for (int x = max_int(left, 0); x < right; x++) {
            if (!seen[((y - top) * WINDOW + x - left) * pitch])
                continue;
            const float dx = (float)x + 0.5f - spot.x, dy = (float)y + 0.5f - spot.y;
            const float amount = shine.brightness * (1 - sqrtf(dx * dx + dy * dy) * per_tile);
            if (amount <= 0)
                continue;
            Sum *sum = &crowd->sums[y * width + x];
            const float added = (1 - sum->a) * amount;
            *sum = (Sum){sum->r + shine.color.r * added, sum->g + shine.color.g * added,
                         sum->b + shine.color.b * added, sum->a + added};
        }
}

static void add_with_kept_sight(void *context) {
    const Crowd *crowd = context;
    clear_sums(crowd);
    for (int i = 0; i < crowd->count; i++)
        add_plainly(crowd, &crowd->lamps[i], crowd->sights[i], sizeof(bool));
}

/* Tiles that the lamp cannot reach from anywhere in its own are left out, to spare the loop. */
static void keep_exact_sights(const Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        const Spot spot = crowd->lamps[i].spots[crowd->spot];
        const int x = (int)spot.x, y = (int)spot.y;
        for (int tile = 0; tile < WINDOW * WINDOW; tile++) {
            const int dx = tile % WINDOW - RANGE, dy = tile / WINDOW - RANGE;
            /* In half tiles, from the nearest edge of its own. */
            const int across = max_int(2 * abs(dx) - 1, 0), down = max_int(2 * abs(dy) - 1, 0);
            crowd->sights[i][tile] = across * across + down * down < 4 * RANGE * RANGE &&
                                     reference_sees(crowd->grid, x, y, x + dx, y + dy);
        }
    }
}

static bool matches_ours(const Crowd *crowd) {
    const int width = crowd->grid->width;
    for (int tile = 0; tile < width * crowd->grid->height; tile++) {
        crl_light ours;
        world_expect(crl_read_tile(crowd->world, tile % width, tile / width, &ours));
        const Sum plain = crowd->sums[tile];
        if (fabsf(ours.dynamic_rgb.r - plain.r) + fabsf(ours.dynamic_rgb.g - plain.g) +
                fabsf(ours.dynamic_rgb.b - plain.b) + fabsf(ours.dynamic_a - plain.a) >
            0.001f)
            return false;
    }
    return true;
}

static bool sums_agree(Crowd *crowd) {
    keep_exact_sights(crowd);
    add_with_kept_sight(crowd);
    return matches_ours(crowd);
}

/* Both sides have found each lamp's sight already. */
static Crowd gather_sighted_crowd(const Map *map) {
    Tile *tiles = map_pick_tiles(map, count_lamps(map), is_floor);
    Crowd crowd = gather_crowd(map, tiles, false);
    free(tiles);
    keep_exact_sights(&crowd);
    read_light(&crowd);
    return crowd;
}

Result bench_lamp_sum(const Map *map) {
    Crowd crowd = gather_sighted_crowd(map);
    /* A move within its tile makes a lamp's light stale and leaves its sight. */
    Contender sides[] = {{.prepare = move_lamps, .run = read_light, .context = &crowd},
                         {.run = add_with_kept_sight, .context = &crowd}};
    race(sides, 2, map->quick);
    const Result result = {sides[0].ns, sides[1].ns, "plain loop", .agrees = sums_agree(&crowd)};
    disperse(&crowd);
    return result;
}

/* ---- The loop that the compiler vectorises ---- */

/* Wherever a lamp stands, no more tile centres than this are in its range along an axis. */
enum { SPAN = 2 * RANGE };

/* Each row of the map has its four planes side by side. A margin spares the loop any clipping. */
typedef struct Planes {
    const Crowd *crowd;
    int stride;
    float *values;
    uint32_t (*seen)[WINDOW]; /* The crowd's sights, with a word for each row. */
} Planes;

static float *row_of(const Planes *planes, int y) {
    return planes->values + (ptrdiff_t)y * 4 * planes->stride + RANGE;
}

static inline void add_row(float *restrict red, float *restrict green, float *restrict blue,
                           float *restrict alpha, const float *across, float down, uint32_t seen,
                           crl_shine shine) {
    static const uint32_t bits[SPAN] = {1,   2,   4,    8,    16,   32,   64,    128,
                                        256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
#pragma GCC unroll 1 /* GCC would unroll it first, and then fail to vectorise it. */
    for (int i = 0; i < SPAN; i++) {
        union {
            float value;
            int32_t bits;
        } amount = {shine.brightness - sqrtf(across[i] + down)};
        /* A choice between floats would leave a branch in the loop, so this masks their bits. */
        amount.bits &= -((amount.bits > 0) & ((seen & bits[i]) != 0));
        const float added = (1 - alpha[i]) * amount.value;
        red[i] += shine.color.r * added;
        green[i] += shine.color.g * added;
        blue[i] += shine.color.b * added;
        alpha[i] += added;
    }
}

static void add_in_planes(void *context) {
    const Planes *planes = context;
    const Crowd *crowd = planes->crowd;
    const int stride = planes->stride;
    memset(planes->values, 0, sizeof(float) * 4 * stride * crowd->grid->height);
    for (int i = 0; i < crowd->count; i++) {
        const Spot spot = crowd->lamps[i].spots[crowd->spot];
        const crl_shine shine = crowd->lamps[i].shine;
        const float slope = shine.brightness / shine.range;
        const int left = (int)(spot.x + 0.5f) - RANGE, top = (int)(spot.y + 0.5f) - RANGE;
        float across[SPAN];
        for (int x = 0; x < SPAN; x++) {
            const float loss = ((float)(left + x) + 0.5f - spot.x) * slope;
            across[x] = loss * loss;
        }
        for (int y = top; y < top + SPAN; y++) {
            const uint32_t seen =
                planes->seen[i][y - (int)spot.y + RANGE] >> (left - (int)spot.x + RANGE);
            if (!seen)
                continue;
            const float loss = ((float)y + 0.5f - spot.y) * slope;
            float *red = row_of(planes, y) + left;
            add_row(red, red + stride, red + 2 * stride, red + 3 * stride, across, loss * loss,
                    seen, shine);
        }
    }
}

Result bench_lamp_vector(const Map *map) {
    Crowd crowd = gather_sighted_crowd(map);
    const int width = map->grid.width, height = map->grid.height, stride = width + SPAN;
    Planes planes = {&crowd, stride, memory_zeroed((size_t)4 * stride * height, sizeof(float)),
                     memory_zeroed(crowd.count, sizeof *planes.seen)};
    for (int i = 0; i < crowd.count; i++)
        for (int tile = 0; tile < WINDOW * WINDOW; tile++)
            planes.seen[i][tile / WINDOW] |= (uint32_t)crowd.sights[i][tile] << tile % WINDOW;

    Contender sides[] = {{.prepare = move_lamps, .run = read_light, .context = &crowd},
                         {.run = add_in_planes, .context = &planes}};
    race(sides, 2, map->quick);
    for (int tile = 0; tile < width * height; tile++) {
        const float *red = row_of(&planes, tile / width) + tile % width;
        crowd.sums[tile] = (Sum){red[0], red[stride], red[2 * stride], red[3 * stride]};
    }
    const Result result = {sides[0].ns, sides[1].ns, "vectorised loop",
                           .agrees = matches_ours(&crowd)};
    free(planes.values);
    free(planes.seen);
    disperse(&crowd);
    return result;
}

#ifdef HAVE_LIBTCOD

typedef struct PeerCrowd {
    const Crowd *crowd;
    PeerWindows peer;
} PeerCrowd;

static bool can_move(const Grid *grid, Tile tile) {
    const Tile beside = floor_beside(grid, tile, 0);
    return is_floor(grid, tile) && (beside.x != tile.x || beside.y != tile.y);
}

static void move_and_read(void *context) {
    move_lamps(context);
    read_light(context);
}

static void add_with_peer_sight(void *context) {
    const PeerCrowd *both = context;
    const Crowd *crowd = both->crowd;
    TCOD_Map *window = both->peer.windows[0];
    clear_sums(crowd);
    for (const Lamp *lamp = crowd->lamps; lamp < crowd->lamps + crowd->count; lamp++) {
        const Spot spot = lamp->spots[crowd->spot];
        peer_fill_window(window, crowd->grid, (Tile){(int)spot.x, (int)spot.y});
        peer_look(&both->peer, window);
        add_plainly(crowd, lamp, &window->cells->fov, sizeof *window->cells);
    }
}

Result bench_moving_lamps(const Map *map) {
    Tile *tiles = map_pick_tiles(map, count_lamps(map), can_move);
    if (!tiles)
        return (Result){.skipped = "the map has no room to move in"};
    Crowd crowd = gather_crowd(map, tiles, true);
    PeerCrowd both = {&crowd, peer_open_windows(map, tiles, crowd.count, RANGE)};
    Contender sides[] = {{.run = move_and_read, .context = &crowd},
                         {.run = add_with_peer_sight, .context = &both}};
    race(sides, 2, map->quick);
    Result result = {sides[0].ns, sides[1].ns, .agrees = sums_agree(&crowd)};
    snprintf(result.baseline, sizeof result.baseline, "libtcod %s, plain loop",
             both.peer.algorithm.name);
    peer_close_windows(&both.peer);
    disperse(&crowd);
    free(tiles);
    return result;
}

#else

Result bench_moving_lamps(const Map *map) {
    (void)map;
    return (Result){.skipped = PEER_MISSING};
}

#endif
