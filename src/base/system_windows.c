/* The manifest makes UTF-8 the code page, so the functions that take plain strings serve. */
#include "base/system.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <ctype.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define TICKS_A_SECOND 1e7
#define SECONDS_BEFORE_1970 11644473600.0

/* A shell of Windows leaves *.level for the program to expand. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

/* Each one opens the file, which a virus scanner may make slow. */
const int SYSTEM_FACTS_A_FRAME = 24;

/* It asks for no access, so it neither minds an editor that has the file nor gets in its way. */
static HANDLE peek_at(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

FileFacts system_facts(const char *path) {
    HANDLE file = peek_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return (FileFacts){0};
    BY_HANDLE_FILE_INFORMATION about = {0};
    FILE_BASIC_INFO times = {0};
    const bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    const bool is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    const DWORD place[] = {about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
    const uint64_t identity = hash_bytes(HASH_START, place, sizeof place) | 1;
    const int64_t state[] = {(int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                             times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
    /* Of a folder, the mark "read-only" means only that it has been given a look of its own. */
    return (FileFacts){is_folder,
                       is_on_disk && !is_folder,
                       is_folder || !(about.dwFileAttributes & FILE_ATTRIBUTE_READONLY),
                       (uint64_t)state[0],
                       identity,
                       hash_bytes(identity, state, sizeof state) | 1,
                       (double)times.LastWriteTime.QuadPart / TICKS_A_SECOND - SECONDS_BEFORE_1970};
}

char *system_real_path(const char *path) {
    HANDLE file = peek_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char real[4 * MAX_PATH];
    const DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    /* Some drives, such as a RAM disk's, cannot say. */
    if (length == 0 || length >= sizeof real)
        return system_adopt_path(_fullpath(NULL, path, 0));
    const bool is_shared = strncmp(real, "\\\\?\\UNC\\", 8) == 0;
    return system_adopt_path(is_shared ? text_format("//%s", real + 8) : text_copy(real + 4));
}

bool system_path_is_absolute(const char *path) {
    return *path == '/' || *path == '\\' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

char *system_adopt_path(char *path) {
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

int system_make_folder(const char *path) {
    return _mkdir(path) == 0 ? 0 : errno;
}

/* tmpfile would try the root of the drive, where only an administrator may write. */
FILE *system_scratch_file(void) {
    char folder[MAX_PATH + 1], path[MAX_PATH + 1];
    return GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "crs", 0, path)
               ? fopen(path, "w+bD")
               : NULL;
}

char *system_text_from_dos(char *text) {
    const int size = (int)strlen(text) + 1;
    wchar_t *wide = memory_zeroed(size, sizeof *wide);
    char *converted = memory_zeroed(size, 3);
    MultiByteToWideChar(437, 0, text, size, wide, size);
    WideCharToMultiByte(CP_UTF8, 0, wide, size, converted, 3 * size, NULL, NULL);
    free(wide);
    return converted;
}

static UINT code_page_before;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

void system_begin(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* After a double click the console is the program's alone, and nobody asked for it. */
    if (GetConsoleProcessList((DWORD[2]){0}, 2) == 1 && _isatty(_fileno(stdout)))
        FreeConsole();
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

/* Here a write to a closed pipe only fails. */
void system_outlive_reader(void) {
}
