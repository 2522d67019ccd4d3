#include "level/constants.h"

#include "base/file.h"
#include "level/lines.h"
#include "level/values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int size;
    const char *wanted;
} TYPES[] = {
    [CONSTANT_FLOAT] = {"float", 1, "one finite number"},
    [CONSTANT_VEC2] = {"vec2", 2, "two numbers"},
    [CONSTANT_VEC3] = {"vec3", 3, "three numbers or #rrggbb"},
    [CONSTANT_VEC4] = {"vec4", 4, "four numbers"},
    [CONSTANT_INT] = {"int", 1, "a whole number"},
    [CONSTANT_BOOL] = {"bool", 1, "true or false"},
};

const char *constant_type_name(const Constant *constant) {
    return TYPES[constant->type].name;
}

int constant_size(const Constant *constant) {
    return TYPES[constant->type].size;
}

bool constant_equal(ConstantValue a, ConstantValue b) {
    for (int i = 0; i < COUNT_OF(a.numbers); i++)
        if (a.numbers[i] != b.numbers[i])
            return false;
    return true;
}

/* Returns what stands between the brackets of "vec3(...)", or all the text if it has none. */
static Span arguments_of(const Constant *constant, Span text) {
    const char *open = span_find(text, "(");
    if (open == text.end || text.end[-1] != ')' ||
        !span_is(span_trim((Span){text.start, open}), TYPES[constant->type].name))
        return text;
    return span_trim((Span){open + 1, text.end - 1});
}

static bool parse_value(const Constant *constant, Span text, float *numbers) {
    char plain[256] = {0};
    const Span arguments = arguments_of(constant, text);
    const bool is_call = arguments.start != text.start;
    if (span_empty(arguments) || span_length(arguments) >= sizeof plain)
        return false;
    /* GLSL lets a number end in f. */
    memcpy(plain, arguments.start, span_length(arguments));
    for (int i = 1; plain[0] != '#' && plain[i]; i++)
        if (tolower((unsigned char)plain[i]) == 'f' && strchr("0123456789.", plain[i - 1]))
            plain[i] = ' ';
    text = span_of(plain);

    bool flag;
    Rgb color;
    if (constant->type == CONSTANT_BOOL) {
        numbers[0] = parse_flag(text, &flag) ? (float)flag : -1;
        return numbers[0] >= 0;
    }
    if (constant->type == CONSTANT_VEC3 && parse_color(text, &color)) {
        memcpy(numbers, &color, sizeof color);
        return true;
    }
    if (is_call && !strchr(plain, ',') && parse_number(text, numbers)) {
        for (int i = 1; i < constant_size(constant); i++)
            numbers[i] = numbers[0];
    } else if (!parse_numbers(text, constant_size(constant), numbers)) {
        return false;
    }
    return constant->type != CONSTANT_INT ||
           (numbers[0] == floorf(numbers[0]) && fabsf(numbers[0]) < 1e9f);
}

/* Paint programs count a colour to 255, and here that would be far beyond white. */
static void warn_of_color_in_bytes(const Constant *constant, const float *numbers, Place place,
                                   Diag *diag) {
    const bool is_color =
        constant->type == CONSTANT_VEC3 && (strstr(constant->name, "COLO") || constant->max == 1);
    bool are_bytes = true;
    for (int i = 0; i < 3; i++)
        are_bytes &= numbers[i] == floorf(clamp(numbers[i], 0, UINT8_MAX));
    if (is_color && are_bytes && rgb_max((Rgb){numbers[0], numbers[1], numbers[2]}) > 2)
        diag_warning(diag, place,
                     "%s is far beyond white, since a colour's numbers run from 0 to 1; if these "
                     "run to 255, write #%02x%02x%02x",
                     constant->name, (unsigned)numbers[0], (unsigned)numbers[1],
                     (unsigned)numbers[2]);
}

bool constant_read(const Constant *constant, Span text, ConstantValue *value, Place place,
                   Diag *diag) {
    ConstantValue read = {{0}};
    if (!parse_value(constant, span_trim(text), read.numbers))
        return diag_error(diag, place, "%s must be %s, not '%.*s'", constant->name,
                          TYPES[constant->type].wanted, SPAN_ARGS(text));
    warn_of_color_in_bytes(constant, read.numbers, place, diag);
    *value = read;
    return true;
}

