#include "level/peek.h"

#include "base/file.h"
#include "level/syntax.h"

#include <stdlib.h>

enum { LARGEST_MIB = 1 };

char *level_peek(const char *path, const char *key) {
    Buffer text = {0}, scratch = {0};
    Diag ignored = {0};
    char *found = NULL;
    if (file_is_regular(path) && file_read(path, LARGEST_MIB, &text, &ignored)) {
        Span name, value;
        for (Scanner scanner = scanner_start(path, buffer_span(&text));
             !found && scanner_next(&scanner);)
            if (scanner.kind == LINE_CONTENT && scanner.section <= SECTION_LEVEL &&
                split_setting(scanner.content, &name, &value) && span_is(name, key) &&
                !span_empty(value))
                found = span_copy(unquote(value, &scratch));
    }
    diag_clear(&ignored);
    free(scratch.text);
    free(text.text);
    return found;
}
