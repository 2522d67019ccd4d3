#include "level/keys.h"

#include "base/file.h"
#include "base/image.h"
#include "level/values.h"

#include <stdlib.h>
#include <string.h>

/* One value on its way into a record. */
typedef struct Reading {
    Level *level;
    const Key *key;
    void *field;
    Span value;
    Place place;
    Diag *diag;
} Reading;

static bool refuse(const Reading *reading, const char *wanted, const char *hint) {
    return diag_error(reading->diag, reading->place, "'%s' must be %s, not '%.*s'%s",
                      reading->key->name, wanted, SPAN_ARGS(reading->value), hint);
}

static bool read_number(const Reading *reading) {
    const Key *key = reading->key;
    float number;
    if (!parse_number(reading->value, &number))
        return refuse(reading, "a finite number", "");
    if (key->type == VALUE_POSITIVE && number <= 0)
        return refuse(reading, "above 0", "");
    if (number < key->min || number > key->max)
        return diag_error(reading->diag, reading->place,
                          "'%s' is out of range: %.*s is not from %g to %g", key->name,
                          SPAN_ARGS(reading->value), (double)key->min, (double)key->max);
    if (key->type != VALUE_WHOLE)
        *(float *)reading->field = number;
    else if (number == floorf(number))
        *(int *)reading->field = (int)number;
    else
        return refuse(reading, "a whole number", "");
    return true;
}

static bool read_angle(const Reading *reading) {
    const float step = reading->key->step;
    float *angle = reading->field;
    return (parse_angle(reading->value, angle) && (step == 0 || fmodf(*angle, step) == 0)) ||
           refuse(reading,
                  step == 0 ? "degrees, north, east, south or west" : "north, east, south or west",
                  "");
}

static bool read_color(const Reading *reading) {
    Rgb color;
    if (!parse_color(reading->value, &color) || rgb_max(color) > 1 ||
        rgb_max(rgb_scale(color, -1)) > 0)
        return refuse(reading, "a colour: #rrggbb, #rgb or three numbers from 0 to 1", "");
    *(Rgb *)reading->field = color;
    return true;
}

