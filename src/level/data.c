#include "level/data.h"

#include "base/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

char *data_path(const Data *data, const char *name) {
    char *mine = data->mine ? path_join(data->mine, name) : NULL;
    if (mine && file_stamp(mine))
        return mine;
    free(mine);
    return path_join(data->own, name);
}

char *data_path_either(const Data *data, const char *name, const char *other) {
    const char *const roots[] = {data->mine, data->own};
    for (int n = 0; n < 2 * COUNT_OF(roots); n++) {
        char *path = roots[n / 2] ? path_join(roots[n / 2], n % 2 ? other : name) : NULL;
        if (path && file_stamp(path))
            return path;
        free(path);
    }
    return path_join(data->own, other);
}

static const char *name_within(const char *folder, const char *path) {
    char *start = folder ? path_join(folder, "") : NULL;
    const bool inside = start && strncmp(path, start, strlen(start)) == 0;
    const char *name = inside ? path + strlen(start) : NULL;
    free(start);
    return name;
}

const char *data_name(const Data *data, const char *path) {
    const char *mine = name_within(data->mine, path), *own = name_within(data->own, path);
    /* One folder may lie inside the other. */
    return !own || (mine && mine > own) ? mine : own;
}

char *data_follow(const Data *data, char *path) {
    const char *name = path ? data_name(data, path) : NULL;
    char *found = name ? data_path(data, name) : NULL;
    const bool exists = found && file_stamp(found);
    free(exists ? path : found);
    return exists ? found : path;
}

void data_note(const Data *data, const char *path, Names *files) {
    names_add(files, span_of(path));
    if (data->mine && data_name(data, path)) {
        char *mine = path_join(data->mine, data_name(data, path));
        names_add(files, span_of(mine));
        free(mine);
    }
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void data_list(const Data *data, const char *folder, Names *names) {
    const char *const roots[] = {data->own, data->mine};
    ARRAY(char *) found = {0};
    for (int i = 0; i < COUNT_OF(roots) && roots[i]; i++) {
        char *path = path_join(roots[i], folder);
        DIR *listing = opendir(path);
        for (const struct dirent *entry; listing && (entry = readdir(listing));)
            if (entry->d_name[0] != '.')
                ARRAY_PUSH(found, path_join(folder, entry->d_name));
        if (listing)
            closedir(listing);
        free(path);
    }
    if (found.count > 0)
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_texts);
    for (int i = 0; i < found.count; i++) {
        names_add(names, span_of(found.items[i]));
        free(found.items[i]);
    }
    free(found.items);
}
