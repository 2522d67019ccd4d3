#include "render/programs.h"

#include "base/random.h"
#include "render/linking.h"

#include <stdlib.h>

static const char *const STAGE_FILES[PROGRAM_COUNT][2] = {
    [PROGRAM_SURFACE] = {"shaders/surface.vert", "shaders/surface.frag"},
    [PROGRAM_SPRITE] = {"shaders/sprite.vert", "shaders/sprite.frag"},
    [PROGRAM_HALO] = {"shaders/halo.vert", "shaders/halo.frag"},
    [PROGRAM_OVERLAY] = {"shaders/overlay.vert", "shaders/overlay.frag"},
};

static void find_uniforms(Program *program, const Constants *constants) {
    program->view_projection = glGetUniformLocation(program->id, "u_view_projection");
    program->eye = glGetUniformLocation(program->id, "u_eye");
    program->dynamic = glGetUniformLocation(program->id, "u_dynamic");
    program->texture_aspect = glGetUniformLocation(program->id, "u_texture_aspect");
    program->seconds = glGetUniformLocation(program->id, "u_seconds");
    program->untinted = glGetUniformLocation(program->id, "u_untinted");
    program->screen = glGetUniformLocation(program->id, "u_screen");
    for (int i = 0; i < constants->list.count; i++)
        program->constants[i] = glGetUniformLocation(program->id, constants->list.items[i].name);
}

/* Leaves `program` as it is if its text has not changed. */
static bool build(Program *program, ProgramId id, const Data *data, const Constants *constants,
                  Names *files, Diag *diag) {
    Glsl stages[2] = {0};
    uint64_t hash = HASH_START;
    bool good = true;
    for (int i = 0; i < 2 && good; i++) {
        char *path = data_path(data, STAGE_FILES[id][i]);
        good = glsl_read(&stages[i], path, data, constants, diag);
        hash = hash_bytes(hash, stages[i].text.text, (size_t)stages[i].text.length);
        for (int file = 0; file < stages[i].files.list.count; file++)
            data_note(data, names_text(&stages[i].files, file), files);
        free(path);
    }
    if (good && (!program->id || hash != program->source_hash)) {
        *program = (Program){.id = link_stages(&stages[0], &stages[1], diag), .source_hash = hash};
        good = program->id != 0;
    }
    glsl_free(&stages[0]);
    glsl_free(&stages[1]);
    return good;
}

bool programs_load(Programs *programs, const Data *data, const Constants *constants, Names *files,
                   Diag *diag) {
    Programs built = *programs;
    bool good = true;
    for (ProgramId id = 0; id < PROGRAM_COUNT && good; id++)
        good = build(&built.list[id], id, data, constants, files, diag);
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        if (built.list[id].id != programs->list[id].id)
            glDeleteProgram(good ? programs->list[id].id : built.list[id].id);
        if (good)
            find_uniforms(&built.list[id], constants);
    }
    if (good)
        *programs = built;
    return good;
}

void programs_free(Programs *programs) {
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++)
        glDeleteProgram(programs->list[id].id);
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
