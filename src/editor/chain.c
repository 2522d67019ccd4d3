#include "editor/chain.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/system.h"
#include "editor/entries.h"
#include "import/load.h"
#include "level/keys.h"
#include "level/pack.h"
#include "level/peek.h"

#include <stdlib.h>
#include <string.h>

static const Key *next_key(void) {
    return key_find(HEADER_KEYS, span_of("next"));
}

static char *pack_file(void) {
    char *plain = path_join(mount_listing()->root, PACK_FILE),
         *as_named = path_beside(plain, PACK_FILE);
    free(plain);
    return as_named;
}

static char *read_start(const char *ini) {
    Buffer text;
    Pack pack = {0};
    Diag ignored = {0};
    const bool has_start =
        file_read(ini, 1, &text, &ignored) && pack_parse(ini, buffer_span(&text), &pack, &ignored);
    char *start = has_start ? path_beside(ini, pack.texts[PACK_START]) : NULL;
    pack_free(&pack);
    diag_clear(&ignored);
    free(text.text);
    return start;
}

static char *read_next(const char *level) {
    char *link = level_peek(level, "next"), *next = link ? path_beside(level, link) : NULL;
    free(link);
    return next;
}

Chain chain_read(const char *level) {
    Chain chain = {0};
    if (!mount_holds(level) || mount_is_zip())
        return chain;
    char *ini = pack_file(), *path = read_start(ini);
    while (path && mount_holds(path) && file_is_regular(path) &&
           names_add(&chain.paths, span_of(path)) == chain.played) {
        free(path);
        path = read_next(names_text(&chain.paths, chain.played++));
    }
    mount_look_again();
    const Listing *listing = mount_listing();
    for (int i = 0; i < listing->list.count; i++) {
        char *other = path_join(listing->root, listing->list.items[i].name);
        if (path_has_extension(other, ".level") && !listing->list.items[i].is_folder)
            names_add(&chain.paths, span_of(other));
        free(other);
    }
    free(path);
    free(ini);
    return chain;
}

static bool write_start(const char *first, Diag *why) {
    char *ini = pack_file(), *link = path_relative(ini, first);
    Buffer old, value = {0}, text = {0};
    bool done = file_read(ini, 1, &old, why);
    write_quoted(&value, span_of(link));
    for (Scanner scanner = scanner_start(ini, buffer_span(&old)); scanner_next(&scanner);) {
        Span name, found;
        if (scanner.kind == LINE_CONTENT && split_setting(scanner.content, &name, &found) &&
            span_is(name, "start"))
            buffer_splice(&text, buffer_span(&old), found, buffer_span(&value));
    }
    done =
        done && (text.text ? file_write(ini, buffer_span(&text), why)
                           : diag_error(why, (Place){.file = ini}, "%s has no 'start'", PACK_FILE));
    free(text.text);
    free(value.text);
    free(old.text);
    free(link);
    free(ini);
    return done;
}

static bool is_same_file(const char *one, const char *other) {
    return one && other ? file_stamp(one) == file_stamp(other) : one == other;
}

/* With no `next`, the level is the last. */
static bool write_next(const char *path, const char *next, Store *store, Document *document,
                       Diag *why) {
    char *old = read_next(path), *link = next ? path_relative(path, next) : NULL;
    Buffer before = {0}, after = {0};
    bool done = is_same_file(old, next);
    if (!done && is_same_file(path, document->path)) {
        done = edit_header(document, next_key(), link, why) &&
               store_save_unasked(store, document, why);
    } else if (!done && file_read(path, LEVEL_MAX_MIB, &before, why)) {
        rewrite_setting(&after, buffer_span(&before), NULL, next_key(), link);
        done = file_write(path, buffer_span(&after), why);
    }
    free(before.text);
    free(after.text);
    free(link);
    free(old);
    return done;
}

/* Where the last level leads: back to an earlier one, out of the pack, or to a file yet to be made.
 * It is lost only if it names a level that joins those that are played, or leaves them. */
static char *read_ending(const Chain *chain, int from, int to) {
    char *ending =
        chain->played > 0 ? read_next(names_text(&chain->paths, chain->played - 1)) : NULL;
    if ((from < chain->played && to >= 0) || !is_same_file(ending, names_text(&chain->paths, from)))
        return ending;
    free(ending);
    return NULL;
}

bool chain_move(const Chain *chain, int from, int to, Store *store, Document *document, Diag *why) {
    ARRAY(int) order = {0};
    for (int i = 0; i < chain->paths.list.count; i++)
        if ((i < chain->played || i == from) &&
            !path_has_extension(names_text(&chain->paths, i), ".level"))
            return diag_error(why, (Place){0},
                              "only .level files can be put in order here, and %s is none",
                              path_name(names_text(&chain->paths, i)));
    for (int i = 0; i <= chain->played; i++) {
        if (order.count == to)
            ARRAY_PUSH(order, from);
        if (i != from && i < chain->played)
            ARRAY_PUSH(order, i);
    }
    if (order.count == 0)
        return diag_error(why, (Place){0}, "a pack needs a level to start with");
    bool done = store_save_unasked(store, document, why);
    char *ending = read_ending(chain, from, to);
    for (int i = order.count - 1; done && i >= 0; i--)
        done =
            write_next(names_text(&chain->paths, order.items[i]),
                       i + 1 < order.count ? names_text(&chain->paths, order.items[i + 1]) : ending,
                       store, document, why);
    done = done && ((order.items[0] == 0 && chain->played > 0) ||
                    write_start(names_text(&chain->paths, order.items[0]), why));
    free(ending);
    free(order.items);
    return done;
}

