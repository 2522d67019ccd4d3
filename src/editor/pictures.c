#include "editor/pictures.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/mount.h"
#include "level/data.h"

#include <stdlib.h>
#include <string.h>

/* A level may lie in a home folder, which must not be searched to its end. */
enum { DEEPEST = 2, MOST_LOOKED_AT = 3000 };

static void add_picture(Names *pictures, const char *level, const char *path) {
    const char *name = path_name(path);
    if (!path_has_extension(name, ".png") || strstr(name, ".relief.") || strstr(name, ".shine.") ||
        pictures->list.count == MOST_PICTURES)
        return;
    char *link = path_relative(level, path);
    names_add(pictures, span_of(link));
    free(link);
}

static void add_folders(Names *pictures, const char *level) {
    char *top = path_beside(level, ".");
    Names names = {.keep_case = true};
    data_list(&(Data){.own = top}, ".", &names);
    for (int i = 0, depth = 0, end = names.list.count;
         i < min_int(names.list.count, MOST_LOOKED_AT); i++) {
        if (i == end) {
            depth++;
            end = names.list.count;
        }
        char *path = path_join(top, names_text(&names, i));
        if (!path_is_folder(path))
            add_picture(pictures, level, path);
        else if (depth < DEEPEST)
            data_list(&(Data){.own = top}, path + strlen(top) + 1, &names);
        free(path);
    }
    names_free(&names);
    free(top);
}

void pictures_list(Names *pictures, const char *level) {
    names_free(pictures);
    *pictures = (Names){.keep_case = true};
    if (!mount_holds(level)) {
        add_folders(pictures, level);
        return;
    }
    mount_look_again();
    for (int i = 0; i < mount_listing()->list.count; i++) {
        char *path = path_join(mount_listing()->root, mount_listing()->list.items[i].name);
        add_picture(pictures, level, path);
        free(path);
    }
}
