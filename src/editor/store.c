#include "editor/store.h"

#include "base/file.h"
#include "base/random.h"
#include "editor/relocate.h"
#include "import/load.h"
#include "import/tmx_read.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char FIRST_ROOM[] = "[level]\n"
                          "name = A new level\n"
                          "\n"
                          "[light moon]\n"
                          "color = #5a9cff\n"
                          "range = 6\n"
                          "\n"
                          "[legend]\n"
                          "m = lamp light=moon\n"
                          "\n"
                          "[map]\n"
                          "###########\n"
                          "#...T.....#\n"
                          "#.........#\n"
                          "#@.......>#\n"
                          "#.........#\n"
                          "#.......m.#\n"
                          "###########\n";

/* A spare copy's first line says which version of the file the work began from: 0 for one
 * that is gone. */
static char *spare_heading(const Store *store) {
    return text_format(
        "; Unsaved work on version %016" PRIx64 "\n",
        store->clashes ? 0
                       : hash_bytes(HASH_START, store->saved.text, (size_t)store->saved.length));
}

static Span work_in(const Buffer *copy) {
    const Span spare = buffer_span(copy);
    const char *heading_end = span_find(spare, "\n");
    return (Span){heading_end + (heading_end < spare.end), spare.end};
}

/* A missing file reads as empty. Whatever is refused here is never written over. */
static bool read_file(const char *path, Buffer *text, Diag *diag) {
    const Place place = {.file = path};
    *text = (Buffer){0};
    if (strcmp(path, "-") == 0 || (file_stamp(path) && !file_is_regular(path)))
        return diag_error(diag, place, "only a regular file can be edited");
    if (file_stamp(path) && !file_read(path, LEVEL_MAX_MIB, text, diag))
        return false;
    if (!tmx_recognise(path, buffer_span(text)))
        return true;
    free(text->text);
    *text = (Buffer){0};
    return diag_error(
        diag, place,
        "this is a Tiled map: edit it in Tiled, or make a .level of it with 'cresset convert'");
}

/* Offers the first orphan that holds any work, and removes those that hold none. */
static void find_spare(Store *store, const Document *document, Diag *diag) {
    const Spares orphans = spare_take_orphans(store->spare_folder, document->path);
    for (int i = 0; i < orphans.count; i++) {
        Spare *orphan = &orphans.items[i];
        Buffer copy = {0};
        if (!file_is_regular(orphan->path) ||
            !file_read(orphan->path, LEVEL_MAX_MIB + 1, &copy, diag)) {
            spare_let_go(orphan);
        } else if (span_empty(work_in(&copy)) ||
                   span_equal(work_in(&copy), document_text(document))) {
            spare_remove(orphan);
        } else if (store->offered.text) {
            store->other_spares++;
            spare_let_go(orphan);
        } else {
            store->spare = *orphan;
            buffer_set(&store->offered, buffer_span(&copy));
        }
        free(copy.text);
    }
    free(orphans.items);
}

static bool open_level(Store *store, Document *document, const char *path, const char *first_text,
                       const Constants *constants, const char *spare_folder, Diag *diag) {
    *store = (Store){.stamp = file_stamp(path)};
    if (!read_file(path, &store->saved, diag))
        return false;
    store->is_new = store->saved.length == 0;
    if (store->is_new)
        buffer_set(&store->saved, span_of(first_text));
    if (!document_open(document, path, buffer_span(&store->saved), constants, diag)) {
        store_close(store);
        return diag_error(diag, (Place){.file = path},
                          "too little of it can be read to show it; mend it in a text editor");
    }
    store->spare_folder = spare_folder ? text_copy(spare_folder) : NULL;
    store->spare_version = document->version;
    find_spare(store, document, diag);
    return true;
}

bool store_open(Store *store, Document *document, const char *path, const Constants *constants,
                const char *spare_folder, Diag *diag) {
    if (!path_is_foreign_grid(path))
        return open_level(store, document, path, FIRST_ROOM, constants, spare_folder, diag);
    const char *name = path_name(path), *dot = strrchr(name, '.');
    char *stem = span_copy(dot ? (Span){name, dot} : span_of(name));
    char *text = foreign_grid_text(path, diag), *level = path_unused_beside(path, stem, ".level");
    const bool opened =
        text && open_level(store, document, level, text, constants, spare_folder, diag);
    free(level);
    free(text);
    free(stem);
    return opened;
}

void store_close(Store *store) {
    spare_let_go(&store->spare);
    free(store->spare_folder);
    free(store->saved.text);
    free(store->offered.text);
    *store = (Store){0};
}

bool store_has_unsaved(const Store *store, const Document *document) {
    return !span_equal(buffer_span(&store->saved), document_text(document));
}

