/* Works out again, slowly, all that a game keeps up to date as it goes. */
#include "game/rules.h"

#include <stdlib.h>

static bool is_found_in_its_tile(const Game *game, int index) {
    int found = thing_first(game, game->things.items[index].tile);
    while (found != NO_THING && found != index)
        found = thing_next(game, found);
    return found == index;
}

static bool is_relit(const Game *game, Tile tile) {
    for (int n = 0; n < game->relit_count; n++)
        if (area_contains(game->relit[n], tile) || game->optics.count > 0)
            return true;
    return false;
}

static const char *check_thing(const Game *game, int index) {
    const Thing *thing = &game->things.items[index], fresh = thing_fresh(game, index);
    const ThingLinks *links = &game->links.items[index];
    const KindRules *rules = rules_of(thing);
    const Wire *wire = &thing_part(game, thing)->wire;
    if (!bits_has(&game->touched, index) && !things_equal(thing, &fresh))
        return "a thing has changed without being marked as touched";
    if (is_found_in_its_tile(game, index) == thing->gone)
        return "the table of things by tile is out of date";
    if (links->digest != thing_digest(game, index))
        return "a thing has changed without thing_sync";
    if (thing->gone)
        return NULL;
    if (!level_contains(game->level, thing->tile))
        return "a thing is outside the map";
    if (thing_is_on_the_move(game, thing) && !links->busy)
        return "a thing that should move is not listed as busy";
    if (rules->light && crl_lamp_shine(game->world->light, links->lamp, &(crl_shine){0}) != CRL_OK)
        return "a thing has lost its lamp";
    if (thing_is_held(thing) != (game->held == index))
        return "what is held is out of date";
    if (rules->feels && !bits_has(&game->to_feel, index) && !is_relit(game, thing->tile) &&
        rules->feels(game, thing) != thing->on)
        return "a sensor has missed a change of light";
    if (kind_is(thing->kind, TRAIT_LISTENS) && wire->count > 0 &&
        !bits_has(&game->to_listen, index) && thing->on != (thing->latched || wire_on(game, wire)))
        return "a listener has missed a change of its channel";
    return NULL;
}

static const char *check_totals(const Game *game) {
    int *sending = memory_zeroed(game->channel_count, sizeof *sending);
    uint32_t digest = 0;
    for (int i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        const Wire *wire = &thing_part(game, thing)->wire;
        digest ^= thing_digest(game, i);
        if (kind_is(thing->kind, TRAIT_SENDS) && wire->count > 0)
            sending[wire->channels[0]] += thing_is_sending(thing);
    }
    const char *fault = digest == game->digest ? NULL : "the digest is not that of the things";
    for (int i = 0; i < game->channel_count; i++)
        if (sending[i] != game->channels[i].senders_on)
            fault = "a channel has miscounted its senders";
    free(sending);
    return fault;
}

static const char *check_tile(const Game *game, Tile tile) {
    const crl_optic kept = crl_optic_at(game->world->light, tile.x, tile.y),
                    now = optic_in(game, tile);
    if (kept.kind != now.kind || kept.slant != now.slant || kept.off != now.off)
        return "a tile's optic is not that of its things";
    return world_cover(game->world, tile) == cover_in(game, tile)
               ? NULL
               : "a tile's cover is not that of its things";
}

const char *game_validate(const Game *game) {
    const char *fault = world_validate(game->world);
    for (int i = 0; i < game->things.count && !fault; i++)
        fault = check_thing(game, i);
    for (int y = 0; y < game->level->height && !fault; y++)
        for (int x = 0; x < game->level->width && !fault; x++)
            fault = check_tile(game, (Tile){x, y});
    return fault ? fault : check_totals(game);
}
