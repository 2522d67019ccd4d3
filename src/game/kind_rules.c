#include "game/kind_rules.h"

#include "level/tiles.h"

#define RULES_ROW(NAME) &NAME##_RULES,

const KindRules *const RULES[KIND_COUNT] = {ALL_KINDS(RULES_ROW)};

static bool changes_by(const KindRules *rules, const Part *part, unsigned causes) {
    causes &= rules->causes;
    return causes && (!rules->causes_ruled_out || causes & ~rules->causes_ruled_out(part));
}

bool part_changes_by(const Part *part, unsigned causes) {
    return changes_by(RULES[part->kind], part, causes);
}

bool thing_changes_by(const Game *game, const Thing *thing, unsigned causes) {
    return !thing_is_held(thing) && changes_by(rules_of(thing), thing_part(game, thing), causes);
}

int thing_changed_by(const Game *game, Tile tile, unsigned causes) {
    int index = thing_first(game, tile);
    while (index != NO_THING && !thing_changes_by(game, &game->things.items[index], causes))
        index = thing_next(game, index);
    return index;
}

static bool is_barrier(const Part *part) {
    const bool opens = kind_is(part->kind, TRAIT_GATE) &&
                       (part->wire.count > 0 || !part_changes_by(part, BY_NOTHING));
    return part_is(part, TRAIT_SOLID) && !opens && !part_is(part, TRAIT_PUSHED | TRAIT_FRAGILE);
}

bool entry_is_barrier(const Level *level, const Entry *entry) {
    const Kind terrain = entry->terrain.kind;
    if (kind_is(terrain, TRAIT_SOLID))
        return !terrain_is_breakable(level, terrain);
    for (int i = 0; i < entry->thing_count; i++)
        if (is_barrier(level_thing(level, entry, i)))
            return true;
    return kind_is(terrain, TRAIT_SWALLOWS) && !entry_thing_with(level, entry, TRAIT_SPANS);
}

bool thing_has_use(const Game *game, const Thing *thing) {
    const KindRules *rules = rules_of(thing);
    return rules->use &&
           !(rules->causes_ruled_out && rules->causes_ruled_out(thing_part(game, thing)) & BY_HAND);
}

const char *thing_verb(const Game *game, const Thing *thing) {
    const KindRules *rules = rules_of(thing);
    const char *verb = rules->verb ? rules->verb(game, thing) : NULL;
    if (thing_is(game, thing, TRAIT_PUSHED) && !thing_has_use(game, thing))
        return "Push";
    verb = verb ? verb : rules->verbs[thing->on];
    return verb ? verb : rules->verbs[0] ? rules->verbs[0] : "Take";
}

void thing_describe(Buffer *text, const Game *game, const Thing *thing) {
    if (rules_of(thing)->describe)
        rules_of(thing)->describe(text, game->level, thing_part(game, thing));
    else
        buffer_format(text, "%s", KINDS[thing->kind].name);
}

crl_optic thing_optic(const Game *game, const Thing *thing) {
    return rules_of(thing)->optic(thing, thing_part(game, thing));
}

bool thing_refuses(const Game *game, const Thing *thing) {
    return rules_of(thing)->refuses && rules_of(thing)->refuses(game, thing, NULL, 0);
}

int picture_number(Kind kind, const Part *part) {
    const Appearance *look = &RULES[kind]->look;
    return look->picture_of ? look->picture_of(part) : part->style;
}
