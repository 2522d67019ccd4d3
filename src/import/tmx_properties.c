/* Reads Tiled's custom properties as the keys of the map, a light, a terrain or a thing. */
#include "import/tmx_reader.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

/* Inherited properties count again for each object, since a small file could multiply them. */
enum { MAX_PROPERTY_MIB = 256, MAX_LIGHT_NAME = 256 };

/* A record that properties are being read into, from the strongest source to the weakest. */
typedef struct KeyTarget {
    const Key *keys;
    void *record;
    uint32_t settled; /* The keys that a stronger source has already set. */
} KeyTarget;

static bool is_color(Span value) {
    return span_length(value) == 9 && span_first(value) == '#';
}

/* No key takes a class, a list or a link to an object. Each such property is warned of once,
 * however many objects inherit it. */
static void check_type(TmxReader *tmx, const XmlElement *property) {
    const char *type = xml_attribute(property, "type", "");
    const bool is_link = strcmp(type, "object") == 0;
    if (!is_link && strcmp(type, "class") != 0 && strcmp(type, "list") != 0)
        return;
    const Place place = property->place;
    char *where = text_format("%d:%d:%s", place.line, place.column, place.file);
    const int known = tmx->warned_properties.list.count;
    if (names_add(&tmx->warned_properties, span_of(where)) == known)
        diag_warning(tmx->diag, place,
                     "property '%.*s' is of type %s, %s; make it a string, number, bool, colour or "
                     "file",
                     SPAN_ARGS(tmx_property_name(property)), type,
                     is_link ? "so only the object's number is read" : "which is not read");
    free(where);
}

/* Tiled's text may have several lines, but a level's value has one. The caller frees it. */
static char *on_one_line(Span value, ValueType type) {
    Buffer text = {0};
    buffer_add(&text, span_of(""));
    for (const char *at = value.start; at < value.end; at++) {
        const char *instead = type != VALUE_STORY ? " " : *at == '\n' ? "\\n" : "";
        buffer_add(&text, *at == '\r' || *at == '\n' ? span_of(instead) : (Span){at, at + 1});
    }
    return text.text;
}

/* Returns a property's value as a level would write it, or empty text where Tiled shows it as not
 * set. The caller frees it. */
static char *value_of(TmxReader *tmx, const XmlElement *property, ValueType type) {
    check_type(tmx, property);
    const Span value = tmx_property_value(property);
    if (type == VALUE_COLOR && is_color(value))
        return span_is(value, "#00000000") ? text_copy("") : text_format("#%s", value.start + 3);
    char *text = on_one_line(value, type);
    const bool in_other_file = property->place.file != tmx->level->path;
    if (!in_other_file || !value_names_file(type, text))
        return text;
    char *from_map = path_moved(property->place.file, text, tmx->level->path);
    free(text);
    return from_map;
}

static bool check_length(TmxReader *tmx, const XmlElement *property) {
    return span_length(tmx_property_value(property)) <= LEVEL_MAX_LINE ||
           diag_error(tmx->reader->diag, property->place,
                      "the value is longer than the limit of %d bytes", LEVEL_MAX_LINE);
}

/* Sets the target's key of that name, unless a stronger source has. Returns false if there is no
 * such key. */
static bool read_property(TmxReader *tmx, KeyTarget *target, const XmlElement *property) {
    const Key *key = target->keys ? key_find(target->keys, tmx_property_name(property)) : NULL;
    if (!key)
        return false;
    const uint32_t bit = 1u << (key - target->keys);
    if (target->settled & bit || !check_length(tmx, property))
        return true;
    target->settled |= bit;
    char *value = value_of(tmx, property, key->type);
    if (*value)
        key_read(tmx->level, target->keys, key, target->record, span_of(value), property->place,
                 tmx->reader->diag);
    free(value);
    return true;
}

static void report_unknown(TmxReader *tmx, const XmlElement *property, const Key *keys,
                           const char *owner) {
    tmx->reader->element = property->place;
    reader_report_unknown_key(tmx->reader, keys, tmx_property_name(property), owner);
}

static bool suits_constant(TmxReader *tmx, const XmlElement *property, const Constant *constant) {
    char *text = value_of(tmx, property, VALUE_COLOR);
    ConstantValue value;
    Diag ignored = {0};
    const bool suits = constant_read(constant, span_of(text), &value, (Place){0}, &ignored);
    diag_clear(&ignored);
    free(text);
    return suits;
}

