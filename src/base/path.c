#include "base/path.h"

#include "base/maths.h"
#include "base/system.h"
#include "base/text.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

char *path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return text_format("%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && span_is(span_of(dot), extension);
}

char *path_within(const char *relative) {
    Buffer plain = {0};
    bool inside = !strspn(relative, "/\\") && !(relative[0] && relative[1] == ':');
    buffer_add(&plain, span_of(""));
    for (const char *at = relative; inside && *at; at += strspn(at, "/\\")) {
        const Span part = {at, at + strcspn(at, "/\\")};
        at = part.end;
        if (span_is(part, "..")) {
            inside = plain.length > 0;
            plain.length = max_int((int)(path_name(plain.text) - plain.text) - 1, 0);
            plain.text[plain.length] = '\0';
        } else if (!span_is(part, ".")) {
            buffer_add(&plain, span_of(plain.length ? "/" : ""));
            buffer_add(&plain, part);
        }
    }
    if (!inside)
        free(plain.text);
    return inside ? plain.text : NULL;
}

bool path_is_folder(const char *path) {
    return system_facts(path).is_folder;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void file_names_sort(FileNames *names) {
    if (names->count > 0)
        qsort((void *)names->items, (size_t)names->count, sizeof *names->items, compare_names);
}

void folder_list(const char *folder, FileNames *names) {
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(*names, text_copy(entry->d_name));
    if (listing)
        closedir(listing);
    file_names_sort(names);
}

void file_names_free(FileNames *names) {
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    free((void *)names->items);
}

uint64_t path_stamp(const char *path) {
    return system_facts(path).stamp;
}
