/* Furniture is solid: it stands still, fits its tile, and keeps out of the eye. */
#include "studio.h"

enum { MOST_FACES = 256, BUDGET = 95 };

#define CLOSE 1e-4f

typedef struct Side {
    Vec3 corners[4];
} Side;

typedef struct Sides {
    Side list[MOST_FACES];
    int count;
} Sides;

#define SCENERY(name) "scenery style=" #name

static const char *const SOLIDS[] = {"exit",          "portal name=a",   "checkpoint",
                                     "shooter",       SCENERY(statue),   SCENERY(stalagmite),
                                     SCENERY(barrel), SCENERY(fountain), SCENERY(tree),
                                     SCENERY(column), SCENERY(tomb),     SCENERY(gravestone),
                                     SCENERY(urn),    SCENERY(crystals), SCENERY(stalactite)};

/* The thing is in the middle of the tile at 2,2. */
static const char OPEN_ROOM[] = ".....\n.....\n..X..\n.....\n....@";
static const Point MIDDLE = {2.5f, 2.5f};

/* A portal's twin is walled off out of sight. */
static Game *game_with(const char *thing, int height, const char *map) {
    char *text = text_format("[level]\nheight = %d\n[legend]\nX = %s\nY = %s\n[map]\n%s#####Y",
                             height, thing, strstr(thing, "portal") ? thing : "floor", map);
    Game *game = game_from(text);
    free(text);
    studio_show(game);
    return game;
}

static Sides faces_seen(const Game *game, Point eye) {
    const Look look = look_with(game, "");
    const float yaw = atan2f(MIDDLE.x - eye.x, eye.y - MIDDLE.y) * 180 / PI;
    Image image = studio_shoot((Frame){game, &look, eye_at(eye.x, eye.y, yaw), 1}, 16, 9);
    image_free(&image);
    const Scene *scene = &studio.scene;
    const int quads = scene->props.quads.count;
    Sides faces = {.count = quads + scene->facets[FINISH_METAL].count};
    assert_in_range(faces.count, 0, MOST_FACES);
    for (int n = 0; n < faces.count; n++)
        for (int i = 0; i < 4; i++)
            faces.list[n].corners[i] =
                n < quads ? scene->props.quads.items[n].corners[i].position
                          : scene->facets[FINISH_METAL].items[n - quads].corners[i].position;
    return faces;
}

static Point round_it(int eighth) {
    return point_along(MIDDLE, angle_direction((Angle)(eighth * 8192 + 1000)), 2);
}

static float distance_between(Vec3 a, Vec3 b) {
    const Vec3 off = vec3_along(a, b, -1);
    return sqrtf(vec3_dot(off, off));
}

static bool is_turned_to(const Side *face, Point eye) {
    const Vec3 *at = face->corners;
    const Vec3 normal =
        vec3_unit(vec3_cross(vec3_along(at[2], at[0], -1), vec3_along(at[3], at[1], -1)));
    return vec3_dot(normal, vec3_along(vec3_over(eye, EYE_HEIGHT), at[0], -1)) > CLOSE;
}

static bool has_face(const Sides *faces, const Side *face) {
    for (int n = 0; n < faces->count; n++) {
        float apart = 0;
        for (int i = 0; i < 4; i++)
            apart += distance_between(faces->list[n].corners[i], face->corners[i]);
        if (apart < CLOSE)
            return true;
    }
    return false;
}

/* The greatest that any corner reaches along a direction, from the middle of the floor. */
static float reach_of(const Sides *faces, Vec3 way) {
    float most = -INFINITY;
    for (int n = 0; n < 4 * faces->count; n++)
        most = fmaxf(most, vec3_dot(way, vec3_along(faces->list[n / 4].corners[n % 4],
                                                    vec3_over(MIDDLE, 0), -1)));
    return most;
}

TEST(a_model_shows_the_same_few_faces_to_every_eye_that_they_are_turned_to) {
    for (int n = 0; n < COUNT_OF(SOLIDS); n++) {
        Game *game = game_with(SOLIDS[n], 2, OPEN_ROOM);
        for (int eighth = 0; eighth < 8; eighth++) {
            const Sides here = faces_seen(game, round_it(eighth));
            const Sides there = faces_seen(game, round_it(eighth + 1));
            if (here.count < 5 || here.count > BUDGET)
                fail_msg("%s has %d faces", SOLIDS[n], here.count);
            for (const Side *face = here.list; face < here.list + here.count; face++)
                if (is_turned_to(face, round_it(eighth + 1)) && !has_face(&there, face))
                    fail_msg("%s moves with the eye", SOLIDS[n]);
        }
        game_end(game);
    }
}

