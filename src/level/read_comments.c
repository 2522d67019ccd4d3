/* Files each comment of a level's text under the line that it stands above or beside. */
#include "level/reader.h"

#include <stdlib.h>

static void add_comment(Reader *reader, const char *side, const char *subject, Span text) {
    if (span_empty(text))
        return;
    const char *section = reader->comments.section.text;
    char *label = section ? comment_label(side, section, subject) : text_copy("top");
    comments_add(&reader->level->comments, span_of(label), text);
    free(label);
}

/* Comments that a blank line parts from the next header belong to the section that ends. This files
 * them there, and returns the rest. */
static Span leave_section(Reader *reader) {
    const Span lines = buffer_span(&reader->comments.waiting);
    const int parted = reader->comments.parted;
    if (parted == 0)
        return lines;
    add_comment(reader, "below", "", (Span){lines.start, lines.start + parted});
    return (Span){lines.start + min_int(parted + 1, (int)span_length(lines)), lines.end};
}

static void name_section(Reader *reader) {
    const Section section = reader->scanner.section;
    Buffer *name = &reader->comments.section;
    buffer_set(name, span_of(SECTION_NAMES[section == SECTION_TOP ? SECTION_LEVEL : section]));
    if (section == SECTION_LIGHT)
        buffer_format(name, " %s", names_text(&reader->level->light_names, reader->light));
}

/* Returns the line's key, symbol or row as level_write spells it. The caller frees it. */
static char *subject_of(const Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    Span content = scanner->content, name, value;
    if (scanner->kind == LINE_HEADER)
        return text_copy("");
    if (scanner->section == SECTION_MAP)
        return text_format("%d", reader->rows.count - 1);
    if (scanner->section == SECTION_LEGEND)
        return text_copy(utf8_encode(utf8_take(&content)).text);
    if (!split_setting(content, &name, &value))
        return text_copy("");
    if (scanner->section == SECTION_LOOK) {
        const int number = reader->constants ? constants_find(reader->constants, name) : -1;
        return number < 0 ? span_copy(name) : text_copy(reader->constants->list.items[number].name);
    }
    const Key *key = key_find(scanner->section == SECTION_LIGHT ? LIGHT_KEYS : HEADER_KEYS, name);
    return text_copy(key ? key->name : "");
}

void comments_read_line(Reader *reader, bool is_title) {
    const Scanner *scanner = &reader->scanner;
    Buffer *waiting = &reader->comments.waiting;
    if (scanner->kind == LINE_COMMENT || is_title) {
        buffer_add(waiting, span_of(waiting->length ? "\n" : ""));
        buffer_add(waiting, span_trim(scanner->lines.line));
    }
    if (scanner->kind == LINE_BLANK || is_title)
        reader->comments.parted = waiting->length;
    if (scanner->kind <= LINE_COMMENT || is_title || scanner->section == SECTION_UNKNOWN)
        return;
    Span above = buffer_span(waiting);
    if (scanner->kind == LINE_HEADER || !reader->comments.section.text) {
        above = leave_section(reader);
        name_section(reader);
    }
    const Span beside = span_trim((Span){scanner->content.end, scanner->lines.line.end});
    if (!span_empty(above) || !span_empty(beside)) {
        char *subject = subject_of(reader);
        add_comment(reader, "above", subject, above);
        add_comment(reader, "beside", subject, beside);
        free(subject);
    }
    waiting->length = reader->comments.parted = 0;
}

void comments_finish(Reader *reader) {
    add_comment(reader, "below", "", buffer_span(&reader->comments.waiting));
}
