#include "level/shown_texts.h"

#include <stdlib.h>

static bool is_plain(Span text) {
    while (text.start < text.end && *text.start >= ' ' && *text.start <= '~')
        text.start++;
    return span_empty(text);
}

void shown_texts_add(ShownTexts *texts, Span text, Place place, bool is_verbatim) {
    if (is_plain(text) || !place.file)
        return;
    char *where = text_format("%s:%d:%d", place.file, place.line, place.column);
    texts->places.keep_case = true;
    if (names_add(&texts->places, span_of(where)) == texts->list.count)
        ARRAY_PUSH(texts->list, (ShownText){span_copy(text), text_copy(place.file), place.line,
                                            place.column, is_verbatim});
    free(where);
}

void shown_texts_free(ShownTexts *texts) {
    for (int i = 0; i < texts->list.count; i++) {
        free(texts->list.items[i].text);
        free(texts->list.items[i].file);
    }
    free(texts->list.items);
    names_free(&texts->places);
    *texts = (ShownTexts){0};
}
