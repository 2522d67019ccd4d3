/* Tells states apart, and says how new each is. Most states of a puzzle only recombine facts met
 * before: this crate here, that lever on. One that holds a new fact is far likelier to lead on, so
 * trying those first finds a route among millions of states by looking at thousands.
 *
 * States and facts are known by 64-bit hashes. All zero is a record of nothing. */
#pragma once

#include "solver/dry_run.h"
#include "solver/hash_set.h"

typedef struct Novelty {
    HashSet states, facts;
    ARRAY(uint64_t) present; /* The facts of the state in hand. */
} Novelty;

typedef enum Freshness {
    FRESH_FOR_PROGRESS, /* It has a fact that is new among states that have come as far. */
    FRESH_FOR_SENDERS,  /* ...or at least among those with the same senders on. */
    FRESH_MIX,
    FRESH_NOT, /* The very state has been met. */
} Freshness;

/* Judges the dry run's state, and records it. */
Freshness novelty_judge(Novelty *novelty, const DryRun *dry_run, int progress);
size_t novelty_bytes(const Novelty *novelty);
void novelty_free(Novelty *novelty);
