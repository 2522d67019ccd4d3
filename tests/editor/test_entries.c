#include "editor/fixtures.h"
#include "editor/review.h"
#include "platform/window.h"
#include "support/desktop.h"

static const Subject SECOND_TILE = {{1, 0}, 0, .alone = true};

TEST(a_key_changes_in_its_value_alone) {
    Document document = document_from("[legend]\n g :  Glow Colour = 1, 0, 0  strength:3 + sign "
                                      "text=\"a + b\" ; dim\n[map]\n@g\n");
    set_key(&document, SECOND_TILE, "color", "#00f");
    set_key(&document, (Subject){{1, 0}, 1}, "text", "say \"no\"; go");
    assert_contains(
        document.history.text.text,
        " g :  Glow Colour = #00f  strength:3 + sign text=\"say \"\"no\"\"; go\" ; dim\n");
    set_key(&document, SECOND_TILE, "color", NULL);
    set_key(&document, (Subject){{1, 0}, TERRAIN_PART}, "texture", "moss");
    assert_true(edit_drop_thing(&document, (Subject){{1, 0}, 1}, NULL));
    assert_text(document,
                "[legend]\n g :  floor texture=moss + Glow  strength:3 ; dim\n[map]\n@g\n");
    document_close(&document);
}

TEST(one_tile_gets_its_own_symbol_or_all_change) {
    Document document = document_from("@TT#\n");
    set_key(&document, SECOND_TILE, "lit", "no");
    set_key(&document, (Subject){{3, 0}, TERRAIN_PART}, "texture", "iron");
    assert_text(document, "[legend]\nt = torch lit=no\n# = wall texture=iron\n\n[map]\n@tT#\n");
    document_close(&document);
}

TEST(a_bad_value_is_refused_with_the_readers_reason) {
    Document document = document_from("@*\n");
    Diag why = {0};
    assert_false(edit_key(&document, SECOND_TILE, &KINDS[KIND_GLOW].keys[1], "99", &why));
    assert_contains(why.list.items[0].message, "out of range");
    assert_text(document, "@*\n");
    diag_clear(&why);
    document_close(&document);
}

TEST(a_shared_light_changes_for_all_or_is_copied_for_one) {
    Document document =
        document_from("[light a]\nrange = 3 ; far\n\n[legend]\nl = lamp light=a\n[map]\n@ll\n");
    const Key *range = key_find(LIGHT_KEYS, span_of("range"));
    assert_true(edit_light(&document, (Subject){{1, 0}}, range, "4", NULL));
    assert_true(edit_light(&document, SECOND_TILE, range, "9", NULL));
    assert_true(edit_header(&document, key_find(HEADER_KEYS, span_of("name")), "A ; B", NULL));
    assert_text(
        document,
        "[level]\nname = \"A ; B\"\n\n[light a]\nrange = 4 ; far\n\n[light lamp]\ncolor = "
        "#ffffff\nrange = 9\n\n[legend]\nl = lamp light=a\nL = lamp light=lamp\n[map]\n@Ll\n");
    document_close(&document);
}

static int link_count(Document *document, int from, int to) {
    assert_true(edit_link(document, (Tile){from, 0}, (Tile){to, 0}, NULL));
    const Wires wires = wires_of(document->level);
    free(wires.items);
    return wires.count;
}

static void wait_for(Review *review, const Document *document) {
    for (Patience patience = {0}; !review_is_fresh(review, document);
         be_patient(&patience, "the review"))
        review_follow(review, document, clock_seconds());
}

TEST(links_join_and_part_senders_listeners_keys_and_doors) {
    Document document = document_from("[legend]\np = plate\nk = key\n[map]\n@pp=k+\n");
    assert_int_equal(link_count(&document, 1, 3), 1);
    assert_int_equal(link_count(&document, 3, 2), 2);
    assert_int_equal(document.level->channels.list.count, 1);
    assert_int_equal(link_count(&document, 4, 5), 3);
    assert_int_equal(link_count(&document, 1, 3), 1);
    Diag why = {0};
    assert_false(edit_link(&document, (Tile){1, 0}, (Tile){5, 0}, &why));
    assert_contains(why.list.items[0].message, "not both");
    diag_clear(&why);
    document_close(&document);
}

