/* Coloured light on a grid of tiles: opacity and sources in, light per tile out.
 *
 * Glow flows round corners and loses a fixed amount with each step. Lamps shine in straight lines
 * and cast shadows; those that never change make the static layer S, the rest the dynamic layer D.
 * Beams go from tile to tile without fading. Panes colour lamps and beams, and stop glow.
 *
 *     light = glow + beam + 2 * (S.rgb + (1 - S.a) * D.rgb)
 *
 * Changes are cheap, because they only mark what they reach. Reading computes what is marked, for
 * that part of the map alone, and always gives what a fresh world in the same state would.
 *
 * A world owns all its memory and shares nothing with another; use each from one thread at a time.
 * Tile (x, y) has its centre at (x + 0.5, y + 0.5), and north is towards lower y. Everything
 * outside the map is opaque, an opaque tile holds no light, and a source inside one gives none. A
 * call that fails changes nothing.
 *
 * No call crashes on a NULL pointer. One that returns a status refuses it with CRL_ERROR_ARGUMENT,
 * unless its comment says that it may be NULL. The rest take a NULL world as one with no tiles.
 */
#ifndef CRESSET_LIGHT_H
#define CRESSET_LIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CRL_MAX_SIDE 4096
#define CRL_MAX_RANGE 32.0f
#define CRL_MAX_GLOW 8.0f
#define CRL_MIN_FALLOFF 0.05f
#define CRL_MAX_FALLOFF 8.0f
#define CRL_SUBCHUNK 8 /* Light is read in squares of this many tiles a side. */
#define CRL_FINE 8     /* Fine light has this many samples along each side of a tile. */
#define CRL_MAX_GAPS 32

typedef enum crl_status {
    CRL_OK,
    CRL_ERROR_ARGUMENT, /* NULL, outside the map, out of range or not finite. */
    CRL_ERROR_MEMORY,
    CRL_ERROR_NO_LAMP, /* The id is null, or its lamp was removed. */
} crl_status;

const char *crl_status_text(crl_status status);

typedef struct crl_rgb {
    float r, g, b;
} crl_rgb;

typedef enum crl_compass { CRL_NORTH, CRL_EAST, CRL_SOUTH, CRL_WEST } crl_compass;

/* Tiles. The right and bottom edges lie outside, so all zero is empty. */
typedef struct crl_rect {
    int left, top, right, bottom;
} crl_rect;

/* ---- The world ---- */

typedef struct crl_world crl_world;

typedef struct crl_world_desc {
    int width, height;     /* 1 to CRL_MAX_SIDE. */
    const uint8_t *opaque; /* A byte a tile in reading order, copied. May be NULL: all clear. */
    float glow_falloff;    /* Glow lost with each step. 0: the default, 0.2. */
    bool portable;         /* Do without AVX2 even where there is one. The bits are the same. */
} crl_world_desc;

crl_status crl_world_create(const crl_world_desc *desc, crl_world **world);
void crl_world_destroy(crl_world *world);

/* Explains the status that a call on this world has just returned. For CRL_ERROR_ARGUMENT it names
 * the call and the argument, as in "crl_lamp_add: shine.range is 40, but must be above 0 and at
 * most 32". The text lasts until the next call on the world. */
const char *crl_error_text(const crl_world *world, crl_status status);
/* The field for which crl_world_create refuses a description, or NULL if it is good. */
const char *crl_world_desc_error(const crl_world_desc *desc);

crl_status crl_set_opaque(crl_world *world, int x, int y, bool opaque);
bool crl_is_opaque(const crl_world *world, int x, int y);

/* Sets the glow that a tile gives: strength times colour, each up to CRL_MAX_GLOW. Black removes
 * the source. Several sources in one tile act as their channel-wise maximum. */
crl_status crl_set_glow(crl_world *world, int x, int y, crl_rgb glow);

/* ---- Lamps ---- */

/* Stays safe to use after its lamp is removed. All zero is the null id. */
typedef struct crl_lamp_id {
    uint32_t index, generation;
} crl_lamp_id;

typedef struct crl_shine {
    crl_rgb color;    /* Each 0 to 1. */
    float range;      /* In tiles, above 0 and up to CRL_MAX_RANGE. */
    float brightness; /* 0 to 1. */
} crl_shine;