TEST(crossed_sheets_do_not_turn_to_the_eye) {
    Game *game = game_with(SCENERY(grass), 2, OPEN_ROOM);
    Vec3 edges[2];
    for (int n = 0; n < 2; n++) {
        faces_seen(game, round_it(n));
        assert_true(studio.scene.sprites.count > 1);
        edges[n] = studio.scene.sprites.items[0].across;
    }
    assert_true(distance_between(edges[0], edges[1]) < CLOSE);
    game_end(game);
}

TEST(a_model_fits_under_the_lowest_roof_and_within_its_tile) {
    for (int n = 0; n < COUNT_OF(SOLIDS); n++) {
        Game *game = game_with(SOLIDS[n], 1, OPEN_ROOM);
        for (int side = 0; side < 4; side++) {
            const Sides faces = faces_seen(game, round_it(2 * side));
            const Vec3 out = {(float)COMPASS[side].x, 0, (float)COMPASS[side].y};
            if (reach_of(&faces, (Vec3){0, 1, 0}) > 1 + CLOSE || reach_of(&faces, out) > 0.5f)
                fail_msg("%s does not fit", SOLIDS[n]);
        }
        game_end(game);
    }
}

TEST(a_column_runs_from_the_floor_to_any_roof) {
    for (int height = 1; height <= 4; height++) {
        Game *game = game_with(SCENERY(column), height, OPEN_ROOM);
        const Sides faces = faces_seen(game, round_it(0));
        assert_near(reach_of(&faces, (Vec3){0, 1, 0}), height, 1e-4);
        assert_near(reach_of(&faces, (Vec3){0, -1, 0}), 0, 1e-4);
        game_end(game);
    }
}

/* A gravestone's inscription is on its front alone. */
static bool shows_its_front(const char *keys, const char *map, Point eye) {
    char *thing = text_format(SCENERY(gravestone) " %s", keys);
    Game *game = game_with(thing, 2, map);
    assert_true(faces_seen(game, eye).count > 0);
    game_end(game);
    free(thing);
    return studio.scene.sprites.count > 0;
}

TEST(a_thing_faces_away_from_its_wall_unless_it_is_given_a_facing) {
    static const char wall_east[] = ".....\n.....\n..X#.\n.....\n....@";
    const Point north_west = {1.5f, 1.5f}, south_east = {2.9f, 4.5f};
    assert_true(shows_its_front("", wall_east, north_west));
    assert_false(shows_its_front("", wall_east, south_east));
    assert_false(shows_its_front("facing=east", wall_east, north_west));
    assert_true(shows_its_front("facing=east", wall_east, south_east));
}

static float nearest_to(const Side *face, Vec3 eye) {
    enum { STEPS = 16 };
    const Vec3 *at = face->corners;
    float nearest = INFINITY;
    for (int i = 0; i <= STEPS; i++) {
        const Vec3 low = vec3_along(at[0], vec3_along(at[1], at[0], -1), (float)i / STEPS);
        const Vec3 high = vec3_along(at[3], vec3_along(at[2], at[3], -1), (float)i / STEPS);
        for (int j = 0; j <= STEPS; j++) {
            const Vec3 point = vec3_along(low, vec3_along(high, low, -1), (float)j / STEPS);
            nearest = fminf(nearest, distance_between(eye, point));
        }
    }
    return nearest;
}

TEST(an_eye_that_walks_through_a_model_never_cuts_a_face) {
    for (int n = 0; n < 2 * COUNT_OF(SOLIDS); n++) {
        Game *game = game_with(SOLIDS[n / 2], 1 + n % 2, OPEN_ROOM);
        for (int step = 0; step < 8 * 14; step++) {
            const int ring = step / 8;
            const Point eye = point_along(MIDDLE, angle_direction((Angle)(step * 8192)),
                                          0.01f + 0.06f * (float)ring);
            const Sides faces = faces_seen(game, eye);
            for (const Side *face = faces.list; face < faces.list + faces.count; face++)
                if (nearest_to(face, vec3_over(eye, EYE_HEIGHT)) < NEAR_PLANE)
                    fail_msg("%s is cut from %g,%g", SOLIDS[n / 2], (double)eye.x, (double)eye.y);
        }
        game_end(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_shows_the_same_few_faces_to_every_eye_that_they_are_turned_to),
        cmocka_unit_test(crossed_sheets_do_not_turn_to_the_eye),
        cmocka_unit_test(a_model_fits_under_the_lowest_roof_and_within_its_tile),
        cmocka_unit_test(a_column_runs_from_the_floor_to_any_roof),
        cmocka_unit_test(a_thing_faces_away_from_its_wall_unless_it_is_given_a_facing),
        cmocka_unit_test(an_eye_that_walks_through_a_model_never_cuts_a_face),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
