#include "support/support.h"

#include "platform/audio.h"
#include "platform/window.h"
#include "ui/menu.h"
#include "ui/panel.h"
#include "ui/settings.h"

#include <SDL.h>

static Atlas atlas;
static Canvas canvas;

static int load_atlas(void **state) {
    (void)state;
    Diag diag = {0};
    atlas_load(&atlas, NULL, shipped_data(), NULL, &diag);
    return !diag_flush(&diag);
}

static int free_atlas(void **state) {
    (void)state;
    canvas_free(&canvas);
    atlas_free(&atlas);
    return 0;
}

static void begin(int width, int height) {
    canvas_begin(&canvas, &atlas, width, height);
    canvas_fit(&canvas, 640, 480);
}

static Point glyph_drawn_for(const char *text) {
    begin(640, 480);
    canvas_text(&canvas, 0, 0, INK_TEXT, span_of(text));
    return (Point){canvas.overlay.items[0].uv[0], canvas.overlay.items[0].uv[1]};
}

TEST(latin_1_has_glyphs_and_an_unknown_character_is_one_box) {
    const Point box = glyph_drawn_for("語");
    assert_int_equal(canvas.overlay.count, 2 * 4);
    assert_near(point_distance(glyph_drawn_for("\xff"), box), 0, 0);
    for (int code = 0xa1; code <= 0xff; code++) {
        const char text[] = {(char)(0xc0 | code >> 6), (char)(0x80 | (code & 63)), 0};
        assert_true(point_distance(glyph_drawn_for(text), box) > 0);
        const Rect font = atlas.rects[SHEET_FONT];
        int inked = 0;
        for (int n = 0; n < GLYPH_WIDTH * LINE_HEIGHT; n++)
            inked += image_at(&atlas.image, font.x + code % 16 * GLYPH_WIDTH + n % GLYPH_WIDTH,
                              font.y + code / 16 * LINE_HEIGHT + n / GLYPH_WIDTH)
                         ->a > 0;
        assert_true(inked > 0);
    }
}

typedef struct Tuning {
    Panel panel;
    Look look, saved;
    Devices devices;
    int width, height;
} Tuning;

static void run_panel(Tuning *tuning) {
    begin(tuning->width, tuning->height);
    panel_run(&tuning->panel, &canvas, &tuning->devices, &tuning->look, &tuning->saved,
              &(Names){0});
    tuning->devices = (Devices){.pointer = tuning->devices.pointer};
}

/* In the panel's units, from its right edge and the top of its list. */
static void click(Tuning *tuning, float left, float down) {
    tuning->devices.pointer =
        (Point){(canvas.width - left) * canvas.scale, (PANEL_TOP + down) * canvas.scale};
    tuning->devices.pressed[MOUSE_LEFT] = true;
    run_panel(tuning);
}

static void type(Tuning *tuning, const char *text) {
    snprintf(tuning->devices.text, sizeof tuning->devices.text, "%s", text);
    tuning->devices.pressed[KEY_ENTER] = true;
    run_panel(tuning);
}

TEST(a_users_own_constant_can_be_dragged_typed_and_reset_at_any_window_size) {
    static const Tile sizes[] = {{340, 200}, {1280, 720}, {3840, 2160}, {700, 2000}};
    Diag diag = {0};
    Constants *constants =
        constants_parse("c", span_of("const float MINE = 3; // [2, 4] %s%n"), &diag);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Tuning tuning = {{true},
                         look_of(constants, NULL),
                         look_of(constants, NULL),
                         .width = sizes[i].x,
                         .height = sizes[i].y};
        const float *mine = tuning.look.values[0].numbers;
        run_panel(&tuning);
        click(&tuning, 17, PANEL_NAME_HEIGHT + 7);
        assert_near(*mine, 4, 0.02);
        click(&tuning, 80, 8);
        type(&tuning, "oops");
        assert_true(tuning.panel.field.mistyped && tuning.panel.typed_in);
        click(&tuning, 80, 8);
        type(&tuning, "-12,5");
        assert_true(*mine == -12.5f && tuning.look.sources[0] == FROM_PANEL);
        click(&tuning, 30, 8);
        assert_true(*mine == 3 && tuning.look.sources[0] == FROM_FILE);
    }
    constants_free(constants);
}

static int menu_frame(Menu *menu, Devices *devices) {
    int chosen = -1;
    devices_read(devices);
    begin(640, 480);
    menu_begin(menu, &canvas, devices, "Menu", 200, 0.5f);
    for (int i = 0; i < 3; i++)
        chosen = menu_item(menu, "Row") ? i : chosen;
    menu_end(menu);
    return chosen;
}

