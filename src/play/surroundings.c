#include "play/surroundings.h"

#include "base/path.h"
#include "base/ray.h"
#include "game/kind_rules.h"
#include "level/tiles.h"

#include <string.h>

#define EARSHOT 14.0f
#define AIR_FADE_SECONDS 3.0f
#define REVERB_EASE_SECONDS 0.4f
#define DANGER_LINGERS 4.0f
#define DANGER_BEHIND_WALLS 4.0f

enum { RAYS = 32, MOST_TILES_POLLED = 4000 };

/* A texture's name begins with one of these, which also serves for a level's own. */
static const struct {
    const char *start;
    Footing footing;
} TEXTURES[] = {{"mossy", FOOTING_STONE},    {"earth", FOOTING_EARTH},   {"dirt", FOOTING_EARTH},
                {"sand", FOOTING_EARTH},     {"mud", FOOTING_EARTH},     {"moss", FOOTING_EARTH},
                {"carpet", FOOTING_EARTH},   {"grass", FOOTING_GRASS},   {"ivy", FOOTING_GRASS},
                {"planks", FOOTING_WOOD},    {"wood", FOOTING_WOOD},     {"beams", FOOTING_WOOD},
                {"bridge", FOOTING_WOOD},    {"crate", FOOTING_WOOD},    {"bark", FOOTING_WOOD},
                {"shelves", FOOTING_WOOD},   {"grate", FOOTING_METAL},   {"iron", FOOTING_METAL},
                {"metal", FOOTING_METAL},    {"shards", FOOTING_SHARDS}, {"geode", FOOTING_SHARDS},
                {"glitter", FOOTING_SHARDS}, {"crystal", FOOTING_SHARDS}};

/* A place is all of one kind once this share of its tiles are. */
static const float ENOUGH[AIR_COUNT] = {
    [AIR_DUNGEON] = 1, [AIR_WATER] = 0.3f, [AIR_LAVA] = 0.2f, [AIR_NIGHT] = 0.7f, 0.6f};

static Footing footing_named(const char *name) {
    for (int i = 0; i < COUNT_OF(TEXTURES); i++)
        if (*name == *TEXTURES[i].start &&
            strncmp(name, TEXTURES[i].start, strlen(TEXTURES[i].start)) == 0)
            return TEXTURES[i].footing;
    return FOOTING_STONE;
}

static Footing footing_of(const Level *level, int texture) {
    return footing_named(path_name(names_text(&level->textures, texture)));
}

Footing footing_at(const Game *game, Tile tile) {
    const int deck = thing_with(game, tile, TRAIT_SPANS);
    if (tile_is_waded(game, tile))
        return FOOTING_WATER;
    if (deck != NO_THING && game->things.items[deck].on)
        return footing_named(rules_of(&game->things.items[deck])->look.texture);
    return footing_of(game->level, world_look(game->world, tile)->texture);
}

/* A door is heard from the tile in front of it, since its own may be opaque. */
bool is_heard_clearly(const Game *game, Point at) {
    const Tile ear = tile_at(game->player.at);
    const Tile source = tile_at(point_along(at, point_towards(at, game->player.at), 0.75f));
    return point_distance(at, game->player.at) < 1.5f ||
           crl_sees(game->world->light, ear.x, ear.y, source.x, source.y);
}

static Air air_of(const Level *level, const Part *terrain) {
    if (kind_is(terrain->kind, TRAIT_BURNS))
        return AIR_LAVA;
    if (terrain->sky)
        return AIR_NIGHT;
    if (kind_is(terrain->kind, TRAIT_SLOWS))
        return AIR_WATER;
    const bool glitters = footing_of(level, terrain->texture) == FOOTING_SHARDS ||
                          footing_of(level, terrain->roof) == FOOTING_SHARDS;
    return glitters ? AIR_CRYSTAL : AIR_DUNGEON;
}

