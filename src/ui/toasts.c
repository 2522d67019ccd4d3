/* The messages of hud.h, which teach each thing when it is first met. */
#include "ui/hud.h"

#include <stdlib.h>
#include <string.h>

void hud_say(Hud *hud, double now, Ink ink, const char *format, ...) {
    Toast toast = {.ink = ink};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast.text, sizeof toast.text, format, arguments);
    va_end(arguments);
    toast.until = now + 2.5 + 0.05 * (double)strlen(toast.text);
    /* It takes the place of one that says the same, or else of the oldest. */
    int replaced = 0;
    while (replaced < COUNT_OF(hud->toasts) - 1 &&
           strcmp(toast.text, hud->toasts[replaced].text) != 0)
        replaced++;
    memmove(&hud->toasts[1], &hud->toasts[0], (size_t)replaced * sizeof toast);
    hud->toasts[0] = toast;
}

void hud_forget_toasts(Hud *hud) {
    memset(hud->toasts, 0, sizeof hud->toasts);
}

void hud_arrive(Hud *hud, double now) {
    hud->arrived_at = now;
    hud->announces = true;
    memset(hud->told, 0, sizeof hud->told);
}

void hud_teach_walking(Hud *hud, const HudFrame *frame) {
    static const Action actions[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    static const char *const ways[] = {[BY_KEYS] = " to walk, the mouse to look",
                                       [BY_PAD] = "Walk and look with the sticks",
                                       [BY_TOUCH] =
                                           "Drag on the left to walk, on the right to look"};
    Buffer text = {0};
    for (int i = 0; i < COUNT_OF(actions) && frame->means == BY_KEYS; i++)
        buffer_format(&text, "[%s]", action_label(frame->settings, actions[i], BY_KEYS));
    buffer_add(&text, span_of(ways[frame->means]));
    hud_say(hud, frame->seconds, INK_TEXT, "%s, [%s] for the map", text.text,
            action_label(frame->settings, ACTION_MAP, frame->means));
    free(text.text);
}

static void note_pickup(Hud *hud, const HudFrame *frame, const Thing *thing) {
    static const Action actions[ITEM_COUNT] = {
        [ITEM_BOMB] = ACTION_BOMB,     [ITEM_FLARE] = ACTION_FLARE, [ITEM_APPLE] = ACTION_EAT,
        [ITEM_DAGGER] = ACTION_ATTACK, [ITEM_WAND] = ACTION_ATTACK, [ITEM_FIRE] = ACTION_USE};
    const Game *game = frame->game;
    const KindRules *rules = rules_of(thing);
    const Inventory *has = &game->player.inventory;
    const char *key = names_text(&game->level->keys, thing_part(game, thing)->key);
    if (rules->gives == ITEM_KEY)
        hud_say(hud, frame->seconds, INK_GOLD, "The %s%skey", key, *key ? " " : "");
    else if (rules->lessons[1] && has->weapon_levels[rules->gives == ITEM_WAND] > 1)
        hud_say(hud, frame->seconds, INK_GOLD, "%s", rules->lessons[1]);
    else if (rules->lessons[0])
        hud_say(hud, frame->seconds, INK_TEXT, "%s: [%s]", rules->lessons[0],
                action_label(frame->settings, actions[rules->gives], frame->means));
}

static void tell_once(Hud *hud, const HudFrame *frame, Kind kind, const char *line) {
    if (!hud->told[kind])
        hud_say(hud, frame->seconds, INK_TEXT, "%s", line);
    hud->told[kind] = true;
}

static void note_fight(Hud *hud, const HudFrame *frame, const Event *event) {
    const Thing *monster = &frame->game->things.items[event->thing];
    const Breed *breed = rules_of(monster)->breed;
    if (event->kind == EVENT_CLINK)
        tell_once(hud, frame, monster->kind, breed->shield);
    else if (!monster->gone && breed->phases[monster->phase])
        hud_say(hud, frame->seconds, INK_RED, "%s", breed->phases[monster->phase]);
}

static void teach_undo(Hud *hud, const HudFrame *frame) {
    if (!hud->knows_undo)
        hud_say(hud, frame->seconds, INK_TEXT, "To take back a push or a turn: [%s]",
                action_label(frame->settings, ACTION_UNDO, frame->means));
    hud->knows_undo = true;
}

static void note_brink(Hud *hud, const HudFrame *frame, const Event *event) {
    const bool burns = event->kind == EVENT_SCORCH;
    hud->scorched_at = burns ? frame->seconds : hud->scorched_at;
    tell_once(hud, frame, burns ? KIND_LAVA : KIND_CHASM,
              burns ? "The heat drives you back. It would burn whatever fell in"
                    : "Stones fall, and you do not hear them land");
}

void hud_note_events(Hud *hud, const HudFrame *frame) {
    const Game *game = frame->game;
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        if (event->kind == EVENT_HURT || event->kind == EVENT_DIE)
            hud->hurt_at = frame->seconds;
        else if (event->kind == EVENT_CHECKPOINT)
            hud_say(hud, frame->seconds, (Ink){{0.55f, 1, 0.78f}, 1}, "Checkpoint");
        else if (event->kind == EVENT_SECRET)
            hud_say(hud, frame->seconds, INK_GOLD, "A secret! That is %d of %d",
                    game_secrets(game).done, game_secrets(game).total);
        else if (event->kind == EVENT_PICKUP)
            note_pickup(hud, frame, &game->things.items[event->thing]);
        else if ((event->kind == EVENT_CLINK || event->kind == EVENT_ROAR) &&
                 event->thing != NO_THING)
            note_fight(hud, frame, event);
        else if (event->kind == EVENT_SCORCH || event->kind == EVENT_TEETER)
            note_brink(hud, frame, event);
        else if (event->kind == EVENT_SPUTTER)
            tell_once(hud, frame, KIND_WAND, "The wand is spent. Rest it in the light");
        else if (event->kind == EVENT_PUSH && game_can_undo(game))
            teach_undo(hud, frame);
    }
}

void hud_draw_toasts(const Hud *hud, Canvas *canvas, double now, float width) {
    float y = 30;
    for (int i = COUNT_OF(hud->toasts) - 1; i >= 0; i--) {
        const Toast *toast = &hud->toasts[i];
        if (toast->until > now)
            y += 2 + canvas_note(canvas, (Point){width / 2, y}, (Point){0.5f, 0}, fminf(width, 460),
                                 ink_faded(toast->ink, (float)(toast->until - now) * 3),
                                 span_of(toast->text))
                         .height;
    }
}