/* Returns whether a property is a constant, or likelier meant for one than for a key of [level]. */
static bool is_for_look(TmxReader *tmx, const XmlElement *property) {
    const Constants *constants = tmx->reader->constants;
    const Span name = tmx_property_name(property);
    const int constant = constants ? constants_find(constants, name) : -1;
    const Key *alike = key_find(HEADER_KEYS, name);
    if (alike && constant < 0)
        return false;
    /* A sound or a story is never a bare number, so `music = 0.5` is for a user's MUSIC. */
    if (alike)
        return memcmp(constants->list.items[constant].name, name.start, span_length(name)) == 0 ||
               ((alike->type == VALUE_SOUND || alike->type == VALUE_STORY) &&
                suits_constant(tmx, property, &constants->list.items[constant]));
    /* With no constants to ask, FOG_COLOR cannot be told from a misspelt sky_color. */
    Guess guess = {.typed = name};
    for (const Key *key = HEADER_KEYS; constants && key->name; key++)
        guess_offer(&guess, key->name);
    return constant >= 0 || !guess.nearest;
}

void tmx_read_map_properties(TmxReader *tmx, const XmlElement *properties) {
    Reader *reader = tmx->reader;
    if (!reader_check_format(reader, tmx_find_property(properties, "format"))) {
        reader->stopped = true;
        return;
    }
    KeyTarget header = {HEADER_KEYS, &tmx->level->header};
    for (const XmlElement *property = NULL;
         !diag_full(tmx->diag) && (property = xml_child(properties, "property", property));) {
        const Span name = tmx_property_name(property);
        reader->element = property->place;
        if (span_first(name) == ';') {
            comments_add(&tmx->level->comments, span_trim((Span){name.start + 1, name.end}),
                         tmx_property_value(property));
        } else if (!is_for_look(tmx, property)) {
            if (!read_property(tmx, &header, property))
                report_unknown(tmx, property, HEADER_KEYS, "the map");
        } else if (reader->constants) {
            char *value = value_of(tmx, property, VALUE_COLOR);
            if (*value)
                reader_set_look(reader, name, span_of(value));
            free(value);
        }
    }
}

/* The properties that an object has, from the strongest to the weakest. */
typedef struct PropertySources {
    const XmlElement *sources[3], *at;
    int source;
} PropertySources;

static PropertySources sources_of(const TmxObject *object) {
    /* A tile of another class is only the object's picture. */
    const TmxTile *tile = object->tile;
    const bool inherits = tile && (span_empty(tile->class_name) ||
                                   kind_find(tile->class_name) == kind_find(object->class_name));
    return (PropertySources){
        {object->properties, object->template_properties, inherits ? tile->properties : NULL}};
}

static const XmlElement *next_property(TmxReader *tmx, PropertySources *from) {
    for (; from->source < COUNT_OF(from->sources) && !tmx->reader->stopped; from->source++) {
        const XmlElement *source = from->sources[from->source];
        if (source && !from->at)
            tmx->property_bytes += source->subtree_size;
        from->at = xml_child(source, "property", from->at);
        if (from->at)
            tmx->property_bytes += from->at->strings_size + from->at->text.length;
        if (tmx->property_bytes > MAX_PROPERTY_MIB << 20) {
            diag_error(tmx->reader->diag, tmx->reader->element,
                       "the objects' properties come to more than the limit of %d MiB",
                       MAX_PROPERTY_MIB);
            tmx->reader->stopped = true;
        } else if (from->at) {
            return diag_full(tmx->reader->diag) ? NULL : from->at;
        }
    }
    return NULL;
}

void tmx_read_light(TmxReader *tmx, const TmxObject *object) {
    Reader *reader = tmx->reader;
    Level *level = tmx->level;
    const Span name = object->name;
    if (span_empty(name) || span_length(name) > MAX_LIGHT_NAME ||
        span_find(name, "]\r\n") < name.end) {
        diag_error(tmx->diag, reader->element,
                   "a light needs a Name, of up to %d bytes and with no ']'", MAX_LIGHT_NAME);
        return;
    }
    const int earlier = names_find(&level->light_names, name);
    if (earlier != NO_NAME) {
        diag_error(tmx->diag, reader->element,
                   "a second light named '%.*s'; the first is on line %d", SPAN_ARGS(name),
                   level->lights.items[earlier].line);
        return;
    }
    names_add(&tmx->classes, object->class_name);
    reader->stopped = !reader_declare_light(reader, name);
    tmx->named_lights = level->lights.count;
    KeyTarget light = {LIGHT_KEYS, &level->lights.items[level->lights.count - 1]};
    PropertySources from = sources_of(object);
    for (const XmlElement *property; (property = next_property(tmx, &from));)
        if (!read_property(tmx, &light, property))
            report_unknown(tmx, property, LIGHT_KEYS, "a light");
}

