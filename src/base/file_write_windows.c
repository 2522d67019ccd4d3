/* The writing half of file.h. Its own functions return 0 or an error of Windows. */
#include "base/file.h"

#include "base/mount.h"
#include "base/system.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* A virus scanner or an indexer may hold a file for a moment after it was written. */
enum { TRIES = 25, MILLISECONDS_BETWEEN = 20 };

int path_descriptor(const char *path) {
    return strcmp(path, "-") == 0 ? _fileno(stdout) : -1;
}

int file_lock(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return _open_osfhandle((intptr_t)file, 0);
    errno = GetLastError() == ERROR_SHARING_VIOLATION ? EWOULDBLOCK : EACCES;
    return -1;
}

void file_unlock(const char *path, int lock) {
    (void)path;
    if (lock >= 0)
        _close(lock);
}

static DWORD write_all(HANDLE file, Span contents) {
    for (DWORD written; !span_empty(contents); contents.start += written)
        if (!WriteFile(file, contents.start, (DWORD)span_length(contents), &written, NULL))
            return GetLastError();
    return 0;
}

static DWORD write_file(const char *path, Span contents, DWORD creation) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    DWORD error = write_all(file, contents);
    if (!error && GetFileType(file) == FILE_TYPE_DISK && !FlushFileBuffers(file))
        error = GetLastError();
    CloseHandle(file);
    return error;
}

static DWORD replace(const char *from, const char *to) {
    DWORD error = 0;
    for (int n = 0; n < TRIES; n++) {
        error = MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
                    ? 0
                    : GetLastError();
        if (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)
            break;
        Sleep(MILLISECONDS_BETWEEN);
    }
    return error;
}

static DWORD write_and_rename(const char *path, Span contents) {
    char *real = system_real_path(path),
         *name = text_format(".cresset-saving-%lu", GetCurrentProcessId());
    const char *target = real ? real : path;
    char *temporary = text_format("%.*s%s", (int)(path_name(target) - target), target, name);
    DWORD error = write_file(temporary, contents, CREATE_ALWAYS);
    error = error ? error : replace(temporary, target);
    if (error)
        DeleteFileA(temporary);
    free(temporary);
    free(name);
    free(real);
    return error;
}

bool file_write(const char *path, Span contents, Diag *diag) {
    const Place place = {.file = path};
    const FileFacts old = system_facts(path);
    if (mount_holds(path) && mount_is_zip())
        return diag_error(diag, place, "cannot write into a zip; unpack it first");
    if (old.is_regular && !old.is_writable)
        return diag_error(diag, place, "cannot write: the file is read-only");
    const DWORD error = path_descriptor(path) >= 0
                            ? write_all(GetStdHandle(STD_OUTPUT_HANDLE), contents)
                        : old.stamp && !old.is_regular ? write_file(path, contents, OPEN_EXISTING)
                                                       : write_and_rename(path, contents);
    if (!error)
        return true;
    char why[512] = "";
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, error, 0, why, sizeof why, NULL);
    return diag_error(diag, place, "cannot write: %.*s", SPAN_ARGS(span_trim(span_of(why))));
}
