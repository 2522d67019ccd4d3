#include "solver/search.h"

#include "solver/choices.h"
#include "solver/novelty.h"

#include <stdlib.h>
#include <string.h>

enum { NO_NODE = -1, GUIDANCE = 2 /* A move to go weighs as much as this many made. */ };

/* Most nodes are never expanded, so a node keeps only its move until it is. */
typedef struct Node {
    int parent, depth;
    Move move;
    int feats; /* Where its bits start in the search's `feats`. */
    Snapshot *state;
    bool expanded;
} Node;

/* Missiles are many and slow to try, so each node waits its turn for them separately. */
typedef struct Task {
    int staleness, progress, depth, node;
    bool missiles;
} Task;

typedef ARRAY(Task) Heap;

struct Search {
    DryRun *dry_run;
    Budget *budget;
    Novelty novelty;
    ARRAY(Node) nodes;
    Heap heap;
    Heap guided; /* With goals, the nodes wait here too, nearest first, and the heaps take turns. */
    int turns;
    /* A bit for each thing that matters: it has been on, open or taken on the way to a node. */
    ARRAY(uint8_t) feats;
    ARRAY(int) winners;
    Moves moves;          /* These are of the node that is being expanded... */
    int expanding, tried; /* ...which is this one, and this many have been tried. */
    int settled;          /* This thing need not be used from its other sides. */
    Possible possible;
    size_t snapshot_bytes;
};

static bool goes_before(const Task *a, const Task *b) {
    if (a->staleness != b->staleness)
        return a->staleness < b->staleness;
    if (a->progress != b->progress)
        return a->progress > b->progress;
    return a->depth != b->depth ? a->depth < b->depth : a->node < b->node;
}

static void heap_push(Heap *heap, Task task) {
    ARRAY_PUSH(*heap, task);
    Task *tasks = heap->items;
    int at = heap->count - 1;
    for (; at > 0 && goes_before(&task, &tasks[(at - 1) / 2]); at = (at - 1) / 2)
        tasks[at] = tasks[(at - 1) / 2];
    tasks[at] = task;
}

static Task heap_pop(Heap *heap) {
    Task *tasks = heap->items;
    const Task first = tasks[0], last = tasks[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && goes_before(&tasks[child + 1], &tasks[child]);
        if (!goes_before(&tasks[child], &last))
            break;
        tasks[at] = tasks[child];
    }
    tasks[at] = last;
    return first;
}

static bool sends_what_is_wanted(const DryRun *dry_run, const Thing *thing) {
    const Wire *wire = &thing_part(dry_run->game, thing)->wire;
    return kind_is(thing->kind, TRAIT_SENDS) &&
           thing->on == (wire->count == 0 || dry_run->relevance.wanted_on[wire->channels[0]]);
}

/* Appends the node's feats. Returns their number, plus that of the senders that help now. */
static int note_feats(Search *search, Node *node) {
    const Relevance *relevance = &search->dry_run->relevance;
    const int size = relevance->things.count / 8 + 1;
    node->feats = search->feats.count;
    ARRAY_RESERVE(search->feats, node->feats + size);
    uint8_t *bits = &search->feats.items[node->feats];
    memset(bits, 0, (size_t)size);
    if (node->parent != NO_NODE)
        memcpy(bits, &search->feats.items[search->nodes.items[node->parent].feats], (size_t)size);
    search->feats.count += size;
    int progress = 0;
    for (int n = 0; n < relevance->things.count; n++) {
        const Thing *thing = &search->dry_run->game->things.items[relevance->things.items[n]];
        if ((thing->on || thing->gone) && rules_of(thing)->worth != WORTH_LIGHT)
            bits[n / 8] |= (uint8_t)(1 << n % 8);
        progress += (bits[n / 8] >> n % 8 & 1) + sends_what_is_wanted(search->dry_run, thing);
    }
    return progress;
}

static void note_possible(Possible *possible, const DryRun *dry_run) {
    const Game *game = dry_run->game;
    for (int i = 0; i < dry_run->reach.tiles.count; i++)
        possible->tiles[tile_index(game->level, dry_run->reach.tiles.items[i])] |= EVER_TRODDEN;
    for (int n = 0; n < dry_run->relevance.things.count; n++) {
        const int index = dry_run->relevance.things.items[n];
        const Thing *thing = &game->things.items[index];
        const bool on = kind_is(thing->kind, TRAIT_MONSTER) ? thing->gone : thing->on;
        possible->things[index] |= on ? EVER_ON : EVER_OFF;
    }
}

