#include "base/path.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* macOS has its own names for a file's times. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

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
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

double path_written_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec
               : 0;
}

uint64_t path_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts) | 1;
}