typedef enum crl_transition {
    CRL_STEADY, /* Not animated. */
    CRL_SMOOTH,
    CRL_EASE,
    CRL_STEP,
    CRL_FLICKER,
} crl_transition;

/* Lamps add in a fixed order: decorators in reading order of their tiles, then ephemera. Within a
 * tile, and among ephemera, the lower `birth` comes first, and then the one added earlier. */
typedef enum crl_owner {
    CRL_DECORATOR, /* Shines from the centre of its tile. Static unless animated or switched. */
    CRL_EPHEMERON, /* Shines from its exact position. Always dynamic. */
} crl_owner;

typedef struct crl_lamp_desc {
    crl_owner owner;
    float x, y; /* Inside the map. */
    crl_shine shine;

    crl_transition transition;
    crl_shine to;          /* The other state of an animated lamp. */
    float duration, phase; /* Seconds; an animated lamp's duration is above 0. */

    bool switched; /* It may be turned on and off, so it belongs in the dynamic layer. */
    bool off;
    uint32_t birth;
    uint32_t tags; /* Your own bits, by which crl_steady_light can leave lamps out. */
    uint32_t user; /* Your own number, which crl_explain hands back. */
    float height;  /* Above the floor. It changes no light, and comes back in a crl_bearing. */
    /* From 0 to 1. The fine light alone adds a copy of the lamp with this share of its brightness
     * and three times its range, but at most 7 tiles more. */
    float spill;

    float spread; /* The width of its cone, from 10 to 360 degrees. 0 is the same as 360. */
    float facing; /* The middle of its cone, in degrees clockwise from north. */
} crl_lamp_desc;

/* `id` may be NULL. */
crl_status crl_lamp_add(crl_world *world, const crl_lamp_desc *desc, crl_lamp_id *id);
crl_status crl_lamp_remove(crl_world *world, crl_lamp_id id);
/* These keep the lamp's flicker, which its first tile fixes. Changing nothing costs nothing. */
crl_status crl_lamp_change(crl_world *world, crl_lamp_id id, const crl_lamp_desc *desc);
crl_status crl_lamp_move(crl_world *world, crl_lamp_id id, float x, float y);
crl_status crl_lamp_switch(crl_world *world, crl_lamp_id id, bool on);
/* What the lamp gives at the world's time. The brightness is 0 while it is off. */
crl_status crl_lamp_shine(const crl_world *world, crl_lamp_id id, crl_shine *shine);

/* Sets the one clock of all animated lamps. They are refreshed as often as you call this. */
crl_status crl_set_time(crl_world *world, double seconds);
/* For people who are troubled by flashes: no transition takes less than `seconds`, and steps are
 * eased. 0, the default, shows lamps as they are. */
crl_status crl_set_calm(crl_world *world, float seconds);

/* ---- Optics ---- */

typedef enum crl_optic_kind {
    CRL_OPTIC_NONE,
    CRL_OPTIC_PANE,   /* Colours the lamps and beams that pass. To glow it is a wall. */
    CRL_OPTIC_SOURCE, /* Sends a beam from the next tile on. On or off, it stops other beams. */
    CRL_OPTIC_MIRROR, /* Turns a beam by a right angle, on either face. */
    CRL_OPTIC_PRISM,  /* Turns red left and blue right, and lets green go straight on. */
} crl_optic_kind;

/* As the characters look on a map: a slash turns an eastward beam north. */
typedef enum crl_slant { CRL_SLASH, CRL_BACKSLASH } crl_slant;

/* The fields that a kind does not use are ignored. All zero is no optic. */
typedef struct crl_optic {
    crl_optic_kind kind;
    crl_rgb color;      /* Of a pane or a source. Each 0 to 1. */
    crl_compass facing; /* Of a source. */
    crl_slant slant;    /* Of a mirror. */
    bool off;           /* Of a source. */
} crl_optic;

/* A tile holds one optic, which this replaces. It does nothing while its tile is opaque. Changing
 * nothing costs nothing. */
crl_status crl_set_optic(crl_world *world, int x, int y, crl_optic desc);
/* The fields that its kind does not use come back as zero. */
crl_optic crl_optic_at(const crl_world *world, int x, int y);

