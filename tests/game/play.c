#include "play.h"

#include "game/save.h"

Game *game_armed(const char *text, int dagger, int wand) {
    return game_create(level_from(text), &(Inventory){FULL_HEALTH,
                                                      {dagger, wand},
                                                      dagger ? WEAPON_DAGGER : WEAPON_WAND,
                                                      .flares = 1,
                                                      .apples = 1});
}

void wait_ticks(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++)
        game_step(game, (Input){.yaw = game->player.yaw});
}

void face(Game *game, Angle yaw) {
    game_step(game, (Input){.yaw = yaw});
}

void press(Game *game, Button button) {
    game_step(game, (Input){.yaw = game->player.yaw, .buttons = (uint16_t)button});
    wait_ticks(game, 1);
}

void walk_for(Game *game, Angle yaw, int ticks) {
    for (int i = 0; i < ticks; i++)
        game_step(game, (Input){.forward = FULL_STRIDE, .yaw = yaw});
}

bool walk_to(Game *game, int x, int y) {
    const Point goal = tile_centre((Tile){x, y});
    for (int i = 0; i < 600 && point_distance(game->player.at, goal) > 0.15f; i++) {
        const Point way = point_towards(game->player.at, goal);
        walk_for(game, angle_from_degrees(atan2f(way.x, -way.y) * 180 / PI), 1);
    }
    wait_ticks(game, 15);
    return tile_equal(tile_at(game->player.at), (Tile){x, y});
}

const Thing *first_of(const Game *game, Kind kind) {
    for (int i = 0; i < game->things.count; i++)
        if (game->things.items[i].kind == kind && !game->things.items[i].gone)
            return &game->things.items[i];
    return NULL;
}

int count_of(const Game *game, Kind kind) {
    int count = 0;
    for (int i = 0; i < game->things.count; i++)
        count += game->things.items[i].kind == kind && !game->things.items[i].gone;
    return count;
}

Input random_input(Random *random, Input last) {
    if (random_below(random, 12) > 0)
        return last;
    Input input = {
        .forward =
            (int8_t)(random_below(random, 4) ? FULL_STRIDE : -random_below(random, FULL_STRIDE)),
        .pitch = (int16_t)(random_below(random, 20000) - 10000)};
    input.strafe = (int8_t)((random_below(random, 3) - 1) * FULL_STRIDE);
    /* Often square to the grid, which is where the edge cases are. */
    input.yaw = (Angle)(random_next(random) & (random_below(random, 2) ? 0xffff : 0xe000));
    input.buttons = (uint16_t)(1 << random_below(random, 9) & (BUTTON_RESTART - 1));
    if (random_below(random, 400) == 0)
        input.buttons = random_below(random, 2) ? BUTTON_RESTART : BUTTON_RESTART_LEVEL;
    return input;
}

Game *save_and_resume(Game *game) {
    game_snapshot(game, &game->checkpoint);
    Buffer text = {0};
    save_write(&text, game, "a.level", false);
    Save save;
    bool resumed;
    assert_true(save_parse("save", buffer_span(&text), &save, &(Diag){0}));
    Game *loaded = save_resume(&save, game->level, &resumed);
    assert_true(resumed);
    save_free(&save);
    free(text.text);
    return loaded;
}
