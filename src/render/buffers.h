/* Vertex buffers of quads, and the indices that draw them. */
#pragma once

#include "base/memory.h"

#include <glad/gl.h>

/* A list of these ends with one of size 0. An attribute's location is its place in the list. */
typedef struct Attribute {
    int size;
    uint32_t offset;
    GLenum type; /* 0 is GL_FLOAT. */
} Attribute;

/* All zero is empty. */
typedef struct QuadBuffer {
    GLuint array, vertices;
} QuadBuffer;

/* Replaces the vertices, and leaves the buffer bound. */
void quad_buffer_fill(QuadBuffer *buffer, const Attribute *attributes, size_t vertex_size,
                      const void *vertices, int quad_count);
void quad_buffer_free(QuadBuffer *buffer);

/* Which quads to draw; gathered anew for each frame. All zero is empty. */
typedef struct Indices {
    GLuint buffer;
    ARRAY(uint32_t) list;
} Indices;

void indices_add_quad(Indices *indices, int quad);
/* Sends the list to the GPU. A quad buffer must be bound. */
void indices_upload(Indices *indices);
/* Draws from the quad buffer that is bound. `first` counts quads of the list. */
void indices_draw(const Indices *indices, int first, int count);
/* Draws the first `count` quads of the buffer that is bound, with a list kept for just that. */
void indices_draw_in_order(Indices *indices, int count);
void indices_free(Indices *indices);
