/* Progress through a chain of levels: which one, what the player brought into it, the last
 * checkpoint in it, and how much of it has been seen. */
#pragma once

#include "game/game.h"

enum { SAVE_FORMAT = 3, SAVE_MAX_MIB = 256 };

typedef struct Save {
    char *level_path; /* From the data folder, unless it is absolute. */
    uint64_t level_hash;
    int rules;
    bool permadeath;
    uint32_t ticks; /* They were spent in the level. */
    Inventory brought;
    Snapshot checkpoint;
    Names keys; /* Held at the checkpoint. Their numbers would change with the legend's order. */
    Explored explored;
} Save;

void save_write(Buffer *text, const Game *game, const char *level_path, bool permadeath);
bool save_parse(const char *path, Span text, Save *save, Diag *diag);
void save_free(Save *save);
/* Makes the save's checkpoint the game's own, if it is of that level. */
bool save_give_checkpoint(const Save *save, Game *game);
/* A game at the save's checkpoint, under the latest rules. If the level has changed since, or the
 * save's rules are newer, the checkpoint could trap the player, so the game is at the level's start
 * and `resumed` is false. */
Game *save_resume(const Save *save, const Level *level, bool *resumed);
