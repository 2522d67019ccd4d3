#include "platform/window.h"

#include "platform/window_sdl.h"

#include <glad/gl.h>

#include <stdlib.h>
#include <string.h>

#ifdef CRESSET_SANITIZE
#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

/* Once a driver is unloaded, LeakSanitizer takes all that its globals held for leaks. */
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

/* LLVM 14's leak check crashes on the thread-local data of a library that was loaded late. */
const char *__asan_default_options(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "intercept_tls_get_addr=0:print_suppressions=0";
}

/* SDL does not give back all that it takes from D-Bus. */
const char *__lsan_default_suppressions(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "leak:libdbus-1.so";
}

enum { DEBUG_FLAG = SDL_GL_CONTEXT_DEBUG_FLAG };
#else
enum { DEBUG_FLAG = 0 };
#endif

/* In a debug context, any misuse of GL ends the program. A user's bad shader is not one. */
static void GLAD_API_PTR on_gl_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                       GLsizei length, const GLchar *message, const void *context) {
    (void)id, (void)severity, (void)length, (void)context;
    if (source == GL_DEBUG_SOURCE_API &&
        (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)) {
        fprintf(stderr, "cresset: error: OpenGL: %s\n", message);
        abort();
    }
}

static GLADapiproc find_gl_function(const char *name) {
    /* ISO C has no cast from an object pointer to a function pointer. */
    const union {
        void *object;
        GLADapiproc function;
    } address = {SDL_GL_GetProcAddress(name)};
    return address.function;
}

/* On failure SDL_GetError says why. */
static Window *create(Size size, Uint32 flags) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    /* macOS gives a core context only if it is forward-compatible. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS,
                        SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG | (int)DEBUG_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    Window window = {SDL_CreateWindow("Cresset", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, SDL_WINDOW_OPENGL | flags)};
    if (window.handle)
        window.context = SDL_GL_CreateContext(window.handle);
    if (window.context && gladLoadGL(find_gl_function) >= GLAD_MAKE_VERSION(3, 3)) {
        if (DEBUG_FLAG != 0 && GLAD_GL_KHR_debug) {
            glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
            glDebugMessageCallback(on_gl_message, NULL);
        }
        return memory_copy(&window, sizeof window);
    }
    if (window.context)
        SDL_GL_DeleteContext(window.context);
    if (window.handle)
        SDL_DestroyWindow(window.handle);
    return NULL;
}

static Window *report_old_gl(Diag *diag) {
    diag_error(diag, (Place){0},
               "Cresset needs OpenGL 3.3 (core profile), which this graphics driver does not offer "
               "(%s). Update the driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1",
               SDL_GetError());
    SDL_Quit();
    return NULL;
}

Window *window_open(Size size, Diag *diag) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* SDL 2.0.22 has no name for it. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* With no display SDL succeeds all the same, on a driver that shows nothing. */
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    if (!strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev")) {
        diag_error(diag, (Place){0},
                   "there is no display to open a window on; 'cresset shot LEVEL -o FILE.png' "
                   "takes a picture without one");
        SDL_Quit();
        return NULL;
    }
    Window *window = create(size, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return window ? window : report_old_gl(diag);
}

Window *window_open_hidden(Diag *diag) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* The offscreen driver needs EGL, which some desktops lack: there a hidden window serves. */
    for (int attempt = 0; attempt < 2; attempt++) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, attempt ? "" : "offscreen",
                                SDL_HINT_OVERRIDE);
        Window *window =
            SDL_Init(SDL_INIT_VIDEO) == 0 ? create((Size){16, 16}, SDL_WINDOW_HIDDEN) : NULL;
        if (window)
            return window;
        if (attempt == 0)
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return report_old_gl(diag);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync);
}

void window_capture_mouse(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

bool window_can_close(void) {
    return true;
}
