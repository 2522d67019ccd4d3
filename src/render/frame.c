#include "render/frame.h"

enum { DEBUG_DEPTH = 48 };

/* Each effect of the fine light, as a bit, in the order of EFFECT_CONSTANTS. */
enum { DETAIL = 1, RELIEF = 2, SHAFTS = 4, BLOOM = 8, EVERY_EFFECT = 15 };

static const char *const EFFECT_CONSTANTS[] = {"LIGHT_DETAIL", "RELIEF", "SHAFTS", "BLOOM"};

const char *const VIEW_NAMES[VIEW_COUNT + 1] = {
    "normal",    "texture", "glow",   "static", "dynamic", "darkness", "fog",
    "subchunks", "fine",    "relief", "shafts", "bloom",   "beam"};

/* A term is shown alone by setting the constants so that the others drop out. */
static const struct {
    Layers layers;
    float ambient, gain; /* Over plain white, unless textured. */
    bool textured, darkened, fogged;
    bool whole; /* The picture is drawn with its own constants. */
    int effects;
} VIEWS[VIEW_COUNT] = {
    [VIEW_NORMAL] = {LAYER_ALL, .effects = EVERY_EFFECT, .whole = true},
    [VIEW_TEXTURE] = {LAYER_ALL, 1, 0, .textured = true},
    [VIEW_GLOW] = {LAYER_GLOW, 0, 0.5f},
    [VIEW_STATIC] = {LAYER_STATIC, 0, 0.5f},
    [VIEW_DYNAMIC] = {LAYER_DYNAMIC, 0, 0.5f},
    [VIEW_DARKNESS] = {LAYER_ALL, 1, 0, .darkened = true},
    [VIEW_FOG] = {LAYER_ALL, 1, 0, .fogged = true},
    [VIEW_SUBCHUNKS] = {LAYER_ALL, 0.6f, 2.5f, .textured = true},
    [VIEW_FINE] = {0, 0, 0.5f, .effects = DETAIL},
    [VIEW_RELIEF] = {0, 0, 0.5f, .effects = DETAIL | RELIEF},
    [VIEW_SHAFTS] = {LAYER_ALL, .effects = SHAFTS, .whole = true},
    [VIEW_BLOOM] = {LAYER_ALL, .effects = DETAIL | RELIEF | BLOOM, .whole = true},
    [VIEW_BEAM] = {LAYER_BEAM, 0, 0.5f},
};

static void override(Look *look, const char *name, float value) {
    const int number = constants_find(look->constants, span_of(name));
    if (number >= 0)
        look->values[number] = (ConstantValue){{value, value, value, value}};
}

static void leave_one_term(Look *look, View view) {
    override(look, "AMBIENT", VIEWS[view].ambient);
    override(look, "LIGHT_GAIN", VIEWS[view].gain);
    override(look, "CORNER_SHADE", 0);
    override(look, "LIGHT_BOUNCE", 0);
    override(look, "MOONLIGHT", 0);
    override(look, "DRAW_DISTANCE", DEBUG_DEPTH);
    if (!VIEWS[view].darkened)
        override(look, "DARKNESS_DISTANCE", 1e9f);
    if (!VIEWS[view].fogged)
        override(look, "FOG_DENSITY", 0);
}

/* Sets the constants of all other effects to 0, and returns those that then show. */
static int keep_effects(Look *look, int kept) {
    const bool smooth = look_number(look, "LIGHT_SMOOTHING", 1) != 0;
    int shown = 0;
    for (int i = 0; i < COUNT_OF(EFFECT_CONSTANTS); i++) {
        if (kept >> i & 1 && smooth && look_number(look, EFFECT_CONSTANTS[i], 0) > 0)
            shown |= 1 << i;
        else
            override(look, EFFECT_CONSTANTS[i], 0);
    }
    return shown;
}

Recipe frame_recipe(const Frame *frame, const Programs *programs) {
    static const int afforded[] = {
        [EFFECTS_HIGH] = EVERY_EFFECT, [EFFECTS_MEDIUM] = DETAIL | RELIEF, [EFFECTS_LOW] = DETAIL};
    const View view = frame->view;
    const bool normal = view == VIEW_NORMAL, whole = VIEWS[view].whole;
    Recipe recipe = {.look = *frame->look,
                     .layers = VIEWS[view].layers,
                     .textured = whole || VIEWS[view].textured,
                     .with_things = whole && !frame->bare,
                     .glare_alone = whole && !normal,
                     .post = normal,
                     .sky = whole};
    if (!whole)
        leave_one_term(&recipe.look, view);
    if (frame->calm)
        override(&recipe.look, "POST_HAZE", 0);
    /* Shaders that lack the fine light may have constants of their own by the plainer names. */
    int shown = 0;
    if (programs->list[PROGRAM_SURFACE_DETAIL].id)
        shown = keep_effects(&recipe.look, normal ? afforded[frame->effects] : VIEWS[view].effects);
    else
        override(&recipe.look, "LIGHT_DETAIL", 0);
    if (frame->calm && shown & BLOOM)
        override(&recipe.look, "BLOOM", look_number(&recipe.look, "BLOOM", 0) / 2);
    recipe.fine = shown != 0;
    recipe.stipple = recipe.fine && normal && frame->effects != EFFECTS_HIGH;
    recipe.relief = shown & RELIEF;
    recipe.shafts = shown & SHAFTS;
    recipe.bloom = shown & BLOOM;
    return recipe;
}

const Program *frame_use(const Frame *frame, const Programs *programs, ProgramId id,
                         const Look *look) {
    const Program *program = program_use(programs, id, look);
    const Matrix matrix = camera_matrix(&frame->camera);
    glUniformMatrix4fv(program->view_projection, 1, GL_FALSE, &matrix.columns[0][0]);
    Vec3 rays[3];
    camera_rays(&frame->camera, rays);
    glUniformMatrix3fv(program->rays, 1, GL_FALSE, &rays[0].x);
    glUniform3f(program->eye, frame->camera.at.x, frame->camera.height, frame->camera.at.y);
    const Rgb sky = frame->game ? level_sky_glow(frame->game->level) : (Rgb){0};
    glUniform3f(program->sky, sky.r, sky.g, sky.b);
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glUniform2f(program->screen, (float)viewport[2], (float)viewport[3]);
    /* A float loses its fine steps as it grows, so the shaders' clock wraps every few hours. */
    glUniform1f(program->seconds, (float)fmod(frame->seconds, 10000));
    return program;
}
