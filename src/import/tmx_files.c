#include "import/tmx_files.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/system.h"
#include "level/level.h"
#include "level/lines.h"

#include <stdlib.h>
#include <string.h>

typedef struct TmxFile {
    char *path;
    XmlTree tree;
    Tileset *tileset; /* What a .tsx holds, once it is read. */
    TmxObject object; /* What a .tx holds, once `has_object` is set. */
    bool has_object;
} TmxFile;

bool tmx_is_json(Span text) {
    for (Lines lines = lines_start("", text); lines_next(&lines);) {
        const Span line = span_trim(lines.line);
        if (span_empty(line))
            continue;
        const char next = span_first(span_trim((Span){line.start + 1, line.end}));
        return span_first(line) == '{' && (next == '"' || next == '\0');
    }
    return false;
}

bool tmx_parse(TmxFiles *files, XmlTree *tree, const char *path, Span text, const char *root) {
    const char *extension = !strcmp(root, "map") ? "tmx" : !strcmp(root, "tileset") ? "tsx" : "tx";
    if (tmx_is_json(text))
        return diag_error(files->diag, (Place){path, 1, 1},
                          "this %s is JSON; in Tiled, use File > Save As and choose the XML "
                          "format (*.%s)",
                          root, extension);
    if (!xml_parse(tree, path, text, &files->usage, files->diag))
        return false;
    return xml_is(tree->items, root) ||
           diag_error(files->diag, tree->items->place, "expected a %s (*.%s), not <%.*s>", root,
                      extension, SPAN_ARGS(span_of(tree->items->strings)));
}

/* Reading a pipe or device could wait for ever, as could the empty-looking files of /proc. */
static const char *why_unreadable(const char *real_path) {
    if (real_path && mount_holds(real_path))
        return file_absence(real_path);
    const FileFacts facts = real_path ? system_facts(real_path) : (FileFacts){0};
    if (!facts.stamp)
        return "there is no such file";
    if (!facts.is_regular)
        return "it is not a file";
    return facts.size == 0 ? "it is empty" : NULL;
}

static TmxFile *load_file(TmxFiles *files, const char *path, const char *real_path,
                          const char *root) {
    TmxFile *file = memory_zeroed(1, sizeof *file);
    file->path = text_copy(path);
    files->real_paths.keep_case = true;
    names_add(&files->real_paths, span_of(real_path));
    ARRAY_PUSH(files->files, file); /* NOLINT(bugprone-sizeof-expression): they are pointers */
    Buffer text;
    const bool loaded = file_read(real_path, LEVEL_MAX_MIB, &text, files->diag) &&
                        tmx_parse(files, &file->tree, file->path, buffer_span(&text), root);
    free(text.text);
    if (!loaded)
        xml_free(&file->tree);
    return loaded ? file : NULL;
}

/* Returns the file that an attribute names, or NULL after an error. */
static TmxFile *linked_file(TmxFiles *files, const XmlElement *element, const char *link,
                            const char *root) {
    char *path = path_beside(element->place.file, link),
         *real_path = mount_holds(path) ? text_copy(path) : system_real_path(path);
    const int known = real_path ? names_find(&files->real_paths, span_of(real_path)) : NO_NAME;
    TmxFile *file = known == NO_NAME ? NULL : files->files.items[known];
    const char *problem = file ? NULL : why_unreadable(real_path);
    if (file && (file->tree.count == 0 || !xml_is(file->tree.items, root)))
        problem = "it is another kind of file";
    if (problem)
        diag_error(files->diag, element->place, "cannot read the %s '%.*s': %s", root,
                   SPAN_ARGS(span_of(link)), problem);
    else if (!file && files->files.count == TMX_MAX_FILES)
        diag_error(files->diag, element->place, "more tilesets and templates than the limit of %d",
                   TMX_MAX_FILES);
    else if (!file)
        file = load_file(files, path, real_path, root);
    free(real_path);
    free(path);
    return problem ? NULL : file;
}

/* Tiled 1.9 calls it `class`, and the versions before and after `type`. */
static Span class_of(const XmlElement *element) {
    const char *type = xml_attribute(element, "type", "");
    return span_trim(span_of(*type ? type : xml_attribute(element, "class", "")));
}