TEST(a_gamepad_plugged_in_late_works_a_menu_and_can_be_unplugged) {
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    Diag diag = {0};
    Window *window = window_open_hidden(&diag);
    Devices devices = {0};
    Menu menu = {0};
    devices_start();
    menu_frame(&menu, &devices);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    menu_frame(&menu, &devices);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    assert_int_equal(menu_frame(&menu, &devices), -1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32767);
    menu_frame(&menu, &devices);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(menu_frame(&menu, &devices), 2);
    const Settings settings = settings_default();
    assert_true(devices.walk_stick.y == 1 && action_in(&settings, ACTION_USE, devices.down));

    SDL_JoystickDetachVirtual(index);
    menu_frame(&menu, &devices);
    assert_true(devices.pad_lost && devices.walk_stick.y == 0 && !devices.down[PAD_A]);
    window_close(window);
}

TEST(settings_survive_their_file_and_rebinding_leaves_no_clash) {
    Settings settings = settings_default(), read;
    settings.values[SETTING_FIELD_OF_VIEW] = 90;
    settings_bind(&settings, ACTION_USE, KEY_LETTER('F'));
    assert_int_equal(settings.bindings[ACTION_FLARE][SLOT_FIRST], KEY_LETTER('E'));
    Buffer text = {0};
    Diag diag = {0};
    settings_write(&text, &settings);
    assert_true(settings_parse("s", buffer_span(&text), &read, &diag));
    assert_memory_equal(&read, &settings, sizeof read);
    assert_false(settings_parse("s", span_of("cresset settings 1\nvolume 0\nfield_of_view 500"),
                                &read, &diag));
    assert_contains(diag.list.items[0].full,
                    "s:3:1: error: expected a whole number from 50 to 100");
    assert_int_equal(read.values[SETTING_VOLUME], SETTINGS[SETTING_VOLUME].fallback);
    diag_clear(&diag);
    free(text.text);
}

TEST(an_old_file_keeps_the_keys_that_newer_actions_have_by_default) {
    Settings read;
    assert_true(
        settings_parse("s", span_of("cresset settings 2\nbind forward 29 0 0\nbind eat 21 11 520"),
                       &read, &(Diag){0}));
    assert_int_equal(read.bindings[ACTION_FORWARD][SLOT_FIRST], KEY_LETTER('Z'));
    assert_int_equal(read.bindings[ACTION_EAT][SLOT_SECOND], KEY_LETTER('H'));
    assert_int_equal(read.bindings[ACTION_UNDO][SLOT_FIRST], CONTROL_NONE);
    assert_int_equal(read.bindings[ACTION_HINT][SLOT_FIRST], CONTROL_NONE);
    assert_int_equal(read.bindings[ACTION_UNDO][SLOT_PAD], PAD_LEFT_BUMPER);
}

/* In the left ear and the right. */
static Point loudness_from(Point at) {
    static float samples[AUDIO_RATE / 2];
    Diag diag = {0};
    Audio *audio = audio_open_silent();
    assert_non_null(audio);
    audio_load(audio, 0, SOURCE_FOLDER "/assets/sounds/door.wav", &diag);
    audio_listen(audio, (Point){0, 0}, (Point){0, -1}, 1);
    audio_play(audio, (Voice){0, at, .gain = 1});
    audio_render(audio, samples, COUNT_OF(samples) / 2);
    Point sum = {0, 0};
    for (int i = 0; i < COUNT_OF(samples); i += 2)
        sum = (Point){sum.x + fabsf(samples[i]), sum.y + fabsf(samples[i + 1])};
    audio_close(audio);
    return sum;
}

TEST(sounds_come_from_where_they_happen) {
    const Point east = loudness_from((Point){2, 0}), west = loudness_from((Point){-2, 0});
    assert_true(east.y > 2 * east.x && west.x > 2 * west.y);
    assert_true(loudness_from((Point){10, 0}).y < east.y / 3);
    assert_near(loudness_from((Point){30, 0}).y, 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_1_has_glyphs_and_an_unknown_character_is_one_box),
        cmocka_unit_test(a_users_own_constant_can_be_dragged_typed_and_reset_at_any_window_size),
        cmocka_unit_test(a_gamepad_plugged_in_late_works_a_menu_and_can_be_unplugged),
        cmocka_unit_test(settings_survive_their_file_and_rebinding_leaves_no_clash),
        cmocka_unit_test(an_old_file_keeps_the_keys_that_newer_actions_have_by_default),
        cmocka_unit_test(sounds_come_from_where_they_happen),
    };
    return cmocka_run_group_tests(tests, load_atlas, free_atlas);
}
