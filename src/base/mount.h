/* One folder or zip at a time can be mounted. A path that begins with its own,
 * such as "mine.zip/levels/1.level", then names a file within it, whatever the letter case, and no
 * such path leads out of it. base/file.h is the way to read them. */
#pragma once

#include "base/listing.h"

/* The top of a zip is the folder in it that holds `marker`, and a folder must hold that itself.
 * What the mount lacks is looked for in `under`, a list that ends with NULL. Whatever was mounted
 * before is closed, even on failure. */
bool mount_open(const char *root, const char *marker, const char *const *under, Diag *diag);
void mount_close(void);
bool mount_is_zip(void);
const Listing *mount_listing(void);
/* Brings the listing of a folder up to date. */
void mount_look_again(void);

bool mount_holds(const char *path);
/* Returns whether it holds the path, but that leads out of it. */
bool mount_refuses(const char *path);
/* Returns the name within the mount of what `relative` means beside `file`, or NULL if it is not
 * within. No such file need exist. */
char *mount_name_beside(const char *file, const char *relative);
/* The rest are for paths that it holds, and do the jobs of those in base/file.h. */
bool mount_has_file(const char *path);
uint64_t mount_stamp(const char *path);
bool mount_read(const char *path, int limit_mib, Buffer *contents, Diag *diag);
char *mount_follow(const char *file, const char *relative);
