#include "cli/command.h"

#include "base/file.h"
#include "base/system.h"

#include <stdlib.h>
#include <string.h>

/* A name with no text is a folder. */
static const struct {
    const char *name, *text;
} TEMPLATE[] = {
    {"levels"},
    {"assets"},
    {"assets/sprites"},
    {"assets/sounds"},
    {"shaders"},
    {"levels/1.level",
     "; Change anything and save: the running game follows. F7 opens the editor.\n"
     "[level]\nname = The Way In\nnext = 2.level\n"
     "intro = The door has shut behind you.\\nThere must be another way out.\n\n"
     "[map]\n#########\n#T..#..T#\n#@..+.o>#\n#...#...#\n#########\n"},
    {"levels/2.level",
     "; The bomb comes from the level before.\n"
     "[level]\nname = The Way Out\noutro = Night air, at last.\n\n"
     "[legend]\n\" = floor texture=grass sky=true\n\n"
     "[map]\n###########\n#T...#\"\"\"\"#\n#@...%\"\">\"#\n#....#\"\"\"\"#\n###########\n"},
};

/* The name is quoted, since a folder's may hold anything. */
static char *pack_file_for(const char *folder) {
    char *real = system_real_path(folder), *name = text_copy(path_name(real ? real : folder));
    Buffer text = {0};
    text_hide_controls(name);
    buffer_format(&text, "[pack]\nformat = %d\nname = \"", PACK_FORMAT);
    for (const char *at = name; *at; at++)
        buffer_add(&text, *at == '"' ? span_of("\"\"") : (Span){at, at + 1});
    buffer_format(&text, "\"\nauthor =\nabout =\nstart = levels/1.level\n");
    free(name);
    free(real);
    return text.text;
}

static bool make(const char *folder, const char *name, const char *text, Diag *diag) {
    char *path = path_join(folder, name);
    const bool made = text ? file_write(path, span_of(text), diag) : folder_make(path, diag);
    free(path);
    return made;
}

static int run(const Args *args) {
    const char *folder = args->operands[0];
    Diag diag = {0};
    bool good = folder_make(folder, &diag);
    char *pack_file = pack_file_for(folder);
    good = good && make(folder, PACK_FILE, pack_file, &diag);
    for (int i = 0; i < COUNT_OF(TEMPLATE) && good; i++)
        good = make(folder, TEMPLATE[i].name, TEMPLATE[i].text, &diag);
    if (good)
        text_print_line(stdout, "Made a pack of two levels. To play it, run: cresset play '%s'",
                        folder);
    free(pack_file);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_NEW_PACK = {
    .name = "new-pack",
    .operands = "NEW_FOLDER",
    .summary = "Start a dungeon of your own, from a small template",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
