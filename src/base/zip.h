/* What PhysicsFS leaves undone for zips: it tells nothing of one until it has taken in all its
 * names, it keeps the checksums to itself, and it writes none. */
#pragma once

#include "base/listing.h"

/* Adds the files of the zip at the listing's root, and unpacks none. */
bool zip_list(Listing *listing, Diag *diag);
uint32_t zip_checksum(Span contents);

typedef struct Zip Zip;

/* The same files in the same order give the same bytes. It returns NULL if it cannot begin. */
Zip *zip_begin(void);
bool zip_add(Zip *zip, const char *name, Span contents);
/* Frees the zip, and adds its bytes to a buffer. */
bool zip_end(Zip *zip, Buffer *bytes);
