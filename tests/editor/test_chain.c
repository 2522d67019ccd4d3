/* A pack's levels and their order, the making of a pack, and the pictures that a level is offered.
 */
#include "editor/fixtures.h"

#include "editor/chain.h"
#include "editor/pictures.h"
#include "level/pack.h"

typedef struct Open {
    Pack pack;
    Data data;
    Store store;
    Document document;
} Open;

static void open_level(Open *open, const char *path) {
    Diag diag = {0};
    *open = (Open){.data.own = SOURCE_FOLDER};
    char *level = pack_enter(&open->pack, &open->data, path, &diag);
    assert_true(level &&
                store_open(&open->store, &open->document, level, shipped_constants(), NULL, &diag));
    free(level);
}

static void close_level(Open *open) {
    store_close(&open->store);
    document_close(&open->document);
    pack_leave(&open->pack, &open->data);
}

static void assert_order(const Open *open, const char *expected) {
    Chain chain = chain_read(open->document.path);
    Buffer order = {0};
    for (int i = 0; i < chain.paths.list.count; i++)
        buffer_format(&order, "%s%c", i == chain.played ? "|" : "",
                      *path_name(names_text(&chain.paths, i)));
    assert_string_equal(buffer_span(&order).start, expected);
    free(order.text);
    names_free(&chain.paths);
}

static bool move(Open *open, int from, int to) {
    Diag why = {0};
    Chain chain = chain_read(open->document.path);
    const bool moved = chain_move(&chain, from, to, &open->store, &open->document, &why);
    assert_int_equal(why.errors, !moved);
    diag_clear(&why);
    names_free(&chain.paths);
    return moved;
}

TEST(levels_change_their_order_and_nothing_else) {
    shell("mkdir -p p/deep");
    scratch_file("p/pack.ini", "[pack]\r\nStart: a.level ; first\r\n");
    scratch_file("p/a.level", "; kept\r\n[level]\r\nnext = deep/B.level\r\n[map]\r\n@>\r\n");
    scratch_file("p/deep/b.level", "next = ../c.level\n[map]\n@.>\n");
    scratch_file("p/c.level", "@..>\n");
    scratch_file("p/spare one.level", "@...>\n");
    Open open;
    open_level(&open, scratch_path("p/deep/b.level"));
    assert_order(&open, "abc|s");
    paint_one(&open.document, (Tile){1, 0}, KIND_TORCH);
    assert_true(move(&open, 0, 2));
    assert_order(&open, "bca|s");
    assert_string_equal(shell("cat p/pack.ini p/a.level p/deep/b.level").out,
                        "[pack]\r\nStart: deep/b.level ; first\r\n; "
                        "kept\r\n[level]\r\n[map]\r\n@>\r\nnext = ../c.level\n[map]\n@T>\n");
    assert_true(move(&open, 3, 0));
    assert_order(&open, "sbca");
    assert_true(move(&open, 2, -1));
    assert_order(&open, "sba|c");
    assert_false(store_has_unsaved(&open.store, &open.document));
    assert_string_equal(shell("cresset check p | grep -o '[a-z]*.level'").out,
                        "one.level\nb.level\na.level\n");
    assert_true(move(&open, 0, -1) && move(&open, 0, -1));
    assert_false(move(&open, 0, -1));
    assert_order(&open, "a|cbs");
    close_level(&open);
}

TEST(the_new_last_level_leads_where_the_old_one_did) {
    static const char *const endings[] = {"a.level", "../beyond.level", "unmade.level"};
    shell("mkdir -p ends");
    scratch_file("beyond.level", "@>\n");
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char *line = text_format("next = %s\n", endings[i]),
             *last = text_format("%s[map]\n@..>\n", line);
        scratch_file("ends/pack.ini", "[pack]\nstart = a.level\n");
        scratch_file("ends/a.level", "next = b.level\n[map]\n@>\n");
        scratch_file("ends/b.level", "next = c.level\n[map]\n@.>\n");
        scratch_file("ends/c.level", last);
        Open open;
        open_level(&open, scratch_path("ends/a.level"));
        assert_true(move(&open, 2, 1));
        assert_order(&open, "acb");
        assert_string_equal(shell("grep next ends/b.level").out, line);
        assert_true(move(&open, 0, -1));
        assert_order(&open, "cb|a");
        assert_string_equal(shell("grep next ends/b.level").out, i == 0 ? "" : line);
        close_level(&open);
        free(line);
        free(last);
    }
}

TEST(a_lone_level_becomes_a_pack_and_a_zip_with_its_pictures) {
    shell("mkdir -p lone/art/old/older && for name in own.png art/b.png art/b.relief.png "
          "art/old/c.PNG art/old/older/d.png .e.png;"
          " do cp \"$SOURCE\"/assets/textures/moss.png lone/$name; done");
    Open open;
    Diag why = {0};
    open_level(&open,
               scratch_file("lone/cave.level", "name = A \"cave\"\nnext = gone.level\n[legend]\n# "
                                               "= wall texture=art/b.png\n[map]\n#@>\n"));
    assert_order(&open, "");
    Names pictures = {0};
    pictures_list(&pictures, open.document.path);
    assert_int_equal(pictures.list.count, 3);
    assert_string_equal(names_text(&pictures, 0), "own.png");
    assert_string_equal(names_text(&pictures, 2), "art/old/c.PNG");
    char *copy = chain_begin_pack(&open.document, &why);
    close_level(&open);

    open_level(&open, copy);
    assert_string_equal(open.pack.texts[PACK_NAME], "A \"cave\"");
    pictures_list(&pictures, open.document.path);
    assert_int_equal(pictures.list.count, 1);
    char *added = chain_add_level(&open.store, &open.document, &why);
    assert_order(&open, "cl");
    Chain chain = chain_read(copy);
    free(chain_zip(&chain, shipped_constants(), &why));
    assert_string_equal(shell("unzip -Z1 lone/cave-pack.zip").out,
                        "art/b.png\nart/b.relief.png\ncave.level\nlevel-2.level\npack.ini\n");
    assert_int_equal(shell("cresset check --solve lone/cave-pack.zip").status, 0);
    scratch_file("lone/cave-pack/level-2.level", "@?\n");
    assert_null(chain_zip(&chain, shipped_constants(), &why));
    assert_contains(why.list.items[0].message, "mend level-2.level");
    diag_clear(&why);
    names_free(&chain.paths);
    names_free(&pictures);
    free(added);
    free(copy);
    close_level(&open);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_change_their_order_and_nothing_else),
        cmocka_unit_test(the_new_last_level_leads_where_the_old_one_did),
        cmocka_unit_test(a_lone_level_becomes_a_pack_and_a_zip_with_its_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
