#include "scene/atlas.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 2048, GAP = 1 };

static bool read_sheet(Sheet sheet, const char *path, Image *image, Diag *diag) {
    if (!image_load(path, WIDTH, image, (Place){0}, diag))
        return false;
    const int side = image->height / 2;
    if (sheet == SHEET_FONT && (image->width % 16 || image->height % 16))
        return diag_error(diag, (Place){.file = path}, "a font is 16 by 16 cells of one size");
    if (sheet > SHEET_LOGO && (image->height % 2 || image->width % side))
        return diag_error(diag, (Place){.file = path},
                          "a sprite sheet is two rows of square frames, which %dx%d cannot be",
                          image->width, image->height);
    return true;
}

/* Shelves, tallest sheets first. Returns the height that they come to. */
static int pack(const Image *images, Region *regions) {
    bool placed[SHEET_COUNT] = {false};
    int x = 0, y = 0, bottom = 0;
    for (int n = 0; n < SHEET_COUNT; n++) {
        int next = -1;
        for (int i = 0; i < SHEET_COUNT; i++)
            if (!placed[i] && (next < 0 || images[i].height > images[next].height))
                next = i;
        if (x + images[next].width > WIDTH) {
            x = 0;
            y = bottom;
        }
        placed[next] = true;
        regions[next] = (Region){x, y, images[next].width, images[next].height};
        x += images[next].width + GAP;
        bottom = max_int(bottom, y + images[next].height + GAP);
    }
    return bottom;
}

static Region find_ink(const Image *sheet) {
    const int side = max_int(sheet->height / 2, 1);
    int left = side, top = side, right = 0, bottom = 0;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            if (image_at(sheet, x, y)->a == 0)
                continue;
            left = min_int(left, x % side);
            right = max_int(right, x % side + 1);
            top = min_int(top, y % side);
            bottom = max_int(bottom, y % side + 1);
        }
    }
    return right > left ? (Region){left, top, right - left, bottom - top} : (Region){0, 0, 1, 1};
}

static void compose(Atlas *atlas, const Image *images) {
    image_free(&atlas->image);
    atlas->image = image_create(WIDTH, pack(images, atlas->regions));
    for (int i = 0; i < SHEET_COUNT; i++) {
        atlas->inks[i] = find_ink(&images[i]);
        for (int y = 0; y < images[i].height; y++)
            memcpy(image_at(&atlas->image, atlas->regions[i].x, atlas->regions[i].y + y),
                   image_at(&images[i], 0, y), (size_t)images[i].width * sizeof(Pixel));
    }
}

bool atlas_load(Atlas *atlas, const char *data_folder, Names *files, Diag *diag) {
    char *paths[SHEET_COUNT] = {NULL};
    uint64_t stamp = HASH_START;
    for (Sheet sheet = SHEET_FONT; sheet < SHEET_COUNT; sheet++) {
        paths[sheet] = text_format("%s/assets/%s", data_folder, SHEETS[sheet].file);
        stamp = hash_bytes(stamp, &(uint64_t){file_stamp(paths[sheet])}, sizeof stamp);
        if (files)
            names_add(files, span_of(paths[sheet]));
    }
    Image images[SHEET_COUNT] = {[SHEET_SPARK] = image_create(1, 2)};
    images[SHEET_SPARK].pixels[0] = (Pixel){255, 255, 255, 255};
    images[SHEET_SPARK].pixels[1] = (Pixel){190, 190, 190, 255};
    bool good = true;
    for (Sheet sheet = SHEET_FONT; sheet < SHEET_COUNT && good && stamp != atlas->stamp; sheet++)
        good = read_sheet(sheet, paths[sheet], &images[sheet], diag);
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
    *atlas = (Atlas){0};
}

Region atlas_frame(const Atlas *atlas, Sheet sheet, int frame, bool shining) {
    const Region all = atlas->regions[sheet];
    const int side = all.height / 2;
    return (Region){all.x + frame % (all.width / side) * side, all.y + (shining ? side : 0), side,
                    side};
}
