/* Glass, mirrors, prisms and the sources of beams, as models put together from simple pieces. What
 * can be pushed stands on a wooden cart, and what cannot on stone. Brass is for the hand to turn.
 */
#include "scene/model.h"
#include "scene/parts.h"

#define SWING_SECONDS 0.3f
#define TALLEST_WINDOW 2.0f

#define H BEAM_HEIGHT
#define MODEL(name, ...) static const Piece name[] = {__VA_ARGS__, {0}}

/* clang-format off */
MODEL(CART,
    {WOOD,   4, UP,    {0, 0.15f, 0},          {0.37f, 0.06f, 0.33f}},
    {IRON,   8, RIGHT, {0.22f, 0.1f, 0.355f},  {0.1f, 0.1f, 0.022f}, .paired = true},
    {IRON,   8, RIGHT, {-0.22f, 0.1f, 0.355f}, {0.1f, 0.1f, 0.022f}, .paired = true},
    {BRASS,  4, RIGHT, {0.22f, 0.1f, 0},       {0.022f, 0.022f, 0.39f}},
    {BRASS,  4, RIGHT, {-0.22f, 0.1f, 0},      {0.022f, 0.022f, 0.39f}});
MODEL(PEDESTAL,
    {STONE,  8, UP,    {0, 0.035f, 0},         {0.36f, 0.035f, 0.36f}},
    {FLUTED, 8, UP,    {0, 0.14f, 0},          {0.29f, 0.07f, 0.29f}, 0.12f});
MODEL(PLINTH,
    {STONE,  4, UP,    {0, 0.105f, 0},         {0.42f, 0.105f, 0.42f}, 0.06f});
MODEL(SOURCE,
    {IRON,   8, UP,    {0, 0.23f, 0},          {0.2f, 0.02f, 0.2f}, 0.15f},
    {IRON,   4, UP,    {-0.05f, 0.42f, 0.165f}, {0.1f, 0.18f, 0.016f}, 0.6f, true},
    {BRASS,  8, AHEAD, {-0.27f, H, 0},         {0.06f, 0.05f, 0.05f}, -1.9f},
    {BRASS,  8, AHEAD, {-0.18f, H, 0},         {0.03f, 0.155f, 0.155f}},
    {LENS,   8, AHEAD, {-0.125f, H, 0},        {0.025f, 0.13f, 0.13f}, .tube = true},
    {BRASS,  8, AHEAD, {-0.01f, H, 0},         {0.09f, 0.155f, 0.155f}},
    {BRASS,  8, AHEAD, {0.21f, H, 0},          {0.13f, 0.135f, 0.135f}, 0.5f, .tube = true},
    {IRON,   8, AHEAD, {0.36f, H, 0},          {0.025f, 0.085f, 0.085f}},
    {LENS,   8, AHEAD, {0.395f, H, 0},         {0.012f, 0.065f, 0.065f}, 0.3f},
    {LENS,   4, AHEAD, {-0.345f, H, 0},        {0.015f, 0.015f, 0.015f}, -1});
MODEL(HAND_MIRROR,
    {BRASS,  12, UP,   {0, 0.225f, 0},         {0.22f, 0.015f, 0.22f}, 0.1f},
    {BRASS,  4, UP,    {0, 0.26f, 0},          {0.04f, 0.02f, 0.39f}},
    {BRASS,  4, UP,    {0, 0.46f, 0.37f},      {0.032f, 0.18f, 0.02f}, 0.3f, true},
    {WOOD,   6, RIGHT, {0, 0.61f, 0.42f},      {0.03f, 0.03f, 0.079f}, .paired = true},
    {BRASS,  16, AHEAD, {0, 0.62f, 0},         {0.02f, 0.33f, 0.33f}},
    {SILVER, 16, AHEAD, {0, 0.62f, 0},         {0.024f, 0.29f, 0.29f}});
