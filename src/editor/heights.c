#include "editor/heights.h"

#include "editor/entries.h"
#include "editor/ground.h"
#include "level/keys.h"

#include <stdlib.h>

/* The tiles of one symbol that get the same new ground. */
typedef struct Group {
    int32_t symbol;
    int ground;  /* This is its text's number in the stroke's `grounds`. */
    float order; /* Groups are changed from the lowest of these. */
    Tiles tiles;
} Group;

typedef struct Stroke {
    Names grounds; /* The empty text stands for ground that is borrowed. */
    Names keys;    /* These are numbered as the groups are. */
    ARRAY(Group) groups;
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
    const bool is_cramped =
        !is_wall && !ground->sky && ground->height - ground->rise <= LEAST_HEADROOM - HEIGHT_SLACK;
    if (why->list.count == 0 && is_cramped)
        diag_warning(why, (Place){0},
                     "%d,%d stays as it is: a floor at %g under a roof at %g leaves less headroom "
                     "than %d",
                     tile.x, tile.y, (double)ground->rise, (double)ground->height, LEAST_HEADROOM);
    else if (why->list.count == 0 && !changes && lift.what != LIFT_SKY)
        diag_warning(why, (Place){0}, "%d,%d stays as it is: a %s goes no %s than %g", tile.x,
                     tile.y, lift.what == LIFT_FLOOR ? "floor" : "roof",
                     lift.lowers ? "lower" : "higher",
                     (double)(lift.what == LIFT_FLOOR ? old.rise : old.height));
    return changes && !is_cramped;
}

static int ground_number(Stroke *stroke, const Level *level, const Part *ground) {
    Buffer text = {0};
    part_write(&text, level, ground);
    const int number = names_add(&stroke->grounds, buffer_span(&text));
    free(text.text);
    return number;
}

static void join_group(Stroke *stroke, Group group, Tile tile) {
    char key[32];
    snprintf(key, sizeof key, "%d %d", (int)group.symbol, group.ground);
    const int number = names_add(&stroke->keys, span_of(key));
    if (number == stroke->groups.count)
        ARRAY_PUSH(stroke->groups, group);
    ARRAY_PUSH(stroke->groups.items[number].tiles, tile);
}

static void clear_groups(Stroke *stroke) {
    for (int i = 0; i < stroke->groups.count; i++)
        free(stroke->groups.items[i].tiles.items);
    free(stroke->groups.items);
    names_free(&stroke->keys);
}

static int compare_groups(const void *a, const void *b) {
    const Group *first = a, *second = b;
    if (first->order != second->order)
        return first->order < second->order ? -1 : 1;
    return first->symbol != second->symbol ? first->symbol - second->symbol
                                           : first->ground - second->ground;
}

/* The top of a stair goes up first, so that no step takes the entry of the one above it. */
static bool change_groups(Document *document, Stroke *stroke, const Names *grounds, Diag *why) {
    bool good = true;
    ARRAY_RESERVE(stroke->groups, 1);
    qsort(stroke->groups.items, stroke->groups.count, sizeof(Group), compare_groups);
    for (int i = 0; good && i < stroke->groups.count; i++) {
        const Group *group = &stroke->groups.items[i];
        good = edit_ground(document, &group->tiles, names_text(grounds, group->ground), why);
    }
    return good;
}