/* A straight stretch of beam in one colour, from an optic to the next optic or opaque tile. */
typedef struct crl_run {
    int from_x, from_y;
    int to_x, to_y; /* The tile that ends it, which may be just outside the map. */
    crl_compass direction;
    crl_rgb color;
    crl_optic_kind start, end; /* What is on those tiles. At a wall, `end` is CRL_OPTIC_NONE. */
} crl_run;

/* Finds the whole runs that have a tile in `area`, counting their ends. It writes the first
 * `capacity`, and sets `count` to how many there are. With no capacity, `runs` may be NULL. */
crl_status crl_read_runs(crl_world *world, crl_rect area, crl_run *runs, size_t capacity,
                         size_t *count);

/* Gives an area round every tile whose light crl_set_optic or crl_set_opaque has changed since the
 * last call of this. It may be larger than it need be, and is empty if there was no such change. */
crl_status crl_take_changes(crl_world *world, crl_rect *area);

/* ---- Reading ---- */

typedef struct crl_light {
    crl_rgb glow;
    crl_rgb static_rgb, dynamic_rgb;
    float static_a, dynamic_a;
    crl_rgb total;
    crl_rgb beam;
} crl_light;

/* All layers of one tile. Outside the map they are black. */
crl_status crl_read_tile(crl_world *world, int x, int y, crl_light *light);

typedef enum crl_layers {
    CRL_BAKED = 1,   /* Glow and S. */
    CRL_DYNAMIC = 2, /* D and beams. */
    CRL_ALL_LAYERS = 3,
} crl_layers;

/* Planes of 64 values in reading order, NULL for a layer that was not asked for. They stay valid
 * until the next call on the world. A layer's stamp changes whenever its values may have. */
typedef struct crl_subchunk {
    const float *glow[3];
    const float *static_rgba[4];
    const float *dynamic_rgba[4];
    uint64_t baked_stamp, dynamic_stamp;
    const float *beam[3];
    uint64_t beam_stamp; /* The other two stamps do not follow beams. */
} crl_subchunk;

/* The sub-chunk whose first tile is (8 * column, 8 * row). Outside the map it is black. */
crl_status crl_read_subchunk(crl_world *world, int column, int row, crl_layers layers,
                             crl_subchunk *subchunk);

/* The merged light of a tile for a game's rules: every animated lamp is halfway between its states,
 * and lamps with any of `without_tags` are left out. The bits are the same on every machine,
 * whatever the clock says and whatever was read or let go before. */
crl_status crl_steady_light(crl_world *world, int x, int y, uint32_t without_tags, crl_rgb *light);

/* The sight rule between two tiles' centres, at any distance. */
bool crl_sees(const crl_world *world, int from_x, int from_y, int to_x, int to_y);

typedef enum crl_share_kind {
    CRL_SHARE_GLOW,
    CRL_SHARE_STATIC,
    CRL_SHARE_DYNAMIC,
    CRL_SHARE_BEAM,
} crl_share_kind;

typedef struct crl_share {
    crl_share_kind kind;
    int x, y;       /* The source's tile. */
    uint32_t user;  /* A lamp's own number. */
    float distance; /* Steps for glow or a beam, tiles for a lamp. */
    crl_rgb light;  /* What it adds to the tile's total; the shares sum to it. */
    crl_rgb alone;  /* What it would give as the only source. */
    bool blocked;   /* A lamp in range that misses the tile, because of the opaque tile at: */
    int blocker_x, blocker_y;
    crl_rgb
        filter; /* For a lamp, what the panes on the way let through. White if there are none. */
    float cone; /* For a lamp, how much of it goes this way, from 0 to 1. */
} crl_share;

/* Calls `visit` for each glow source that reaches a tile, nearest first, then for each source
 * whose beam lights it, and then for each lit lamp in range, in the order in which they merge.
 * `visit` must not call the library. `context` is only handed on, and may be NULL. */
crl_status crl_explain(crl_world *world, int x, int y,
                       void (*visit)(const crl_share *share, void *context), void *context);

/* ---- Field of view ---- */

