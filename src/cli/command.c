#include "cli/command.h"

#include "base/file.h"
#include "base/system.h"
#include "level/values.h"
#include "platform/window.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_LONG_CODE = 256 };

static const Option COMMON[] = {
    {"data", "DIR", "a folder whose shaders/, assets/ and levels/ come first"},
    {"help", NULL, "show this", 'h'},
};

bool usage_error(const Args *args, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    Diag diag = {0};
    diag_error(&diag, (Place){0}, "%s", message.text);
    diag_flush(&diag);
    fprintf(stderr, "Try 'cresset %s --help'.\n", args->command->name);
    free(message.text);
    return false;
}

static void print_help(const Command *command, const Option *options, int count) {
    printf("Usage: cresset %s [OPTIONS] %s\n\n%s.\n\n", command->name, command->operands,
           command->summary);
    for (int i = 0; i < count; i++) {
        int column = options[i].letter ? printf("  -%c, ", options[i].letter) : printf("      ");
        column += printf("--%s %s", options[i].name, options[i].value ? options[i].value : "");
        printf("%*s%s\n", max_int(27 - column, 1), "", options[i].help);
    }
}

static bool report_bad_option(const Args *args, const char *typed, bool lacks_value,
                              const Option *options, int count) {
    if (lacks_value)
        return usage_error(args, "'%s' needs a value", typed);
    if (optopt > 0 && optopt < FIRST_LONG_CODE)
        return usage_error(args, "unknown option '-%c'", optopt);
    if (optopt >= FIRST_LONG_CODE)
        return usage_error(args, "'--%s' takes no value", options[optopt - FIRST_LONG_CODE].name);
    Guess guess = {.typed = {typed + strspn(typed, "-"), typed + strcspn(typed, "=")}};
    for (int i = 0; i < count; i++)
        guess_offer(&guess, options[i].name);
    return usage_error(args, "unknown option '%s'%s", typed, guess.hint);
}

static bool takes_path(const Option *option) {
    static const char *const names[] = {"data", "level", "look", "output", "record"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(option->name, names[i]) == 0)
            return true;
    return false;
}

static bool parse(Args *args, const Option *options, int count, int argc, char **argv) {
    struct option table[MAX_OPTIONS + 1] = {{0}};
    char letters[2 * MAX_OPTIONS + 2] = ":", *letter = letters + 1;
    for (int i = 0; i < count; i++) {
        table[i] =
            (struct option){options[i].name, options[i].value != NULL, NULL, FIRST_LONG_CODE + i};
        if (options[i].letter)
            *letter++ = options[i].letter;
        if (options[i].letter && options[i].value)
            *letter++ = ':';
    }
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return report_bad_option(args, argv[optind - 1], code == ':', options, count);
        for (int i = 0; i < count; i++)
            if (code == FIRST_LONG_CODE + i || code == options[i].letter)
                ARRAY_PUSH(args->options, (Given){options[i].name, !options[i].value ? ""
                                                                   : takes_path(&options[i])
                                                                       ? system_adopt_path(optarg)
                                                                       : optarg});
    }
    for (int i = optind; i < argc; i++)
        system_adopt_path(argv[i]);
    args->operands = argv + optind;
    args->operand_count = argc - optind;
    return true;
}

static bool check_operands(const Args *args) {
    const Command *command = args->command;
    if (args->operand_count < command->min_operands)
        return usage_error(args, "expected 'cresset %s %s'", command->name, command->operands);
    return args->operand_count <= command->max_operands ||
           usage_error(args, "unexpected '%s'", args->operands[command->max_operands]);
}

/* A slip of the hand, such as leaving out one of two paths, must not cost anybody a level. */
static bool check_output(const Args *args, const char *option) {
    const char *path = args_value(args, option);
    if (!path || strcmp(path, "-") == 0)
        return true;
    bool is_level = path_has_extension(path, ".level") || path_has_extension(path, ".tmx");
    for (int i = 0; i < args->operand_count && file_is_regular(path); i++)
        is_level = is_level || file_stamp(path) == file_stamp(args->operands[i]);
    return !is_level ||
           usage_error(args, "--%s would write over '%s', which is a level or the input", option,
                       path);
}

/* An installed program finds its data from where it is, so that its prefix can be moved. */
static char *own_data_folder(void) {
    char *program = program_folder();
    char *installed = path_join(program ? program : "", CRESSET_DATA_FROM_PROGRAM);
    char *found = system_real_path(installed);
    free(installed);
    free(program);
    return found ? found : text_copy(CRESSET_SOURCE_FOLDER);
}

