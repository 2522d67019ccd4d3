/* Seeded sequences of every kind of edit, good and bad, on files saved in awkward ways. */
#include "editor/afresh.h"
#include "editor/fixtures.h"
#include "editor/stamp.h"

enum { EDITS = 60, SEEDS = 6 };

static const char *const TEXTS[] = {
    "#####\n#@.T#\n#~,>\n#####",
    "\xef\xbb\xbfname: Odd ; kept\r\n\r\n[MAP]\r\n  ███ \r\n; kept\r\n █@é.+\r\n █lk\r\n[light "
    "a]\r\ncolour = red\r\n"
    "[legend]\r\n█ = wall\r\né = \"water + lamp light=a\" ; kept\r\nl = lever\r\nk = key + "
    "lamp\r\n",
    "[legend]\nx = lvr\n[map]\n@x?@\n; kept\n.\xff.\n",
    "[light a]\nrange = 5\n[legend]\nr = floor rise=0.25\nl = lever channel=x\nD = door "
    "channel=!y\nB = beam channel=x|y\n"
    "p = portal + lamp light=a\nS = floor sky=true + sensor "
    "channel=y\n[map]\n.T..rr*.\n.l.D..B/\n\n.p..S.p.\n..O~~..\\\n",
};

static Tile any_tile(Random *random, const Grid *grid, int beyond) {
    return (Tile){random_below(random, grid->width + 2 * beyond) - beyond,
                  random_below(random, grid->height + 2 * beyond) - beyond};
}

static const Key *any_key(Random *random, const Key *keys) {
    int count = 0;
    while (keys[count].name)
        count++;
    return count ? &keys[random_below(random, count)] : NULL;
}

static void edit_keys(Random *random, Document *document, Diag *why) {
    static const char *const values[] = {NULL,  "1",    "2",      "0.5",         "red",
                                         "yes", "moss", "a | !b", "x \"y\" ; z", "é+"};
    const char *value = values[random_below(random, COUNT_OF(values))];
    const Tile tile = any_tile(random, &document->grid, 0);
    const int things = level_entry_at(document->level, tile)->thing_count;
    const Subject subject = {tile, things ? random_below(random, things) : TERRAIN_PART,
                             random_below(random, 2)};
    const Key *keys = KINDS[subject_part(document->level, subject)->kind].keys;
    const int choice = random_below(random, 6);
    if (choice == 0)
        edit_header(document, any_key(random, HEADER_KEYS), value, why);
    else if (key_find(keys, span_of("light")) && choice < 4)
        edit_light(document, subject, any_key(random, LIGHT_KEYS), value, why);
    else if (things && (choice == 1 || !keys->name))
        edit_drop_thing(document, subject, why);
    else
        edit_key(document, subject, any_key(random, keys), value, why);
}

static void edit_at_random(Random *random, Document *document, Diag *why) {
    const Tile a = any_tile(random, &document->grid, 1), b = any_tile(random, &document->grid, 1);
    const Brush brush = {0, (Kind)random_below(random, KIND_BOLT), random_below(random, 2)};
    Grid clip = clip_copy(document, area_between(a, b));
    Area area = area_between(a, b);
    Tiles tiles = {0};
    switch (random_below(random, 15)) {
    case 0: shape_flood(&tiles, &document->grid, a); break;
    case 1: shape_rectangle(&tiles, area_between(a, b), true); break;
    case 2:
    case 3: shape_line(&tiles, a, b); break;
    case 4: area_move(document, area_between(a, b), (Tile){1, -1}, why); break;
    case 5: clip_paste(document, &clip, a, why); break;
    case 6: area_clear(document, area_between(a, b), why); break;
    case 7: map_resize(document, area_between(a, b), why); break;
    case 8: edit_link(document, a, b, why); break;
    case 9: area_turn(document, &area, (Turn){random_below(random, 4), brush.stacks}, why); break;
    default: edit_keys(random, document, why); break;
    }
    if (random_below(random, 3))
        paint_tiles(document, &tiles, brush, why);
    else
        lift_tiles(document, &tiles,
                   (Lift){(Lifted)(LIFT_FLOOR + random_below(random, 3)), brush.stacks}, why);
    free(tiles.items);
    grid_free(&clip);
}

/* A text editor may change any bytes at all. */
static void type_at_random(Random *random, Document *document) {
    static const char *const typed[] = {"",  ".",     "#",       "T",          "@",
                                        " ", ";",     "[",       "\n",         "\r",
                                        "é", "\n.\n", "[map]\n", "[legend]\n", "T = pot\n"};
    const Span old = document_text(document);
    const char *at = old.start + random_below(random, (int)span_length(old) + 1);
    Buffer text = {0};
    Diag why = {0};
    buffer_splice(&text, old,
                  (Span){at, at + min_int(random_below(random, 3), (int)(old.end - at))},
                  span_of(typed[random_below(random, COUNT_OF(typed))]));
    document_replace(document, buffer_span(&text), &why);
    diag_clear(&why);
    free(text.text);
}

