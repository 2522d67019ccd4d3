#include "editor/plan_view.h"

#include "mesh/patch.h"
#include "ui/automap.h"

enum { LIGHTS_A_FRAME = 16384, LIGHT_STEPS = 64 /* A light of 1 is stored as this. */ };

#define NEAR_PIXELS 6.0f  /* A tile of this many pixels gets its texture. */
#define FIGURE_ZOOM 26.0f /* A tile of this many units has room for a figure. */
#define RIM 0.3f          /* This share of a wall's top catches light from beside it. */

static const Rgb UNLIT = {0.6f, 0.64f, 0.78f}, ROCK = {0.05f, 0.052f, 0.075f};
static const Ink BEYOND = {{0.015f, 0.015f, 0.025f}, 1};

static Pixel pixel_scaled(Rgb color, float factor) {
    color = rgb_scale(color, factor);
    return (Pixel){(uint8_t)fminf(color.r, 255), (uint8_t)fminf(color.g, 255),
                   (uint8_t)fminf(color.b, 255), 255};
}

static void keep_size(Image *image, Tile size) {
    if (image->width == size.x && image->height == size.y)
        return;
    image_free(image);
    *image = image_create(size.x, size.y);
}

static void read_light(PlanView *plan, const World *world, Area area) {
    const Tile size = area_size(area);
    keep_size(&plan->light, (Tile){world->width, world->height});
    for (int rows = min_int(size.y, LIGHTS_A_FRAME / size.x + 1); rows > 0; rows--) {
        plan->next_row = (plan->next_row + 1) % size.y;
        for (Tile tile = {area.left, area.top + plan->next_row}; tile.x <= area.right; tile.x++)
            if (!world_is_wall(world, tile))
                *image_at(&plan->light, tile.x, tile.y) =
                    pixel_scaled(light_at(world, tile_centre(tile), LAYER_ALL, 0), LIGHT_STEPS);
    }
}

static Rgb light_on(const PlanView *plan, Tile tile) {
    const Pixel *light = image_at(&plan->light, tile.x, tile.y);
    const Rgb full = rgb_scale((Rgb){light->r, light->g, light->b}, 1.0f / LIGHT_STEPS);
    /* Bright light is held back, so that things still show in it. */
    return rgb_add(UNLIT, rgb_scale(full, 2.1f / (1 + 0.45f * rgb_max(full))));
}

/* A corner has the mean light of its open tiles, shaded by the rest. `n` runs clockwise from the
 * top left. */
static Rgb corner_light(const PlanView *plan, const World *world, Tile tile, int n) {
    const Tile first = tile_step(tile, (n + 3) % 4),
               round[] = {first, tile_step(tile, n), tile_step(first, n)};
    Rgb sum = light_on(plan, tile);
    float open = 1;
    for (int i = 0; i < 3; i++) {
        if (!world_is_opaque(world, round[i]) && (i < 2 || open > 1)) {
            sum = rgb_add(sum, light_on(plan, round[i]));
            open++;
        }
    }
    return rgb_scale(sum, (0.68f + 0.08f * open) / open);
}

static void draw_ground(PlanView *plan, const World *world, Tile tile, Rect swatch, Rgb tint) {
    Point corners[4];
    Ink inks[4];
    for (int n = 0; n < 4; n++) {
        corners[n] = plan_point(plan->viewport, (Point){(float)(tile.x + (n == 1 || n == 2)),
                                                        (float)(tile.y + (n >= 2))});
        /* Corners lie on whole pixels, or an edge could take a texel from beside the swatch. */
        corners[n] = (Point){roundf(corners[n].x), roundf(corners[n].y)};
        inks[n] = (Ink){rgb_filter(corner_light(plan, world, tile, n), tint), 1};
    }
    canvas_quad(&plan->canvas, corners, &swatch, inks);
}

/* Draws the strip along one side of a wall, or the square where two sides meet. */
static void draw_rim(PlanView *plan, Box box, Rect swatch, Tile way, Rgb color) {
    const Box part = {way.x > 0 ? 1 - RIM : 0, way.y > 0 ? 1 - RIM : 0, way.x ? RIM : 1,
                      way.y ? RIM : 1};
    const float side = (float)swatch.width;
    canvas_picture(&plan->canvas,
                   (Box){box.x + part.x * box.width, box.y + part.y * box.height,
                         part.width * box.width, part.height * box.height},
                   (Rect){swatch.x + (int)(part.x * side), swatch.y + (int)(part.y * side),
                          (int)(part.width * side), (int)(part.height * side)},
                   (Ink){color, 1});
}

static void draw_wall(PlanView *plan, const World *world, Tile tile, Rect swatch, Rgb tint) {
    const Box box = plan_box(plan->viewport, area_between(tile, tile));
    const int32_t symbol = world_entry(world, tile)->symbol;
    /* Walls of a symbol of their own show it, even deep in the rock. */
    if (symbol != ' ' && symbol != KINDS[KIND_WALL].symbols[0])
        canvas_picture(
            &plan->canvas, box, swatch,
            (Ink){rgb_scale(tint, terrain_is(world, tile, TRAIT_FRAGILE) ? 1.8f : 0.6f), 1});
    for (int i = 7; i >= 0 && !terrain_is(world, tile, TRAIT_FRAGILE); i--) {
        const Tile way = i < 4 ? COMPASS[i] : tile_step(COMPASS[i % 4], (i + 1) % 4);
        const Tile beside = tile_add(tile, way);
        const bool hidden = i >= 4 && !(world_is_wall(world, (Tile){beside.x, tile.y}) &&
                                        world_is_wall(world, (Tile){tile.x, beside.y}));
        if (!world_is_wall(world, beside) && !hidden)
            draw_rim(plan, box, swatch, way,
                     rgb_filter(rgb_add(light_on(plan, beside), (Rgb){0.8f, 0.8f, 0.8f}), tint));
    }
}

