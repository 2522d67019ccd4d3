#include "scene/sheets.h"

#include "mesh/faces.h"

const Picture *sheet_picture(Sheet sheet) {
    static const Picture others[SHEETS_OF_KINDS] = {[SHEET_FONT] = {"font"},
                                                    [SHEET_ALPHABETS] = {"alphabets"},
                                                    [SHEET_LOGO] = {"logo"},
                                                    [SHEET_HEART] = {"heart"},
                                                    [SHEET_EYE] = {"eye"},
                                                    [SHEET_CHARGE] = {"charge"},
                                                    [SHEET_HAND_DAGGER] = {"hand_dagger"},
                                                    [SHEET_HAND_WAND] = {"hand_wand"},
                                                    [SHEET_HAND_CRESSET] = {"hand_cresset"},
                                                    [SHEET_INLAY] = {"inlay"},
                                                    [SHEET_EMBLEMS] = {"emblems"}};
    static const Picture own = {.size = 1};
    if (sheet >= SHEETS_OF_LEVEL)
        return &own;
    const int n = sheet - SHEETS_OF_KINDS;
    return n < 0 ? &others[sheet] : &RULES[n / MAX_PICTURES]->look.pictures[n % MAX_PICTURES];
}

char *sheet_file(Sheet sheet) {
    const char *name = sheet_picture(sheet)->name;
    return name ? text_format("assets/%s%s.png", sheet > SHEET_LOGO ? "sprites/" : "", name) : NULL;
}

Sheet sheet_of(const Part *part) {
    if (part->sprite != NO_NAME)
        return SHEETS_OF_LEVEL + part->sprite;
    Sheet sheet = sheet_for(part->kind, picture_number(part->kind, part));
    /* There is no wall to fix a bracket to, so the picture that follows it stands in. */
    sheet += sheet_picture(sheet)->mount == MOUNT_BRACKET;
    return sheet_picture(sheet)->name ? sheet : SHEET_SPARK;
}

Sheet sheet_of_thing(const Game *game, const Thing *thing) {
    Part part = *thing_part(game, thing);
    if (rules_of(thing)->optic)
        part.slant = (int)thing_optic(game, thing).slant;
    return sheet_of(&part);
}

Rgb sheet_shine(const Part *part) {
    const bool colored = RULES[part->kind]->optic && rgb_max(part->color) > 0;
    return colored ? part->color : (Rgb){0.8f, 0.8f, 0.8f};
}

int texture_of(const Part *part) {
    const KindRules *rules = RULES[part->kind];
    if (kind_is(part->kind, TRAIT_TERRAIN))
        return part->texture;
    if (rules->look.shape == SHAPE_LEAVES)
        return door_texture(rules->cover(&(Thing){0}, part));
    return rules->look.texture ? built_in_texture(span_of(rules->look.texture)) : NO_NAME;
}
