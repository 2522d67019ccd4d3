/* The renderer does little, and what it leaves out never shows. */
#include "studio.h"

/* It frees the text. */
static Game *shown_game(Buffer text) {
    Game *game = game_from(text.text);
    free(text.text);
    studio_show(game);
    return game;
}

static Game *random_game(uint64_t seed, int side, int walls_in_100) {
    static const char things[] = "TT**~~,,==++cOub>s";
    Random random = {seed};
    Buffer text = {0};
    buffer_format(&text, "height = %d\n[map]\n@", 1 + (int)(seed % 4));
    for (int i = 1; i < side * side; i++) {
        const int roll = random_below(&random, 100);
        buffer_format(&text, "%s%c", i % side ? "" : "\n",
                      roll < walls_in_100 ? '#'
                      : roll < 91         ? '.'
                                          : things[random_below(&random, COUNT_OF(things) - 1)]);
    }
    return shown_game(text);
}

/* Patches of terrain of every height, roofed and open, with walls and things among them. */
static Game *random_terraces(uint64_t seed, int side) {
    static const char terrains[] = "...ooo123456789_,~", things[] = "########+ST*OcI";
    Random random = {seed};
    Buffer text = {0};
    buffer_format(
        &text,
        "height = %d\n[legend]\no = floor sky=true\n1 = floor rise=0.5 sky=true height=1\n"
        "2 = floor rise=1 sky=true height=8\n3 = floor rise=-1 height=0 sky=true\n4 = floor "
        "height=8\n"
        "5 = floor rise=-1 height=0.25\n6 = floor rise=1 height=5\n7 = water rise=0.5 height=3\n"
        "8 = chasm sky=true\n9 = floor rise=-0.3 height=3.3\n_ = chasm rise=-0.5\nS = door "
        "secret=true\n"
        "I = scenery style=tree\n[map]\n@",
        1 + (int)(seed % 4));
    for (int i = 1; i < side * side; i++) {
        const uint32_t patch = hash_tile(i % side / 3 + (int)seed * 100, i / side / 4);
        buffer_format(&text, "%s%c", i % side ? "" : "\n",
                      patch % 7 == 0 ? '#'
                      : random_below(&random, 100) < 14
                          ? things[random_below(&random, COUNT_OF(things) - 1)]
                          : terrains[patch / 7 % (COUNT_OF(terrains) - 1)]);
    }
    return shown_game(text);
}

/* Optics and furniture, crowded among walls that are low enough to look over. */
static Game *random_workshops(uint64_t seed, int side) {
    static const char things[] = "####++BBBgggGPP/\\TTIJJJK";
    Random random = {seed};
    Buffer text = {0};
    buffer_format(&text,
                  "height = %d\n[legend]\no = floor sky=true height=1\n1 = floor rise=1 sky=true\n"
                  "B = beam facing=%d\ng = glass color=#0f0\nG = glass movable=true\nP = prism\n"
                  "I = scenery style=tree\nJ = scenery style=fountain size=1.5\nK = scenery "
                  "style=column\n[map]\n@",
                  1 + (int)(seed % 3), (int)(seed % 4) * 90);
    for (int i = 1; i < side * side; i++) {
        const uint32_t patch = hash_tile(i % side / 2 + (int)seed * 100, i / side / 5);
        buffer_format(&text, "%s%c", i % side ? "" : "\n",
                      patch % 5 == 0 ? '#'
                      : random_below(&random, 100) < 25
                          ? things[random_below(&random, COUNT_OF(things) - 1)]
                          : ".oo1"[seed % 2 * (patch / 5 % 4)]);
    }
    return shown_game(text);
}

static Game *random_halls(uint64_t seed, int side) {
    return random_game(seed, side, seed < 4 ? 6 : 25);
}

static Camera random_camera(Random *random, const Game *game) {
    Camera camera = eye_at(0, 0, random_between(random, 0, 360));
    do {
        camera.at.x = random_between(random, 0, (float)game->level->width);
        camera.at.y = random_between(random, 0, (float)game->level->height);
    } while (world_is_opaque(game->world, tile_at(camera.at)));
    /* Half stand where rounding is at its worst: square to the grid, in the middle of a tile. */
    const Point centre = tile_centre(tile_at(camera.at));
    const bool square = random_below(random, 2);
    camera.at = square
                    ? centre
                    : (Point){mix(centre.x, camera.at.x, 0.4f), mix(centre.y, camera.at.y, 0.4f)};
    camera.height += tile_rise(game->level, tile_at(camera.at));
    camera.yaw = square ? 45 * floorf(camera.yaw / 45) : camera.yaw;
    camera.pitch = random_below(random, 2) ? 0 : random_between(random, -85, 85);
    camera.field_of_view = random_below(random, 2) ? 100 : DEFAULT_FIELD_OF_VIEW;
    return camera;
}

