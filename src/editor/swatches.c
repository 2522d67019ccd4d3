#include "editor/swatches.h"

#include "base/file.h"
#include "editor/entries.h"
#include "editor/pictures.h"
#include "ui/automap.h"

#include <stdlib.h>
#include <string.h>

/* A cell holds a square and, to its right, its halvings. */
enum { SIDE = 64, SMALLEST = 8, CELL = 2 * SIDE };

_Static_assert(LEVEL_MAX_TEXTURES *CELL *SIDE <= ATLAS_WIDTH * ATLAS_SPARE_ROWS,
               "every texture needs a cell");

static Rect cell_of(const Swatches *swatches, int texture) {
    const int across = swatches->atlas.image.width / CELL;
    return (Rect){texture % across * CELL, swatches->top + texture / across * SIDE, SIDE, SIDE};
}

static Rect half_of(Rect square) {
    return (Rect){square.x + square.width, square.y, square.width / 2, square.height / 2};
}

static Rgb mean_color(const Image *image, Rect region) {
    Rgb sum = {0};
    for (int n = 0; n < region.width * region.height; n++) {
        const Pixel *pixel =
            image_at(image, region.x + n % region.width, region.y + n / region.width);
        sum = rgb_add(sum, rgb_scale((Rgb){pixel->r, pixel->g, pixel->b}, (float)pixel->a / 255));
    }
    return rgb_scale(sum, 1 / (float)(region.width * region.height));
}

static void shrink(const Image *source, Rect from, const Image *target, Rect to) {
    const int step = max_int(from.width / to.width, 1);
    for (int n = 0; n < to.width * to.height; n++) {
        const int x = n % to.width, y = n / to.width;
        const Rgb mean = mean_color(source, (Rect){from.x + x * from.width / to.width,
                                                   from.y + y * from.width / to.width, step, step});
        *image_at(target, to.x + x, to.y + y) =
            (Pixel){(uint8_t)mean.r, (uint8_t)mean.g, (uint8_t)mean.b, 255};
    }
}

static void add_texture(Swatches *swatches, int texture, const char *path) {
    /* The renderer has reported whatever is wrong with the file. */
    Diag ignored = {0};
    Image full;
    const Image *sheet = &swatches->atlas.image;
    if (image_load(path, LEVEL_MAX_TEXTURE_SIDE, &full, (Place){0}, &ignored)) {
        const int side = min_int(full.width, full.height);
        Rect square = cell_of(swatches, texture);
        shrink(&full, (Rect){0, (full.height - side) / 2, side, side}, sheet, square);
        for (; square.width > SMALLEST; square = half_of(square))
            shrink(sheet, square, sheet, half_of(square));
        swatches->means[texture] = rgb_scale(mean_color(sheet, square), 1.0f / 255);
        image_free(&full);
    }
    diag_clear(&ignored);
}

void swatches_refresh(Swatches *swatches, const Renderer *renderer) {
    const Texture *textures = renderer->textures.list;
    const Image *sprites = &renderer->atlas.image;
    uint64_t stamp = renderer->atlas.stamp + swatches->listings;
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        stamp = hash_bytes(stamp, &textures[i].stamp, sizeof textures[i].stamp);
    if (stamp == swatches->atlas.stamp)
        return;
    image_free(&swatches->atlas.image);
    swatches->atlas = renderer->atlas;
    swatches->atlas.stamp = stamp;
    swatches->top = sprites->height;
    swatches->atlas.image = image_create(sprites->width, sprites->height + ATLAS_SPARE_ROWS);
    memcpy(swatches->atlas.image.pixels, sprites->pixels,
           (size_t)sprites->width * sprites->height * sizeof(Pixel));
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        if (textures[i].path)
            add_texture(swatches, i, textures[i].path);
    for (int i = 0; i < swatches->pictures.list.count; i++) {
        char *path = path_beside(swatches->level_path, names_text(&swatches->pictures, i));
        if (!textures[swatch_of_picture(i)].path)
            add_texture(swatches, swatch_of_picture(i), path);
        free(path);
    }
    gpu_image_fill(&swatches->gpu_image, &swatches->atlas.image);
}

void swatches_find_pictures(Swatches *swatches, const char *level_path) {
    free(swatches->level_path);
    swatches->level_path = text_copy(level_path);
    pictures_list(&swatches->pictures, level_path);
    swatches->listings++;
}

void swatches_free(Swatches *swatches) {
    names_free(&swatches->pictures);
    free(swatches->level_path);
    image_free(&swatches->atlas.image);
    gpu_image_free(&swatches->gpu_image);
    *swatches = (Swatches){0};
}

Rect swatch_rect(const Swatches *swatches, int texture, float pixels) {
    Rect square = cell_of(swatches, texture);
    while (square.width > SMALLEST && (float)square.width > 1.5f * pixels)
        square = half_of(square);
    return square;
}

void draw_arrow(Canvas *canvas, Point centre, float radius, float degrees, Ink ink) {
    static const Point turns[4] = {{0, 1}, {138, 1}, {180, 0.35f}, {222, 1}};
    for (int layer = 0; layer < 2; layer++) {
        const Ink own = layer ? ink : (Ink){{0, 0, 0}, 0.7f};
        Point corners[4];
        for (int n = 0; n < 4; n++)
            corners[n] =
                point_along(centre, angle_direction(angle_from_degrees(degrees + turns[n].x)),
                            radius * turns[n].y + (layer ? 0 : 2.0f));
        canvas_quad(canvas, corners, NULL, (Ink[]){own, own, own, own});
    }
}

