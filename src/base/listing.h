/* The list of all that a folder or a zip holds, made within limits before any of it is read. */
#pragma once

#include "base/diag.h"

#include <stdint.h>

enum { LISTING_MAX_ENTRIES = 10000, LISTING_MAX_MIB = 256, LISTING_MAX_DEPTH = 10 };

typedef struct Listed {
    char *name;   /* It is UTF-8, and counts from the pack's own folder. */
    char *folded; /* It is found by this. */
    char *stored; /* The archive knows it by this. */
    uint64_t size;
    uint64_t stamp; /* In a zip, this is its checksum. */
    bool is_folder, leads_out;
} Listed;

/* All zero is empty. */
typedef struct Listing {
    ARRAY(Listed) list; /* It is sorted by `folded` once it is finished. */
    int entries;        /* Those that were left out count too. */
    uint64_t bytes;
    const char *root; /* Messages name it. */
} Listing;

/* Counts an entry, and adds it unless it is a system's litter. It fails past a limit. */
bool listing_add(Listing *listing, const char *name, Listed listed, Diag *diag);
/* Keeps only what is within a folder, and sorts that. It fails if two names cannot be told apart.
 */
bool listing_finish(Listing *listing, const char *folder, Diag *diag);
/* Returns NULL if there is none of that name, whatever its letter case. */
const Listed *listing_find(const Listing *listing, Span name);
void listing_free(Listing *listing);
/* Reports an error that names a file within the folder or zip. Returns false. */
bool listing_refuse(const Listing *listing, const char *name, const char *why, Diag *diag);

/* Returns whether a path has a part that a system or an editor leaves lying about. */
bool is_litter(const char *name);
