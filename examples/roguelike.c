/* A small roguelike for a terminal with 24-bit colour. Turn the mirrors until red light reaches the
 * eye, which opens the gate, and take the stairs. Grues move only in the dark. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-identifier) */
#include <cresset_light.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { WIDTH = 36, HEIGHT = 11, GRUES = 3, VIEW_RADIUS = 20, CONTROL_C = 3, CONTROL_D = 4 };

/* T is a torch, ~ lava, = a blue pane, E the beam's source, ^ a prism, O the eye and + the gate. */
static const char MAP[HEIGHT][WIDTH + 1] = {
    "####################################", "#......#...........O..#............#",
    "#.@....#.E...../......#..#......#..#", "#......#..............#......g.....#",
    "#...T..=..............#............#", "#......#.......^...\\..#....~~......#",
    "#......#..............+....~.....>.#", "#..........#..........#............#",
    "#......#..............#..#......#..#", "#......#..g...........#..........g.#",
    "####################################",
};

static const int STEP_X[] = {0, 1, 0, -1}, STEP_Y[] = {-1, 0, 1, 0};

typedef struct Spot {
    int x, y;
} Spot;

typedef struct Game {
    crl_world *world;
    char map[HEIGHT][WIDTH + 1];
    bool seen[HEIGHT][WIDTH], known[HEIGHT][WIDTH];
    Spot player, eye, gate;
    crl_compass facing;
    crl_lamp_id lantern;
    int health;
    const char *news;
} Game;

static void check(const Game *game, crl_status status) {
    if (status != CRL_OK) {
        fprintf(stderr, "roguelike: %s\n", crl_error_text(game->world, status));
        exit(EXIT_FAILURE);
    }
}

static crl_optic optic_of(char symbol) {
    switch (symbol) {
    case '=': return (crl_optic){CRL_OPTIC_PANE, .color = {0.2f, 0.5f, 1}};
    case 'E': return (crl_optic){CRL_OPTIC_SOURCE, .color = {1, 1, 1}, .facing = CRL_EAST};
    case '/': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_SLASH};
    case '\\': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_BACKSLASH};
    case '^': return (crl_optic){.kind = CRL_OPTIC_PRISM};
    default: return (crl_optic){.kind = CRL_OPTIC_NONE};
    }
}

/* All changes to the map come through here, which keeps the light in step with it. */
static void set_tile(Game *game, Spot at, char symbol) {
    game->map[at.y][at.x] = symbol;
    check(game, crl_set_opaque(game->world, at.x, at.y, symbol == '#' || symbol == '+'));
    check(game, crl_set_optic(game->world, at.x, at.y, optic_of(symbol)));
}

static crl_lamp_desc lantern_of(const Game *game) {
    return (crl_lamp_desc){.owner = CRL_EPHEMERON,
                           .x = (float)game->player.x + 0.5f,
                           .y = (float)game->player.y + 0.5f,
                           .shine = {{1, 0.9f, 0.7f}, 8, 0.7f},
                           .spread = 100,
                           .facing = 90 * (float)game->facing};
}

static void place(Game *game, Spot at) {
    const char symbol = MAP[at.y][at.x];
    set_tile(game, at, symbol == '@' ? '.' : symbol);
    const crl_lamp_desc torch = {
        .x = (float)at.x, .y = (float)at.y, .shine = {{1, 0.7f, 0.45f}, 11, 0.7f}};
    switch (symbol) {
    case '@': game->player = at; break;
    case 'O': game->eye = at; break;
    case '+': game->gate = at; break;
    case 'T': check(game, crl_lamp_add(game->world, &torch, NULL)); break;
    case '~': check(game, crl_set_glow(game->world, at.x, at.y, (crl_rgb){1, 0.4f, 0.1f})); break;
    default: break;
    }
}

static void start(Game *game) {
    *game = (Game){.facing = CRL_EAST, .health = 3, .news = "Bring red light to the eye, O."};
    check(game,
          crl_world_create(&(crl_world_desc){.width = WIDTH, .height = HEIGHT}, &game->world));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            place(game, (Spot){x, y});
    const crl_lamp_desc lantern = lantern_of(game);
    check(game, crl_lamp_add(game->world, &lantern, &game->lantern));
}

static void move_player(Game *game, crl_compass way) {
    const Spot to = {game->player.x + STEP_X[way], game->player.y + STEP_Y[way]};
    const char symbol = game->map[to.y][to.x];
    if (symbol == '.' || symbol == '>') {
        game->player = to;
    } else if (symbol == '/' || symbol == '\\') {
        set_tile(game, to, symbol == '/' ? '\\' : '/');
        game->news = "You turn the mirror.";
    } else if (symbol == 'g') {
        set_tile(game, to, '.');
        game->news = "You strike the grue down.";
    } else if (symbol == '+') {
        game->news = "The gate is shut.";
    }
    game->facing = way;
    const crl_lamp_desc lantern = lantern_of(game);
    check(game, crl_lamp_change(game->world, game->lantern, &lantern));
}

