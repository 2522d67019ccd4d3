/* A level's comments, each filed under a label that says where it stands, so that a level can be
 * written again in any order and in either format: "top", "above [level]", "beside [look] AMBIENT",
 * "above [legend] e", "above [map] 3" for a row, or "below [light ember]". */
#pragma once

#include "level/names.h"

/* All zero is empty. */
typedef struct Comments {
    Names labels;
    ARRAY(Buffer) texts; /* Numbered as `labels`: lines with their ';' or '#', and '\n' between. */
} Comments;

/* `subject` is a key, a symbol or a row's number, or "" for the section. The caller frees it. */
char *comment_label(const char *side, const char *section, const char *subject);
/* Adds to any lines that the label has already. Blank text is no comment. */
void comments_add(Comments *comments, Span label, Span text);
/* Returns what follows "[legend] " in a label, or an empty span. */
Span comment_legend_subject(const char *label);
void comments_free(Comments *comments);
