#include "beams.h"

#include "world.h"

int crli_beam_turn(const crl_optic *desc, int direction, int channel) {
    if (desc->kind == CRL_OPTIC_MIRROR)
        return desc->slant == CRL_SLASH ? direction ^ 1 : CRL_WEST - direction;
    /* Red turns left, green goes on and blue turns right. */
    if (desc->kind == CRL_OPTIC_PRISM)
        return (direction + COMPASS_POINTS - 1 + channel) % COMPASS_POINTS;
    return direction;
}

/* A mirror's turn undoes itself, and a prism's turn of blue undoes that of red. */
static int turn_back(const crl_optic *desc, int direction, int channel) {
    return crli_beam_turn(desc, direction, 2 - channel);
}

optic *crli_beam_origin(const optic_store *store, int x, int y, int direction) {
    const optic_cell *cell = optic_cell_at(store, x, y);
    const int steps = cell ? cell->behind[tile_in_subchunk(x, y)][direction] : 0;
    if (steps == 0)
        return NULL;
    return optic_at(store, x - steps * compass_x(direction), y - steps * compass_y(direction));
}

ray crli_beam_leaving(const crl_world *world, const optic *from, int direction, int channel) {
    const crl_optic *desc = &from->desc;
    if (!opacity_is_clear(&world->map, from->x, from->y))
        return (ray){0};
    ray light = {0};
    if (desc->kind == CRL_OPTIC_SOURCE) {
        if (!desc->off && (int)desc->facing == direction)
            light = (ray){rgb_channel(desc->color, channel), (int16_t)from->x, (int16_t)from->y};
        return light.value > 0 ? light : (ray){0};
    }
    const int entering = turn_back(desc, direction, channel);
    const optic *before = crli_beam_origin(&world->optics, from->x, from->y, entering);
    if (before) {
        light = before->runs[entering].rays[channel];
        light.steps += before->runs[entering].length;
    }
    if (desc->kind == CRL_OPTIC_PANE && light.value > 0) {
        const optic *source = optic_at(&world->optics, light.source_x, light.source_y);
        light.value = min_float(light.value,
                                rgb_channel(rgb_product(source->desc.color, desc->color), channel));
    }
    return light.value > 0 ? light : (ray){0};
}

/* Finds how far a run goes, and makes the cells on its way. 0 if memory runs out. */
static int measure(crl_world *world, const optic *from, int direction) {
    const int dx = compass_x(direction), dy = compass_y(direction);
    int length = 1;
    for (int x = from->x + dx, y = from->y + dy; rect_has(world->map.bounds, x, y);
         x += dx, y += dy, length++) {
        const optic_cell *cell = optic_cell_at(&world->optics, x, y);
        if (!cell)
            cell = crli_optic_cell_take(world, x, y);
        if (!cell)
            return 0;
        if (cell->occupied >> tile_in_subchunk(x, y) & 1 || !opacity_is_clear(&world->map, x, y))
            break;
    }
    return length;
}

/* Writes a run whose colour has changed into its tiles. Returns the optic that passes it on, or
 * NULL if it ends at a wall or a source. */
static optic *lay(crl_world *world, optic *from, int direction) {
    beam_run *run = &from->runs[direction];
    const int dx = compass_x(direction), dy = compass_y(direction);
    const int end_x = from->x + run->length * dx, end_y = from->y + run->length * dy;
    const bool ends_inside = rect_has(world->map.bounds, end_x, end_y);
    const bool lit = rgb_peak(run_color(run)) > 0;
    optic_cell_at(&world->optics, from->x, from->y)->stamp = 0;
    for (int step = 1; step < run->length + ends_inside; step++) {
        const int x = from->x + step * dx, y = from->y + step * dy;
        optic_cell *cell = optic_cell_at(&world->optics, x, y);
        cell->behind[tile_in_subchunk(x, y)][direction] = (uint16_t)(lit ? step : 0);
        cell->stamp = 0;
    }
    world_note_change(world, rect_between(from->x, from->y, end_x, end_y));
    world->counters.beam_tiles += (uint64_t)run->length;
    if (!lit)
        run->length = 0;
    if (!opacity_is_clear(&world->map, end_x, end_y))
        return NULL;
    optic *next = optic_at(&world->optics, end_x, end_y);
    return next->desc.kind == CRL_OPTIC_SOURCE ? NULL : next;
}

