#include "game/stored.h"

#include "level/values.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void stored_fail(Stored *stored, const char *format, ...) {
    if (stored->failed)
        return;
    stored->failed = true;
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    diag_error(stored->diag, (Place){stored->lines.file, max_int(stored->lines.number, 1), 1}, "%s",
               message.text);
    free(message.text);
}

bool stored_next(Stored *stored) {
    if (!span_empty(stored->rest))
        stored_fail(stored, "unexpected '%.*s'", SPAN_ARGS(stored->rest));
    while (!stored->failed && lines_next(&stored->lines)) {
        Span rest = stored->lines.line;
        stored->word = span_take_word(&rest);
        if (!span_empty(stored->word) && span_first(stored->word) != ';') {
            stored->rest = rest;
            return true;
        }
    }
    stored->word = stored->rest = span_of("");
    return false;
}

Stored stored_start(const char *path, Span text, const char *kind, int newest_version, Diag *diag) {
    Stored stored = {.lines = lines_start(path, text), .rest = span_of(""), .diag = diag};
    stored.failed = !lines_check_encoding(path, text, diag);
    if (!stored_next(&stored) || !span_is(stored.word, "cresset") ||
        !span_is(span_take_word(&stored.rest), kind))
        stored_fail(&stored, "this is not a %s file: it must begin with 'cresset %s'", kind, kind);
    const int64_t version = stored_whole(&stored, 1, INT32_MAX);
    if (version > newest_version)
        stored_fail(&stored,
                    "%s format %" PRId64 " is newer than this Cresset, which reads format %d", kind,
                    version, newest_version);
    return stored;
}

void stored_expect(Stored *stored, const char *word) {
    if (!stored_next(stored))
        stored_fail(stored, "the file is cut short: a line '%s ...' should follow", word);
    else if (!span_is(stored->word, word))
        stored_fail(stored, "expected '%s', not '%.*s'", word, SPAN_ARGS(stored->word));
}

int64_t stored_whole(Stored *stored, int64_t min, int64_t max) {
    const Span word = span_take_word(&stored->rest);
    double number;
    if (parse_double(word, &number) && number == floor(number) && number >= (double)min &&
        number <= (double)max)
        return (int64_t)number;
    stored_fail(stored, "expected a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'", min,
                max, SPAN_ARGS(word));
    return min;
}

float stored_number(Stored *stored, float min, float max) {
    const Span word = span_take_word(&stored->rest);
    float number;
    if (parse_number(word, &number) && number >= min && number <= max)
        return number;
    stored_fail(stored, "expected a number from %g to %g, not '%.*s'", (double)min, (double)max,
                SPAN_ARGS(word));
    return min;
}

uint64_t stored_hex(Stored *stored) {
    const Span word = span_take_word(&stored->rest);
    char digits[17] = {0};
    if (!span_empty(word) && span_length(word) < sizeof digits)
        memcpy(digits, word.start, span_length(word));
    if (!*digits || strspn(digits, "0123456789abcdefABCDEF") != span_length(word))
        stored_fail(stored, "expected hexadecimal digits, not '%.*s'", SPAN_ARGS(word));
    return strtoull(digits, NULL, 16);
}

char *stored_text(Stored *stored) {
    char *text = span_copy(stored->rest), *to = text;
    stored->rest.start = stored->rest.end;
    for (const char *at = text; *at; at++) {
        const bool escaped =
            at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        *to++ = escaped ? (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at;
        at += escaped ? 2 : 0;
    }
    *to = '\0';
    return text;
}

void stored_write_text(Buffer *buffer, const char *text) {
    for (const char *at = text; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        const bool at_an_end = at == text || !at[1];
        const bool plain = byte >= ' ' && byte < 0x7f && byte != '%' && !(byte == ' ' && at_an_end);
        buffer_format(buffer, plain ? "%c" : "%%%02X", byte);
    }
}
