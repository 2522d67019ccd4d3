#include "support/support.h"

#include "level/lines.h"
#include "ui/widgets.h"

#include <utf8proc.h>

static Atlas atlas;
static Canvas canvas;

static void load(const Data *data) {
    Diag diag = {0};
    atlas_load(&atlas, NULL, data, NULL, &diag);
    assert_true(diag_flush(&diag));
    canvas_begin(&canvas, &atlas, 640, 480);
    canvas_fit(&canvas, 640, 480);
}

static int free_atlas(void **state) {
    (void)state;
    canvas_free(&canvas);
    atlas_free(&atlas);
    return 0;
}

/* The text must be one character. */
static int glyph_of(const char *text) {
    Span rest = span_of(text);
    const int glyph = character_take(&rest).glyph;
    assert_true(span_empty(rest));
    return glyph;
}

/* Returns the painted rows of a glyph, cut to its width and parted by spaces. */
static const char *shape_of(int glyph) {
    static char shape[(GLYPH_WIDTH + 1) * LINE_HEIGHT + 1];
    const Rect cell = canvas_glyph_cell(&canvas, glyph);
    char *end = shape;
    for (int y = 0; y < cell.height; y++) {
        char *at = end;
        bool painted = false;
        for (int x = 0; x < canvas.advances[glyph] - 1; x++) {
            *at = image_at(&atlas.image, cell.x + x, cell.y + y)->a ? '#' : '.';
            painted |= *at++ == '#';
        }
        *at++ = ' ';
        end = painted ? at : end;
    }
    *end = '\0';
    return shape;
}

static void expect_own_glyph(int32_t code_point, bool *taken) {
    const int glyph = glyph_of(utf8_encode(code_point).text);
    if (glyph == GLYPH_MISSING || glyph == GLYPH_NONE || taken[glyph] || !*shape_of(glyph))
        fail_msg("U+%04X has no glyph of its own", (unsigned)code_point);
    taken[glyph] = true;
}

TEST(each_promised_character_has_a_painted_cell_of_its_own) {
    static const int32_t ranges[][2] = {{0x100, 0x17f}, {0x384, 0x386}, {0x388, 0x38a},
                                        {0x38c, 0x38c}, {0x38e, 0x3a1}, {0x3a3, 0x3ce},
                                        {0x400, 0x45f}};
    bool taken[GLYPH_COUNT] = {false};
    load(shipped_data());
    for (int i = 0; i < COUNT_OF(ranges); i++)
        for (int32_t code_point = ranges[i][0]; code_point <= ranges[i][1]; code_point++)
            expect_own_glyph(code_point, taken);
    Span rest = span_of("ȘșȚțẞƏəẀẁẂẃẄẅỲỳҐґ͵"
                        "‘’‚‛“”„‟‹›′″–—…•†‡‰№™"
                        "€₴₽−≠≤≥≈←↑→↓↔★♥✓");
    while (!span_empty(rest))
        expect_own_glyph(utf8_take(&rest), taken);
    /* The sheet has the two ligatures only to keep its block whole. */
    taken[FIRST_OF_ALPHABETS + 0x52] = taken[FIRST_OF_ALPHABETS + 0x53] = true;
    for (int glyph = FIRST_OF_ALPHABETS; glyph < GLYPH_NONE; glyph++)
        assert_int_equal(*shape_of(glyph) != '\0', taken[glyph]);
}

TEST(each_part_of_the_sheet_is_where_the_game_looks_for_it) {
    load(shipped_data());
    assert_string_equal(shape_of(glyph_of("ł")), ".#.. .#.. .#.# .##. ##.. .#.. .#.. ..#. ");
    assert_string_equal(shape_of(glyph_of("τ")), "##### ..#.. ..#.. ..#.. ..#.. ...## ");
    assert_string_equal(shape_of(glyph_of("я")), ".#### #...# #...# .#### .#..# #...# ");
    assert_string_equal(shape_of(glyph_of("ґ")), "...# ...# #### #... #... #... #... #... ");
    assert_string_equal(shape_of(glyph_of("„")), "##.## .#..# #..#. ");
    assert_string_equal(shape_of(glyph_of("−")), "##### ");
}

TEST(every_decomposed_letter_draws_as_the_composed_one) {
    int decomposed = 0;
    for (int32_t code_point = 0xa0; code_point < 0x2200; code_point++) {
        /* Between these lie scripts of Asia whose vowels come in two halves. */
        if (code_point >= 0x500 && code_point < 0x1e00)
            continue;
        const Utf8 whole = utf8_encode(code_point);
        char *parts = (char *)utf8proc_NFD((const utf8proc_uint8_t *)whole.text);
        decomposed += strcmp(parts, whole.text) != 0;
        assert_int_equal(glyph_of(parts), glyph_of(whole.text));
        free(parts);
    }
    assert_true(decomposed > 700);
}

