#include "scene/atlas.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/random.h"
#include "level/glyphs.h"
#include "scene/own_sprite.h"

#include <stdlib.h>
#include <string.h>

enum { GAP = 1 };

static bool painted(const Image *image, int x, int y) {
    return image_at(image, x, y)->a > 0;
}

/* Taken for two rows, a single row has each of its frames cut in four. So paint runs across those
 * cuts, and not across its own frames' edges unless it fills them from top to bottom, or lies
 * low in them and so leaves what would be the lit row empty. */
static bool looks_like_one_row(const Image *image) {
    const int side = image->height, half = side / 2;
    bool across_rows = false, across_middle = false, at_edge = false, above = false;
    if (image->width % side)
        return false;
    for (int left = 0; left < image->width; left += side) {
        for (int n = 0; n < side; n++) {
            across_rows |= painted(image, left + n, half - 1) && painted(image, left + n, half);
            across_middle |= painted(image, left + half - 1, n) && painted(image, left + half, n);
            at_edge |= painted(image, left, n);
            for (int y = 0; y < half; y++)
                above |= painted(image, left + n, y);
        }
    }
    return across_middle && (across_rows || !at_edge || !above);
}

static bool read_sheet(Sheet sheet, const char *path, Image *image, Diag *diag) {
    if (sheet >= SHEETS_OF_LEVEL)
        return own_sprite_load(path, image, diag);
    if (!image_load(path, ATLAS_WIDTH, image, (Place){0}, diag))
        return false;
    const int side = image->height / 2;
    if (sheet == SHEET_FONT && (image->width % FONT_COLUMNS || image->height % FONT_ROWS))
        return diag_error(diag, (Place){.file = path}, "a font is 16 by 16 cells of one size");
    if (sheet == SHEET_ALPHABETS &&
        (image->width % ALPHABETS_COLUMNS || image->height % ALPHABETS_ROWS))
        return diag_error(diag, (Place){.file = path},
                          "the alphabets are %d by %d cells of one size", ALPHABETS_COLUMNS,
                          ALPHABETS_ROWS);
    if (sheet > SHEET_LOGO && (image->height % 2 || image->width % side))
        return diag_error(diag, (Place){.file = path},
                          "a sprite sheet is two rows of square frames, which %dx%d cannot be",
                          image->width, image->height);
    if (sheet > SHEET_LOGO && looks_like_one_row(image))
        diag_warning(diag, (Place){.file = path},
                     "this looks like one row of frames, but a sprite sheet has two, so each is "
                     "cut in four; make it %dx%d, with an empty row below for what shines",
                     image->width, 2 * image->height);
    return true;
}

/* Shelves, tallest sheets first. Returns the height that they come to. */
static int pack(const Image *images, Rect *regions) {
    bool placed[SHEET_COUNT] = {false};
    int x = 0, y = 0, bottom = 0;
    for (int n = 0; n < SHEET_COUNT; n++) {
        int next = -1;
        for (int i = 0; i < SHEET_COUNT; i++)
            if (!placed[i] && (next < 0 || images[i].height > images[next].height))
                next = i;
        if (x + images[next].width > ATLAS_WIDTH) {
            x = 0;
            y = bottom;
        }
        if (images[next].width == 0)
            break;
        placed[next] = true;
        regions[next] = (Rect){x, y, images[next].width, images[next].height};
        x += images[next].width + GAP;
        bottom = max_int(bottom, y + images[next].height + GAP);
    }
    return bottom;
}

Rect rect_around(Rect a, Rect b) {
    if (a.width == 0 || b.width == 0)
        return a.width ? a : b;
    const int left = min_int(a.x, b.x), top = min_int(a.y, b.y);
    return (Rect){left, top, max_int(a.x + a.width, b.x + b.width) - left,
                  max_int(a.y + a.height, b.y + b.height) - top};
}

int outline_parts(const Outline *a, const Outline *b, bool banded, Rect parts[OUTLINE_BANDS]) {
    int count = 0;
    for (int band = 0; band < OUTLINE_BANDS; band++) {
        const Rect part = rect_around(a->bands[band], b->bands[band]);
        if (count > 0 && !banded)
            parts[0] = rect_around(parts[0], part);
        else if (part.width > 0)
            parts[count++] = part;
    }
    return count;
}

static Outline find_outline(const Image *image, Rect frame) {
    Outline outline = {0};
    for (int y = 0; y < frame.height; y++) {
        Rect *band = &outline.bands[y * OUTLINE_BANDS / frame.height];
        for (int x = 0; x < frame.width; x++)
            if (image_at(image, frame.x + x, frame.y + y)->a > 0)
                *band = rect_around(*band, (Rect){x, y, 1, 1});
    }
    return outline;
}

int atlas_frame_count(const Atlas *atlas, Sheet sheet) {
    return atlas->rects[sheet].width / (atlas->rects[sheet].height / 2);
}

