/* What a blow does, to the player and to monsters. */
#include "game/rules.h"

enum { SHIELD_TICKS = 45, FLASH_TICKS = 10, REEL_TICKS = 26 };

void player_hurt(Game *game, int damage, Point from) {
    Player *player = &game->player;
    const Hardship *hardship = hardship_of(game);
    if (player->shielded > 0 || game->outcome != OUTCOME_UNFINISHED)
        return;
    damage = min_int(damage + hardship->wound_added, hardship->worst_wound);
    player->shielded = SHIELD_TICKS;
    player->knock = point_along((Point){0, 0}, point_towards(from, player->at), 0.2f);
    player->inventory.health = max_int(player->inventory.health - damage, 0);
    if (player->inventory.health == 0)
        game->outcome = OUTCOME_DIED;
    game_emit(game, player->inventory.health > 0 ? EVENT_HURT : EVENT_DIE, player->at, NO_THING);
}

bool monster_is_shielded(const Thing *monster) {
    const Armour armour = rules_of(monster)->breed->armour;
    return armour != ARMOUR_NONE && monster->on == (armour == ARMOUR_WHILE_LIT);
}

static void knock_back(Thing *monster, Attack attack, Point from) {
    monster->flash = FLASH_TICKS;
    monster->velocity = point_along((Point){0, 0}, point_towards(from, monster->at),
                                    attack.knock / rules_of(monster)->breed->weight);
    if (attack.heavy && !thing_is_boss(monster))
        monster_enter_mode(monster, MONSTER_REEL, REEL_TICKS);
}

static void slay(Game *game, int index) {
    game->things.items[index].health = 0;
    game->links.items[index].slain = game->tick;
    game_emit(game, EVENT_KILL, game->things.items[index].at, index);
    thing_remove(game, index);
}

void monster_hurt(Game *game, int index, Attack attack, Point from) {
    Thing *monster = &game->things.items[index];
    const Breed *breed = rules_of(monster)->breed;
    const Point edge = point_along(monster->at, point_towards(monster->at, from), breed->girth);
    monster_rouse(game, index);
    monster->lost = 0;
    if (monster_is_shielded(monster)) {
        /* Stone cannot be hurt, but it can be shoved. */
        if (attack.heavy && breed->armour == ARMOUR_WHILE_LIT)
            knock_back(monster, attack, from);
        game_emit(game, EVENT_CLINK, monster->at, index);
        sparks_fly(game, edge, SPARKS_OF_STEEL);
        return;
    }
    if (attack.damage == 0)
        return;
    monster->health =
        (int16_t)max_int(monster->health - attack.damage * hardship_of(game)->blows, 0);
    knock_back(monster, attack, from);
    if (attack.heavy)
        game_emit(game, EVENT_HEAVY_HIT, monster->at, index);
    if (monster->health == 0) {
        slay(game, index);
    } else {
        game_emit(game, EVENT_HIT, monster->at, index);
        thing_sync(game, index);
    }
    if (breed->wounded)
        breed->wounded(game, index);
    sparks_fly(game, edge, attack.heavy ? SPARKS_OF_A_HEAVY_HIT : SPARKS_OF_A_HIT);
}

void monster_land(Game *game, int index) {
    const Thing *monster = &game->things.items[index];
    const bool burns = terrain_is(game->world, monster->tile, TRAIT_BURNS);
    /* The heat of lava takes a stunned flier too, but over a chasm it keeps aloft. */
    if (!tile_swallows(game, monster->tile) ||
        (!burns && rules_of(monster)->breed->body.mover == MOVER_FLIER))
        return;
    game_emit(game, burns ? EVENT_BURN : EVENT_FALL, monster->at, index);
    slay(game, index);
    if (burns)
        sparks_fly(game, monster->at, SPARKS_OF_LAVA);
}
