#include "render/renderer.h"

#include <stdlib.h>

#define CALM_LAG 0.25f /* Seconds. */

enum { TRIM_STRIDE = 32, TRIM_MARGIN = 96, DEBUG_DEPTH = 48 };

const char *const VIEW_NAMES[VIEW_COUNT + 1] = {"normal",  "texture",  "glow", "static",
                                                "dynamic", "darkness", "fog",  "subchunks"};

/* A term is shown alone by setting the constants so that the others drop out. */
static const struct {
    Layers layers;
    float ambient, gain; /* Over plain white, unless textured. */
    bool textured, darkened, fogged;
} VIEWS[VIEW_COUNT] = {
    [VIEW_NORMAL] = {LAYER_ALL},
    [VIEW_TEXTURE] = {LAYER_ALL, 1, 0, .textured = true},
    [VIEW_GLOW] = {LAYER_GLOW, 0, 0.5f},
    [VIEW_STATIC] = {LAYER_STATIC, 0, 0.5f},
    [VIEW_DYNAMIC] = {LAYER_DYNAMIC, 0, 0.5f},
    [VIEW_DARKNESS] = {LAYER_ALL, 1, 0, .darkened = true},
    [VIEW_FOG] = {LAYER_ALL, 1, 0, .fogged = true},
    [VIEW_SUBCHUNKS] = {LAYER_ALL, 0.6f, 2.5f, .textured = true},
};

static void override(Look *look, const char *name, float value) {
    const int number = constants_find(look->constants, span_of(name));
    if (number >= 0)
        look->values[number] = (ConstantValue){{value, value, value, value}};
}

static Look look_for_view(const Look *normal, View view) {
    Look look = *normal;
    if (view == VIEW_NORMAL)
        return look;
    override(&look, "AMBIENT", VIEWS[view].ambient);
    override(&look, "LIGHT_GAIN", VIEWS[view].gain);
    override(&look, "CORNER_SHADE", 0);
    override(&look, "DRAW_DISTANCE", DEBUG_DEPTH);
    if (!VIEWS[view].darkened)
        override(&look, "DARKNESS_DISTANCE", 1e9f);
    if (!VIEWS[view].fogged)
        override(&look, "FOG_DENSITY", 0);
    return look;
}

bool renderer_load_pictures(Renderer *renderer, const Level *level, const Data *data, Names *files,
                            Diag *diag) {
    if (!renderer->plain.id) {
        texture_upload(&renderer->plain.id, &(Image){1, 1, &(Pixel){255, 255, 255, 255}});
        renderer->plain.aspect = 1;
    }
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->atlas.max_side);
    const uint64_t stamp = renderer->atlas.stamp;
    const bool atlas_good = atlas_load(&renderer->atlas, data, files, diag);
    if (renderer->atlas.stamp != stamp) {
        texture_upload(&renderer->atlas_texture, &renderer->atlas.image);
        /* Nothing in it repeats, and clamping is cheaper. */
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    return textures_load(&renderer->textures, level, data, files, diag) && atlas_good;
}

void renderer_forget_world(Renderer *renderer) {
    surfaces_forget(&renderer->surfaces);
    scene_forget_events(&renderer->scene);
}

const Program *renderer_use(const Renderer *renderer, ProgramId id, const Look *look,
                            const Frame *frame) {
    const Program *program = program_use(&renderer->programs, id, look);
    const Matrix matrix = camera_matrix(&frame->camera);
    glUniformMatrix4fv(program->view_projection, 1, GL_FALSE, &matrix.columns[0][0]);
    glUniform3f(program->eye, frame->camera.at.x, frame->camera.height, frame->camera.at.y);
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glUniform2f(program->screen, (float)viewport[2], (float)viewport[3]);
    /* A float loses its fine steps as it grows, so the shaders' clock wraps every few hours. */
    glUniform1f(program->seconds, (float)fmod(frame->seconds, 10000));
    return program;
}

/* Now and then, lets go of the light of what is far behind. */
static void trim_light(Renderer *renderer, const Frame *frame, float depth) {
    const Tile eye = tile_at(frame->camera.at);
    if (abs(eye.x - renderer->trimmed_at.x) + abs(eye.y - renderer->trimmed_at.y) < TRIM_STRIDE)
        return;
    renderer->trimmed_at = eye;
    crl_trim(frame->game->world->light, eye.x, eye.y, (int)(2 * depth) + TRIM_MARGIN);
}

