#include "render/passes.h"

#define WIDER_SHARE 0.7f /* Of each level of bloom, what comes from the next smaller one. */
#define BLOOM_GAIN 2.4f

enum { SHRINK = 4, WIDEST_BLOOM_ROWS = 32 };

/* Blurs that lean in turn one way and the other add up to a round one. */
static const Point LEANING = {1.1f, 0.45f}, LEANING_BACK = {1.1f, -0.45f};

/* A pass and what it needs to know. */
typedef struct Pass {
    const Frame *frame;
    const Programs *programs;
    const Look *look;
} Pass;

static void return_to_place(const Passes *passes) {
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)passes->framebuffer);
    glViewport(passes->viewport[0], passes->viewport[1], passes->viewport[2], passes->viewport[3]);
}

void passes_begin(Passes *passes, const Recipe *recipe, const Programs *programs) {
    static const char *const examples[PROGRAM_COUNT] = {[PROGRAM_HAZE] = "POST_HAZE",
                                                        [PROGRAM_OUTLINES] = "POST_OUTLINES",
                                                        [PROGRAM_PALETTE] = "POST_PALETTE"};
    passes->count = 0;
    if ((recipe->shafts || recipe->bloom || recipe->glare_alone) &&
        programs->list[PROGRAM_GLARE].id)
        passes->queue[passes->count++] = PROGRAM_GLARE;
    for (ProgramId id = PROGRAM_HAZE; id <= PROGRAM_POST && recipe->post; id++)
        if (examples[id] ? look_number(&recipe->look, examples[id], 0) != 0
                         : programs->list[id].id != 0)
            passes->queue[passes->count++] = id;
    if (passes->count == 0)
        return;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &passes->framebuffer);
    glGetIntegerv(GL_VIEWPORT, passes->viewport);
    /* An empty part of the window, or one too large for the driver, goes without. */
    if (!target_use(&passes->pictures[0], passes->viewport[2], passes->viewport[3])) {
        passes->count = 0;
        return_to_place(passes);
    }
}

/* Draws `from` through a program into the place that is in use. */
static void run(const Pass *pass, ProgramId id, const Target *from, float gain) {
    sampler_bind(SAMPLER_PICTURE, from->color);
    glUniform1f(frame_use(pass->frame, pass->programs, id, pass->look)->gain, gain);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void blur(const Pass *pass, const Target *from, Point spoke, float gain) {
    glUniform2f(program_use(pass->programs, PROGRAM_BLUR, NULL)->spoke, spoke.x, spoke.y);
    run(pass, PROGRAM_BLUR, from, gain);
}

static void use_smaller(Target *target, const Target *full, int times) {
    target->without_depth = true;
    target_use(target, (full->width + times - 1) / times, (full->height + times - 1) / times);
}

/* Leaves the bloom in the second level. Its width is the same share of a picture of any size. */
static void spread_bloom(Passes *passes, const Pass *pass) {
    const Target *scene = &passes->pictures[0];
    Target *levels = passes->bloom;
    int level = 0;
    use_smaller(&levels[0], scene, SHRINK);
    run(pass, PROGRAM_BLOOM, scene, 1);
    for (; level == 0 || (level + 1 < BLOOM_LEVELS && levels[level].height > WIDEST_BLOOM_ROWS);
         level++) {
        use_smaller(&levels[level + 1], &levels[level], 2);
        blur(pass, &levels[level], LEANING, 1);
    }
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, WIDER_SHARE);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (; level > 1; level--) {
        target_use(&levels[level - 1], levels[level - 1].width, levels[level - 1].height);
        blur(pass, &levels[level], LEANING_BACK, 1);
    }
    glDisable(GL_BLEND);
}

static void gather_glare(Passes *passes, const Pass *pass, const Recipe *recipe) {
    const Target *scene = &passes->pictures[0];
    if (recipe->bloom)
        spread_bloom(passes, pass);
    if (recipe->shafts) {
        use_smaller(&passes->shafts, scene, SHRINK);
        glBindSampler(SAMPLER_LIGHT_MAP, pass->programs->nearest);
        run(pass, PROGRAM_SHAFTS, scene, 1);
        glBindSampler(SAMPLER_LIGHT_MAP, 0);
    }
    use_smaller(&passes->glare, scene, SHRINK);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    if (recipe->bloom)
        blur(pass, &passes->bloom[1], LEANING_BACK,
             BLOOM_GAIN * look_number(pass->look, "BLOOM", 0) *
                 look_number(pass->look, "LIGHT_SMOOTHING", 1));
    if (recipe->shafts)
        run(pass, PROGRAM_SHAFTS_BLUR, &passes->shafts, 1);
    glDisable(GL_BLEND);
    sampler_bind(SAMPLER_GLARE, passes->glare.color);
}

void passes_use_no_vertices(Passes *passes) {
    if (!passes->no_vertices)
        glGenVertexArrays(1, &passes->no_vertices);
    glBindVertexArray(passes->no_vertices);
}

void passes_finish(Passes *passes, const Frame *frame, const Recipe *recipe,
                   const Programs *programs) {
    if (passes->count == 0)
        return;
    const Pass pass = {frame, programs, &recipe->look};
    passes_use_no_vertices(passes);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    sampler_bind(SAMPLER_DEPTH, passes->pictures[0].depth);
    if (passes->queue[0] == PROGRAM_GLARE)
        gather_glare(passes, &pass, recipe);
    const Target *from = &passes->pictures[0];
    for (int n = 0; n < passes->count; n++) {
        Target *to = &passes->pictures[1 + n % 2];
        if (n + 1 < passes->count)
            use_smaller(to, from, 1);
        else
            return_to_place(passes);
        glBindSampler(SAMPLER_PICTURE, passes->queue[n] == PROGRAM_GLARE ? programs->nearest : 0);
        run(&pass, passes->queue[n], from, !recipe->glare_alone);
        glBindSampler(SAMPLER_PICTURE, 0);
        from = to;
    }
}

void passes_free(Passes *passes) {
    for (int i = 0; i < COUNT_OF(passes->pictures); i++)
        target_free(&passes->pictures[i]);
    for (int i = 0; i < BLOOM_LEVELS; i++)
        target_free(&passes->bloom[i]);
    target_free(&passes->shafts);
    target_free(&passes->glare);
    glDeleteVertexArrays(1, &passes->no_vertices);
    *passes = (Passes){0};
}
