#include "render/programs.h"

#include "base/random.h"
#include "render/linking.h"

#include <stdlib.h>

/* People's own shaders may know nothing of the fine light, and must go on drawing as they are. So a
 * program with a macro is built only if both of its stages ask about that macro. */
static const struct {
    const char *vertex, *fragment, *macros;
    bool fine; /* It is of use only if surfaces have the fine light. */
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SURFACE] = {"surface", "surface", ""},
    [PROGRAM_SPRITE] = {"sprite", "sprite", ""},
    [PROGRAM_HALO] = {"halo", "halo", ""},
    [PROGRAM_OVERLAY] = {"overlay", "overlay", ""},
    [PROGRAM_SKY] = {"sky", "sky", ""},
    [PROGRAM_METAL] = {"metal", "metal", ""},
    [PROGRAM_GLASS] = {"glass", "glass", ""},
    [PROGRAM_CRYSTAL] = {"glass", "prism", ""},
    [PROGRAM_BEAM] = {"beam", "beam", ""},
    [PROGRAM_GLINT] = {"glint", "glint", ""},
    [PROGRAM_SURFACE_DETAIL] = {"surface", "surface", "WITH_DETAIL"},
    [PROGRAM_SURFACE_RELIEF] = {"surface", "surface", "WITH_DETAIL WITH_RELIEF", .fine = true},
    [PROGRAM_SURFACE_SMOOTH_RELIEF] = {"surface", "surface",
                                       "WITH_DETAIL WITH_RELIEF WITH_SMOOTH_RELIEF", .fine = true},
    [PROGRAM_SHINE] = {"surface", "shine", "", .fine = true},
    [PROGRAM_SPRITE_DETAIL] = {"sprite", "sprite", "WITH_DETAIL", .fine = true},
    [PROGRAM_SHADOW] = {"shadow", "shadow", "", .fine = true},
    [PROGRAM_SHAFTS] = {"picture", "shafts", "", .fine = true},
    [PROGRAM_SHAFTS_BLUR] = {"picture", "shafts_blur", "", .fine = true},
    [PROGRAM_BLOOM] = {"picture", "bloom", "", .fine = true},
    [PROGRAM_BLUR] = {"picture", "blur", "", .fine = true},
    [PROGRAM_GLARE] = {"picture", "glare", "", .fine = true},
    [PROGRAM_HAZE] = {"picture", "haze", ""},
    [PROGRAM_OUTLINES] = {"picture", "outlines", ""},
    [PROGRAM_PALETTE] = {"picture", "palette", ""},
    [PROGRAM_POST] = {"picture", "post", ""},
};

static const char *const SAMPLER_NAMES[SAMPLER_COUNT] = {
    "u_texture", "u_relief", "u_light_map", "u_bearings", "u_picture", "u_depth", "u_glare"};

static void find_uniforms(Program *program, const Constants *constants) {
    program->view_projection = glGetUniformLocation(program->id, "u_view_projection");
    program->eye = glGetUniformLocation(program->id, "u_eye");
    program->dynamic = glGetUniformLocation(program->id, "u_dynamic");
    program->texture_aspect = glGetUniformLocation(program->id, "u_texture_aspect");
    program->seconds = glGetUniformLocation(program->id, "u_seconds");
    program->untinted = glGetUniformLocation(program->id, "u_untinted");
    program->screen = glGetUniformLocation(program->id, "u_screen");
    program->rays = glGetUniformLocation(program->id, "u_rays");
    program->gain = glGetUniformLocation(program->id, "u_gain");
    program->spoke = glGetUniformLocation(program->id, "u_spoke");
    program->sky = glGetUniformLocation(program->id, "u_sky");
    program->stipple = glGetUniformLocation(program->id, "u_stipple");
    program->horizon = glGetUniformLocation(program->id, "u_horizon");
    glUseProgram(program->id);
    for (Sampler sampler = 0; sampler < SAMPLER_COUNT; sampler++)
        glUniform1i(glGetUniformLocation(program->id, SAMPLER_NAMES[sampler]), (GLint)sampler);
    for (int i = 0; i < constants->list.count; i++)
        program->constants[i] = glGetUniformLocation(program->id, constants->list.items[i].name);
}

/* One mention of a macro is its definition. */
static bool is_wanted(ProgramId id, const Glsl *stage) {
    if (id == PROGRAM_POST)
        return glsl_mentions(stage, span_of("main")) > 0;
    return !*SOURCES[id].macros || glsl_mentions(stage, span_of("WITH_DETAIL")) > 1;
}

