/* Lights a small map, opens its door, and prints both states to a terminal with 24-bit colour. */
#include <cresset_light.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 32, HEIGHT = 9, DOOR_X = 13, DOOR_Y = 4 };

/* T is a torch, C a crystal, ~ lava and + the door. */
static const char MAP[HEIGHT][WIDTH + 1] = {
    "################################", "#............#..........#......#",
    "#..#...#.....#.......#..#..~~..#", "#............#..........#..~...#",
    "#.C.......T..+..........####.###", "#............#.................#",
    "#..#...#.....#.......#.........#", "#............#.................#",
    "################################",
};

static void check(crl_status status) {
    if (status != CRL_OK) {
        fprintf(stderr, "lit_map: %s\n", crl_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void place(crl_world *world, int x, int y) {
    const crl_shine torch = {.color = {1, 0.55f, 0.22f}, .range = 13, .brightness = 0.8f};
    const crl_shine crystal = {.color = {0.16f, 0.5f, 1}, .range = 8, .brightness = 0.9f};
    const char symbol = MAP[y][x];
    check(crl_set_opaque(world, x, y, symbol == '#' || symbol == '+'));
    if (symbol == '~')
        check(crl_set_glow(world, x, y, (crl_rgb){2, 0.6f, 0.1f}));
    if (symbol == 'T' || symbol == 'C') {
        crl_lamp_desc lamp = {
            .x = (float)x, .y = (float)y, .shine = symbol == 'T' ? torch : crystal};
        check(crl_lamp_add(world, &lamp, NULL));
    }
}

static int to_byte(float light) {
    return light < 2 ? (int)(light * 127.5f) : 255;
}

static void print(crl_world *world) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            crl_light light;
            check(crl_read_tile(world, x, y, &light));
            printf("\033[48;2;%d;%d;%dm%c ", to_byte(light.total.r), to_byte(light.total.g),
                   to_byte(light.total.b), MAP[y][x]);
        }
        puts("\033[0m");
    }
}

int main(void) {
    crl_world *world;
    check(crl_world_create(&(crl_world_desc){.width = WIDTH, .height = HEIGHT}, &world));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            place(world, x, y);

    puts("The door is shut:");
    print(world);
    check(crl_set_opaque(world, DOOR_X, DOOR_Y, false));
    puts("The door is open:");
    print(world);

    crl_world_destroy(world);
    return EXIT_SUCCESS;
}
