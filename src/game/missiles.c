/* What the things that are made in play have in common. */
#include "game/rules.h"

#define FULL_SIZE_BEYOND 2.5f /* Nearer, what the player has thrown would fill the view. */

bool missile_fly(Game *game, int index, Tile *blocker) {
    Thing *missile = &game->things.items[index];
    const Point to = point_along(missile->at, missile->velocity, 1);
    float distance;
    *blocker = missile->tile;
    if (missile->timer == 0 || line_blocked(game, missile->at, to, blocker, &distance))
        return false;
    missile->timer--;
    thing_move(game, index, to);
    return true;
}

void missile_fizzle(Game *game, int index) {
    thing_remove(game, index);
    game_emit(game, EVENT_FIZZLE, game->things.items[index].at, index);
}

void missile_fade(Game *game, int index) {
    Thing *thing = &game->things.items[index];
    thing->gone = --thing->timer <= 0;
    thing_sync(game, index);
}

void pose_thrown(Pose *pose) {
    pose->scale = fminf(pose->eye_distance / FULL_SIZE_BEYOND, 1);
}

void missiles_step(Game *game) {
    for (int i = 0; i < SPAWN_SLOTS; i++)
        if (!game->things.items[i].gone && rules_of(&game->things.items[i])->step)
            rules_of(&game->things.items[i])->step(game, i);
}