TEST(a_level_with_errors_opens_and_can_be_mended) {
    Document document = document_from("[light a]\nrnage = 3\n[legend]\nx = levr\n[map]\n@S@x>\n");
    Review review = {0};
    wait_for(&review, &document);
    const Remarks remarks = review.problems;
    assert_int_equal(remarks.list.count, 4);
    assert_true(remarks.list.items[2].on_map &&
                tile_equal(remarks.list.items[2].tile, (Tile){1, 0}));
    paint_one(&document, (Tile){1, 0}, KIND_FLOOR);
    paint_one(&document, (Tile){2, 0}, KIND_FLOOR);
    assert_true(edit_line(&document, remarks.list.items[0].line, "range = 3", NULL));
    assert_false(document_is_sound(&document));
    assert_true(edit_line(&document, remarks.list.items[1].line, "x = lever", NULL));
    assert_true(document_is_sound(&document));
    assert_text(document, "[light a]\nrange = 3\n[legend]\nx = lever\n[map]\n@..x>\n");
    review_free(&review);
    document_close(&document);
}

static bool marks(const Remarks *remarks, Tone tone, Tile tile) {
    for (int i = 0; i < remarks->list.count; i++) {
        const Remark *remark = &remarks->list.items[i];
        if (remark->tone == tone && remark->on_map && tile_equal(remark->tile, tile))
            return true;
    }
    return false;
}

TEST(lint_and_the_solver_mark_their_tiles) {
    Document document = document_from("[legend]\nl = lever\nD = door channel=a\n[map]\n@l.D>\n");
    Review review = {.wants_route = true};
    wait_for(&review, &document);
    assert_int_equal(review.route.list.items[0].tone, TONE_ERROR);
    assert_true(marks(&review.problems, TONE_WARNING, (Tile){3, 0}));
    link_count(&document, 1, 3);
    wait_for(&review, &document);
    assert_true(review.problems.list.count == 0 && review.wires.count == 1);
    assert_int_equal(review.route.list.items[0].tone, TONE_SUCCESS);
    assert_true(marks(&review.route, TONE_STEP, (Tile){1, 0}));
    assert_int_equal(review.route.trail.count, 5);
    for (int x = 0; x < 5; x++)
        assert_int_equal(review.route.trail.items[x].x, x);
    assert_true(review.route.list.items[1].trail_end <= 3 &&
                review.route.list.items[2].trail_end == 5);
    review_free(&review);
    document_close(&document);
}

TEST(an_edit_ends_a_long_search_and_its_own_answer_follows) {
    char *text = contents_of(SOURCE_FOLDER "/tests/browser/hard.level");
    Document document = document_from(text);
    Review review = {.wants_route = true};
    for (Patience patience = {0}; !review.is_solving; be_patient(&patience, "the search"))
        review_follow(&review, &document, clock_seconds());
    paint_one(&document, (Tile){8, 7}, KIND_EXIT);
    review_follow(&review, &document, clock_seconds());
    assert_true(review.errand.stops || !review.is_solving);
    wait_for(&review, &document);
    assert_int_equal(review.route.list.items[0].tone, TONE_SUCCESS);
    free(text);
    review_free(&review);
    document_close(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_changes_in_its_value_alone),
        cmocka_unit_test(one_tile_gets_its_own_symbol_or_all_change),
        cmocka_unit_test(a_bad_value_is_refused_with_the_readers_reason),
        cmocka_unit_test(a_shared_light_changes_for_all_or_is_copied_for_one),
        cmocka_unit_test(links_join_and_part_senders_listeners_keys_and_doors),
        cmocka_unit_test(a_level_with_errors_opens_and_can_be_mended),
        cmocka_unit_test(lint_and_the_solver_mark_their_tiles),
        cmocka_unit_test(an_edit_ends_a_long_search_and_its_own_answer_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
