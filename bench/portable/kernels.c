/* Times the library's portable kernels. It needs only libc, so that it also runs as WebAssembly. */
#include "cresset_light.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 256, ROOM = 16, FINE_SUBCHUNKS = 6, TRIES = 40 };

static void expect(crl_status status) {
    if (status != CRL_OK)
        abort();
}

/* Rooms with doorways and pillars, each with a glow and two lamps. */
static crl_world *create_rooms(void) {
    static uint8_t opaque[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            opaque[y * SIDE + x] = (x % ROOM == 0 && y % ROOM != 8) ||
                                   (y % ROOM == 0 && x % ROOM != 8) || (x % 4 == 2 && y % 8 == 4);
    crl_world *world;
    expect(crl_world_create(&(crl_world_desc){SIDE, SIDE, opaque, .portable = true}, &world));
    for (int y = 7; y < SIDE; y += ROOM) {
        for (int x = 5; x < SIDE; x += ROOM / 2) {
            const crl_lamp_desc lamp = {
                .x = (float)x, .y = (float)y, .shine = {{1, 0.6f, 0.3f}, 12, 1}};
            crl_lamp_id id;
            expect(crl_lamp_add(world, &lamp, &id));
            expect(crl_set_glow(world, x, y + 2, (crl_rgb){2, 3, 4}));
        }
    }
    return world;
}

static void bake_glow(crl_world *world) {
    expect(crl_bake_glow(world));
}

static void add_lamps(crl_world *world) {
    crl_subchunk subchunk;
    for (int row = 0; row < SIDE / CRL_SUBCHUNK; row++)
        for (int column = 0; column < SIDE / CRL_SUBCHUNK; column++)
            expect(crl_read_subchunk(world, column, row, CRL_BAKED, &subchunk));
}

static void read_fine(crl_world *world) {
    static crl_fine_tile tiles[CRL_SUBCHUNK * CRL_SUBCHUNK];
    for (int row = 0; row < FINE_SUBCHUNKS; row++)
        for (int column = 0; column < FINE_SUBCHUNKS; column++)
            expect(crl_read_fine(world, column, row, UINT64_MAX, tiles));
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void) {
    /* Each step finds done what the one before it did, so the last only adds up kept sights. */
    struct {
        const char *name;
        void (*run)(crl_world *world);
        double best;
    } steps[] = {{"glow", bake_glow},
                 {"lamps", add_lamps},
                 {"fine_first", read_fine},
                 {"fine_again", read_fine},
                 {NULL}};
    for (int try = 0; try < TRIES; try++) {
        crl_world *world = create_rooms();
        for (int i = 0; steps[i].name; i++) {
            const double began = milliseconds();
            steps[i].run(world);
            const double took = milliseconds() - began;
            steps[i].best = try == 0 || took < steps[i].best ? took : steps[i].best;
        }
        crl_world_destroy(world);
    }
    for (int i = 0; steps[i].name; i++)
        printf("%s %.3f ms\n", steps[i].name, steps[i].best);
    return EXIT_SUCCESS;
}