/* Adds the dry run's state, unless it is known. */
static void add_node(Search *search, int parent, Move move) {
    const DryRun *dry_run = search->dry_run;
    const bool won = dry_run_is_won(dry_run);
    if (dry_run->game->outcome == OUTCOME_WON && !won)
        return;
    Node node = {parent, parent == NO_NODE ? 0 : search->nodes.items[parent].depth + 1, move};
    const int progress = note_feats(search, &node);
    const Freshness freshness =
        won ? FRESH_MIX : novelty_judge(&search->novelty, dry_run, progress);
    if (freshness == FRESH_NOT) {
        search->feats.count = node.feats;
        return;
    }
    if (won)
        ARRAY_PUSH(search->winners, search->nodes.count);
    else
        heap_push(&search->heap, (Task){(int)freshness, progress, node.depth, search->nodes.count});
    if (!won && dry_run->goals.list.count > 0)
        heap_push(&search->guided,
                  (Task){.depth = GUIDANCE * goals_distance(&dry_run->goals, dry_run->game,
                                                            dry_run->relevance.wanted_on) +
                                  node.depth,
                         .node = search->nodes.count,
                         .staleness = FRESH_MIX});
    ARRAY_PUSH(search->nodes, node);
    note_possible(&search->possible, dry_run);
    search->budget->states++;
    search->budget->bytes_used =
        search->snapshot_bytes + novelty_bytes(&search->novelty) +
        (size_t)search->nodes.capacity * sizeof(Node) +
        (size_t)(search->heap.capacity + search->guided.capacity) * sizeof(Task) +
        (size_t)search->feats.capacity;
}

/* Brings the dry run to a node's state, and keeps that. */
static void visit(Search *search, Node *node) {
    DryRun *dry_run = search->dry_run;
    if (node->state) {
        dry_run_restore(dry_run, node->state);
        return;
    }
    if (node->parent == NO_NODE) {
        dry_run_restore(dry_run, &dry_run->start);
    } else {
        game_restore(dry_run->game, search->nodes.items[node->parent].state);
        dry_run_play(dry_run, node->move);
    }
    node->state = memory_zeroed(1, sizeof *node->state);
    game_snapshot(dry_run->game, node->state);
    search->snapshot_bytes += sizeof *node->state +
                              (size_t)node->state->things.capacity * sizeof(ThingChange) +
                              (size_t)node->state->broken_walls.capacity * sizeof(Tile) +
                              (size_t)node->state->keys.capacity * sizeof(int);
}

static void try_next_move(Search *search) {
    DryRun *dry_run = search->dry_run;
    const Move move = search->moves.items[search->tried++];
    if (move.deed == DEED_USE && move.thing == search->settled)
        return;
    game_restore(dry_run->game, search->nodes.items[search->expanding].state);
    if (!dry_run_play(dry_run, move))
        return;
    add_node(search, search->expanding, move);
    /* The side from which a thing is used matters only if that shuts a way. */
    if (move.deed == DEED_USE && !dry_run->gate_shut && !move_is_push(dry_run->game, move))
        search->settled = move.thing;
}

static void expand(Search *search, Task task) {
    DryRun *dry_run = search->dry_run;
    if (search->nodes.items[task.node].expanded && !task.missiles)
        return;
    search->nodes.items[task.node].expanded = true;
    visit(search, &search->nodes.items[task.node]);
    const Move last = search->nodes.items[task.node].move;
    Move gain;
    search->moves.count = search->tried = 0;
    search->expanding = task.node;
    search->settled = NO_THING;
    if (task.missiles) {
        choose_missiles(dry_run, &search->moves);
    } else if (choose_sure_gain(dry_run, &gain)) {
        ARRAY_PUSH(search->moves, gain);
    } else {
        choose_by_hand(dry_run, &search->moves);
        /* Shoving a crate along seldom opens a new shot, unless it achieves something too. */
        task.staleness += move_is_push(dry_run->game, last) && !dry_run->anything_switched;
        task.missiles = true;
        heap_push(&search->heap, task);
    }
}

Search *search_create(DryRun *dry_run, Budget *budget) {
    Search *search = memory_zeroed(1, sizeof *search);
    search->dry_run = dry_run;
    search->budget = budget;
    search->possible = possible_create(dry_run->game);
    dry_run_restore(dry_run, &dry_run->start);
    const Tile tile = tile_at(dry_run->game->player.at);
    add_node(search, NO_NODE, (Move){DEED_STEP, tile, tile, NO_THING});
    return search;
}

bool search_step(Search *search) {
    if (budget_spent(search->budget))
        return false;
    if (search->tried < search->moves.count)
        try_next_move(search);
    else if (search->winners.count == 0 && search->heap.count > 0)
        expand(search, heap_pop(search->guided.count > 0 && ++search->turns % 2 ? &search->guided
                                                                                : &search->heap));
    else
        return false;
    return true;
}

bool search_next(Search *search, Moves *route) {
    while (search_step(search))
        continue;
    if (search->winners.count == 0)
        return false;
    const Node *node = &search->nodes.items[search->winners.items[--search->winners.count]];
    ARRAY_RESERVE(*route, node->depth);
    route->count = node->depth;
    for (; node->parent != NO_NODE; node = &search->nodes.items[node->parent])
        route->items[node->depth - 1] = node->move;
    return true;
}

const Possible *search_possible(const Search *search) {
    return &search->possible;
}

void search_destroy(Search *search) {
    for (int i = 0; i < search->nodes.count; i++) {
        if (search->nodes.items[i].state)
            snapshot_free(search->nodes.items[i].state);
        free(search->nodes.items[i].state);
    }
    novelty_free(&search->novelty);
    free(search->nodes.items);
    free(search->heap.items);
    free(search->guided.items);
    free(search->feats.items);
    free(search->winners.items);
    free(search->moves.items);
    possible_free(&search->possible);
    search->budget->bytes_used = 0;
    free(search);
}