static void loosen(optic_store *store, int x, int y) {
    optic_cell *cell = optic_cell_at(store, x, y);
    if (!cell->loose) {
        cell->next_loose = store->first_loose;
        store->first_loose = cell;
    }
    cell->loose |= UINT64_C(1) << tile_in_subchunk(x, y);
}

/* Takes one channel out of a run, and out of all that follow from it. */
static void erase(crl_world *world, optic *from, int direction, int channel) {
    while (from && from->runs[direction].rays[channel].value > 0) {
        from->runs[direction].rays[channel] = (ray){0};
        from = lay(world, from, direction);
        if (from)
            direction = crli_beam_turn(&from->desc, direction, channel);
    }
}

void crli_beams_cut(crl_world *world, int x, int y) {
    optic_store *store = &world->optics;
    if (!optic_cell_at(store, x, y))
        return;
    optic *own = optic_at(store, x, y);
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        optic *before = crli_beam_origin(store, x, y, direction);
        if (before)
            loosen(store, before->x, before->y);
        for (int channel = 0; channel < 3; channel++) {
            erase(world, before, direction, channel);
            erase(world, own, direction, channel);
        }
    }
    /* The tile may be about to hold a source, or to uncover one. */
    loosen(store, x, y);
}

/* Carries one channel on from an optic, until it ends. False if memory runs out. */
static bool follow(crl_world *world, optic *from, int direction, int channel) {
    while (from && from->runs[direction].rays[channel].value == 0) {
        beam_run *run = &from->runs[direction];
        const ray light = crli_beam_leaving(world, from, direction, channel);
        if (light.value == 0)
            break;
        if (run->length == 0)
            run->length = measure(world, from, direction);
        if (run->length == 0) {
            loosen(&world->optics, from->x, from->y);
            return false;
        }
        run->rays[channel] = light;
        from = lay(world, from, direction);
        if (from)
            direction = crli_beam_turn(&from->desc, direction, channel);
    }
    return true;
}

bool crli_beams_trace(crl_world *world) {
    optic_store *store = &world->optics;
    for (; store->first_loose; store->first_loose = store->first_loose->next_loose) {
        optic_cell *cell = store->first_loose;
        for (uint64_t rest = cell->loose & cell->occupied; rest; rest &= rest - 1) {
            optic *from = &cell->optics[optics_before(cell, __builtin_ctzll(rest))];
            for (int direction = 0; direction < COMPASS_POINTS; direction++)
                for (int channel = 0; channel < 3; channel++)
                    if (!follow(world, from, direction, channel))
                        return false;
        }
        cell->loose = 0;
    }
    return true;
}

const optic *crli_beam_on(const crl_world *world, int x, int y, int direction) {
    if (!opacity_is_clear(&world->map, x, y))
        return NULL;
    /* An optic's own tile has the light that leaves it, since a pane counts on its own tile. */
    const optic *own = optic_at(&world->optics, x, y);
    if (own)
        return own->desc.kind != CRL_OPTIC_SOURCE && own->runs[direction].length ? own : NULL;
    return crli_beam_origin(&world->optics, x, y, direction);
}

crl_rgb crli_beam_light(const crl_world *world, int x, int y) {
    crl_rgb light = {0};
    if (!optic_cell_at(&world->optics, x, y))
        return light;
    for (int direction = 0; direction < COMPASS_POINTS; direction++) {
        const optic *from = crli_beam_on(world, x, y, direction);
        if (from)
            light = rgb_brighter(light, run_color(&from->runs[direction]));
    }
    return light;
}
