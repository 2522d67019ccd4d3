#include "editor/pane.h"

const Ink INK_BACK = {{0.075f, 0.078f, 0.11f}, 1}, INK_SKY = {{0.45f, 0.8f, 1}, 1};

void pane_hint(const Pane *pane, Box over, const char *format, ...) {
    if (!box_contains(over, pane->ui.pointer))
        return;
    va_list arguments;
    va_start(arguments, format);
    pane->status->hint.length = 0;
    buffer_vformat(&pane->status->hint, format, arguments);
    va_end(arguments);
}

void scroll_run(const Ui *ui, Scroll *scroll, Box list, float content_height) {
    Devices devices = *ui->devices;
    devices.wheel = box_contains(list, ui->pointer) ? devices.wheel : 0;
    scroll->offset = floorf(ui_scroll(&(Ui){ui->canvas, &devices, ui->pointer}, list,
                                      content_height, scroll->offset, &scroll->held));
}
