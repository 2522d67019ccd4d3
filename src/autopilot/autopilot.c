/* The autopilot's errands: making a move, and picking up supplies on the way. */
#include "autopilot/autopilot.h"

#include "solver/aim.h"

enum {
    PATIENCE = 120 * TICKS_PER_SECOND, /* For a move, beyond the time that its walk takes. */
    LONGEST_WAIT = 6 * TICKS_PER_SECOND,
    SHELTER_STEPS = 5,
};

#define ON_THE_SPOT 0.02f
#define PASSING_BY 0.25f

static bool defends(Autopilot *pilot) {
    return pilot->among_monsters && autopilot_defend(pilot);
}

static bool is_near(const Autopilot *pilot, Tile tile, float within) {
    return point_distance(pilot->game->player.at, tile_centre(tile)) < within;
}

static bool walk_to(Autopilot *pilot, Tile tile, float within) {
    Intent intent;
    autopilot_forget(pilot);
    if (!autopilot_head_for(pilot, tile, &intent))
        return false;
    const int steps = reach_steps(&pilot->way.reach, tile_at(pilot->game->player.at));
    pilot->deadline = pilot->game->tick + PATIENCE + TICKS_PER_STEP * (uint32_t)(steps + 1);
    while (autopilot_can_go_on(pilot) && !is_near(pilot, tile, within)) {
        if (defends(pilot))
            continue;
        if (!autopilot_head_for(pilot, tile, &intent))
            return false;
        autopilot_tick(pilot, intent);
    }
    return autopilot_can_go_on(pilot);
}

static void wait_for_rest(Autopilot *pilot) {
    for (int i = 0; i < LONGEST_WAIT && autopilot_can_go_on(pilot) && !game_at_rest(pilot->game);
         i++)
        if (!defends(pilot))
            autopilot_tick(pilot, autopilot_stand(pilot));
}

static bool press_button(Autopilot *pilot, Move move) {
    const Player *player = &pilot->game->player;
    const float within = move.deed == DEED_USE ? PASSING_BY / 2 : ON_THE_SPOT;
    while (autopilot_can_go_on(pilot)) {
        if (!is_near(pilot, move.from, PASSING_BY) && !walk_to(pilot, move.from, PASSING_BY))
            return false;
        if (defends(pilot))
            continue;
        const Input input = move_input(move, player->at);
        Intent intent = {autopilot_step_to(pilot, tile_centre(move.from)).wish, input.yaw,
                         input.pitch};
        const bool casts = move.deed == DEED_CAST;
        if (casts && player->inventory.weapon != WEAPON_WAND) {
            intent.buttons = BUTTON_SWAP;
        } else if (is_near(pilot, move.from, within) && !(casts && player->cooldown > 0) &&
                   !(pilot->game->buttons & input.buttons)) {
            const bool aimed = (Angle)(player->yaw - input.yaw + 100) < 200;
            intent.buttons = aimed && player->pitch == input.pitch ? input.buttons : 0;
        }
        autopilot_tick(pilot, intent);
        if (intent.buttons == input.buttons)
            return true;
    }
    return false;
}

static void take_shelter(Autopilot *pilot, Tile bomb) {
    autopilot_forget(pilot);
    const Reach *reach = autopilot_reach(pilot);
    for (int i = 0; i < reach->tiles.count; i++) {
        const Tile tile = reach->tiles.items[i];
        if (reach_steps(reach, tile) > SHELTER_STEPS)
            return;
        if (tile_distance(tile, bomb) > BLAST_REACH + PASSING_BY + 0.1f) {
            walk_to(pilot, tile, PASSING_BY);
            break;
        }
    }
    Intent watch = {.yaw = angle_towards(pilot->game->player.at, tile_centre(bomb))};
    while (autopilot_can_go_on(pilot) && !autopilot_tick(pilot, watch))
        continue;
}

static bool has_travelled(const Game *game) {
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].kind == EVENT_TRAVEL)
            return true;
    return false;
}

static bool step_onto(Autopilot *pilot, Move move) {
    if (!walk_to(pilot, move.from, PASSING_BY))
        return false;
    while (autopilot_can_go_on(pilot) && !is_near(pilot, move.to, PASSING_BY / 2)) {
        if (game_blocks(pilot->game, move.to, MOVER_WALKER) || !is_near(pilot, move.to, 2))
            return false;
        autopilot_tick(pilot, autopilot_step_to(pilot, tile_centre(move.to)));
        if (has_travelled(pilot->game))
            break;
    }
    return true;
}

