#include "import/load.h"

#include "base/file.h"
#include "import/tmx_read.h"
#include "level/read.h"

#include <stdlib.h>
#include <string.h>

static Level *parse(const char *path, Span text, const char *const *walls,
                    const Constants *constants, Diag *diag) {
    if (tmx_recognise(path, text))
        return tmx_read(path, text, walls, constants, diag);
    if (!walls)
        return level_read(path, text, constants, diag);
    diag_error(diag, (Place){.file = path}, "this is not a Tiled map, so it has no layers");
    return NULL;
}

static Level *load(const char *path, const char *const *walls, const Constants *constants,
                   Diag *diag) {
    Buffer text;
    if (!file_read(path, LEVEL_MAX_MIB, &text, diag))
        return NULL;
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    Level *level = parse(name, buffer_span(&text), walls, constants, diag);
    free(text.text);
    return level;
}

Level *level_parse(const char *path, Span text, const Constants *constants, Diag *diag) {
    return parse(path, text, NULL, constants, diag);
}

Level *level_load(const char *path, const Constants *constants, Diag *diag) {
    return load(path, NULL, constants, diag);
}

Level *level_load_walls(const char *path, const char *const *layers, Diag *diag) {
    return load(path, layers, NULL, diag);
}
