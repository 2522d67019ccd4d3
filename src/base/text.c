#include "base/text.h"

#include "base/maths.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { SHOWN_BYTES = 80, LONGEST_GUESS = 64 };

Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

size_t span_length(Span span) {
    return (size_t)(span.end - span.start);
}

int span_shown_length(Span span) {
    if (span_length(span) <= SHOWN_BYTES)
        return (int)span_length(span);
    int length = SHOWN_BYTES;
    while (length > 0 && (span.start[length] & 0xc0) == 0x80)
        length--;
    return length;
}

bool span_empty(Span span) {
    return span.start == span.end;
}

char span_first(Span span) {
    return span_empty(span) ? '\0' : *span.start;
}

const char *span_find(Span span, const char *bytes) {
    while (span.start < span.end && !(*span.start && strchr(bytes, *span.start)))
        span.start++;
    return span.start;
}

/* Returns the length in bytes of the blank character at `at`, or 0 if it is not one. */
static int blank_length(const char *at, const char *end) {
    if (at < end && (*at == ' ' || *at == '\t'))
        return 1;
    return end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

Span span_trim_end(Span span) {
    for (;;) {
        if (span_length(span) >= 1 && blank_length(span.end - 1, span.end) == 1)
            span.end -= 1;
        else if (span_length(span) >= 2 && blank_length(span.end - 2, span.end) == 2)
            span.end -= 2;
        else
            return span;
    }
}

Span span_trim(Span span) {
    for (int blank; (blank = blank_length(span.start, span.end)) > 0;)
        span.start += blank;
    return span_trim_end(span);
}

Span span_take_word(Span *span) {
    *span = span_trim(*span);
    Span word = {span->start, span->start};
    while (word.end < span->end && !blank_length(word.end, span->end))
        word.end++;
    *span = span_trim((Span){word.end, span->end});
    return word;
}

bool span_is(Span span, const char *word) {
    return span_length(span) == strlen(word) &&
           (span_empty(span) || strncasecmp(span.start, word, span_length(span)) == 0);
}

bool span_equal(Span a, Span b) {
    return span_length(a) == span_length(b) &&
           (span_empty(a) || memcmp(a.start, b.start, span_length(a)) == 0);
}

char *span_copy(Span span) {
    Buffer copy = {0};
    buffer_add(&copy, span);
    return copy.text;
}

static char *buffer_extend(Buffer *buffer, int length) {
    buffer->text = memory_reserve(buffer->text, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - length;
}

void buffer_add(Buffer *buffer, Span span) {
    char *room = buffer_extend(buffer, (int)span_length(span));
    if (!span_empty(span))
        memcpy(room, span.start, span_length(span));
}

void buffer_set(Buffer *buffer, Span span) {
    buffer->length = 0;
    buffer_add(buffer, span);
}

void buffer_splice(Buffer *buffer, Span text, Span removed, Span added) {
    buffer_set(buffer, (Span){text.start, removed.start});
    buffer_add(buffer, added);
    buffer_add(buffer, (Span){removed.end, text.end});
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    const int length = max_int(vsnprintf(NULL, 0, format, measuring), 0);
    va_end(measuring);
    vsnprintf(buffer_extend(buffer, length), (size_t)length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_number(Buffer *buffer, float number) {
    char digits[32];
    for (int precision = 6; precision <= 9; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, (double)number);
        if (strtof(digits, NULL) == number)
            break;
    }
    buffer_add(buffer, span_of(digits));
}

/* Takes one character off the front of a span that is not empty. Returns its code point, or less
 * than 0 for a byte that is not UTF-8. */
static int take_character(Span *span) {
    utf8proc_int32_t code_point;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)span->start, (utf8proc_ssize_t)span_length(*span), &code_point);
    span->start += size > 0 ? size : 1;
    return size > 0 ? code_point : -1;
}

static bool is_printable(int code_point) {
    return code_point >= 0 && utf8proc_category(code_point) != UTF8PROC_CATEGORY_CC;
}

void buffer_json(Buffer *buffer, const char *text) {
    buffer_add(buffer, span_of("\""));
    for (Span rest = span_of(text); !span_empty(rest);) {
        const char *start = rest.start;
        const int code_point = take_character(&rest);
        if (code_point == '"' || code_point == '\\')
            buffer_format(buffer, "\\%c", code_point);
        else if (!is_printable(code_point))
            buffer_format(buffer, "\\u%04x", code_point < 0 ? 0xfffd : (unsigned)code_point);
        else
            buffer_add(buffer, (Span){start, rest.start});
    }
    buffer_add(buffer, span_of("\""));
}

Span buffer_span(const Buffer *buffer) {
    return buffer->text ? (Span){buffer->text, buffer->text + buffer->length} : span_of("");
}

char *text_copy(const char *text) {
    return span_copy(span_of(text));
}

char *text_format(const char *format, ...) {
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer.text;
}

void text_hide_controls(char *text) {
    for (Span rest = span_of(text); !span_empty(rest);) {
        char *start = text + (rest.start - text);
        const int code_point = take_character(&rest);
        if (!is_printable(code_point))
            memset(start, code_point == '\t' ? ' ' : '?', (size_t)(rest.start - start));
    }
}

void text_print_line(FILE *stream, const char *format, ...) {
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&line, format, arguments);
    va_end(arguments);
    text_hide_controls(line.text);
    fprintf(stream, "%s\n", line.text);
    free(line.text);
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Counts the insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void guess_offer(Guess *guess, const char *word) {
    if (span_length(guess->typed) > LONGEST_GUESS || strlen(word) > LONGEST_GUESS)
        return;
    const int typed = (int)span_length(guess->typed), length = (int)strlen(word);
    const int distance = edit_distance(guess->typed.start, typed, word, length);
    const bool begins_it = typed >= 3 && strncasecmp(guess->typed.start, word, typed) == 0;
    const bool near = begins_it || distance <= (max_int(typed, length) + 2) / 3;
    if (near && (!guess->nearest || distance < guess->distance)) {
        guess->nearest = word;
        guess->distance = distance;
        snprintf(guess->hint, sizeof guess->hint, "; did you mean '%s'?", word);
    }
}

char *text_folded(Span text) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text.start, (utf8proc_ssize_t)span_length(text), &folded,
                 UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    return folded ? (char *)folded : span_copy(text);
}