void constant_write(Buffer *buffer, const Constant *constant, ConstantValue value) {
    for (int i = 0; i < constant_size(constant); i++) {
        buffer_add(buffer, span_of(i ? ", " : ""));
        if (constant->type == CONSTANT_BOOL)
            buffer_add(buffer, span_of(value.numbers[i] != 0 ? "true" : "false"));
        else
            buffer_number(buffer, value.numbers[i]);
    }
}

int constants_find(const Constants *constants, Span name) {
    for (int i = 0; i < constants->list.count; i++)
        if (span_is(name, constants->list.items[i].name))
            return i;
    return -1;
}

int constants_require(const Constants *constants, Span name, Place place, Diag *diag) {
    const int found =
        constants_find(constants, span_is(name, "FOG_COLOUR") ? span_of("FOG_COLOR") : name);
    if (found >= 0)
        return found;
    Guess guess = {.typed = name};
    for (int i = 0; i < constants->list.count; i++)
        guess_offer(&guess, constants->list.items[i].name);
    diag_error(diag, place, "unknown constant '%.*s'%s", SPAN_ARGS(name),
               guess.nearest ? guess.hint : "; they are listed in shaders/constants.glsl");
    return -1;
}

/* Reads a comment such as "// [0, 0.6] How fast...". If it gives no range, the slider gets one
 * round the value. */
static void read_comment(Constant *constant, Span comment) {
    while (span_first(comment) == '/' || span_first(comment) == ' ' || span_first(comment) == '\t')
        comment.start++;
    const char *close = span_find(comment, "]");
    float range[2];
    if (span_first(comment) == '[' && close < comment.end &&
        parse_numbers((Span){comment.start + 1, close}, 2, range) && range[0] < range[1]) {
        comment.start = close + 1;
    } else {
        const float first = clamp(constant->value.numbers[0], -1e30f, 1e30f);
        range[0] = fminf(0, 2 * first);
        range[1] = constant->type == CONSTANT_BOOL ? 1 : fmaxf(1, 2 * first);
    }
    constant->min = range[0];
    constant->max = range[1];
    constant->meaning = span_copy(span_trim(comment));
}

static bool is_identifier(Span name) {
    for (const char *at = name.start; at < name.end; at++)
        if (!isalnum((unsigned char)*at) && *at != '_')
            return false;
    return !span_empty(name) && !isdigit((unsigned char)*name.start);
}

/* `code` is the current line with its comments blanked out; it is as long as the line. */
static bool read_declaration(Constants *constants, const Lines *lines, Span code, Diag *diag) {
    const Span line = lines->line;
    const char *first = line.start + (span_trim(code).start - code.start);
    const char *equals = line.start + (span_find(code, "=") - code.start);
    const char *semicolon = line.start + (span_find(code, ";") - code.start);
    Span words = {first, equals};
    span_take_word(&words);
    const Span type = span_take_word(&words), name = span_take_word(&words);
    if (equals >= semicolon || !is_identifier(name) || !span_empty(words))
        return diag_error(diag, lines_place(lines, first), "expected 'const float NAME = 1.0;'");
    if (semicolon == line.end)
        return diag_error(diag, lines_place(lines, line.start + span_length(span_trim_end(code))),
                          "expected ';' after the value of %.*s", SPAN_ARGS(name));
    if (constants_find(constants, name) >= 0)
        return diag_error(diag, lines_place(lines, name.start), "%.*s is already set on line %d",
                          SPAN_ARGS(name),
                          constants->list.items[constants_find(constants, name)].line);
    if (constants->list.count == CONSTANTS_PER_FILE)
        return diag_error(diag, lines_place(lines, first), "more constants than the limit of %d",
                          CONSTANTS_PER_FILE);

    const Span value = span_trim(
        (Span){code.start + (equals + 1 - line.start), code.start + (semicolon - line.start)});
    Constant constant = {.line = lines->number,
                         .declaration = {first, semicolon},
                         .value_text = {line.start + (value.start - code.start),
                                        line.start + (value.end - code.start)}};
    while ((int)constant.type < COUNT_OF(TYPES) && !span_is(type, TYPES[constant.type].name))
        constant.type++;
    if ((int)constant.type == COUNT_OF(TYPES))
        return diag_error(diag, lines_place(lines, type.start),
                          "a constant is a float, vec2, vec3, vec4, int or bool, not '%.*s'",
                          SPAN_ARGS(type));
    constant.name = span_copy(name);
    const bool read = constant_read(&constant, value, &constant.value,
                                    lines_place(lines, constant.value_text.start), diag);
    read_comment(&constant, (Span){semicolon + 1, line.end});
    ARRAY_PUSH(constants->list, constant);
    return read;
}

