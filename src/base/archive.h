/* The one folder or zip that is open, as its library shows it. mount.c lays the rules over this. */
#pragma once

#include "base/text.h"

typedef enum Reading { READING_DONE, READING_FAILED, READING_TOO_LARGE } Reading;

/* Returns whether to go on. */
typedef bool ArchiveVisit(void *context, const char *folder, const char *name);

bool archive_open(const char *root);
void archive_close(void);
/* Visits each name in one folder of an open folder. */
void archive_list(const char *folder, ArchiveVisit *visit, void *context);
/* `contents` must be empty, and is the caller's to free whatever happens. */
Reading archive_read(const char *name, size_t limit, Buffer *contents);
/* Says why the last call failed. */
const char *archive_problem(void);
