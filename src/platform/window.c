#include "platform/window.h"

#include "base/system.h"
#include "platform/window_sdl.h"

#include <stdlib.h>

#define PLAIN_DOTS_PER_INCH 96.0f

void window_close(Window *window) {
    if (!window)
        return;
    SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
}

Size window_drawable(const Window *window) {
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (Size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

int window_density(const Window *window) {
    int points;
    float dots_per_inch = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->handle), NULL, &dots_per_inch, NULL);
    const float by_size = (float)window_drawable(window).width / (float)SDL_max(points, 1);
    return (int)(SDL_max(by_size, dots_per_inch / PLAIN_DOTS_PER_INCH) + 0.5f);
}

void window_resize(Window *window, Size size) {
    SDL_SetWindowSize(window->handle, size.width, size.height);
}

bool window_is_minimised(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

void window_show_frame(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->handle, title);
}

void window_keep_awake(bool awake) {
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep(double seconds) {
    if (seconds > 0)
        SDL_Delay((Uint32)(seconds * 1000));
}

static char *adopt(char *from_sdl) {
    char *text = from_sdl ? system_adopt_path(text_copy(from_sdl)) : NULL;
    SDL_free(from_sdl);
    return text;
}

char *user_folder(void) {
    return adopt(SDL_GetPrefPath("", "cresset"));
}

char *program_folder(void) {
    return adopt(SDL_GetBasePath());
}
