#pragma once
#include "app/stage.h"
#include "game/replay.h"
int app_run(const Args *args, const char *level_path, const Replay *watched);
