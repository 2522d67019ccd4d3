/* Taking back a push or the turn of a mirror. All goes back to the moment before, so undoing leads
 * only to states that play has reached, and the solver need not know of it. */
#include "game/rules.h"

#define WITHIN 12.0f /* From further off, a stray press would cost more than it could save. */

static const Snapshot *last_step(const Undoable *undoable) {
    return &undoable->steps[(undoable->next + UNDO_STEPS - 1) % UNDO_STEPS];
}

void undo_note(Game *game) {
    Undoable *undoable = &game->undoable;
    if (undoable->off)
        return;
    game_snapshot(game, &undoable->steps[undoable->next]);
    undoable->next = (undoable->next + 1) % UNDO_STEPS;
    undoable->count = min_int(undoable->count + 1, UNDO_STEPS);
}

bool game_can_undo(const Game *game) {
    return game->undoable.count > 0 && game->outcome == OUTCOME_UNFINISHED &&
           point_distance(last_step(&game->undoable)->player.at, game->player.at) < WITHIN;
}

void undo(Game *game) {
    Undoable *undoable = &game->undoable;
    game_restore(game, last_step(undoable));
    undoable->next = (undoable->next + UNDO_STEPS - 1) % UNDO_STEPS;
    undoable->count--;
    game->player.velocity = (Point){0, 0};
    game->player.leaning = 0;
    game_emit(game, EVENT_UNDO, game->player.at, NO_THING);
}
