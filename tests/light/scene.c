#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int roll(Scene *scene, int sides) {
    scene->dice = scene->dice * UINT64_C(6364136223846793005) + 1;
    return (int)((scene->dice >> 32) * (uint64_t)sides >> 32);
}

float roll_between(Scene *scene, float low, float high) {
    return low + (high - low) * (float)roll(scene, 1 << 16) / (1 << 16);
}

static crl_rgb roll_rgb(Scene *scene, float most) {
    float channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = roll(scene, 5) ? roll_between(scene, 0, most) : 0;
    return (crl_rgb){channels[0], channels[1], channels[2]};
}

static crl_shine roll_shine(Scene *scene) {
    crl_shine shine = {.color = roll_rgb(scene, 1)};
    shine.range = roll_between(scene, 0.2f, roll(scene, 6) ? 10 : CRL_MAX_RANGE);
    shine.brightness = roll_between(scene, 0, 1);
    return shine;
}

crl_lamp_desc roll_lamp(Scene *scene) {
    crl_lamp_desc desc = {.shine = roll_shine(scene)};
    desc.owner = roll(scene, 3) ? CRL_DECORATOR : CRL_EPHEMERON;
    desc.x = roll_between(scene, 0, (float)scene->grid.width);
    desc.y = roll_between(scene, 0, (float)scene->grid.height);
    desc.transition = roll(scene, 3) ? CRL_STEADY : (crl_transition)(1 + roll(scene, CRL_FLICKER));
    desc.to = roll_shine(scene);
    desc.duration = roll_between(scene, 0.1f, 3);
    desc.phase = roll_between(scene, -3, 3);
    desc.switched = roll(scene, 5) == 0;
    desc.birth = (uint32_t)roll(scene, 3);
    desc.tags = (uint32_t)roll(scene, 4);
    if (scene->has_optics && roll(scene, 2)) {
        desc.spread =
            roll(scene, 4) ? roll_between(scene, 10, 360) : (float)(10 + 350 * roll(scene, 2));
        desc.facing = roll_between(scene, -400, 800);
    }
    return desc;
}

crl_optic roll_optic(Scene *scene) {
    static const crl_optic_kind kinds[] = {CRL_OPTIC_NONE,   CRL_OPTIC_PANE,   CRL_OPTIC_PANE,
                                           CRL_OPTIC_SOURCE, CRL_OPTIC_MIRROR, CRL_OPTIC_MIRROR,
                                           CRL_OPTIC_MIRROR, CRL_OPTIC_PRISM};
    crl_optic optic = {kinds[roll(scene, 8)]};
    optic.color = roll_rgb(scene, 1);
    optic.facing = (crl_compass)roll(scene, 4);
    optic.slant = (crl_slant)roll(scene, 2);
    optic.off = roll(scene, 6) == 0;
    return optic;
}

crl_lamp_desc white_lamp(int x, int y, float range) {
    return (crl_lamp_desc){
        .x = (float)x + 0.5f, .y = (float)y + 0.5f, .shine = {{1, 1, 1}, range, 1}};
}

static crl_world *create_world(const Scene *scene, bool portable) {
    const Grid *grid = &scene->grid;
    crl_world_desc desc = {grid->width, grid->height, grid->opaque, scene->falloff, portable};
    crl_world *world = NULL;
    assert_ok(crl_world_create(&desc, &world));
    return world;
}

void *zeroed(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        abort();
    return block;
}

static void add_random_glow(Scene *scene) {
    int x = roll(scene, scene->grid.width), y = roll(scene, scene->grid.height);
    float strength = roll(scene, 8) ? 2 : CRL_MAX_GLOW;
    scene_set_glow(scene, x, y, roll_rgb(scene, strength));
}

Scene *scene_create(SceneDesc desc) {
    const size_t tiles = (size_t)desc.width * desc.height;
    Scene *scene = zeroed(1, sizeof *scene);
    scene->grid = (Grid){desc.width, desc.height, zeroed(tiles, 1)};
    scene->optics = zeroed(tiles, sizeof *scene->optics);
    scene->has_optics = desc.optics > 0;
    scene->falloff = desc.falloff > 0 ? desc.falloff : 0.2f;
    scene->dice = (uint64_t)(desc.seed + 1) * UINT64_C(0x9e3779b97f4a7c15);
    for (int channel = 0; channel < 3; channel++)
        scene->sources[channel] = zeroed(tiles, sizeof(float));
    for (size_t tile = 0; tile < tiles; tile++)
        scene->grid.opaque[tile] = roll(scene, 100) < desc.wall_percent;

    scene->world = create_world(scene, desc.portable);
    for (int i = 0; i < desc.glow_sources; i++)
        add_random_glow(scene);
    for (int i = 0; i < desc.lamps; i++)
        scene_add_lamp(scene, roll_lamp(scene));
    for (int i = 0; i < desc.optics; i++) {
        const int x = roll(scene, desc.width), y = roll(scene, desc.height);
        scene_set_optic(scene, x, y, roll_optic(scene));
    }
    return scene;
}

