#include "editor/afresh.h"

#include "level/keys.h"
#include "level/read.h"
#include "support/support.h"

static void assert_same_text(Buffer *a, Buffer *b) {
    assert_string_equal(buffer_span(a).start, buffer_span(b).start);
    free(a->text);
    free(b->text);
}

static Buffer describe_level(const Level *level) {
    Buffer text = {0};
    buffer_format(&text, "%dx%d from %d,%d at %g with %d\n", level->width, level->height,
                  level->start.x, level->start.y, (double)level->start_facing, level->thing_count);
    for (const Key *key = HEADER_KEYS; key->name; key++)
        key_write(&text, level, key, &level->header);
    for (int i = 0; i < level->entries.count; i++) {
        buffer_format(&text, "\n%d: %d = ", level->entries.items[i].line,
                      level->entries.items[i].symbol);
        entry_write(&text, level, &level->entries.items[i]);
    }
    for (int i = 0; i < tile_count(level); i++)
        buffer_format(&text, " %d:%d", level->row_lines[i / level->width], level->tiles[i]);
    return text;
}

/* It has all that the picture takes from a game. */
static Buffer describe_game(const Game *game) {
    Buffer text = {0};
    for (int i = 0; i < tile_count(game->level); i++) {
        const Tile tile = tile_of_index(game->level, i);
        const crl_rgb light = world_light(game->world, tile).total;
        buffer_format(&text, "\n%d,%d %d %d %a %a %a", tile.x, tile.y, game->world->tiles[i],
                      (int)world_cover(game->world, tile), (double)light.r, (double)light.g,
                      (double)light.b);
        for (int n = thing_first(game, tile); n != NO_THING; n = thing_next(game, n))
            buffer_format(&text, " %d:%d", game->things.items[n].part, game->things.items[n].on);
    }
    for (int i = 0; i < game->channel_count; i++)
        buffer_format(&text, "\n%d %d %d", game->channels[i].number, game->channels[i].senders,
                      game->channels[i].listeners.count);
    buffer_format(&text, "\n%d", game->optics.count);
    return text;
}

void assert_as_if_read_afresh(Document *document) {
    Diag diag = {0};
    Level *fresh =
        level_read(document->path, document_shown_text(document), document->constants, &diag);
    assert_non_null(fresh);
    Buffer kept = describe_level(document->level), read = describe_level(fresh);
    assert_same_text(&kept, &read);

    Game *game = game_create(fresh, NULL);
    kept = describe_game(document_game(document));
    read = describe_game(game);
    assert_same_text(&kept, &read);
    assert_null(world_validate(document_game(document)->world));

    Grid grid = grid_read(document_text(document));
    assert_true(grid.width == document->grid.width && grid.height == document->grid.height);
    assert_memory_equal(grid.symbols, document->grid.symbols,
                        (size_t)grid.width * grid.height * sizeof *grid.symbols);
    for (int i = 0; i < grid.width * grid.height; i++)
        assert_int_equal(document_count(document, grid.symbols[i]),
                         grid_count(&grid, grid.symbols[i]));

    Level *halves = document_read_outline(document, &diag);
    assert_true(level_read_map(halves, document_shown_text(document), &diag));
    kept = describe_level(halves);
    read = describe_level(fresh);
    assert_same_text(&kept, &read);
    level_free(halves);
    grid_free(&grid);
    game_destroy(game);
    level_free(fresh);
    diag_clear(&diag);
}