/* Rays go out until they meet a wall. They crowd near the player, so near tiles count for more. */
static Surroundings sense_room(const Game *game) {
    const World *world = game->world;
    Surroundings room = {0};
    float tiles = 0, reach = 0, height = 0, sky = 0;
    for (int n = 0; n < RAYS; n++) {
        Ray ray = ray_start(game->player.at, angle_direction((Angle)(n * (65536 / RAYS) + 500)));
        for (; ray.distance < EARSHOT && !world_is_opaque(world, ray.tile); ray_advance(&ray)) {
            const Entry *entry = world_entry(world, ray.tile);
            /* It takes a search to find the look that a tile borrows, and the rest are enough. */
            if (entry->borrows_look && ray.distance > 0)
                continue;
            entry = world_lender(world, ray.tile);
            room.airs[air_of(game->level, &entry->terrain)]++;
            height += entry->roof - entry->terrain.rise;
            sky += entry->terrain.sky ? 1 : 0;
            tiles++;
        }
        reach += fminf(ray.distance, EARSHOT) / RAYS;
    }
    tiles = fmaxf(tiles, 1);
    float total = 0;
    for (int air = AIR_DUNGEON + 1; air < AIR_COUNT; air++)
        total += room.airs[air] = fminf(room.airs[air] / tiles / ENOUGH[air], 1);
    for (int air = AIR_DUNGEON + 1; air < AIR_COUNT; air++)
        room.airs[air] /= fmaxf(total, 1);
    /* The side of a cube that would hold as much air. */
    const float size = cbrtf(4 * reach * reach * height / tiles), roofed = 1 - sky / tiles;
    room.reverb = (Reverb){0.2f + 0.27f * size, fminf(0.1f + 0.03f * size, 0.4f) * roofed * roofed};
    return room;
}

static void sense_danger(Surroundings *around, const Game *game) {
    for (int n = 0; n < game->awake.count && game->outcome == OUTCOME_UNFINISHED; n++) {
        const Thing *thing = &game->things.items[game->awake.items[n]];
        if (!kind_is(thing->kind, TRAIT_MONSTER) || thing->gone || thing->mode == MONSTER_IDLE)
            continue;
        const float distance = point_distance(thing->at, game->player.at);
        /* One that is shut in somewhere would otherwise keep the drums going for ever. */
        if (distance < DANGER_BEHIND_WALLS ||
            (distance < EARSHOT && is_heard_clearly(game, thing->at)))
            around->danger = DANGER_LINGERS;
        if (thing_is_boss(thing))
            around->boss = DANGER_LINGERS;
    }
}

void surroundings_follow(Surroundings *around, const Game *game, float seconds) {
    const Surroundings room = sense_room(game);
    const float most = seconds / AIR_FADE_SECONDS, ease = 1 - expf(-seconds / REVERB_EASE_SECONDS);
    for (int air = AIR_DUNGEON + 1; air < AIR_COUNT; air++)
        around->airs[air] =
            clamp(room.airs[air], around->airs[air] - most, around->airs[air] + most);
    around->reverb = (Reverb){mix(around->reverb.seconds, room.reverb.seconds, ease),
                              mix(around->reverb.gain, room.reverb.gain, ease)};
    around->danger = fmaxf(around->danger - seconds, 0);
    around->boss = fmaxf(around->boss - seconds, 0);
    sense_danger(around, game);
}

float surroundings_share(const Surroundings *around, Air air) {
    float left = 1;
    for (int other = AIR_DUNGEON + 1; other < AIR_COUNT; other++)
        left -= around->airs[other];
    return air == AIR_DUNGEON ? fmaxf(left, 0) : around->airs[air];
}

Tune tune_for(const Level *level) {
    int votes[AIR_COUNT] = {0}, open = 0;
    for (int i = 0; i < tile_count(level); i += 1 + tile_count(level) / MOST_TILES_POLLED) {
        const Part *terrain = &level->entries.items[level->tiles[i]].terrain;
        if (!kind_is(terrain->kind, TRAIT_OPAQUE)) {
            votes[air_of(level, terrain)]++;
            open++;
        }
    }
    const int deep = votes[AIR_WATER] + votes[AIR_CRYSTAL];
    const int works = votes[AIR_LAVA] + votes[AIR_NIGHT];
    if (max_int(deep, works) * 8 > open)
        return deep > works ? TUNE_CAVERNS : TUNE_COURTS;
    const char *title = level_title(level);
    return hash_bytes(HASH_START, title, strlen(title)) >> 32 & 1 ? TUNE_CRYPT : TUNE_ABBEY;
}
