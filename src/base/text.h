/* Spans that point into somebody else's text, and buffers that own theirs. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* To mingw, plain `printf` means Microsoft's formats, though its own printf takes the standard
 * ones. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_FORMAT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMAT printf
#endif
#define PRINTF_LIKE(index) __attribute__((format(PRINTF_FORMAT, index, (index) + 1)))
#define VPRINTF_LIKE(index) __attribute__((format(PRINTF_FORMAT, index, 0)))

typedef struct Span {
    const char *start, *end;
} Span;

/* The arguments for "%.*s" in a message, cut to a length that suits one. */
#define SPAN_ARGS(span) span_shown_length(span), (span).start

Span span_of(const char *text);
size_t span_length(Span span);
int span_shown_length(Span span);
bool span_empty(Span span);
/* Returns the first byte, or 0 if the span is empty. */
char span_first(Span span);
/* Returns where any of `bytes` first occurs, or else the span's end. */
const char *span_find(Span span, const char *bytes);
/* Removes the spaces, tabs and no-break spaces at both ends. */
Span span_trim(Span span);
Span span_trim_end(Span span);
/* Takes the next space-separated word off the front. */
Span span_take_word(Span *span);
/* Ignores the case of ASCII letters. */
bool span_is(Span span, const char *word);
bool span_equal(Span a, Span b);
char *span_copy(Span span);

/* All zero is empty. Once written to, `text` is NUL-terminated; free it. */
typedef struct Buffer {
    char *text;
    int length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Span span);
/* Both replace what the buffer held, which their spans must not point into. */
void buffer_set(Buffer *buffer, Span span);
/* Stores `text` with `added` in place of its part `removed`. */
void buffer_splice(Buffer *buffer, Span text, Span removed, Span added);
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);
VPRINTF_LIKE(2) void buffer_vformat(Buffer *buffer, const char *format, va_list arguments);
/* Adds the shortest decimal that reads back as the same float. */
void buffer_number(Buffer *buffer, float number);
/* Adds text as a JSON string, with its quotes. A byte that is not UTF-8 becomes U+FFFD. */
void buffer_json(Buffer *buffer, const char *text);
Span buffer_span(const Buffer *buffer);

char *text_copy(const char *text);
/* Returns a form in which letter case, and how an accent is encoded, make no difference. */
char *text_folded(Span text);
PRINTF_LIKE(1) char *text_format(const char *format, ...);
/* Writes '?' over control codes and bytes that are not UTF-8, which a terminal might obey. */
void text_hide_controls(char *text);
/* Prints a line with its control codes hidden. Any line that holds a user's text or a file's name
 * must be printed this way, or as a diagnostic. */
PRINTF_LIKE(2) void text_print_line(FILE *stream, const char *format, ...);

/* Finds the valid word that a mistyped one most likely meant: offer it each of them. */
typedef struct Guess {
    Span typed;
    const char *nearest; /* NULL while none is near enough. */
    int distance;
    char hint[160]; /* "; did you mean 'x'?", or empty. */
} Guess;

void guess_offer(Guess *guess, const char *word);
