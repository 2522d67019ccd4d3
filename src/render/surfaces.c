#include "render/surfaces.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_SUBCHUNKS = 256, PROPS = -1, MARK_FRAMES = 30 };

const Attribute SURFACE_ATTRIBUTES[] = {{3, offsetof(Vertex, position)},
                                        {2, offsetof(Vertex, uv)},
                                        {3, offsetof(Vertex, tint)},
                                        {3, offsetof(Vertex, flat)},
                                        {3, offsetof(Vertex, smooth)},
                                        {4, offsetof(Vertex, around), GL_UNSIGNED_BYTE},
                                        {3, offsetof(Vertex, share)},
                                        {3, offsetof(Vertex, flat_glow)},
                                        {3, offsetof(Vertex, smooth_glow)},
                                        {2, offsetof(Vertex, light_map)},
                                        {4, offsetof(Vertex, normal), GL_BYTE},
                                        {4, offsetof(Vertex, across), GL_BYTE},
                                        {4, offsetof(Vertex, down), GL_BYTE},
                                        {0}};

/* The cache grows to its budget, and past it only while more than that is in view at once. */
static int claim_slot(Surfaces *surfaces) {
    for (int n = 0; surfaces->cache.count >= KEPT_SUBCHUNKS && n < KEPT_SUBCHUNKS; n++) {
        surfaces->next_victim = (surfaces->next_victim + 1) % surfaces->cache.count;
        if (surfaces->cache.items[surfaces->next_victim].seen + 1 < surfaces->frame)
            return surfaces->next_victim;
    }
    ARRAY_PUSH(surfaces->cache, (Subchunk){.number = -1});
    return surfaces->cache.count - 1;
}

static bool same_light(const Rgb *a, const Rgb *b) {
    bool same = true;
    for (int i = 0; i < PATCH_SIZE; i++)
        same &= a[i].r == b[i].r && a[i].g == b[i].g && a[i].b == b[i].b;
    return same;
}

static int refresh(Surfaces *surfaces, const World *world, const SeenSubchunk *seen,
                   Layers layers) {
    const int number = seen->row * world->columns + seen->column;
    int *slot = &surfaces->slots.items[number];
    const bool kept =
        *slot < surfaces->cache.count && surfaces->cache.items[*slot].number == number;
    if (!kept)
        *slot = claim_slot(surfaces);
    Subchunk *subchunk = &surfaces->cache.items[*slot];

    Patch patch;
    patch_read(&patch, world, seen->column, seen->row, layers);
    if (!kept || subchunk->shape_version != world->shape_versions[number] ||
        !same_light(patch.baked, subchunk->patch.baked) ||
        !same_light(patch.glow, subchunk->patch.glow)) {
        Mesh *mesh = &surfaces->scratch;
        mesh_build(mesh, world, seen->column, seen->row, &patch);
        quad_buffer_fill(&subchunk->buffer, SURFACE_ATTRIBUTES, sizeof(Vertex), mesh->quads.items,
                         mesh->quads.count);
        faces_read(&subchunk->faces, mesh);
        /* A change of view is no work of the level's, and is not marked as such. */
        subchunk->built = kept && layers != subchunk->layers ? subchunk->built : surfaces->frame;
        surfaces->counts.meshes_built++;
    }
    if (patch.dynamic_stamp != subchunk->patch.dynamic_stamp)
        subchunk->relit = surfaces->frame;
    for (int i = 0;
         surfaces->lag > 0 && kept && subchunk->seen + 1 == surfaces->frame && i < PATCH_NONE; i++)
        patch.dynamic[i] = rgb_mix(patch.dynamic[i], subchunk->patch.dynamic[i], surfaces->lag);
    subchunk->number = number;
    subchunk->layers = layers;
    subchunk->shape_version = world->shape_versions[number];
    subchunk->seen = surfaces->frame;
    subchunk->patch = patch;
    return *slot;
}

