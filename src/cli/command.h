/* The command line. Each command describes itself in its own file, and gets its arguments parsed.
 */
#pragma once

#include "level/pack.h"
#include "play/loaded_level.h"

enum { ANY_NUMBER = 1 << 30 };

/* A list of these ends with one that has no name. */
typedef struct Option {
    const char *name;
    const char *value; /* The help calls its value this. It is NULL if it takes none. */
    const char *help;
    char letter;
} Option;

typedef struct Given {
    const char *name, *value;
} Given;

typedef struct Args {
    const struct Command *command;
    ARRAY(Given) options;
    char **operands;
    int operand_count;
    Data *data;
    Pack *pack; /* It is the one that `data` has, which goes by the level that is opened. */
} Args;

typedef struct Command {
    const char *name, *operands, *summary;
    int min_operands, max_operands;
    const Option *options;
    int (*run)(const Args *args); /* Returns the exit status. */
} Command;

extern const Command COMMAND_PLAY, COMMAND_EDIT, COMMAND_CHECK, COMMAND_LIGHT, COMMAND_SHOT,
    COMMAND_MAP, COMMAND_REPLAY, COMMAND_NEW, COMMAND_CONVERT, COMMAND_KINDS, COMMAND_COPY_DATA,
    COMMAND_PACK, COMMAND_NEW_PACK, COMMAND_DESCEND;

/* `argv[0]` is passed over. */
int command_run(const Command *command, int argc, char **argv);
/* Says what is wrong and where the help is. Returns false. */
PRINTF_LIKE(2) bool usage_error(const Args *args, const char *format, ...);

/* Returns the last value given: "" for an option that takes none, and NULL for one left out. */
const char *args_value(const Args *args, const char *name);
/* Returns each value in turn. Start `*cursor` at 0. */
const char *args_next(const Args *args, const char *name, int *cursor);
/* These leave their result alone if the option is left out, and fail with a usage error. */
bool args_number(const Args *args, const char *name, double min, double max, double *number);
bool args_whole(const Args *args, const char *name, int min, int max, int *number);
bool args_size(const Args *args, const char *name, int max_side, Tile *size);
bool args_choice(const Args *args, const char *name, const char *const *choices, int *choice);
/* Reads "X,Y", in whole numbers. */
bool parse_tile(Span text, Tile *tile);

/* clang-format off */
#define OPTIONS(...) (const Option[]){__VA_ARGS__, {0}}
#define OPTION_OUTPUT {"output", "FILE.png", "where to write the picture; - is standard output", 'o'}
#define OPTION_TIME {"time", "SECONDS", "animated lamps at exactly that time (default 0)"}
#define OPTION_LAYER {"layer", "LAYER", "glow, static, dynamic, beam or total (the default)"}
#define OPTIONS_VIEW \
    {"at", "X,Y", "start here; 3.5,2.5 is a tile's centre"}, \
    {"facing", "DEG", "degrees clockwise from north, or north, east, south or west"}, \
    {"size", "WxH", "in pixels (default 1280x720)"}, \
    {"look", "NAME", "a look from shaders/looks/, or the path of one"}, \
    {"set", "NAME=VALUE", "override a shader constant; may be repeated"}
/* clang-format on */
