#include "wedges.h"

#include "tints.h"
#include "world.h"

#define SLIVER 1e-6f      /* A narrower wedge is a rounding error, as where two walls touch. */
#define EDGE_MARGIN 1e-4f /* A lamp is taken to stand at least this far inside its tile. */

/* Every wedge is bounded by a tile's corners or a gap's, so a quarter has no more than this. */
enum { MAX_WEDGES = MAX_FINE_RADIUS * MAX_FINE_RADIUS + 4 * CRL_MAX_GAPS };

/* An angle is y / (x + y), which runs from 0 along the quarter's x axis to 1 along its y. */
typedef struct wedge {
    float from, to;
    stain color;
} wedge;

typedef struct wedge_list {
    wedge items[MAX_WEDGES];
    int count;
} wedge_list;

/* Within a quarter, x and y count away from the lamp. */
typedef struct quarter {
    const crl_world *world;
    lit_square *square;
    tinted_square *tints;
    int tile_x, tile_y; /* The tile that the lamp stands in. */
    int step_x, step_y;
    float inset_x, inset_y; /* How far into its tile the lamp stands. */
    int last_i, last_j;     /* How many tiles of the square lie beyond that one. */
} quarter;

static float angle_of(float x, float y) {
    return y <= 0 ? 0 : x <= 0 ? 1 : y / (x + y);
}

static bool is_fully_lit(const tile_cover *cover) {
    uint8_t all = FULLY_LIT;
    for (int n = 0; n < FINE_SAMPLES; n++)
        all &= cover->lit[n];
    return all == FULLY_LIT;
}

/* `span` is the tile's share of the angles, and (i, j) its place in the quarter. */
static void light_tile(const quarter *q, int i, int j, int index, wedge span, wedge light) {
    uint8_t *state = &q->square->states[index];
    /* A tile on an axis gets its other part from the next quarter. */
    const bool cut_below = light.from > span.from || j == 0;
    const bool cut_above = light.to < span.to || i == 0;
    if (!cut_below && !cut_above) {
        *state = TILE_LIT;
        if (light.color.bits)
            crli_tints_add(q->tints, index, light.color, NULL);
        return;
    }
    tile_cover *cover = &q->square->covers[index];
    if (*state == TILE_DARK)
        *cover = (tile_cover){0};
    *state = TILE_PARTLY_LIT;
    const wedge_job job = {.x = (float)(i + (q->step_x < 0)) - q->inset_x,
                           .y = (float)(j + (q->step_y < 0)) - q->inset_y,
                           .step_x = (float)q->step_x,
                           .step_y = (float)q->step_y,
                           .from = cut_below ? light.from : NO_SIDE,
                           .to = cut_above ? light.to : NO_SIDE};
    q->world->kernels->cover_wedge(cover, &job);
    if (light.color.bits) {
        tile_cover share = {0};
        q->world->kernels->cover_wedge(&share, &job);
        crli_tints_add(q->tints, index, light.color, &share);
    }
    /* Two halves that make a whole need no cover. */
    if ((i == 0 || j == 0) && is_fully_lit(cover))
        *state = TILE_LIT;
}

static inline void pass_on(wedge_list *list, wedge light, wedge way) {
    const wedge part = {light.from > way.from ? light.from : way.from,
                        light.to < way.to ? light.to : way.to, light.color};
    if (list->count > 0 && part.to > part.from && list->items[list->count - 1].to == part.from &&
        list->items[list->count - 1].color.bits == part.color.bits)
        list->items[list->count - 1].to = part.to;
    else if (part.to > part.from && list->count < MAX_WEDGES)
        list->items[list->count++] = part;
}

/* The angles of the part of a door from `low` to `high`, which count from the middle of its tile.
 */
static wedge angles_of_leaf(float x, float y, bool north_south, float low, float high) {
    if (north_south)
        return x > 0 ? (wedge){angle_of(x, y + low), angle_of(x, y + high)} : (wedge){0, 0};
    return y > 0 ? (wedge){angle_of(x + high, y), angle_of(x + low, y)} : (wedge){0, 0};
}

