/* XML as a tree, read with expat. The elements lie in one array in the order of the file, each
 * followed by its descendants. Nothing outside the text is ever read: no DTD, no external entity.
 */
#pragma once

#include "base/diag.h"

enum { XML_MAX_DEPTH = 64, XML_MAX_ELEMENTS = 5000000 };

typedef struct XmlElement {
    char *strings; /* Its name, each attribute's name and value, and an empty string. */
    int strings_size;
    int subtree_size; /* How many elements it spans: itself and its descendants. */
    Buffer text;      /* It begins at its first line that is not blank, `text_line`. */
    int text_line;
    Place place;
} XmlElement;

/* The root comes first. All zero is empty. */
typedef ARRAY(XmlElement) XmlTree;

/* What a map and the files that it names have used of the limits that they share. */
typedef struct XmlUsage {
    int64_t bytes;
    int elements;
} XmlUsage;

/* `path` must outlive the tree, which is to be freed even after an error. */
bool xml_parse(XmlTree *tree, const char *path, Span text, XmlUsage *usage, Diag *diag);
void xml_free(XmlTree *tree);

bool xml_is(const XmlElement *element, const char *name);
const char *xml_attribute(const XmlElement *element, const char *name, const char *fallback);
/* Returns the next child called `name` after `previous`, or the first if that is NULL. `parent` may
 * be NULL. */
const XmlElement *xml_child(const XmlElement *parent, const char *name, const XmlElement *previous);
/* Leaves `number` alone if there is no such attribute. */
bool xml_number(const XmlElement *element, const char *name, double min, double max, double *number,
                Diag *diag);

bool xml_can_hold(int32_t code_point);
/* Adds ` name="value"`. Fails if the value has a character that XML cannot hold. */
bool xml_write_attribute(Buffer *xml, const char *name, Span value, Diag *diag);