static void watch_eye(Game *game) {
    crl_light light;
    check(game, crl_read_tile(game->world, game->eye.x, game->eye.y, &light));
    if (light.beam.r > 0 && light.beam.g == 0 && game->map[game->gate.y][game->gate.x] == '+') {
        set_tile(game, game->gate, '.');
        game->news = "The eye blazes red, and the gate opens.";
    }
}

static bool is_dark(const Game *game, Spot at) {
    crl_rgb light;
    check(game, crl_steady_light(game->world, at.x, at.y, 0, &light));
    return light.r < 0.5f && light.g < 0.5f && light.b < 0.5f;
}

static int steps_to_player(const Game *game, Spot from) {
    return abs(from.x - game->player.x) + abs(from.y - game->player.y);
}

static void move_grue(Game *game, Spot at) {
    if (!is_dark(game, at) || !crl_sees(game->world, at.x, at.y, game->player.x, game->player.y))
        return;
    if (steps_to_player(game, at) == 1) {
        game->health--;
        game->news = "A grue bites you!";
        return;
    }
    for (crl_compass way = CRL_NORTH; way <= CRL_WEST; way++) {
        const Spot to = {at.x + STEP_X[way], at.y + STEP_Y[way]};
        if (game->map[to.y][to.x] == '.' && is_dark(game, to) &&
            steps_to_player(game, to) < steps_to_player(game, at)) {
            set_tile(game, at, '.');
            set_tile(game, to, 'g');
            return;
        }
    }
}

/* They are listed first, so that none moves twice. */
static void move_grues(Game *game) {
    Spot grues[GRUES];
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (game->map[y][x] == 'g' && count < GRUES)
                grues[count++] = (Spot){x, y};
    for (int i = 0; i < count; i++)
        move_grue(game, grues[i]);
}

static void mark_seen(int x, int y, void *context) {
    Game *game = context;
    game->seen[y][x] = true;
}

static int to_byte(float light, int most) {
    return light < 1.5f ? (int)(light / 1.5f * (float)most) : most;
}

/* A tile shows if it is lit or next to the player, and is then remembered. Grues are not. */
static void draw_tile(Game *game, int x, int y) {
    crl_rgb light = {0, 0, 0};
    if (game->seen[y][x])
        check(game, crl_read_seen(game->world, game->player.x, game->player.y, x, y, &light));
    const int steps = steps_to_player(game, (Spot){x, y});
    const bool shows = light.r + light.g + light.b > 0.1f || steps <= 1;
    game->known[y][x] |= shows;
    const int symbol = steps == 0 ? '@' : game->map[y][x];
    const int most = symbol == '#' ? 200 : 130, ink = shows ? 255 : 90;
    printf("\033[48;2;%d;%d;%d;38;2;%d;%d;%dm%c ", to_byte(light.r, most), to_byte(light.g, most),
           to_byte(light.b, most), ink, ink, ink,
           !game->known[y][x]        ? ' '
           : symbol == 'g' && !shows ? '.'
                                     : symbol);
}

static void draw(Game *game) {
    memset(game->seen, 0, sizeof game->seen);
    check(game, crl_field_of_view(game->world, game->player.x, game->player.y, VIEW_RADIUS,
                                  mark_seen, game));
    printf("\033[H");
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            draw_tile(game, x, y);
        puts("\033[0m\033[K");
    }
    printf("\033[JHealth %d. %s\n", game->health > 0 ? game->health : 0, game->news);
    puts("Arrows or wasd: walk, strike or turn a mirror. Full stop: wait. q: quit.");
    fflush(stdout);
}

/* Returns how the game ended. */
static const char *play(Game *game) {
    /* An arrow key sends an escape and a bracket, which are ignored, and then a capital. */
    static const char ways[] = "wdsaACBD";
    for (draw(game); game->health > 0; draw(game)) {
        if (game->map[game->player.y][game->player.x] == '>')
            return "You escape down the stairs.";
        int key = 0;
        while (key != '.' && (key == 0 || !strchr(ways, key))) {
            key = getchar();
            if (key == EOF || key == 'q' || key == CONTROL_C || key == CONTROL_D)
                return "You give up.";
        }
        game->news = "";
        if (key != '.')
            move_player(game, (crl_compass)((strchr(ways, key) - ways) % 4));
        watch_eye(game);
        move_grues(game);
    }
    return "You are eaten by a grue.";
}

static struct termios old_terminal;

static void restore_terminal(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &old_terminal);
}

int main(void) {
    if (tcgetattr(STDIN_FILENO, &old_terminal) == 0 && atexit(restore_terminal) == 0) {
        struct termios key_by_key = old_terminal;
        key_by_key.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        key_by_key.c_cc[VMIN] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &key_by_key);
    }
    Game game;
    start(&game);
    puts(play(&game));
    crl_world_destroy(game.world);
    return EXIT_SUCCESS;
}