MODEL(WIRED_MIRROR,
    {IRON,   12, UP,   {0, 0.24f, 0},          {0.26f, 0.03f, 0.26f}},
    {IRON,   4, UP,    {0, 0.28f, 0},          {0.05f, 0.03f, 0.2f}},
    {IRON,   8, AHEAD, {0, 0.62f, 0},          {0.026f, 0.33f, 0.38f}},
    {SILVER, 8, AHEAD, {0, 0.62f, 0},          {0.03f, 0.28f, 0.33f}},
    {LENS,   4, UP,    {0, 0.99f, 0},          {0.04f, 0.04f, 0.04f}, 0.9f});
MODEL(COG_TEETH,
    {IRON,   4, UP,    {0, 0.24f, 0.3f},       {0.04f, 0.026f, 0.045f}, .paired = true});
MODEL(FIXED_MIRROR,
    {STONE,  4, UP,    {0, 0.255f, 0},         {0.09f, 0.045f, 0.44f}},
    {FLUTED, 4, UP,    {0, 0.59f, 0.38f},      {0.06f, 0.29f, 0.05f}, .paired = true},
    {STONE,  4, UP,    {0, 0.92f, 0},          {0.08f, 0.04f, 0.45f}},
    {SILVER, 4, UP,    {0, 0.59f, 0},          {0.02f, 0.29f, 0.33f}});
MODEL(PRISM,
    {BRASS,  8, UP,    {0, 0.25f, 0},          {0.16f, 0.04f, 0.16f}, 0.55f},
    {BRASS,  3, UP,    {0, 0.31f, 0},          {0.1f, 0.025f, 0.1f}, -0.55f},
    {CRYSTAL, 3, UP,   {0, 0.575f, 0},         {0.145f, 0.24f, 0.145f}},
    {CRYSTAL, 3, UP,   {0, 0.895f, 0},         {0.145f, 0.08f, 0.145f}, 0.99f});
MODEL(GLASS_CASE,
    {IRON,   4, UP,    {0, 0.225f, 0},         {0.335f, 0.015f, 0.335f}},
    {IRON,   4, UP,    {0.31f, 0.62f, 0.31f},  {0.018f, 0.38f, 0.018f}, .paired = true, .tube = true},
    {IRON,   4, UP,    {-0.31f, 0.62f, 0.31f}, {0.018f, 0.38f, 0.018f}, .paired = true, .tube = true},
    {GLASS,  4, UP,    {0, 0.62f, 0},          {0.31f, 0.38f, 0.31f}},
    {IRON,   4, UP,    {0, 1.012f, 0},         {0.34f, 0.012f, 0.34f}},
    {IRON,   4, UP,    {0, 1.074f, 0},         {0.3f, 0.05f, 0.3f}, 1, .tube = true});
/* clang-format on */

/* It always swings clockwise, so one that is used again in mid-swing carries on smoothly. */
static float mirror_degrees(const Scene *scene, const Moment *moment, const Thing *mirror) {
    float degrees = thing_optic(moment->game, mirror).slant == CRL_SLASH ? 135 : 45;
    for (const Burst *burst = scene->bursts; burst < scene->bursts + COUNT_OF(scene->bursts);
         burst++) {
        if (burst->kind != EVENT_TURN || !tile_equal(tile_at(burst->at), mirror->tile))
            continue;
        const float left = fmaxf(1 - burst_age(moment, burst) / SWING_SECONDS, 0);
        /* It overshoots a little, and settles. */
        degrees -= 90 * left * left * (2.2f * left - 1.2f);
    }
    return degrees;
}

static void add_mirror(Stand stand, const Thing *mirror, const Part *part) {
    const float degrees = mirror_degrees(stand.scene, stand.moment, mirror);
    const bool wired = part->wire.count > 0;
    stand.color = mirror->on ? (Rgb){1, 0.8f, 0.4f} : (Rgb){0.25f, 0.14f, 0.06f};
    model_add_pieces(stand, heading(degrees),
                     wired         ? WIRED_MIRROR
                     : part->fixed ? FIXED_MIRROR
                                   : HAND_MIRROR);
    for (int n = 0; n < 6 && wired; n++)
        model_add_pieces(stand, heading(degrees + 30 * (float)n), COG_TEETH);
}

