#include "ui/hud.h"

void hud_fit(Canvas *canvas) {
    canvas_fit(canvas, 480, 340);
    /* Unscaled, it is so small that a tight fit is better, though long menus then scroll. */
    if (canvas->scale == 1)
        canvas_fit(canvas, 400, 270);
}

static void draw_badge(Canvas *canvas, float x, float above_foot, Sheet sheet, int frame) {
    canvas_picture(canvas, (Box){x, canvas->height - above_foot, 16, 16},
                   atlas_frame(canvas->atlas, sheet, frame, false), (Ink){{1, 1, 1}, 1});
}

static void draw_health(Canvas *canvas, int health) {
    for (int heart = 0; heart < FULL_HEALTH / 2; heart++)
        draw_badge(canvas, 8 + 17 * (float)heart, 24, SHEET_HEART,
                   2 - clamp_int(health - 2 * heart, 0, 2));
}

/* The light on the player decides who sees them, and how fast the wand fills. */
static void draw_light(Canvas *canvas, const Game *game) {
    const Lighting lighting = tile_lighting(game, tile_at(game->player.at), FELT_BY_ALL);
    if (game->ruleset->dark_hides && game->sleepers > 0)
        draw_badge(canvas, canvas->width / 2 - 8, 24, SHEET_EYE, (int)lighting);
    if (game->ruleset->bolt_cost > 0 && game->player.inventory.weapon_levels[WEAPON_WAND] > 0)
        for (int bolt = 0; bolt < WAND_BOLTS; bolt++)
            draw_badge(canvas, 5 + 10 * (float)bolt, 83, SHEET_CHARGE, bolt < wand_bolts(game));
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
    if (frame->means == BY_TOUCH)
        return "";
    Span label = span_of(action_label(frame->settings, action, frame->means)), rest = label;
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
        for (int phase = 1; phase < BOSS_PHASES; phase++)
            canvas_fill(
                canvas,
                (Box){floorf(bar.x + bar.width * (float)phase / BOSS_PHASES), bar.y - 1, 2, 8},
                INK_PANEL);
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

static void draw_heat(const Hud *hud, Canvas *canvas, const HudFrame *frame) {
    const float fresh = 1 - (float)(frame->seconds - hud->scorched_at) / 1.2f;
    const Ink heat = {{1, 0.42f, 0.06f}, fminf(fresh * 1.5f, 1) * 0.55f};
    if (hud->scorched_at > 0 && fresh > 0)
        canvas_gradient(
            canvas, (Box){0, canvas->height * 0.55f, canvas->width + 1, canvas->height * 0.45f + 1},
            (Ink){heat.color, 0}, heat, false);
}

void hud_draw_status(Canvas *canvas, const HudFrame *frame) {
    draw_health(canvas, frame->game->player.inventory.health);
    draw_inventory(canvas, frame);
}

void hud_draw(const Hud *hud, Canvas *canvas, const HudFrame *frame) {
    const Game *game = frame->game;
    hud_draw_hands(canvas, frame);
    draw_wound(hud, canvas, frame);
    draw_heat(hud, canvas, frame);
    hud_draw_status(canvas, frame);
    draw_light(canvas, game);
    draw_boss(canvas, game);
    if (game->outcome != OUTCOME_UNFINISHED || frame->under_menu)
        return;
    canvas_fill(canvas, (Box){floorf(canvas->width / 2) - 1, floorf(canvas->height / 2) - 1, 2, 2},
                ink_faded(INK_TEXT, 0.55f));
    hud_draw_prompts(canvas, frame);
    const float since = (float)(frame->seconds - hud->arrived_at);
    if (hud->announces && since < 4 && game->level->header.name != NO_NAME)
        canvas_note(canvas, (Point){canvas->width / 2, 8}, (Point){0.5f, 0}, 400,
                    ink_faded(INK_GOLD, fminf(since * 2, 4 - since)),
                    span_of(level_title(game->level)));
}