void draw_height_figure(Canvas *canvas, Box box, float height, bool is_roof) {
    if (height == 0 && !is_roof)
        return;
    const Span text = canvas_format(canvas, is_roof ? "↑%.3g" : "%+.2g", (double)height);
    const Box plate = {box.x + 1, is_roof ? box.y + box.height - LINE_HEIGHT + 1 : box.y + 1,
                       canvas_measure(canvas, text) + 2, LINE_HEIGHT - 2};
    canvas_fill(canvas, plate, (Ink){{0, 0, 0}, 0.55f});
    canvas_text(canvas, plate.x + 1, plate.y - 1, is_roof ? (Ink){PLAN_ROOF_COLOR, 1} : INK_TEXT,
                text);
}

static void draw_spark(Canvas *canvas, Point centre, float radius, Rgb color) {
    const Ink bright = {rgb_mix(color, (Rgb){1, 1, 1}, 0.4f), 1}, faint = {color, 0.15f};
    for (int side = 0; side < 4; side++) {
        Point corners[4] = {centre};
        for (int n = 1; n < 4; n++)
            corners[n] = point_along(
                centre, angle_direction(angle_from_degrees((float)(90 * side + 45 * n))),
                n == 1 || n == 3 ? radius * 0.35f : radius);
        canvas_quad(canvas, corners, NULL, (Ink[]){bright, {color, 0.9f}, faint, {color, 0.9f}});
    }
}

/* Cropped to its ink, so that a small thing fills its tile. */
static void draw_sprite(Canvas *canvas, Box box, Sheet sheet, bool shining, Rgb color) {
    const Rect frame = atlas_frame(canvas->atlas, sheet, 0, shining),
               ink = canvas->atlas->inks[sheet];
    const float zoom = box.width / (float)max_int(max_int(ink.width, ink.height), 20);
    const float width = (float)ink.width * zoom, height = (float)ink.height * zoom;
    canvas_picture(
        canvas,
        (Box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height},
        (Rect){frame.x + ink.x, frame.y + ink.y, ink.width, ink.height}, (Ink){color, 1});
}

void draw_part(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
               const Part *part) {
    const Point centre = {box.x + box.width / 2, box.y + box.height / 2};
    const bool is_terrain = kind_is(part->kind, TRAIT_TERRAIN);
    const bool is_light = RULES[part->kind]->light != NULL;
    const Rgb shine = is_light ? light_of_thing(level, part).from.color : sheet_shine(part);
    const int texture =
        part->secret ? level->entries.items[ENTRY_OUTSIDE].terrain.texture : texture_of(part);
    const bool faces = part_faces(level, part);
    const Box whole = box;
    if (texture != NO_NAME) {
        /* A dark edge lifts a crate off a floor of its own colour. */
        if (!is_terrain && !kind_is(part->kind, TRAIT_OPAQUE)) {
            canvas_fill(canvas, box_inset(box, box.width / 16), (Ink){{0, 0, 0}, 0.8f});
            box = box_inset(box, box.width / 8);
        }
        canvas_picture(canvas, box, swatch_rect(swatches, texture, box.width * canvas->scale),
                       (Ink){rgb_scale(is_terrain ? part->tint : (Rgb){1, 1, 1},
                                       kind_is(part->kind, TRAIT_BURNS) ? 1.3f
                                       : is_terrain                     ? 2.2f
                                                                        : 3.0f),
                             1});
    } else if (faces && kind_is(part->kind, TRAIT_MARK)) {
        draw_arrow(canvas, centre, box.width * 0.38f, part->facing, (Ink){{1, 1, 1}, 1});
    } else if (sheet_of(part) == SHEET_SPARK) {
        draw_spark(canvas, centre, box.width * 0.55f, is_light ? shine : part->color);
    } else {
        box = box_inset(box, box.width / 16);
        draw_sprite(canvas, box, sheet_of(part), false, (Rgb){2.6f, 2.6f, 2.6f});
        if (part->lit || !key_find(KINDS[part->kind].keys, span_of("lit")))
            draw_sprite(canvas, box, sheet_of(part), true,
                        rgb_add(rgb_scale(shine, 1.3f), (Rgb){0.15f, 0.15f, 0.15f}));
    }
    if (faces && !kind_is(part->kind, TRAIT_MARK | TRAIT_OPTIC))
        draw_arrow(canvas, centre, box.width * 0.2f, part->facing, INK_RED);
    automap_draw_part_marks(canvas, whole, part);
}

void draw_things(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                 const Entry *entry) {
    const float half = box.width / 2;
    for (int i = 0; i < min_int(entry->thing_count, 5); i++) {
        const Box corner = {box.x + (i <= 2 ? half : 0), box.y + (i == 2 || i == 3 ? half : 0),
                            half, half};
        draw_part(canvas, swatches, i == 0 ? box : corner, level, level_thing(level, entry, i));
    }
}

void draw_entry(Canvas *canvas, const Swatches *swatches, Box box, const Level *level,
                const Entry *entry) {
    if (!entry->borrows_look)
        draw_part(canvas, swatches, box, level, &entry->terrain);
    draw_things(canvas, swatches, box, level, entry);
}
