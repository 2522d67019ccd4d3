#include "ui/hud.h"

#define SIGN_REACH 1.9f

void hud_fit(Canvas *canvas) {
    canvas_fit(canvas, 480, 340);
    /* Unscaled, it is so small that a tight fit is better, though long menus then scroll. */
    if (canvas->scale == 1)
        canvas_fit(canvas, 400, 270);
}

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

static void draw_weapon(Canvas *canvas, const HudFrame *frame) {
    const Player *player = &frame->game->player;
    const Inventory *has = &player->inventory;
    const int level = has->weapon_levels[has->weapon];
    if (level == 0 || frame->game->outcome == OUTCOME_DIED)
        return;
    const Sheet sheet = has->weapon == WEAPON_DAGGER ? SHEET_HAND_DAGGER : SHEET_HAND_WAND;
    const int since = weapon_cooldown(has) - player->cooldown;
    const int pose = player->cooldown == 0 || since >= 18 ? 0 : since < 2 ? 1 : since < 10 ? 2 : 3;
    const float size = floorf(canvas->height * 0.54f);
    const float sway = sway_of(frame);
    const Box box = {canvas->width / 2 + size * 0.12f, canvas->height - size + 8 - sway * 7, size,
                     size};

    const Rgb lit = brightness_of_hand(frame);
    static const Rgb gems[MAX_WEAPON_LEVEL] = {
        {0.6f, 1, 1.5f}, {1.1f, 0.75f, 1.5f}, {1.5f, 1.25f, 0.6f}};
    static const Rgb steels[MAX_WEAPON_LEVEL] = {
        {1, 1, 1}, {0.95f, 1.15f, 1.4f}, {1.5f, 1.25f, 0.8f}};
    const Rgb steel = has->weapon == WEAPON_DAGGER ? steels[level - 1] : steels[0];
    canvas_sprite(canvas, box, sheet, pose, false,
                  (Ink){{lit.r * steel.r, lit.g * steel.g, lit.b * steel.b}, 1});
    canvas_sprite(canvas, box, sheet, pose, true,
                  (Ink){has->weapon == WEAPON_WAND ? gems[level - 1] : steel, 1});
}

static void draw_health(Canvas *canvas, int health) {
    for (int heart = 0; heart < FULL_HEALTH / 2; heart++)
        canvas_picture(
            canvas, (Box){8 + 17 * (float)heart, canvas->height - 24, 16, 16},
            atlas_frame(canvas->atlas, SHEET_HEART, 2 - clamp_int(health - 2 * heart, 0, 2), false),
            (Ink){{1, 1, 1}, 1});
}

/* Returns where the next one goes. */
static float draw_slot(Canvas *canvas, float x, Sheet sheet, const char *key, Span count,
                       bool chosen) {
    const float top = canvas->height - 66;
    canvas_fill(canvas, (Box){x, top, 34, 36}, ink_faded(INK_PANEL, 0.6f));
    canvas_frame(canvas, (Box){x, top, 34, 36}, chosen ? ink_faded(INK_GOLD, 0.8f) : INK_WELL);
    canvas_icon(canvas, (Box){x + 1, top + 1, 32, 32}, sheet, 0, 1);
    canvas_text(canvas, x + 32 - canvas_measure(canvas, count), top + 22, INK_TEXT, count);
    canvas_text(canvas, x + 3, top, INK_DIM, canvas_clip(canvas, span_of(key), 29));
    return x + 37;
}

/* "Pad X" is too long for a corner, and "X" says as much. */
static const char *short_label(const HudFrame *frame, Action action) {
    Span label = span_of(action_label(frame->settings, action, frame->on_pad)), rest = label;
    return span_is(span_take_word(&rest), "Pad") ? rest.start : label.start;
}

/* Of several keys with one name, the last in the legend that has a sprite stands for them all. */
static Sheet sheet_of_key(const Level *level, int name) {
    for (int i = level->things.count - 1; i >= 0 && level->sprites.list.count > 0; i--) {
        const Part *part = &level->things.items[i];
        if (part->sprite != NO_NAME && part->key == name)
            return sheet_of(part);
    }
    return sheet_for(KIND_KEY, 0);
}

