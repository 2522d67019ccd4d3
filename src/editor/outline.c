#include "editor/outline.h"

#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

static Span above_map(const TextOutline *outline, Span text) {
    return (Span){text.start, text.start + outline->rows.items[0].start};
}

static Span below_map(const TextOutline *outline, Span text) {
    return (Span){text.start + outline->rows.items[outline->rows.count - 1].end, text.end};
}

static void write_text(TextOutline *outline, Span text) {
    buffer_set(&outline->text, above_map(outline, text));
    buffer_add(&outline->text, buffer_span(&outline->filling));
    buffer_add(&outline->text, below_map(outline, text));
}

void outline_read(TextOutline *outline, Span text) {
    /* A space follows each line end of the filling, so that none can join with the next. */
    const char *ending = lines_ending(text);
    outline->rows.count = 0;
    buffer_set(&outline->filling, span_of("."));
    int line = 0;
    for (Scanner scanner = scanner_start("", text); scanner_next_row(&scanner);) {
        for (; line > 0 && line < scanner.lines.number; line++)
            buffer_format(&outline->filling, "%s ", ending);
        line = scanner.lines.number;
        ARRAY_PUSH(outline->rows, (RowPlace){(int)(scanner.lines.line.start - text.start),
                                             (int)(scanner.lines.line.end - text.start)});
    }
    if (outline->rows.count > 0)
        write_text(outline, text);
}

bool outline_follow(TextOutline *outline, const History *history) {
    int *growths = memory_zeroed(outline->rows.count, sizeof *growths), moved = 0;
    bool changes = false;
    for (int i = 0; i < history->news.count; i++) {
        const News news = history->news.items[i];
        changes |= news.label < 0;
        if (news.label >= 0)
            growths[news.label] += news.growth;
        else if (news.label == ABOVE_MAP)
            moved += news.growth;
    }
    for (int y = 0; y < outline->rows.count; y++) {
        outline->rows.items[y].start += moved;
        outline->rows.items[y].end += moved += growths[y];
    }
    free(growths);
    if (changes)
        write_text(outline, buffer_span(&history->text));
    return changes;
}

bool outline_is_whole(const TextOutline *outline) {
    Scanner scanner = scanner_start("", buffer_span(&outline->text));
    return scanner_next_row(&scanner) &&
           scanner.lines.line.start == outline->text.text + outline->rows.items[0].start &&
           span_length(scanner.lines.line) == 1 && !scanner_next_row(&scanner);
}

int outline_label(const TextOutline *outline, const Splice *splice) {
    const int start = splice->offsets[0], end = start + splice->lengths[0];
    for (int y = 0; y < outline->rows.count; y++)
        if (start >= outline->rows.items[y].start && end <= outline->rows.items[y].end &&
            !strpbrk(splice->bytes[1], "\r\n"))
            return y;
    return end <= outline->rows.items[0].start                            ? ABOVE_MAP
           : start > outline->rows.items[outline->rows.count - 1].end + 1 ? BELOW_MAP
                                                                          : ANYWHERE;
}

void outline_edit(const TextOutline *outline, const History *history, Span rewritten, Edit *edit) {
    const Span text = buffer_span(&history->text);
    Scanner scanner = scanner_start("", rewritten);
    scanner_next_row(&scanner);
    const char *map = scanner.lines.line.start;
    edit_add(edit, history, above_map(outline, text), (Span){rewritten.start, map}, ABOVE_MAP);
    edit_add(edit, history, below_map(outline, text),
             (Span){map + outline->filling.length, rewritten.end}, BELOW_MAP);
}

void outline_free(TextOutline *outline) {
    free(outline->rows.items);
    free(outline->filling.text);
    free(outline->text.text);
    *outline = (TextOutline){0};
}
