#include "strokes.h"

#include "editor/paint.h"
#include "level/hash.h"
#include "level/read.h"
#include "race.h"

#include <stdlib.h>

enum { LENGTH = 40, VIEWED = 16 };
enum { WALL, LAMP, RISE, KINDS_OF_STROKE };
enum { DRAW, UNDO, REDO, ACTS };

typedef struct Stroke {
    Document *document;
    int kind, act;
} Stroke;

static Tile middle_of(const Level *level) {
    return (Tile){level->width / 2, level->height / 2};
}

/* Light is worked out only when it is read, so each edit is followed by a look at its place. */
static void look(const Game *game) {
    const Tile middle = middle_of(game->level);
    for (int y = middle.y - VIEWED; y < middle.y + VIEWED; y++)
        for (int x = middle.x - VIEWED; x < middle.x + VIEWED; x++)
            world_light(game->world, (Tile){x, y});
}

/* A lamp and a rise each bring a new entry into the legend, which moves all the text below it. */
static void draw(const Stroke *stroke) {
    const Tile middle = middle_of(stroke->document->level);
    Tiles tiles = {0};
    Diag why = {0};
    shape_line(&tiles, middle, tile_add(middle, (Tile){LENGTH / 2, -LENGTH / 2}));
    if (stroke->kind == RISE)
        lift_tiles(stroke->document, &tiles, (Lift){LIFT_FLOOR}, &why);
    else
        paint_tiles(stroke->document, &tiles,
                    (Brush){.kind = stroke->kind == WALL ? KIND_WALL : KIND_LAMP}, &why);
    history_commit(&stroke->document->history);
    diag_clear(&why);
    free(tiles.items);
}

static void prepare(void *context) {
    const Stroke *stroke = context;
    document_undo(stroke->document);
    if (stroke->act != DRAW)
        draw(stroke);
    if (stroke->act == REDO)
        document_undo(stroke->document);
    look(document_game(stroke->document));
}

static void run(void *context) {
    const Stroke *stroke = context;
    if (stroke->act == DRAW)
        draw(stroke);
    else
        (stroke->act == UNDO ? document_undo : document_redo)(stroke->document);
    look(document_game(stroke->document));
}

static uint64_t read_afresh(const Document *document) {
    Diag diag = {0};
    Level *level = level_read(document->path, document_text(document), NULL, &diag);
    Game *game = game_create(level, NULL);
    look(game);
    const uint64_t hash = game->level_hash;
    game_destroy(game);
    level_free(level);
    diag_clear(&diag);
    return hash;
}

static void run_afresh(void *context) {
    read_afresh(context);
}

StrokeTimes time_strokes(Span level_text, bool quick) {
    Document document;
    StrokeTimes times = {0};
    if (!document_open(&document, "strokes.level", level_text, NULL, NULL))
        return times;
    Stroke strokes[KINDS_OF_STROKE * ACTS];
    Contender contenders[COUNT_OF(strokes)], afresh = {.run = run_afresh, .context = &document};
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        strokes[i] = (Stroke){&document, i / ACTS, i % ACTS};
        contenders[i] = (Contender){prepare, run, &strokes[i]};
    }
    race(contenders, COUNT_OF(contenders), quick);
    race_briefly(&afresh, 1, quick);
    for (int i = 0; i < COUNT_OF(contenders); i++)
        times.slowest_ns = fmax(times.slowest_ns, contenders[i].ns);
    times.afresh_ns = afresh.ns;
    times.agrees =
        document.history.done == 1 && level_hash(document.level) == read_afresh(&document);
    document_close(&document);
    return times;
}
