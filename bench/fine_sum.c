/* The fine light of a crowded frame: flickering lamps round one viewer, whose sights are kept. */
#include "base/random.h"
#include "cases.h"
#include "race.h"
#include "world/world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAMPS = 200, NEARBY = 8, CELLS = 3, SIDE = CELLS * CRL_SUBCHUNK, WANTED = 150 };
enum { SAMPLES = CRL_FINE * CRL_FINE, TILES = CRL_SUBCHUNK * CRL_SUBCHUNK };

#define RANGE 6.5f

typedef struct Spot {
    float x, y;
} Spot;

/* How much of one lamp each sample of a tile sees. */
typedef struct Seen {
    int lamp;
    float shares[SAMPLES];
} Seen;

typedef struct WantedTile {
    Tile tile;
    Seen seen[LAMPS];
    int seen_count;
    uint8_t plain[SAMPLES][3];
} WantedTile;

/* The viewer stands in the middle sub-chunk of a cut of the map. */
typedef struct View {
    crl_world *world;
    int frame;
    crl_lamp_id ids[LAMPS];
    Spot spots[LAMPS];
    crl_shine shines[LAMPS];
    WantedTile tiles[WANTED];
    int tile_count;
    uint64_t wanted[CELLS * CELLS], stamps[CELLS * CELLS];
    crl_fine_tile ours[CELLS * CELLS][TILES];
} View;

static int cell_of(Tile tile) {
    return tile.y / CRL_SUBCHUNK * CELLS + tile.x / CRL_SUBCHUNK;
}

static int place_in_cell(Tile tile) {
    return tile.y % CRL_SUBCHUNK * CRL_SUBCHUNK + tile.x % CRL_SUBCHUNK;
}

static float distance_to_sample(Spot spot, Tile tile, int column, int row) {
    const float x = (float)tile.x - spot.x + (float)column * (1.0f / (CRL_FINE - 1));
    const float y = (float)tile.y - spot.y + (float)row * (1.0f / (CRL_FINE - 1));
    return sqrtf(x * x + y * y);
}

/* ---- Ours ---- */

static void read_light(void *context) {
    View *view = context;
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        uint64_t stamp = view->stamps[cell];
        if (view->wanted[cell])
            world_expect(crl_fine_stamp(view->world, cell % CELLS, cell / CELLS, &stamp));
        if (stamp != view->stamps[cell])
            world_expect(crl_read_fine(view->world, cell % CELLS, cell / CELLS, view->wanted[cell],
                                       view->ours[cell]));
        view->stamps[cell] = stamp;
    }
}

/* ---- The plain loop ---- */

/* Like ours, it leaves a tile as soon as no sample has room for another step of light. */
static void add_tile_plainly(const View *view, WantedTile *wanted) {
    float red[SAMPLES] = {0}, green[SAMPLES] = {0}, blue[SAMPLES] = {0}, taken[SAMPLES] = {0};
    int has_room = 1;
    for (const Seen *seen = wanted->seen; has_room && seen < wanted->seen + wanted->seen_count;
         seen++) {
        const Spot spot = view->spots[seen->lamp];
        const crl_shine shine = view->shines[seen->lamp];
        const float per_tile = 1 / shine.range;
        has_room = 0;
        for (int n = 0; n < SAMPLES; n++) {
            const float left =
                1 - distance_to_sample(spot, wanted->tile, n % CRL_FINE, n / CRL_FINE) * per_tile;
            /* The mean of a number and its size is a clamp at 0 that the compiler vectorises. */
            const float added =
                (1 - taken[n]) * shine.brightness / 2 * (left + fabsf(left)) * seen->shares[n];
            red[n] += shine.color.r * added;
            green[n] += shine.color.g * added;
            blue[n] += shine.color.b * added;
            taken[n] += added;
            has_room |= taken[n] < 1 - 0.5f / 255;
        }
    }
    for (int n = 0; n < SAMPLES; n++) {
        wanted->plain[n][0] = (uint8_t)(red[n] * 255 + 0.5f);
        wanted->plain[n][1] = (uint8_t)(green[n] * 255 + 0.5f);
        wanted->plain[n][2] = (uint8_t)(blue[n] * 255 + 0.5f);
    }
}

static void add_plainly(void *context) {
    View *view = context;
    for (int i = 0; i < view->tile_count; i++)
        add_tile_plainly(view, &view->tiles[i]);
}

/* ---- The scene ---- */

/* The plain loop is handed each lamp's shine, where ours works it out. */
static void advance_clock(void *context) {
    View *view = context;
    world_expect(crl_set_time(view->world, ++view->frame / 30.0));
    for (int i = 0; i < LAMPS; i++)
        world_expect(crl_lamp_shine(view->world, view->ids[i], &view->shines[i]));
}

static void want_nearest_tiles(View *view, const Grid *grid, Tile viewer) {
    for (int ring = 0; ring < SIDE; ring++)
        for (int n = 0; n < SIDE * SIDE && view->tile_count < WANTED; n++) {
            const Tile tile = {n % SIDE, n / SIDE};
            if (max_int(abs(tile.x - viewer.x), abs(tile.y - viewer.y)) == ring &&
                is_floor(grid, tile)) {
                view->tiles[view->tile_count++].tile = tile;
                view->wanted[cell_of(tile)] |= UINT64_C(1) << place_in_cell(tile);
            }
        }
}

