#include "level/lines.h"

#include <string.h>
#include <utf8proc.h>

static bool starts_with(Span span, const char *prefix) {
    return span_length(span) >= strlen(prefix) && memcmp(span.start, prefix, strlen(prefix)) == 0;
}

Lines lines_start(const char *file, Span text) {
    if (starts_with(text, "\xef\xbb\xbf"))
        text.start += 3;
    return (Lines){.file = file, .rest = text, .line = {text.start, text.start}};
}

bool lines_next(Lines *lines) {
    if (span_empty(lines->rest))
        return false;
    const char *at = lines->rest.start, *end = lines->rest.end;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    lines->line = (Span){lines->rest.start, at};
    if (at < end && *at == '\r')
        at++;
    if (at < end && *at == '\n')
        at++;
    lines->rest.start = at;
    lines->number++;
    return true;
}

Place lines_place(const Lines *lines, const char *at) {
    int column = 1;
    for (const char *byte = lines->line.start; byte < at; byte++)
        column += (*byte & 0xc0) != 0x80;
    return (Place){lines->file, lines->number, column};
}

static const char *first_stray_byte(Span text) {
    while (text.start < text.end) {
        if ((signed char)*text.start > 0) {
            text.start++;
            continue;
        }
        utf8proc_int32_t code_point;
        const utf8proc_ssize_t size = utf8proc_iterate(
            (const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)span_length(text), &code_point);
        if (size <= 0 || code_point == 0)
            return text.start;
        text.start += size;
    }
    return NULL;
}

bool lines_check_encoding(const char *file, Span text, Diag *diag) {
    const char *stray = first_stray_byte(text);
    if (!stray)
        return true;
    if (span_length(text) > 4 &&
        (memcmp(text.start, "PK\3\4", 4) == 0 || memcmp(text.start, "\x1f\x8b", 2) == 0))
        return diag_error(
            diag, (Place){file, 1, 1},
            "this is an archive, not text; a pack is a folder, or a zip whose name ends in .zip");
    Lines lines = lines_start(file, text);
    while (lines_next(&lines) && lines.line.end <= stray)
        continue;
    return diag_error(diag, lines_place(&lines, stray),
                      "the text is not UTF-8 (byte 0x%02X); save the file as UTF-8",
                      (unsigned char)*stray);
}

const char *lines_ending(Span text) {
    const Span first = {span_find(text, "\r\n"), text.end};
    if (starts_with(first, "\r\n"))
        return "\r\n";
    return starts_with(first, "\r") ? "\r" : "\n";
}

int32_t utf8_take(Span *span) {
    utf8proc_int32_t code_point;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)span->start, (utf8proc_ssize_t)span_length(*span), &code_point);
    span->start += size > 0 ? size : 1;
    return size > 0 ? code_point : 0xfffd;
}

Utf8 utf8_encode(int32_t code_point) {
    Utf8 encoded = {{0}};
    utf8proc_encode_char(code_point, (utf8proc_uint8_t *)encoded.text);
    return encoded;
}

bool utf8_is_printable(int32_t code_point) {
    switch (utf8proc_category(code_point)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return false;
    default: return true;
    }
}