TEST(twins_spaces_and_invisible_characters_are_no_boxes) {
    assert_int_equal(glyph_of("\u037e"), ';');
    assert_int_equal(glyph_of("\u1f71"), glyph_of("\u03ac"));
    assert_int_equal(glyph_of("\u02bc"), glyph_of("’"));
    assert_int_equal(glyph_of("\u202f"), 0xa0);
    assert_int_equal(glyph_of("\u200b"), GLYPH_NONE);
    assert_int_equal(glyph_of("♥\ufe0f"), glyph_of("♥"));
    assert_int_equal(glyph_of("а\u0301"), glyph_of("а"));
    assert_int_equal(glyph_of("\u0301"), GLYPH_MISSING);
    assert_int_equal(glyph_of("\xd0"), GLYPH_NONE);
}

TEST(text_is_measured_cut_and_wrapped_between_whole_letters) {
    const Span text = span_of("z\u0307e\u0328\u200bи\u0306");
    load(shipped_data());
    assert_near(canvas_measure(&canvas, text), 18, 0);
    assert_near(canvas_text(&canvas, 0, 0, INK_TEXT, text), 18, 0);
    assert_int_equal(canvas.overlay.count, 2 * 3 * 4);
    assert_true(span_equal(canvas_clip(&canvas, text, 11), span_of("z\u0307")));
    assert_near(canvas_measure_lines(&canvas, text, (Box){0, 0, 1, 99}).height, 3 * LINE_HEIGHT, 0);
}

static void press(Field *field, int key) {
    static Devices devices;
    devices.repeated[key] = true;
    field_type(field, &devices);
    devices.repeated[key] = false;
}

TEST(a_field_steps_over_and_deletes_a_letter_with_its_accents) {
    Field field = {"e\u0301жι\u0308\u0301z\u030c"};
    press(&field, KEY_RIGHT);
    assert_int_equal(field.caret, 3);
    press(&field, KEY_END);
    press(&field, KEY_LEFT);
    press(&field, KEY_BACKSPACE);
    assert_string_equal(field.text, "e\u0301жz\u030c");
    press(&field, KEY_DELETE);
    assert_string_equal(field.text, "e\u0301ж");
}

static void paint_solid(const char *name, int width, int height) {
    Image image = image_create(width, height);
    memset(image.pixels, 255, sizeof(Pixel) * (size_t)width * (size_t)height);
    shell("mkdir -p mine/assets");
    assert_true(image_save(&image, scratch_path(name), &(Diag){0}));
    image_free(&image);
}

TEST(a_repainted_font_keeps_its_letters_and_gains_the_others) {
    paint_solid("mine/assets/font.png", 256, 448);
    load(&(Data){scratch_path("mine"), shipped_data()->own});
    assert_near(canvas_measure(&canvas, span_of("iœ…")), 3 * (GLYPH_WIDTH + 1), 0);
    assert_string_equal(shape_of(glyph_of("г")), "#### #... #... #... #... #... ");

    paint_solid("mine/assets/alphabets.png", 512, 336);
    load(&(Data){scratch_path("mine"), shipped_data()->own});
    assert_near(canvas_measure(&canvas, span_of("г")), GLYPH_WIDTH + 1, 0);

    Diag diag = {0};
    paint_solid("mine/assets/alphabets.png", 256, 224);
    assert_false(
        atlas_load(&atlas, NULL, &(Data){scratch_path("mine"), shipped_data()->own}, NULL, &diag));
    assert_contains(diag.list.items[0].message, "32 by 12 cells");
    diag_clear(&diag);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_promised_character_has_a_painted_cell_of_its_own),
        cmocka_unit_test(each_part_of_the_sheet_is_where_the_game_looks_for_it),
        cmocka_unit_test(every_decomposed_letter_draws_as_the_composed_one),
        cmocka_unit_test(twins_spaces_and_invisible_characters_are_no_boxes),
        cmocka_unit_test(text_is_measured_cut_and_wrapped_between_whole_letters),
        cmocka_unit_test(a_field_steps_over_and_deletes_a_letter_with_its_accents),
        cmocka_unit_test(a_repainted_font_keeps_its_letters_and_gains_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, free_atlas);
}
