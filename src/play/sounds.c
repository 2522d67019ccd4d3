#include "play/sounds.h"

#include "game/kind_rules.h"

#define THROUGH_WALLS 0.45f

enum { MENU_MOVE = EVENT_COUNT, MENU_CHOOSE, FIRE, LAVA, HUM, OF_KINDS };
enum { LOOP_LAVA, LOOP_HUM, LOOP_FIRE, FIRES = 2, HEARING = 6 };

_Static_assert(OF_KINDS + KIND_COUNT <= (int)AUDIO_MAX_SOUNDS, "there is a buffer for each sound");

/* clang-format off */
static const char *const FILES[OF_KINDS] = {
    [EVENT_STEP] = "step", [EVENT_SPLASH] = "splash", [EVENT_SWING] = "swing", [EVENT_HIT] = "hit",
    [EVENT_CLINK] = "clink", [EVENT_HURT] = "hurt", [EVENT_DIE] = "die", [EVENT_KILL] = "kill",
    [EVENT_NOTICE] = "notice", [EVENT_CAST] = "cast", [EVENT_FIZZLE] = "fizzle",
    [EVENT_SPIT] = "spit", [EVENT_THROW] = "throw", [EVENT_FUSE] = "fuse", [EVENT_BLAST] = "blast",
    [EVENT_CRUMBLE] = "crumble", [EVENT_SHATTER] = "shatter", [EVENT_DOOR] = "door",
    [EVENT_LOCKED] = "locked", [EVENT_BARS] = "bars", [EVENT_LEVER] = "lever",
    [EVENT_PLATE] = "plate", [EVENT_SENSOR_ON] = "sensor_on", [EVENT_SENSOR_OFF] = "sensor_off",
    [EVENT_PUSH] = "push", [EVENT_IGNITE] = "ignite", [EVENT_SNUFF] = "snuff",
    [EVENT_PICKUP] = "pickup", [EVENT_EAT] = "eat", [EVENT_CHECKPOINT] = "checkpoint",
    [EVENT_EXIT] = "exit", [EVENT_ROAR] = "roar", [EVENT_RESTART] = "ignite",
    [EVENT_TURN] = "turn", [EVENT_BEAM_ON] = "beam_on", [EVENT_BEAM_OFF] = "beam_off",
    [EVENT_TAKE_FIRE] = "take_fire", [EVENT_SECRET] = "secret", [EVENT_FALL] = "fall",
    [MENU_MOVE] = "menu_move", [MENU_CHOOSE] = "menu_choose",
    [FIRE] = "fire", [LAVA] = "lava", [HUM] = "hum",
};
/* clang-format on */

const char *sounds_effect_name(int sound) {
    if (sound < OF_KINDS)
        return FILES[sound];
    return sound - OF_KINDS < KIND_COUNT ? RULES[sound - OF_KINDS]->look.sound : NULL;
}

/* A door is heard from the tile in front of it, since its own may be opaque. */
static float clearness(const Game *game, Point at) {
    const Tile ear = tile_at(game->player.at);
    const Tile source = tile_at(point_along(at, point_towards(at, game->player.at), 0.75f));
    const bool clear = point_distance(at, game->player.at) < 1.5f ||
                       crl_sees(game->world->light, ear.x, ear.y, source.x, source.y);
    return clear ? 1 : THROUGH_WALLS;
}

void sounds_play_events(Audio *audio, const Game *game) {
    /* Five bars that rise together make one sound: the nearest. */
    const Event *nearest[EVENT_COUNT] = {NULL};
    for (const Event *event = game->events; event < game->events + game->event_count; event++)
        if (!nearest[event->kind] || point_distance(event->at, game->player.at) <
                                         point_distance(nearest[event->kind]->at, game->player.at))
            nearest[event->kind] = event;
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        if (!nearest[kind] || (!FILES[kind] && kind != EVENT_TRAVEL))
            continue;
        const bool is_tune = kind == EVENT_CHECKPOINT || kind == EVENT_EXIT ||
                             kind == EVENT_PICKUP || kind == EVENT_SECRET;
        const float variety = (float)(hash_tile((int)game->tick, kind) % 101) / 100;
        audio_play(audio,
                   (Voice){.sound = FILES[kind]
                                        ? kind
                                        : OF_KINDS + game->things.items[nearest[kind]->thing].kind,
                           .at = nearest[kind]->at,
                           .gain = clearness(game, nearest[kind]->at),
                           .pitch = is_tune ? 1 : mix(0.92f, 1.08f, variety)});
    }
}

static bool burns(const Game *game, Tile tile) {
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Thing *thing = &game->things.items[i];
        if (rules_of(thing)->look.crackles && (thing->on || kind_is(thing->kind, TRAIT_SPAWNED)))
            return true;
    }
    return false;
}

static void offer(Voice *loudest, const Game *game, Tile tile) {
    const float gain = 1 - point_distance(tile_centre(tile), game->player.at) / HEARING;
    if (gain > loudest->gain && gain * clearness(game, tile_centre(tile)) > loudest->gain) {
        loudest->at = tile_centre(tile);
        loudest->gain = gain * clearness(game, loudest->at);
    }
}

void sounds_follow(Audio *audio, const Game *game) {
    if (!audio)
        return;
    Voice lava = {LAVA}, hum = {HUM}, fires[FIRES] = {{FIRE}, {FIRE, .pitch = 0.88f}};
    const Tile ear = tile_at(game->player.at);
    for (int y = ear.y - HEARING; y <= ear.y + HEARING; y++) {
        for (int x = ear.x - HEARING; x <= ear.x + HEARING; x++) {
            if (terrain_is(game->world, (Tile){x, y}, TRAIT_BURNS))
                offer(&lava, game, (Tile){x, y});
            if (game->optics.count > 0 && world_beam_arms(game->world, (Tile){x, y}, (Rgb[4]){0}))
                offer(&hum, game, (Tile){x, y});
            /* A fire always goes to the same loop, so that none jumps as the player walks. */
            if (burns(game, (Tile){x, y}))
                offer(&fires[hash_tile(x, y) % FIRES], game, (Tile){x, y});
        }
    }
    audio_loop(audio, LOOP_LAVA, lava);
    /* It is heard only from close by. */
    hum.gain *= hum.gain * hum.gain;
    audio_loop(audio, LOOP_HUM, hum);
    for (int i = 0; i < FIRES; i++)
        audio_loop(audio, LOOP_FIRE + i, fires[i]);
}

void sounds_play_menu(Audio *audio, bool chose) {
    audio_play(audio, (Voice){chose ? MENU_CHOOSE : MENU_MOVE, .everywhere = true, .gain = 1});
}
