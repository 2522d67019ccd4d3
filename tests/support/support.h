/* What many tests need: cmocka, levels from text, scratch files, and running the program. */
#pragma once

#include "base/file.h"
#include "base/image.h"
#include "game/game.h"
#include "import/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* What people made with the first release. */
#define RELEASED SOURCE_FOLDER "/tests/formats/0.1.0"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_near(a, b, within) check_near((double)(a), (double)(b), within, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
void check_near(double a, double b, double within, const char *file, int line);

const Data *shipped_data(void);
/* The shipped constants.glsl; not to be freed. */
const Constants *shipped_constants(void);
/* These fail the test on an error. The level is named "test.level". */
Level *level_from(const char *text);
Game *game_from(const char *text);
/* Frees a game and its level. */
void game_end(Game *game);

/* A path in this program's own temporary folder, which is removed when it ends. The last sixteen
 * paths returned stay valid. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *contents);
/* The caller frees both. */
char *contents_of(const char *path);
Image picture_at(const char *path);
/* From 0 to 1. */
Rgb mean_color(const Image *image, int x, int y, int width, int height);
/* How many differ by more than rounding would explain. */
int pixels_differing(const Image *a, const Image *b);

typedef struct Result {
    int status;
    const char *out, *err; /* They last until the next run. */
} Result;

/* Runs a shell line in the scratch folder, where `cresset` is the program under test, $SOURCE the
 * source tree, and the user's own folder a scratch one. There is no display. */
PRINTF_LIKE(1) Result shell(const char *format, ...);
/* The line with what sets that up in front of it; the caller frees it. */
char *shell_line(const char *line);
