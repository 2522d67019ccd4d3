#include "cone.h"
#include "sight.h"
#include "world.h"

#include <stdlib.h>

static bool is_inside(const crl_world *world, float x, float y) {
    return x >= 0 && x < (float)world->map.bounds.right && y >= 0 &&
           y < (float)world->map.bounds.bottom;
}

static bad_number check_shine(const char *name, const char *color_name, crl_shine shine) {
    if (!(shine.range > 0 && shine.range <= CRL_MAX_RANGE))
        return (bad_number){name, ".range", (double)shine.range, "above 0 and at most 32"};
    if (!is_fraction(shine.brightness))
        return (bad_number){name, ".brightness", (double)shine.brightness, "from 0 to 1"};
    return crli_check_color(color_name, shine.color, 1, "from 0 to 1");
}

static bad_number check_numbers(const crl_lamp_desc *desc) {
    if ((unsigned)desc->owner > CRL_EPHEMERON)
        return (bad_number){"owner", "", (int)desc->owner, "a crl_owner"};
    if ((unsigned)desc->transition > CRL_FLICKER)
        return (bad_number){"transition", "", (int)desc->transition, "a crl_transition"};
    if (!isfinite(desc->height))
        return (bad_number){"height", "", (double)desc->height, "finite"};
    if (!is_fraction(desc->spill))
        return (bad_number){"spill", "", (double)desc->spill, "from 0 to 1"};
    if (desc->spread != 0 && !(desc->spread >= 10 && desc->spread <= 360))
        return (bad_number){"spread", "", (double)desc->spread, "0, or from 10 to 360"};
    if (!isfinite(desc->facing))
        return (bad_number){"facing", "", (double)desc->facing, "finite"};
    const bad_number bad = check_shine("shine", "shine.color", desc->shine);
    if (bad.rule || desc->transition == CRL_STEADY)
        return bad;
    if (!(desc->duration > 0 && isfinite(desc->duration)))
        return (bad_number){"duration", "", (double)desc->duration, "finite and above 0"};
    if (!isfinite(desc->phase))
        return (bad_number){"phase", "", (double)desc->phase, "finite"};
    return check_shine("to", "to.color", desc->to);
}

static crl_status check_desc(const crl_world *world, const char *call, const crl_lamp_desc *desc) {
    if (!is_inside(world, desc->x, desc->y))
        return crli_refuse_tile(world, call, (double)desc->x, (double)desc->y);
    const bad_number bad = check_numbers(desc);
    return bad.rule ? crli_refuse_number(world, call, bad) : CRL_OK;
}

static bool cones_equal(const crl_lamp_desc *a, const crl_lamp_desc *b) {
    return has_cone(a) ? a->spread == b->spread && a->facing == b->facing : !has_cone(b);
}

/* Whether two descriptions, with their positions snapped, give the same light in the same place in
 * the order. */
static bool looks_the_same(const crl_lamp_desc *a, const crl_lamp_desc *b) {
    if (a->owner != b->owner || a->x != b->x || a->y != b->y || a->birth != b->birth ||
        a->switched != b->switched || a->off != b->off || a->transition != b->transition ||
        !crli_shine_equals(a->shine, b->shine) || !cones_equal(a, b))
        return false;
    return a->transition == CRL_STEADY ||
           (crli_shine_equals(a->to, b->to) && a->duration == b->duration && a->phase == b->phase);
}

/* A decorator shines from the centre of its tile. */
static float snap_position(crl_owner owner, float position) {
    return owner == CRL_DECORATOR ? (float)(int)position + 0.5f : position;
}

static uint8_t radius_of(const crl_lamp_desc *desc) {
    float range = longest_range(desc);
    /* An ephemeron may stand half a tile nearer than its tile's centre. */
    return (uint8_t)max_int(1, (int)ceilf(desc->owner == CRL_EPHEMERON ? range + 0.5f : range) - 1);
}

static uint64_t order_of(const crl_lamp_desc *desc, int x, int y) {
    uint64_t place =
        desc->owner == CRL_DECORATOR ? y * CRL_MAX_SIDE + x : CRL_MAX_SIDE * CRL_MAX_SIDE;
    return place << 32 | desc->birth;
}