static int count_differing(const Image *a, const Image *b) {
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count +=
            abs(a->pixels[i].r - b->pixels[i].r) > 2 || abs(a->pixels[i].b - b->pixels[i].b) > 2;
    return count;
}

/* Returns the share of the quads that are drawn. */
static float expect_culling_not_to_show(Game *(*make)(uint64_t seed, int side), int side) {
    static const char *const looks[] = {"", "FOG_DENSITY=0 DARKNESS_DISTANCE=1e5",
                                        "FOG_DENSITY=0 DARKNESS_DISTANCE=2",
                                        "FOG_DENSITY=0.4 LIGHT_GAIN=4 FOG_COLOR=0.5,0.5,0.5"};
    Random random = {11};
    int culled_quads = 0, all_quads = 0;
    for (int seed = 0; seed < 8; seed++) {
        Game *game = make((uint64_t)seed, side);
        for (int shot = 0; shot < 24; shot++) {
            const Look look = look_with(game, looks[shot % COUNT_OF(looks)]);
            Frame frame = {game, &look, random_camera(&random, game)};
            Image culled = studio_shoot(frame, 192, 108);
            culled_quads += studio.surfaces.counts.quads;
            frame.unculled = true;
            Image whole = studio_shoot(frame, 192, 108);
            all_quads += studio.surfaces.counts.quads;
            /* Where two faces meet at one depth, a lone pixel goes to whichever is drawn first. */
            const int differing = count_differing(&culled, &whole);
            if (differing > 2)
                fail_msg("level %d, shot %d: %d pixels differ", seed, shot, differing);
            image_free(&culled);
            image_free(&whole);
        }
        game_end(game);
    }
    return (float)culled_quads / (float)all_quads;
}

TEST(culling_never_shows) {
    assert_true(expect_culling_not_to_show(random_halls, 36) * 8 < 1);
}

TEST(nor_does_it_among_steps_and_towers) {
    assert_true(expect_culling_not_to_show(random_terraces, 36) * 4 < 1);
}

TEST(nor_among_optics_and_furniture) {
    assert_true(expect_culling_not_to_show(random_workshops, 20) * 4 < 1);
}

static int metal_drawn(const Game *game, Camera camera) {
    const Look look = look_with(game, "");
    Image image = studio_shoot((Frame){game, &look, camera}, 64, 36);
    image_free(&image);
    return studio.scene.facets[FINISH_METAL].count;
}

TEST(a_model_is_left_out_though_the_sky_over_it_or_a_corner_of_its_tile_shows) {
    Game *game = game_from("height = 1\n[legend]\no = floor sky=true\nB = floor sky=true + "
                           "beam\n[map]\nB#o\no#o\no#o\no#o\noo@");
    studio_show(game);
    assert_true(metal_drawn(game, eye_at(0.5f, 3.5f, 0)) > 20);
    assert_int_equal(metal_drawn(game, eye_at(2.5f, 0.5f, 270)), 0);
    assert_true(visible_has(&studio.visible, game->world, (Tile){0, 0}));
    game_end(game);
    game = game_from("[legend]\nB = beam\n[map]\nB#.\n.#.\n.#.\n.#.\n..@");
    studio_show(game);
    assert_int_equal(metal_drawn(game, eye_at(1.235f, 4.75f, 340)), 0);
    assert_true(studio.visible.list.items[0].ground & seen_bit((Tile){0, 0}));
    game_end(game);
}

