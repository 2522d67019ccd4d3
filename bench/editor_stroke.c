#include "base/random.h"
#include "cases.h"
#include "strokes.h"

#include <stdlib.h>

enum { SMALL_SIDE = 512, QUICK_SIDE = 128, TILES_PER_TORCH = 60 };

/* The map is repeated to fill the side. The player stands in a corner, clear of the strokes. */
static Result measure(const Map *map, int side) {
    Buffer text = {0};
    Random random = {1};
    buffer_format(&text, "[level]\nname = Strokes\n[map]\n@");
    for (int i = 1; i < side * side; i++) {
        const bool is_wall =
            grid_is_opaque(&map->grid, i % side % map->grid.width, i / side % map->grid.height);
        buffer_add(&text, span_of(is_wall                                  ? "#"
                                  : random_below(&random, TILES_PER_TORCH) ? "."
                                                                           : "T"));
        buffer_add(&text, span_of((i + 1) % side ? "" : "\n"));
    }
    const StrokeTimes times = time_strokes(buffer_span(&text), map->quick);
    free(text.text);
    return (Result){times.slowest_ns, times.afresh_ns, "reading it afresh", .agrees = times.agrees};
}

Result bench_stroke_512(const Map *map) {
    return measure(map, map->quick ? QUICK_SIDE : SMALL_SIDE);
}

Result bench_stroke_4096(const Map *map) {
    return measure(map, map->quick ? QUICK_SIDE : LEVEL_MAX_SIDE);
}
