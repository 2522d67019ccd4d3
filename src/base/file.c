#include "base/file.h"

#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, int limit_mib, Buffer *contents, Diag *diag) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const Place place = {.file = is_stdin ? "<stdin>" : path};
    *contents = (Buffer){0};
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

/* Returns 0 or an errno, as do the next two. */
static int write_all(int file, Span contents) {
    while (!span_empty(contents)) {
        const ssize_t written = write(file, contents.start, span_length(contents));
        if (written < 0 && errno != EINTR)
            return errno;
        contents.start += written > 0 ? written : 0;
    }
    return 0;
}

static int write_in_place(const char *path, Span contents) {
    const int file = open(path, O_WRONLY);
    if (file < 0)
        return errno;
    const int error = write_all(file, contents);
    return close(file) != 0 && !error ? errno : error;
}

static int write_and_rename(const char *path, Span contents, mode_t mode) {
    char *temporary = text_format("%s.XXXXXX", path);
    const int file = mkstemp(temporary);
    int error = file < 0 ? errno : write_all(file, contents);
    if (file >= 0) {
        if (!error && (fchmod(file, mode) != 0 || fsync(file) != 0))
            error = errno;
        if (close(file) != 0 && !error)
            error = errno;
        if (!error && rename(temporary, path) != 0)
            error = errno;
        if (error)
            unlink(temporary);
    }
    free(temporary);
    return error;
}

bool file_write(const char *path, Span contents, Diag *diag) {
    struct stat old;
    int error;
    if (strcmp(path, "-") == 0) {
        error = write_all(STDOUT_FILENO, contents);
    } else if (stat(path, &old) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        error = write_and_rename(path, contents, 0666 & ~mask);
    } else if (!S_ISREG(old.st_mode)) {
        error = write_in_place(path, contents);
    } else if (!file_is_writable(path)) {
        /* A rename would succeed, and go against the owner's wish. */
        return diag_error(diag, (Place){.file = path}, "cannot write: the file is read-only");
    } else {
        char *target = realpath(path, NULL);
        error = target ? write_and_rename(target, contents, old.st_mode & 07777) : errno;
        free(target);
    }
    return !error || diag_error(diag, (Place){.file = path}, "cannot write: %s", strerror(error));
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_writable(const char *path) {
    struct stat status;
    return access(path, W_OK) == 0 && stat(path, &status) == 0 && status.st_mode & 0222;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts) | 1;
}

char *path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return text_format("%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
}

char *path_beside(const char *file, const char *relative) {
    const int folder_length = relative[0] == '/' ? 0 : (int)(path_name(file) - file);
    return text_format("%.*s%s", folder_length, file, relative);
}

/* The real path of the folders that exist, and then the rest as it is. */
static char *resolve_folders(const char *path) {
    for (const char *rest = path_name(path);;) {
        char *folder = text_format("%.*s.", (int)(rest - path), path);
        char *real = realpath(folder, NULL);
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

char *path_relative(const char *file, const char *target) {
    char *folder = path_beside(file, ".");
    char *from = realpath(folder, NULL), *to = resolve_folders(target);
    Buffer way = {0};
    if (from && to) {
        char *base = path_join(from, "");
        size_t shared = 0;
        for (size_t i = 0; base[i] && base[i] == to[i]; i++)
            shared = base[i] == '/' ? i + 1 : shared;
        /* With only the root in common, the two are not likely to be moved together. */
        for (const char *at = base + shared; shared > 1 && *at; at++)
            buffer_add(&way, span_of(*at == '/' ? "../" : ""));
        buffer_add(&way, span_of(to + (shared > 1 ? shared : 0)));
        free(base);
    } else {
        buffer_add(&way, span_of(target));
    }
    free(to);
    free(from);
    free(folder);
    return way.text;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && span_is(span_of(dot), extension);
}