bool glsl_blank_comments(Span line, bool in_block, Buffer *code) {
    code->length = 0;
    buffer_add(code, line);
    for (char *at = code->text; *at; at++) {
        if (!in_block && at[0] == '/' && at[1] == '/') {
            memset(at, ' ', strlen(at));
            break;
        }
        if (at[0] == (in_block ? '*' : '/') && at[1] == (in_block ? '/' : '*')) {
            in_block = !in_block;
            *at++ = ' ';
            *at = ' ';
        } else if (in_block) {
            *at = ' ';
        }
    }
    return in_block;
}

Constants *constants_parse(const char *path, Span text, Diag *diag) {
    if (!lines_check_encoding(path, text, diag))
        return NULL;
    Constants *constants = memory_zeroed(1, sizeof *constants);
    constants->path = text_copy(path);
    buffer_add(&constants->text, text);
    bool good = true, in_block = false;
    Buffer code = {0};
    Lines lines = lines_start(constants->path, buffer_span(&constants->text));
    while (lines_next(&lines) && !diag_full(diag)) {
        in_block = glsl_blank_comments(lines.line, in_block, &code);
        Span rest = buffer_span(&code);
        if (span_is(span_take_word(&rest), "const"))
            good = read_declaration(constants, &lines, buffer_span(&code), diag) && good;
    }
    free(code.text);
    if (good)
        return constants;
    constants_free(constants);
    return NULL;
}

Constants *constants_load(const char *path, Diag *diag) {
    Buffer text;
    if (!file_read(path, CONSTANTS_MAX_MIB, &text, diag))
        return NULL;
    Constants *constants = constants_parse(path, buffer_span(&text), diag);
    free(text.text);
    return constants;
}

/* Adds those of `under` that it lacks, and frees `under`. */
static void inherit(Constants *constants, Constants *under) {
    for (int i = 0; under && i < under->list.count; i++) {
        const Constant *built_in = &under->list.items[i];
        if (constants_find(constants, span_of(built_in->name)) < 0)
            ARRAY_PUSH(constants->list,
                       (Constant){text_copy(built_in->name), text_copy(built_in->meaning),
                                  built_in->type, built_in->value, built_in->min, built_in->max,
                                  .inherited = true});
    }
    constants_free(under);
}

static bool keeps_types(const Constants *constants, const Constants *under, Diag *diag) {
    for (int i = 0; i < under->list.count; i++) {
        const Constant *built_in = &under->list.items[i];
        const int own = constants_find(constants, span_of(built_in->name));
        if (own >= 0 && constants->list.items[own].type != built_in->type)
            return diag_error(diag, (Place){constants->path, constants->list.items[own].line},
                              "the game's %s is a %s, so this must be one too", built_in->name,
                              constant_type_name(built_in));
    }
    return true;
}

/* A pack's faulty file is passed over, so that a stranger's mistake stops no game. */
static Constants *lay_pack_over(Constants *under, const char *pack, Diag *diag) {
    char *path = path_join(pack, CONSTANTS_FILE);
    Diag faults = {0};
    Constants *constants = file_stamp(path) ? constants_load(path, &faults) : NULL;
    const bool good = constants && keeps_types(constants, under, &faults);
    diag_forgive(diag, &faults, "the game's constants are used instead");
    free(path);
    if (good)
        inherit(constants, under);
    else
        constants_free(constants);
    return good ? constants : under;
}

Constants *constants_of_data(const Data *data, Diag *diag) {
    const Data game = data_without_pack(data);
    char *path = data_path(&game, CONSTANTS_FILE), *own_path = path_join(data->own, CONSTANTS_FILE);
    Constants *constants = constants_load(path, diag);
    if (constants && strcmp(path, own_path) != 0 && file_stamp(own_path))
        inherit(constants, constants_load(own_path, diag));
    free(own_path);
    free(path);
    return constants && data->pack ? lay_pack_over(constants, data->pack, diag) : constants;
}

