/* Channels, what sends on them and what listens, and things that slide. */
#include "game/rules.h"

enum { SLIDE_TICKS = 14 };

bool wire_on(const Game *game, const Wire *wire) {
    for (int i = 0; i < wire->count; i++) {
        const Channel *channel = &game->channels[wire->channels[i]];
        const bool on = channel->senders > 0 && channel->senders_on >= channel->senders;
        if (on != wire->inverted[i])
            return true;
    }
    return false;
}

void start_on_unless_wired(Thing *thing, const Part *part) {
    thing->on = part->wire.count == 0;
}

void start_shining(Thing *thing, const Part *part) {
    thing->on = part->wire.count == 0 || wire_is_inverted(&part->wire);
}

void channel_changed(Game *game, int channel) {
    for (int n = 0; n < game->channels[channel].listeners.count; n++)
        bits_add(&game->to_listen, game->channels[channel].listeners.items[n]);
    game->rewired = true;
}

void plates_weigh(Game *game, Tile tile) {
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
        if (rules_of(&game->things.items[i])->weigh)
            rules_of(&game->things.items[i])->weigh(game, i);
}

/* Goes through the area's tiles or the level's sensors, whichever are fewer. */
static void wake_sensors(Game *game, Area area) {
    const int width = area.right - area.left + 1, tiles = width * (area.bottom - area.top + 1);
    for (int n = 0; n < game->sensors.count && game->sensors.count <= tiles; n++)
        if (area_contains(area, game->things.items[game->sensors.items[n]].tile))
            bits_add(&game->to_feel, game->sensors.items[n]);
    for (int n = 0; n < tiles && game->sensors.count > tiles; n++) {
        const Tile tile = {area.left + n % width, area.top + n / width};
        for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
            if (rules_of(&game->things.items[i])->feels)
                bits_add(&game->to_feel, i);
    }
}

void sensors_step(Game *game) {
    /* A beam may have changed far beyond the reach of any lamp. */
    if (game->relit_count > 0 && game->optics.count > 0 && game->sensors.count > 0) {
        crl_rect area;
        world_expect(crl_take_changes(game->world->light, &area));
        wake_sensors(game, (Area){area.left, area.top, area.right - 1, area.bottom - 1});
    }
    while (game->relit_count > 0)
        wake_sensors(game, game->relit[--game->relit_count]);
    for (int i = bits_next(&game->to_feel, 0); i >= 0; i = bits_next(&game->to_feel, i + 1)) {
        const Thing *sensor = &game->things.items[i];
        bits_remove(&game->to_feel, i);
        thing_switch(game, i, rules_of(sensor)->feels(game, sensor));
    }
}

void listeners_step(Game *game) {
    game->rewired = false;
    for (int i = bits_next(&game->to_listen, 0); i >= 0; i = bits_next(&game->to_listen, i + 1)) {
        Thing *thing = &game->things.items[i];
        const Part *part = thing_part(game, thing);
        const bool on = thing->latched || wire_on(game, &part->wire);
        /* A gate that would shut on someone asks again in the next tick. */
        if (!thing->gone && thing->on && !on && kind_is(thing->kind, TRAIT_GATE) &&
            tile_occupied(game, thing->tile))
            continue;
        bits_remove(&game->to_listen, i);
        if (thing->gone)
            continue;
        thing->latched = on && part->latch;
        if (thing->latched)
            bits_add(&game->touched, i);
        thing_switch(game, i, on);
    }
}

bool tile_takes_crate(const Game *game, Tile from, Tile tile) {
    return !terrain_is(game->world, tile, TRAIT_SUNKEN) &&
           tile_rise(game->level, from) == tile_rise(game->level, tile) &&
           thing_with(game, tile, TRAIT_PAIRED) == NO_THING;
}

bool crate_push(Game *game, int index, int direction) {
    Thing *crate = &game->things.items[index];
    const Tile from = crate->tile, to = tile_step(from, direction);
    if (crate->timer > 0 || !tile_takes_crate(game, from, to) ||
        game_blocks(game, to, MOVER_WALKER) || tile_occupied(game, to))
        return false;
    undo_note(game);
    crate->tile = to;
    crate->timer = SLIDE_TICKS;
    thing_move(game, index, crate->at);
    plates_weigh(game, from);
    plates_weigh(game, to);
    game_emit(game, EVENT_PUSH, crate->at, index);
    return true;
}

void push_away(Game *game, int index) {
    const Tile tile = game->things.items[index].tile;
    for (int side = 0; side < 4; side++)
        if (tile_equal(tile_step(tile_at(game->player.at), side), tile))
            crate_push(game, index, side);
}

/* Returns whether it has further to go. */
static bool advance(Game *game, int index) {
    Thing *thing = &game->things.items[index];
    const bool slides = thing_is(game, thing, TRAIT_PUSHED);
    const int goal = thing->on && !slides ? LIFT_TICKS : 0;
    if (thing->timer == goal)
        return false;
    Point at = thing->at;
    if (slides) {
        const Point end = tile_centre(thing->tile);
        const float share = 1 / (float)thing->timer;
        at = thing->timer == 1 ? end : (Point){mix(at.x, end.x, share), mix(at.y, end.y, share)};
    }
    thing->timer = (int16_t)(thing->timer + (thing->timer < goal ? 1 : -1));
    thing_move(game, index, at);
    return thing->timer != goal;
}

void busy_step(Game *game) {
    int kept = 0;
    for (int n = 0; n < game->busy.count; n++) {
        const int index = game->busy.items[n];
        if (advance(game, index))
            game->busy.items[kept++] = index;
        else
            game->links.items[index].busy = false;
    }
    game->busy.count = kept;
}