static crl_optic optic_of_symbol(char symbol) {
    switch (symbol) {
    case '>': return (crl_optic){CRL_OPTIC_SOURCE, {1, 1, 1}, CRL_EAST};
    case '<': return (crl_optic){CRL_OPTIC_SOURCE, {1, 1, 1}, CRL_WEST};
    case '/': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_SLASH};
    case '\\': return (crl_optic){CRL_OPTIC_MIRROR, .slant = CRL_BACKSLASH};
    case 'P': return (crl_optic){CRL_OPTIC_PRISM};
    case 'Y': return (crl_optic){CRL_OPTIC_PANE, {1, 1, 0}};
    case 'C': return (crl_optic){CRL_OPTIC_PANE, {0, 1, 1}};
    default: return (crl_optic){0};
    }
}

Scene *scene_draw(const char *rows) {
    const int width = (int)strcspn(rows, "\n"), height = (int)strlen(rows) / (width + 1);
    Scene *scene = scene_create((SceneDesc){.width = width, .height = height});
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            scene_set_opaque(scene, x, y, rows[y * (width + 1) + x] == '#');
            scene_set_optic(scene, x, y, optic_of_symbol(rows[y * (width + 1) + x]));
        }
    return scene;
}

void scene_destroy(Scene *scene) {
    crl_world_destroy(scene->world);
    for (int channel = 0; channel < 3; channel++)
        free(scene->sources[channel]);
    free(scene->optics);
    free(scene->grid.opaque);
    free(scene);
}

void scene_set_opaque(Scene *scene, int x, int y, bool opaque) {
    scene->grid.opaque[y * scene->grid.width + x] = opaque;
    assert_ok(crl_set_opaque(scene->world, x, y, opaque));
}

void scene_set_glow(Scene *scene, int x, int y, crl_rgb glow) {
    const int tile = y * scene->grid.width + x;
    scene->sources[0][tile] = glow.r;
    scene->sources[1][tile] = glow.g;
    scene->sources[2][tile] = glow.b;
    assert_ok(crl_set_glow(scene->world, x, y, glow));
}

void scene_set_optic(Scene *scene, int x, int y, crl_optic optic) {
    scene->optics[y * scene->grid.width + x] = optic;
    assert_ok(crl_set_optic(scene->world, x, y, optic));
}

crl_optic scene_optic(const Scene *scene, int x, int y) {
    return scene->optics[y * scene->grid.width + x];
}

void scene_set_time(Scene *scene, double seconds) {
    scene->time = seconds;
    assert_ok(crl_set_time(scene->world, seconds));
}

crl_lamp_id scene_add_lamp(Scene *scene, crl_lamp_desc desc) {
    assert_true(scene->lamp_count < SCENE_MAX_LAMPS);
    SceneLamp *lamp = &scene->lamps[scene->lamp_count++];
    *lamp = (SceneLamp){.desc = desc, .first_x = desc.x, .first_y = desc.y};
    assert_ok(crl_lamp_add(scene->world, &desc, &lamp->id));
    return lamp->id;
}

void scene_remove_lamp(Scene *scene, int index) {
    SceneLamp *lamp = &scene->lamps[index];
    assert_ok(crl_lamp_remove(scene->world, lamp->id));
    memmove(lamp, lamp + 1, (size_t)(--scene->lamp_count - index) * sizeof *lamp);
}

static float wander(Scene *scene, float position, int side) {
    float stride = roll(scene, 3) ? 0.8f : 9;
    return fminf(fmaxf(position + roll_between(scene, -stride, stride), 0), (float)side - 0.01f);
}

static void change_a_lamp(Scene *scene) {
    const int index = roll(scene, scene->lamp_count);
    SceneLamp *lamp = &scene->lamps[index];
    crl_lamp_desc *desc = &lamp->desc;
    switch (roll(scene, 8)) {
    case 0: scene_remove_lamp(scene, index); break;
    case 1:
        desc->off = !desc->off;
        assert_ok(crl_lamp_switch(scene->world, lamp->id, !desc->off));
        break;
    case 2:
    case 3: {
        crl_lamp_desc other = roll_lamp(scene);
        if (roll(scene, 2)) {
            other.x = desc->x;
            other.y = desc->y;
        }
        *desc = other;
        assert_ok(crl_lamp_change(scene->world, lamp->id, desc));
        break;
    }
    default:
        desc->x = wander(scene, desc->x, scene->grid.width);
        desc->y = wander(scene, desc->y, scene->grid.height);
        assert_ok(crl_lamp_move(scene->world, lamp->id, desc->x, desc->y));
    }
}

static void remove_next_glow(Scene *scene, int x, int y) {
    const int width = scene->grid.width;
    for (int tile = y * width + x; tile < width * scene->grid.height; tile++)
        if (scene->sources[0][tile] > 0) {
            scene_set_glow(scene, tile % width, tile / width, (crl_rgb){0});
            return;
        }
}