static placement placement_of(const crl_world *world, const lamp *subject) {
    return (placement){world_footprint(world, subject->x, subject->y, subject->radius),
                       subject->layer, subject->rank};
}

static emitter emitter_now(const lamp *subject, const lamp_clock *clock) {
    return emitter_of(subject->desc.x, subject->desc.y,
                      crli_shine_at(&subject->desc, subject->flicker_seed, clock));
}

void crli_lamp_animate(lamp *animated, const lamp_clock *clock) {
    if (animated->timed_at == clock->tick)
        return;
    emitter was = animated->light, now = emitter_now(animated, clock);
    if (now.brightness != was.brightness || now.slope != was.slope || now.color.r != was.color.r ||
        now.color.g != was.color.g || now.color.b != was.color.b)
        animated->changed_at = clock->tick;
    animated->light = now;
    animated->timed_at = clock->tick;
}

/* Sets a lamp's position and all that follows from it. */
static void set_position(lamp *subject, float x, float y) {
    subject->sight_current &= subject->x == (int16_t)x && subject->y == (int16_t)y;
    subject->desc.x = x;
    subject->desc.y = y;
    subject->x = (int16_t)x;
    subject->y = (int16_t)y;
    emitter_move(&subject->light, x, y);
    subject->sight_origin = sight_origin(subject->x, subject->y, subject->radius);
    subject->rank.order = order_of(&subject->desc, subject->x, subject->y);
}

void crli_lamp_describe(lamp *subject, const crl_lamp_desc *desc, const lamp_clock *clock) {
    subject->desc = *desc;
    subject->radius = radius_of(desc);
    subject->sight_stride = (uint8_t)sight_stride(subject->radius);
    subject->animated = desc->transition != CRL_STEADY;
    subject->coned = has_cone(desc);
    subject->off = desc->off;
    bool fixed = desc->owner == CRL_DECORATOR && !subject->animated && !desc->switched;
    subject->layer = fixed ? LAYER_STATIC : LAYER_DYNAMIC;
    subject->light = emitter_now(subject, clock);
    subject->timed_at = subject->changed_at = clock->tick;
    set_position(subject, snap_position(desc->owner, desc->x), snap_position(desc->owner, desc->y));
}

static bool reserve_slot(lamp_store *store, memory *heap) {
    if (store->first_free < store->capacity)
        return true;
    size_t capacity = store->capacity ? (size_t)store->capacity * 2 : 64;
    if (capacity > INT32_MAX / sizeof(lamp))
        return false;
    lamp *slots = crli_allocate_aligned(heap, capacity * sizeof *slots);
    if (!slots)
        return false;
    if (store->slots)
        memcpy(slots, store->slots, store->count * sizeof *slots);
    crli_free_aligned(store->slots);
    store->slots = slots;
    store->capacity = (uint32_t)capacity;
    return true;
}

static lamp *find(const crl_world *world, crl_lamp_id id) {
    if (!world || id.index >= world->lamps.count || id.generation % 2 == 0)
        return NULL;
    lamp *slot = &world->lamps.slots[id.index];
    return slot->generation == id.generation ? slot : NULL;
}

static crl_status why_not_found(const crl_world *world) {
    return world ? CRL_ERROR_NO_LAMP : CRL_ERROR_ARGUMENT;
}

crl_status crl_lamp_add(crl_world *world, const crl_lamp_desc *desc, crl_lamp_id *id) {
    if (!world || !desc)
        return crli_refuse_null(world, __func__, "desc");
    if (check_desc(world, __func__, desc) != CRL_OK)
        return CRL_ERROR_ARGUMENT;
    lamp_store *store = &world->lamps;
    lamp added = {
        .rank.serial = store->last_serial + 1,
        .flicker_seed = crli_flicker_seed((int)desc->x, (int)desc->y),
        .generation = 1,
    };
    crli_lamp_describe(&added, desc, &world->clock);
    uint32_t index = store->first_free;
    const placement nowhere = {0}, after = placement_of(world, &added);
    if (!reserve_slot(store, &world->heap) || !crli_rosters_update(world, index, &nowhere, &after))
        return CRL_ERROR_MEMORY;

    if (index == store->count) {
        store->first_free = ++store->count;
    } else {
        store->first_free = store->slots[index].next_free;
        added.generation += store->slots[index].generation;
    }
    store->slots[index] = added;
    store->last_serial++;
    store->has_had_cones |= added.coned;
    if (id)
        *id = (crl_lamp_id){index, added.generation};
    return CRL_OK;
}