TEST(faces_go_near_to_far_and_floors_last) {
    Game *game = random_workshops(2, 20);
    Random random = {5};
    for (int shot = 0; shot < 20; shot++) {
        const Camera camera = random_camera(&random, game);
        metal_drawn(game, camera);
        const Surfaces *surfaces = &studio.surfaces;
        float farthest = 0;
        for (int i = 0; i < surfaces->order.batches.count; i++) {
            const Batch batch = surfaces->order.batches.items[i];
            const Faces *faces =
                batch.mesh < 0 ? &surfaces->prop_faces : &surfaces->cache.items[batch.mesh].faces;
            const Face *face = &faces->items[surfaces->order.quads.items[batch.first]];
            const Vec3 twice = vec3_along(face->corners[0], face->corners[2], 1);
            const float distance =
                face->tag.level
                    ? 1000
                    : fmaxf(point_distance(camera.at, (Point){twice.x / 2, twice.z / 2}), 2);
            assert_true(distance * 1.42f > farthest);
            farthest = fmaxf(farthest, distance);
        }
    }
    game_end(game);
}

TEST(without_the_fine_light_a_mesh_has_one_batch_for_each_texture) {
    Game *game = random_workshops(2, 20);
    const Look look = look_with(game, "LIGHT_SMOOTHING=0");
    Random random = {5};
    Image image = studio_shoot((Frame){game, &look, random_camera(&random, game)}, 320, 360);
    const Batch *batches = studio.surfaces.order.batches.items;
    assert_true(studio.surfaces.order.batches.count > 2);
    for (int i = 0; i < studio.surfaces.order.batches.count; i++) {
        assert_false(batches[i].close);
        for (int j = 0; j < i; j++)
            assert_false(batches[i].mesh == batches[j].mesh &&
                         batches[i].texture == batches[j].texture);
    }
    image_free(&image);
    game_end(game);
}

TEST(close_faces_look_the_same_without_mipmaps) {
    Game *game = random_workshops(5, 20);
    const Look look = look_with(game, "AMBIENT=3");
    Random random = {7};
    int close = 0;
    for (int shot = 0; shot < 24; shot++) {
        const Frame frame = {game, &look, random_camera(&random, game), .effects = EFFECTS_MEDIUM};
        Image images[2];
        /* A texture that passes for a finer one keeps its mipmaps. */
        for (int finer = 1; finer >= 0; finer--) {
            for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
                studio.textures.list[i].width = CLOSE_TEXELS + finer;
            images[finer] = studio_shoot(frame, 320, 360);
        }
        for (int i = 0; i < studio.surfaces.order.batches.count; i++)
            close += studio.surfaces.order.batches.items[i].close;
        assert_in_range(count_differing(&images[0], &images[1]), 0, 20);
        image_free(&images[0]);
        image_free(&images[1]);
    }
    assert_true(close > 24);
    game_end(game);
}

typedef struct Edge {
    Vec3 from, to;
} Edge;

static bool lies_within(Vec3 point, Edge edge) {
    return edge.from.x == edge.to.x && edge.from.z == edge.to.z && point.x == edge.to.x &&
           point.z == edge.to.z && point.y > fminf(edge.from.y, edge.to.y) &&
           point.y < fmaxf(edge.from.y, edge.to.y);
}

/* A corner that lies part of the way along another face's edge is what leaves a crack. */
TEST(faces_meet_corner_to_corner_and_no_texture_is_stretched) {
    for (int seed = 0; seed < 12; seed++) {
        Game *game = random_terraces((uint64_t)seed, 16);
        ARRAY(Edge) edges = {0};
        Mesh mesh = {0};
        for (int n = 0; n < 4; n++) {
            Patch patch;
            patch_read(&patch, game->world, n % 2, n / 2, LAYER_ALL);
            mesh_build(&mesh, game->world, n % 2, n / 2, &patch);
            for (int i = 0; i < 4 * mesh.quads.count; i++) {
                const Vertex *from = &mesh.quads.items[i / 4].corners[i % 4];
                const Vertex *to = &mesh.quads.items[i / 4].corners[(i + 1) % 4];
                const Vec3 way = vec3_along(to->position, from->position, -1);
                const float painted = hypotf(to->uv[0] - from->uv[0], to->uv[1] - from->uv[1]);
                assert_true(sqrtf(vec3_dot(way, way)) < painted + 1e-4f);
                ARRAY_PUSH(edges, (Edge){from->position, to->position});
            }
        }
        int cracks = 0;
        for (int i = 0; i < edges.count; i++)
            for (int j = 0; j < edges.count && edges.items[i].from.y != edges.items[i].to.y; j++)
                cracks += lies_within(edges.items[j].from, edges.items[i]);
        assert_int_equal(cracks, 0);
        free(edges.items);
        mesh_free(&mesh);
        game_end(game);
    }
}