/* Most tiles have no optic, so this may look for the next that has. */
static void change_an_optic(Scene *scene, int x, int y) {
    const int width = scene->grid.width, last = width * scene->grid.height - 1;
    int tile = y * width + x;
    for (const bool seeks = roll(scene, 4); seeks && tile < last && !scene->optics[tile].kind;)
        tile++;
    if (roll(scene, 8))
        scene_set_optic(scene, tile % width, tile / width, roll_optic(scene));
    else
        scene_set_opaque(scene, tile % width, tile / width, !scene->grid.opaque[tile]);
}

void scene_change_at_random(Scene *scene) {
    const int x = roll(scene, scene->grid.width), y = roll(scene, scene->grid.height);
    switch (scene->has_optics && roll(scene, 2) ? -1 : roll(scene, 16)) {
    case -1: change_an_optic(scene, x, y); break;
    case 0: add_random_glow(scene); break;
    case 1: remove_next_glow(scene, x, y); break;
    case 2: scene_set_time(scene, scene->time + (double)roll_between(scene, -1, 2)); break;
    case 3: crl_trim(scene->world, x, y, roll(scene, 60)); break;
    case 4: scene_add_lamp(scene, roll_lamp(scene)); break;
    default:
        if (roll(scene, 2) && scene->lamp_count > 0)
            change_a_lamp(scene);
        else
            scene_set_opaque(scene, x, y, !grid_is_opaque(&scene->grid, x, y));
    }
    assert_valid(scene->world);
}

crl_world *scene_bake_afresh(const Scene *scene, bool portable) {
    crl_world *world = create_world(scene, portable);
    assert_ok(crl_set_time(world, scene->time));
    const int width = scene->grid.width;
    for (int tile = 0; tile < width * scene->grid.height; tile++) {
        crl_rgb glow = {scene->sources[0][tile], scene->sources[1][tile], scene->sources[2][tile]};
        if (glow.r + glow.g + glow.b > 0)
            assert_ok(crl_set_glow(world, tile % width, tile / width, glow));
        assert_ok(crl_set_optic(world, tile % width, tile / width, scene->optics[tile]));
    }
    for (const SceneLamp *lamp = scene->lamps; lamp < scene->lamps + scene->lamp_count; lamp++) {
        crl_lamp_desc first = lamp->desc;
        if (first.transition == CRL_FLICKER) {
            first.x = lamp->first_x;
            first.y = lamp->first_y;
        }
        crl_lamp_id id;
        assert_ok(crl_lamp_add(world, &first, &id));
        assert_ok(crl_lamp_move(world, id, lamp->desc.x, lamp->desc.y));
    }
    assert_ok(crl_bake_glow(world));
    return world;
}

crl_light scene_light(const Scene *scene, int x, int y) {
    crl_light light;
    assert_ok(crl_read_tile(scene->world, x, y, &light));
    return light;
}

void scene_read_all(const Scene *scene) {
    crl_subchunk subchunk;
    for (int y = 0; y < scene->grid.height; y += CRL_SUBCHUNK)
        for (int x = 0; x < scene->grid.width; x += CRL_SUBCHUNK)
            assert_ok(crl_read_subchunk(scene->world, x / CRL_SUBCHUNK, y / CRL_SUBCHUNK,
                                        CRL_ALL_LAYERS, &subchunk));
}

static void assert_same_planes(const float *const *planes, const float *const *others, int count) {
    const size_t size = sizeof(float[CRL_SUBCHUNK][CRL_SUBCHUNK]);
    for (int i = 0; i < count; i++)
        assert_true(memcmp((const void *)planes[i], (const void *)others[i], size) == 0);
}

void assert_same_bits(const Scene *scene, crl_world *other) {
    for (int row = 0; row * CRL_SUBCHUNK < scene->grid.height; row++)
        for (int column = 0; column * CRL_SUBCHUNK < scene->grid.width; column++) {
            crl_subchunk ours, theirs;
            assert_ok(crl_read_subchunk(scene->world, column, row, CRL_ALL_LAYERS, &ours));
            assert_ok(crl_read_subchunk(other, column, row, CRL_ALL_LAYERS, &theirs));
            assert_same_planes(ours.glow, theirs.glow, 3);
            assert_same_planes(ours.static_rgba, theirs.static_rgba, 4);
            assert_same_planes(ours.dynamic_rgba, theirs.dynamic_rgba, 4);
            assert_same_planes(ours.beam, theirs.beam, 3);
        }
    crl_world_destroy(other);
}

void assert_valid(const crl_world *world) {
    const char *fault = crl_validate(world);
    if (fault)
        fail_msg("%s", fault);
}

void assert_near(float actual, float expected, float tolerance) {
    if (!(fabsf(actual - expected) <= tolerance))
        fail_msg("%.9g is not within %g of %.9g", (double)actual, (double)tolerance,
                 (double)expected);
}

void assert_rgb_near(crl_rgb actual, crl_rgb expected, float tolerance) {
    assert_near(actual.r, expected.r, tolerance);
    assert_near(actual.g, expected.g, tolerance);
    assert_near(actual.b, expected.b, tolerance);
}
