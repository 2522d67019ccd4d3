/* The hands of hud.h: the cresset in the left, and the weapon in the right. */
#include "ui/hud.h"

#include <limits.h>

/* The hand passes through the same shadows as the floor under it. */
static Rgb light_on_hand(const HudFrame *frame) {
    const World *world = frame->game->world;
    const Point at = frame->game->player.at;
    const Look *look = frame->look;
    const float detail =
        look_number(look, "LIGHT_DETAIL", 0) * look_number(look, "LIGHT_SMOOTHING", 1);
    const float glow_gain = mix(1, look_number(look, "GLOW_GAIN", 1), detail);
    Rgb lamps = light_at(world, at, LAYER_STATIC | LAYER_DYNAMIC, 1);
    if (detail > 0 && !frame->settings->values[SETTING_CALM])
        lamps = rgb_mix(lamps, fine_light_at(world, at),
                        detail * (1 - look_number(look, "LIGHT_BOUNCE", 0)));
    return rgb_add(lamps, rgb_scale(light_at(world, at, LAYER_GLOW, 1), glow_gain));
}

static Rgb brightness_of_hand(const HudFrame *frame) {
    const float ambient = fmaxf(look_number(frame->look, "AMBIENT", 1), 0.6f);
    return rgb_add(rgb_scale(light_on_hand(frame), look_number(frame->look, "LIGHT_GAIN", 1)),
                   (Rgb){ambient, ambient, ambient});
}

/* From 0 to 1, at its height in the middle of each step. */
static float sway_of(const HudFrame *frame) {
    const Player *player = &frame->game->player;
    return (float)frame->settings->values[SETTING_HEAD_BOB] * player_pace(player) *
           sinf(player_stride(player) * PI);
}

static void draw_glow(Canvas *canvas, Point centre, float radius, Ink ink) {
    enum { SPOKES = 12 };
    const Ink none = {ink.color, 0};
    for (int n = 0; n < SPOKES; n += 2) {
        Point corners[4] = {centre};
        for (int i = 0; i < 3; i++)
            corners[i + 1] =
                point_along(centre, angle_direction((Angle)((n + i) * 65536 / SPOKES)), radius);
        canvas_quad(canvas, corners, NULL, (Ink[]){ink, none, none, none});
    }
}

static void draw_cresset(Canvas *canvas, const HudFrame *frame) {
    enum { FRAMES = 6 };
    const Game *game = frame->game;
    if (game->held == NO_THING || game->outcome == OUTCOME_DIED)
        return;
    const Thing *cresset = &game->things.items[game->held];
    const float size = floorf(canvas->height * 0.63f), sway = sway_of(frame);
    const Box box = {canvas->width / 2 - size * 1.02f - sway * 4, canvas->height - size + sway * 6,
                     size, size};
    const int rate = frame->settings->values[SETTING_CALM] ? 4 : 10;
    const int beat = cresset->on ? (int)fmod(fabs(frame->seconds) * rate, FRAMES) : 0;
    const Rgb color = thing_shine(game, cresset).color;
    const Rgb hue = rgb_scale(color, 1 / fmaxf(rgb_max(color), 0.01f));
    if (cresset->on)
        draw_glow(canvas, (Point){box.x + size * 0.46f, box.y + size * 0.34f}, size * 0.4f,
                  (Ink){hue, fminf(look_number(frame->look, "HALO", 0) * 0.8f, 0.6f)});
    /* The iron stays dark against its own fire. */
    canvas_sprite(canvas, box, SHEET_HAND_CRESSET, beat, false,
                  (Ink){rgb_least(brightness_of_hand(frame), (Rgb){1.7f, 1.7f, 1.7f}), 1});
    if (!cresset->on)
        return;
    /* As in the world, grey is the flame's colour at two thirds, and paler above. */
    canvas_sprite(canvas, box, SHEET_HAND_CRESSET, beat, true,
                  (Ink){rgb_add(rgb_scale(hue, 1.6f), (Rgb){0.15f, 0.15f, 0.15f}), 1});
    canvas_sprite(canvas, box, SHEET_HAND_CRESSET, FRAMES + beat, true, (Ink){{1, 1, 1}, 0.7f});
}

/* A frame of the hand's sheet, and how far it is moved, in shares of its size. */
typedef struct Grip {
    int frame;
    Point shift;
} Grip;

/* A sheet has a frame at rest and three of a jab. The dagger's may go on with two of drawing back
 * and three of the strike. */
static Grip grip_of(const Game *game, int frames) {
    enum { DRAWING = 4, DRAWN, SLASH, ALL = SLASH + 3 };
    const Player *player = &game->player;
    const int since = player->cooldown > 0 ? player->rest - player->cooldown : INT_MAX;
    const int stage = since < 2 ? 0 : since < 10 ? 1 : 2;
    if (player->drawn > 0) {
        const float drawn = (float)player->drawn / (float)game->ruleset->draw_ticks;
        return (Grip){frames < ALL ? 1 : drawn < 1 ? DRAWING : DRAWN, {0.1f * drawn, 0}};
    }
    if (!player->struck || player->cooldown == 0)
        return (Grip){since < 18 ? 1 + stage : 0};
    const float through = (float)since / (float)player->rest;
    return (Grip){(frames < ALL ? 1 : SLASH) + stage,
                  {-0.45f * fminf(0.5f + through * 4, 1), 0.6f * through * through * through}};
}

static void draw_weapon(Canvas *canvas, const HudFrame *frame) {
    const Player *player = &frame->game->player;
    const Inventory *has = &player->inventory;
    const int level = has->weapon_levels[has->weapon];
    if (level == 0 || frame->game->outcome == OUTCOME_DIED)
        return;
    const Sheet sheet = has->weapon == WEAPON_DAGGER ? SHEET_HAND_DAGGER : SHEET_HAND_WAND;
    const Grip grip = grip_of(frame->game, atlas_frame_count(canvas->atlas, sheet));
    const float size = floorf(canvas->height * 0.54f);
    const float sway = sway_of(frame);
    const Box box = {canvas->width / 2 + size * (0.12f + grip.shift.x),
                     canvas->height - size * (1 - grip.shift.y) + 8 - sway * 7, size, size};

    const Rgb lit = brightness_of_hand(frame);
    static const Rgb gems[MAX_WEAPON_LEVEL] = {
        {0.6f, 1, 1.5f}, {1.1f, 0.75f, 1.5f}, {1.5f, 1.25f, 0.6f}};
    static const Rgb steels[MAX_WEAPON_LEVEL] = {
        {1, 1, 1}, {0.95f, 1.15f, 1.4f}, {1.5f, 1.25f, 0.8f}};
    const Rgb steel = has->weapon == WEAPON_DAGGER ? steels[level - 1] : steels[0];
    canvas_sprite(canvas, box, sheet, grip.frame, false,
                  (Ink){{lit.r * steel.r, lit.g * steel.g, lit.b * steel.b}, 1});
    const Rgb gem =
        rgb_scale(gems[level - 1], mix(0.2f, 1, (float)wand_bolts(frame->game) / WAND_BOLTS));
    canvas_sprite(canvas, box, sheet, grip.frame, true,
                  (Ink){has->weapon == WEAPON_WAND ? gem : steel, 1});
}

void hud_draw_hands(Canvas *canvas, const HudFrame *frame) {
    draw_cresset(canvas, frame);
    draw_weapon(canvas, frame);
}
