#include "base/system.h"

#include "base/memory.h"
#include "base/random.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* macOS has its own names for a file's times. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

const int SYSTEM_FACTS_A_FRAME = INT_MAX;

FileFacts system_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileFacts){0};
    const int64_t place[] = {(int64_t)status.st_dev, (int64_t)status.st_ino};
    const int64_t state[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return (FileFacts){S_ISDIR(status.st_mode),
                       S_ISREG(status.st_mode),
                       status.st_mode & 0222,
                       (uint64_t)status.st_size,
                       hash_bytes(HASH_START, place, sizeof place) | 1,
                       hash_bytes(HASH_START, state, sizeof state) | 1,
                       (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec};
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

bool system_path_is_absolute(const char *path) {
    return *path == '/';
}

char *system_adopt_path(char *path) {
    return path;
}

int system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

FILE *system_scratch_file(void) {
    return tmpfile();
}

char *system_text_from_dos(char *text) {
    size_t left = strlen(text), room = 3 * left;
    char *converted = memory_zeroed(room + 1, 1), *to = converted;
    iconv_t converter = iconv_open("UTF-8", "CP437");
    iconv(converter, &text, &left, &to, &room);
    iconv_close(converter);
    return converted;
}

void system_begin(void) {
    /* A write past the file-size limit then fails like any other, and is reported. */
    signal(SIGXFSZ, SIG_IGN);
}

void system_outlive_reader(void) {
    signal(SIGPIPE, SIG_IGN);
}
