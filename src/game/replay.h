/* A run of one level, kept as its inputs, with checksums of the states that they led to. */
#pragma once

#include "game/game.h"

enum { REPLAY_FORMAT = 1, REPLAY_MAX_MIB = 64 };

/* The same input for some ticks. */
typedef struct ReplayRun {
    int ticks;
    Input input;
    uint32_t checksum; /* After the last of them. */
    int line;
} ReplayRun;

typedef struct Replay {
    char *path;       /* Of the replay itself. */
    char *level_path; /* From the working folder. */
    uint64_t level_hash;
    int rules;
    Point start;
    Angle start_yaw;
    ARRAY(ReplayRun) runs;
    Outcome outcome;
} Replay;

/* Begins to record a game that has not yet been stepped, and started with empty hands. */
Replay replay_begin(const char *path, const Game *game);
/* Call it after each step, with that step's input. */
void replay_add(Replay *replay, const Game *game, Input input);
bool replay_save(const Replay *replay, Diag *diag);

bool replay_load(const char *path, Replay *replay, Diag *diag);
bool replay_parse(const char *path, Span text, Replay *replay, Diag *diag);
void replay_free(Replay *replay);

typedef struct Playback {
    const Replay *replay;
    Game *game;
    int run, tick_in_run;
    bool diverged;
} Playback;

/* The game is the caller's to destroy. It is NULL if the level is not the one recorded. */
Playback playback_start(const Replay *replay, const Level *level, Diag *diag);
/* Plays one tick. Returns false at the end, or once the run has diverged. */
bool playback_step(Playback *playback, Diag *diag);
