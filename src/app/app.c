#include "app/app.h"
int app_run(const Args *args, const char *level_path, const Replay *watched) {
    return !args || level_path || watched;
}
