#include "game/explain.h"

#include "level/keys.h"
#include "level/lines.h"

typedef struct Explaining {
    Buffer *text;
    const Game *game;
    Blockers blockers;
} Explaining;

void describe_tile(Buffer *text, const Game *game, Tile tile) {
    const Entry *entry = world_entry(game->world, tile);
    const int start = text->length;
    buffer_format(text, "tile %d,%d '%s': ", tile.x, tile.y, utf8_encode(entry->symbol).text);
    entry_write(text, game->level, entry);
    text_hide_controls(text->text + start);
}

static const char *opaque_name(const Game *game, Tile tile) {
    const Cover cover = world_cover(game->world, tile);
    if (cover == COVER_NONE)
        return terrain_is(game->world, tile, TRAIT_FRAGILE) ? "cracked wall" : "wall";
    return cover == COVER_BLOCK ? "block" : "shut door";
}

static void add_color(Buffer *text, crl_rgb color) {
    buffer_format(text, "%.4f %.4f %.4f", (double)color.r, (double)color.g, (double)color.b);
}

static void add_source(Buffer *text, const Game *game, const crl_share *share) {
    if (share->kind == CRL_SHARE_GLOW) {
        const Part *terrain = &world_entry(game->world, (Tile){share->x, share->y})->terrain;
        buffer_format(text, "%s at %d,%d, %.0f steps away",
                      kind_is(terrain->kind, TRAIT_BURNS) ? "lava's glow"
                      : terrain->sky                      ? "the sky's glow"
                                                          : "glow",
                      share->x, share->y, (double)share->distance);
        return;
    }
    if (share->kind == CRL_SHARE_BEAM) {
        buffer_format(text, "beam from %d,%d, %.0f steps along", share->x, share->y,
                      (double)share->distance);
        return;
    }
    const Thing *owner = &game->things.items[share->user];
    const int light = thing_part(game, owner)->light;
    buffer_format(text, "%s %s", share->kind == CRL_SHARE_STATIC ? "static" : "dynamic",
                  KINDS[owner->kind].name);
    if (light != NO_NAME)
        buffer_format(text, " '%s'", names_text(&game->level->light_names, light));
    buffer_format(text, " at %d,%d, %.1f tiles away", share->x, share->y, (double)share->distance);
}

static void add_losses(Buffer *text, const crl_share *share) {
    if (share->cone == 0)
        buffer_format(text, ": outside its cone");
    else if (share->cone < 1)
        buffer_format(text, ": %.2f of it, at the edge of its cone", (double)share->cone);
    if (share->cone > 0 && !rgb_equal(rgb_from_light(share->filter), (Rgb){1, 1, 1}))
        buffer_format(text, ": through glass that passes %.2f %.2f %.2f", (double)share->filter.r,
                      (double)share->filter.g, (double)share->filter.b);
}

static void add_share(const crl_share *share, void *context) {
    Explaining *explaining = context;
    Buffer *text = explaining->text;
    add_color(text, share->light);
    buffer_format(text, "  ");
    const int start = text->length;
    add_source(text, explaining->game, share);
    text_hide_controls(text->text + start);
    if (share->blocked) {
        const Tile blocker = {share->blocker_x, share->blocker_y};
        buffer_format(text, ": blocked by the %s at %d,%d", opaque_name(explaining->game, blocker),
                      blocker.x, blocker.y);
        if (explaining->blockers.count < EXPLAIN_MAX_BLOCKERS)
            explaining->blockers.tiles[explaining->blockers.count++] = blocker;
    } else if (share->kind == CRL_SHARE_GLOW && rgb_max(rgb_from_light(share->light)) == 0) {
        buffer_format(text, ": outshone by brighter glow");
    } else if (share->kind == CRL_SHARE_STATIC || share->kind == CRL_SHARE_DYNAMIC) {
        add_losses(text, share);
    }
    buffer_format(text, "\n");
}

Blockers explain_tile(Buffer *text, const Game *game, Tile tile) {
    Explaining explaining = {text, game};
    describe_tile(text, game, tile);
    if (world_is_opaque(game->world, tile)) {
        buffer_format(text, "\nA %s is opaque, and holds no light.\n", opaque_name(game, tile));
        return explaining.blockers;
    }
    buffer_format(text, "\n");
    world_expect(crl_explain(game->world->light, tile.x, tile.y, add_share, &explaining));
    add_color(text, world_light(game->world, tile).total);
    buffer_format(text, "  total red, green and blue\n");
    return explaining.blockers;
}
