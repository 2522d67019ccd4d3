#include "render/buffers.h"

#include <stdlib.h>

enum { QUAD_INDICES = 6 };

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): GL's way to say it */
}

void quad_buffer_fill(QuadBuffer *buffer, const Attribute *attributes, size_t vertex_size,
                      const void *vertices, int quad_count) {
    const bool is_new = !buffer->array;
    if (is_new) {
        glGenVertexArrays(1, &buffer->array);
        glGenBuffers(1, &buffer->vertices);
    }
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertex_size * 4 * (size_t)quad_count), vertices,
                 GL_DYNAMIC_DRAW);
    for (GLuint i = 0; is_new && attributes[i].size; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attributes[i].size,
                              attributes[i].type ? attributes[i].type : GL_FLOAT, GL_FALSE,
                              (GLsizei)vertex_size, buffer_offset(attributes[i].offset));
    }
}

void quad_buffer_free(QuadBuffer *buffer) {
    glDeleteVertexArrays(1, &buffer->array);
    glDeleteBuffers(1, &buffer->vertices);
    *buffer = (QuadBuffer){0};
}

void indices_add_quad(Indices *indices, int quad) {
    static const uint32_t corners[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    ARRAY_RESERVE(indices->list, indices->list.count + QUAD_INDICES);
    for (int i = 0; i < QUAD_INDICES; i++)
        indices->list.items[indices->list.count++] = (uint32_t)quad * 4 + corners[i];
}

void indices_upload(Indices *indices) {
    if (!indices->buffer)
        glGenBuffers(1, &indices->buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->list.count * sizeof(uint32_t)),
                 indices->list.items, GL_STREAM_DRAW);
}

void indices_draw(const Indices *indices, int first, int count) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
    glDrawElements(GL_TRIANGLES, count * QUAD_INDICES, GL_UNSIGNED_INT,
                   buffer_offset((size_t)first * QUAD_INDICES * sizeof(uint32_t)));
}

void indices_draw_in_order(Indices *indices, int count) {
    if (indices->list.count < count * QUAD_INDICES) {
        for (int quad = indices->list.count / QUAD_INDICES; quad < count * 2; quad++)
            indices_add_quad(indices, quad);
        indices_upload(indices);
    }
    if (count > 0)
        indices_draw(indices, 0, count);
}

void indices_free(Indices *indices) {
    glDeleteBuffers(1, &indices->buffer);
    free(indices->list.items);
    *indices = (Indices){0};
}
