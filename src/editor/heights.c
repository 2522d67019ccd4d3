#include "editor/heights.h"

#include "editor/entries.h"
#include "editor/ground.h"
#include "level/keys.h"

#include <stdlib.h>

/* What becomes of one tile. */
typedef struct Change {
    Tile tile;
    int32_t symbol;
    int ground;  /* This is the number of its new terrain's text. */
    float order; /* The top of a stair goes up first, so that each step can keep its entry. */
    bool has_things, may_borrow;
} Change;

typedef struct Stroke {
    Names grounds; /* The empty text stands for ground that is borrowed. */
    ARRAY(Change) changes;
} Stroke;

/* Rounding keeps 0.1 and a step from being written as 0.35000002. */
static float stepped(float height, Lift lift) {
    return roundf((height + (lift.lowers ? -HEIGHT_STEP : HEIGHT_STEP)) * 1e4f) / 1e4f;
}

/* Returns whether the tile changes, and then gives its new ground. */
static bool lifted_ground(const Level *level, Tile tile, Lift lift, Part *ground, Diag *why) {
    const Part old = *ground = ground_at(level, tile);
    const bool is_wall = kind_is(old.kind, TRAIT_OPAQUE);
    if (is_wall && (lift.what != LIFT_FLOOR || !tile_is_breakable(level, tile)))
        return false;
    ground_set_heights(
        level, ground,
        lift.what == LIFT_FLOOR ? clamp(stepped(old.rise, lift), -MOST_RISE, MOST_RISE) : old.rise,
        lift.what == LIFT_ROOF ? clamp(stepped(old.height, lift), 0, MOST_HEIGHT) : old.height,
        lift.what == LIFT_SKY ? !lift.lowers : old.sky);
    const bool changes =
        ground->rise != old.rise || ground->height != old.height || ground->sky != old.sky;
    const bool cramped = is_cramped(ground, ground->height);
    if (why->list.count == 0 && cramped)
        diag_warning(why, (Place){0},
                     "%d,%d stays as it is: a floor at %g under a roof at %g leaves less headroom "
                     "than %d",
                     tile.x, tile.y, (double)ground->rise, (double)ground->height, LEAST_HEADROOM);
    else if (why->list.count == 0 && !changes && lift.what != LIFT_SKY)
        diag_warning(why, (Place){0}, "%d,%d stays as it is: a %s goes no %s than %g", tile.x,
                     tile.y, lift.what == LIFT_FLOOR ? "floor" : "roof",
                     lift.lowers ? "lower" : "higher",
                     (double)(lift.what == LIFT_FLOOR ? old.rise : old.height));
    return changes && !cramped;
}

static int ground_number(Stroke *stroke, const Level *level, const Part *ground) {
    Buffer text = {0};
    part_write(&text, level, ground);
    const int number = names_add(&stroke->grounds, buffer_span(&text));
    free(text.text);
    return number;
}

static void list_changes(Stroke *stroke, const Level *level, const Tiles *tiles, Lift lift,
                         Diag *why) {
    bool *listed = memory_zeroed(tile_count(level), sizeof *listed);
    for (int i = 0; i < tiles->count; i++) {
        const Tile tile = tiles->items[i];
        Part ground;
        if (!level_contains(level, tile) || listed[tile_index(level, tile)] ||
            !lifted_ground(level, tile, lift, &ground, why))
            continue;
        listed[tile_index(level, tile)] = true;
        const Entry *entry = level_entry_at(level, tile);
        const float height = lift.what == LIFT_FLOOR ? ground.rise : ground.height;
        /* Sky that is only borrowed does not glow. */
        ARRAY_PUSH(stroke->changes,
                   (Change){tile, entry->symbol, ground_number(stroke, level, &ground),
                            lift.lowers ? height : -height, entry->thing_count > 0,
                            entry->thing_count > 0 && !ground.sky});
    }
    free(listed);
}

/* Things name no terrain where the floor beside them lends the same, so that a torch that is raised
 * and lowered is a 'T' again. */
static void borrow_where_alike(Stroke *stroke, Level *level) {
    /* They must not lend to each other, so for the moment they are bare floor. */
    uint16_t *entries = memory_zeroed(stroke->changes.count, sizeof *entries);
    for (int i = 0; i < stroke->changes.count; i++) {
        uint16_t *entry = &level->tiles[tile_index(level, stroke->changes.items[i].tile)];
        entries[i] = *entry;
        *entry = stroke->changes.items[i].has_things ? ENTRY_BROKEN_WALL : *entry;
    }
    for (int i = 0; i < stroke->changes.count; i++) {
        Change *change = &stroke->changes.items[i];
        if (!change->may_borrow)
            continue;
        const Part lent = ground_borrowed(level, change->tile);
        if (ground_number(stroke, level, &lent) == change->ground)
            change->ground = names_add(&stroke->grounds, span_of(""));
    }
    for (int i = 0; i < stroke->changes.count; i++)
        level->tiles[tile_index(level, stroke->changes.items[i].tile)] = entries[i];
    free(entries);
}

static int compare_changes(const void *a, const void *b) {
    const Change *first = a, *second = b;
    if (first->order != second->order)
        return first->order < second->order ? -1 : 1;
    return first->symbol != second->symbol ? first->symbol - second->symbol
                                           : first->ground - second->ground;
}

/* Tiles that are alike and stay alike change together. */
static bool make_changes(Document *document, Stroke *stroke, bool with_things, Diag *why) {
    Tiles alike = {0};
    bool good = true;
    ARRAY_RESERVE(stroke->changes, 1);
    qsort(stroke->changes.items, stroke->changes.count, sizeof(Change), compare_changes);
    for (int i = 0; good && i < stroke->changes.count; i++) {
        const Change *change = &stroke->changes.items[i];
        if (change->has_things != with_things)
            continue;
        ARRAY_PUSH(alike, change->tile);
        if (i + 1 < stroke->changes.count && compare_changes(change, change + 1) == 0)
            continue;
        good = edit_ground(document, &alike, names_text(&stroke->grounds, change->ground), why);
        alike.count = 0;
    }
    free(alike.items);
    return good;
}

bool lift_tiles(Document *document, const Tiles *tiles, Lift lift, Diag *why) {
    Stroke stroke = {.grounds.keep_case = true};
    Diag limits = {0};
    list_changes(&stroke, document->level, tiles, lift, &limits);
    bool good = make_changes(document, &stroke, false, why);
    borrow_where_alike(&stroke, document->level);
    good = good && make_changes(document, &stroke, true, why);
    if (good && limits.list.count > 0)
        diag_warning(why, (Place){0}, "%s", limits.list.items[0].message);
    diag_clear(&limits);
    names_free(&stroke.grounds);
    free(stroke.changes.items);
    return good;
}
