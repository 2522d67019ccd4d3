#include "import/tmx_write.h"

#include "base/file.h"
#include "import/tmx_comments.h"
#include "import/tmx_pictures.h"
#include "level/keys.h"
#include "level/lines.h"

#include <stdlib.h>
#include <string.h>

/* Past this many, things go on tile layers: objects would make the file large and Tiled slow. */
enum { MAX_OBJECTS = 50000 };
/* About what an object and the smallest tile take in the file, apart from their keys. */
enum { OBJECT_BYTES = 160, TILE_BYTES = 400 };
/* Past this many tiles, each is one plain colour and lists no unset keys, so that the largest
 * legend fits in a file. */
enum { MAX_FULL_TILES = 2048 };
enum { SIDE = TMX_TILE_SIDE, LIGHT_SPACING = 3 * SIDE, PALETTE_COLUMNS = 8 };

typedef struct Writer {
    const Level *level;
    Diag *diag;
    TmxPictures pictures;
    Buffer tileset, layers;
    Names tile_names;         /* What each tile of the tileset is, numbered as their ids. */
    uint32_t *terrain_gids;   /* The gid of each entry, or 0 until it is needed. */
    uint32_t *borrowing_gids; /* The gid of floor that borrows each entry's look. */
    uint32_t *thing_gids;     /* The gid of each of the level's things. */
    bool *is_object;          /* Whether each of those is an object, and not on a tile layer. */
    int layer_count, object_count;
} Writer;

static void write_property(Writer *writer, Buffer *xml, const char *name, const char *type,
                           const char *value) {
    buffer_format(xml, "    <property name=\"%s\"", name);
    if (type)
        buffer_format(xml, " type=\"%s\"", type);
    xml_write_attribute(xml, "value", span_of(value), writer->diag);
    buffer_format(xml, "/>\n");
}

/* Returns the type that gives a value the right widget in Tiled, or NULL if none fits it. */
static const char *type_of(const Key *key, const char *value) {
    if (key->type == VALUE_COLOR)
        return *value == '#' || !*value ? "color" : NULL;
    if (key->type == VALUE_SPRITE || value_names_file(key->type, value))
        return "file";
    if (!*value)
        return NULL;
    switch (key->type) {
    case VALUE_NUMBER:
    case VALUE_POSITIVE:
    case VALUE_ANGLE: return "float";
    case VALUE_WHOLE: return "int";
    case VALUE_FLAG: return "bool";
    default: return NULL;
    }
}

/* Writes the keys of `chosen`. With `offers_rest` the others are there too, empty, which counts as
 * left out and shows in Tiled what can be set. */
static void write_keys(Writer *writer, Buffer *xml, const Key *keys, const void *record,
                       uint32_t chosen, bool offers_rest) {
    for (int i = 0; keys[i].name; i++) {
        Buffer value = {0};
        buffer_add(&value, span_of(""));
        if (chosen >> i & 1)
            key_write(&value, writer->level, &keys[i], record);
        const bool is_hex = keys[i].type == VALUE_COLOR && *value.text == '#';
        char *text = text_format("%s%s", is_hex ? "#ff" : "", value.text + is_hex);
        if (*text || offers_rest)
            write_property(writer, xml, keys[i].name, type_of(&keys[i], text), text);
        free(text);
        free(value.text);
    }
}

/* Returns the gid of the tile for a part, adding the tile if it is new. `extra` names one more
 * property for it, or is empty. */
static uint32_t gid_of(Writer *writer, const Part *part, const char *extra, const char *value) {
    const KindInfo *kind = &KINDS[part->kind];
    Buffer name = {0};
    buffer_format(&name, "%s %s ", extra, value);
    part_write(&name, writer->level, part);
    const int count = writer->tile_names.list.count;
    const int id = names_add(&writer->tile_names, buffer_span(&name));
    free(name.text);
    Buffer *xml = &writer->tileset;
    if (id == count && writer->diag->errors == 0 && xml->length <= LEVEL_MAX_MIB << 20) {
        buffer_format(xml, "  <tile id=\"%d\" type=\"%s\">\n   <properties>\n", id, kind->name);
        const bool full = id < MAX_FULL_TILES || (!part->given && !*extra);
        write_keys(writer, xml, kind->keys, part, part->given, full);
        if (full && key_find(kind->keys, span_of("light")))
            write_keys(writer, xml, LIGHT_KEYS, NULL, 0, true);
        if (*extra)
            write_property(writer, xml, extra, strcmp(value, "true") ? NULL : "bool", value);
        buffer_format(xml, "   </properties>\n");
        if (full)
            tmx_pictures_write(&writer->pictures, xml, part);
        else
            tmx_pictures_write_plain(&writer->pictures, xml, part->kind);
        buffer_format(xml, "  </tile>\n");
    }
    return (uint32_t)id + 1;
}

