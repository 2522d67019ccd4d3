#include "editor/status.h"

const Ink INK_TONES[] = {[TONE_ERROR] = {{1, 0.4f, 0.36f}, 1},
                         [TONE_WARNING] = {{1, 0.8f, 0.3f}, 1},
                         [TONE_STEP] = {{0.75f, 0.95f, 0.8f}, 1},
                         [TONE_SUCCESS] = {{0.45f, 1, 0.6f}, 1}};

void status_say(Status *status, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(status->message, sizeof status->message, format, arguments);
    va_end(arguments);
    status->ink = ink;
    status->until = status->now + 2.5 + 0.06 * length;
}

bool status_report(Status *status, Diag *diag) {
    const bool good = diag->errors == 0;
    if (!good)
        status_say(status, INK_RED, "%s", diag->list.items[0].message);
    diag_clear(diag);
    return good;
}

bool status_conclude(Status *status, Document *document, Diag *why) {
    const bool good = status_report(status, why);
    if (!good)
        document_revert(document);
    return good;
}
