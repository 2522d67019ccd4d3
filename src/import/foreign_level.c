#include "import/foreign_level.h"

#include "import/foreign_meanings.h"

#include <stdlib.h>
#include <string.h>

/* Up to the first number of values are all listed. Of more, only the commonest few are. */
enum { MOST_LISTED = 100, FEW_LISTED = 12 };

static const char HEADER[] = "[map]\n";

typedef struct Tally {
    int count, value;
} Tally;

typedef ARRAY(int) Space;

static int commonest_first(const void *a, const void *b) {
    const Tally *first = a, *second = b;
    return first->count != second->count ? second->count - first->count
                                         : first->value - second->value;
}

static void report_line(Buffer *report, int count, char symbol, const char *name) {
    buffer_format(report, "%9d  %c %-10s  %.*s\n", count, symbol,
                  KINDS[kind_of_symbol(symbol)].name, SPAN_ARGS(span_of(name)));
}

static void report_values(const ForeignGrid *grid, Buffer *report) {
    const int count = grid->values.count, listed = count <= MOST_LISTED ? count : FEW_LISTED;
    Tally *tallies = memory_zeroed(count, sizeof *tallies);
    for (int i = 0; i < count; i++)
        tallies[i] = (Tally){grid->values.items[i].count, i};
    qsort(tallies, count, sizeof *tallies, commonest_first);
    buffer_format(report, "%s: %dx%d tiles\n    Tiles  Became        Value\n", grid->path,
                  grid->width, grid->rows.count);
    int rest_values[128] = {0}, rest_tiles[128] = {0};
    for (int i = 0; i < count; i++) {
        const char symbol = grid->values.items[tallies[i].value].symbol;
        if (i < listed) {
            report_line(report, tallies[i].count, symbol,
                        foreign_value_name(grid, tallies[i].value));
        } else {
            rest_tiles[(int)symbol] += tallies[i].count;
            rest_values[(int)symbol]++;
        }
    }
    for (int symbol = 0; symbol < COUNT_OF(rest_values); symbol++) {
        char name[32];
        snprintf(name, sizeof name, "%d more", rest_values[symbol]);
        if (rest_values[symbol] > 0)
            report_line(report, rest_tiles[symbol], (char)symbol, name);
    }
    free(tallies);
}

/* Gathers the open tiles that join `first`, and marks them as no longer open. */
static void flood(bool *open, int stride, int size, int first, Space *space) {
    space->count = 0;
    ARRAY_PUSH(*space, first);
    open[first] = false;
    for (int i = 0; i < space->count; i++) {
        const int at = space->items[i], beside[] = {at - 1, at + 1, at - stride, at + stride};
        for (int side = 0; side < COUNT_OF(beside); side++) {
            if (beside[side] >= 0 && beside[side] < size && open[beside[side]]) {
                open[beside[side]] = false;
                ARRAY_PUSH(*space, beside[side]);
            }
        }
    }
}

/* Returns the bare floor nearest to the middle of a space, or failing that water, or else -1. */
static int middle_of(const char *rows, int stride, const Space *space) {
    int64_t x = 0, y = 0;
    for (int i = 0; i < space->count; i++) {
        x += space->items[i] % stride;
        y += space->items[i] / stride;
    }
    const Tile middle = {(int)(x / space->count), (int)(y / space->count)};
    int best = -1, least = INT32_MAX;
    for (int i = 0; i < space->count; i++) {
        const int at = space->items[i];
        const int cost = abs(at % stride - middle.x) + abs(at / stride - middle.y) +
                         (rows[at] == ',' ? INT16_MAX : 0);
        if (cost < least && (rows[at] == '.' || rows[at] == ',')) {
            least = cost;
            best = at;
        }
    }
    return best;
}

/* Returns the index in `rows` of a start in the largest open space, or -1. Their line ends keep a
 * space from wrapping round. */
static int find_start(const char *rows, int stride, int size) {
    bool is_open[128] = {false};
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (const char *symbol = KINDS[kind].symbols; *symbol; symbol++)
            is_open[(int)*symbol] =
                !kind_is(kind, TRAIT_TERRAIN) || !kind_is(kind, TRAIT_OPAQUE | TRAIT_SWALLOWS);
    bool *open = memory_zeroed(size, sizeof *open);
    for (int i = 0; i < size; i++)
        open[i] = is_open[(int)rows[i]];
    Space space = {0};
    int start = -1;
    for (int i = 0, largest = 0; i < size; i++) {
        if (!open[i])
            continue;
        flood(open, stride, size, i, &space);
        const int middle = space.count > largest ? middle_of(rows, stride, &space) : -1;
        if (middle >= 0) {
            start = middle;
            largest = space.count;
        }
    }
    free(space.items);
    free(open);
    return start;
}

char *foreign_level_text(const ForeignGrid *grid, Buffer *report) {
    const int stride = grid->width + 1, size = stride * grid->rows.count;
    char *text = memory_zeroed(sizeof HEADER + size, 1), *rows = text + strlen(HEADER);
    memcpy(text, HEADER, sizeof HEADER);
    memset(rows, '#', size);
    for (int y = 0; y < grid->rows.count; y++) {
        const ForeignRow *row = &grid->rows.items[y];
        for (int x = 0; x < row->width; x++)
            rows[y * stride + x] =
                grid->values.items[grid->cells.items[row->first_cell + x]].symbol;
        rows[y * stride + grid->width] = '\n';
    }
    if (report)
        report_values(grid, report);
    if (strchr(rows, '@'))
        return text;
    const int start = find_start(rows, stride, size);
    if (start < 0) {
        diag_error(grid->diag, (Place){grid->path, grid->rows.items[0].line, 1},
                   "there is no floor to start on; say which value is floor with 'cresset convert "
                   "IN OUT.level --as \"VALUE=.\"'");
        free(text);
        return NULL;
    }
    rows[start] = '@';
    if (report)
        buffer_format(report, "The player starts at %d,%d, in the largest open space.\n",
                      start % stride, start / stride);
    return text;
}
