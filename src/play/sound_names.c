#include "play/sound_names.h"

#include "game/kind_rules.h"

#include <stdio.h>

/* clang-format off */
static const char *const FILES[SOUND_STEPS] = {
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
    [EVENT_WIND_UP] = "wind_up", [EVENT_INHALE] = "inhale", [EVENT_SMOTHER] = "smother",
    [EVENT_LUNGE] = "lunge", [EVENT_PETRIFY] = "petrify", [EVENT_QUICKEN] = "quicken",
    [EVENT_DRAWN] = "drawn", [EVENT_STRIKE] = "strike", [EVENT_HEAVY_HIT] = "heavy_hit",
    [EVENT_SPUTTER] = "sputter", [EVENT_CHARGED] = "charged", [EVENT_BURN] = "burn",
    [EVENT_SCORCH] = "scorch", [EVENT_TEETER] = "teeter", [EVENT_UNDO] = "undo",
    [SOUND_MENU_MOVE] = "menu_move", [SOUND_MENU_CHOOSE] = "menu_choose",
    [SOUND_FIRE] = "fire", [SOUND_LAVA] = "lava", [SOUND_HUM] = "hum",
};
/* clang-format on */

static const char *const STEPS[FOOTING_COUNT] = {
    "step", "step_earth", "step_grass", "step_wood", "step_metal", "step_shards", "splash"};

/* A monster may have a voice of its own for these. */
static const EventKind CRIED[CRIES] = {EVENT_NOTICE, EVENT_WIND_UP, EVENT_INHALE, EVENT_HIT,
                                       EVENT_KILL};

static SoundName named(const char *first, const char *second, int general) {
    SoundName name = {.general = general};
    if (first)
        snprintf(name.text, sizeof name.text, "%s%s%s", first, *second ? "_" : "", second);
    return name;
}

static SoundName step_name(int sound) {
    const int footing = (sound - SOUND_STEPS) / STEP_TAKES,
              take = (sound - SOUND_STEPS) % STEP_TAKES;
    if (take > 0)
        return named(STEPS[footing], (const char[]){(char)('1' + take), 0}, sound - take);
    return named(STEPS[footing], "", footing == FOOTING_WATER ? EVENT_SPLASH : EVENT_STEP);
}

SoundName sound_name(int sound) {
    if (sound < SOUND_STEPS)
        return named(FILES[sound], "", NO_SOUND);
    if (sound < SOUND_TRAVELS)
        return step_name(sound);
    if (sound < SOUND_CRIES)
        return named(RULES[sound - SOUND_TRAVELS]->look.sound, "", NO_SOUND);
    if (sound < SOUND_THEME) {
        const KindInfo *kind = &KINDS[(sound - SOUND_CRIES) / CRIES];
        const EventKind event = CRIED[(sound - SOUND_CRIES) % CRIES];
        return kind->traits & TRAIT_MONSTER ? named(kind->name, FILES[event], (int)event)
                                            : named(NULL, "", NO_SOUND);
    }
    if (sound > SOUND_AMBIENCE)
        return named("ambience", AIR_NAMES[sound - SOUND_AMBIENCE], SOUND_AMBIENCE);
    return named((const char *[]){"theme", "music", "ambience"}[sound - SOUND_THEME], "", NO_SOUND);
}

int sound_of_event(const Game *game, const Event *event) {
    if (event->kind == EVENT_STEP || event->kind == EVENT_SPLASH)
        return SOUND_STEPS + STEP_TAKES * (int)footing_at(game, tile_at(event->at));
    if (event->thing == NO_THING)
        return (int)event->kind;
    const int kind = game->things.items[event->thing].kind;
    for (int cry = 0; cry < CRIES; cry++)
        if (event->kind == CRIED[cry] && kind_is((Kind)kind, TRAIT_MONSTER))
            return SOUND_CRIES + kind * CRIES + cry;
    return event->kind == EVENT_TRAVEL ? SOUND_TRAVELS + kind : (int)event->kind;
}