/* Sight is read off a lone white lamp of long range at the same spot. The tests hold that against
 * brute force, so that only the sum is in question here. */
static void note_sight(View *view, int lamp) {
    const Spot spot = view->spots[lamp];
    const crl_lamp_desc white = {CRL_DECORATOR, spot.x, spot.y,
                                 .shine = {{1, 1, 1}, CRL_MAX_RANGE, 1}};
    crl_lamp_id id;
    world_expect(crl_lamp_add(view->world, &white, &id));
    read_light(view);
    world_expect(crl_lamp_remove(view->world, id));
    for (WantedTile *wanted = view->tiles; wanted < view->tiles + view->tile_count; wanted++) {
        const crl_fine_tile *read = &view->ours[cell_of(wanted->tile)][place_in_cell(wanted->tile)];
        Seen *seen = &wanted->seen[wanted->seen_count];
        bool lit = false;
        seen->lamp = lamp;
        for (int n = 0; n < SAMPLES; n++) {
            const float distance =
                distance_to_sample(spot, wanted->tile, n % CRL_FINE, n / CRL_FINE);
            const uint8_t red = read->rgba[n / CRL_FINE][n % CRL_FINE][0];
            const float light = (float)red / 255;
            seen->shares[n] =
                distance < RANGE ? fminf(light / (1 - distance / CRL_MAX_RANGE), 1) : 0;
            lit |= seen->shares[n] > 0;
        }
        wanted->seen_count += lit;
    }
}

/* In reading order, which is the order in which they add. */
static void scatter_lamps(View *view, const Grid *grid, Tile viewer) {
    int counts[SIDE * SIDE] = {0};
    Random random = {5};
    for (int placed = 0; placed < LAMPS;) {
        Tile tile = viewer;
        tile.x += random_below(&random, 2 * NEARBY + 1) - NEARBY;
        tile.y += random_below(&random, 2 * NEARBY + 1) - NEARBY;
        if (is_floor(grid, tile)) {
            counts[tile.y * SIDE + tile.x]++;
            placed++;
        }
    }
    for (int lamp = 0, n = 0; lamp < LAMPS; lamp++) {
        while (counts[n] == 0)
            n++;
        counts[n]--;
        const Tile tile = {n % SIDE, n / SIDE};
        view->spots[lamp] = (Spot){(float)tile.x + 0.5f, (float)tile.y + 0.5f};
        note_sight(view, lamp);
    }
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        const float hue = random_between(&random, 0, 1);
        const crl_lamp_desc desc = {CRL_DECORATOR,
                                    view->spots[lamp].x,
                                    view->spots[lamp].y,
                                    .shine = {{hue, 0.6f, 1 - hue}, RANGE, 0.95f},
                                    .transition = CRL_FLICKER,
                                    .to = {{hue, 0.5f, 0.8f - 0.8f * hue}, 6, 0.75f},
                                    .duration = 0.13f};
        world_expect(crl_lamp_add(view->world, &desc, &view->ids[lamp]));
    }
}

/* Both sides round to bytes, and so did the sight. */
static bool sums_agree(const View *view) {
    for (const WantedTile *wanted = view->tiles; wanted < view->tiles + view->tile_count;
         wanted++) {
        const crl_fine_tile *ours = &view->ours[cell_of(wanted->tile)][place_in_cell(wanted->tile)];
        for (int n = 0; n < SAMPLES; n++)
            for (int channel = 0; channel < 3; channel++)
                if (abs(ours->rgba[n / CRL_FINE][n % CRL_FINE][channel] -
                        wanted->plain[n][channel]) > 3)
                    return false;
    }
    return true;
}

Result bench_fine_sum(const Map *map) {
    Tile *picked = map_pick_tiles(map, 1, is_floor);
    if (!picked)
        return (Result){.skipped = "the map has no floor"};
    const Tile viewer = {SIDE / 2, SIDE / 2};
    /* The map repeats, so whole widths and heights keep the corner from falling below 0. */
    const Tile corner = {picked->x + viewer.x * (map->grid.width - 1),
                         picked->y + viewer.y * (map->grid.height - 1)};
    Map cut = map_cut(map, corner, SIDE);
    View *view = memory_zeroed(1, sizeof *view);
    view->world = map_create_world(&cut);
    want_nearest_tiles(view, &cut.grid, viewer);
    scatter_lamps(view, &cut.grid, viewer);

    Contender sides[] = {{.prepare = advance_clock, .run = read_light, .context = view},
                         {.run = add_plainly, .context = view}};
    race(sides, 2, map->quick);
    const Result result = {sides[0].ns, sides[1].ns, "plain loop", .agrees = sums_agree(view)};
    crl_world_destroy(view->world);
    free(view);
    map_free(&cut);
    free(picked);
    return result;
}
