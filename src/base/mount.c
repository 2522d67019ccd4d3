#include "base/mount.h"

#include "base/archive.h"
#include "base/path.h"
#include "base/random.h"
#include "base/system.h"
#include "base/zip.h"

#include <stdlib.h>
#include <string.h>

/* Only one archive can be open, so there is one of these. */
static struct {
    char *root, *real_root; /* The second has no links in it, and is NULL for a zip. */
    ARRAY(char *) under;
    Listing listing;
} mount;

static bool leads_out(const char *path) {
    char *real = system_real_path(path);
    const size_t length = strlen(mount.real_root);
    const bool out = real && (strncmp(real, mount.real_root, length) != 0 ||
                              (real[length] && real[length] != '/'));
    free(real);
    return out;
}

static bool list_one(void *diag, const char *folder, const char *own_name) {
    char *name = path_join(folder, own_name), *path = path_join(mount.root, name);
    const FileFacts facts = system_facts(path);
    Listed listed = {.stored = name, .stamp = facts.stamp, .leads_out = leads_out(path)};
    listed.is_folder = !listed.leads_out && facts.is_folder;
    listed.size = listed.leads_out || listed.is_folder ? 0 : facts.size;
    /* A pipe or a device is no file of the pack's. */
    const bool counts = listed.leads_out || listed.is_folder || facts.is_regular;
    const bool good = !counts || listing_add(&mount.listing, name, listed, diag);
    free(path);
    free(name);
    return good;
}

static bool list_folder(Diag *diag) {
    const int errors = diag->errors;
    listing_free(&mount.listing);
    listing_add(&mount.listing, "",
                (Listed){.stored = mount.root, .stamp = path_stamp(mount.root), .is_folder = true},
                diag);
    for (int i = 0; i < mount.listing.list.count && diag->errors == errors; i++)
        if (mount.listing.list.items[i].is_folder)
            archive_list(mount.listing.list.items[i].name, list_one, diag);
    return listing_finish(&mount.listing, "", diag) && diag->errors == errors;
}

/* People zip a folder as often as what is in it. Returns NULL unless one `marker` is highest. */
static char *top_of_zip(const char *marker) {
    const Listed *best = NULL;
    int least = LISTING_MAX_DEPTH + 1, ties = 0;
    for (int i = 0; i < mount.listing.list.count; i++) {
        const Listed *listed = &mount.listing.list.items[i];
        int depth = 0;
        for (const char *at = listed->name; *at; at++)
            depth += *at == '/';
        if (span_is(span_of(path_name(listed->name)), marker) && depth <= least) {
            ties = depth == least;
            least = depth;
            best = listed;
        }
    }
    return best && !ties ? span_copy((Span){best->name, path_name(best->name)}) : NULL;
}

/* Returns what to add to the news that the marker is missing. */
static const char *likely_slip(const char *marker) {
    for (int i = 0; i < mount.listing.list.count; i++) {
        const char *name = path_name(mount.listing.list.items[i].name);
        if (strncmp(name, marker, strlen(marker)) == 0 && path_has_extension(name, ".txt"))
            return "; take the '.txt' off the one that is there";
        if (path_has_extension(name, ".zip"))
            return "; the zip within it may be the pack";
    }
    return "";
}

static bool open_zip(const char *marker, Diag *diag) {
    const Place place = {.file = mount.root};
    if (!zip_list(&mount.listing, diag))
        return false;
    char *top = top_of_zip(marker);
    const bool listed = top ? listing_finish(&mount.listing, top, diag)
                            : diag_error(diag, place,
                                         "this is no pack: it must hold one %s, at its top or in a "
                                         "folder round everything%s",
                                         marker, likely_slip(marker));
    free(top);
    return listed && (archive_open(mount.root) ||
                      diag_error(diag, place, "the zip is damaged: %s", archive_problem()));
}

static bool open_folder(const char *marker, Diag *diag) {
    const Place place = {.file = mount.root};
    mount.real_root = system_real_path(mount.root);
    if (!mount.real_root || !archive_open(mount.root))
        return diag_error(diag, place, "cannot read the folder: %s", archive_problem());
    if (!list_folder(diag))
        return false;
    for (int i = 0; i < mount.listing.list.count; i++)
        if (mount.listing.list.items[i].leads_out)
            return listing_refuse(
                &mount.listing, mount.listing.list.items[i].name,
                "this symbolic link leads out of the pack; put the file itself here", diag);
    return listing_find(&mount.listing, span_of(marker)) ||
           diag_error(
               diag, place,
               "cannot read: Is a directory, so no regular file, and no pack, since it has no %s%s",
               marker, likely_slip(marker));
}

