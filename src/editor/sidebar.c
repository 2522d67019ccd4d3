#include "editor/sidebar.h"

#include "editor/ground.h"
#include "editor/look_tab.h"
#include "level/values.h"

#include <stdlib.h>

enum {
    LABEL_WIDTH = 92,
    NO_BUTTON = -1,
    TURN_BUTTONS = 4,
    COPY_BUTTON = TURN_BUTTONS,
    CLEAR_BUTTON,
    KEEP_BUTTON
};

/* These are the buttons for a selection. */
static const struct {
    const char *name, *help;
    Turn turn;
} BUTTONS[] = {{"Turn left", "Shift+T", {3}},
               {"Turn right", "T", {1}},
               {"Mirror", "M: left and right change places", {0, true}},
               {"Flip", "Shift+M: top and bottom change places", {2, true}},
               {"Copy", "Ctrl+C and Ctrl+V: a copy follows the pointer"},
               {"Clear", "Delete"},
               {"Keep", "Keep it as a stamp, for use in any level"}};

static Tile selected_tile(const Selection *selection) {
    return (Tile){selection->area.left, selection->area.top};
}

/* Returns one of `count` equal parts of a row. */
static Box share_of(Box row, int index, int count) {
    const float width = (row.width + 2) / (float)count;
    return (Box){floorf(row.x + (float)index * width), row.y, floorf(width) - 2, row.height};
}

static void light_rows(Rows *rows, int part, const Part *thing) {
    const Level *level = rows->pane->document->level;
    const Light light = light_of_thing(level, thing);
    rows_heading(rows,
                 canvas_format(rows->pane->ui.canvas, "light %s",
                               names_text(&level->light_names, thing->light)),
                 "A to_ key animates it");
    rows_keys(rows, OWNER_LIGHT, part, LIGHT_KEYS, &light);
}

static void part_rows(Rows *rows, int index, const Part *part) {
    const KindInfo *kind = &KINDS[part->kind];
    const Box box = rows_heading(rows, span_of(kind->name), kind->summary);
    const Box drop = {box.x + box.width - box.height, box.y, box.height, box.height};
    if (index != TERRAIN_PART && box.width > 0 &&
        ui_button(&rows->pane->ui, drop, span_of("×"), false))
        rows->change = (Change){OWNER_PART, index};
    pane_hint(rows->pane, drop, "Take the %s away", kind->name);
    rows_keys(rows, OWNER_PART, index, kind->keys, part);
    if (key_find(kind->keys, span_of("light")))
        light_rows(rows, index, part);
}

static void scope_row(Rows *rows, const Entry *entry, Selection *selection) {
    const Pane *pane = rows->pane;
    Box box;
    if (!rows_next(rows, EDITOR_ROW, &box))
        return;
    if (ui_button(&pane->ui, share_of(box, 0, 2), span_of("Change this tile"), selection->alone))
        selection->alone = true;
    if (ui_button(&pane->ui, share_of(box, 1, 2),
                  canvas_format(pane->ui.canvas, "Change every '%s'",
                                utf8_encode(entry->symbol == ' ' ? '#' : entry->symbol).text),
                  !selection->alone))
        selection->alone = false;
    pane_hint(pane, box, "Tiles of one symbol share their keys, and lamps may share a light");
}

/* A click waits in `button`, since an edit would replace the level that the other rows are drawn
 * from. */
static void button_rows(Rows *rows, int *button) {
    Box box = {0};
    bool in_view = false;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (i % TURN_BUTTONS == 0)
            in_view = rows_next(rows, EDITOR_ROW, &box);
        if (!in_view)
            continue;
        const Box own = share_of(box, i % TURN_BUTTONS, TURN_BUTTONS);
        if (ui_button(&rows->pane->ui, own, span_of(BUTTONS[i].name), false))
            *button = i;
        pane_hint(rows->pane, own, "%s", BUTTONS[i].help);
    }
}

