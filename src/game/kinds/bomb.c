/* A bomb to pick up, one whose fuse burns, and its blast. */
#include "game/rules.h"

#include "level/tiles.h"

enum { BLAST_WOUND = 3, HISS_TICKS = 24 };

static void take(Game *game, int index) {
    take_stock(game, index, &game->player.inventory.bombs);
}

const KindRules BOMB_RULES = {
    .enter = take,
    .gives = ITEM_BOMB,
    .causes = BY_STEP,
    .worth = WORTH_GAIN,
    .lessons = {"A bomb. Set it by a cracked wall and stand back"},
    .look = {.pictures = {{"bomb", 0.5f}}, .rate = 0.5f},
};

static void shatter_tile(Game *game, Tile tile) {
    if (level_contains(game->level, tile) &&
        terrain_is_breakable(game->level, world_terrain(game->world, tile))) {
        game_set_terrain(game, tile, ENTRY_BROKEN_WALL);
        ARRAY_PUSH(game->broken_walls, tile);
        game_emit(game, EVENT_CRUMBLE, tile_centre(tile), NO_THING);
    }
    while (tile_break_one(game, tile))
        continue;
}

static void burn_fuse(Game *game, int index) {
    Thing *bomb = &game->things.items[index];
    if (--bomb->timer > 0) {
        if (bomb->timer % HISS_TICKS == 0)
            game_emit(game, EVENT_FUSE, bomb->at, index);
        return;
    }
    for (int n = 0; n < 9; n++)
        shatter_tile(game, tile_around(bomb->tile, n));
    bomb->kind = KIND_BLAST;
    bomb->timer = BLAST_TICKS;
    thing_sync(game, index);
    game_emit(game, EVENT_BLAST, bomb->at, index);
    for (int i = NO_THING; (i = monster_near(game, bomb->at, BLAST_REACH, i)) != NO_THING;)
        if (line_is_open(game, bomb->at, game->things.items[i].at))
            monster_hurt(game, i, game->ruleset->blast, bomb->at);
    if (point_distance(bomb->at, game->player.at) < BLAST_REACH &&
        line_is_open(game, bomb->at, game->player.at))
        player_hurt(game, BLAST_WOUND, bomb->at);
}

static Light fuse_light(const Thing *bomb) {
    (void)bomb;
    return (Light){.from = {{1, 0.7f, 0.3f}, 2.5f, 0.25f}};
}

const KindRules LIT_BOMB_RULES = {
    .step = burn_fuse,
    .light = fuse_light,
    .causes = BY_NOTHING,
    .danger = BLAST_REACH + 0.1f,
    .look = {.pictures = {{"bomb_lit", 0.5f, .flame = 0.5f, .halo = 0.5f}}, .rate = 1.5f},
};

static Light blast_light(const Thing *blast) {
    const float left = (float)blast->timer / BLAST_TICKS;
    return (Light){.from = {{1, 0.4f + 0.4f * left, 0.5f * left}, 9, left}};
}

static void pose_blast(Pose *pose) {
    pose->frame = (BLAST_TICKS - pose->thing->timer) * 8 / (BLAST_TICKS + 1);
    pose->height = -0.2f;
}

const KindRules BLAST_RULES = {
    .step = missile_fade,
    .light = blast_light,
    .causes = BY_NOTHING,
    .look = {.pictures = {{"blast", 2, .flame = 0.5f, .halo = 1}},
             .pose = pose_blast,
             .clearance = -1},
};
