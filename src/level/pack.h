/* A pack is a folder or a zip with a pack.ini, whose files lie over the game's own. */
#pragma once

#include "base/diag.h"
#include "level/data.h"
#include "level/shown_texts.h"

#define PACK_FILE "pack.ini"

enum { PACK_FORMAT = 1, PACK_MAX_TEXT = 1000 };

typedef enum PackKey {
    PACK_NAME,
    PACK_AUTHOR,
    PACK_ABOUT,
    PACK_START,
    PACK_CREDITS,
    PACK_KEY_COUNT
} PackKey;

/* All zero is none. */
typedef struct Pack {
    char *root;
    char *texts[PACK_KEY_COUNT]; /* One that is left out is empty. */
    int start_line;
    ShownTexts shown; /* They are as they were when the pack was entered. */
} Pack;

/* Reads the text of a pack.ini. Free the pack even after an error. */
bool pack_parse(const char *path, Span text, Pack *pack, Diag *diag);
/* Returns whether a path is meant as a whole pack: a folder, a zip or a pack.ini. */
bool pack_is_named(const char *path);
/* Closes `pack`, and opens the one that `path` names or lies in, if any, over `data`. Returns the
 * path of the level that is meant, which for a whole pack is its start, or NULL after an error. */
char *pack_enter(Pack *pack, Data *data, const char *path, Diag *diag);
/* Reads the open pack's pack.ini again, and returns the path of its start. After an error it
 * returns NULL, and the pack is as it was. */
char *pack_reread(Pack *pack, Diag *diag);
/* Writes the open pack, which lies at `root`, as a zip. Returns how many files that holds. */
int pack_write_zip(const char *root, const char *output, Diag *diag);
void pack_leave(Pack *pack, Data *data);
void pack_free(Pack *pack);
