#include "import/tmx_comments.h"

#include "import/xml.h"
#include "level/keys.h"
#include "level/lines.h"

#include <stdlib.h>

/* A character that XML cannot hold is no reason to refuse a level, if it is only in a comment. */
static void write_attribute(Buffer *xml, const char *name, Span text, Diag *diag) {
    Buffer held = {0};
    while (!span_empty(text)) {
        const int32_t code = utf8_take(&text);
        buffer_add(&held, span_of(utf8_encode(xml_can_hold(code) ? code : 0xfffd).text));
    }
    xml_write_attribute(xml, name, buffer_span(&held), diag);
    free(held.text);
}

void tmx_write_comments(Buffer *xml, const Level *level, Diag *diag) {
    const Comments *comments = &level->comments;
    int *entry_of_symbol = memory_zeroed(0x110000, sizeof *entry_of_symbol);
    for (int i = 0; i < level->entries.count; i++)
        entry_of_symbol[level->entries.items[i].symbol] = i;
    for (int i = 0; i < comments->texts.count; i++) {
        const char *label = names_text(&comments->labels, i);
        Buffer name = {0};
        buffer_format(&name, "; %s", label);
        Span subject = comment_legend_subject(label);
        const int number = span_empty(subject) ? 0 : entry_of_symbol[utf8_take(&subject)];
        if (span_empty(subject) && level->entries.items[number].thing_count > 0) {
            buffer_format(&name, " = ");
            entry_write(&name, level, &level->entries.items[number]);
        }
        buffer_format(xml, "    <property");
        write_attribute(xml, "name", buffer_span(&name), diag);
        write_attribute(xml, "value", buffer_span(&comments->texts.items[i]), diag);
        buffer_format(xml, "/>\n");
        free(name.text);
    }
    free(entry_of_symbol);
}

void tmx_relabel_comments(Level *level) {
    if (level->comments.texts.count == 0)
        return;
    Names spellings = {.keep_case = true};
    int32_t *symbols = memory_zeroed(level->entries.count, sizeof *symbols);
    Buffer text = {0};
    for (int i = 0; i < level->entries.count; i++) {
        buffer_set(&text, span_of(" = "));
        entry_write(&text, level, &level->entries.items[i]);
        symbols[names_add(&spellings, buffer_span(&text))] = level->entries.items[i].symbol;
    }
    /* A built-in entry whose symbol went to another is no longer in the legend. */
    int *last_with_symbol = memory_zeroed(0x110000, sizeof *last_with_symbol);
    for (int i = 0; i < spellings.list.count; i++)
        last_with_symbol[symbols[i]] = i;
    Comments old = level->comments;
    level->comments = (Comments){0};
    for (int i = 0; i < old.texts.count; i++) {
        const char *label = names_text(&old.labels, i);
        const Span subject = comment_legend_subject(label);
        Span spelling = subject;
        if (!span_empty(spelling))
            utf8_take(&spelling);
        const int number = names_find(&spellings, spelling);
        buffer_set(&text, span_of(label));
        if (number != NO_NAME && last_with_symbol[symbols[number]] == number) {
            buffer_set(&text, (Span){label, subject.start});
            buffer_add(&text, span_of(utf8_encode(symbols[number]).text));
        }
        comments_add(&level->comments, buffer_span(&text), buffer_span(&old.texts.items[i]));
    }
    comments_free(&old);
    names_free(&spellings);
    free(last_with_symbol);
    free(symbols);
    free(text.text);
}
