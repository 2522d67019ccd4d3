/* The lamps of a world, in one array of slots.
 *
 * A slot's generation is odd while it holds a lamp and goes up when that is added or removed, so an
 * old id never matches. Free slots are chained, and reused before the array grows.
 */
#ifndef CRL_LAMPS_H
#define CRL_LAMPS_H

#include "emitter.h"
#include "fine_sight.h"
#include "heap.h"
#include "shine.h"

typedef enum layer_kind { LAYER_STATIC, LAYER_DYNAMIC, LAYER_COUNT } layer_kind;

/* Lamps add by order, and then by serial. */
typedef struct lamp_rank {
    uint64_t order, serial;
} lamp_rank;

typedef struct lamp {
    /* The first cache line holds all that adding a steady lamp reads. */
    _Alignas(CACHE_LINE) emitter light; /* What it gave at the tick `timed_at`. */
    int16_t x, y;
    uint8_t radius; /* It lights no tile farther than this along either axis. */
    uint8_t sight_stride;
    bool animated, coned, off;
    bool sight_current; /* `seen` is up to date. */
    int32_t sight_origin;
    uint32_t generation;
    uint8_t *seen; /* NULL until wanted. */
    layer_kind layer;
    union {
        uint32_t flicker_seed;
        uint32_t next_free; /* While the slot holds no lamp. */
    };

    lamp_rank rank;
    crl_lamp_desc desc;
    uint64_t timed_at, changed_at; /* The ticks when `light` was last worked out, and changed. */
    fine_sight_cache fine;
} lamp;

typedef struct lamp_store {
    lamp *slots;
    uint32_t count, capacity;
    uint32_t first_free; /* Equal to `count` when no slot is free. */
    uint64_t last_serial;
    bool has_had_cones; /* Until it has, no sum looks for one. */
} lamp_store;

static inline bool rank_precedes(lamp_rank a, lamp_rank b) {
    return a.order != b.order ? a.order < b.order : a.serial < b.serial;
}

static inline float longest_range(const crl_lamp_desc *desc) {
    const bool grows = desc->transition != CRL_STEADY && desc->to.range > desc->shine.range;
    return grows ? desc->to.range : desc->shine.range;
}

/* Spill ends within a sub-chunk of the range, so a neighbouring roster always lists the lamp. */
static inline float fine_range(const crl_lamp_desc *desc) {
    const float range = longest_range(desc);
    return desc->spill > 0 ? fminf(fminf(3 * range, range + CRL_SUBCHUNK - 1), CRL_MAX_RANGE)
                           : range;
}

/* Sets a lamp's description, and all that follows from it. */
void crli_lamp_describe(lamp *subject, const crl_lamp_desc *desc, const lamp_clock *clock);
/* Brings an animated lamp's light up to the clock. */
void crli_lamp_animate(lamp *animated, const lamp_clock *clock);

#endif