crl_status crl_lamp_remove(crl_world *world, crl_lamp_id id) {
    lamp *removed = find(world, id);
    if (!removed)
        return why_not_found(world);
    const placement before = placement_of(world, removed), nowhere = {0};
    crli_rosters_update(world, id.index, &before, &nowhere);
    crli_lamp_drop_sight(world, removed);
    removed->generation++;
    removed->next_free = world->lamps.first_free;
    world->lamps.first_free = id.index;
    return CRL_OK;
}

static crl_status change_lamp(crl_world *world, uint32_t index, const crl_lamp_desc *desc) {
    lamp *slot = &world->lamps.slots[index];
    lamp changed = *slot;
    crli_lamp_describe(&changed, desc, &world->clock);
    if (looks_the_same(&slot->desc, &changed.desc)) {
        slot->desc = changed.desc;
        return CRL_OK;
    }
    const placement before = placement_of(world, slot), after = placement_of(world, &changed);
    if (!crli_rosters_update(world, index, &before, &after))
        return CRL_ERROR_MEMORY;
    if (changed.radius != slot->radius) {
        crli_lamp_drop_sight(world, slot);
        changed.seen = NULL;
        changed.sight_current = false;
    }
    /* No lamp has this range, so the fine sight is checked again. */
    if (!cones_equal(&slot->desc, desc))
        changed.fine.range = 0;
    world->lamps.has_had_cones |= changed.coned;
    *slot = changed;
    return CRL_OK;
}

crl_status crl_lamp_change(crl_world *world, crl_lamp_id id, const crl_lamp_desc *desc) {
    if (!find(world, id))
        return why_not_found(world);
    if (!desc)
        return crli_refuse_null(world, __func__, "desc");
    if (check_desc(world, __func__, desc) != CRL_OK)
        return CRL_ERROR_ARGUMENT;
    return change_lamp(world, id.index, desc);
}

crl_status crl_lamp_move(crl_world *world, crl_lamp_id id, float x, float y) {
    lamp *moved = find(world, id);
    if (!moved)
        return why_not_found(world);
    if (!is_inside(world, x, y))
        return crli_refuse_tile(world, __func__, (double)x, (double)y);
    x = snap_position(moved->desc.owner, x);
    y = snap_position(moved->desc.owner, y);
    if (x == moved->desc.x && y == moved->desc.y)
        return CRL_OK;

    const placement before = placement_of(world, moved);
    const placement after = {world_footprint(world, (int)x, (int)y, moved->radius),
                             moved->layer,
                             {order_of(&moved->desc, (int)x, (int)y), moved->rank.serial}};
    if ((int)x == moved->x && (int)y == moved->y)
        crli_rosters_mark(world, &before);
    else if (!crli_rosters_update(world, id.index, &before, &after))
        return CRL_ERROR_MEMORY;
    set_position(moved, x, y);
    return CRL_OK;
}

crl_status crl_lamp_switch(crl_world *world, crl_lamp_id id, bool on) {
    const lamp *switched = find(world, id);
    if (!switched)
        return why_not_found(world);
    crl_lamp_desc desc = switched->desc;
    desc.off = !on;
    return change_lamp(world, id.index, &desc);
}

crl_status crl_lamp_shine(const crl_world *world, crl_lamp_id id, crl_shine *shine) {
    const lamp *found = find(world, id);
    if (!found)
        return why_not_found(world);
    if (!shine)
        return crli_refuse_null(world, __func__, "shine");
    *shine = crli_shine_at(&found->desc, found->flicker_seed, &world->clock);
    if (found->off)
        shine->brightness = 0;
    return CRL_OK;
}