static void tile_tab(Rows *rows, Selection *selection, int *button) {
    const Pane *pane = rows->pane;
    const Level *level = pane->document->level;
    const Tile size = area_size(selection->area);
    if (selection->exists && size.x * size.y > 1) {
        rows_text(rows, INK_GOLD, canvas_format(pane->ui.canvas, "%d × %d tiles", size.x, size.y));
        button_rows(rows, button);
        rows_text(rows, INK_DIM, span_of("Drag them to move them."));
    } else if (selection->exists && level_contains(level, selected_tile(selection))) {
        const Entry *entry = level_entry_at(level, selected_tile(selection));
        scope_row(rows, entry, selection);
        for (int i = 0; i < entry->thing_count; i++)
            part_rows(rows, i, level_thing(level, entry, i));
        const Part ground = ground_at(level, selected_tile(selection));
        part_rows(rows, TERRAIN_PART, &ground);
    } else {
        static const char *const advice[] = {
            "Dig: choose the floor, and drag with Brush or Rectangle. The map grows as you draw "
            "past its edge. The right button puts wall back.",
            "Furnish: choose a thing, and click. Its keys appear here, as do those of any tile "
            "that you Select.",
            "Shape: U and J raise and lower the floor, and O opens the sky.",
            "Judge: the tools work in the view too, which Tab makes large.",
            "Wire: with Link, drag from a lever to a door.",
            "Try: Solve looks for a way to win, and F7 plays from the blue camera."};
        for (int i = 0; i < COUNT_OF(advice); i++) {
            rows->y += 4;
            rows_text(rows, INK_DIM, span_of(advice[i]));
        }
    }
}

static void side_row(Rows *rows, const char *label, int *low, int *high, Area *kept) {
    const Pane *pane = rows->pane;
    const bool across = low == &kept->left;
    Box box;
    if (!rows_next(rows, EDITOR_ROW, &box))
        return;
    const Area old = *kept;
    float typed;
    canvas_text(pane->ui.canvas, box.x + 4, box.y + 2, INK_TEXT, span_of(label));
    if (rows_field(rows, share_of(box, 1, 6), canvas_format(pane->ui.canvas, "%d", *high + 1),
                   INK_TEXT) &&
        parse_number(span_of(rows->form->field.text), &typed))
        *high = (int)clamp(typed, 0, 2 * LEVEL_MAX_SIDE) - 1;
    for (int i = 0; i < 4; i++) {
        static const char *const edges[2][2] = {{"top", "bottom"}, {"left", "right"}};
        const Box button = share_of(box, 2 + i, 6);
        const bool grows = i % 2 == 0;
        if (ui_button(
                &pane->ui, button,
                canvas_format(pane->ui.canvas, "%c%s", grows ? '+' : '-', edges[across][i / 2]),
                false))
            *(i < 2 ? low : high) += (i < 2) == grows ? -1 : 1;
        pane_hint(pane, button, "%s a %s at the %s", grows ? "Add" : "Remove",
                  across ? "column" : "row", edges[across][i / 2]);
    }
    if (!tile_equal(area_size(old), area_size(*kept)))
        rows->change = (Change){OWNER_MAP, .kept = *kept};
}

static void level_tab(Rows *rows) {
    const Pane *pane = rows->pane;
    Area kept = grid_area(&pane->document->grid);
    rows_keys(rows, OWNER_HEADER, 0, HEADER_KEYS, &pane->document->level->header);
    rows_heading(rows, span_of("map"), "Drawing past its edge makes it grow too");
    side_row(rows, "width", &kept.left, &kept.right, &kept);
    side_row(rows, "height", &kept.top, &kept.bottom, &kept);
    if (rows_button(rows, "Trim to what is drawn", "One tile of wall stays round it"))
        rows->change = (Change){OWNER_MAP, .kept = map_used_area(pane->document)};
}

static const Remark *remark_rows(Rows *rows, const Remarks *remarks, int *pointed_step) {
    const Pane *pane = rows->pane;
    const Remark *clicked = NULL;
    for (int i = 0; i < remarks->list.count; i++) {
        const Remark *remark = &remarks->list.items[i];
        const float top = rows->y;
        rows_text(rows, INK_TONES[remark->tone], span_of(remark->text));
        const Box box = {rows->list.x, top - 2, rows->list.width - EDITOR_PAD, rows->y - top};
        if (!box_contains(rows->list, pane->ui.pointer) || !box_contains(box, pane->ui.pointer) ||
            !(remark->on_map || remark->line))
            continue;
        *pointed_step = remark->step;
        canvas_fill(pane->ui.canvas, box, ink_faded(INK_GOLD, 0.1f));
        pane_hint(pane, box, remark->on_map ? "Click to go there" : "Click to mend the line");
        if (ui_clicked(&pane->ui, box))
            clicked = remark;
    }
    return clicked;
}

static const Remark *check_tab(Rows *rows, const Review *review, int *pointed_step) {
    const Remark *problem = remark_rows(rows, &review->problems, pointed_step);
    if (review->problems.list.count == 0 && review->checked > 0)
        rows_text(rows, INK_DIM,
                  span_of(review->wants_route
                              ? "No errors and no warnings."
                              : "No errors and no warnings. Solve looks for a way to win."));
    if (review->wants_route && !review_is_fresh(review, rows->pane->document))
        rows_text(rows, INK_DIM, span_of("Looking for a way to win…"));
    const Remark *step = remark_rows(rows, &review->route, pointed_step);
    return problem ? problem : step;
}