char *chain_add_level(Store *store, Document *document, Diag *why) {
    Chain chain = chain_read(document->path);
    char *stem = text_format("level-%d", chain.played + 1),
         *path = path_unused_beside(document->path, stem, ".level");
    bool done =
        store_save_unasked(store, document, why) && file_write(path, span_of(FIRST_ROOM), why);
    done = done && chain_move(&chain, names_add(&chain.paths, span_of(path)), chain.played, store,
                              document, why);
    names_free(&chain.paths);
    free(stem);
    free(done ? NULL : path);
    return done ? path : NULL;
}

char *chain_zip(const Chain *chain, const Constants *constants, Diag *why) {
    for (int i = 0; i < chain->played; i++) {
        Diag found = {0};
        const char *path = names_text(&chain->paths, i);
        Level *level = level_load(path, constants, &found);
        char *next = level && i == chain->played - 1 ? level_next_path(level) : NULL;
        const bool is_sound = level && !(next && file_absence(next));
        level_free(level);
        diag_clear(&found);
        free(next);
        if (!is_sound && !diag_error(why, (Place){0}, "mend %s first, which Check finds fault with",
                                     path_name(path)))
            return NULL;
    }
    char *root = text_copy(mount_listing()->root), *folder = system_real_path(root);
    char *zip = text_format("%s.zip", folder ? folder : root);
    pack_write_zip(root, zip, why);
    free(folder);
    free(root);
    free(why->errors ? zip : NULL);
    return why->errors ? NULL : zip;
}

/* Copies a file that `level` names to the same place beside `copy`, with a picture's relief and
 * shine. */
static void copy_named(const char *level, const char *copy, const char *name, Diag *why) {
    static const char *const companions[] = {NULL, ".relief.png", ".shine.png"};
    char *within = path_within(name);
    if (!within)
        diag_error(why, (Place){0},
                   "%s lies outside the level's folder, so a pack cannot take it along", name);
    for (int i = 0; within && i < (path_has_extension(name, ".png") ? COUNT_OF(companions) : 1);
         i++) {
        char *own = i == 0 ? text_copy(within)
                           : text_format("%.*s%s", (int)(strrchr(within, '.') - within), within,
                                         companions[i]);
        char *from = path_beside(level, own), *to = path_beside(copy, own);
        Buffer bytes = {0};
        if (file_is_regular(from) && file_read(from, LISTING_MAX_MIB, &bytes, why) &&
            folders_make_for(to, why))
            file_write(to, buffer_span(&bytes), why);
        free(bytes.text);
        free(from);
        free(to);
        free(own);
    }
    free(within);
}

static void list_named(const Level *level, Names *files) {
    for (int i = BUILT_IN_TEXTURE_COUNT; i < level->textures.list.count; i++)
        names_add(files, span_of(names_text(&level->textures, i)));
    for (int i = 0; i < level->sprites.list.count; i++)
        names_add(files, span_of(names_text(&level->sprites, i)));
    const int sounds[] = {level->header.music, level->header.ambience};
    for (int i = 0; i < COUNT_OF(sounds); i++)
        if (value_names_file(VALUE_SOUND, names_text(&level->texts, sounds[i])))
            names_add(files, span_of(names_text(&level->texts, sounds[i])));
}

char *chain_begin_pack(const Document *document, Diag *why) {
    const char *name = path_name(document->path);
    char *stem = text_format("%.*s-pack", (int)strcspn(name, "."), name);
    char *folder = path_unused_beside(document->path, stem, "");
    char *copy = path_join(folder, name), *ini = path_join(folder, PACK_FILE);
    Names files = {.keep_case = true};
    Buffer about = {0}, text = {0};
    list_named(document->level, &files);
    for (int i = 0; i < files.list.count && why->errors == 0; i++)
        copy_named(document->path, copy, names_text(&files, i), why);
    buffer_format(&about, "[pack]\nname = ");
    const char *title = names_text(&document->level->texts, document->level->header.name);
    write_quoted(&about, span_of(*title ? title : path_name(folder)));
    buffer_format(&about, "\nstart = ");
    write_quoted(&about, span_of(name));
    buffer_format(&about, "\n");
    rewrite_setting(&text, document_text(document), NULL, next_key(), NULL);
    const bool done = why->errors == 0 && folders_make_for(copy, why) &&
                      file_write(copy, buffer_span(&text), why) &&
                      file_write(ini, buffer_span(&about), why);
    names_free(&files);
    free(about.text);
    free(text.text);
    free(ini);
    free(folder);
    free(stem);
    free(done ? NULL : copy);
    return done ? copy : NULL;
}
