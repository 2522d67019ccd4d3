/* Things made in play: bolts, spit, flares, bombs and their blasts. */
#include "game/rules.h"

#define SPIT_SPEED 0.085f

enum { SPIT_TICKS = 200, ROLL_TICKS = 8, BLAST_DAMAGE = 8, BLAST_WOUND = 3, HISS_TICKS = 24 };

void spit_from(Game *game, Point from, Point direction) {
    thing_spawn(game, (Thing){.kind = KIND_SPIT,
                              .at = from,
                              .velocity = point_along((Point){0, 0}, direction, SPIT_SPEED),
                              .timer = SPIT_TICKS});
}

/* Moves a missile on, or returns false with what stopped it. */
static bool fly(Game *game, int index, Tile *blocker) {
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

static void fizzle(Game *game, int index) {
    thing_remove(game, index);
    game_emit(game, EVENT_FIZZLE, game->things.items[index].at, index);
}

static void step_bolt(Game *game, int index) {
    const Thing *bolt = &game->things.items[index];
    Tile blocker;
    if (!fly(game, index, &blocker)) {
        const int pot = thing_find(game, blocker, KIND_POT);
        if (pot != NO_THING)
            pot_break(game, pot);
        fizzle(game, index);
        return;
    }
    for (int i = thing_first(game, bolt->tile); i != NO_THING; i = thing_next(game, i))
        if (game->things.items[i].kind == KIND_TORCH)
            thing_switch(game, i, true, EVENT_IGNITE);
    const int monster = monster_near(game, bolt->at, 0.15f, NO_THING);
    if (monster != NO_THING) {
        monster_hurt(game, monster, bolt->health, point_along(bolt->at, bolt->velocity, -4));
        fizzle(game, index);
    }
}

static void step_spit(Game *game, int index) {
    const Thing *spit = &game->things.items[index];
    Tile blocker;
    if (!fly(game, index, &blocker)) {
        fizzle(game, index);
    } else if (point_distance(spit->at, game->player.at) < BODY_RADIUS + 0.08f) {
        player_hurt(game, 1, point_along(spit->at, spit->velocity, -4));
        fizzle(game, index);
    }
}

/* It rolls to the middle of its tile, so that a puzzle never hangs on a fraction of one. */
static void step_flare(Game *game, int index) {
    Thing *flare = &game->things.items[index];
    Tile blocker;
    if (flare->mode == FLARE_FLYING && !fly(game, index, &blocker)) {
        flare->mode = FLARE_ROLLING;
        flare->timer = ROLL_TICKS;
    } else if (flare->mode == FLARE_ROLLING && flare->timer > 1) {
        const Point centre = tile_centre(flare->tile);
        const float share = 1 / (float)flare->timer--;
        thing_move(game, index,
                   (Point){mix(flare->at.x, centre.x, share), mix(flare->at.y, centre.y, share)});
    } else if (flare->mode == FLARE_ROLLING) {
        flare->mode = FLARE_RESTING;
        flare->timer = 0;
        flare->velocity = (Point){0, 0};
        thing_move(game, index, tile_centre(flare->tile));
        if (world_terrain(game->world, flare->tile) == KIND_LAVA &&
            game_blocks(game, flare->tile, MOVER_WALKER))
            fizzle(game, index);
    }
}

static void shatter_tile(Game *game, Tile tile) {
    const Kind terrain = world_terrain(game->world, tile);
    const bool all = game->level->header.destructible == DESTRUCTIBLE_ALL;
    if (level_contains(game->level, tile) &&
        (terrain == KIND_CRACKED || (terrain == KIND_WALL && all))) {
        game_set_terrain(game, tile, ENTRY_BROKEN_WALL);
        ARRAY_PUSH(game->broken_walls, tile);
        game_emit(game, EVENT_CRUMBLE, tile_centre(tile), NO_THING);
    }
    for (int pot; (pot = thing_find(game, tile, KIND_POT)) != NO_THING;)
        pot_break(game, pot);
}

static bool in_the_open(const Game *game, Point from, Point to) {
    Tile blocker;
    float distance;
    return !line_blocked(game, from, to, &blocker, &distance);
}

static void step_bomb(Game *game, int index) {
    Thing *bomb = &game->things.items[index];
    if (--bomb->timer > 0) {
        if (bomb->timer % HISS_TICKS == 0)
            game_emit(game, EVENT_FUSE, bomb->at, index);
        return;
    }
    for (int n = 0; n < 9; n++)
        shatter_tile(game, (Tile){bomb->tile.x + n % 3 - 1, bomb->tile.y + n / 3 - 1});
    bomb->kind = KIND_BLAST;
    bomb->timer = BLAST_TICKS;
    thing_sync(game, index);
    game_emit(game, EVENT_BLAST, bomb->at, index);
    for (int i = NO_THING; (i = monster_near(game, bomb->at, BLAST_REACH, i)) != NO_THING;)
        if (in_the_open(game, bomb->at, game->things.items[i].at))
            monster_hurt(game, i, BLAST_DAMAGE, bomb->at);
    if (point_distance(bomb->at, game->player.at) < BLAST_REACH &&
        in_the_open(game, bomb->at, game->player.at))
        player_hurt(game, BLAST_WOUND, bomb->at);
}

static void step_blast(Game *game, int index) {
    Thing *blast = &game->things.items[index];
    blast->gone = --blast->timer <= 0;
    thing_sync(game, index);
}

void missiles_step(Game *game) {
    for (int i = 0; i < SPAWN_SLOTS; i++) {
        if (game->things.items[i].gone)
            continue;
        switch (game->things.items[i].kind) {
        case KIND_BOLT: step_bolt(game, i); break;
        case KIND_SPIT: step_spit(game, i); break;
        case KIND_LIT_FLARE: step_flare(game, i); break;
        case KIND_LIT_BOMB: step_bomb(game, i); break;
        case KIND_BLAST: step_blast(game, i); break;
        default: break;
        }
    }
}