/* Passes on the light that gets through a clear tile: all of it, less the leaves of a door. */
static void pass_through(const quarter *q, int i, int j, wedge span, wedge light, wedge_list *out) {
    const fine_store *fine = &q->world->fine;
    for (const door_gap *door = fine->gaps; door < fine->gaps + fine->gap_count; door++) {
        if (door->x != q->tile_x + i * q->step_x || door->y != q->tile_y + j * q->step_y)
            continue;
        const float x = (float)i - q->inset_x + 0.5f, y = (float)j - q->inset_y + 0.5f;
        const float half = door->width / 2;
        const wedge whole = angles_of_leaf(x, y, door->north_south, -0.5f, 0.5f);
        const wedge gap = angles_of_leaf(x, y, door->north_south, -half, half);
        pass_on(out, light, (wedge){span.from, fminf(whole.from, span.to)});
        pass_on(out, light, (wedge){fmaxf(gap.from, span.from), fminf(gap.to, span.to)});
        span.from = fmaxf(whole.to, span.from);
    }
    pass_on(out, light, span);
}

static wedge stained_by(wedge light, stain pane) {
    for (int channel = 0; channel < 3; channel++)
        light.color.taken[channel] =
            (uint8_t)max_int(light.color.taken[channel], pane.taken[channel]);
    return light;
}

static void cross_diagonal(const quarter *q, int diagonal, const wedge_list *in, wedge_list *out) {
    const wedge *first = in->items, *end = in->items + in->count;
    const int first_j = max_int(diagonal - q->last_i, 0), last_j = min_int(diagonal, q->last_j);
    wedge span = {
        0, angle_of((float)(diagonal - first_j + 1) - q->inset_x, (float)first_j - q->inset_y)};
    out->count = 0;
    for (int j = first_j, i = diagonal - j; j <= last_j && first < end; j++, i--) {
        span = (wedge){span.to, angle_of((float)i - q->inset_x, (float)(j + 1) - q->inset_y)};
        while (first < end && first->to <= span.from)
            first++;
        const int index =
            square_index(q->square->tiles, q->tile_x + i * q->step_x, q->tile_y + j * q->step_y);
        if (first == end || first->from >= span.to || q->square->states[index] == TILE_CLOSED)
            continue;
        for (const wedge *light = first; light < end && light->from < span.to; light++) {
            if (light->to - light->from < SLIVER)
                continue;
            const wedge entered = q->tints ? stained_by(*light, q->tints->panes[index]) : *light;
            light_tile(q, i, j, index, span, entered);
            pass_through(q, i, j, span, entered, out);
        }
    }
}

static float inset_of(float position) {
    return fminf(fmaxf(position - floorf(position), EDGE_MARGIN), 1 - EDGE_MARGIN);
}

void crli_wedges_follow(const crl_world *world, float x, float y, lit_square *square,
                        tinted_square *tints) {
    const rect tiles = square->tiles;
    if (!is_open(square, (int)x, (int)y))
        return;
    square->states[square_index(square->tiles, (int)x, (int)y)] = TILE_LIT;
    for (int n = 0; n < 4; n++) {
        const quarter q = {world,
                           square,
                           tints,
                           (int)x,
                           (int)y,
                           n & 1 ? -1 : 1,
                           n & 2 ? -1 : 1,
                           n & 1 ? 1 - inset_of(x) : inset_of(x),
                           n & 2 ? 1 - inset_of(y) : inset_of(y),
                           n & 1 ? (int)x - tiles.left : tiles.right - 1 - (int)x,
                           n & 2 ? (int)y - tiles.top : tiles.bottom - 1 - (int)y};
        wedge_list lists[2];
        lists[1].count = 0;
        pass_through(&q, 0, 0, (wedge){0, 1}, (wedge){0, 1}, &lists[1]);
        for (int diagonal = 1; lists[diagonal % 2].count > 0; diagonal++)
            cross_diagonal(&q, diagonal, &lists[diagonal % 2], &lists[1 - diagonal % 2]);
    }
}
