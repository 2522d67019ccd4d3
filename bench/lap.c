#include "lap.h"

#include "game/rules.h"

#include <stdlib.h>

#define QUAD_DEPTH 2.0f /* Most of the pixels of a frame are about this far off. */

enum { BLAST_EVERY = 30 };

static const Data DATA = {.own = DATA_FOLDER};
static const Data FIRST_RELEASE = {DATA_FOLDER "/tests/formats/0.1.0/data/copied", DATA_FOLDER};
static const float ASPECT = (float)FRAME_WIDTH / FRAME_HEIGHT;

static void fill_quad(QuadBuffer *buffer) {
    const float up = QUAD_DEPTH * tanf(radians(DEFAULT_FIELD_OF_VIEW) / 2);
    Quad quad;
    for (int i = 0; i < 4; i++) {
        const float x = (i == 1 || i == 2 ? up : -up) * ASPECT, y = i < 2 ? -up : up;
        quad.corners[i] = (Vertex){.position = {x, y, -QUAD_DEPTH},
                                   .uv = {x, -y},
                                   .tint = {1, 1, 1},
                                   .around = {PATCH_NONE, PATCH_NONE, PATCH_NONE, PATCH_NONE}};
    }
    quad_buffer_fill(buffer, SURFACE_ATTRIBUTES, sizeof(Vertex), &quad, 1);
}

Lap *lap_create(const Course *course, const Constants *constants, Filter filter, float speed) {
    Lap *lap = memory_zeroed(1, sizeof *lap);
    lap->course = course;
    lap->speed = speed;
    lap->look = look_of(constants, &course->level);
    lap->settings = settings_default();
    lap->renderer.textures.filter = filter;
    fill_quad(&lap->quad);

    Diag diag = {0};
    Names files = {0};
    if (programs_load(&lap->renderer.programs, &DATA, constants, &files, &diag) &&
        programs_load(&lap->quad_programs, &FIRST_RELEASE, constants, &files, &diag))
        renderer_load_pictures(&lap->renderer, &course->level, &DATA, &files, &diag);
    names_free(&files);
    if (diag_flush(&diag))
        return lap;
    lap_destroy(lap);
    return NULL;
}

void lap_turn_effects_off(Lap *lap) {
    static const char *const names[] = {"LIGHT_DETAIL", "RELIEF", "SHAFTS", "BLOOM"};
    for (int i = 0; i < COUNT_OF(names); i++)
        lap->look.values[constants_find(lap->look.constants, span_of(names[i]))] =
            (ConstantValue){0};
}

void lap_destroy(Lap *lap) {
    if (!lap)
        return;
    game_destroy(lap->game);
    quad_buffer_free(&lap->quad);
    programs_free(&lap->quad_programs);
    canvas_free(&lap->canvas);
    renderer_free(&lap->renderer);
    free(lap);
}

void lap_restart(Lap *lap) {
    const Inventory armed = {FULL_HEALTH, {1, 1}, WEAPON_WAND, 3, 3, 3};
    game_destroy(lap->game);
    lap->game = game_create(&lap->course->level, &armed);
    lap->frame = lap->blasted_at = 0;
    renderer_forget_world(&lap->renderer);
    lap_draw_game(lap);
    glFinish();
}

static Frame next_frame(Lap *lap) {
    const int lamp_ticks = lap->settings.values[SETTING_LAMP_TICKS];
    lap->frame++;
    world_expect(crl_set_time(lap->game->world->light,
                              (double)(lap->frame - lap->frame % lamp_ticks) / TICKS_PER_SECOND));
    return (Frame){.game = lap->game,
                   .look = &lap->look,
                   .camera = course_camera(lap->course, (float)lap->frame * lap->speed),
                   .share = 1,
                   .effects = lap->effects,
                   .seconds = (double)lap->frame / TICKS_PER_SECOND};
}

void lap_draw_bare(Lap *lap) {
    Frame frame = next_frame(lap);
    frame.bare = true;
    renderer_draw(&lap->renderer, &frame);
}

/* Sets off a bomb in plain view: before each wall on the route, and twice a second anyway. */
static void blast_ahead(Lap *lap) {
    const float distance = (float)lap->frame * lap->speed + RUN_UP - 1;
    const Tile beyond = tile_at(course_point(lap->course, distance + 1));
    if (!world_is_wall(lap->game->world, beyond) && lap->frame < lap->blasted_at + BLAST_EVERY)
        return;
    lap->blasted_at = lap->frame;
    thing_spawn(lap->game, (Thing){.kind = KIND_LIT_BOMB,
                                   .at = tile_centre(tile_at(course_point(lap->course, distance))),
                                   .timer = 1});
}

void lap_draw_game(Lap *lap) {
    Game *game = lap->game;
    const Frame frame = next_frame(lap);
    const Angle yaw = angle_from_degrees(frame.camera.yaw);
    game_place_player(game, frame.camera.at, yaw);
    game->player.shielded = TICKS_PER_SECOND;
    game->player.inventory.health = FULL_HEALTH;
    if (lap->course->breaks_walls)
        blast_ahead(lap);
    game_step(game, (Input){.yaw = yaw, .buttons = BUTTON_ATTACK});
    lap->met_a_wall |= world_is_wall(game->world, tile_at(frame.camera.at));
    scene_note_events(&lap->renderer.scene, game);

    renderer_draw(&lap->renderer, &frame);
    lap->quads_drawn += lap->renderer.surfaces.counts.quads;
    canvas_begin(&lap->canvas, &lap->renderer.atlas, FRAME_WIDTH, FRAME_HEIGHT);
    hud_fit(&lap->canvas);
    hud_draw(&(Hud){0}, &lap->canvas, &(HudFrame){game, &lap->look, &lap->settings, frame.seconds});
    renderer_draw_overlay(&lap->renderer, &lap->canvas.overlay, FRAME_WIDTH, FRAME_HEIGHT);
}

void lap_draw_quad(Lap *lap) {
    const Texture *texture =
        &lap->renderer.textures
             .list[lap->course->level.entries.items[ENTRY_OUTSIDE].terrain.texture];
    const Frame frame = {.camera = {.field_of_view = DEFAULT_FIELD_OF_VIEW, .aspect = ASPECT}};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    const Program *program = frame_use(&frame, &lap->quad_programs, PROGRAM_SURFACE, &lap->look);
    glUniform1f(program->texture_aspect, texture->aspect);
    glBindTexture(GL_TEXTURE_2D, texture->id);
    glBindVertexArray(lap->quad.array);
    indices_draw_in_order(&lap->renderer.order, 1);
}