/* This compares TmxTiles or TilesetUses, which both begin with their number. */
static int compare_numbers(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static Point anchor_of(const char *alignment) {
    if (strcmp(alignment, "unspecified") == 0)
        return (Point){0, 1};
    return (Point){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5f,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5f};
}

/* `element` may be NULL. */
static bool read_pixels(const XmlElement *element, const char *name, double *pixels, Diag *diag) {
    return !element || xml_number(element, name, -TMX_MAX_PIXELS, TMX_MAX_PIXELS, pixels, diag);
}

Tileset *tmx_read_tileset(TmxFiles *files, const XmlElement *element) {
    Tileset *tileset = memory_zeroed(1, sizeof *tileset);
    ARRAY_PUSH(files->tilesets, tileset); /* NOLINT(bugprone-sizeof-expression): likewise */
    ARRAY_RESERVE(tileset->tiles, 1);
    tileset->anchor = anchor_of(xml_attribute(element, "objectalignment", "unspecified"));
    TilePicture *picture = &tileset->picture;
    const XmlElement *offset = xml_child(element, "tileoffset", NULL);
    if (!xml_number(element, "tilewidth", 0, TMX_MAX_PIXELS, &picture->width, files->diag) ||
        !xml_number(element, "tileheight", 0, TMX_MAX_PIXELS, &picture->height, files->diag) ||
        !read_pixels(offset, "x", &picture->offset_x, files->diag) ||
        !read_pixels(offset, "y", &picture->offset_y, files->diag))
        return NULL;
    for (const XmlElement *tile = NULL; (tile = xml_child(element, "tile", tile));) {
        double id = 0;
        if (!xml_number(tile, "id", 0, GID_TILE_MASK, &id, files->diag))
            return NULL;
        TmxTile read = {(uint32_t)id, class_of(tile), tile, xml_child(tile, "properties", NULL),
                        *picture};
        /* A tile with a size of its own is a part of its image. */
        const XmlElement *sized =
            xml_attribute(tile, "width", NULL) ? tile : xml_child(tile, "image", NULL);
        if (!read_pixels(sized, "width", &read.picture.width, files->diag) ||
            !read_pixels(sized, "height", &read.picture.height, files->diag))
            return NULL;
        for (int i = 0; i < FLIP_WAYS; i++)
            read.pieces[i] = UNREAD_PIECE;
        ARRAY_PUSH(tileset->tiles, read);
    }
    qsort(tileset->tiles.items, tileset->tiles.count, sizeof(TmxTile), compare_numbers);
    return tileset;
}

static Tileset *tileset_of(TmxFiles *files, const XmlElement *element) {
    const char *link = xml_attribute(element, "source", NULL);
    if (!link)
        return tmx_read_tileset(files, element);
    TmxFile *file = linked_file(files, element, link, "tileset");
    if (file && !file->tileset)
        file->tileset = tmx_read_tileset(files, file->tree.items);
    return file ? file->tileset : NULL;
}

bool tmx_read_tilesets(TmxFiles *files, const XmlElement *owner, Tilesets *tilesets) {
    if (files->skips_tilesets)
        return true;
    ARRAY_RESERVE(*tilesets, 1);
    for (const XmlElement *element = NULL; (element = xml_child(owner, "tileset", element));) {
        double first_gid = 1;
        if (tilesets->count == TMX_MAX_FILES)
            return diag_error(files->diag, element->place, "more tilesets than the limit of %d",
                              TMX_MAX_FILES);
        Tileset *tileset = tileset_of(files, element);
        if (!tileset || !xml_number(element, "firstgid", 1, GID_TILE_MASK, &first_gid, files->diag))
            return false;
        ARRAY_PUSH(*tilesets, (TilesetUse){(uint32_t)first_gid, tileset});
    }
    qsort(tilesets->items, tilesets->count, sizeof(TilesetUse), compare_numbers);
    return true;
}

/* Returns the last tileset that starts at or before the gid, or NULL. */
static const TilesetUse *find_tileset(const Tilesets *tilesets, uint32_t gid) {
    int low = 0;
    for (int high = tilesets->count; low < high;) {
        const int middle = (low + high) / 2;
        if (tilesets->items[middle].first_gid <= (gid & GID_TILE_MASK))
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &tilesets->items[low - 1] : NULL;
}

TmxTile *tmx_find_tile(const Tilesets *tilesets, uint32_t gid) {
    const TilesetUse *use = find_tileset(tilesets, gid);
    if (!use)
        return NULL;
    const uint32_t id = (gid & GID_TILE_MASK) - use->first_gid;
    return bsearch(&id, use->tileset->tiles.items, use->tileset->tiles.count, sizeof(TmxTile),
                   compare_numbers);
}

TilePicture tmx_find_picture(const Tilesets *tilesets, uint32_t gid) {
    const TilesetUse *use = find_tileset(tilesets, gid);
    const TmxTile *tile = tmx_find_tile(tilesets, gid);
    return tile ? tile->picture : use ? use->tileset->picture : (TilePicture){0};
}

static void set_tile(TmxObject *object, const Tilesets *tilesets, uint32_t gid) {
    const TilesetUse *use = find_tileset(tilesets, gid);
    object->is_tile = true;
    object->tile = tmx_find_tile(tilesets, gid);
    object->picture = tmx_find_picture(tilesets, gid);
    object->flips = gid >> GID_FLIP_SHIFT;
    object->anchor = use ? use->tileset->anchor : anchor_of("unspecified");
    if (use && object->width == 0 && object->height == 0) {
        object->width = use->tileset->picture.width;
        object->height = use->tileset->picture.height;
    }
}

/* Sets the fields of the object that the element gives, and leaves the others as they are. */
static bool apply_element(TmxObject *object, const Tilesets *tilesets, const XmlElement *element,
                          Diag *diag) {
    static const char *const names[] = {"x", "y", "width", "height", "rotation"};
    double *const fields[] = {&object->x, &object->y, &object->width, &object->height,
                              &object->rotation};
    static const char *const shapes[] = {
        [SHAPE_ELLIPSE] = "ellipse", [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline"};
    double gid = 0;
    if (!xml_number(element, "gid", 0, UINT32_MAX, &gid, diag))
        return false;
    if (gid >= 1)
        set_tile(object, tilesets, (uint32_t)gid);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (!read_pixels(element, names[i], fields[i], diag))
            return false;
    if (xml_attribute(element, "name", NULL))
        object->name = span_trim(span_of(xml_attribute(element, "name", "")));
    if (!span_empty(class_of(element)))
        object->class_name = class_of(element);
    for (ShapeKind shape = SHAPE_ELLIPSE; shape <= SHAPE_POLYLINE; shape++) {
        const XmlElement *outline = xml_child(element, shapes[shape], NULL);
        object->shape = outline ? shape : object->shape;
        object->outline = outline ? outline : object->outline;
    }
    object->place = element->place;
    object->is_text = object->is_text || xml_child(element, "text", NULL);
    object->template_properties = object->properties;
    object->properties = xml_child(element, "properties", NULL);
    return true;
}

static bool read_template(TmxFiles *files, TmxFile *file) {
    const XmlElement *root = file->tree.items, *element = xml_child(root, "object", NULL);
    if (!element)
        return diag_error(files->diag, root->place, "this template has no object");
    Tilesets tilesets = {0};
    file->object.name = file->object.class_name = span_of("");
    file->has_object = tmx_read_tilesets(files, root, &tilesets) &&
                       apply_element(&file->object, &tilesets, element, files->diag);
    free(tilesets.items);
    return file->has_object;
}

bool tmx_read_object(TmxFiles *files, const Tilesets *tilesets, const XmlElement *element,
                     TmxObject *object) {
    *object = (TmxObject){.name = span_of(""), .class_name = span_of("")};
    const char *link = xml_attribute(element, "template", NULL);
    if (link) {
        TmxFile *file = linked_file(files, element, link, "template");
        if (!file || (!file->has_object && !read_template(files, file)))
            return false;
        *object = file->object;
    }
    if (!apply_element(object, tilesets, element, files->diag))
        return false;
    if (span_empty(object->class_name) && object->tile)
        object->class_name = object->tile->class_name;
    return true;
}

void tmx_files_list(const TmxFiles *files, Names *paths) {
    for (int i = 0; i < files->files.count; i++)
        names_add(paths, span_of(files->files.items[i]->path));
}

void tmx_files_free(TmxFiles *files) {
    for (int i = 0; i < files->files.count; i++) {
        xml_free(&files->files.items[i]->tree);
        free(files->files.items[i]->path);
        free(files->files.items[i]);
    }
    for (int i = 0; i < files->tilesets.count; i++) {
        free(files->tilesets.items[i]->tiles.items);
        free(files->tilesets.items[i]);
    }
    free(files->files.items);
    free(files->tilesets.items);
    names_free(&files->real_paths);
}

Span tmx_property_name(const XmlElement *property) {
    return span_trim(span_of(xml_attribute(property, "name", "")));
}

/* Tiled writes a value of several lines as the element's text. */
Span tmx_property_value(const XmlElement *property) {
    const char *value = xml_attribute(property, "value", NULL);
    return value ? span_of(value) : buffer_span(&property->text);
}

Span tmx_find_property(const XmlElement *properties, const char *name) {
    for (const XmlElement *found = NULL; (found = xml_child(properties, "property", found));)
        if (span_is(tmx_property_name(found), name))
            return tmx_property_value(found);
    return span_of("");
}
