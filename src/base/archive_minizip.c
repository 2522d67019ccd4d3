/* A build whose libraries come from source has minizip already, and does without PhysicsFS. */
#include "base/archive.h"

#include "base/path.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 1 << 16, LONGEST_NAME = 1024 };

static char *folder_path;
static unzFile zip;

bool archive_open(const char *root) {
    folder_path = path_is_folder(root) ? text_copy(root) : NULL;
    zip = folder_path ? NULL : unzOpen64(root);
    return folder_path || zip;
}

void archive_close(void) {
    unzClose(zip);
    free(folder_path);
    zip = folder_path = NULL;
}

void archive_list(const char *folder, ArchiveVisit *visit, void *context) {
    char *path = path_join(folder_path, folder);
    FileNames names = {0};
    folder_list(path, &names);
    for (int i = 0; i < names.count && visit(context, folder, names.items[i]); i++)
        continue;
    file_names_free(&names);
    free(path);
}

/* A zip from Windows may have backslashes where its listing has slashes. */
static bool open_in_zip(const char *name) {
    for (int status = unzGoToFirstFile(zip); status == UNZ_OK; status = unzGoToNextFile(zip)) {
        char stored[LONGEST_NAME + 1] = "";
        unzGetCurrentFileInfo64(zip, NULL, stored, LONGEST_NAME, NULL, 0, NULL, 0);
        for (char *at = stored; (at = strchr(at, '\\'));)
            *at = '/';
        if (strcmp(stored, name) == 0)
            return unzOpenCurrentFile(zip) == UNZ_OK;
    }
    return false;
}

Reading archive_read(const char *name, size_t limit, Buffer *contents) {
    char *path = zip ? NULL : path_join(folder_path, name), block[BLOCK];
    FILE *file = path ? fopen(path, "rb") : NULL;
    free(path);
    if (zip ? !open_in_zip(name) : !file)
        return READING_FAILED;
    int size;
    do {
        size = file ? (int)fread(block, 1, BLOCK, file) : unzReadCurrentFile(zip, block, BLOCK);
        buffer_add(contents, (Span){block, block + (size > 0 ? size : 0)});
    } while (size == BLOCK && (size_t)contents->length <= limit);
    const bool failed = size < 0 || (file && ferror(file));
    if (file)
        fclose(file);
    else
        unzCloseCurrentFile(zip);
    return failed                             ? READING_FAILED
           : (size_t)contents->length > limit ? READING_TOO_LARGE
                                              : READING_DONE;
}

const char *archive_problem(void) {
    return strerror(errno);
}