/* In a white fog that is too thin to show, only a hole in the mesh is white. */
TEST(no_face_is_missing_under_the_horizon) {
    Random random = {3};
    for (int seed = 0; seed < 8; seed++) {
        Game *game = random_terraces((uint64_t)seed, 20);
        const Look look = look_with(
            game, "FOG_DENSITY=0.001 FOG_COLOR=1,1,1 AMBIENT=0.2 LIGHT_GAIN=0 SKY_BRIGHTNESS=0");
        for (int shot = 0; shot < 20; shot++) {
            Camera camera = random_camera(&random, game);
            camera.pitch = -50;
            camera.field_of_view = 60;
            Image image = studio_shoot((Frame){game, &look, camera, .bare = true}, 160, 90);
            for (int i = 0; i < image.width * image.height; i++)
                if (image.pixels[i].g > 250 && tile_rise(game->level, tile_at(camera.at)) <= 0)
                    fail_msg("level %d, shot %d has a hole", seed, shot);
            image_free(&image);
        }
        game_end(game);
    }
}

/* Gives every frame an outline that leaves nothing out, until the atlas is next read. */
static void fill_outlines(Atlas *atlas) {
    for (Sheet sheet = SHEET_LOGO + 1; sheet < SHEET_COUNT; sheet++) {
        const int side = atlas->rects[sheet].height / 2;
        for (int i = 0; side > 0 && i < 2 * atlas->rects[sheet].width / side; i++)
            atlas->outlines.items[atlas->first_outline[sheet] + i] =
                (Outline){{{0, 0, side, side}}};
    }
    atlas->stamp = 0;
}

TEST(cutting_sprites_to_their_outlines_never_shows) {
    Game *game = game_from("T.u.\n.b=.\n>.s.\n...@");
    const Look look = look_with(game, "AMBIENT=3");
    for (int shot = 0; shot < 6; shot++) {
        Frame frame = {game, &look, eye_at(3.6f, 3.3f - 0.4f * (float)shot, 290), .seconds = shot};
        frame.camera.pitch = -7 * (float)shot;
        studio_show(game);
        Image cut = studio_shoot(frame, 320, 180);
        fill_outlines(&studio.atlas);
        Image whole = studio_shoot(frame, 320, 180);
        /* A pixel on the very edge of a texel may go to either side of it. */
        assert_in_range(count_differing(&cut, &whole), 0, 320 * 180 / 1000);
        image_free(&cut);
        image_free(&whole);
    }
    game_end(game);
}

static int quads_of(const char *text) {
    Game *game = game_from(text);
    Mesh mesh = {0};
    Patch patch;
    patch_read(&patch, game->world, 0, 0, LAYER_ALL);
    mesh_build(&mesh, game->world, 0, 0, &patch);
    const int count = mesh.quads.count;
    mesh_free(&mesh);
    game_end(game);
    return count;
}

TEST(no_hidden_face_is_built) {
    assert_int_equal(quads_of("#####\n#####\n##@##\n#####"), 2 + 4);
    assert_int_equal(quads_of("@.\n.."), 4 * 2 + 8);
    assert_int_equal(quads_of("@..\n.#.\n..."), 8 * 2 + 12 + 4);
}

static void draw(const Game *game, const Look *look, Camera camera) {
    Image image = studio_shoot((Frame){game, look, camera, .unculled = true}, 32, 18);
    image_free(&image);
}

TEST(animation_rebuilds_no_mesh_and_an_edit_only_those_it_touches) {
    char *text = text_format("glow_falloff = 1\n[map]\n@.T%044d\n", 0);
    for (char *at = strchr(text, '@'); *at; at++)
        *at = *at == '0' ? '.' : *at;
    Game *game = game_from(text);
    studio_show(game);
    const Look look = look_with(game, "");
    draw(game, &look, eye_at(0.5f, 0.5f, 90));
    const uint64_t built = studio.surfaces.counts.meshes_built,
                   relit = crl_read_counters(game->world->light).dynamic_subchunks;
    draw(game, &look, eye_at(0.5f, 0.5f, 90));
    assert_int_equal(crl_read_counters(game->world->light).dynamic_subchunks, relit);
    crl_set_time(game->world->light, 0.3);
    draw(game, &look, eye_at(0.5f, 0.5f, 90));
    assert_true(crl_read_counters(game->world->light).dynamic_subchunks > relit);
    assert_int_equal(studio.surfaces.counts.meshes_built, built);
    game_edit_tile(game, (Tile){28, 0}, level_find_entry(game->level, '*'));
    draw(game, &look, eye_at(0.5f, 0.5f, 90));
    assert_in_range(studio.surfaces.counts.meshes_built - built, 1, 2);
    game_end(game);
    free(text);
}

