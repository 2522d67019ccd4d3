/* The glow sources of one chunk, sorted in reading order. */
#ifndef CRL_GLOW_SOURCES_H
#define CRL_GLOW_SOURCES_H

#include "heap.h"
#include "rect.h"

typedef struct glow_source {
    uint16_t tile; /* Its index within the chunk, in reading order. */
    uint16_t levels[3];
} glow_source;

typedef struct glow_sources {
    glow_source *items;
    int count, capacity;
} glow_sources;

static inline uint16_t tile_in_chunk(int x, int y) {
    return (uint16_t)(y % CHUNK * CHUNK + x % CHUNK);
}

static inline int glow_source_peak(glow_source source) {
    return max_int(source.levels[0], max_int(source.levels[1], source.levels[2]));
}

/* The index of the first source at or after a tile. */
int crli_glow_sources_seek(const glow_sources *sources, int tile);
/* Returns a black source for a tile that has none. */
glow_source crli_glow_sources_get(const glow_sources *sources, uint16_t tile);
/* Adds or replaces the source of a tile. A black one removes it. Returns false if memory runs out.
 */
bool crli_glow_sources_put(glow_sources *sources, memory *heap, glow_source source);

#endif