/* Counts the walls and the fixed glass on two opposite sides of a tile. */
static int jambs(const Game *game, const Thing *glass, int side) {
    int count = 0;
    for (; side < 4; side += 2) {
        const Tile tile = tile_step(glass->tile, side);
        const int other = thing_find(game, tile, glass->kind);
        count += world_is_wall(game->world, tile) ||
                 (other != NO_THING && !thing_is(game, &game->things.items[other], TRAIT_PUSHED));
    }
    return count;
}

/* The sill fills the tile, since the whole tile colours the light and stops the player. */
static void add_window(Stand stand, Point ahead) {
    const float roof = stand.moment->space.roof, sill = 0.16f, whole = 0.499f;
    const float top = fminf(roof, TALLEST_WINDOW) - 0.1f, half = (top - sill) / 2;
    const Piece window[] = {
        {STONE, 4, UP, {0, sill / 2, 0}, {whole, sill / 2, whole}},
        {STONE, 4, UP, {0, (top + roof) / 2, 0}, {0.09f, (roof - top) / 2, whole}},
        {FLUTED, 4, UP, {0, sill + half, whole - 0.03f}, {0.06f, half, 0.03f}, .paired = true},
        {GLASS, 4, UP, {0, sill + half, 0}, {0.004f, half, whole - 0.055f}},
        {0}};
    model_add_pieces(stand, ahead, window);
}

/* Returns whether it is a window, which needs nothing to stand on. */
static bool add_glass(Stand stand, const Thing *glass, bool movable) {
    const Game *game = stand.moment->game;
    const int north_south = jambs(game, glass, 0), east_west = jambs(game, glass, 1);
    const bool is_window = !movable && (north_south == 2) != (east_west == 2);
    /* Glass is brightest with a lamp behind it, and its own tile has only what it lets through. */
    for (int side = 0; side < 4; side++)
        stand.light = rgb_greatest(stand.light,
                                   light_at(game->world, tile_centre(tile_step(glass->tile, side)),
                                            stand.moment->layers & ~LAYER_BEAM, 0));
    if (is_window)
        add_window(stand, heading(north_south == 2 ? 90 : 0));
    else
        model_add_pieces(stand, heading(90), GLASS_CASE);
    return is_window;
}

void optics_add_thing(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    const crl_optic optic = thing_optic(game, thing);
    const bool movable = thing_is(game, thing, TRAIT_PUSHED);
    const Point at = thing_between_ticks(game, index, moment->share);
    Stand stand = stand_at(scene, moment, at);
    stand.color = rgb_scale(rgb_from_light(optic.color), optic.off ? 0.22f : 1);
    switch (optic.kind) {
    case CRL_OPTIC_SOURCE:
        model_add_pieces(stand, heading(90 * (float)optic.facing), SOURCE);
        break;
    case CRL_OPTIC_MIRROR: add_mirror(stand, thing, thing_part(game, thing)); break;
    case CRL_OPTIC_PRISM:
        model_add_pieces(stand, heading((float)fmod(moment->seconds * 12, 360)), PRISM);
        break;
    default:
        if (add_glass(stand, thing, movable))
            return;
    }
    const bool square = optic.kind == CRL_OPTIC_PANE || thing_part(game, thing)->fixed;
    model_add_pieces(stand, heading(90), movable ? CART : square ? PLINTH : PEDESTAL);
    scene_add_caster(scene, moment,
                     (Caster){vec3_over(at, 0), movable || square ? 0.72f : 0.56f,
                              optic.kind == CRL_OPTIC_PANE ? 0.2f : CRATE_HEIGHT, SHEET_SPARK});
}