static void draw_sprites(Renderer *renderer, const Look *look, const Frame *frame) {
    glDisable(GL_CULL_FACE);
    glBindTexture(GL_TEXTURE_2D, renderer->atlas_texture);
    renderer_use(renderer, PROGRAM_SPRITE, look, frame);
    billboards_draw_sprites(&renderer->billboards, &renderer->order, &renderer->scene,
                            &renderer->atlas, &frame->camera);
}

static void draw_surfaces(Renderer *renderer, const Look *look, const Frame *frame) {
    const bool textured = frame->view == VIEW_NORMAL || VIEWS[frame->view].textured;
    glEnable(GL_CULL_FACE);
    surfaces_draw(&renderer->surfaces, renderer_use(renderer, PROGRAM_SURFACE, look, frame),
                  &renderer->textures, textured ? NULL : &renderer->plain,
                  frame->view == VIEW_SUBCHUNKS);
}

static void draw_halos(Renderer *renderer, const Look *look, const Frame *frame) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glDepthMask(GL_FALSE);
    renderer_use(renderer, PROGRAM_HALO, look, frame);
    billboards_draw_halos(&renderer->billboards, &renderer->order, &renderer->scene,
                          &frame->camera);
    glDepthMask(GL_TRUE);
}

void renderer_draw(Renderer *renderer, const Frame *frame) {
    const World *world = frame->game->world;
    const Look look = look_for_view(frame->look, frame->view);
    const Horizon horizon = horizon_of(&look, world->level);
    const Moment moment = {.game = frame->game,
                           .camera = &frame->camera,
                           .share = frame->share,
                           .calm = frame->calm,
                           .seconds = frame->seconds,
                           .layers = VIEWS[frame->view].layers,
                           .smoothing = look_value(&look, "LIGHT_SMOOTHING", 1).numbers[0],
                           .bare = frame->bare || frame->view != VIEW_NORMAL};
    trim_light(renderer, frame, horizon.depth);
    if (frame->unculled)
        visible_all(&renderer->visible, world, &frame->camera,
                    max_int(world->width, world->height));
    else
        visible_cast(&renderer->visible, world, &frame->camera, horizon.depth);
    scene_build(&renderer->scene, &moment, &renderer->visible);
    renderer->surfaces.lag =
        frame->calm ? expf(-(float)fabs(frame->seconds - renderer->drawn_at) / CALM_LAG) : 0;
    renderer->drawn_at = frame->seconds;
    surfaces_prepare(&renderer->surfaces, world, &renderer->visible, &renderer->scene.props,
                     frame->view == VIEW_SUBCHUNKS ? 0 : moment.layers, tile_at(frame->camera.at));

    glClearColor(horizon.color.r, horizon.color.g, horizon.color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    /* Sprites stand in front of walls, which then need no shading behind them. */
    draw_sprites(renderer, &look, frame);
    draw_surfaces(renderer, &look, frame);
    draw_halos(renderer, &look, frame);
    /* The overlay is drawn later, and keeps these values until then. */
    renderer_use(renderer, PROGRAM_OVERLAY, frame->look, frame);
}

void renderer_draw_overlay(Renderer *renderer, const Overlay *overlay, int width, int height) {
    renderer_draw_quads(renderer, overlay, renderer->atlas_texture, width, height);
}

void renderer_draw_quads(Renderer *renderer, const Overlay *overlay, GLuint texture, int width,
                         int height) {
    static const Attribute attributes[] = {{2, offsetof(OverlayVertex, position)},
                                           {2, offsetof(OverlayVertex, uv)},
                                           {4, offsetof(OverlayVertex, color)},
                                           {0}};
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBindTexture(GL_TEXTURE_2D, texture);
    const Program *program = program_use(&renderer->programs, PROGRAM_OVERLAY, NULL);
    glUniform2f(program->screen, (float)width, (float)height);
    quad_buffer_fill(&renderer->overlay, attributes, sizeof(OverlayVertex), overlay->items,
                     overlay->count / 4);
    indices_draw_in_order(&renderer->order, overlay->count / 4);
}

void renderer_free(Renderer *renderer) {
    programs_free(&renderer->programs);
    textures_free(&renderer->textures);
    atlas_free(&renderer->atlas);
    glDeleteTextures(1, &renderer->atlas_texture);
    glDeleteTextures(1, &renderer->plain.id);
    visible_free(&renderer->visible);
    scene_free(&renderer->scene);
    surfaces_free(&renderer->surfaces);
    billboards_free(&renderer->billboards);
    quad_buffer_free(&renderer->overlay);
    indices_free(&renderer->order);
}
