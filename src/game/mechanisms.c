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

void plates_weigh(Game *game, Tile tile) {
    bool has_crate = false;
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i))
        has_crate = has_crate || kind_is(game->things.items[i].kind, TRAIT_PUSHED);
    const bool has_player = tile_equal(tile_at(game->player.at), tile);
    for (int i = thing_first(game, tile); i != NO_THING; i = thing_next(game, i)) {
        const Part *part = thing_part(game, &game->things.items[i]);
        if (part->kind == KIND_PLATE)
            thing_switch(game, i, has_crate || (has_player && part->needs == NEEDS_ANY),
                         EVENT_PLATE);
    }
}

static bool is_relit(const Game *game, Tile tile) {
    for (int n = 0; n < game->relit_count; n++)
        if (area_contains(game->relit[n], tile))
            return true;
    return false;
}

void sensors_step(Game *game) {
    for (int n = 0; n < game->sensors.count && game->relit_count > 0; n++) {
        const int index = game->sensors.items[n];
        const Thing *sensor = &game->things.items[index];
        if (!is_relit(game, sensor->tile))
            continue;
        const Part *part = thing_part(game, sensor);
        const bool on =
            hue_strength(part->hue, game_light(game, sensor->tile, false)) > part->above;
        thing_switch(game, index, on, on ? EVENT_SENSOR_ON : EVENT_SENSOR_OFF);
    }
    game->relit_count = 0;
}

static EventKind listener_event(Kind kind, bool on) {
    if (kind == KIND_LAMP)
        return on ? EVENT_IGNITE : EVENT_SNUFF;
    if (kind == KIND_SHOOTER)
        return EVENT_PLATE;
    return kind == KIND_DOOR ? EVENT_DOOR : EVENT_BARS;
}

void listeners_step(Game *game) {
    if (!game->rewired && !game->held_open)
        return;
    game->rewired = game->held_open = false;
    for (int n = 0; n < game->listeners.count; n++) {
        const int index = game->listeners.items[n];
        Thing *thing = &game->things.items[index];
        const Part *part = thing_part(game, thing);
        const bool on = thing->latched || wire_on(game, &part->wire);
        if (thing->gone)
            continue;
        thing->latched = on && part->latch;
        const bool is_way = thing->kind != KIND_LAMP && thing->kind != KIND_SHOOTER;
        if (thing->on && !on && is_way && tile_occupied(game, thing->tile))
            game->held_open = true;
        else
            thing_switch(game, index, on, listener_event(thing->kind, on));
    }
}

bool crate_push(Game *game, int index, int direction) {
    Thing *crate = &game->things.items[index];
    const Tile from = crate->tile, to = tile_step(from, direction);
    if (crate->timer > 0 || world_terrain(game->world, to) != KIND_FLOOR ||
        game_blocks(game, to, MOVER_WALKER) || tile_occupied(game, to))
        return false;
    crate->tile = to;
    crate->timer = SLIDE_TICKS;
    thing_move(game, index, crate->at);
    plates_weigh(game, from);
    plates_weigh(game, to);
    game_emit(game, EVENT_PUSH, crate->at, index);
    return true;
}

/* Returns whether it has further to go. */
static bool advance(Game *game, int index) {
    Thing *thing = &game->things.items[index];
    const bool slides = kind_is(thing->kind, TRAIT_PUSHED);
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
