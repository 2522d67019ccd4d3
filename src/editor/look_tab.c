#include "editor/look_tab.h"

#include "editor/rewrite.h"
#include "level/look.h"

#include <string.h>

enum { LABEL_WIDTH = 136 };

/* A constant is shown as if it were the only key of such a record. */
typedef struct Record {
    uint32_t given;
    ConstantValue value;
    int whole;
    bool flag;
} Record;

static Key key_of(const Constant *constant) {
    Key key = {constant->name, VALUE_TEXT, .offset = offsetof(Record, value), .min = constant->min,
               .max = constant->max};
    if (constant->type == CONSTANT_FLOAT) {
        key.type = VALUE_NUMBER;
    } else if (constant->type == CONSTANT_VEC3 && strstr(constant->name, "COLOR")) {
        key.type = VALUE_COLOR;
    } else if (constant->type >= CONSTANT_INT) {
        key.type = constant->type == CONSTANT_INT ? VALUE_WHOLE : VALUE_FLAG;
        key.offset =
            constant->type == CONSTANT_INT ? offsetof(Record, whole) : offsetof(Record, flag);
    }
    return key;
}

static bool is_of_sky(const Constant *constant) {
    return strncmp(constant->name, "SKY", 3) == 0 || strncmp(constant->name, "MOON", 4) == 0;
}

static void constant_rows(Rows *rows, const Look *look, bool of_sky) {
    for (int i = 0; i < look->constants->list.count; i++) {
        const Constant *constant = &look->constants->list.items[i];
        if (is_of_sky(constant) != of_sky)
            continue;
        const float first = look->values[i].numbers[0];
        const Record record = {look->sources[i] == FROM_LEVEL, look->values[i],
                               (int)clamp(first, -1e9f, 1e9f), first != 0};
        const Key key = key_of(constant);
        const Box line = {rows->list.x, rows->y, LABEL_WIDTH, EDITOR_ROW};
        rows->form->value.length = 0;
        constant_write(&rows->form->value, constant, look->values[i]);
        rows_key(rows, (Change){OWNER_LOOK, i}, &key, &record, record.given);
        if (box_contains(rows->list, rows->pane->ui.pointer))
            pane_hint(rows->pane, line, "%s", constant->meaning);
    }
}

void look_tab_run(Rows *rows) {
    const Document *document = rows->pane->document;
    const Look look = look_of(document->constants, document->level);
    rows->label_width = LABEL_WIDTH;
    rows_heading(rows, span_of("look"), "Dim values are those of every level");
    constant_rows(rows, &look, false);
    rows_heading(rows, span_of("sky"), "It shows where O has taken the roof off");
    for (const Key *key = HEADER_KEYS; key->name; key++)
        if (strncmp(key->name, "sky", 3) == 0)
            rows_level_key(rows, (Change){OWNER_HEADER}, HEADER_KEYS, key,
                           &document->level->header);
    constant_rows(rows, &look, true);
}

bool edit_look(Document *document, int constant, const char *value, Diag *why) {
    Buffer text = {0};
    rewrite_look(&text, document_outline(document), document->constants->list.items[constant].name,
                 value);
    return document_take(document, &text, why);
}
