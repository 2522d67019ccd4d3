/* Reloading from the inside, where the player's place and the GL objects can be counted. */
#include "support/support.h"

#include "play/frame_loop.h"
#include "play/reload.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

static Data data = {.own = SOURCE_FOLDER};
static App app = {&data};

static int open_app(void **state) {
    (void)state;
    Diag diag = {0};
    shell("cresset copy-data mine");
    data.mine = text_copy(scratch_path("mine"));
    app.window = window_open_hidden(&diag);
    if (!diag_flush(&diag) || loaded_level_open(&app.current, &data, (LookOverrides){0},
                                                scratch_file("a.level", "@.")) != 0)
        return 1;
    app.tuning.look = app.current.look;
    app.profile.settings = settings_default();
    /* On a busy machine the governor would lower the resolution, which takes two more textures. */
    app.profile.settings.values[SETTING_EFFECTS] = CHOOSE_HIGH;
    app.started_at = clock_seconds();
    reload_shaders(&app);
    reload_follow_level(&app);
    return 0;
}

static int close_app(void **state) {
    (void)state;
    renderer_free(&app.renderer);
    window_close(app.window);
    return 0;
}

static Point after_saving(const char *text) {
    scratch_file("a.level", text);
    reload_level(&app);
    return app.current.game->player.at;
}

TEST(the_player_keeps_their_place_and_things_and_returns_when_it_is_freed) {
    after_saving("[legend]\nk = key name=gold\n[map]\n@kO..\n");
    game_place_player(app.current.game, (Point){3.4f, 0.6f}, 123);
    app.current.game->player.inventory.bombs = 4;
    app.current.game->keys_held[0] = true;
    assert_near(after_saving("[legend]\nj = key name=iron\nk = key name=GOLD\n[map]\n@kj..\n").x,
                3.4, 1e-6);
    const Game *game = app.current.game;
    assert_true(game->player.yaw == 123 && game->player.inventory.bombs == 4 &&
                !game->keys_held[0] && game->keys_held[1]);

    assert_near(after_saving("@..#.").x, 2.5, 0);
    assert_near(after_saving("@.").x, 1.5, 0);
    assert_near(after_saving("@....").x, 3.4, 1e-6);
    assert_near(after_saving("@..#.").x, 2.5, 0);
    game_step(app.current.game, (Input){FULL_STRIDE, .yaw = 0xc000});
    assert_true(after_saving("@....").x < 2.5f);
}

static int count_gl_objects(void) {
    int count = 0;
    for (GLuint name = 1; name < 20000; name++)
        count += glIsBuffer(name) + glIsTexture(name) + glIsVertexArray(name) + glIsProgram(name) +
                 glIsShader(name);
    return count;
}

/* Under AddressSanitizer the heap is its own, and its leak check at exit does this job. */
static void reload_often(int times) {
    /* Hundreds of errors are meant to happen, and need not be seen. */
    const int real_stderr = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    for (int i = 0; i < times; i++) {
        after_saving(i % 3 == 0 ? "@Z" : i % 3 == 1 ? "@.T~+c.........*" : "@b=T");
        if (i % 25 == 0)
            shell("cd mine; touch assets/textures/brick.png assets/font.png; sed -i '/^.define "
                  "X/d; /^oops/d' shaders/air.glsl;"
                  "echo '%s' >> shaders/air.glsl",
                  i % 100 == 25 ? "oops"
                  : i % 50      ? "#define X 1"
                                : "#define X 2");
        reload_shaders(&app);
        frame_loop_step(&app);
    }
    after_saving("@b=T");
    frame_loop_step(&app);
    glFinish();
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    close(nowhere);
}

TEST(a_thousand_reloads_leak_neither_memory_nor_gl_objects) {
    reload_often(100);
    const int objects = count_gl_objects();
    const size_t heap = mallinfo2().uordblks;
    reload_often(1000);
    assert_int_equal(count_gl_objects(), objects);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    /* The driver keeps a little for itself; a leak of one level a reload would be megabytes. */
    assert_true(mallinfo2().uordblks < heap + 500000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_keeps_their_place_and_things_and_returns_when_it_is_freed),
        cmocka_unit_test(a_thousand_reloads_leak_neither_memory_nor_gl_objects),
    };
    return cmocka_run_group_tests(tests, open_app, close_app);
}