/* Returns the height of a tile's floor or roof, or 0 where that is as usual. */
static float figure_of(const World *world, Tile tile, bool is_roof) {
    if (!is_roof)
        return tile_rise(world->level, tile);
    const float roof = world_lender(world, tile)->roof;
    return roof == world->level->header.height ? 0 : roof;
}

/* A stretch of one height has its figure only where it begins, or comes into view. */
static void draw_figures(PlanView *plan, const World *world, Tile tile, Box box) {
    const Tile west = {tile.x - 1, tile.y}, north = {tile.x, tile.y - 1};
    for (int is_roof = 0; is_roof < 2 && box.x >= 0 && box.y >= 0; is_roof++) {
        const float figure = figure_of(world, tile, is_roof);
        if (figure != 0 && (box.x < box.width || figure != figure_of(world, west, is_roof)) &&
            (box.y < box.height || figure != figure_of(world, north, is_roof)))
            draw_height_figure(&plan->canvas, box, figure, is_roof);
    }
}

static void draw_near(PlanView *plan, const World *world, Area area) {
    Canvas *canvas = &plan->canvas;
    for (Tile tile = {.y = area.top}; tile.y <= area.bottom; tile.y++) {
        for (tile.x = area.left; tile.x <= area.right; tile.x++) {
            const Part *look = world_look(world, tile);
            const Entry *entry = world_entry(world, tile);
            const Rect swatch =
                swatch_rect(plan->swatches, look->texture, plan->viewport->zoom * canvas->scale);
            if (world_is_wall(world, tile))
                draw_wall(plan, world, tile, swatch, look->tint);
            else
                draw_ground(plan, world, tile, swatch, look->tint);
            const Box box = plan_box(plan->viewport, area_between(tile, tile));
            automap_draw_ground_marks(canvas, box, world, tile, NULL);
            automap_draw_beams(canvas, world, tile, box);
            if (plan->viewport->zoom >= FIGURE_ZOOM)
                draw_figures(plan, world, tile, box);
            draw_things(canvas, plan->swatches, box, world->level, entry);
        }
    }
}

static Rgb far_color(const PlanView *plan, const World *world, Tile tile) {
    const Entry *entry = world_entry(world, tile);
    if (kind_is(entry->terrain.kind, TRAIT_OPAQUE))
        return ROCK;
    const Rgb stuff = entry->thing_count ? (Rgb){0.7f, 0.7f, 0.7f}
                                         : rgb_filter(plan->swatches->means[entry->terrain.texture],
                                                      entry->terrain.tint);
    Rgb color = rgb_filter(stuff, rgb_scale(light_on(plan, tile), 1.3f));
    PlanMarks marks;
    plan_mark_ground(&marks, 1, world, tile, NULL);
    for (int i = 0; i < marks.count; i++)
        color = rgb_mix(color, marks.items[i].color, marks.items[i].alpha);
    return color;
}

static void flush(PlanView *plan, Renderer *renderer, GpuImage source) {
    Canvas *canvas = &plan->canvas;
    renderer_draw_quads(renderer, &canvas->overlay, source, canvas->pixel_width,
                        canvas->pixel_height);
    canvas->overlay.count = 0;
}

static void draw_far(PlanView *plan, Renderer *renderer, const World *world, Area area) {
    flush(plan, renderer, plan->swatches->gpu_image);
    keep_size(&plan->far, area_size(area));
    for (int y = 0; y < plan->far.height; y++)
        for (int x = 0; x < plan->far.width; x++)
            *image_at(&plan->far, x, y) =
                pixel_scaled(far_color(plan, world, (Tile){area.left + x, area.top + y}), 255);
    gpu_image_fill(&plan->far_on_gpu, &plan->far);
    /* A region as large as the atlas is the whole of any texture. */
    const Image *atlas = &plan->canvas.atlas->image;
    canvas_picture(&plan->canvas, plan_box(plan->viewport, area),
                   (Rect){0, 0, atlas->width, atlas->height}, (Ink){{1, 1, 1}, 1});
    flush(plan, renderer, plan->far_on_gpu);
}

void plan_view_begin(PlanView *plan, Renderer *renderer, const World *world, Rect pixels) {
    const Box box = plan->viewport->box;
    canvas_begin(&plan->canvas, &plan->swatches->atlas, pixels.width, pixels.height);
    canvas_fit(&plan->canvas, box.width, box.height);

    const Area map = {0, 0, world->width - 1, world->height - 1},
               shown = area_overlap(plan_visible_area(plan->viewport), map);
    canvas_fill(&plan->canvas, (Box){0, 0, box.width, box.height}, BEYOND);
    canvas_fill(&plan->canvas, plan_box(plan->viewport, map), (Ink){ROCK, 1});
    if (shown.left <= shown.right && shown.top <= shown.bottom) {
        read_light(plan, world, shown);
        if (plan->viewport->zoom * plan->canvas.scale >= NEAR_PIXELS)
            draw_near(plan, world, shown);
        else
            draw_far(plan, renderer, world, shown);
    }
}

void plan_view_end(PlanView *plan, Renderer *renderer) {
    flush(plan, renderer, plan->swatches->gpu_image);
}

void plan_view_free(PlanView *plan) {
    canvas_free(&plan->canvas);
    image_free(&plan->light);
    image_free(&plan->far);
    gpu_image_free(&plan->far_on_gpu);
}
