#include "platform/devices.h"

#include "base/memory.h"
#include "base/system.h"
#include "platform/window.h"

#include <SDL.h>
#include <string.h>

/* A stick at rest may lie this far from its centre, as the pads' makers advise. */
#define DEAD_ZONE 0.27f
/* A trigger or stick presses past one mark and lets go below another, so it cannot chatter. */
#define PRESSES_PAST 0.5f
#define LETS_GO_BELOW 0.3f

_Static_assert((int)KEY_A == SDL_SCANCODE_A && (int)KEY_UP == SDL_SCANCODE_UP &&
                   (int)KEY_ALT == SDL_SCANCODE_LALT && (int)MOUSE_LEFT == SDL_NUM_SCANCODES &&
                   PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "controls are numbered as SDL numbers them");

static const char *const BUTTON_NAMES[] = {
    "Left click", "Middle click", "Right click", "Mouse 4",    "Mouse 5",    "Pad A",     "Pad B",
    "Pad X",      "Pad Y",        "Pad Back",    "Pad Guide",  "Pad Start",  "Pad L3",    "Pad R3",
    "Pad LB",     "Pad RB",       "Pad Up",      "Pad Down",   "Pad Left",   "Pad Right", "Pad LT",
    "Pad RT",     "Stick Up",     "Stick Down",  "Stick Left", "Stick Right"};

_Static_assert(COUNT_OF(BUTTON_NAMES) == CONTROL_COUNT - MOUSE_LEFT, "each button has its name");

void devices_start(void) {
    /* Without gamepads there is still a game, so a failure here is passed over. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool text_expected;

void devices_expect_text(void) {
    if (!SDL_IsTextInputActive())
        SDL_StartTextInput();
    text_expected = true;
}

static void set(Devices *devices, int control, bool down) {
    if (down && !devices->down[control]) {
        devices->pressed[control] = devices->repeated[control] = true;
        devices->pad_in_use = control >= PAD_A;
    }
    devices->down[control] = down;
}

static void note_modifiers(Devices *devices, unsigned modifiers) {
    devices->ctrl |= (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    devices->shift |= (modifiers & KMOD_SHIFT) != 0;
    devices->alt |= (modifiers & KMOD_ALT) != 0;
}

/* Letters go by their label. Under an alphabet other than Latin, they go by their place. */
static char shortcut_letter(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z)
        return (char)key.sym;
    const bool is_ascii = key.sym > 0 && key.sym < 0x80;
    const bool on_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return on_a_letter && !is_ascii ? (char)('a' + key.scancode - SDL_SCANCODE_A) : '\0';
}

static void read_key(Devices *devices, const SDL_KeyboardEvent *key) {
    const bool down = key->state == SDL_PRESSED;
    if (key->keysym.scancode == SDL_SCANCODE_UNKNOWN)
        return;
    if (!key->repeat)
        set(devices, (int)key->keysym.scancode, down);
    devices->repeated[key->keysym.scancode] |= down;
    if (down)
        note_modifiers(devices, key->keysym.mod);
    if (down && key->keysym.mod & (KMOD_CTRL | KMOD_GUI) && shortcut_letter(key->keysym))
        devices->shortcut = shortcut_letter(key->keysym);
}

static void read_pointer(Devices *devices, Uint32 window_id, int x, int y) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    int points = 1, pixels = 1;
    if (window) {
        SDL_GetWindowSize(window, &points, NULL);
        SDL_GL_GetDrawableSize(window, &pixels, NULL);
    }
    const float density = (float)pixels / (float)max_int(points, 1);
    devices->pointer = (Point){(float)x * density, (float)y * density};
}

static void push(Devices *devices, int control, float how_far) {
    set(devices, control, how_far > (devices->down[control] ? LETS_GO_BELOW : PRESSES_PAST));
}