static void note_saved(Store *store, const Document *document) {
    buffer_set(&store->saved, document_text(document));
    store->is_new = store->clashes = false;
    if (!store->offered.text)
        store_discard_spare(store, document);
}

/* An empty or missing file holds nobody's work. */
static bool is_foreign(const Store *store, const Document *document, const Buffer *on_disk) {
    return on_disk->length > 0 && !span_equal(buffer_span(on_disk), document_text(document)) &&
           (store->clashes || !span_equal(buffer_span(on_disk), buffer_span(&store->saved)));
}

Saving store_save(Store *store, Document *document, bool overwrite, Diag *diag) {
    history_commit(&document->history);
    Buffer on_disk;
    if (!read_file(document->path, &on_disk, diag))
        return SAVING_FAILED;
    store->clashes = is_foreign(store, document, &on_disk);
    free(on_disk.text);
    if (store->clashes && !overwrite)
        return SAVING_CLASHES;
    if (!file_write(document->path, document_text(document), diag))
        return SAVING_FAILED;
    note_saved(store, document);
    return SAVING_DONE;
}

bool store_save_unasked(Store *store, Document *document, Diag *diag) {
    if (!store->is_new && !store_has_unsaved(store, document))
        return true;
    const Saving saving = store_save(store, document, false, diag);
    return saving == SAVING_CLASHES
               ? diag_error(diag, (Place){0}, "save this level first: its file has changed on disk")
               : saving == SAVING_DONE;
}

bool store_save_as(Store *store, Document *document, const char *path, Diag *diag) {
    if (file_stamp(path))
        return diag_error(diag, (Place){.file = path}, "there is a file of that name already");
    if (path_is_foreign_grid(path))
        return diag_error(diag, (Place){.file = path},
                          "that is the name of a grid; end it with .level");
    Buffer nothing;
    const bool may_be_a_level = read_file(path, &nothing, diag);
    free(nothing.text);
    Buffer text = {0};
    const bool written =
        may_be_a_level &&
        (relocate_text(&text, document_text(document), document->path, path) ||
         diag_error(
             diag, (Place){.file = path},
             "from there, the path of a texture or of 'next' would not be printable UTF-8")) &&
        file_write(path, buffer_span(&text), diag);
    free(text.text);
    if (written) {
        document_rename(document, path);
        note_saved(store, document);
    }
    return written;
}

bool store_reload(Store *store, Document *document, Diag *diag) {
    Buffer on_disk;
    const bool taken = read_file(document->path, &on_disk, diag) &&
                       document_replace(document, buffer_span(&on_disk), diag);
    free(on_disk.text);
    /* The spare copy is left to the next store_keep_spare. */
    if (taken) {
        buffer_set(&store->saved, document_text(document));
        store->is_new = store->clashes = false;
    }
    return taken;
}

bool store_follow(Store *store, Document *document, Diag *diag) {
    const uint64_t stamp = file_stamp(document->path);
    Buffer on_disk;
    if (stamp == store->stamp)
        return false;
    store->stamp = stamp;
    if (!read_file(document->path, &on_disk, diag))
        return false;
    store->clashes = is_foreign(store, document, &on_disk);
    if (span_equal(buffer_span(&on_disk), document_text(document)))
        note_saved(store, document);
    free(on_disk.text);
    return store->clashes && !store_has_unsaved(store, document) &&
           store_reload(store, document, diag);
}

bool store_keep_spare(Store *store, const Document *document, Diag *diag) {
    if (store->offered.text || store->spare_version == document->version)
        return true;
    store->spare_version = document->version;
    if (!store_has_unsaved(store, document)) {
        store_discard_spare(store, document);
        return true;
    }
    if (!store->spare.path &&
        !spare_take_new(&store->spare, store->spare_folder, document->path, diag))
        return false;
    char *heading = spare_heading(store);
    Buffer spare = {0};
    buffer_add(&spare, span_of(heading));
    buffer_add(&spare, document_text(document));
    const bool kept = file_write(store->spare.path, buffer_span(&spare), diag);
    free(spare.text);
    free(heading);
    return kept;
}

static void end_offer(Store *store) {
    free(store->offered.text);
    store->offered = (Buffer){0};
}

bool store_restore_spare(Store *store, Document *document, Diag *diag) {
    if (!document_replace(document, work_in(&store->offered), diag))
        return false;
    char *heading = spare_heading(store);
    store->clashes = !store->is_new && strncmp(store->offered.text, heading, strlen(heading)) != 0;
    free(heading);
    end_offer(store);
    return true;
}

void store_discard_spare(Store *store, const Document *document) {
    spare_remove(&store->spare);
    end_offer(store);
    store->spare_version = document->version;
}
