#include "level/syntax.h"

#include <ctype.h>
#include <string.h>

const char *const SECTION_NAMES[SECTION_UNKNOWN] = {"", "level", "look", "light", "legend", "map"};

static bool has_header(Lines lines) {
    while (lines_next(&lines))
        if (span_first(span_trim(lines.line)) == '[')
            return true;
    return false;
}

Scanner scanner_start(const char *file, Span text) {
    const Lines lines = lines_start(file, text);
    return (Scanner){.lines = lines, .section = has_header(lines) ? SECTION_TOP : SECTION_MAP};
}

const char *quoted_end(Span text) {
    for (const char *at = text.start + 1; at < text.end; at++) {
        if (*at == '"' && (++at == text.end || *at != '"'))
            return at;
    }
    return NULL;
}

/* The first byte is passed over: in the legend it may be a quote that is a symbol. */
static Span without_comment(Span text) {
    bool quotes_close = true;
    for (const char *at = text.start + 1; at < text.end; at++) {
        if (*at == '"' && quotes_close) {
            const char *end = quoted_end((Span){at, text.end});
            quotes_close = end != NULL;
            at = end ? end - 1 : at;
        } else if (*at == ';' && span_trim_end((Span){text.start, at}).end < at) {
            return span_trim_end((Span){text.start, at});
        }
    }
    return text;
}

bool defines_symbol(Span text) {
    text = span_trim((Span){text.start + 1, text.end});
    if (span_first(text) != '=' && span_first(text) != ':')
        return false;
    text = span_trim((Span){text.start + 1, text.end});
    text.start += span_first(text) == '"';
    return isalpha((unsigned char)span_first(text));
}

static void enter_section(Scanner *scanner) {
    scanner->section_name = (Span){scanner->content.start + 1, span_find(scanner->content, "]")};
    scanner->section_word = span_take_word(&scanner->section_name);
    Section section = SECTION_LEVEL;
    while (section < SECTION_UNKNOWN && !span_is(scanner->section_word, SECTION_NAMES[section]))
        section++;
    scanner->section = section;
}

bool scanner_next(Scanner *scanner) {
    if (!lines_next(&scanner->lines))
        return false;
    const Span text = span_trim(scanner->lines.line);
    const char first = span_first(text);
    scanner->content = text;
    scanner->kind = LINE_CONTENT;
    if (span_empty(text)) {
        scanner->kind = LINE_BLANK;
    } else if (first == '[') {
        scanner->kind = LINE_HEADER;
        scanner->content = without_comment(text);
        enter_section(scanner);
    } else if (scanner->section == SECTION_MAP && first != ';') {
        scanner->content.start = scanner->lines.line.start;
    } else if (first == ';' ||
               (first == '#' && !(scanner->section == SECTION_LEGEND && defines_symbol(text)))) {
        scanner->kind = LINE_COMMENT;
    } else {
        scanner->content = without_comment(text);
    }
    return true;
}

bool scanner_next_row(Scanner *scanner) {
    while (scanner_next(scanner))
        if (scanner->section == SECTION_MAP && scanner->kind == LINE_CONTENT)
            return true;
    return false;
}

bool split_setting(Span content, Span *key, Span *value) {
    const char *separator = span_find(content, "=:");
    if (separator == content.end)
        return false;
    *key = span_trim((Span){content.start, separator});
    *value = span_trim((Span){separator + 1, content.end});
    return !span_empty(*key);
}

Span take_token(Span *rest, const char *stops) {
    Span before_stop = {rest->start, span_find(*rest, stops)};
    const Span word = span_take_word(&before_stop);
    *rest = span_trim((Span){word.end, rest->end});
    return word;
}

bool take_legend_value(Span *rest, Span *value) {
    if (span_first(*rest) == '"') {
        *value = (Span){rest->start, quoted_end(*rest)};
        if (value->end)
            *rest = span_trim((Span){value->end, rest->end});
        return value->end != NULL;
    }
    *value = take_token(rest, "+");
    /* "1, 0.5, 0" and "a | b" can mean only one thing, so they need no quotes. */
    while (!span_empty(*value) && !span_empty(*rest) && span_first(*rest) != '+' &&
           (strchr(",|", value->end[-1]) || span_first(*rest) == '|'))
        value->end = take_token(rest, "+").end;
    return true;
}

Span unquote(Span value, Buffer *scratch) {
    if (span_first(value) != '"' || quoted_end(value) != value.end)
        return value;
    scratch->length = 0;
    buffer_add(scratch, span_of(""));
    for (const char *at = value.start + 1; at < value.end - 1; at += *at == '"' ? 2 : 1)
        buffer_add(scratch, (Span){at, at + 1});
    return buffer_span(scratch);
}