TEST(a_change_from_outside_and_its_undo_are_as_if_read_afresh) {
    Random random = {1};
    int revised = 0;
    for (int i = 0; i < 100 * SEEDS; i++) {
        Document document = document_from(TEXTS[i % COUNT_OF(TEXTS)]);
        document_game(&document);
        for (int n = 0; n < 4; n++) {
            if (n < 2)
                type_at_random(&random, &document);
            else
                document_undo(&document);
            if (document_is_sound(&document))
                assert_as_if_read_afresh(&document);
        }
        revised += document.whole_readings == 1;
        document_close(&document);
    }
    assert_true(revised > SEEDS);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void check_sequence(const char *original, uint64_t seed) {
    Random random = {seed};
    Document document = document_from(original);
    const bool was_sound = document_is_sound(&document);
    char *versions[EDITS + 1] = {text_copy(original)};
    int count = 1;
    for (int i = 0; i < EDITS; i++) {
        Diag why = {0};
        edit_at_random(&random, &document, &why);
        if (why.errors)
            document_revert(&document);
        diag_clear(&why);
        assert_as_if_read_afresh(&document);
        const char *text = document.history.text.text;
        if (history_commit(&document.history))
            versions[count++] = text_copy(text);
        assert_true(document_is_sound(&document) || !was_sound);
        assert_int_equal(document.grid.width, document.level->width);
        assert_int_equal(document.grid.height, document.level->height);
        assert_int_equal(count_of(text, "\r\n"), strchr(original, '\r') ? count_of(text, "\n") : 0);
        assert_true(!strstr(original, "\n; kept") || strstr(text, "; kept"));
    }
    assert_true(count > EDITS / 5);
    for (int i = count - 2; i >= 0; i--) {
        assert_true(document_undo(&document));
        assert_text(document, versions[i]);
        assert_as_if_read_afresh(&document);
    }
    assert_false(document_undo(&document));
    for (int i = 0; i < count; i++) {
        assert_text(document, versions[i]);
        assert_int_equal(document_redo(&document), i < count - 1);
        assert_as_if_read_afresh(&document);
        free(versions[i]);
    }
    document_close(&document);
}

TEST(undo_and_redo_restore_the_bytes_of_any_sequence) {
    for (int i = 0; i < COUNT_OF(TEXTS) * SEEDS; i++)
        check_sequence(TEXTS[i % COUNT_OF(TEXTS)], (uint64_t)i);
}

TEST(strokes_keys_undo_and_redo_never_read_the_whole_text_or_make_a_new_game) {
    Document document = document_from("; kept\n@.....\n...\n.T..#>\n");
    const int things = document_game(&document)->things.count;
    Tiles tiles = {0};
    Diag why = {0};
    shape_line(&tiles, (Tile){1, 0}, (Tile){5, 1});
    assert_true(lift_tiles(&document, &tiles, (Lift){LIFT_FLOOR}, &why));
    paint_one(&document, (Tile){2, 2}, KIND_LAMP);
    set_key(&document, (Subject){{2, 2}, 0, true}, "style", "orb");
    paint_one(&document, (Tile){3, 2}, KIND_PLAYER);
    while (document_undo(&document))
        continue;
    while (document_redo(&document))
        continue;
    assert_as_if_read_afresh(&document);
    assert_int_equal(document.whole_readings, 1);
    /* A game that has been revised still has the places of the things that went. */
    assert_true(document_game(&document)->things.count > things + 1);
    free(tiles.items);
    document_close(&document);
}

TEST(an_edit_after_undo_drops_what_could_be_redone) {
    Document document = document_from("@..\n");
    paint_one(&document, (Tile){1, 0}, KIND_TORCH);
    assert_true(document_undo(&document));
    paint_one(&document, (Tile){2, 0}, KIND_EXIT);
    assert_false(document_redo(&document));
    assert_text(document, "@.>\n");
    assert_int_equal(document.history.steps.items[0].edits.items[0].items[0].lengths[1], 1);
    document_close(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_restore_the_bytes_of_any_sequence),
        cmocka_unit_test(strokes_keys_undo_and_redo_never_read_the_whole_text_or_make_a_new_game),
        cmocka_unit_test(a_change_from_outside_and_its_undo_are_as_if_read_afresh),
        cmocka_unit_test(an_edit_after_undo_drops_what_could_be_redone),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
