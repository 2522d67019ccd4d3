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
    if (strcmp(toast.text, hud->toasts[0].text) != 0)
        memmove(&hud->toasts[1], &hud->toasts[0], sizeof hud->toasts - sizeof toast);
    hud->toasts[0] = toast;
}

void hud_forget_toasts(Hud *hud) {
    memset(hud->toasts, 0, sizeof hud->toasts);
}

void hud_arrive(Hud *hud, double now) {
    hud->arrived_at = now;
    hud->announces = true;
}

void hud_teach_walking(Hud *hud, const HudFrame *frame) {
    static const Action actions[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    Buffer text = {0};
    for (int i = 0; i < COUNT_OF(actions) && !frame->on_pad; i++)
        buffer_format(&text, "[%s]", action_label(frame->settings, actions[i], false));
    buffer_format(&text,
                  frame->on_pad ? "Walk and look with the sticks" : " to walk, the mouse to look");
    hud_say(hud, frame->seconds, INK_TEXT, "%s, [%s] for the map", text.text,
            action_label(frame->settings, ACTION_MAP, frame->on_pad));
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
                action_label(frame->settings, actions[rules->gives], frame->on_pad));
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
        else if (event->kind == EVENT_CLINK && event->thing != NO_THING)
            hud_say(hud, frame->seconds, INK_TEXT, "The dark shields it. Bring it into the light");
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