/* Calls `visit`, in reading order, for (x, y) and for each tile of the map that is in view from it
 * and less than `radius` + 0.5 away. A clear tile is in view by the sight rule. An opaque one is if
 * a face that is turned to (x, y) has a clear tile in view before it, or if it is the corner of a
 * room. `visit` may read the world, but must not change it. `context` may be NULL. */
crl_status crl_field_of_view(const crl_world *world, int x, int y, int radius,
                             void (*visit)(int x, int y, void *context), void *context);

/* The merged light on one face of an opaque tile: that of the tile before it, less the lamps that
 * stand behind the face and the beams that do not strike it. It is black where there is no face. */
crl_status crl_read_face(crl_world *world, int x, int y, crl_compass face, crl_rgb *light);

/* The light in which to draw tile (x, y) for a viewer on another: a clear tile's total, or the
 * brighter of an opaque one's faces in view. It is black for a tile that is out of view. */
crl_status crl_read_seen(crl_world *world, int from_x, int from_y, int x, int y, crl_rgb *light);

/* ---- Fine light ----
 *
 * For pictures: the same sum of lamps, S.rgb + (1 - S.a) * D.rgb, with sight and distance taken at
 * points within a tile. A shadow's edge is softened over a ninth of a tile to either side. A
 * pane fills its tile. A cone starts at its lamp, which also lights half a tile all round. */

/* Where a tile's light comes from, as weighted sums over its lamps: add those of several tiles, and
 * divide by `weight` for the means. A lamp weighs more the brighter and nearer it is. */
typedef struct crl_bearing {
    float weight;
    float x, y; /* From the tile's centre. */
    float height;
    float square; /* Of the distance on the plan. */
} crl_bearing;

/* A tile's outer samples lie on its edges, and so it can be blended without its neighbours. Two
 * clear tiles agree along the edge between them, and a sample on a wall is the light of its face;
 * so they may differ at a wall's corner, where one face is lit and the other is not.
 * 255 stands for 1. Alpha is one value for the tile: how far its light runs in shafts through the
 * shadows of the same lamps. */
typedef struct crl_fine_tile {
    uint8_t rgba[CRL_FINE][CRL_FINE][4]; /* By row, then column. */
    crl_bearing bearing;
} crl_fine_tile;

/* Adds up the tiles of a sub-chunk of the map that have their bit (y * 8 + x) in `wanted`, and
 * leaves the others alone. The first call takes 18 MiB, which holds lamps' sights and never grows,
 * and the first in a world with panes takes 4 MiB more. */
crl_status crl_read_fine(crl_world *world, int column, int row, uint64_t wanted,
                         crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK]);
/* A hash of all that a sub-chunk's fine light depends on. Read it again only when that differs. */
crl_status crl_fine_stamp(crl_world *world, int column, int row, uint64_t *stamp);
/* For a door on the move: fine light crosses the middle of this tile only through a central gap of
 * `width`, from 0 to 1, that runs west to east or else north to south. 1 takes the door away. More
 * than CRL_MAX_GAPS at once are refused. */
crl_status crl_set_gap(crl_world *world, int x, int y, float width, bool north_south);

/* ---- Cost ---- */

/* Solves the glow of the whole map now, which is quicker than leaving it to be read piecemeal. */
crl_status crl_bake_glow(crl_world *world);

/* Lets go of computed light and sight farther than `radius` tiles from (x, y). It is computed again
 * if it is wanted again. */
void crl_trim(crl_world *world, int x, int y, int radius);

/* For tests and debugging: checks that a world's lists agree with one another, and that all which
 * it keeps as up to date equals what it would compute now. Returns NULL if so, and otherwise a
 * constant text that says what is wrong. It changes nothing, and costs about as much as computing
 * all that is kept. It says so if it runs out of memory. */
const char *crl_validate(const crl_world *world);

/* Work done since the world was made. */
typedef struct crl_counters {
    uint64_t glow_tiles; /* Tiles whose glow was solved. */
    uint64_t sights;
    uint64_t static_subchunks, dynamic_subchunks;
    uint64_t allocations;
    uint64_t fine_sights, fine_tiles;
    uint64_t beam_tiles; /* Tiles that a channel of a beam was laid on or taken off. */
} crl_counters;

crl_counters crl_read_counters(const crl_world *world);

#ifdef __cplusplus
}
#endif

#endif
