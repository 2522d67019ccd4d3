#include "base/archive.h"

#include "base/memory.h"

#include <physfs.h>

typedef struct Visitor {
    ArchiveVisit *visit;
    void *context;
} Visitor;

bool archive_open(const char *root) {
    if (!PHYSFS_init(NULL) || !PHYSFS_mount(root, NULL, 0))
        return false;
    /* The listing follows each link itself, and refuses those that lead out. */
    PHYSFS_permitSymbolicLinks(1);
    return true;
}

void archive_close(void) {
    if (PHYSFS_isInit())
        PHYSFS_deinit();
}

static PHYSFS_EnumerateCallbackResult visit_one(void *data, const char *folder, const char *name) {
    const Visitor *visitor = data;
    return visitor->visit(visitor->context, folder, name) ? PHYSFS_ENUM_OK : PHYSFS_ENUM_STOP;
}

void archive_list(const char *folder, ArchiveVisit *visit, void *context) {
    PHYSFS_enumerate(folder, visit_one, &(Visitor){visit, context});
}

Reading archive_read(const char *name, size_t limit, Buffer *contents) {
    PHYSFS_File *file = PHYSFS_openRead(name);
    if (!file)
        return READING_FAILED;
    const PHYSFS_sint64 size = PHYSFS_fileLength(file);
    Reading reading = size > (PHYSFS_sint64)limit ? READING_TOO_LARGE : READING_FAILED;
    if (size >= 0 && reading != READING_TOO_LARGE) {
        *contents = (Buffer){memory_zeroed((size_t)size + 1, 1), (int)size, (int)size + 1};
        if (PHYSFS_readBytes(file, contents->text, (PHYSFS_uint64)size) == size)
            reading = READING_DONE;
    }
    PHYSFS_close(file);
    return reading;
}

const char *archive_problem(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}