/* Leaves `program` as it is if its text has not changed. */
static bool build(Program *program, ProgramId id, const Data *data, const Constants *constants,
                  Names *files, Diag *diag) {
    Glsl stages[2] = {0};
    uint64_t hash = HASH_START;
    bool good = true;
    for (int i = 0; i < 2 && good; i++) {
        char *name = i ? text_format("shaders/%s.frag", SOURCES[id].fragment)
                       : text_format("shaders/%s.vert", SOURCES[id].vertex);
        char *path = data_path(data, name);
        good = glsl_read(&stages[i], path, SOURCES[id].macros, data, constants, diag);
        hash = hash_bytes(hash, stages[i].text.text, (size_t)stages[i].text.length);
        for (int file = 0; file < stages[i].files.list.count; file++)
            data_note(data, names_text(&stages[i].files, file), files);
        free(path);
        free(name);
    }
    if (good && !(is_wanted(id, &stages[0]) && is_wanted(id, &stages[1]))) {
        *program = (Program){0};
    } else if (good && (!program->id || hash != program->source_hash)) {
        *program = (Program){.id = link_stages(&stages[0], &stages[1], diag), .source_hash = hash};
        good = program->id != 0;
    }
    glsl_free(&stages[0]);
    glsl_free(&stages[1]);
    return good;
}

/* A pack's shader may fail on this driver alone, and the game must still be playable. Once one has,
 * its name joins `failed`, so that its other builds are the game's too. */
static bool build_or_fall_back(Program *program, ProgramId id, const Data *data,
                               const Constants *constants, Names *files, Names *failed,
                               Diag *diag) {
    if (!data->pack)
        return build(program, id, data, constants, files, diag);
    const Program before = *program;
    const Span name = span_of(SOURCES[id].fragment);
    Diag faults = {0};
    const bool built =
        names_find(failed, name) == NO_NAME && build(program, id, data, constants, files, &faults);
    diag_forgive(diag, &faults, "the game's shader is used instead");
    if (built)
        return true;
    const Data game = data_without_pack(data);
    Constants *own = constants_of_data(&game, diag);
    names_add(failed, name);
    *program = before;
    const bool good = own && build(program, id, &game, own, files, diag);
    constants_free(own);
    return good;
}

static GLuint create_nearest_sampler(void) {
    GLuint id;
    glGenSamplers(1, &id);
    glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return id;
}

bool programs_load(Programs *programs, const Data *data, const Constants *constants, Names *files,
                   Diag *diag) {
    Programs built = *programs;
    Names failed = {0};
    bool good = true;
    for (ProgramId id = 0; id < PROGRAM_COUNT && good; id++) {
        if (SOURCES[id].fine && !built.list[PROGRAM_SURFACE_DETAIL].id)
            built.list[id] = (Program){0};
        else
            good = build_or_fall_back(&built.list[id], id, data, constants, files, &failed, diag);
    }
    names_free(&failed);
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        if (built.list[id].id != programs->list[id].id)
            glDeleteProgram(good ? programs->list[id].id : built.list[id].id);
        if (good && built.list[id].id)
            find_uniforms(&built.list[id], constants);
    }
    if (good)
        *programs = built;
    if (good && !programs->nearest)
        programs->nearest = create_nearest_sampler();
    return good;
}

void programs_free(Programs *programs) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++)
        glDeleteProgram(programs->list[id].id);
    glDeleteSamplers(1, &programs->nearest);
    *programs = (Programs){0};
}

const Program *program_use(const Programs *programs, ProgramId id, const Look *look) {
    const Program *program = &programs->list[id];
    glUseProgram(program->id);
    for (int i = 0; look && i < look->constants->list.count; i++) {
        const GLint location = program->constants[i];
        const float *numbers = look->values[i].numbers;
        switch (look->constants->list.items[i].type) {
        case CONSTANT_FLOAT: glUniform1fv(location, 1, numbers); break;
        case CONSTANT_VEC2: glUniform2fv(location, 1, numbers); break;
        case CONSTANT_VEC3: glUniform3fv(location, 1, numbers); break;
        case CONSTANT_VEC4: glUniform4fv(location, 1, numbers); break;
        case CONSTANT_INT:
        case CONSTANT_BOOL: glUniform1i(location, (GLint)clamp(numbers[0], -1e9f, 1e9f)); break;
        }
    }
    return program;
}

void sampler_bind(Sampler sampler, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + sampler);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}
