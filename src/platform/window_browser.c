/* The window is the page's canvas. A browser grants full screen and the pointer only in answer to
 * a gesture, so the page asks for both, and it sets the pace of the frames too. */
#include "platform/window.h"

#include "platform/window_sdl.h"

Window *window_open(Size size, Diag *diag) {
    /* SDL would otherwise swallow whatever is typed anywhere in the page. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    Window window = {0};
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
        window.handle =
            SDL_CreateWindow("Cresset", 0, 0, size.width, size.height, SDL_WINDOW_OPENGL);
    }
    window.context = window.handle ? SDL_GL_CreateContext(window.handle) : NULL;
    if (window.context)
        return memory_copy(&window, sizeof window);
    diag_error(diag, (Place){0}, "Cresset needs WebGL 2: %s", SDL_GetError());
    SDL_Quit();
    return NULL;
}

Window *window_open_hidden(Diag *diag) {
    diag_error(diag, (Place){0}, "a browser draws only into its page");
    return NULL;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window, (void)fullscreen;
}

void window_set_vsync(bool vsync) {
    (void)vsync;
}

void window_capture_mouse(bool captured) {
    (void)captured;
}

void window_release_keys(void) {
    SDL_ResetKeyboard();
}

bool window_can_close(void) {
    return false;
}
