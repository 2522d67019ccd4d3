#include "play/sounds.h"

#include "game/kind_rules.h"
#include "play/sound_names.h"

#define THROUGH_WALLS 0.45f

enum { LOOP_LAVA, LOOP_HUM, LOOP_FIRE, FIRES = 2, HEARING = 6 };

/* Returns a sound at a place, as it is heard through whatever is in the way. */
static Voice heard_from(const Game *game, Point at, Voice voice) {
    voice.at = at;
    voice.muffled = !is_heard_clearly(game, at);
    voice.gain *= voice.muffled ? THROUGH_WALLS : 1;
    return voice;
}

/* These are in tune with the music. */
static bool is_tuned(EventKind kind) {
    return kind == EVENT_CHECKPOINT || kind == EVENT_EXIT || kind == EVENT_PICKUP ||
           kind == EVENT_SECRET || kind == EVENT_CHARGED || kind == EVENT_DRAWN ||
           kind == EVENT_UNDO;
}

void sounds_play_events(Audio *audio, const Game *game) {
    /* Five bars that rise together make one sound: the nearest. */
    const Event *nearest[SOUND_THEME] = {NULL};
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        const Event **best = &nearest[sound_of_event(game, event)];
        if (!*best || point_distance(event->at, game->player.at) <
                          point_distance((*best)->at, game->player.at))
            *best = event;
    }
    for (int sound = 0; sound < SOUND_THEME; sound++) {
        const Event *event = nearest[sound];
        if (!event)
            continue;
        const float variety = (float)(hash_tile((int)game->tick, sound) % 101) / 100;
        const Voice voice = {
            sound, .gain = 1, .pitch = is_tuned(event->kind) ? 1 : mix(0.92f, 1.08f, variety),
            .takes = sound >= SOUND_STEPS && sound < SOUND_TRAVELS ? STEP_TAKES : 1};
        audio_play(audio, heard_from(game, event->at, voice));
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
    Voice voice = *loudest;
    voice.gain = 1 - point_distance(tile_centre(tile), game->player.at) / HEARING;
    if (voice.gain > loudest->gain)
        voice = heard_from(game, tile_centre(tile), voice);
    if (voice.gain > loudest->gain)
        *loudest = voice;
}

void sounds_follow(Audio *audio, const Game *game) {
    if (!audio)
        return;
    Voice lava = {SOUND_LAVA}, hum = {SOUND_HUM},
          fires[FIRES] = {{SOUND_FIRE}, {SOUND_FIRE, .pitch = 0.88f}};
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
    audio_play(audio,
               (Voice){chose ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE, .everywhere = true, .gain = 1});
}
