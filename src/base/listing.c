#include "base/listing.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

bool is_litter(const char *name) {
    for (const char *at = name; *at; at += strspn(at, "/")) {
        const Span part = {at, at + strcspn(at, "/")};
        if (*at == '.' || span_is(part, "__MACOSX") || span_is(part, "Thumbs.db") ||
            span_is(part, "desktop.ini"))
            return true;
        at = part.end;
    }
    return false;
}

bool listing_refuse(const Listing *listing, const char *name, const char *why, Diag *diag) {
    char *path = text_format("%s/%s", listing->root, name);
    diag_error(diag, (Place){.file = path}, "%s", why);
    free(path);
    return false;
}

bool listing_add(Listing *listing, const char *name, Listed listed, Diag *diag) {
    const Place place = {.file = listing->root};
    const uint64_t most_bytes = (uint64_t)LISTING_MAX_MIB << 20;
    int depth = 0;
    for (const char *at = name; *at; at++)
        depth += *at == '/';
    if (++listing->entries > LISTING_MAX_ENTRIES)
        return diag_error(diag, place, "more files and folders than the limit of %d",
                          LISTING_MAX_ENTRIES);
    if (depth > LISTING_MAX_DEPTH)
        return diag_error(diag, place, "'%.*s' lies deeper than the limit of %d folders",
                          SPAN_ARGS(span_of(name)), LISTING_MAX_DEPTH);
    if (is_litter(name))
        return true;
    if (listed.size > most_bytes - listing->bytes)
        return diag_error(diag, place, "with '%s', it is larger unpacked than the limit of %d MiB",
                          name, LISTING_MAX_MIB);
    listing->bytes += listed.size;
    listed.name = text_copy(name);
    listed.stored = text_copy(listed.stored);
    ARRAY_PUSH(listing->list, listed);
    return true;
}

static void free_listed(Listed *listed) {
    free(listed->name);
    free(listed->folded);
    free(listed->stored);
}

static int compare_listed(const void *a, const void *b) {
    return strcmp(((const Listed *)a)->folded, ((const Listed *)b)->folded);
}

bool listing_finish(Listing *listing, const char *folder, Diag *diag) {
    Listed *items = listing->list.items;
    const size_t skipped = strlen(folder);
    int kept = 0;
    for (int i = 0; i < listing->list.count; i++) {
        char *name = items[i].name;
        if (strncmp(name, folder, skipped) != 0) {
            free_listed(&items[i]);
            continue;
        }
        memmove(name, name + skipped, strlen(name) - skipped + 1);
        items[i].folded = text_folded(span_of(name));
        items[kept++] = items[i];
    }
    listing->list.count = kept;
    if (kept > 0)
        qsort(items, (size_t)kept, sizeof *items, compare_listed);
    for (int i = 1; i < kept; i++)
        if (compare_listed(&items[i - 1], &items[i]) == 0 &&
            !(items[i - 1].is_folder && items[i].is_folder))
            return diag_error(diag, (Place){.file = listing->root},
                              "'%s' and '%s' are one name, since letter case makes no difference "
                              "in a pack; rename one",
                              items[i - 1].name, items[i].name);
    return true;
}

const Listed *listing_find(const Listing *listing, Span name) {
    const Listed key = {.folded = text_folded(name)};
    const Listed *found = listing->list.count == 0
                              ? NULL
                              : bsearch(&key, listing->list.items, (size_t)listing->list.count,
                                        sizeof key, compare_listed);
    free(key.folded);
    return found;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->list.count; i++)
        free_listed(&listing->list.items[i]);
    free(listing->list.items);
    *listing = (Listing){.root = listing->root};
}
