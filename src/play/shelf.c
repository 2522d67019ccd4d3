#include "play/shelf.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/system.h"
#include "game/save.h"
#include "level/peek.h"
#include "play/profile.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DUNGEONS = 200, LONGEST_SLUG = 24 };

/* Returns a file's name without its folder or its extension. */
static Span stem_of(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name && !path_is_folder(path) ? (Span){name, dot} : span_of(name);
}

char *dungeon_progress_stem(const Pack *pack, const char *path) {
    char *real = system_real_path(pack->root ? pack->root : path);
    const Span file = stem_of(real ? real : path);
    char *identity = pack->root ? text_format("%.*s\n%s\n%s", (int)span_length(file), file.start,
                                              pack->texts[PACK_NAME], pack->texts[PACK_AUTHOR])
                                : text_copy(real ? real : path);
    /* The hash tells dungeons apart, and the letters only help a person to find the file. */
    Buffer stem = {0};
    buffer_format(&stem, "progress-");
    for (const char *at = file.start; at < file.end && at < file.start + LONGEST_SLUG; at++)
        buffer_format(&stem, "%c",
                      *at > 0 && isalnum((unsigned char)*at) ? tolower((unsigned char)*at) : '_');
    buffer_format(&stem, "-%016" PRIx64, hash_bytes(HASH_START, identity, strlen(identity)));
    free(identity);
    free(real);
    return stem.text;
}

char *name_of_level(const char *path) {
    char *name = level_peek(path, "name");
    return name ? name : span_copy(stem_of(path));
}

static void note_progress(Dungeon *dungeon, const char *folder, const char *stem,
                          const Data *data) {
    Save save = {0};
    dungeon->has_save = profile_peek(folder, stem, &save);
    dungeon->saved_at = dungeon->has_save ? profile_saved_at(folder, stem) : 0;
    dungeon->records = profile_peek_records(folder, stem);
    if (dungeon->has_save && data->pack) {
        char *path = data_path(data, save.level_path), *name = name_of_level(path);
        dungeon->progress = text_format("In %s", name);
        free(name);
        free(path);
    } else {
        dungeon->progress = text_copy(dungeon->has_save                    ? "Begun"
                                      : profile_has_finished(folder, stem) ? "Finished"
                                                                           : "New");
    }
    save_free(&save);
}

static Dungeon dungeon_at(const char *path, const char *folder, Data data) {
    Dungeon dungeon = {text_copy(path), .can_be_edited = file_is_writable(path)};
    Pack pack = {0};
    Diag diag = {0};
    const bool is_pack = pack_is_named(path);
    char *start = is_pack ? pack_enter(&pack, &data, path, &diag) : text_copy(path);
    const bool is_named = pack.root && *pack.texts[PACK_NAME];
    dungeon.name = is_named  ? text_copy(pack.texts[PACK_NAME])
                   : is_pack ? span_copy(stem_of(path))
                             : name_of_level(path);
    dungeon.author = text_copy(pack.root ? pack.texts[PACK_AUTHOR] : "");
    dungeon.about = text_copy(pack.root                       ? pack.texts[PACK_ABOUT]
                              : start || diag.list.count == 0 ? ""
                                                              : diag.list.items[0].message);
    dungeon.can_be_edited &= start && !mount_is_zip();
    char *stem = dungeon_progress_stem(&pack, path);
    if (start)
        note_progress(&dungeon, folder, stem, &data);
    else
        dungeon.progress = text_copy("Faulty");
    char *texts[] = {dungeon.name, dungeon.author, dungeon.about, dungeon.progress};
    for (int i = 0; i < COUNT_OF(texts); i++)
        text_hide_controls(texts[i]);
    free(stem);
    free(start);
    diag_clear(&diag);
    pack_leave(&pack, &data);
    return dungeon;
}

static bool is_dungeon(const char *path, bool lone_levels_count) {
    char *marker = path_join(path, PACK_FILE);
    const bool is_level = path_has_extension(path, ".level") || path_has_extension(path, ".tmx");
    const bool is = file_is_regular(marker) ||
                    (file_is_regular(path) &&
                     (path_has_extension(path, ".zip") || (is_level && lone_levels_count)));
    free(marker);
    return is;
}

static void add_folder(Shelf *shelf, const Data *place, const char *within, const char *folder,
                       const Data *data) {
    Names names = {.keep_case = true};
    data_list(place, within, &names);
    for (int i = 0; i < names.list.count && shelf->count < MOST_DUNGEONS; i++) {
        char *path = data_path(place, names_text(&names, i));
        if (is_dungeon(path, place != data) &&
            !(place == data && strcmp(names_text(&names, i), CAMPAIGN_PACK) == 0))
            ARRAY_PUSH(*shelf, dungeon_at(path, folder, *data));
        free(path);
    }
    names_free(&names);
}

static int compare_names(const void *a, const void *b) {
    const Dungeon *one = a, *other = b;
    char *names[] = {text_folded(span_of(one->name)), text_folded(span_of(other->name))};
    const int order = strcmp(names[0], names[1]);
    free(names[0]);
    free(names[1]);
    return order ? order : strcmp(one->path, other->path);
}

static void add_own(Shelf *shelf, const char *name, const char *folder, const Data *data) {
    char *path = data_path(data, name);
    ARRAY_PUSH(*shelf, dungeon_at(path, folder, *data));
    free(path);
}

void shelf_fill(Shelf *shelf, const char *folder, const Data *data) {
    static const char *const within[] = {"", "packs", "levels"};
    shelf_free(shelf);
    add_own(shelf, CAMPAIGN_PACK "/" PACK_FILE, folder, data);
    for (int i = 0; folder && i < COUNT_OF(within); i++)
        add_folder(shelf, &(Data){.own = folder}, within[i], folder, data);
    add_folder(shelf, data, "levels", folder, data);
    add_own(shelf, "levels/abbey.level", folder, data);
    qsort(shelf->items + 1, (size_t)shelf->count - 1, sizeof *shelf->items, compare_names);
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        Dungeon *dungeon = &shelf->items[i];
        char *texts[] = {dungeon->path, dungeon->name, dungeon->author, dungeon->about,
                         dungeon->progress};
        for (int n = 0; n < COUNT_OF(texts); n++)
            free(texts[n]);
        records_free(&dungeon->records);
    }
    free(shelf->items);
    *shelf = (Shelf){0};
}
