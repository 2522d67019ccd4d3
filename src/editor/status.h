/* What the editor tells its user: a message that fades, and a hint about what the pointer is over.
 * All zero says nothing. */
#pragma once

#include "editor/remarks.h"
#include "ui/canvas.h"

typedef struct Status {
    double now, until; /* These are the frame's time, and when the message goes. */
    char message[512];
    Ink ink;
    Buffer hint;
} Status;

extern const Ink INK_TONES[];

PRINTF_LIKE(3) void status_say(Status *status, Ink ink, const char *format, ...);
/* Says the first error, and clears them all. Returns whether there was none. */
bool status_report(Status *status, Diag *diag);
/* Reports on an edit in the same way, and takes its draft back if it failed. */
bool status_conclude(Status *status, Document *document, Diag *why);
