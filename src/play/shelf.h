/* The dungeons that the title screen offers: the packs and lone levels in the user's folder, and
 * those that come with the game. All zero is empty. */
#pragma once

#include "level/pack.h"
#include "play/records.h"

typedef struct Dungeon {
    char *path;
    char *name, *author, *about;
    char *progress; /* It says in a word or two how far the player has come. */
    Records records;
    double saved_at;
    bool has_save, can_be_edited;
} Dungeon;

#define CAMPAIGN_PACK "levels/campaign"

/* The first is the game's own long campaign, and the rest are in order of name. */
typedef ARRAY(Dungeon) Shelf;

/* Replaces the list. No pack may be open, since it opens each in turn. `folder` may be NULL. */
void shelf_fill(Shelf *shelf, const char *folder, const Data *data);
void shelf_free(Shelf *shelf);
/* Returns a level's name without reading all of it, for the caller to free. */
char *name_of_level(const char *path);
/* Returns the stem of the file that keeps the progress of a pack or, with no pack open, of the
 * level at `path`. A pack keeps it when it is moved, zipped or changed, but not when it is renamed.
 */
char *dungeon_progress_stem(const Pack *pack, const char *path);
