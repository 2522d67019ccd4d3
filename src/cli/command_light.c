#include "cli/level_options.h"

#include "game/explain.h"
#include "level/lines.h"

#include <stdlib.h>

static int require_inside(const Level *level, const char *option, Tile tile) {
    Diag diag = {0};
    if (!level_contains(level, tile))
        diag_error(&diag, (Place){.file = level->path}, "--%s: tile %d,%d is outside the %dx%d map",
                   option, tile.x, tile.y, level->width, level->height);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int apply_edit(const Args *args, Game *game, const char *edit) {
    const Span whole = span_of(edit);
    Span symbol = {span_find(whole, "="), whole.end};
    Tile tile;
    const bool well_formed =
        span_length(symbol) > 1 && parse_tile((Span){edit, symbol.start++}, &tile);
    const int32_t code_point = well_formed ? utf8_take(&symbol) : 0;
    if (!well_formed || !span_empty(symbol)) {
        usage_error(args, "--edit must be X,Y=SYMBOL, such as 3,2=#, not '%s'", edit);
        return EXIT_USAGE;
    }
    const int entry = level_find_entry(game->level, code_point);
    if (entry < 0) {
        Diag diag = {0};
        diag_error(&diag, (Place){.file = game->level->path},
                   "--edit: unknown symbol '%s'; add it to [legend]", utf8_encode(code_point).text);
        diag_flush(&diag);
        return EXIT_BAD_INPUT;
    }
    const int status = require_inside(game->level, "edit", tile);
    if (status != EXIT_SUCCESS)
        return status;
    /* Light is computed when wanted. Wanting it first makes this a change to a baked level. */
    const int reach = (int)CRL_MAX_RANGE;
    for (int y = tile.y - reach; y <= tile.y + reach; y += CRL_SUBCHUNK)
        for (int x = tile.x - reach; x <= tile.x + reach; x += CRL_SUBCHUNK)
            world_light(game->world, (Tile){x, y});
    game_edit_tile(game, tile, entry);
    return EXIT_SUCCESS;
}

/* Writes the last `decimals` digits after a point, then `after`. Returns the end. */
static char *put_number(char *at, long number, int decimals, char after) {
    char digits[24];
    int count = 0;
    for (; number > 0 || count <= decimals; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    while (count > 0) {
        if (count == decimals)
            *at++ = '.';
        *at++ = digits[--count];
    }
    *at = after;
    return at + 1;
}

/* Prints as "%d,%d,%.4f,%.4f,%.4f\n" would, since printf would take most of the command's time. */
static void print_row(Tile tile, crl_rgb color) {
    char row[128], *at = row;
    at = put_number(at, tile.x, 0, ',');
    at = put_number(at, tile.y, 0, ',');
    at = put_number(at, lrint((double)color.r * 1e4), 4, ',');
    at = put_number(at, lrint((double)color.g * 1e4), 4, ',');
    at = put_number(at, lrint((double)color.b * 1e4), 4, '\n');
    fwrite(row, 1, (size_t)(at - row), stdout);
}

static void print_grid(const World *world, Layers layers) {
    puts("x,y,r,g,b");
    for (int y = 0; y < world->height && !ferror(stdout); y++) {
        world_sweep_row(world, y);
        for (int x = 0; x < world->width; x++) {
            if (world_is_opaque(world, (Tile){x, y}))
                continue;
            const crl_light light = world_light(world, (Tile){x, y});
            const crl_rgb color = layers == LAYER_GLOW      ? light.glow
                                  : layers == LAYER_STATIC  ? light.static_rgb
                                  : layers == LAYER_DYNAMIC ? light.dynamic_rgb
                                  : layers == LAYER_BEAM    ? light.beam
                                                            : light.total;
            print_row((Tile){x, y}, color);
        }
    }
}

static int print_explanation(const Game *game, Tile tile) {
    const int status = require_inside(game->level, "explain", tile);
    if (status == EXIT_SUCCESS) {
        Buffer text = {0};
        explain_tile(&text, game, tile);
        fputs(text.text, stdout);
        free(text.text);
    }
    return status;
}

static int run(const Args *args) {
    const char *explain = args_value(args, "explain");
    Layers layers = LAYER_ALL;
    double seconds;
    Tile explained = {0, 0};
    if (!args_layers(args, &layers) || !args_time(args, &seconds) ||
        (explain && !parse_tile(span_of(explain), &explained) &&
         !usage_error(args, "--explain must be a tile, such as 3,2, not '%s'", explain)))
        return EXIT_USAGE;

    LoadedLevel loaded;
    int status = args_open_level(args, args->operands[0], &loaded), cursor = 0;
    if (status == EXIT_SUCCESS)
        world_expect(crl_set_time(loaded.game->world->light, seconds));
    for (const char *edit; status == EXIT_SUCCESS && (edit = args_next(args, "edit", &cursor));)
        status = apply_edit(args, loaded.game, edit);
    if (status == EXIT_SUCCESS && explain)
        status = print_explanation(loaded.game, explained);
    else if (status == EXIT_SUCCESS)
        print_grid(loaded.game->world, layers);
    loaded_level_close(&loaded);
    return status;
}

const Command COMMAND_LIGHT = {
    .name = "light",
    .operands = "LEVEL",
    .summary = "Print the light of each clear tile as CSV",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(OPTION_LAYER, OPTION_TIME,
                       {"edit", "X,Y=SYMBOL", "after baking, change that tile; may be repeated"},
                       {"explain", "X,Y", "instead, each source's share of that tile"}),
    .run = run,
};