/* Gives a lamp a light with these keys, and for the rest those of any light that it names. */
static void give_own_light(TmxReader *tmx, Part *part, Light own) {
    Level *level = tmx->level;
    const Light *named = part->light == NO_NAME ? NULL : &level->lights.items[part->light];
    Buffer text = {0};
    for (int i = 0; LIGHT_KEYS[i].name; i++) {
        const Key *key = &LIGHT_KEYS[i];
        const Light *source = own.given >> i & 1 ? &own : named;
        buffer_add(&text, span_of(";"));
        if (!source || !(source->given >> i & 1))
            continue;
        const int start = text.length;
        key_write(&text, level, key, source);
        key_read(level, LIGHT_KEYS, key, &own, span_of(text.text + start), tmx->reader->element,
                 tmx->reader->diag);
    }
    part->light = tmx->named_lights + names_add(&tmx->own_lights, buffer_span(&text));
    part->given |=
        1u << (key_find(KINDS[part->kind].keys, span_of("light")) - KINDS[part->kind].keys);
    while (part->light == level->lights.count) {
        text.length = 0;
        buffer_format(&text, "%s%d", KINDS[part->kind].name, ++tmx->last_light_suffix);
        tmx->reader->stopped |= !reader_declare_light(tmx->reader, buffer_span(&text));
        if (part->light < level->lights.count)
            level->lights.items[part->light] = own;
    }
    free(text.text);
}

/* Tiled swaps x and y first, then mirrors, then turns. */
static float turned(float degrees, const TmxObject *object) {
    double angle = (double)degrees;
    angle = object->flips & FLIP_DIAGONAL ? 270 - angle : angle;
    angle = object->flips & FLIP_HORIZONTAL ? -angle : angle;
    angle = object->flips & FLIP_VERTICAL ? 180 - angle : angle;
    return (float)fmod(fmod(angle + object->rotation, 360) + 360, 360);
}

/* A thing that faces some way, or slants, turns with its picture, unless the object sets that key
 * itself. */
static void turn_with_picture(Part *part, const TmxObject *object) {
    const Key *keys = KINDS[part->kind].keys;
    for (int i = 0; keys[i].name && (object->flips || object->rotation != 0); i++) {
        const bool slants = keys[i].offset == offsetof(Part, slant);
        if ((keys[i].type != VALUE_ANGLE && !slants) ||
            !span_empty(tmx_find_property(object->properties, keys[i].name)))
            continue;
        float *angle = (float *)((char *)part + keys[i].offset);
        if (slants)
            part->slant = (int)(turned(part->slant ? 135 : 45, object) / 90) % 2;
        else
            *angle = turned(*angle, object);
        part->given |= 1u << i;
    }
}

int tmx_add_piece(TmxReader *tmx, const Piece *piece) {
    Buffer text = {0};
    buffer_format(&text, "%d %d ", piece->borrows, piece->entry);
    part_write(&text, tmx->level, &piece->part);
    const int number = names_add(&tmx->piece_texts, buffer_span(&text));
    if (number == tmx->pieces.count)
        ARRAY_PUSH(tmx->pieces, *piece);
    free(text.text);
    return number;
}

int tmx_object_piece(TmxReader *tmx, const TmxObject *object) {
    static const Key FLOOR_KEYS[] = {{"borrow", VALUE_FLAG, .offset = sizeof(uint32_t)}, {0}};
    Reader *reader = tmx->reader;
    const Place place = reader->element;
    const int errors_before = reader->diag->errors;
    const Kind kind = kind_find(object->class_name);
    if (kind == KIND_COUNT) {
        legend_report_unknown_kind(reader, object->class_name);
        return NO_PIECE;
    }
    names_add(&tmx->classes, object->class_name);
    const Key *keys = KINDS[kind].keys;
    Part part = part_of_kind(kind);
    Light light = {.line = place.file == tmx->level->path ? place.line : 0};
    keys_reset(LIGHT_KEYS, &light);
    struct {
        uint32_t given;
        bool borrows;
    } floor = {0};
    KeyTarget targets[] = {{keys, &part},
                           {key_find(keys, span_of("light")) ? LIGHT_KEYS : NULL, &light},
                           {kind == KIND_FLOOR ? FLOOR_KEYS : NULL, &floor}};
    PropertySources from = sources_of(object);
    for (const XmlElement *property; (property = next_property(tmx, &from));) {
        bool known = kind_is(kind, TRAIT_TERRAIN) && span_is(tmx_property_name(property), "symbol");
        for (int i = 0; i < COUNT_OF(targets) && !known; i++)
            known = read_property(tmx, &targets[i], property);
        if (!known)
            report_unknown(tmx, property, keys, KINDS[kind].name);
    }
    reader->element = place;
    if (reader->diag->errors > errors_before)
        return NO_PIECE;
    if (light.given)
        give_own_light(tmx, &part, light);
    turn_with_picture(&part, object);
    /* Floor that borrows lies at 0, so to borrow would take a rise away. */
    return tmx_add_piece(tmx, &(Piece){part, floor.borrows && part.rise == 0, .line = place.line});
}

int tmx_tile_piece(TmxReader *tmx, TmxTile *tile, unsigned flips) {
    if (tile->pieces[flips] == UNREAD_PIECE) {
        tmx->reader->element = tile->element->place;
        const TmxObject object = {.class_name = tile->class_name, .flips = flips, .tile = tile};
        tile->pieces[flips] = tmx_object_piece(tmx, &object);
    }
    return tile->pieces[flips];
}
