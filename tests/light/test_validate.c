/* Damages a sound world in one way at a time, through the library's own headers. */
#include "scene.h"

#include "light/world.h"

#include <string.h>

/* Every cache is filled. The slots hold two decorators, two ephemera, and a removed lamp. */
static Scene *sound_scene(void) {
    Scene *scene = scene_create((SceneDesc){.width = 80, .height = 16});
    for (int i = 0; i < 5; i++) {
        crl_lamp_desc desc = white_lamp(2 + i, 3, 4);
        desc.owner = i < 2 ? CRL_DECORATOR : CRL_EPHEMERON;
        scene_add_lamp(scene, desc);
    }
    scene_remove_lamp(scene, 4);
    scene_set_glow(scene, 3, 3, (crl_rgb){2, 1, 1});
    scene_set_glow(scene, 9, 3, (crl_rgb){1, 1, 2});
    assert_ok(crl_set_gap(scene->world, 4, 5, 0.5f, false));
    assert_ok(crl_set_gap(scene->world, 70, 5, 0.5f, false));
    scene_read_all(scene);
    crl_fine_tile tiles[SUBCHUNK_TILES];
    assert_ok(crl_read_fine(scene->world, 0, 0, UINT64_MAX, tiles));
    assert_valid(scene->world);
    return scene;
}

/* Does one kind of damage, and returns words that its report must hold. NULL ends the list. */
static const char *damage(crl_world *world, int kind) {
    lamp *lamps = world->lamps.slots;
    layer_cell *fixed = world_cell(world, LAYER_STATIC, 0, 0);
    layer_cell *dynamic = world_cell(world, LAYER_DYNAMIC, 0, 0);
    glow_chunk *chunk = world->glow.chunks;
    fine_store *fine = &world->fine;
    switch (kind) {
    case 0: world->lamps.first_free = 0; return "free list misses";
    case 1: lamps[4].next_free = 4; return "free list does not end";
    case 2: lamps[0].desc.x = 40.5f; return "description";
    case 3: lamps[0].light.brightness = 0.5f; return "lamp's light";
    case 4: opacity_toggle(&world->map, 3, 4); return "kept sight";
    case 5: fixed->count = fixed->capacity + 1; return "room";
    case 6: fixed->roster[1] = 4; return "holds no lamp";
    case 7: fixed->roster[1] = 2; return "outside its layer";
    case 8: lamps[2].rank.serial = 9; return "roster is out of order";
    case 9: fixed->count--; return "missing from a roster";
    case 10: world->resident_chunks.right = 1; return "lamp light is kept outside";
    case 11: fixed->stamp = world->last_stamp + 1; return "stamp";
    case 12: dynamic->terms[1].seen[3] ^= 1; return "terms";
    case 13: dynamic->term_count--; return "terms";
    case 14: fixed->planes->rgba[1][27] /= 2; return "lamp light is stale";
    case 15: chunk->sources.items[1].tile = 0; return "sources are out of order";
    case 16: chunk->reach = 1; return "reaches farther";
    case 17:
        crl_trim(world, -1, -1, 0);
        assert_ok(crl_bake_glow(world));
        world->resident_chunks.right = 1;
        return "glow is kept outside";
    case 18: chunk->values = NULL; return "not kept";
    case 19: opacity_toggle(&world->map, 12, 3); return "glow is stale";
    case 20: fine->gap_count = CRL_MAX_GAPS + 1; return "number of gaps";
    case 21: fine->gaps[1].width = 1; return "width";
    case 22: fine->gaps[1].x = 4; return "two gaps";
    case 23: fine->written--; return "never written";
    case 24: fine->gaps[0].width = 0.25f; return "missed a change";
    case 25: fine->ring[lamps[1].fine.ring_offset + 2] ^= 1; return "kept fine sight";
    default: return NULL;
    }
}

static Scene *sound_optics(void) {
    Scene *scene = scene_draw(">.Y.\\...\n"
                              "........\n"
                              "........\n");
    crl_lamp_desc desc = white_lamp(0, 1, 6);
    desc.spread = 120;
    desc.facing = 90;
    scene_add_lamp(scene, desc);
    scene_read_all(scene);
    crl_fine_tile tiles[SUBCHUNK_TILES];
    assert_ok(crl_read_fine(scene->world, 0, 0, UINT64_MAX, tiles));
    assert_valid(scene->world);
    return scene;
}

static const char *damage_optics(crl_world *world, int kind) {
    optic_cell *cell = world->optics.cells[0];
    optic *source = &cell->optics[0], *pane = &cell->optics[1], *mirror = &cell->optics[2];
    lamp *coned = world->lamps.slots;
    switch (kind) {
    case 0: cell->panes = 0; return "do not match its bits";
    case 1: world->optics.pane_count++; return "count of panes";
    case 2: opacity_toggle(&world->glow_map, 2, 0); return "what stops glow";
    case 3: source->desc.off = true; return "beam is stale";
    case 4: pane->runs[CRL_EAST].rays[1].value = 0; return "beam is stale";
    case 5: mirror->desc.slant = CRL_SLASH; return "beam is stale";
    case 6: opacity_toggle(&world->map, 4, 1); return "tiles that it crosses";
    case 7: cell->behind[5][CRL_EAST] = 3; return "does not reach it";
    case 8: cell->loose = 1; return "beams to trace";
    case 9: world->lamps.has_had_cones = false; return "no sum looks for";
    case 10: coned->desc.facing = 180; return "lamp light is stale";
    default: return NULL;
    }
}

static void assert_all_named(Scene *(*sound)(void), const char *(*harm)(crl_world *, int)) {
    const char *expected = "";
    for (int kind = 0; expected; kind++) {
        Scene *scene = sound();
        expected = harm(scene->world, kind);
        const char *fault = crl_validate(scene->world);
        if (expected && !(fault && strstr(fault, expected)))
            fail_msg("damage %d: '%s' lacks '%s'", kind, fault ? fault : "", expected);
        scene_destroy(scene);
    }
}

static void each_kind_of_damage_is_named(void **state) {
    (void)state;
    assert_all_named(sound_scene, damage);
    assert_all_named(sound_optics, damage_optics);
}

static void validating_changes_nothing(void **state) {
    (void)state;
    Scene *scene = sound_scene();
    crl_world before;
    memcpy(&before, scene->world, sizeof before);
    assert_valid(scene->world);
    assert_memory_equal(&before, scene->world, sizeof before);
    assert_same_bits(scene, scene_bake_afresh(scene, false));
    scene_destroy(scene);
    assert_valid(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_damage_is_named),
        cmocka_unit_test(validating_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