static void draw_inventory(Canvas *canvas, const HudFrame *frame) {
    const Game *game = frame->game;
    const Inventory *has = &game->player.inventory;
    const struct {
        Sheet sheet;
        int count;
        Action action;
    } stocks[] = {{sheet_for(KIND_FLARE, 0), has->flares, ACTION_FLARE},
                  {sheet_for(KIND_BOMB, 0), has->bombs, ACTION_BOMB},
                  {sheet_for(KIND_APPLE, 0), has->apples, ACTION_EAT}};
    float x = 8;
    for (int i = 0; i < WEAPON_COUNT; i++)
        if (has->weapon_levels[i] > 0)
            x = draw_slot(canvas, x, sheet_for(i == WEAPON_DAGGER ? KIND_DAGGER : KIND_WAND, 0),
                          has->weapon == i ? "" : short_label(frame, ACTION_SWAP),
                          canvas_format(canvas, "%.*s", has->weapon_levels[i] - 1, "++"),
                          has->weapon == i);
    for (int i = 0; i < COUNT_OF(stocks); i++)
        if (stocks[i].count > 0)
            x = draw_slot(canvas, x, stocks[i].sheet, short_label(frame, stocks[i].action),
                          canvas_format(canvas, "%d", stocks[i].count), false);
    x = 100;
    for (int i = 0; i < game->level->keys.list.count && x < canvas->width; i++) {
        if (!game->keys_held[i])
            continue;
        const Sheet sheet = sheet_of_key(game->level, i);
        canvas_icon(canvas, (Box){x, canvas->height - 25, 16, 16}, sheet, 0, 1);
        /* The built-in key leaves a margin, and a level's own may not. */
        x = 4 + canvas_text(canvas, x + (sheet < SHEETS_OF_LEVEL ? 14.0f : 18.0f),
                            canvas->height - 23, INK_GOLD,
                            span_of(names_text(&game->level->keys, i)));
    }
}

/* They stay in the picture, even if what they hold is larger. */
static void draw_corners(Canvas *canvas, Highlight round, Ink ink) {
    const float arm = 9, gap = 3, margin = 12;
    for (int n = 0; n < 4; n++) {
        const bool right = n % 2, low = n / 2;
        const float x =
            right ? round.to.x * canvas->width + gap : round.from.x * canvas->width - gap;
        const float y =
            low ? round.to.y * canvas->height + gap : round.from.y * canvas->height - gap;
        const Point at = {roundf(clamp(x, margin, canvas->width - margin)),
                          roundf(clamp(y, margin, canvas->height - margin))};
        const Box arms[] = {{right ? at.x - arm : at.x, at.y, arm + 1, 1},
                            {at.x, low ? at.y - arm : at.y, 1, arm + 1}};
        for (const Box *box = arms; box < arms + 2; box++)
            canvas_frame(canvas, (Box){box->x - 1, box->y - 1, box->width + 2, box->height + 2},
                         ink_faded(INK_PANEL, 0.5f));
        canvas_fill(canvas, arms[0], ink);
        canvas_fill(canvas, arms[1], ink);
    }
}

static void draw_prompt(Canvas *canvas, const HudFrame *frame) {
    const Game *game = frame->game;
    const int target = game_shown_target(game);
    if (target == NO_THING)
        return;
    const Thing *thing = &game->things.items[target];
    char why[128];
    const bool refuses =
        rules_of(thing)->refuses && rules_of(thing)->refuses(game, thing, why, sizeof why);
    canvas_format(canvas, "[%s] %s the ", action_label(frame->settings, ACTION_USE, frame->on_pad),
                  thing_verb(game, thing));
    thing_describe(&canvas->scratch, game, thing);
    const Span text = refuses ? span_of(why) : buffer_span(&canvas->scratch);
    if (frame->highlight.shown)
        draw_corners(canvas, frame->highlight, refuses ? INK_DIM : INK_GOLD);
    if (!span_empty(text))
        canvas_note(canvas, (Point){canvas->width / 2, canvas->height / 2 + 18}, (Point){0.5f, 0},
                    360, INK_TEXT, text);
}

/* Returns the first text that a thing in the tile has, or NO_NAME. */
static int text_in(const Game *game, Tile tile) {
    int text = NO_NAME;
    for (int i = thing_first(game, tile); i != NO_THING && text == NO_NAME; i = thing_next(game, i))
        text = thing_part(game, &game->things.items[i])->text;
    return text;
}