/* Adds a tile for each terrain and each kind of thing. An entry of terrain alone keeps its symbol,
 * and so do '#' and '.', whose looks other tiles borrow. */
static void add_palette(Writer *writer) {
    const Level *level = writer->level;
    Names terrains = {.keep_case = true};
    uint32_t *gids = memory_zeroed(level->entries.count, sizeof *gids);
    for (int with_things = 0; with_things < 2; with_things++) {
        for (int i = ENTRY_BROKEN_WALL + 1; i < level->entries.count; i++) {
            const Entry *entry = &level->entries.items[i];
            const bool has_symbol =
                entry->thing_count == 0 || entry->symbol == '#' || entry->symbol == '.';
            if (has_symbol == with_things || (entry->borrows_look && !has_symbol))
                continue;
            Buffer text = {0};
            part_write(&text, level, &entry->terrain);
            uint32_t *alike = &gids[names_add(&terrains, buffer_span(&text))];
            free(text.text);
            writer->terrain_gids[i] = has_symbol ? gid_of(writer, &entry->terrain, "symbol",
                                                          utf8_encode(entry->symbol).text)
                                      : *alike   ? *alike
                                                 : gid_of(writer, &entry->terrain, "", "");
            *alike = *alike ? *alike : writer->terrain_gids[i];
        }
    }
    free(gids);
    names_free(&terrains);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Part part = part_of_kind(kind);
        if (!kind_is(kind, TRAIT_TERRAIN | TRAIT_SPAWNED))
            gid_of(writer, &part, "", "");
    }
}

static uint32_t terrain_gid(Writer *writer, Tile tile) {
    const Level *level = writer->level;
    const Entry *entries = level->entries.items, *entry = level_entry_at(level, tile);
    if (!entry->borrows_look)
        return writer->terrain_gids[entry - entries];
    /* Such floor is shown like a neighbour, and becomes that floor if its things are taken away. */
    for (int side = 0; side < 4 && entry->borrows_look; side++) {
        const Entry *beside = level_entry_at(level, tile_step(tile, side));
        entry = beside->terrain.kind == KIND_FLOOR && !beside->borrows_look ? beside : entry;
    }
    uint32_t *gid = &writer->borrowing_gids[entry - entries];
    if (*gid)
        return *gid;
    /* A rise is never borrowed. */
    const Key *keys = KINDS[KIND_FLOOR].keys;
    Part floor = entry->terrain;
    floor.given &= ~(1u << (key_find(keys, span_of("rise")) - keys));
    floor.rise = 0;
    return *gid = gid_of(writer, &floor, "borrow", "true");
}

/* Returns a thing with only what changes its picture, so that all that look alike share a tile.
 * `rest` gets the keys that such a tile leaves for an object to give. */
static Part picture_of(const Part *thing, uint32_t *rest) {
    const Key *keys = KINDS[thing->kind].keys;
    Part shown = *thing;
    shown.facing = fmodf(roundf(fmodf(thing->facing, 360) / 90) + 4, 4) * 90;
    *rest = 0;
    for (int i = 0; keys[i].name; i++) {
        const bool is_angle = keys[i].type == VALUE_ANGLE;
        const bool shows =
            is_angle || keys[i].type == VALUE_CHOICE || keys[i].offset == offsetof(Part, secret);
        shown.given &= ~((uint32_t)!shows << i);
        *rest |= (uint32_t)(!shows || (is_angle && shown.facing != thing->facing)) << i;
    }
    *rest &= thing->given;
    return shown;
}

/* Tiles cannot share a picture, but objects share their tile's. So even in a crowded level, a thing
 * is an object where that takes less room than a tile of its own. */