void constants_free(Constants *constants) {
    if (!constants)
        return;
    for (int i = 0; i < constants->list.count; i++) {
        free(constants->list.items[i].name);
        free(constants->list.items[i].meaning);
    }
    free(constants->list.items);
    free(constants->text.text);
    free(constants->path);
    free(constants);
}

void constants_as_uniforms(const Constants *constants, Buffer *glsl) {
    Span rest = buffer_span(&constants->text);
    for (int i = 0; i < constants->list.count && !constants->list.items[i].inherited; i++) {
        const Constant *constant = &constants->list.items[i];
        buffer_add(glsl, (Span){rest.start, constant->declaration.start});
        buffer_format(glsl, "uniform %s %s", TYPES[constant->type].name, constant->name);
        rest.start = constant->declaration.end;
    }
    buffer_add(glsl, rest);
}

static void write_literal(Buffer *text, const Constant *constant, float number) {
    const int start = text->length;
    if (constant->type == CONSTANT_BOOL)
        buffer_add(text, span_of(number != 0 ? "true" : "false"));
    else
        buffer_number(text, number);
    if (constant->type <= CONSTANT_VEC4 && !strpbrk(text->text + start, ".e"))
        buffer_add(text, span_of(".0"));
}

static void write_whole_value(Buffer *text, const Constant *constant, ConstantValue value) {
    const int size = constant_size(constant);
    buffer_format(text, "%s%s", size > 1 ? TYPES[constant->type].name : "", size > 1 ? "(" : "");
    for (int i = 0; i < size; i++) {
        buffer_add(text, span_of(i ? ", " : ""));
        write_literal(text, constant, value.numbers[i]);
    }
    buffer_add(text, span_of(size > 1 ? ")" : ""));
}

static void write_declaration(Buffer *text, const Constant *constant, ConstantValue value) {
    const char *ending = lines_ending(buffer_span(text));
    if (text->length > 0 && !strchr("\r\n", text->text[text->length - 1]))
        buffer_add(text, span_of(ending));
    buffer_format(text, "const %s %s = ", TYPES[constant->type].name, constant->name);
    write_whole_value(text, constant, value);
    buffer_format(text, ";  // [%g, %g] %s%s", (double)constant->min, (double)constant->max,
                  constant->meaning, ending);
}

/* Components that have not changed keep their spelling, and all keep their spacing. */
static void write_glsl_value(Buffer *text, const Constant *constant, ConstantValue value) {
    const int size = constant_size(constant);
    const Span arguments = arguments_of(constant, constant->value_text);
    int commas = 0;
    for (const char *at = arguments.start; at < arguments.end; at++)
        commas += *at == ',';
    if (commas != size - 1) {
        write_whole_value(text, constant, value);
        return;
    }
    Span rest = constant->value_text;
    const char *next = arguments.start;
    for (int i = 0; i < size; i++) {
        const char *comma = span_find((Span){next, arguments.end}, ",");
        const Span component = span_trim((Span){next, comma});
        next = comma + 1;
        if (value.numbers[i] == constant->value.numbers[i])
            continue;
        buffer_add(text, (Span){rest.start, component.start});
        write_literal(text, constant, value.numbers[i]);
        rest.start = component.end;
    }
    buffer_add(text, rest);
}

void constants_rewrite(const Constants *constants, const ConstantValue *values, Buffer *text) {
    Span rest = buffer_span(&constants->text);
    for (int i = 0; i < constants->list.count; i++) {
        const Constant *constant = &constants->list.items[i];
        if (constant->inherited || constant_equal(values[i], constant->value))
            continue;
        buffer_add(text, (Span){rest.start, constant->value_text.start});
        write_glsl_value(text, constant, values[i]);
        rest.start = constant->value_text.end;
    }
    buffer_add(text, rest);
    for (int i = 0; i < constants->list.count; i++)
        if (constants->list.items[i].inherited &&
            !constant_equal(values[i], constants->list.items[i].value))
            write_declaration(text, &constants->list.items[i], values[i]);
}