/* A misspelt folder would otherwise change nothing, in silence. */
static bool check_data(const Data *data) {
    static const char *const parts[] = {"shaders", "assets", "levels"};
    bool has_a_part = !data->mine;
    for (int i = 0; i < COUNT_OF(parts) && !has_a_part; i++) {
        char *path = path_join(data->mine, parts[i]);
        has_a_part = file_stamp(path) != 0;
        free(path);
    }
    Diag diag = {0};
    const Place place = {.file = data->mine};
    const char *advice = "--data DIR names the folder that holds shaders/, assets/ or levels/";
    if (!has_a_part && !file_stamp(data->mine))
        diag_error(&diag, place, "there is no such folder; %s", advice);
    else if (!has_a_part)
        diag_warning(&diag, place, "nothing here is used; %s", advice);
    return diag_flush(&diag);
}

int command_run(const Command *command, int argc, char **argv) {
    Option options[MAX_OPTIONS];
    int count = 0;
    for (const Option *option = command->options; option && option->name; option++)
        options[count++] = *option;
    for (int i = 0; i < COUNT_OF(COMMON); i++)
        options[count++] = COMMON[i];

    Args args = {command, .operands = argv};
    int status = EXIT_USAGE;
    const bool parsed = parse(&args, options, count, argc, argv);
    if (parsed && args_value(&args, "help")) {
        print_help(command, options, count);
        status = EXIT_SUCCESS;
    } else if (parsed && check_operands(&args) && check_output(&args, "output") &&
               check_output(&args, "record")) {
        char *own = own_data_folder();
        args.data = &(Data){args_value(&args, "data"), own};
        args.pack = &(Pack){0};
        status = check_data(args.data) ? command->run(&args) : EXIT_BAD_INPUT;
        pack_leave(args.pack, args.data);
        free(own);
    }
    free(args.options.items);
    return status;
}

const char *args_next(const Args *args, const char *name, int *cursor) {
    while (*cursor < args->options.count) {
        const Given *given = &args->options.items[(*cursor)++];
        if (strcmp(given->name, name) == 0)
            return given->value;
    }
    return NULL;
}

const char *args_value(const Args *args, const char *name) {
    const char *last = NULL;
    int cursor = 0;
    for (const char *value; (value = args_next(args, name, &cursor));)
        last = value;
    return last;
}

bool args_number(const Args *args, const char *name, double min, double max, double *number) {
    const char *text = args_value(args, name);
    return !text || (parse_double(span_of(text), number) && *number >= min && *number <= max) ||
           usage_error(args, "--%s must be a number from %g to %g, not '%s'", name, min, max, text);
}

static bool parse_whole(Span text, int min, int max, int *number) {
    double value;
    if (!parse_double(text, &value) || value != floor(value) || value < min || value > max)
        return false;
    *number = (int)value;
    return true;
}

bool args_whole(const Args *args, const char *name, int min, int max, int *number) {
    const char *text = args_value(args, name);
    return !text || parse_whole(span_of(text), min, max, number) ||
           usage_error(args, "--%s must be a whole number from %d to %d, not '%s'", name, min, max,
                       text);
}

static bool parse_pair(Span text, const char *separators, int min, int max, Tile *pair) {
    const char *middle = span_find(text, separators);
    return middle < text.end && parse_whole((Span){text.start, middle}, min, max, &pair->x) &&
           parse_whole((Span){middle + 1, text.end}, min, max, &pair->y);
}

bool parse_tile(Span text, Tile *tile) {
    return parse_pair(text, ",", -ANY_NUMBER, ANY_NUMBER, tile);
}

bool args_size(const Args *args, const char *name, int max_side, Tile *size) {
    const char *text = args_value(args, name);
    return !text || parse_pair(span_of(text), "xX", 1, max_side, size) ||
           usage_error(args, "--%s must be WxH, each from 1 to the limit of %d, not '%s'", name,
                       max_side, text);
}

bool args_choice(const Args *args, const char *name, const char *const *choices, int *choice) {
    const char *text = args_value(args, name);
    if (!text)
        return true;
    Buffer all = {0};
    for (*choice = 0; choices[*choice] && !span_is(span_of(text), choices[*choice]); ++*choice)
        buffer_format(&all, "%s%s", *choice ? ", " : "", choices[*choice]);
    const bool known = choices[*choice] ||
                       usage_error(args, "--%s must be one of %s; not '%s'", name, all.text, text);
    free(all.text);
    return known;
}
