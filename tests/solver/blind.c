#include "solver/blind.h"

#include "solver/bounds.h"
#include "support/support.h"

enum { MOST_STATES = 250, LONGEST_WAIT = 200 };

/* Monsters never rest, so only whether they live tells two states apart. */
static uint64_t state_key(const Game *game) {
    const Tile at = tile_at(game->player.at);
    const bool may_be_sent =
        game->player.stepped_in && thing_with(game, at, TRAIT_PAIRED) != NO_THING;
    uint64_t key = hash_bytes(HASH_START + may_be_sent, &at, sizeof at);
    Inventory has = game->player.inventory;
    has.health = 0;
    key = hash_bytes(key, &has, sizeof has);
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const bool wanders = kind_is(thing->kind, TRAIT_MONSTER | TRAIT_HOSTILE | TRAIT_RIDES) ||
                             thing_is_held(thing);
        const int facts[] = {max_int(i, SPAWN_SLOTS - 1), thing->on,
                             thing->latched + 2 * thing->flame,
                             wanders ? 0 : thing->tile.x * 8 + thing->tile.y};
        key += thing->gone ? 0 : hash_bytes(HASH_START, facts, sizeof facts);
    }
    for (int i = 0; i < game->broken_walls.count; i++)
        key += hash_bytes(HASH_START, &game->broken_walls.items[i], sizeof(Tile));
    return key;
}

/* Nothing can hurt this player, which only makes it harder for a level to be unsolvable. */
static void tick(Game *game, Input input) {
    game->player.shielded = 2;
    game_step(game, input);
}

/* Presses a button, or with none walks a tile, and waits for what comes of it. */
static void act(Game *game, int side, uint16_t button) {
    const Angle yaw = (Angle)(side * 0x4000);
    const Point goal = tile_centre(tile_step(tile_at(game->player.at), side));
    for (int i = 0; !button && i < 30 && point_distance(game->player.at, goal) > 0.2f; i++)
        tick(game, (Input){FULL_STRIDE, .yaw = yaw});
    tick(game, (Input){.yaw = yaw, .buttons = button});
    for (int i = 0; i < LONGEST_WAIT && (i < 8 || !game_at_rest(game) || game->player.cooldown);
         i++)
        tick(game, (Input){.yaw = yaw});
}

static bool would_do_anything(const Game *game, uint16_t button) {
    const Inventory *has = &game->player.inventory;
    const int dagger = has->weapon_levels[WEAPON_DAGGER], wand = has->weapon_levels[WEAPON_WAND];
    return button == BUTTON_FLARE    ? has->flares > 0
           : button == BUTTON_BOMB   ? has->bombs > 0
           : button == BUTTON_ATTACK ? dagger + wand > 0
           : button == BUTTON_SWAP   ? dagger * wand > 0
                                     : true;
}

static void expect_within_bounds(const Game *game, const Possible *possible) {
    for (int n = 0; n < game->sensors.count; n++) {
        const int index = game->sensors.items[n];
        const Thing *sensor = &game->things.items[index];
        if (thing_part(game, sensor)->wire.count > 0 &&
            !thing_ever(possible, index, sensor->on ? EVER_ON : EVER_OFF))
            fail_msg("the sensor at %d,%d is out of its bounds", sensor->tile.x, sensor->tile.y);
    }
}

static void add_ending(Endings *endings, Kit left) {
    for (int i = 0; i < endings->count; i++)
        if (kit_covers(endings->items[i], left))
            return;
    ARRAY_PUSH(*endings, left);
}

Finding try_everything(const Level *level, Kit brought, Endings *endings) {
    static const uint16_t buttons[] = {0,           BUTTON_USE,    BUTTON_FLARE,
                                       BUTTON_BOMB, BUTTON_ATTACK, BUTTON_SWAP};
    Snapshot *states = memory_zeroed(MOST_STATES, sizeof *states);
    uint64_t keys[MOST_STATES] = {0};
    Game *game = game_with_kit(level, brought);
    Possible possible = possible_create(game);
    const bool is_bounded =
        bounds_rule_out_exit(game, (Kit){0}, &possible, &(Budget){.seconds = 1e6});
    game_snapshot(game, &states[0]);
    int count = 1;
    bool won = false;
    for (int n = 0; n < count * 4 * COUNT_OF(buttons) && count < MOST_STATES && (endings || !won);
         n++) {
        game_restore(game, &states[n / 4 / COUNT_OF(buttons)]);
        if (!would_do_anything(game, buttons[n / 4 % COUNT_OF(buttons)]))
            continue;
        act(game, n % 4, buttons[n / 4 % COUNT_OF(buttons)]);
        if (is_bounded)
            expect_within_bounds(game, &possible);
        won |= game->outcome == OUTCOME_WON;
        if (game->outcome == OUTCOME_WON) {
            if (endings)
                add_ending(endings, kit_of(&game->player.inventory));
            continue;
        }
        keys[count] = state_key(game);
        int seen = 0;
        while (keys[seen] != keys[count])
            seen++;
        if (seen == count)
            game_snapshot(game, &states[count++]);
    }
    const Finding finding = count == MOST_STATES ? GAVE_UP : won ? FOUND_A_WIN : FOUND_NONE;
    if (game_validate(game))
        fail_msg("%s", game_validate(game));
    for (int i = 0; i < count; i++)
        snapshot_free(&states[i]);
    free(states);
    possible_free(&possible);
    game_destroy(game);
    return finding;
}
