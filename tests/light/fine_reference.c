#include "fine_reference.h"

#include <math.h>

static double rank_of(const crl_lamp_desc *desc, const Grid *grid) {
    const bool decorator = desc->owner == CRL_DECORATOR;
    const bool dynamic = !decorator || desc->transition != CRL_STEADY || desc->switched;
    const double tile = (int)desc->y * grid->width + (int)desc->x;
    return (dynamic * 1e8 + (decorator ? tile : 5e7)) * 1000 + desc->birth;
}

void stage_set(Stage *stage, const Scene *scene, const Door *doors, int door_count) {
    *stage = (Stage){&scene->grid, doors, door_count};
    for (const SceneLamp *lamp = scene->lamps; lamp < scene->lamps + scene->lamp_count; lamp++) {
        const crl_lamp_desc *desc = &lamp->desc;
        if (desc->off)
            continue;
        const double rank = rank_of(desc, &scene->grid);
        int place = stage->lamp_count++;
        for (; place > 0 && stage->lamps[place - 1].rank > rank; place--)
            stage->lamps[place] = stage->lamps[place - 1];
        stage->lamps[place].rank = rank;
        stage->lamps[place].spot = desc->owner == CRL_DECORATOR
                                       ? (Spot){(int)desc->x + 0.5, (int)desc->y + 0.5}
                                       : (Spot){(double)desc->x, (double)desc->y};
        assert_ok(crl_lamp_shine(scene->world, lamp->id, &stage->lamps[place].shine));
    }
}

/* Column by column, tries every tile that the line passes over. */
static bool crosses_wall(const Grid *grid, Spot from, Spot to) {
    const Spot a = from.x < to.x ? from : to, b = from.x < to.x ? to : from;
    const double slope = (b.y - a.y) / (b.x - a.x);
    for (int x = (int)floor(a.x); x <= b.x; x++) {
        const double in = x <= a.x ? a.y : a.y + slope * (x - a.x);
        const double out = x + 1 > b.x ? b.y : a.y + slope * (x + 1 - a.x);
        for (int y = (int)floor(in < out ? in : out); y <= in || y <= out; y++)
            if (grid_is_opaque(grid, x, y))
                return true;
    }
    return false;
}

static bool crosses_door(const Door *door, Spot a, Spot b) {
    const Spot from = {a.x - door->x - 0.5, a.y - door->y - 0.5};
    const Spot to = {b.x - door->x - 0.5, b.y - door->y - 0.5};
    const double before = door->north_south ? from.x : from.y;
    const double after = door->north_south ? to.x : to.y;
    if (before * after >= 0)
        return false;
    const double part = before / (before - after);
    const double aside =
        fabs(door->north_south ? from.y + part * (to.y - from.y) : from.x + part * (to.x - from.x));
    return aside >= (double)door->width / 2 && aside <= 0.5;
}

static bool is_lit(const Stage *stage, Spot lamp, Spot spot) {
    for (int i = 0; i < stage->door_count; i++)
        if (crosses_door(&stage->doors[i], lamp, spot))
            return false;
    return !crosses_wall(stage->grid, lamp, spot);
}

static double distance(Spot a, Spot b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The shadow of a door that is all but open is too small for the rings to find. */
static bool is_near_hinge(const Stage *stage, Spot spot) {
    for (int i = 0; i < stage->door_count; i++)
        for (int end = 0; end < 2; end++) {
            const Door *door = &stage->doors[i];
            const Spot hinge = door->north_south ? (Spot){door->x + 0.5, door->y + end}
                                                 : (Spot){door->x + end, door->y + 0.5};
            if (door->width > 0.5f && distance(hinge, spot) < SOFT_REACH)
                return true;
        }
    return false;
}

static Spot on_ring(Spot spot, int n, int probes) {
    const double reach = n < probes ? SOFT_REACH : SOFT_REACH / 2;
    const double angle = 2 * acos(-1) * n / probes;
    return (Spot){spot.x + reach * cos(angle), spot.y + reach * sin(angle)};
}

/* A wall that is only just turned from a lamp has a hair of shadow at its foot. */
static Spot on_tile_edge(Spot spot, int side) {
    const double edge = side % 2 ? 1 - 1e-7 : 1e-7;
    const Spot probe =
        side / 2 ? (Spot){spot.x, floor(spot.y) + edge} : (Spot){floor(spot.x) + edge, spot.y};
    return distance(probe, spot) < SOFT_REACH ? probe : spot;
}

Bounds stage_share(const Stage *stage, int lamp, Spot spot, int probes, double slack) {
    const Spot from = stage->lamps[lamp].spot;
    if (distance(from, spot) > (double)stage->lamps[lamp].shine.range + 1)
        return (Bounds){0, 0};
    const bool lit = is_lit(stage, from, spot);
    if (lit && is_near_hinge(stage, spot))
        return (Bounds){0, 1};
    for (int n = 0; probes && n < 4 + 2 * probes; n++) {
        const Spot probe = n < 4 ? on_tile_edge(spot, n) : on_ring(spot, n - 4, probes);
        /* What lies in a wall or behind one is no excuse. */
        if (is_lit(stage, from, probe) != lit && !crosses_wall(stage->grid, spot, probe))
            return (Bounds){0, 1};
    }
    return lit ? (Bounds){1 - slack, 1} : (Bounds){0, slack};
}

/* From the last lamp back, each covers its amount of those after it. */
Bounds stage_light(const Stage *stage, const Bounds *shares, Spot spot, int channel) {
    Bounds sum = {0, 0};
    for (int i = stage->lamp_count - 1; i >= 0; i--) {
        const crl_shine shine = stage->lamps[i].shine;
        const double color =
            (double)(float[]){shine.color.r, shine.color.g, shine.color.b}[channel];
        const double left = 1 - distance(stage->lamps[i].spot, spot) / (double)shine.range;
        const double amount = left > 0 ? (double)shine.brightness * left : 0;
        const Bounds share = shares[i];
        sum.least += (color - sum.least) * amount * (color > sum.least ? share.least : share.most);
        sum.most += (color - sum.most) * amount * (color > sum.most ? share.most : share.least);
    }
    return sum;
}
