#include "solver/move.h"

#include "game/kind_rules.h"
#include "solver/aim.h"

enum { NORTH_EAST = 0x2000 };

Input move_input(Move move, Point at) {
    static const uint16_t buttons[DEED_SLAY + 1] = {[DEED_USE] = BUTTON_USE,
                                                    [DEED_BOMB] = BUTTON_BOMB,
                                                    [DEED_THROW] = BUTTON_FLARE,
                                                    [DEED_CAST] = BUTTON_ATTACK};
    const Point target = tile_centre(move.to);
    /* Looking at a corner leaves what is underfoot as the thing to use. */
    Input input = {.yaw = tile_equal(move.from, move.to) ? NORTH_EAST : angle_towards(at, target),
                   .buttons = buttons[move.deed]};
    if (move.deed == DEED_USE && tile_equal(move.from, move.to))
        input.pitch = LOOKING_DOWN;
    if (move.deed == DEED_THROW)
        input.pitch = throw_pitch(point_distance(at, target));
    return input;
}

bool move_is_push(const Game *game, Move move) {
    if (move.deed != DEED_USE)
        return move.deed == DEED_LEAN;
    const Thing *thing = &game->things.items[move.thing];
    return thing_is(game, thing, TRAIT_PUSHED) && !thing_has_use(game, thing);
}
