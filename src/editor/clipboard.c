/* What tools.h does with a selection and a clip. */
#include "editor/tools.h"

bool tools_copy(Tools *tools) {
    Diag why = {0};
    const Stamp stamp = stamp_copy(tools->document, tools->selection.area, &why);
    if (!status_report(tools->status, &why))
        return false;
    stamp_free(&tools->clip);
    tools->clip = stamp;
    tools->clip_turn = (Turn){0};
    status_say(tools->status, INK_TEXT, "Copied %d × %d tiles", stamp.grid.width,
               stamp.grid.height);
    return true;
}

void tools_clear(Tools *tools) {
    Diag why = {0};
    area_clear(tools->document, tools->selection.area, &why);
    status_conclude(tools->status, tools->document, &why);
}

void tools_turn(Tools *tools, Turn turn) {
    if (tools->gesture == GESTURE_PASTE) {
        tools->clip_turn = turn_after(tools->clip_turn, turn);
        tools->has_pasted = false;
        return;
    }
    Diag why = {0};
    area_turn(tools->document, &tools->selection.area, turn, &why);
    status_conclude(tools->status, tools->document, &why);
}

void tools_paste(Tools *tools, Stamp stamp) {
    if (stamp.legend) {
        stamp_free(&tools->clip);
        tools->clip = stamp;
        tools->clip_turn = (Turn){0};
    }
    if (!tools->clip.legend)
        return;
    tools_cancel(tools);
    history_commit(&tools->document->history);
    tools->tool = TOOL_SELECT;
    tools->gesture = GESTURE_PASTE;
    tools->aim.what = STRUCK_NOTHING;
    tools->has_pasted = false;
}

void tools_take_keys(Tools *tools, const Devices *devices) {
    const bool turns =
        !devices->shortcut && (tools->selection.exists || tools->gesture == GESTURE_PASTE);
    if (turns && devices->pressed[KEY_LETTER('T')])
        tools_turn(tools, (Turn){devices->shift ? 3 : 1});
    if (turns && devices->pressed[KEY_LETTER('M')])
        tools_turn(tools, (Turn){devices->shift ? 2 : 0, true});
    if (tools->gesture == GESTURE_PASTE)
        return;
    const bool cuts = devices->shortcut == 'x';
    const bool has_copied =
        tools->selection.exists && (cuts || devices->shortcut == 'c') && tools_copy(tools);
    if ((cuts && has_copied) || (tools->selection.exists &&
                                 (devices->pressed[KEY_DELETE] || devices->pressed[KEY_BACKSPACE])))
        tools_clear(tools);
    if (devices->shortcut == 'v')
        tools_paste(tools, (Stamp){0});
    if (devices->shortcut == 'a') {
        tools->tool = TOOL_SELECT;
        tools_select(tools, grid_area(&tools->document->grid));
    }
    tools->selection.exists &= !devices->pressed[KEY_ESCAPE];
}
