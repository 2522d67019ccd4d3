#include "level/data.h"

#include "base/file.h"
#include "base/mount.h"

#include <stdlib.h>
#include <string.h>

enum { LAYERS = 3 };

/* The first comes first. It may be NULL. */
static const char *layer(const Data *data, int number) {
    return (const char *[LAYERS]){data->pack, data->mine, data->own}[number];
}

/* Looks in the layers up to `last`, and returns NULL if none of them has such a file. */
static char *find(const Data *data, int last, const char *name, const char *other) {
    for (int n = 0; n < 2 * (last + 1); n++) {
        const char *folder = layer(data, n / 2), *wanted = n % 2 ? other : name;
        char *path = folder && wanted ? path_join(folder, wanted) : NULL;
        if (path && file_stamp(path))
            return path;
        free(path);
    }
    return NULL;
}

char *data_path(const Data *data, const char *name) {
    return data_path_either(data, NULL, name);
}

char *data_path_either(const Data *data, const char *name, const char *other) {
    char *path = find(data, LAYERS - 1, name, other);
    return path ? path : path_join(data->own, other);
}

/* Returns the number of the layer that a path lies in, or -1. One folder may lie inside another. */
static int layer_of(const Data *data, const char *path, const char **name) {
    int found = -1;
    *name = NULL;
    for (int n = 0; n < LAYERS && !mount_refuses(path); n++) {
        char *start = layer(data, n) ? path_join(layer(data, n), "") : NULL;
        if (start && strncmp(path, start, strlen(start)) == 0 &&
            (!*name || path + strlen(start) > *name)) {
            *name = path + strlen(start);
            found = n;
        }
        free(start);
    }
    return found;
}

const char *data_name(const Data *data, const char *path) {
    const char *name;
    layer_of(data, path, &name);
    return name;
}

static char *follow(const Data *data, int last, char *path) {
    const char *name = path ? data_name(data, path) : NULL;
    /* On the disk, ".." could go round by a link that the pack's own rules know nothing of. */
    char *plain = name && mount_holds(path) ? path_within(name) : NULL;
    char *found = name ? find(data, last, plain ? plain : name, NULL) : NULL;
    free(plain);
    free(found ? path : NULL);
    return found ? found : path;
}

char *data_follow(const Data *data, char *path) {
    return follow(data, LAYERS - 1, path);
}

char *data_follow_beside(const Data *data, char *path, const char *other) {
    const char *name;
    return follow(data, layer_of(data, other, &name), path);
}

void data_note(const Data *data, const char *path, Names *files) {
    const char *name = data_name(data, path);
    names_add(files, span_of(path));
    for (int n = 0; n < LAYERS - 1 && name; n++) {
        char *over = layer(data, n) ? path_join(layer(data, n), name) : NULL;
        if (over)
            names_add(files, span_of(over));
        free(over);
    }
}

static void list_on_disk(const char *root, const char *folder, FileNames *found) {
    char *path = root ? path_join(root, folder) : NULL;
    FileNames names = {0};
    if (path)
        folder_list(path, &names);
    for (int i = 0; i < names.count; i++)
        if (names.items[i][0] != '.')
            ARRAY_PUSH(*found, path_join(folder, names.items[i]));
    file_names_free(&names);
    free(path);
}

static void list_in_pack(const char *folder, FileNames *found) {
    const Listing *listing = mount_listing();
    for (int i = 0; i < listing->list.count; i++) {
        const char *name = listing->list.items[i].name, *last = path_name(name);
        if (last > name && span_is((Span){name, last - 1}, folder))
            ARRAY_PUSH(*found, path_join(folder, last));
    }
}

void data_list(const Data *data, const char *folder, Names *names) {
    FileNames found = {0};
    list_on_disk(data->own, folder, &found);
    list_on_disk(data->mine, folder, &found);
    if (data->pack)
        list_in_pack(folder, &found);
    file_names_sort(&found);
    for (int i = 0; i < found.count; i++)
        names_add(names, span_of(found.items[i]));
    file_names_free(&found);
}
