/* The sidebar's rows, among them an editor for each type of key. They only note the change that is
 * asked for: making it replaces the level that they are drawn from, so it waits until they are. */
#pragma once

#include "editor/pane.h"

typedef enum Owner {
    OWNER_NONE,
    OWNER_PART,
    OWNER_LIGHT,
    OWNER_HEADER,
    OWNER_LOOK,
    OWNER_MAP
} Owner;

typedef struct Change {
    Owner owner;
    int part;       /* For the look, this is the number of the constant. */
    const Key *key; /* With none, the part is to go. */
    bool resets;    /* Otherwise the new value is in the form's `change`. */
    Area kept;      /* The map is to become this area. */
} Change;

/* What the rows keep from frame to frame. They are numbered from 1 as they are drawn; 0 is none. */
typedef struct Form {
    int clicked, typed_in, unfolded, dragged, dragged_slider;
    Field field;
    float hsv[3];  /* The colour that is dragged is kept so, since grey would forget its hue. */
    Buffer value;  /* This is the value of the row that is being drawn. */
    Buffer change; /* This is the value that was last asked for. */
} Form;

typedef struct Rows {
    const Pane *pane;
    Form *form;
    Box list;
    float y, label_width;
    int count;
    int unfolds; /* This row's options are to be shown next; with -1, nobody's are. */
    Change change;
} Rows;

/* Gives the next row's box. Returns whether all of it is in view. */
bool rows_next(Rows *rows, float height, Box *box);
void rows_text(Rows *rows, Ink ink, Span text);
/* Returns its box, which is empty while it is out of view. */
Box rows_heading(Rows *rows, Span title, const char *note);
/* Returns whether it is clicked. */
bool rows_button(Rows *rows, const char *label, const char *hint);
/* Runs the text field of the latest row. Returns whether a new text is waiting in the form's
 * `field`. */
bool rows_field(Rows *rows, Box box, Span text, Ink ink);
/* Adds the row of a key whose value, as text, is in the form. It may ask for `change`. */
void rows_key(Rows *rows, Change change, const Key *key, const void *record, bool given);
/* Does the same for one of the keys of a Part, Light or Header. */
void rows_level_key(Rows *rows, Change change, const Key *keys, const Key *key, const void *record);
/* Adds a row for each key of a Part, Light or Header. */
void rows_keys(Rows *rows, Owner owner, int part, const Key *keys, const void *record);