TEST(a_steady_frame_allocates_nothing) {
    Game *game = random_game(2, 36, 6);
    const Look look = look_with(game, "");
    uint64_t ours = 0, lights = 0;
    game->player.shielded = 1 << 30;
    for (int frame = 0; frame < 900; frame++) {
        if (frame == 600) {
            ours = memory_allocations();
            lights = crl_read_counters(game->world->light).allocations;
        }
        game_step(game, (Input){0});
        crl_set_time(game->world->light, frame / 60.0);
        Camera camera = eye_at(0.5f, 0.5f, (float)(frame * 3 % 360));
        camera.aspect = 1.7f;
        renderer_draw(&studio, &(Frame){game, &look, camera, .seconds = frame / 60.0});
    }
    assert_int_equal(memory_allocations(), ours);
    assert_int_equal(crl_read_counters(game->world->light).allocations, lights);
    game_end(game);
}

TEST(meshes_far_behind_are_let_go) {
    Game *game = random_game(1, 400, 3);
    const Look look = look_with(game, "");
    for (int step = 0; step < 1200; step++) {
        const Point at = tile_centre((Tile){step * 4 % 400, step / 100 * 32});
        Camera camera = eye_at(at.x, at.y, 90);
        camera.aspect = 1.7f;
        if (!tile_is_filled(game->world, tile_at(camera.at)))
            renderer_draw(&studio, &(Frame){game, &look, camera, .bare = true});
    }
    assert_true(studio.surfaces.counts.meshes_built > 1500 && studio.surfaces.cache.count <= 256);
    game_end(game);
}

TEST(sheets_too_large_for_the_driver_are_refused) {
    Atlas atlas = {.max_side = 1024};
    Diag diag = {0};
    assert_false(atlas_load(&atlas, NULL, shipped_data(), NULL, &diag));
    assert_contains(diag.list.items[0].message, "driver's limit is 1024");
    assert_null(atlas.image.pixels);
    diag_clear(&diag);
}

TEST(the_ground_behind_a_wall_is_not_taken_to_be_seen) {
    Game *game = game_from("[legend]\no = floor sky=true\n[map]\nooo#o\nooo#o\nooo#o\no@o#o");
    Visible visible = {0};
    for (int yaw = 0; yaw < 360; yaw += 15) {
        Camera camera = eye_at(2.6f, 2.1f, (float)yaw);
        camera.aspect = 2;
        visible_cast(&visible, game->world, &camera, 20);
        for (int y = 0; y < 4; y++)
            assert_false(visible.list.items[0].ground & seen_bit((Tile){4, y}));
    }
    visible_free(&visible);
    game_end(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_never_shows),
        cmocka_unit_test(nor_does_it_among_steps_and_towers),
        cmocka_unit_test(nor_among_optics_and_furniture),
        cmocka_unit_test(a_model_is_left_out_though_the_sky_over_it_or_a_corner_of_its_tile_shows),
        cmocka_unit_test(faces_go_near_to_far_and_floors_last),
        cmocka_unit_test(without_the_fine_light_a_mesh_has_one_batch_for_each_texture),
        cmocka_unit_test(close_faces_look_the_same_without_mipmaps),
        cmocka_unit_test(faces_meet_corner_to_corner_and_no_texture_is_stretched),
        cmocka_unit_test(no_face_is_missing_under_the_horizon),
        cmocka_unit_test(cutting_sprites_to_their_outlines_never_shows),
        cmocka_unit_test(no_hidden_face_is_built),
        cmocka_unit_test(animation_rebuilds_no_mesh_and_an_edit_only_those_it_touches),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(meshes_far_behind_are_let_go),
        cmocka_unit_test(sheets_too_large_for_the_driver_are_refused),
        cmocka_unit_test(the_ground_behind_a_wall_is_not_taken_to_be_seen),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
