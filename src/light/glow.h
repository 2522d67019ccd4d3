/* Glow, kept by chunk and solved when it is read.
 *
 * Values are 16-bit levels, scaled so that one step costs a whole number of them. The only rounding
 * is that of a source's strength, and the order of solving cannot change a bit.
 *
 * A change marks the sub-chunks within reach. Reading one solves the marked part of its chunk from
 * the sources alone, in a window grown by that reach, so no chunk depends on another's values.
 */
#ifndef CRL_GLOW_H
#define CRL_GLOW_H

#include "flood.h"
#include "glow_sources.h"

/* The levels are stored channel by channel, because that is how they are solved. */
typedef struct glow_values {
    uint16_t levels[3][CHUNK_SUBCHUNKS * CHUNK_SUBCHUNKS][SUBCHUNK_TILES];
    uint64_t stamps[CHUNK_SUBCHUNKS * CHUNK_SUBCHUNKS];
} glow_values;

typedef struct glow_planes {
    float rgb[3][SUBCHUNK_TILES];
} glow_planes;

typedef struct glow_chunk {
    glow_sources sources;
    int reach;           /* No source here lights a tile more steps away than this. */
    uint64_t solved;     /* Has a bit for each sub-chunk whose values are current. */
    uint64_t stamped;    /* Has a bit for each whose values are unchanged since its stamp. */
    glow_values *values; /* NULL until wanted. */
} glow_chunk;

typedef struct glow_field {
    glow_chunk *chunks;
    int columns, rows;
    int reach; /* No chunk has a greater reach than this. */
    float levels_per_unit;
    flood solver;
} glow_field;

bool crli_glow_init(crl_world *world, float falloff);
void crli_glow_free(glow_field *glow);

void crli_glow_tile_toggled(crl_world *world, int x, int y);
/* The most steps that any source takes on its way to these tiles. */
int crli_glow_reach(const crl_world *world, rect tiles);
glow_source crli_glow_source_at(const glow_field *glow, int x, int y);

/* These two take a sub-chunk or a tile of the map, and return false if memory runs out. */
bool crli_glow_read(crl_world *world, int column, int row, glow_planes *planes, uint64_t *stamp);
bool crli_glow_read_tile(crl_world *world, int x, int y, crl_rgb *light);
/* Solves one channel of `tiles` in the open flood, from the sources among them. */
void crli_glow_flood(crl_world *world, rect tiles, int channel);
void crli_glow_release(crl_world *world, int chunk_x, int chunk_y);

static inline glow_chunk *chunk_at(const glow_field *glow, int chunk_x, int chunk_y) {
    return &glow->chunks[chunk_y * glow->columns + chunk_x];
}

/* Sub-chunks are numbered column by column, which is the order that the flood holds them in. */
static inline unsigned subchunk_in_chunk(unsigned column, unsigned row) {
    return column % CHUNK_SUBCHUNKS * CHUNK_SUBCHUNKS + row % CHUNK_SUBCHUNKS;
}

static inline int glow_source_reach(const glow_field *glow, glow_source source) {
    return max_int(0, glow_source_peak(source) - 1) / glow->solver.step;
}

static inline float glow_from_level(const glow_field *glow, int level) {
    return (float)level / glow->levels_per_unit;
}

#endif
