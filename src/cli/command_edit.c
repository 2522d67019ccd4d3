#include "play/app.h"

const Command COMMAND_EDIT = {
    .name = "edit",
    .operands = "LEVEL",
    .summary = "Draw a level, with its light live; a new file starts as a small room",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS(OPTIONS_VIEW),
    .run = app_edit,
};
