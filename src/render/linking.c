#include "render/linking.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

static bool attach_stage(GLuint program, GLenum type, const Glsl *glsl, Diag *diag) {
    const GLuint shader = glCreateShader(type);
    GLint compiled;
    glShaderSource(shader, 1, (const GLchar *const[]){glsl->text.text}, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[8192] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        glsl_report(glsl, log, diag);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static GLuint try_link(const Glsl *vertex, const Glsl *fragment, Diag *diag) {
    const GLuint program = glCreateProgram();
    GLint linked = GL_FALSE;
    if (attach_stage(program, GL_VERTEX_SHADER, vertex, diag) &&
        attach_stage(program, GL_FRAGMENT_SHADER, fragment, diag)) {
        char log[8192] = "";
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        if (!linked)
            glsl_report(fragment, log, diag);
    }
    if (!linked)
        glDeleteProgram(program);
    return linked ? program : 0;
}

/* An output that is only declared feeds nothing, so it must be named a second time. */
static bool feeds(const Glsl *vertex, Span name) {
    return glsl_mentions(vertex, name) > 1;
}

/* Drivers tell only of uniforms whether they are used, so this tries the input as one. `keyword`
 * is the start of its declaration, up to its "in". */
static bool is_used(const Glsl *vertex, const Glsl *fragment, Span keyword, Span name) {
    Glsl trial = *fragment;
    trial.text = (Buffer){0};
    buffer_splice(&trial.text, buffer_span(&fragment->text), keyword, span_of("uniform"));
    Diag ignored = {0};
    const GLuint program = try_link(vertex, &trial, &ignored);
    char *text = span_copy(name);
    const bool used = program && glGetUniformLocation(program, text) >= 0;
    glDeleteProgram(program);
    free(text);
    free(trial.text.text);
    diag_clear(&ignored);
    return used;
}

static int line_of(const Glsl *glsl, const char *at) {
    int line = 1;
    for (const char *letter = glsl->text.text; letter < at; letter++)
        line += *letter == '\n';
    return line;
}

static bool is_qualifier(Span word) {
    return span_is(word, "flat") || span_is(word, "smooth") || span_is(word, "noperspective") ||
           span_is(word, "centroid");
}

/* Takes the rest of a declaration, after its "in", off `code`. */
static bool check_input(const Glsl *vertex, const Glsl *fragment, Span keyword, Span *code,
                        Diag *diag) {
    bool good = true;
    for (Span name = keyword; !span_empty(name) && !strchr(";{", span_first(name));) {
        const Span next = glsl_take_token(code);
        const bool is_name =
            !span_empty(next) && strchr(",;[", span_first(next)) && span_first(name) != ']';
        if (is_name && !feeds(vertex, name) && is_used(vertex, fragment, keyword, name))
            good = diag_error(diag, glsl_place(fragment, line_of(fragment, name.start)),
                              "nothing feeds the input '%.*s': declare it as an 'out' in %s, and "
                              "give it a value there",
                              SPAN_ARGS(name), path_name(names_text(&vertex->files, 0)));
        name = next;
    }
    return good;
}

/* Mesa links a program whose fragment stage reads what no vertex wrote, and draws garbage. */
static bool check_inputs(const Glsl *vertex, const Glsl *fragment, Diag *diag) {
    bool good = true;
    int brackets = 0;
    const char *qualified = NULL;
    for (Span code = buffer_span(&fragment->text); !span_empty(code);) {
        const Span word = glsl_take_token(&code);
        const char *start = qualified ? qualified : word.start;
        brackets += (span_first(word) == '(') - (span_first(word) == ')');
        qualified = is_qualifier(word) ? start : NULL;
        if (brackets == 0 && span_equal(word, span_of("in")))
            good = check_input(vertex, fragment, (Span){start, word.end}, &code, diag) && good;
    }
    return good;
}

GLuint link_stages(const Glsl *vertex, const Glsl *fragment, Diag *diag) {
    return check_inputs(vertex, fragment, diag) ? try_link(vertex, fragment, diag) : 0;
}
