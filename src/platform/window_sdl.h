/* What window.c shares with the file that opens a window on each system. */
#pragma once

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};
