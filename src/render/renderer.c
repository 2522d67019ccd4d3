#include "render/renderer.h"

#include <stdlib.h>

#define SHINE_BLOOM 0.35f /* A lake of lava blooms less than a flame does. */
#define CALM_LAG 0.25f    /* Seconds. */

enum { TRIM_STRIDE = 32, TRIM_MARGIN = 96, OUTLINE_SHRINK = 4 };

static void upload_atlas(GLuint *id, const Image *image, GLint filter) {
    texture_upload(id, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    /* Nothing in it repeats, and clamping is cheaper. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/* Stretched out again, this gives a thing's shadow its soft edge. */
static Image shrunken_alpha(const Image *full) {
    Image small = image_create((full->width + OUTLINE_SHRINK - 1) / OUTLINE_SHRINK,
                               (full->height + OUTLINE_SHRINK - 1) / OUTLINE_SHRINK);
    for (int y = 0; y < full->height; y++)
        for (int x = 0; x < full->width; x++)
            image_at(&small, x * small.width / full->width, y * small.height / full->height)->a +=
                (uint8_t)(image_at(full, x, y)->a / (OUTLINE_SHRINK * OUTLINE_SHRINK));
    return small;
}

bool renderer_load_pictures(Renderer *renderer, const Level *level, const Data *data, Names *files,
                            Diag *diag) {
    if (!renderer->plain)
        texture_upload(&renderer->plain, &(Image){1, 1, &(Pixel){255, 255, 255, 255}});
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->atlas.max_side);
    const uint64_t stamp = renderer->atlas.stamp;
    const bool atlas_good = atlas_load(&renderer->atlas, level, data, files, diag);
    if (renderer->atlas.stamp != stamp) {
        upload_atlas(&renderer->atlas_texture, &renderer->atlas.image, GL_NEAREST);
        Image outlines = shrunken_alpha(&renderer->atlas.image);
        upload_atlas(&renderer->outlines, &outlines, GL_LINEAR);
        image_free(&outlines);
    }
    return textures_load(&renderer->textures, level, data, files, diag) && atlas_good;
}

void renderer_forget_world(Renderer *renderer) {
    surfaces_forget(&renderer->surfaces);
    light_map_forget(&renderer->light_map);
    scene_forget_events(&renderer->scene);
    renderer->scene.routes.known = false;
}

/* Now and then, lets go of the light of what is far behind. */
static void trim_light(Renderer *renderer, const Frame *frame, float depth) {
    const Tile eye = tile_at(frame->camera.at);
    if (abs(eye.x - renderer->trimmed_at.x) + abs(eye.y - renderer->trimmed_at.y) < TRIM_STRIDE)
        return;
    renderer->trimmed_at = eye;
    crl_trim(frame->game->world->light, eye.x, eye.y, (int)(2 * depth) + TRIM_MARGIN);
}

/* This follows shaders/moon.glsl. */
static Vec3 way_to_moon(const Look *look) {
    const ConstantValue place = look_value(look, "MOON_PLACE", 0);
    const float bearing = radians(place.numbers[0]), up = radians(place.numbers[1]);
    if (look_number(look, "MOON_SIZE", 0) <= 0)
        return (Vec3){0};
    return (Vec3){sinf(bearing) * cosf(up), sinf(up), -cosf(bearing) * cosf(up)};
}

/* Finds what is in view, and brings its light and meshes up to date. */
static void prepare(Renderer *renderer, const Frame *frame, const Recipe *recipe, float depth) {
    const World *world = frame->game->world;
    const Moment moment = {
        .game = frame->game,
        .camera = &frame->camera,
        .own = OPENING_WHOLE,
        .round = OPENING_WHOLE,
        .share = frame->share,
        .fine = recipe->fine,
        .calm = frame->calm,
        .seconds = frame->seconds,
        .layers = recipe->layers,
        .smoothing = look_number(&recipe->look, "LIGHT_SMOOTHING", 1),
        .wiring = recipe->with_things ? look_number(&recipe->look, "WIRING", 0) : 0,
        .target =
            frame->highlights && recipe->with_things ? game_shown_target(frame->game) : NO_THING,
        .moonlight = look_number(&recipe->look, "MOONLIGHT", 0),
        .moon = way_to_moon(&recipe->look),
        .atlas = &renderer->atlas,
        .bare = !recipe->with_things};
    trim_light(renderer, frame, depth);
    if (frame->unculled)
        visible_all(&renderer->visible, world, &frame->camera,
                    max_int(world->width, world->height));
    else
        visible_cast(&renderer->visible, world, &frame->camera, depth);
    scene_build(&renderer->scene, &moment, &renderer->visible);
    renderer->surfaces.lag =
        frame->calm ? expf(-(float)fabs(frame->seconds - renderer->drawn_at) / CALM_LAG) : 0;
    renderer->drawn_at = frame->seconds;
    surfaces_prepare(&renderer->surfaces, world, &renderer->visible, &renderer->scene.props,
                     frame->view == VIEW_SUBCHUNKS ? 0 : moment.layers, &frame->camera,
                     recipe->fine);
    /* A shader that reads the light map while it is off gets black, and nothing stale. */
    sampler_bind(SAMPLER_LIGHT_MAP, 0);
    if (recipe->fine)
        light_map_update(&renderer->light_map, world, &renderer->visible, &renderer->scene,
                         frame->camera.at, renderer->surfaces.lag);
}

static void draw_facets(Renderer *renderer, const Frame *frame, const Recipe *recipe,
                        Finish finish) {
    static const Attribute attributes[] = {
        {3, offsetof(FacetVertex, position)}, {3, offsetof(FacetVertex, normal)},
        {4, offsetof(FacetVertex, place)},    {3, offsetof(FacetVertex, color)},
        {3, offsetof(FacetVertex, light)},    {0}};
    const int count = renderer->scene.facets[finish].count;
    if (count == 0)
        return;
    frame_use(frame, &renderer->programs, PROGRAM_METAL + (int)finish, &recipe->look);
    quad_buffer_fill(&renderer->facets[finish], attributes, sizeof(FacetVertex),
                     renderer->scene.facets[finish].items, count);
    indices_draw_in_order(&renderer->order, count);
}

static const Program *use_lit(const Renderer *renderer, const Frame *frame, const Recipe *recipe,
                              ProgramId id) {
    const Program *program = frame_use(frame, &renderer->programs, id, &recipe->look);
    glUniform1f(program->stipple, recipe->stipple);
    return program;
}

static void draw_solids(Renderer *renderer, const Frame *frame, const Recipe *recipe) {
    const Programs *programs = &renderer->programs;
    const bool fine_sprites = recipe->fine && programs->list[PROGRAM_SPRITE_DETAIL].id;
    const bool apart =
        recipe->relief && (renderer->textures.filter == FILTER_SMOOTH || !recipe->textured);
    const ProgramId surface = apart            ? PROGRAM_SURFACE_SMOOTH_RELIEF
                              : recipe->relief ? PROGRAM_SURFACE_RELIEF
                              : recipe->fine   ? PROGRAM_SURFACE_DETAIL
                                               : PROGRAM_SURFACE;
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    /* What is drawn first spares the shading of what it hides, so the cheapest goes first. */
    glDisable(GL_CULL_FACE);
    draw_facets(renderer, frame, recipe, FINISH_METAL);
    glBindTexture(GL_TEXTURE_2D, renderer->atlas_texture);
    glBindSampler(SAMPLER_LIGHT_MAP, recipe->stipple ? programs->nearest : 0);
    use_lit(renderer, frame, recipe, fine_sprites ? PROGRAM_SPRITE_DETAIL : PROGRAM_SPRITE);
    billboards_draw_sprites(&renderer->billboards, &renderer->order, &renderer->scene,
                            &renderer->atlas, &frame->camera);
    glEnable(GL_CULL_FACE);
    surfaces_draw(&renderer->surfaces, use_lit(renderer, frame, recipe, surface),
                  &renderer->textures,
                  (SurfaceStyle){.paint = recipe->relief && !apart ? PAINT_RELIEF : PAINT_COLORS,
                                 .relief_apart = apart,
                                 .close_sampler = programs->nearest,
                                 .plain = recipe->textured ? 0 : renderer->plain,
                                 .show_work = frame->view == VIEW_SUBCHUNKS});
    glBindSampler(SAMPLER_LIGHT_MAP, 0);
}

/* It comes after the walls, so that only the pixels that they leave are worked out. */
static void draw_sky(Renderer *renderer, const Frame *frame, const Recipe *recipe, Rgb horizon) {
    const Program *program = frame_use(frame, &renderer->programs, PROGRAM_SKY, &recipe->look);
    glUniform3f(program->horizon, horizon.r, horizon.g, horizon.b);
    passes_use_no_vertices(&renderer->passes);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

static void draw_shine(Renderer *renderer, const Frame *frame, const Recipe *recipe) {
    glEnable(GL_BLEND);
    /* The picture's alpha says what blooms. */
    glBlendColor(0, 0, 0, recipe->bloom ? 1 - SHINE_BLOOM : 1);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    surfaces_draw(&renderer->surfaces,
                  frame_use(frame, &renderer->programs, PROGRAM_SHINE, &recipe->look),
                  &renderer->textures,
                  (SurfaceStyle){PAINT_SHINE, .close_sampler = renderer->programs.nearest});
    glDepthFunc(GL_LESS);
}

/* None of them touches the picture's alpha. */
static void draw_shadows_and_glows(Renderer *renderer, const Frame *frame, const Recipe *recipe) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    if (recipe->fine) {
        glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
        glBindTexture(GL_TEXTURE_2D, renderer->outlines);
        frame_use(frame, &renderer->programs, PROGRAM_SHADOW, &recipe->look);
        billboards_draw_shadows(&renderer->billboards, &renderer->order, &renderer->scene,
                                &renderer->atlas);
    }
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    frame_use(frame, &renderer->programs, PROGRAM_HALO, &recipe->look);
    billboards_draw_halos(&renderer->billboards, &renderer->order, &renderer->scene,
                          &frame->camera);
    draw_facets(renderer, frame, recipe, FINISH_GLINT);
    glDepthMask(GL_TRUE);
}

/* Beams come last, so that one keeps its own colour when it is seen through glass. */
static void draw_glass_and_beams(Renderer *renderer, const Frame *frame, const Recipe *recipe) {
    glDepthMask(GL_FALSE);
    /* Glass multiplies both what is behind it and, in its alpha, the light that it scatters. */
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    draw_facets(renderer, frame, recipe, FINISH_GLASS);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_facets(renderer, frame, recipe, FINISH_CRYSTAL);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO,
                        recipe->bloom ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    draw_facets(renderer, frame, recipe, FINISH_LIGHT);
    glDepthMask(GL_TRUE);
}

void renderer_draw(Renderer *renderer, const Frame *frame) {
    const Recipe recipe = frame_recipe(frame, &renderer->programs);
    const Horizon horizon = horizon_of(&recipe.look, frame->game->level);
    /* Only the picture has the carried flame in the hand: the rules find it where they left it. */
    flame_hold_out(frame->game, frame->share);
    prepare(renderer, frame, &recipe, horizon.depth);
    flame_put_back(frame->game);
    passes_begin(&renderer->passes, &recipe, &renderer->programs);
    glClearColor(horizon.color.r, horizon.color.g, horizon.color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_solids(renderer, frame, &recipe);
    if (recipe.sky && renderer->visible.sky)
        draw_sky(renderer, frame, &recipe, horizon.color);
    if (recipe.fine && recipe.textured)
        draw_shine(renderer, frame, &recipe);
    draw_shadows_and_glows(renderer, frame, &recipe);
    draw_glass_and_beams(renderer, frame, &recipe);
    passes_finish(&renderer->passes, frame, &recipe, &renderer->programs);
    /* The overlay is drawn later, and keeps these values until then. */
    frame_use(frame, &renderer->programs, PROGRAM_OVERLAY, frame->look);
}

void renderer_draw_overlay(Renderer *renderer, const Overlay *overlay, int width, int height) {
    renderer_draw_quads(renderer, overlay, (GpuImage){renderer->atlas_texture}, width, height);
}

void renderer_draw_quads(Renderer *renderer, const Overlay *overlay, GpuImage source, int width,
                         int height) {
    static const Attribute attributes[] = {{2, offsetof(OverlayVertex, position)},
                                           {2, offsetof(OverlayVertex, uv)},
                                           {4, offsetof(OverlayVertex, color)},
                                           {0}};
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBindTexture(GL_TEXTURE_2D, source.texture);
    const Program *program = program_use(&renderer->programs, PROGRAM_OVERLAY, NULL);
    glUniform2f(program->screen, (float)width, (float)height);
    quad_buffer_fill(&renderer->overlay, attributes, sizeof(OverlayVertex), overlay->items,
                     overlay->count / 4);
    indices_draw_in_order(&renderer->order, overlay->count / 4);
}

void renderer_wait(void) {
    glFinish();
    /* WebGL's glFinish returns at once, but a pixel cannot be read before it is drawn. */
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(Pixel){0});
}

void renderer_free(Renderer *renderer) {
    programs_free(&renderer->programs);
    textures_free(&renderer->textures);
    atlas_free(&renderer->atlas);
    glDeleteTextures(1, &renderer->atlas_texture);
    glDeleteTextures(1, &renderer->outlines);
    glDeleteTextures(1, &renderer->plain);
    visible_free(&renderer->visible);
    scene_free(&renderer->scene);
    surfaces_free(&renderer->surfaces);
    light_map_free(&renderer->light_map);
    passes_free(&renderer->passes);
    billboards_free(&renderer->billboards);
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        quad_buffer_free(&renderer->facets[finish]);
    quad_buffer_free(&renderer->overlay);
    indices_free(&renderer->order);
}
