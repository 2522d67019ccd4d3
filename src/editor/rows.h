/* The sidebar's rows, among them an editor for each type of key. They only note the change that is
 * asked for: making it replaces the level that they are drawn from, so it waits until they are. */
#pragma once

#include "editor/editor.h"

typedef enum Owner { OWNER_NONE, OWNER_PART, OWNER_LIGHT, OWNER_HEADER, OWNER_MAP } Owner;

typedef struct Change {
    Owner owner;
    int part;
    const Key *key; /* With none, the part is to go. */
    bool resets;    /* Otherwise the new value is in the sidebar's `change`. */
    Area kept;      /* Of the map. */
} Change;

typedef struct Rows {
    Editor *editor;
    Box list;
    float y;
    int count;
    int unfolds; /* The row whose options are to be shown next, or -1 for none. */
    Change change;
} Rows;

/* The next row's box. Returns whether all of it is in view. */
bool rows_next(Rows *rows, float height, Box *box);
void rows_text(Rows *rows, Ink ink, Span text);
/* The field of the latest row. Returns whether a new text is waiting in the editor's `field`. */
bool rows_field(Rows *rows, Box box, Span text, Ink ink);
/* A row for each key of a Part, Light or Header. */
void rows_keys(Rows *rows, Owner owner, int part, const Key *keys, const void *record);
