/* What the HUD says of the thing before the player: what Use would do, a remark, or a sign's words.
 */
#include "ui/hud.h"

#define SIGN_REACH 1.9f
enum { REMARK_REACH = 3, NEARLY_IN_REACH = 2 }; /* These are in tiles. */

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

static bool is_worth_a_word(const Game *game, const Thing *thing, float distance) {
    if (kind_is(thing->kind, TRAIT_GATE))
        return false;
    return rules_of(thing)->remark ||
           (distance <= NEARLY_IN_REACH && rules_of(thing)->use && thing_is_usable(game, thing));
}

/* Returns the nearest thing on the line of sight that has a remark, or is just too far to use. */
static int looked_at(const Game *game) {
    const Point at = game->player.at, ahead = angle_direction(game->player.yaw);
    const Tile own = tile_at(at);
    for (int step = 1; step <= REMARK_REACH * 4; step++) {
        const Point spot = point_along(at, ahead, (float)step / 4);
        const Tile tile = tile_at(spot);
        if (tile_equal(tile, own) || point_distance(spot, tile_centre(tile)) > 0.42f)
            continue;
        if (!crl_sees(game->world->light, own.x, own.y, tile.x, tile.y))
            return NO_THING;
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
            if (is_worth_a_word(game, &game->things.items[i], (float)step / 4))
                return i;
    }
    return NO_THING;
}

bool hud_prompt(Buffer *text, const HudFrame *frame) {
    const Game *game = frame->game;
    const int target = game_shown_target(game),
              seen = target == NO_THING ? looked_at(game) : target;
    if (seen == NO_THING)
        return false;
    const Thing *thing = &game->things.items[seen];
    const KindRules *rules = rules_of(thing);
    char why[128];
    if (rules->remark)
        rules->remark(text, game, thing);
    if (text->length > 0 || (target == NO_THING && rules->remark))
        return false;
    if (target == NO_THING) {
        buffer_format(text, "Stand beside it to use it");
        return false;
    }
    if (rules->refuses && rules->refuses(game, thing, why, sizeof why)) {
        buffer_format(text, "%s", why);
        return false;
    }
    buffer_format(text, "[%s] %s the ", action_label(frame->settings, ACTION_USE, frame->means),
                  thing_verb(game, thing));
    thing_describe(text, game, thing);
    return true;
}

/* Returns the first text that a thing in the tile has, or NO_NAME. */
static int text_in(const Game *game, Tile tile) {
    int text = NO_NAME;
    for (int i = thing_first(game, tile); i != NO_THING && text == NO_NAME; i = thing_next(game, i))
        text = thing_part(game, &game->things.items[i])->text;
    return text;
}

/* Returns where its top is. */
static float draw_sign(Canvas *canvas, const Game *game) {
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
    const float fade = (SIGN_REACH - best) * 10;
    if (span_empty(text))
        return canvas->height;
    const Box box = canvas_note(canvas, (Point){canvas->width / 2, canvas->height - 74},
                                (Point){0.5f, 1}, 360, ink_faded(INK_TEXT, fade), text);
    canvas_frame(canvas, box, ink_faded(ink_faded(INK_GOLD, fade), 0.5f));
    return box.y;
}

void hud_draw_prompts(Canvas *canvas, const HudFrame *frame) {
    const float top = fminf(canvas->height / 2 + (frame->highlight.shown ? 18 : 44),
                            draw_sign(canvas, frame->game) - LINE_HEIGHT - 10);
    canvas->scratch.length = 0;
    const bool usable = hud_prompt(&canvas->scratch, frame);
    if (frame->highlight.shown)
        draw_corners(canvas, frame->highlight, usable ? INK_GOLD : INK_DIM);
    if (canvas->scratch.length > 0)
        canvas_note(canvas, (Point){canvas->width / 2, top}, (Point){0.5f, 0}, 360,
                    usable || frame->highlight.shown ? INK_TEXT : INK_DIM,
                    buffer_span(&canvas->scratch));
}
