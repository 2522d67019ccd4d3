#include "app/command.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_MIB = 256, MAX_PATHS = 10000 };

typedef ARRAY(char *) Paths;

static bool make_folder(const char *path, Diag *diag) {
    return mkdir(path, 0777) == 0 ||
           diag_error(diag, (Place){.file = path}, "cannot make the folder: %s", strerror(errno));
}

static bool copy_file(const char *from, const char *to, Diag *diag) {
    Buffer contents;
    const bool copied =
        file_read(from, MAX_MIB, &contents, diag) && file_write(to, buffer_span(&contents), diag);
    free(contents.text);
    return copied;
}

/* Adds what the folder holds to the paths still to be copied. */
static bool list_folder(const char *path, const char *relative, Paths *paths, Diag *diag) {
    DIR *folder = opendir(path);
    if (!folder)
        return diag_error(diag, (Place){.file = path}, "cannot read: %s", strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            ARRAY_PUSH(*paths, path_join(relative, entry->d_name));
    closedir(folder);
    return paths->count <= MAX_PATHS ||
           diag_error(diag, (Place){.file = path}, "more files than the limit of %d", MAX_PATHS);
}

static int run(const Args *args) {
    const char *target = args->operands[0];
    Diag diag = {0};
    Paths paths = {0};
    ARRAY_PUSH(paths, text_copy("shaders"));
    ARRAY_PUSH(paths, text_copy("assets"));
    ARRAY_PUSH(paths, text_copy("levels"));
    bool good = make_folder(target, &diag);
    for (int i = 0; i < paths.count; i++) {
        char *relative = paths.items[i];
        char *from = path_join(args->data, relative), *to = path_join(target, relative);
        good = good && (file_is_regular(from)
                            ? copy_file(from, to, &diag)
                            : list_folder(from, relative, &paths, &diag) && make_folder(to, &diag));
        free(from);
        free(to);
        free(relative);
    }
    free(paths.items);
    if (good)
        printf("Copied. To play and change this copy, add --data '%s' to any command.\n", target);
    return diag_flush(&diag) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const Command COMMAND_COPY_DATA = {
    .name = "copy-data",
    .operands = "NEW_FOLDER",
    .summary = "Make your own copy of the shaders, art and levels",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
