#include "import/tmx_pictures.h"

#include "base/file.h"
#include "level/keys.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = TMX_TILE_SIDE, MAX_SHEET_SIDE = 4096 };
enum {
    LABEL_HEIGHT = 11
}; /* The shipped tiles say their rise at the top, and "SKY" at the foot. */

/* Textures are painted dark, so they are brightened here, and walls more than floors so that they
 * stand out. tools/art/draw_tileset.py uses the same factors. */
#define LIGHT 2.1f
#define FLOOR_LIGHT 1.2f

static const Rgb CHASM_LIGHT = {0.6f, 0.22f, 0.9f};

bool tmx_pictures_open(TmxPictures *pictures, const Level *level, const Data *data, Diag *diag) {
    *pictures =
        (TmxPictures){level, data, data_path(data, "levels/tiled/cresset.tsx"), {.diag = diag}};
    char *sheet_path = data_path(data, "levels/tiled/cresset.png");
    Buffer text;
    if (file_read(pictures->tileset_path, LEVEL_MAX_MIB, &text, diag) &&
        tmx_parse(&pictures->files, &pictures->tree, pictures->tileset_path, buffer_span(&text),
                  "tileset") &&
        image_load(sheet_path, MAX_SHEET_SIDE, &pictures->sheet, (Place){0}, diag))
        pictures->tileset = tmx_read_tileset(&pictures->files, pictures->tree.items);
    free(text.text);
    free(sheet_path);
    return pictures->tileset != NULL;
}

void tmx_pictures_close(TmxPictures *pictures) {
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        image_free(&pictures->textures[i]);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        free(pictures->plain[kind].text);
    image_free(&pictures->sheet);
    tmx_files_free(&pictures->files);
    xml_free(&pictures->tree);
    free(pictures->tileset_path);
}

static uint8_t lit(uint8_t channel, float factor) {
    return (uint8_t)fminf((float)channel * factor, 255);
}

static bool draw_terrain(TmxPictures *pictures, const Part *part, Image *picture) {
    Image *texture = &pictures->textures[part->texture];
    char *path = level_texture_path(pictures->level, part->texture, pictures->data);
    const bool loaded = texture->pixels || image_load(path, LEVEL_MAX_TEXTURE_SIDE, texture,
                                                      (Place){0}, pictures->files.diag);
    free(path);
    const int side = min_int(texture->width, texture->height), top = (texture->height - side) / 2;
    const float light = (part->kind == KIND_FLOOR ? FLOOR_LIGHT : LIGHT) * (1 + part->rise / 2);
    const Rgb tint = kind_is(part->kind, TRAIT_BOTTOMLESS) ? rgb_multiply(part->tint, CHASM_LIGHT)
                                                           : rgb_scale(part->tint, light);
    for (int n = 0; loaded && n < SIDE * SIDE; n++) {
        const Pixel texel =
            *image_at(texture, n % SIDE * side / SIDE, top + n / SIDE * side / SIDE);
        picture->pixels[n] =
            (Pixel){lit(texel.r, tint.r), lit(texel.g, tint.g), lit(texel.b, tint.b), 255};
    }
    return loaded;
}

/* Counts the keys that the tile sets to the part's values. Returns -1 if the kind or any value
 * differs. */
static int count_matching_keys(const Level *level, const TmxTile *tile, const Part *part) {
    int shared = kind_find(tile->class_name) == part->kind ? 0 : -1;
    for (const Key *key = KINDS[part->kind].keys; key->name && shared >= 0; key++) {
        const Span shown = tmx_find_property(tile->properties, key->name);
        if (span_empty(shown))
            continue;
        Buffer own = {0};
        key_write(&own, level, key, part);
        shared = span_is(shown, own.text) ? shared + 1 : -1;
        free(own.text);
    }
    return shared;
}

/* Finds the corner of the shipped tile that is most like a part, and shares at least so many keys.
 */
