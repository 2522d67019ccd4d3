#include "level/comments.h"

#include <stdlib.h>
#include <string.h>

char *comment_label(const char *side, const char *section, const char *subject) {
    return text_format("%s [%s]%s%s", side, section, *subject ? " " : "", subject);
}

void comments_add(Comments *comments, Span label, Span text) {
    if (span_empty(span_trim(text)))
        return;
    comments->labels.keep_case = true;
    const int number = names_add(&comments->labels, label);
    if (number == comments->texts.count)
        ARRAY_PUSH(comments->texts, (Buffer){0});
    Buffer *lines = &comments->texts.items[number];
    buffer_add(lines, span_of(lines->length ? "\n" : ""));
    buffer_add(lines, text);
}

Span comment_legend_subject(const char *label) {
    static const char legend[] = "[legend] ";
    const char *section = label + strcspn(label, "[");
    return span_of(strncmp(section, legend, strlen(legend)) == 0 ? section + strlen(legend) : "");
}

void comments_free(Comments *comments) {
    for (int i = 0; i < comments->texts.count; i++)
        free(comments->texts.items[i].text);
    free(comments->texts.items);
    names_free(&comments->labels);
    *comments = (Comments){0};
}