static void choose_rare_objects(Writer *writer) {
    const Level *level = writer->level;
    int *entry_uses = memory_zeroed(level->entries.count, sizeof *entry_uses);
    int *uses = memory_zeroed(level->things.count, sizeof *uses);
    int *numbers = memory_zeroed(level->things.count, sizeof *numbers);
    for (int i = 0; i < level->width * level->height; i++)
        entry_uses[level->tiles[i]]++;
    Names texts = {.keep_case = true};
    Buffer text = {0};
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        for (int j = 0; j < entry->thing_count && entry_uses[i] > 0; j++) {
            const int thing = entry->first_thing + j;
            uint32_t rest;
            picture_of(&level->things.items[thing], &rest);
            writer->is_object[thing] = rest != 0;
            text.length = 0;
            part_write(&text, level, &level->things.items[thing]);
            numbers[thing] = names_add(&texts, buffer_span(&text));
            uses[numbers[thing]] += entry_uses[i];
        }
    }
    for (int i = 0; i < level->things.count; i++) {
        if (!writer->is_object[i])
            continue;
        const int64_t keys = (int64_t)strlen(names_text(&texts, numbers[i]));
        writer->is_object[i] = uses[numbers[i]] * (OBJECT_BYTES + keys) <= TILE_BYTES + keys;
    }
    names_free(&texts);
    free(text.text);
    free(entry_uses);
    free(uses);
    free(numbers);
}

static uint32_t thing_gid(Writer *writer, int thing) {
    uint32_t *gid = &writer->thing_gids[thing];
    if (!*gid && writer->tileset.length <= LEVEL_MAX_MIB << 20) {
        const Part *part = &writer->level->things.items[thing];
        const Part shown = writer->is_object[thing] ? picture_of(part, &(uint32_t){0}) : *part;
        *gid = gid_of(writer, &shown, "", "");
    }
    return *gid;
}

/* Layer 0 is the terrain, and layer N holds each tile's Nth thing unless that is an object. An
 * empty layer is left out. */
static void write_tile_layer(Writer *writer, int number) {
    const Level *level = writer->level;
    uint32_t *gids = memory_zeroed((size_t)level->width * level->height, sizeof *gids), any = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        const Entry *entry = &level->entries.items[level->tiles[i]];
        if (number == 0)
            gids[i] = terrain_gid(writer, (Tile){i % level->width, i / level->width});
        else if (number <= entry->thing_count &&
                 !writer->is_object[entry->first_thing + number - 1])
            gids[i] = thing_gid(writer, entry->first_thing + number - 1);
        any |= gids[i];
    }
    if (any) {
        buffer_format(&writer->layers, " <layer id=\"%d\" name=", ++writer->layer_count);
        buffer_format(&writer->layers, number ? "\"Things %d\"" : "\"Terrain\"", number);
        buffer_format(&writer->layers, " width=\"%d\" height=\"%d\">\n", level->width,
                      level->height);
        tmx_cells_write(&writer->layers, gids, (Tile){level->width, level->height});
        buffer_format(&writer->layers, " </layer>\n");
    }
    free(gids);
}

static void write_object(Writer *writer, int number, Tile tile) {
    const Part *thing = &writer->level->things.items[number];
    Buffer *xml = &writer->layers;
    uint32_t own_keys;
    picture_of(thing, &own_keys);
    buffer_format(
        xml,
        "  <object id=\"%d\" type=\"%s\" gid=\"%u\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
        ++writer->object_count, KINDS[thing->kind].name, thing_gid(writer, number), tile.x * SIDE,
        (tile.y + 1) * SIDE, SIDE, SIDE);
    buffer_format(xml, own_keys ? ">\n   <properties>\n" : "/>\n");
    write_keys(writer, xml, KINDS[thing->kind].keys, thing, own_keys, false);
    buffer_add(xml, span_of(own_keys ? "   </properties>\n  </object>\n" : ""));
}

/* Writes the objects that are a tile's `first` to `last` things, counted from 1. */
static void write_objects(Writer *writer, const char *name, int first, int last) {
    const Level *level = writer->level;
    buffer_format(&writer->layers, " <objectgroup draworder=\"index\" id=\"%d\" name=\"%s\">\n",
                  ++writer->layer_count, name);
    for (int i = 0; i < level->width * level->height; i++) {
        const Entry *entry = &level->entries.items[level->tiles[i]];
        for (int j = first - 1; j < min_int(last, entry->thing_count); j++)
            if (writer->is_object[entry->first_thing + j] && writer->layers.length <= LEVEL_MAX_MIB
                                                                                          << 20)
                write_object(writer, entry->first_thing + j,
                             (Tile){i % level->width, i / level->width});
    }
    buffer_format(&writer->layers, " </objectgroup>\n");
}