static bool find_shipped(const TmxPictures *pictures, const Part *part, int least, Tile *corner) {
    int id = -1, best = least - 1;
    for (int i = 0; i < pictures->tileset->tiles.count; i++) {
        const TmxTile *tile = &pictures->tileset->tiles.items[i];
        const int shared = count_matching_keys(pictures->level, tile, part);
        id = shared > best ? (int)tile->id : id;
        best = max_int(best, shared);
    }
    const int columns = pictures->sheet.width / SIDE;
    if (id < 0 || id >= columns * (pictures->sheet.height / SIDE))
        return false;
    *corner = (Tile){id % columns * SIDE, id / columns * SIDE};
    return true;
}

/* Copies the label, which starts at row `top`, of the shipped floor that has the same key. */
static void draw_label(const TmxPictures *pictures, float rise, bool sky, int top, Image *picture) {
    Part floor = part_of_kind(KIND_FLOOR);
    floor.rise = rise;
    floor.sky = sky;
    Tile corner;
    if (!find_shipped(pictures, &floor, 1, &corner))
        return;
    /* It is as wide as the colour in the middle of its first row reaches. */
    const Pixel *edge = image_at(&pictures->sheet, corner.x, corner.y + top);
    for (int n = top * SIDE; n < (top + LABEL_HEIGHT) * SIDE; n++)
        if (memcmp(&edge[n % SIDE], &edge[SIDE / 2], sizeof *edge) == 0)
            picture->pixels[n] =
                *image_at(&pictures->sheet, corner.x + n % SIDE, corner.y + n / SIDE);
}

static void draw_thing(const TmxPictures *pictures, const Part *part, Image *picture) {
    Tile corner;
    if (!find_shipped(pictures, part, 0, &corner))
        return;
    const float turn = fmodf(part->facing - part_of_kind(part->kind).facing, 360);
    const int quarters = (int)roundf(turn / 90 + 4) % 4;
    for (int n = 0; n < SIDE * SIDE; n++) {
        Tile from = {n % SIDE, n / SIDE};
        for (int i = 0; i < quarters; i++)
            from = (Tile){from.y, SIDE - 1 - from.x};
        picture->pixels[n] = *image_at(&pictures->sheet, corner.x + from.x, corner.y + from.y);
    }
}

/* Gives the whole picture the mean colour of what is drawn on it. */
static void flatten(Image *picture) {
    int r = 0, g = 0, b = 0, weight = 1;
    for (int n = 0; n < SIDE * SIDE; n++) {
        const Pixel pixel = picture->pixels[n];
        r += pixel.r * pixel.a;
        g += pixel.g * pixel.a;
        b += pixel.b * pixel.a;
        weight += pixel.a;
    }
    for (int n = 0; n < SIDE * SIDE; n++)
        picture->pixels[n] =
            (Pixel){(uint8_t)(r / weight), (uint8_t)(g / weight), (uint8_t)(b / weight), 255};
}

static bool write_picture(TmxPictures *pictures, Buffer *xml, const Part *part, bool plain) {
    Image picture = image_create(SIDE, SIDE);
    Buffer png = {0};
    bool written = true;
    if (kind_is(part->kind, TRAIT_TERRAIN))
        written = draw_terrain(pictures, part, &picture);
    else
        draw_thing(pictures, part, &picture);
    if (part->rise != 0)
        draw_label(pictures, part->rise, false, 0, &picture);
    if (part->sky)
        draw_label(pictures, 0, true, SIDE - LABEL_HEIGHT, &picture);
    if (plain)
        flatten(&picture);
    written = written && image_encode(&picture, false, &png, pictures->files.diag);
    buffer_format(xml,
                  "   <image width=\"%d\" height=\"%d\" format=\"png\"><data encoding=\"base64\">",
                  SIDE, SIDE);
    base64_write(xml, buffer_span(&png));
    buffer_format(xml, "</data></image>\n");
    free(png.text);
    image_free(&picture);
    return written;
}

bool tmx_pictures_write(TmxPictures *pictures, Buffer *xml, const Part *part) {
    return write_picture(pictures, xml, part, false);
}

void tmx_pictures_write_plain(TmxPictures *pictures, Buffer *xml, Kind kind) {
    if (!pictures->plain[kind].text) {
        const Part part = part_of_kind(kind);
        write_picture(pictures, &pictures->plain[kind], &part, true);
    }
    buffer_add(xml, buffer_span(&pictures->plain[kind]));
}