static void obey(const Sidebar *sidebar, Tools *tools, int button) {
    if (button == COPY_BUTTON && tools_copy(tools))
        tools_paste(tools, (Stamp){0});
    else if (button == CLEAR_BUTTON)
        tools_clear(tools);
    else if (button == KEEP_BUTTON)
        stamps_keep(&sidebar->stamps, tools);
    else if (button != NO_BUTTON && button < TURN_BUTTONS)
        tools_turn(tools, BUTTONS[button].turn);
}

static void apply(const Pane *pane, const Selection *selection, Change change, const char *typed) {
    Document *document = pane->document;
    const Subject subject = {selected_tile(selection), change.part, selection->alone};
    const char *value = change.resets ? NULL : typed;
    Diag why = {0};
    if (change.owner == OWNER_MAP)
        map_resize(document, change.kept, &why);
    else if (change.owner == OWNER_HEADER)
        edit_header(document, change.key, value, &why);
    else if (change.owner == OWNER_LOOK)
        edit_look(document, change.part, value, &why);
    else if (change.owner == OWNER_LIGHT)
        edit_light(document, subject, change.key, value, &why);
    else if (change.owner == OWNER_PART && change.key)
        edit_key(document, subject, change.key, value, &why);
    else if (change.owner == OWNER_PART)
        edit_drop_thing(document, subject, &why);
    status_conclude(pane->status, pane->document, &why);
}

static void tabs(Sidebar *sidebar, const Pane *pane, Box row, int problems) {
    static const char *const names[] = {"Tile", "Level", "Look", "Stamps", "Pack", "Check"};
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        const Span label = tab == TAB_CHECK && problems
                               ? canvas_format(pane->ui.canvas, "%s %d", names[tab], problems)
                               : span_of(names[tab]);
        if (ui_button(&pane->ui, share_of(row, (int)tab, TAB_COUNT), label, sidebar->tab == tab)) {
            sidebar->tab = tab;
            sidebar->scroll.offset = 0;
            sidebar->form.unfolded = 0;
        }
    }
}

const Remark *sidebar_run(Sidebar *sidebar, const Pane *pane, Tools *tools, Store *store,
                          const Review *review) {
    Form *form = &sidebar->form;
    Selection *selection = &tools->selection;
    if (selection->is_new) {
        selection->is_new = false;
        form->typed_in = form->unfolded = 0;
        /* Stamps are made of selections, so that tab stays. */
        if (sidebar->tab != TAB_STAMPS) {
            sidebar->scroll.offset = 0;
            sidebar->tab = TAB_TILE;
        }
    }
    const Box box = box_inset(pane->box, EDITOR_PAD);
    const float above = EDITOR_ROW + EDITOR_PAD;
    const Box list = {box.x, box.y + above, box.width, fmaxf(box.height - above, 1)};
    const float top = list.y - sidebar->scroll.offset;
    Rows rows = {pane, form, list, top, LABEL_WIDTH};
    canvas_fill(pane->ui.canvas, pane->box, INK_BACK);
    const Remark *clicked = NULL;
    int button = NO_BUTTON;
    sidebar->pointed_step = 0;
    switch (sidebar->tab) {
    case TAB_TILE: tile_tab(&rows, selection, &button); break;
    case TAB_LEVEL: level_tab(&rows); break;
    case TAB_LOOK: look_tab_run(&rows); break;
    case TAB_STAMPS: stamps_tab_run(&sidebar->stamps, &rows, tools); break;
    case TAB_PACK: pack_tab_run(&sidebar->pack, &rows, store); break;
    default: clicked = check_tab(&rows, review, &sidebar->pointed_step); break;
    }
    form->typed_in = form->typed_in <= rows.count ? form->typed_in : 0;
    form->unfolded = rows.unfolds ? max_int(rows.unfolds, 0) : form->unfolded;
    scroll_run(&pane->ui, &sidebar->scroll, list, rows.y - top);
    apply(pane, selection, rows.change, form->change.text);
    if (tools->gesture == GESTURE_NONE)
        obey(sidebar, tools, button);
    tabs(sidebar, pane, (Box){box.x, box.y, box.width, EDITOR_ROW}, review->problems.list.count);
    if (!pane->ui.devices->down[MOUSE_LEFT])
        form->dragged = 0;
    return clicked;
}

void sidebar_free(Sidebar *sidebar) {
    free(sidebar->form.value.text);
    free(sidebar->form.change.text);
    stamps_tab_free(&sidebar->stamps);
    pack_tab_free(&sidebar->pack);
}