bool mount_open(const char *root, const char *marker, const char *const *under, Diag *diag) {
    mount_close();
    mount.listing.root = mount.root = text_copy(root);
    for (; *under; under++)
        ARRAY_PUSH(mount.under, text_copy(*under));
    const bool opened = path_is_folder(root) ? open_folder(marker, diag) : open_zip(marker, diag);
    if (!opened)
        mount_close();
    return opened;
}

void mount_close(void) {
    if (!mount.root)
        return;
    archive_close();
    listing_free(&mount.listing);
    for (int i = 0; i < mount.under.count; i++)
        free(mount.under.items[i]);
    free((void *)mount.under.items);
    free(mount.real_root);
    free(mount.root);
    memset(&mount, 0, sizeof mount);
}

bool mount_is_zip(void) {
    return mount.root && !mount.real_root;
}

const Listing *mount_listing(void) {
    return &mount.listing;
}

void mount_look_again(void) {
    Diag ignored = {0};
    if (mount.real_root)
        list_folder(&ignored);
    diag_clear(&ignored);
}

bool mount_holds(const char *path) {
    const size_t length = mount.root ? strlen(mount.root) : 0;
    return mount.root && strncmp(path, mount.root, length) == 0 && path[length] == '/';
}

static const char *past_root(const char *path) {
    return path + strlen(mount.root) + 1;
}

/* Files come and go in a folder that is being worked on, and that changes the folder round them. */
static void notice_changes(const char *name) {
    const Listed *folder = NULL;
    for (Span above = span_of(name); !folder || !folder->is_folder;) {
        while (above.end > above.start && *--above.end != '/')
            continue;
        folder = listing_find(&mount.listing, above);
    }
    char *path = path_join(mount.root, folder->name);
    if (path_stamp(path) != folder->stamp)
        mount_look_again();
    free(path);
}

/* The result lasts until the next call. */
static const Listed *find(const char *path) {
    char *name = path_within(past_root(path));
    if (name && !mount_is_zip())
        notice_changes(name);
    const Listed *listed = name ? listing_find(&mount.listing, span_of(name)) : NULL;
    free(name);
    return listed;
}

bool mount_refuses(const char *path) {
    if (!mount_holds(path))
        return false;
    char *name = path_within(past_root(path));
    const bool is_outside = !name;
    free(name);
    const Listed *listed = find(path);
    return is_outside || (listed && listed->leads_out);
}

bool mount_has_file(const char *path) {
    const Listed *listed = find(path);
    return listed && !listed->is_folder && !listed->leads_out;
}

uint64_t mount_stamp(const char *path) {
    const Listed *listed = find(path);
    if (!listed || listed->leads_out)
        return 0;
    if (mount_is_zip())
        return hash_bytes(listed->stamp, mount.root, strlen(mount.root)) | 1;
    char *on_disk = path_join(mount.root, listed->name);
    const uint64_t stamp = path_stamp(on_disk);
    free(on_disk);
    return stamp;
}

bool mount_read(const char *path, int limit_mib, Buffer *contents, Diag *diag) {
    const Place place = {.file = path};
    const Listed *listed = find(path);
    const Reading reading = archive_read(listed->stored, (size_t)limit_mib << 20, contents);
    if (reading == READING_DONE &&
        (!mount_is_zip() || zip_checksum(buffer_span(contents)) == listed->stamp))
        return true;
    free(contents->text);
    *contents = (Buffer){0};
    if (reading == READING_TOO_LARGE)
        return diag_error(diag, place, "the file is larger than the limit of %d MiB", limit_mib);
    return diag_error(diag, place, "cannot read: %s",
                      mount_is_zip() ? "the zip is damaged in this file; fetch it again"
                                     : archive_problem());
}

/* Returns the path of the game's own file of that name, or NULL. */
static char *find_under(const char *name) {
    for (int i = 0; i < mount.under.count; i++) {
        char *path = path_join(mount.under.items[i], name);
        if (path_stamp(path) && !path_is_folder(path))
            return path;
        free(path);
    }
    return NULL;
}

char *mount_name_beside(const char *file, const char *relative) {
    char *path = text_format("%.*s%s", (int)(path_name(file) - file), file, relative);
    char *name = mount_holds(file) ? path_within(past_root(path)) : NULL;
    free(path);
    return name;
}

char *mount_follow(const char *file, const char *relative) {
    const bool is_absolute = strspn(relative, "/\\") || (relative[0] && relative[1] == ':');
    const char *end = is_absolute ? past_root(file) : path_name(file);
    /* One that leads out keeps its words for the message, and is refused when it is read. */
    char *path = text_format("%.*s%s", (int)(end - file), file, relative);
    char *name = path_within(past_root(path));
    const Listed *listed = find(path);
    char *found = listed ? (listed->is_folder ? NULL : path_join(mount.root, listed->name))
                  : name ? find_under(name)
                         : NULL;
    free(name);
    free(found ? path : NULL);
    return found ? found : path;
}