static void draw_sign(Canvas *canvas, const Game *game) {
    const Point at = game->player.at, ahead = angle_direction(game->player.yaw);
    const Tile own = tile_at(at);
    int nearest = NO_NAME;
    float best = SIGN_REACH;
    for (int n = 0; n < 25; n++) {
        const Tile tile = {own.x + n % 5 - 2, own.y + n / 5 - 2};
        const int sign = text_in(game, tile);
        const float distance = point_distance(at, tile_centre(tile));
        if (sign != NO_NAME && distance < best &&
            (distance < 0.7f || point_dot(ahead, point_towards(at, tile_centre(tile))) > 0.5f) &&
            crl_sees(game->world->light, own.x, own.y, tile.x, tile.y)) {
            best = distance;
            nearest = sign;
        }
    }
    const Span text = span_of(names_text(&game->level->texts, nearest));
    const float fade = (SIGN_REACH - best) * 5;
    if (!span_empty(text))
        canvas_frame(canvas,
                     canvas_note(canvas, (Point){canvas->width / 2, canvas->height - 74},
                                 (Point){0.5f, 1}, 360, ink_faded(INK_TEXT, fade), text),
                     ink_faded(ink_faded(INK_GOLD, fade), 0.5f));
}

static void draw_boss(Canvas *canvas, const Game *game) {
    for (int n = 0; n < game->awake.count; n++) {
        const Thing *boss = &game->things.items[game->awake.items[n]];
        if (!thing_is_boss(boss) || boss->gone || boss->mode == MONSTER_IDLE)
            continue;
        const Box bar = {canvas->width / 2 - 100, 20, 200, 6};
        const float left = (float)boss->health / (float)thing_part(game, boss)->health;
        canvas_centred(canvas, canvas->width / 2, 4, boss->on ? INK_GOLD : INK_DIM,
                       canvas_format(canvas, "%s%s", rules_of(boss)->breed->title,
                                     boss->on ? "" : ", shrouded"));
        canvas_fill(canvas, bar, INK_PANEL);
        canvas_fill(canvas, (Box){bar.x + 1, bar.y + 1, 198 * left, 4},
                    boss->on ? INK_RED : INK_DIM);
        return;
    }
}

static void draw_wound(const Hud *hud, Canvas *canvas, const HudFrame *frame) {
    const bool calm = frame->settings->values[SETTING_CALM];
    const float fresh = 1 - (float)(frame->seconds - hud->hurt_at) / (calm ? 1.2f : 0.5f);
    const float strength = frame->game->outcome == OUTCOME_DIED ? 1 : hud->hurt_at > 0 ? fresh : 0;
    if (strength <= 0)
        return;
    const Ink edge = {{0.75f, 0.02f, 0.02f}, strength * (calm ? 0.25f : 0.7f)},
              none = {edge.color, 0};
    const float width = canvas->width + 1, height = canvas->height + 1;
    canvas_gradient(canvas, (Box){0, 0, width / 4, height}, edge, none, true);
    canvas_gradient(canvas, (Box){width * 3 / 4, 0, width / 4, height}, none, edge, true);
}

void hud_draw_status(Canvas *canvas, const HudFrame *frame) {
    draw_health(canvas, frame->game->player.inventory.health);
    draw_inventory(canvas, frame);
}

void hud_draw(const Hud *hud, Canvas *canvas, const HudFrame *frame) {
    const Game *game = frame->game;
    draw_cresset(canvas, frame);
    draw_weapon(canvas, frame);
    draw_wound(hud, canvas, frame);
    hud_draw_status(canvas, frame);
    draw_boss(canvas, game);
    if (game->outcome != OUTCOME_UNFINISHED || frame->under_menu)
        return;
    canvas_fill(canvas, (Box){floorf(canvas->width / 2) - 1, floorf(canvas->height / 2) - 1, 2, 2},
                ink_faded(INK_TEXT, 0.55f));
    draw_prompt(canvas, frame);
    draw_sign(canvas, game);
    const float since = (float)(frame->seconds - hud->arrived_at);
    if (hud->announces && since < 4 && game->level->header.name != NO_NAME)
        canvas_note(canvas, (Point){canvas->width / 2, 8}, (Point){0.5f, 0}, 400,
                    ink_faded(INK_GOLD, fminf(since * 2, 4 - since)),
                    span_of(level_title(game->level)));
}
