#include "base/file.h"

#include "base/mount.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool file_read(const char *path, int limit_mib, Buffer *contents, Diag *diag) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const Place place = {.file = is_stdin ? "<stdin>" : path};
    *contents = (Buffer){0};
    if (mount_holds(path))
        return file_absence(path) ? diag_error(diag, place, "cannot read: %s", file_absence(path))
                                  : mount_read(path, limit_mib, contents, diag);
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (!file)
        return diag_error(diag, place, "cannot read: %s", strerror(errno));

    char block[1 << 16];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        buffer_add(contents, (Span){block, block + size});
    } while (size == sizeof block && contents->length <= limit_mib << 20);

    bool read = true;
    if (ferror(file))
        read = diag_error(diag, place, "cannot read: %s", strerror(errno));
    else if (contents->length > limit_mib << 20)
        read = diag_error(diag, place, "the file is larger than the limit of %d MiB", limit_mib);
    if (!is_stdin)
        fclose(file);
    if (!read) {
        free(contents->text);
        *contents = (Buffer){0};
    }
    return read;
}

bool file_is_regular(const char *path) {
    return mount_holds(path) ? mount_has_file(path) : system_facts(path).is_regular;
}

bool folder_make(const char *path, Diag *diag) {
    const int error = system_make_folder(path);
    return !error ||
           diag_error(diag, (Place){.file = path}, "cannot make the folder: %s", strerror(error));
}

bool file_is_writable(const char *path) {
    return access(path, W_OK) == 0 && system_facts(path).is_writable;
}

uint64_t file_stamp(const char *path) {
    return mount_holds(path) ? mount_stamp(path) : path_stamp(path);
}

const char *file_absence(const char *path) {
    if (mount_refuses(path))
        return "it leads out of the pack, which may name only its own files and the game's";
    return file_is_regular(path) ? NULL
           : file_stamp(path)    ? "it is not a file"
                                 : "there is no such file";
}

char *path_beside(const char *file, const char *relative) {
    if (mount_holds(file))
        return mount_follow(file, relative);
    /* A level that was made on Windows may name its files with backslashes. */
    const int folder_length = system_path_is_absolute(relative) ? 0 : (int)(path_name(file) - file);
    char *path = system_adopt_path(text_format("%.*s%s", folder_length, file, relative));
    if (strchr(relative, '\\') && !path_stamp(path))
        for (char *at = path + folder_length; (at = strchr(at, '\\'));)
            *at = '/';
    return path;
}

bool path_same_folder(const char *file, const char *other) {
    char *folders[] = {path_beside(file, "."), path_beside(other, ".")};
    const uint64_t identity = system_facts(folders[0]).identity;
    const bool same = identity && identity == system_facts(folders[1]).identity;
    free(folders[0]);
    free(folders[1]);
    return same;
}

/* Resolves the folders of a path that exist, and keeps the rest as it is written. */
static char *resolve_folders(const char *path) {
    for (const char *rest = path_name(path);;) {
        char *folder = text_format("%.*s.", (int)(rest - path), path);
        char *real = system_real_path(folder);
        free(folder);
        if (real || rest == path) {
            char *resolved = real ? path_join(real, rest) : NULL;
            free(real);
            return resolved;
        }
        for (rest--; rest > path && rest[-1] != '/';)
            rest--;
    }
}

/* Both are absolute, with no "." or ".." in them. */
static char *way_between(const char *folder, const char *target) {
    char *base = path_join(folder, "");
    Buffer way = {0};
    size_t shared = 0;
    for (size_t i = 0; base[i] && base[i] == target[i]; i++)
        shared = base[i] == '/' ? i + 1 : shared;
    /* With only the root in common, the two are not likely to be moved together. */
    for (const char *at = base + shared; shared > 1 && *at; at++)
        buffer_add(&way, span_of(*at == '/' ? "../" : ""));
    buffer_add(&way, span_of(target + (shared > 1 ? shared : 0)));
    free(base);
    return way.text;
}

char *path_relative(const char *file, const char *target) {
    char *folder = path_beside(file, ".");
    char *from = system_real_path(folder), *to = resolve_folders(target);
    char *way = from && to ? way_between(from, to) : text_copy(target);
    free(to);
    free(from);
    free(folder);
    return way;
}

char *path_moved(const char *from, const char *link, const char *to) {
    if (system_path_is_absolute(link) || path_same_folder(from, to))
        return text_copy(link);
    /* Within a pack only names count, since the disk may hold no such folder or file. */
    char *names[] = {mount_name_beside(to, "."), mount_name_beside(from, link)};
    const bool in_pack = names[0] && names[1];
    char *folder = in_pack ? path_join("/pack", names[0]) : NULL;
    char *target = in_pack ? path_join("/pack", names[1]) : path_beside(from, link);
    char *moved = in_pack ? way_between(folder, target) : path_relative(to, target);
    free(target);
    free(folder);
    free(names[1]);
    free(names[0]);
    return moved;
}

bool folders_make_for(const char *file, Diag *diag) {
    char *path = text_copy(file), *end = path + strlen(path), *slash;
    /* It goes up to a folder that is there, cutting the path short, and then mends that on its way
     * down. */
    while ((slash = strrchr(path, '/')) && slash > path) {
        *slash = '\0';
        if (path_is_folder(path))
            break;
    }
    bool good = path_is_folder(path) || path + strlen(path) == end || folder_make(path, diag);
    while (good && path + strlen(path) < end) {
        path[strlen(path)] = '/';
        good = path + strlen(path) == end || path_is_folder(path) || folder_make(path, diag);
    }
    free(path);
    return good;
}

char *path_unused_beside(const char *file, const char *stem, const char *ending) {
    const int folder_length = (int)(path_name(file) - file);
    char *path = text_format("%.*s%s%s", folder_length, file, stem, ending);
    for (int number = 2; file_stamp(path); number++) {
        free(path);
        path = text_format("%.*s%s-%d%s", folder_length, file, stem, number, ending);
    }
    return path;
}