void surfaces_prepare(Surfaces *surfaces, const World *world, const Visible *visible,
                      const Mesh *props, Layers layers, const Camera *camera, bool fine) {
    Order *order = &surfaces->order;
    while (surfaces->slots.count < world->columns * world->rows)
        ARRAY_PUSH(surfaces->slots, 0);
    surfaces->frame++;
    surfaces->counts = (SurfaceCounts){.meshes_built = surfaces->counts.meshes_built};
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    order_begin(order, camera, viewport[3], fine);

    quad_buffer_fill(&surfaces->props, SURFACE_ATTRIBUTES, sizeof(Vertex), props->quads.items,
                     props->quads.count);
    faces_read(&surfaces->prop_faces, props);
    order_add(order, PROPS, &surfaces->prop_faces, &OPENING_WHOLE);
    for (int i = 0; i < visible->list.count; i++) {
        const SeenSubchunk *seen = &visible->list.items[i];
        if (!seen->faces)
            continue;
        const int slot = refresh(surfaces, world, seen, layers);
        order_add(order, slot, &surfaces->cache.items[slot].faces, seen->openings);
        surfaces->counts.subchunks++;
    }
    order_finish(order);
    surfaces->counts.quads = order->quads.count;
    surfaces->counts.draws = order->batches.count;
    surfaces->indices.list.count = 0;
    for (int i = 0; i < order->quads.count; i++)
        indices_add_quad(&surfaces->indices, order->quads.items[i]);
    indices_upload(&surfaces->indices);
}

/* Red as a mesh is rebuilt and green as dynamic light is, over a blue of the sub-chunk's own. */
static void send_work_colors(const Surfaces *surfaces, const Subchunk *subchunk, GLint location) {
    const float built = 1 - (float)(surfaces->frame - subchunk->built) / MARK_FRAMES;
    const float relit = 1 - (float)(surfaces->frame - subchunk->relit) / MARK_FRAMES;
    const float own = 0.15f + (float)(hash_tile(subchunk->number, 0) % 5) * 0.15f;
    Rgb colors[PATCH_SIZE] = {{0}};
    for (int i = 0; i < PATCH_NONE; i++)
        colors[i] = (Rgb){2 * fmaxf(built, 0), fmaxf(relit, 0), own};
    glUniform3fv(location, PATCH_SIZE, &colors[0].r);
}

void surfaces_draw(Surfaces *surfaces, const Program *program, const Textures *textures,
                   SurfaceStyle style) {
    glUniform1i(program->untinted, style.plain != 0);
    const Batch *last = NULL;
    for (int i = 0; i < surfaces->order.batches.count; i++) {
        const Batch *batch = &surfaces->order.batches.items[i];
        const Texture *texture = &textures->list[batch->texture];
        const GLuint id = (GLuint[]){texture->id, texture->relief, texture->shine}[style.paint];
        if (!id)
            continue;
        if (batch->mesh == PROPS) {
            glBindVertexArray(surfaces->props.array);
        } else if (!last || batch->mesh != last->mesh) {
            const Subchunk *subchunk = &surfaces->cache.items[batch->mesh];
            glBindVertexArray(subchunk->buffer.array);
            if (style.show_work)
                send_work_colors(surfaces, subchunk, program->dynamic);
            else
                glUniform3fv(program->dynamic, PATCH_SIZE, &subchunk->patch.dynamic[0].r);
        }
        glBindTexture(GL_TEXTURE_2D, style.plain ? style.plain : id);
        /* Without mipmaps a CPU reads a texture more quickly. */
        const bool spared =
            batch->close && textures->filter == FILTER_SHARP && texture->width <= CLOSE_TEXELS;
        glBindSampler(0, spared ? style.close_sampler : 0);
        if (style.relief_apart)
            sampler_bind(SAMPLER_RELIEF, texture->relief);
        glUniform1f(program->texture_aspect, texture->aspect);
        indices_draw(&surfaces->indices, batch->first, batch->count);
        last = batch;
    }
    glBindSampler(0, 0);
}

void surfaces_forget(Surfaces *surfaces) {
    for (int i = 0; i < surfaces->cache.count; i++) {
        quad_buffer_free(&surfaces->cache.items[i].buffer);
        free(surfaces->cache.items[i].faces.items);
    }
    surfaces->cache.count = 0;
}

void surfaces_free(Surfaces *surfaces) {
    surfaces_forget(surfaces);
    free(surfaces->cache.items);
    free(surfaces->slots.items);
    free(surfaces->prop_faces.items);
    order_free(&surfaces->order);
    mesh_free(&surfaces->scratch);
    quad_buffer_free(&surfaces->props);
    indices_free(&surfaces->indices);
    *surfaces = (Surfaces){0};
}
