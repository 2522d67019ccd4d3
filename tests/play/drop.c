#include "drop.h"

#include "support/desktop.h"

#include <X11/Xlib.h>

static void tell(Display *server, Window to, const char *what, const long words[5]) {
    XEvent event = {.xclient = {ClientMessage, .window = to,
                                .message_type = XInternAtom(server, what, False), .format = 32}};
    memcpy(event.xclient.data.l, words, sizeof event.xclient.data.l);
    XSendEvent(server, to, False, NoEventMask, &event);
}

void desktop_drop(const char *path) {
    char *name = text_format(":%ld", desktop_display()), *uri = text_format("file://%s\r\n", path);
    const Window game = strtoul(
        shell("DISPLAY=%s xdotool search --onlyvisible --name Cresset", name).out, NULL, 10);
    Display *server = XOpenDisplay(name);
    const Window own = XCreateSimpleWindow(server, DefaultRootWindow(server), 0, 0, 1, 1, 0, 0, 0);
    const Atom list = XInternAtom(server, "text/uri-list", False);
    XSetSelectionOwner(server, XInternAtom(server, "XdndSelection", False), own, CurrentTime);
    tell(server, game, "XdndEnter", (long[5]){(long)own, 5L << 24, (long)list});
    tell(server, game, "XdndDrop", (long[5]){(long)own});
    XEvent asked;
    for (Patience patience = {0}; !XCheckTypedEvent(server, SelectionRequest, &asked);)
        be_patient(&patience, "the window to ask for the file");
    const XSelectionRequestEvent *request = &asked.xselectionrequest;
    XChangeProperty(server, game, request->property, list, 8, PropModeReplace,
                    (const unsigned char *)uri, (int)strlen(uri));
    XSendEvent(server, game, False, NoEventMask,
               &(XEvent){.xselection = {SelectionNotify, .requestor = game,
                                        .selection = request->selection, .target = list,
                                        .property = request->property}});
    for (Patience patience = {0}; !XCheckTypedEvent(server, ClientMessage, &asked);)
        be_patient(&patience, "the window to take the file");
    XCloseDisplay(server);
    free(uri);
    free(name);
}
