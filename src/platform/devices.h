/* Keyboard, mouse and gamepads, as one state read once a frame. A key is known by its position, so
 * that WASD is the same shape on any layout. */
#pragma once

#include "base/maths.h"
#include "base/text.h"
#include "platform/pointer.h"

/* A control is anything that can be pressed. Keys are their USB usage numbers. */
typedef enum Control {
    CONTROL_NONE = 0,
    KEY_A = 4, /* The letters follow in order: see KEY_LETTER. */
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_F1 = 58, /* F2 to F12 follow: see KEY_FUNCTION. */
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_CTRL = 224,
    KEY_SHIFT,
    KEY_ALT,

    MOUSE_LEFT = 512,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_4,
    MOUSE_5,

    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    /* These are down while the left stick is pushed well over, for menus. */
    STICK_UP,
    STICK_DOWN,
    STICK_LEFT,
    STICK_RIGHT,
    CONTROL_COUNT
} Control;

#define KEY_LETTER(letter) ((Control)(KEY_A + (letter) - 'A'))
#define KEY_FUNCTION(number) ((Control)(KEY_F1 + (number)-1))

/* What the player is playing with, which decides how controls are named. */
typedef enum Means { BY_KEYS, BY_PAD, BY_TOUCH } Means;

/* What fingers have done since the last read. */
typedef struct Touches {
    bool pressed[CONTROL_COUNT];
    Point look;
} Touches;

/* All zero is a state with nothing pressed. */
typedef struct Devices {
    bool down[CONTROL_COUNT];
    bool pressed[CONTROL_COUNT];  /* It went down since the last read, however briefly. */
    bool repeated[CONTROL_COUNT]; /* It was pressed, or the keyboard has repeated it. */
    bool ctrl, shift, alt;        /* They are held, or were at a press in this frame. */
    char shortcut;                /* This Latin letter was pressed with Ctrl. */
    Point pointer;                /* This is in the window's pixels. */
    Point pressed_at;             /* A mouse button last went down here. */
    Point pointer_move;           /* This is in the mouse's own counts. */
    float wheel;
    Point walk_stick, look_stick; /* They reach 1; down and right are positive. */
    char text[64];                /* This UTF-8 was typed since the last read. */
    char dropped[4096];           /* A file was dropped on the window, unless this is empty. */
    bool pad_in_use;              /* It was touched more lately than keyboard or mouse. */
    bool touch_in_use;            /* The controls of a touch screen are shown. */
    bool quit, focus_lost, pad_lost;
    double seconds;  /* They were last read at this time. */
    Point sticks[2]; /* These are raw, with no dead zone taken out. */
    PointerGauge gauge;
    Touches touches;
} Devices;

/* Lets gamepads be plugged in from now on. Call it once the window is open. */
void devices_start(void);
void devices_read(Devices *devices);
/* Call it in each frame in which text is being typed. At other times an input method would swallow
 * the keys that walk. */
void devices_expect_text(void);
/* A touch screen's controls act as a stick, the mouse and buttons, from the next read on. */
void devices_touch_move(Devices *devices, Point walk, Point look);
void devices_touch_press(Devices *devices, Control control, bool down);

static inline Means devices_means(const Devices *devices) {
    return devices->pad_in_use ? BY_PAD : devices->touch_in_use ? BY_TOUCH : BY_KEYS;
}

/* Returns its name on this keyboard's layout, which lasts until the next call. */
const char *control_label(Control control);
