/* The plain names that a level may give for its `ambience` and its `music`, in place of a path. */
#pragma once

typedef enum Air { AIR_DUNGEON, AIR_WATER, AIR_LAVA, AIR_NIGHT, AIR_CRYSTAL, AIR_COUNT } Air;
typedef enum Tune { TUNE_CRYPT, TUNE_ABBEY, TUNE_COURTS, TUNE_CAVERNS, TUNE_BOSS, TUNE_COUNT } Tune;

/* Each ends with NULL. */
extern const char *const AIR_NAMES[AIR_COUNT + 1], *const TUNE_NAMES[TUNE_COUNT + 1];

/* They return AIR_COUNT and TUNE_COUNT for any other name. */
Air air_find(const char *name);
Tune tune_find(const char *name);
