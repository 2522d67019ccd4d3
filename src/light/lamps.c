#include "sight.h"
#include "world.h"

#include <stdlib.h>

static bool is_inside(const crl_world *world, float x, float y) {
    return x >= 0 && x < (float)world->map.bounds.right && y >= 0 &&
           y < (float)world->map.bounds.bottom;
}

static bool desc_is_valid(const crl_world *world, const crl_lamp_desc *desc) {
    if (!desc || (unsigned)desc->owner > CRL_EPHEMERON || (unsigned)desc->transition > CRL_FLICKER)
        return false;
    if (!is_inside(world, desc->x, desc->y) || !crli_shine_is_valid(desc->shine) ||
        !isfinite(desc->height) || !(desc->spill >= 0 && desc->spill <= 1))
        return false;
    return desc->transition == CRL_STEADY || (crli_shine_is_valid(desc->to) && desc->duration > 0 &&
                                              isfinite(desc->duration) && isfinite(desc->phase));
}

/* Whether two descriptions, with their positions snapped, give the same light in the same place in
 * the order. */
static bool looks_the_same(const crl_lamp_desc *a, const crl_lamp_desc *b) {
    if (a->owner != b->owner || a->x != b->x || a->y != b->y || a->birth != b->birth ||
        a->switched != b->switched || a->off != b->off || a->transition != b->transition ||
        !crli_shine_equals(a->shine, b->shine))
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
    free(store->slots);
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
    if (!world || !desc_is_valid(world, desc))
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
    *slot = changed;
    return CRL_OK;
}

crl_status crl_lamp_change(crl_world *world, crl_lamp_id id, const crl_lamp_desc *desc) {
    if (!find(world, id))
        return why_not_found(world);
    return desc_is_valid(world, desc) ? change_lamp(world, id.index, desc) : CRL_ERROR_ARGUMENT;
}

crl_status crl_lamp_move(crl_world *world, crl_lamp_id id, float x, float y) {
    lamp *moved = find(world, id);
    if (!moved)
        return why_not_found(world);
    if (!is_inside(world, x, y))
        return CRL_ERROR_ARGUMENT;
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
        return CRL_ERROR_ARGUMENT;
    *shine = crli_shine_at(&found->desc, found->flicker_seed, &world->clock);
    if (found->off)
        shine->brightness = 0;
    return CRL_OK;
}
