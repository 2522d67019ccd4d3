/* Turning, mirroring, and carrying a piece of one level into another. */
#include "editor/fixtures.h"

#include "base/file.h"
#include "editor/stamp.h"
#include "level/hash.h"

static const char OPTICS[] =
    "[light cone]\nspread = 60\n[legend]\nE = beam\nN = beam facing=north\nS = beam facing=south\n"
    "W = beam facing=west\nL = lamp light=cone facing=30\n[map]\n"
    ".......\n.......\n..E/T..\n..L#\\..\n.......\n@......\n";

static void turn(Document *document, Area *area, Turn way) {
    Diag why = {0};
    assert_true(area_turn(document, area, way, &why));
    history_commit(&document->history);
}

static float facing_at(const Document *document, Tile tile) {
    return level_thing(document->level, level_entry_at(document->level, tile), 0)->facing;
}

TEST(facings_and_slants_turn_with_their_tiles) {
    Document document = document_from(OPTICS);
    Area area = {2, 2, 4, 3};
    turn(&document, &area, (Turn){1});
    assert_contains(document.history.text.text,
                    "[map]\n.......\n.......\n..lS#..\n..#\\#..\n../T...\n");
    assert_true(facing_at(&document, (Tile){2, 2}) == 120);
    for (int n = 0; n < 3; n++)
        turn(&document, &area, (Turn){1});
    assert_true(area.left == 2 && area.top == 2 && area.right == 4 && area.bottom == 3);
    assert_contains(document.history.text.text, "\n..E/T..\n..L#\\..\n");
    document_close(&document);
}

TEST(mirroring_swaps_east_and_west_and_flipping_north_and_south) {
    Document document = document_from(OPTICS);
    Area area = {2, 2, 4, 3};
    turn(&document, &area, (Turn){0, true});
    assert_contains(document.history.text.text, "\n..T\\W..\n../#l..\n");
    assert_true(facing_at(&document, (Tile){4, 3}) == 330);
    assert_true(document_undo(&document));
    assert_text(document, OPTICS);
    turn(&document, &area, (Turn){2, true});
    assert_contains(document.history.text.text, "\n..l#/..\n..E\\T..\n");
    assert_true(facing_at(&document, (Tile){2, 2}) == 150);
    document_close(&document);
}

TEST(two_turns_come_to_the_one_that_they_make) {
    for (int n = 0; n < 64; n++) {
        const Turn first = {n % 4, n & 4}, second = {n / 8 % 4, n & 32};
        Document twice = document_from("[map]\n.E/\nT~,\n@c>\n[legend]\nE = beam\n"),
                 once = document_from(twice.history.text.text);
        Area area = {0, 0, 2, 2};
        turn(&twice, &area, first);
        turn(&twice, &area, second);
        turn(&once, &area, turn_after(first, second));
        assert_int_equal(once.level->thing_count, 6);
        assert_int_equal(level_hash(once.level), level_hash(twice.level));
        document_close(&once);
        document_close(&twice);
    }
}

TEST(a_kept_stamp_brings_its_legend_lights_and_pictures_into_another_level) {
    shell("mkdir -p one two && cp \"$SOURCE\"/assets/textures/moss.png one/own.png");
    Diag why = {0};
    Document from, to;
    assert_true(document_open(&from, scratch_path("one/a.level"),
                              span_of("[light fire]\ncolor = red\nto_range = 2\n[light unused]\n"
                                      "[legend]\nx = floor texture=own.png + lamp light=fire\n█ = "
                                      "wall tint=blue\nz = bat\n[map]\n@x█z\n.T\n"),
                              NULL, &why));
    Stamp stamp = stamp_copy(&from, (Area){1, 0, 2, 1}, &why);
    assert_true(stamp_save(&stamp, scratch_path("kept/here/s.level"), &why));
    stamp_free(&stamp);
    assert_string_equal(shell("cat kept/here/s.level").out,
                        "[light fire]\ncolor = #ff0000\nto_range = 2\n\n[legend]\nx = floor "
                        "texture=../../one/own.png + lamp light=fire\n"
                        "█ = wall tint=#0000ff\n\n[map]\nx█\nT#\n");

    assert_true(document_open(
        &to, scratch_path("two/b.level"),
        span_of("[light fire]\ncolor = green\n[legend]\nx = pot\n[map]\n@x....\n......\n"), NULL,
        &why));
    stamp = stamp_load(scratch_path("kept/here/s.level"), &to, &why);
    assert_true(stamp_paste(&to, &stamp, (Turn){0}, (Tile){2, 0}, &why) &&
                stamp_paste(&to, &stamp, (Turn){0}, (Tile){4, 0}, &why));
    assert_text(to, "[light fire]\ncolor = green\n[light fire2]\ncolor = #ff0000\nto_range = "
                    "2\n\n[legend]\nx = pot\n"
                    "l = floor texture=../one/own.png + lamp light=fire2\nW = wall "
                    "tint=#0000ff\n[map]\n@xlWlW\n..T#T#\n");
    stamp_free(&stamp);

    stamp = stamp_load(scratch_file("bad.level", "[map]\n.?\n"), &to, &why);
    assert_false(stamp_paste(&to, &stamp, (Turn){0}, (Tile){0, 1}, &why));
    assert_contains(why.list.items[0].message, "no '?'");
    stamp_free(&stamp);
    diag_clear(&why);
    document_close(&from);
    document_close(&to);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facings_and_slants_turn_with_their_tiles),
        cmocka_unit_test(mirroring_swaps_east_and_west_and_flipping_north_and_south),
        cmocka_unit_test(two_turns_come_to_the_one_that_they_make),
        cmocka_unit_test(a_kept_stamp_brings_its_legend_lights_and_pictures_into_another_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