static void outline_sheet(Atlas *atlas, Sheet sheet) {
    Rect all = {0};
    atlas->first_outline[sheet] = atlas->outlines.count;
    for (int i = 0; i < 2 * atlas_frame_count(atlas, sheet); i++) {
        const Outline outline =
            find_outline(&atlas->image, atlas_frame(atlas, sheet, i / 2, i % 2));
        ARRAY_PUSH(atlas->outlines, outline);
        for (int band = 0; band < OUTLINE_BANDS; band++)
            all = rect_around(all, outline.bands[band]);
    }
    atlas->inks[sheet] = all.width ? all : (Rect){0, 0, 1, 1};
}

static bool fits_driver(const Atlas *atlas, const Image *images, const Data *data, Diag *diag) {
    const int side = max_int(ATLAS_WIDTH, pack(images, (Rect[SHEET_COUNT]){0}) + ATLAS_SPARE_ROWS);
    return atlas->max_side == 0 || side <= atlas->max_side ||
           diag_error(diag, (Place){.file = data->mine ? data->mine : data->own},
                      "the sprite sheets need a texture of %d pixels a side, but this graphics "
                      "driver's limit is %d",
                      side, atlas->max_side);
}

static void compose(Atlas *atlas, const Image *images) {
    image_free(&atlas->image);
    atlas->image = image_create(ATLAS_WIDTH, pack(images, atlas->rects));
    atlas->outlines.count = 0;
    for (Sheet i = 0; i < SHEET_COUNT; i++) {
        for (int y = 0; y < images[i].height; y++)
            memcpy(image_at(&atlas->image, atlas->rects[i].x, atlas->rects[i].y + y),
                   image_at(&images[i], 0, y), (size_t)images[i].width * sizeof(Pixel));
        if ((i == SHEET_SPARK || i > SHEET_LOGO) && images[i].width > 0)
            outline_sheet(atlas, i);
    }
    /* If the next level's sprites fail to load, it is drawn from this atlas, and may name more. */
    for (Sheet i = SHEETS_OF_LEVEL; i < SHEET_COUNT; i++) {
        if (images[i].width > 0)
            continue;
        atlas->rects[i] = atlas->rects[SHEET_SPARK];
        atlas->inks[i] = atlas->inks[SHEET_SPARK];
        atlas->first_outline[i] = atlas->first_outline[SHEET_SPARK];
    }
}

/* Returns NULL for a sheet that has no file. */
static char *path_of(Sheet sheet, const Level *level, const Data *data) {
    const int own = sheet - SHEETS_OF_LEVEL;
    if (level && own >= 0 && own < level->sprites.list.count)
        return path_beside(level->path, names_text(&level->sprites, own));
    char *file = sheet_file(sheet), *path = file ? data_path(data, file) : NULL;
    free(file);
    return path;
}

bool atlas_load(Atlas *atlas, const Level *level, const Data *data, Names *files, Diag *diag) {
    char *paths[SHEET_COUNT] = {NULL};
    uint64_t stamp = HASH_START;
    for (Sheet sheet = SHEET_FONT; sheet < SHEET_COUNT; sheet++) {
        paths[sheet] = path_of(sheet, level, data);
        if (!paths[sheet])
            continue;
        stamp = hash_bytes(stamp, paths[sheet], strlen(paths[sheet]));
        stamp = hash_bytes(stamp, &(uint64_t){file_stamp(paths[sheet])}, sizeof stamp);
        if (files)
            data_note(data, paths[sheet], files);
    }
    Image images[SHEET_COUNT] = {[SHEET_SPARK] = image_create(1, 2)};
    images[SHEET_SPARK].pixels[0] = (Pixel){255, 255, 255, 255};
    images[SHEET_SPARK].pixels[1] = (Pixel){190, 190, 190, 255};
    bool good = true;
    for (Sheet sheet = SHEET_FONT; sheet < SHEET_COUNT && good && stamp != atlas->stamp; sheet++)
        good = !paths[sheet] || read_sheet(sheet, paths[sheet], &images[sheet], diag);
    good = good && fits_driver(atlas, images, data, diag);
    if (good && stamp != atlas->stamp) {
        compose(atlas, images);
        atlas->stamp = stamp;
    }
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        image_free(&images[sheet]);
        free(paths[sheet]);
    }
    return good;
}

void atlas_free(Atlas *atlas) {
    image_free(&atlas->image);
    free(atlas->outlines.items);
    *atlas = (Atlas){0};
}

Rect atlas_frame(const Atlas *atlas, Sheet sheet, int frame, bool shining) {
    const Rect all = atlas->rects[sheet];
    const int side = all.height / 2;
    return (Rect){all.x + frame % atlas_frame_count(atlas, sheet) * side,
                  all.y + (shining ? side : 0), side, side};
}

const Outline *atlas_outline(const Atlas *atlas, Sheet sheet, int frame, bool shining) {
    const int wrapped = frame % atlas_frame_count(atlas, sheet);
    return &atlas->outlines.items[atlas->first_outline[sheet] + 2 * wrapped + shining];
}