/* Each height of a pile has its own layers, which keeps the things of a tile in their order. */
static void write_crowd(Writer *writer) {
    const Level *level = writer->level;
    choose_rare_objects(writer);
    for (int number = 1; number <= LEVEL_MAX_ENTRY_THINGS; number++) {
        bool has_tiles = false, has_objects = false;
        for (int i = 0; i < level->entries.count; i++) {
            const Entry *entry = &level->entries.items[i];
            if (number <= entry->thing_count)
                *(writer->is_object[entry->first_thing + number - 1] ? &has_objects : &has_tiles) =
                    true;
        }
        char *name = text_format("Objects %d", number);
        if (has_tiles)
            write_tile_layer(writer, number);
        if (has_objects)
            write_objects(writer, name, number, number);
        free(name);
    }
}

static void write_things(Writer *writer) {
    if (writer->level->thing_count > MAX_OBJECTS) {
        write_crowd(writer);
        return;
    }
    for (int i = 0; i < writer->level->things.count; i++)
        writer->is_object[i] = true;
    write_objects(writer, "Things", 1, LEVEL_MAX_ENTRY_THINGS);
}

/* Named lights have no position, so they stand in a row above the map. */
static void write_lights(Writer *writer) {
    const Level *level = writer->level;
    Buffer *xml = &writer->layers;
    buffer_format(xml, " <objectgroup color=\"#ffc060\" id=\"%d\" name=\"Lights\">\n",
                  ++writer->layer_count);
    for (int i = 0; i < level->lights.count; i++) {
        const Light *light = &level->lights.items[i];
        buffer_format(xml, "  <object id=\"%d\"", ++writer->object_count);
        xml_write_attribute(xml, "name", span_of(names_text(&level->light_names, i)), writer->diag);
        buffer_format(xml, " type=\"light\" x=\"%d\" y=\"%d\">\n   <properties>\n",
                      SIDE + i * LIGHT_SPACING, -SIDE / 2);
        write_keys(writer, xml, LIGHT_KEYS, light, light->given, true);
        buffer_format(xml, "   </properties>\n   <point/>\n  </object>\n");
    }
    buffer_format(xml, " </objectgroup>\n");
}

static void write_map(Writer *writer, Buffer *xml, const Constants *constants) {
    const Level *level = writer->level;
    buffer_format(xml,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                  "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                  "backgroundcolor=\"#101018\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n"
                  " <properties>\n",
                  level->width, level->height, SIDE, SIDE, writer->layer_count + 1,
                  writer->object_count + 1);
    write_keys(writer, xml, HEADER_KEYS, &level->header, level->header.given, true);
    for (int i = 0; i < level->look.count; i++) {
        const LookSetting *setting = &level->look.items[i];
        const int number = constants_find(constants, span_of(setting->name));
        Buffer value = {0};
        constant_write(&value, &constants->list.items[number], setting->value);
        write_property(writer, xml, setting->name, NULL, value.text);
        free(value.text);
    }
    tmx_write_comments(xml, level, writer->diag);
    buffer_format(xml,
                  " </properties>\n <tileset firstgid=\"1\" name=\"Cresset\" tilewidth=\"%d\" "
                  "tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n%s </tileset>\n%s</map>\n",
                  SIDE, SIDE, writer->tile_names.list.count, PALETTE_COLUMNS,
                  buffer_span(&writer->tileset).start, writer->layers.text);
}

bool tmx_write(Buffer *xml, const Level *level, const Constants *constants, const Data *data,
               Diag *diag) {
    const int errors_before = diag->errors;
    Writer writer = {level,
                     diag,
                     .tile_names.keep_case = true,
                     .terrain_gids = memory_zeroed(level->entries.count, sizeof(uint32_t)),
                     .borrowing_gids = memory_zeroed(level->entries.count, sizeof(uint32_t)),
                     .thing_gids = memory_zeroed(level->things.count, sizeof(uint32_t)),
                     .is_object = memory_zeroed(level->things.count, sizeof(bool))};
    if (tmx_pictures_open(&writer.pictures, level, data, diag)) {
        add_palette(&writer);
        write_tile_layer(&writer, 0);
        write_things(&writer);
        write_lights(&writer);
        write_map(&writer, xml, constants);
    }
    tmx_pictures_close(&writer.pictures);
    names_free(&writer.tile_names);
    free(writer.tileset.text);
    free(writer.layers.text);
    free(writer.terrain_gids);
    free(writer.borrowing_gids);
    free(writer.thing_gids);
    free(writer.is_object);
    return diag->errors == errors_before;
}