/* The dead zone is round, so that it bends no direction. */
static Point outside_dead_zone(Point stick) {
    const float length = hypotf(stick.x, stick.y);
    const float live = clamp((length - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    return point_along((Point){0, 0}, stick, live > 0 ? live / length : 0);
}

static void read_axis(Devices *devices, int axis, float value) {
    Point *sticks = devices->sticks;
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        *(axis % 2 ? &sticks[axis / 2].y : &sticks[axis / 2].x) = value;
    else if (axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        push(devices, PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, value);
    devices->walk_stick = outside_dead_zone(sticks[0]);
    devices->look_stick = outside_dead_zone(sticks[1]);
    push(devices, STICK_UP, -devices->walk_stick.y);
    push(devices, STICK_DOWN, devices->walk_stick.y);
    push(devices, STICK_LEFT, -devices->walk_stick.x);
    push(devices, STICK_RIGHT, devices->walk_stick.x);
}

static void unplug(Devices *devices, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad)
        SDL_GameControllerClose(pad);
    for (int control = PAD_A; control < CONTROL_COUNT; control++)
        devices->down[control] = false;
    devices->walk_stick = devices->look_stick = (Point){0, 0};
    devices->sticks[0] = devices->sticks[1] = (Point){0, 0};
    devices->pad_lost = devices->pad_in_use;
    devices->pad_in_use = false;
}

static void read_event(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: devices->quit = true; break;
    case SDL_WINDOWEVENT:
        devices->focus_lost |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(devices, &event->key); break;
    case SDL_TEXTINPUT:
        if (strlen(devices->text) + strlen(event->text.text) < sizeof devices->text)
            SDL_strlcat(devices->text, event->text.text, sizeof devices->text);
        break;
    case SDL_MOUSEMOTION:
        read_pointer(devices, event->motion.windowID, event->motion.x, event->motion.y);
        devices->pointer_move.x += (float)event->motion.xrel;
        devices->pointer_move.y += (float)event->motion.yrel;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        read_pointer(devices, event->button.windowID, event->button.x, event->button.y);
        if (event->button.state == SDL_PRESSED)
            devices->pressed_at = devices->pointer;
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_X2)
            set(devices, MOUSE_LEFT + event->button.button - 1, event->button.state == SDL_PRESSED);
        break;
    case SDL_DROPFILE:
        SDL_strlcpy(devices->dropped, system_adopt_path(event->drop.file), sizeof devices->dropped);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_MOUSEWHEEL: devices->wheel += (float)event->wheel.y; break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(devices, event->cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set(devices, PAD_A + event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        read_axis(devices, event->caxis.axis, clamp((float)event->caxis.value / 32767, -1, 1));
        break;
    default: break;
    }
}

/* A frame knows what was pressed but not in which order, so some presses wait for the next: a
 * second press of one key, and a click after a key, which may have chosen what the click does. */
static bool must_wait(const Devices *devices, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN)
        return !event->key.repeat && devices->pressed[event->key.keysym.scancode];
    return event->type == SDL_MOUSEBUTTONDOWN &&
           memchr(devices->pressed, true, KEY_CTRL * sizeof *devices->pressed);
}

/* Returns whether all were read. */
static bool read_events(Devices *devices) {
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;) {
        if (must_wait(devices, &event))
            return false;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        read_event(devices, &event);
    }
    return true;
}

static void gauge_pointer(Devices *devices) {
    SDL_Window *window = SDL_GetKeyboardFocus();
    if (!window || !SDL_GetRelativeMouseMode())
        return;
    SDL_Point cursor;
    SDL_Rect area;
    SDL_GetGlobalMouseState(&cursor.x, &cursor.y);
    SDL_GetWindowPosition(window, &area.x, &area.y);
    SDL_GetWindowSize(window, &area.w, &area.h);
    const SDL_Rect inside = {area.x + 2, area.y + 2, area.w - 4, area.h - 4};
    devices->pointer_move = pointer_gauge_move(&devices->gauge, devices->pointer_move,
                                               (Point){(float)cursor.x, (float)cursor.y},
                                               !SDL_PointInRect(&cursor, &inside));
}

void devices_read(Devices *devices) {
    if (!text_expected && SDL_IsTextInputActive())
        SDL_StopTextInput();
    text_expected = false;
    memcpy(devices->pressed, devices->touches.pressed, sizeof devices->pressed);
    memcpy(devices->repeated, devices->touches.pressed, sizeof devices->repeated);
    devices->pointer_move = devices->touches.look;
    devices->touches = (Touches){0};
    devices->wheel = 0;
    devices->text[0] = devices->dropped[0] = devices->shortcut = '\0';
    devices->quit = devices->focus_lost = devices->pad_lost = false;
    devices->ctrl = devices->shift = devices->alt = false;
    devices->seconds = clock_seconds();
    if (read_events(devices))
        note_modifiers(devices, SDL_GetModState());
    gauge_pointer(devices);
}

void devices_touch_move(Devices *devices, Point walk, Point look) {
    devices->walk_stick = walk;
    devices->touches.look = point_along(devices->touches.look, look, 1);
    devices->pad_in_use = false;
}

void devices_touch_press(Devices *devices, Control control, bool down) {
    devices->touches.pressed[control] |= down;
    devices->down[control] = down;
}

static const char *control_name(Control control) {
    return control >= MOUSE_LEFT ? BUTTON_NAMES[control - MOUSE_LEFT]
                                 : SDL_GetScancodeName((SDL_Scancode)control);
}

const char *control_label(Control control) {
    const char *label = control < MOUSE_LEFT && SDL_WasInit(SDL_INIT_VIDEO)
                            ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control))
                            : "";
    return *label ? label : control_name(control);
}