static bool lean_on(Autopilot *pilot, Move move) {
    const Thing *thing = &pilot->game->things.items[move.thing];
    const Point from = tile_centre(move.from), to = tile_centre(move.to);
    if (!walk_to(pilot, move.from, PASSING_BY / 2))
        return false;
    while (autopilot_can_go_on(pilot) && tile_equal(thing->tile, move.to) &&
           is_near(pilot, move.from, 1))
        autopilot_tick(pilot, (Intent){point_towards(from, to), angle_towards(from, to)});
    return !tile_equal(thing->tile, move.to);
}

/* A boss that cannot be walked up to may yet be struck from beside it, as across a cliff. */
static bool slay(Autopilot *pilot, Move move) {
    return autopilot_slay_boss(pilot, move.thing) ||
           (!pilot->among_monsters && walk_to(pilot, move.from, PASSING_BY) &&
            autopilot_slay_boss(pilot, move.thing));
}

static bool do_move(Autopilot *pilot, Move move) {
    const Game *game = pilot->game;
    const bool pinned = player_is_pinned(game, pilot->relevance);
    pilot->deadline = game->tick + PATIENCE;
    autopilot_forget(pilot);
    bool done;
    if (move.thing >= SPAWN_SLOTS && game->things.items[move.thing].gone)
        return true; /* In passing, or by a stray blow. */
    if (move.deed == DEED_STEP)
        done = step_onto(pilot, move);
    else if (move.deed == DEED_LEAN)
        done = lean_on(pilot, move);
    else if (move.deed == DEED_SLAY)
        done = slay(pilot, move);
    else
        done = press_button(pilot, move);
    if (done && move.deed == DEED_BOMB && !pinned)
        take_shelter(pilot, move.from);
    wait_for_rest(pilot);
    return game->outcome == OUTCOME_WON || (done && autopilot_can_go_on(pilot));
}

static bool is_supply(const Autopilot *pilot, int index) {
    const Game *game = pilot->game;
    const Thing *thing = &game->things.items[index];
    const Item item = rules_of(thing)->gives;
    if (item == ITEM_NONE)
        return rules_of(thing)->worth == WORTH_HEALTH && !thing->on &&
               game->player.inventory.health < FULL_HEALTH;
    return pilot->relevance->roles[index] != ROLE_CHOICE && item != ITEM_KEY && item != ITEM_BOMB &&
           item != ITEM_FIRE;
}

/* The move that takes a supply in a tile, or breaks the pot that hides one. */
static bool supply_in(const Autopilot *pilot, Tile tile, Move *move) {
    const Game *game = pilot->game;
    const int pot = thing_with(game, tile, TRAIT_FRAGILE);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        if (!is_supply(pilot, i))
            continue;
        *move = (Move){pot == NO_THING ? DEED_STEP : DEED_USE, tile, tile, pot};
        if (pot == NO_THING)
            return reach_has(&pilot->near.reach, tile);
        return pilot->relevance->roles[pot] == ROLE_GAIN &&
               reach_beside(&pilot->near.reach, tile, &move->from);
    }
    return false;
}

static bool find_supply(Autopilot *pilot, Move *move) {
    autopilot_forget(pilot);
    const Reach *reach = autopilot_reach(pilot);
    for (int i = 0; i < reach->tiles.count; i++) {
        const Tile tile = reach->tiles.items[i];
        if (reach_steps(reach, tile) > pilot->forage_steps)
            break;
        for (int side = 0; side < 4; side++)
            if (supply_in(pilot, tile_step(tile, side), move))
                return true;
    }
    return false;
}

bool autopilot_make_move(Autopilot *pilot, Move move) {
    if (pilot->game->tick == 0) {
        pilot->deadline = PATIENCE;
        wait_for_rest(pilot);
    }
    Move errand;
    while (pilot->among_monsters && !player_is_pinned(pilot->game, pilot->relevance) &&
           find_supply(pilot, &errand) && do_move(pilot, errand))
        continue;
    return pilot->game->outcome == OUTCOME_WON || do_move(pilot, move);
}

void autopilot_free(Autopilot *pilot) {
    reach_free(&pilot->near.reach);
    reach_free(&pilot->way.reach);
}