static bool read_choice(const Reading *reading) {
    const char *const *choices = reading->key->choices;
    for (int i = 0; choices[i]; i++) {
        if (span_is(reading->value, choices[i])) {
            *(int *)reading->field = i;
            return true;
        }
    }
    Buffer wanted = {0};
    Guess guess = {.typed = reading->value};
    for (int i = 0; choices[i]; i++) {
        buffer_format(&wanted, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
        guess_offer(&guess, choices[i]);
    }
    refuse(reading, wanted.text, guess.hint);
    free(wanted.text);
    return false;
}

static bool add_texture_file(const Reading *reading, const char *name) {
    Level *level = reading->level;
    if (!path_has_extension(name, ".png")) {
        Guess guess = {.typed = reading->value};
        names_offer(&level->textures, &guess);
        return diag_error(reading->diag, reading->place, "unknown texture '%.*s'%s",
                          SPAN_ARGS(reading->value),
                          guess.nearest ? guess.hint : "; give a built-in name or a .png file");
    }
    if (level->textures.list.count >= BUILT_IN_TEXTURE_COUNT + LEVEL_MAX_TEXTURE_FILES)
        return diag_error(reading->diag, reading->place, "more textures than the limit of %d",
                          LEVEL_MAX_TEXTURE_FILES);
    *(int *)reading->field = names_add(&level->textures, reading->value);
    char *path = path_beside(level->path, name);
    Image image;
    const bool loads =
        image_load(path, LEVEL_MAX_TEXTURE_SIDE, &image, reading->place, reading->diag);
    image_expect_opaque(&image, path, reading->place, reading->diag);
    image_free(&image);
    free(path);
    return loads;
}

static bool sprites_fit(const Reading *reading) {
    return reading->level->sprite_pixels <= LEVEL_MAX_SPRITE_MEGAPIXELS * 1000000 ||
           diag_error(reading->diag, reading->place,
                      "the sprites have more pixels in all than the limit of %d million",
                      LEVEL_MAX_SPRITE_MEGAPIXELS);
}

static bool add_sprite_file(const Reading *reading, const char *name) {
    Level *level = reading->level;
    if (!path_has_extension(name, ".png"))
        return refuse(reading, "the path of a .png file", "");
    if (level->sprites.list.count >= LEVEL_MAX_SPRITES)
        return diag_error(reading->diag, reading->place, "more sprites than the limit of %d",
                          LEVEL_MAX_SPRITES);
    if (!sprites_fit(reading))
        return false;
    *(int *)reading->field = names_add(&level->sprites, reading->value);
    char *path = path_beside(level->path, name);
    Image image;
    const bool loads =
        image_load(path, LEVEL_MAX_SPRITE_SIDE, &image, reading->place, reading->diag);
    level->sprite_pixels += image.width * image.height;
    image_free(&image);
    free(path);
    return loads && sprites_fit(reading);
}

/* A file is read only where the level first names it. */
static bool read_picture(const Reading *reading) {
    const bool is_sprite = reading->key->type == VALUE_SPRITE;
    const Level *level = reading->level;
    int number = is_sprite ? NO_NAME : built_in_texture(reading->value);
    if (number == NO_NAME)
        number = names_find(is_sprite ? &level->sprites : &level->textures, reading->value);
    if (number != NO_NAME) {
        *(int *)reading->field = number;
        return true;
    }
    char *name = span_copy(reading->value);
    const bool added = is_sprite ? add_sprite_file(reading, name) : add_texture_file(reading, name);
    free(name);
    return added;
}

static bool read_light(const Reading *reading) {
    const int light = names_find(&reading->level->light_names, reading->value);
    *(int *)reading->field = light;
    if (light != NO_NAME)
        return true;
    Guess guess = {.typed = reading->value};
    names_offer(&reading->level->light_names, &guess);
    const char *advice = reading->level->from_tiled
                             ? "; add an object of class light with that name"
                             : "; add a [light NAME] section for it";
    return diag_error(reading->diag, reading->place, "unknown light '%.*s'%s",
                      SPAN_ARGS(reading->value), guess.nearest ? guess.hint : advice);
}

static bool read_wire(const Reading *reading) {
    if (reading->key->type == VALUE_CHANNEL && span_find(reading->value, "|!") < reading->value.end)
        return refuse(reading, "one name, since this thing sends", "");
    Wire wire = {0};
    for (Span rest = reading->value;; rest.start++) {
        Span term = span_trim((Span){rest.start, span_find(rest, "|")});
        rest.start = span_find(rest, "|");
        if (wire.count == WIRE_TERMS)
            return diag_error(reading->diag, reading->place, "more channels than the limit of %d",
                              WIRE_TERMS);
        wire.inverted[wire.count] = span_first(term) == '!';
        term = span_trim((Span){term.start + wire.inverted[wire.count], term.end});
        if (span_empty(term) || span_find(term, "!&,") < term.end)
            return refuse(reading, "a name, a|b or !a", "");
        wire.channels[wire.count++] = names_add(&reading->level->channels, term);
        if (span_empty(rest))
            break;
    }
    *(Wire *)reading->field = wire;
    return true;
}

static bool read_value(const Reading *reading) {
    switch (reading->key->type) {
    case VALUE_NUMBER:
    case VALUE_POSITIVE:
    case VALUE_WHOLE: return read_number(reading);
    case VALUE_ANGLE: return read_angle(reading);
    case VALUE_COLOR: return read_color(reading);
    case VALUE_FLAG:
        return parse_flag(reading->value, reading->field) ||
               refuse(reading, "true, yes, false or no", "");
    case VALUE_CHOICE: return read_choice(reading);
    case VALUE_TEXT:
    case VALUE_STORY:
    case VALUE_PATH:
    case VALUE_SOUND:
        *(int *)reading->field = names_add(&reading->level->texts, reading->value);
        break;
    case VALUE_TEXTURE:
    case VALUE_SPRITE: return read_picture(reading);
    case VALUE_LIGHT: return read_light(reading);
    case VALUE_PAIR_NAME:
        *(int *)reading->field = names_add(&reading->level->pairs, reading->value);
        break;
    case VALUE_KEY_NAME:
        *(int *)reading->field = names_add(&reading->level->keys, reading->value);
        break;
    case VALUE_CHANNEL:
    case VALUE_WIRE: return read_wire(reading);
    }
    return true;
}

bool key_read(Level *level, const Key *keys, const Key *key, void *record, Span value, Place place,
              Diag *diag) {
    if (keys == HEADER_KEYS)
        level->header_places[key - keys] = (Place){NULL, place.line, place.column};
    if (span_empty(value) && !value_is_text(key->type))
        return diag_error(diag, place, "'%s' has no value", key->name);
    /* Of a level's own text, the reader notes the value as it is written, with its quotes. */
    if (level->from_tiled && value_is_shown(key->type))
        shown_texts_add(&level->shown, value, place, false);
    *(uint32_t *)record |= 1u << (key - keys);
    return read_value(&(Reading){level, key, (char *)record + key->offset, value, place, diag});
}

static size_t value_size(ValueType type) {
    switch (type) {
    case VALUE_COLOR: return sizeof(Rgb);
    case VALUE_FLAG: return sizeof(bool);
    /* Of a wire, the count is enough to tell it from none. */
    default: return sizeof(int);
    }
}

static void write_default(const Key *key, void *field) {
    if (key->type == VALUE_TEXTURE && key->fallback)
        *(int *)field = built_in_texture(span_of(key->fallback));
    else if (key->type >= VALUE_TEXT && key->type <= VALUE_KEY_NAME)
        *(int *)field = NO_NAME;
    else if (key->fallback)
        read_value(&(Reading){.key = key, .field = field, .value = span_of(key->fallback)});
}

const Part BLANK_PART = {
    .light = NO_NAME, .key = NO_NAME, .text = NO_NAME, .sprite = NO_NAME, .speed = 1, .size = 1};

void keys_reset(const Key *keys, void *record) {
    for (; keys->name; keys++)
        write_default(keys, (char *)record + keys->offset);
}

Part part_of_kind(Kind kind) {
    Part part = BLANK_PART;
    part.kind = kind;
    keys_reset(KINDS[kind].keys, &part);
    return part;
}

bool key_is_default(const Key *key, const void *record) {
    Wire largest_value = {0};
    write_default(key, &largest_value);
    return memcmp(&largest_value, (const char *)record + key->offset, value_size(key->type)) == 0;
}
