#include "support/support.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("'%s' is not in:\n%s\n", part, text);
    _fail(file, line);
}

void check_near(double a, double b, double within, const char *file, int line) {
    if (fabs(a - b) <= within)
        return;
    print_error("%g is not within %g of %g\n", a, within, b);
    _fail(file, line);
}

static void expect_clean(Diag *diag) {
    if (diag->errors > 0)
        diag_print(diag, stderr);
    assert_int_equal(diag->errors, 0);
    diag_clear(diag);
}

const Data *shipped_data(void) {
    static const Data data = {.own = SOURCE_FOLDER};
    return &data;
}

const Constants *shipped_constants(void) {
    static Constants *constants;
    Diag diag = {0};
    if (!constants)
        constants = constants_load(SOURCE_FOLDER "/shaders/constants.glsl", &diag);
    expect_clean(&diag);
    return constants;
}

Level *level_from(const char *text) {
    Diag diag = {0};
    Level *level = level_parse("test.level", span_of(text), shipped_constants(), &diag);
    expect_clean(&diag);
    return level;
}

Game *game_from(const char *text) {
    return game_create(level_from(text), NULL);
}

void game_end(Game *game) {
    Level *level = (Level *)game->level;
    game_destroy(game);
    level_free(level);
}

static char scratch_folder[] = "/tmp/cresset-test-XXXXXX";

static int remove_path(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void) {
    nftw(scratch_folder, remove_path, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    static char paths[16][512];
    static int count;
    if (count == 0) {
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    char *path = paths[count++ % COUNT_OF(paths)];
    snprintf(path, sizeof paths[0], "%s/%s", scratch_folder, name);
    return path;
}

const char *scratch_file(const char *name, const char *contents) {
    const char *path = scratch_path(name);
    Diag diag = {0};
    file_write(path, span_of(contents), &diag);
    expect_clean(&diag);
    return path;
}

char *contents_of(const char *path) {
    Diag diag = {0};
    Buffer contents;
    file_read(path, 1024, &contents, &diag);
    expect_clean(&diag);
    return contents.text;
}

Image picture_at(const char *path) {
    Diag diag = {0};
    Image image;
    image_load(path, 16384, &image, (Place){0}, &diag);
    expect_clean(&diag);
    return image;
}

Rgb mean_color(const Image *image, int x, int y, int width, int height) {
    uint64_t sums[3] = {0};
    for (int n = 0; n < width * height; n++) {
        const Pixel pixel = *image_at(image, x + n % width, y + n / width);
        sums[0] += pixel.r;
        sums[1] += pixel.g;
        sums[2] += pixel.b;
    }
    return rgb_scale((Rgb){(float)sums[0], (float)sums[1], (float)sums[2]},
                     1 / (255 * (float)(width * height)));
}

int pixels_differing(const Image *a, const Image *b) {
    assert_true(a->width == b->width && a->height == b->height);
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        const Pixel p = a->pixels[i], q = b->pixels[i];
        count += abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b) > 6;
    }
    return count;
}

char *shell_line(const char *line) {
    setenv("SOURCE", SOURCE_FOLDER, 1);
    setenv("CRESSET", CRESSET_PROGRAM, 1);
    setenv("SCRATCH", scratch_path(""), 1);
    return text_format("cd \"$SCRATCH\"; unset DISPLAY WAYLAND_DISPLAY;"
                       "export XDG_DATA_HOME=\"$SCRATCH/home\" XDG_RUNTIME_DIR=\"$SCRATCH\" "
                       "PATH=\"${CRESSET%%/*}:$PATH\"; %s",
                       line);
}

Result shell(const char *format, ...) {
    static char *out, *err;
    Buffer line = {0};
    buffer_format(&line, "(");
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&line, format, arguments);
    va_end(arguments);
    buffer_format(&line, "\n) >.out 2>.err </dev/null");
    char *whole = shell_line(line.text);
    const int status = system(whole);
    free(whole);
    free(line.text);
    free(out);
    free(err);
    out = contents_of(scratch_path(".out"));
    err = contents_of(scratch_path(".err"));
    return (Result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, out, err};
}
