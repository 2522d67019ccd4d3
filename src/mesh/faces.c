#include "mesh/faces.h"

#include <stdlib.h>

/* Corner n and the next bound side n of the compass: north-west, then clockwise. */
static const Tile CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* One open tile on its way into a mesh. */
typedef struct Builder {
    Mesh *mesh;
    const World *world;
    Tile tile, origin; /* `origin` is the sub-chunk's first tile. */
    Vertex corners[4]; /* With their light, at the height of the floor. */
    float roof;
} Builder;

typedef struct Surface {
    int texture;
    Rgb tint;
    float flow;
} Surface;

static uint8_t patch_index(const Builder *builder, Tile tile) {
    return (uint8_t)((tile.y - builder->origin.y + 1) * PATCH_SIDE + tile.x - builder->origin.x +
                     1);
}

static Vertex light_corner(const Builder *builder, const Patch *patch, int corner) {
    const Tile own = builder->tile;
    const Tile far = {own.x + CORNERS[corner].x * 2 - 1, own.y + CORNERS[corner].y * 2 - 1};
    const Tile around[4] = {own, {far.x, own.y}, {own.x, far.y}, far};
    bool clear[4];
    for (int i = 0; i < 4; i++)
        clear[i] = !world_is_opaque(builder->world, around[i]);
    /* Light must not slip between two walls that touch at a corner. */
    clear[3] = clear[3] && (clear[1] || clear[2]);

    Vertex vertex = {
        .position = {(float)(own.x + CORNERS[corner].x), 0, (float)(own.y + CORNERS[corner].y)},
        .flat = patch->baked[patch_index(builder, own)],
        .flat_glow = patch->glow[patch_index(builder, own)],
        .shade = !clear[1] && !clear[2]};
    vertex.light_map = light_map_place((Point){vertex.position.x, vertex.position.z}, own);
    int count = 0;
    for (int i = 0; i < 4; i++) {
        vertex.around[i] = clear[i] ? patch_index(builder, around[i]) : PATCH_NONE;
        vertex.smooth = rgb_add(vertex.smooth, patch->baked[vertex.around[i]]);
        vertex.smooth_glow = rgb_add(vertex.smooth_glow, patch->glow[vertex.around[i]]);
        count += clear[i];
    }
    vertex.share = 1 / (float)max_int(count, 1);
    vertex.smooth = rgb_scale(vertex.smooth, vertex.share);
    vertex.smooth_glow = rgb_scale(vertex.smooth_glow, vertex.share);
    return vertex;
}

/* Nearly every face is square to the grid, so a direction is kept as the signs of its main parts.
 */
static void set_direction(int8_t *signs, Vec3 way) {
    const float parts[] = {way.x, way.y, way.z};
    const float least = (fabsf(way.x) + fabsf(way.y) + fabsf(way.z)) / 4;
    for (int i = 0; i < 3; i++)
        signs[i] = (int8_t)((parts[i] > least) - (parts[i] < -least));
}

void quad_orient(Quad *quad) {
    const Vertex *corners = quad->corners;
    const Vec3 a = vec3_along(corners[1].position, corners[0].position, -1);
    const Vec3 b = vec3_along(corners[3].position, corners[0].position, -1);
    Vec3 ways[2] = {0};
    for (int axis = 0; axis < 2; axis++) {
        ways[axis] = vec3_along(ways[axis], a, corners[1].uv[axis] - corners[0].uv[axis]);
        ways[axis] = vec3_along(ways[axis], b, corners[3].uv[axis] - corners[0].uv[axis]);
    }
    for (int i = 0; i < 4; i++) {
        set_direction(quad->corners[i].normal, vec3_cross(a, b));
        set_direction(quad->corners[i].across, ways[0]);
        set_direction(quad->corners[i].down, ways[1]);
    }
}

static void add_quad(Builder *builder, Quad quad, Surface surface) {
    for (int i = 0; i < 4; i++) {
        quad.corners[i].tint = surface.tint;
        quad.corners[i].flow = surface.flow;
    }
    quad_orient(&quad);
    const Tile local = {builder->tile.x - builder->origin.x, builder->tile.y - builder->origin.y};
    ARRAY_PUSH(builder->mesh->quads, quad);
    ARRAY_PUSH(builder->mesh->tags,
               (QuadTag){(uint16_t)surface.texture, (uint8_t)(local.y * CRL_SUBCHUNK + local.x),
                         quad.corners[0].position.y != quad.corners[2].position.y});
}

/* `outline` runs clockwise on the plan. */
static void add_level(Builder *builder, const Vertex outline[4], float height, Surface surface) {
    const bool faces_up = height <= 0;
    /* A quad is split from its first corner. Splitting past a shaded one keeps the shade there. */
    const int first = outline[0].shade + outline[2].shade > outline[1].shade + outline[3].shade;
    Quad quad;
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = &quad.corners[i];
        *vertex = outline[(first + (faces_up ? 4 - i : i)) % 4];
        vertex->position.y = height;
        vertex->uv[0] = vertex->position.x - (float)builder->origin.x;
        vertex->uv[1] = vertex->position.z - (float)builder->origin.y;
    }
    add_quad(builder, quad, surface);
}

/* Textures stand on the floor, and `stretch` fits them to the height. */
static void add_upright(Builder *builder, Vertex left, Vertex right, float bottom, float top,
                        float stretch, Surface surface) {
    const float width =
        fabsf(right.position.x - left.position.x) + fabsf(right.position.z - left.position.z);
    Quad quad = {{left, right, right, left}};
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = &quad.corners[i];
        vertex->position.y = i < 2 ? bottom : top;
        vertex->uv[0] = i == 1 || i == 2 ? width : 0;
        vertex->uv[1] = -vertex->position.y / stretch;
    }
    add_quad(builder, quad, surface);
}

static Surface ground_of(const World *world, Tile tile) {
    const Part *look = world_look(world, tile);
    return (Surface){look->texture, look->tint};
}

static Surface roof_of(const World *world, Tile tile) {
    const Part *look = world_look(world, tile);
    return (Surface){look->roof, look->roof_tint};
}

int door_texture(Cover cover) {
    const char *locked = cover == COVER_LOCKED_DOOR ? "door_locked" : "door_sealed";
    return built_in_texture(span_of(cover == COVER_DOOR ? "door" : locked));
}

/* A door between two walls stands back in its tile. Its porch is lit as the tile in front is. */
static void add_door(Builder *builder, int side) {
    const World *world = builder->world;
    const Tile door = tile_step(builder->tile, side);
    const Tile left_wall = tile_step(door, (side + 3) % 4),
               right_wall = tile_step(door, (side + 1) % 4);
    Vertex left = builder->corners[side], right = builder->corners[(side + 1) % 4];
    Vertex back_left = left, back_right = right;
    if (world_is_wall(world, left_wall) && world_is_wall(world, right_wall)) {
        const Vec3 inwards = {(float)COMPASS[side].x, 0, (float)COMPASS[side].y};
        back_left.position = vec3_along(left.position, inwards, DOOR_RECESS);
        back_right.position = vec3_along(right.position, inwards, DOOR_RECESS);
        back_left.shade = back_right.shade = 1;
        const Vertex porch[4] = {back_left, back_right, right, left};
        add_level(builder, porch, 0, ground_of(world, door));
        add_level(builder, porch, builder->roof, roof_of(world, door));
        left.loose = right.loose = back_left.loose = back_right.loose = true;
        add_upright(builder, left, back_left, 0, builder->roof, 1, ground_of(world, left_wall));
        add_upright(builder, back_right, right, 0, builder->roof, 1, ground_of(world, right_wall));
        back_left.shade = back_right.shade = 0;
        back_left.loose = back_right.loose = false;
    }
    add_upright(builder, back_left, back_right, 0, builder->roof, builder->roof / 2,
                (Surface){door_texture(world_cover(world, door)), {1, 1, 1}});
}

static void add_tile(Builder *builder) {
    const World *world = builder->world;
    const Kind terrain = world_terrain(world, builder->tile);
    const bool sunken = kind_is(terrain, TRAIT_SUNKEN);
    Surface ground = ground_of(world, builder->tile);
    ground.flow = kind_is(terrain, TRAIT_BURNS) ? 1.0f : sunken ? 2.0f : 0.0f;
    add_level(builder, builder->corners, sunken ? LIQUID_LEVEL : 0, ground);
    add_level(builder, builder->corners, builder->roof, roof_of(world, builder->tile));

    for (int side = 0; side < 4; side++) {
        const Tile next = tile_step(builder->tile, side);
        Vertex left = builder->corners[side], right = builder->corners[(side + 1) % 4];
        if (world_is_wall(world, next))
            add_upright(builder, left, right, 0, builder->roof, 1, ground_of(world, next));
        else if (tile_is_filled(world, next))
            add_door(builder, side);
        left.loose = right.loose = !tile_is_filled(world, next);
        /* A bank is a quad of its own: quads that meet only at their corners leave no cracks. */
        if (sunken &&
            (tile_is_filled(world, next) || !kind_is(world_terrain(world, next), TRAIT_SUNKEN)))
            add_upright(builder, left, right, LIQUID_LEVEL, 0, 1, ground_of(world, next));
    }
}

void mesh_build(Mesh *mesh, const World *world, int column, int row, const Patch *patch) {
    Builder builder = {.mesh = mesh,
                       .world = world,
                       .origin = {column * CRL_SUBCHUNK, row * CRL_SUBCHUNK},
                       .roof = world->level->header.height};
    mesh->quads.count = mesh->tags.count = 0;
    for (int i = 0; i < CRL_SUBCHUNK * CRL_SUBCHUNK; i++) {
        builder.tile =
            (Tile){builder.origin.x + i % CRL_SUBCHUNK, builder.origin.y + i / CRL_SUBCHUNK};
        if (tile_is_filled(world, builder.tile))
            continue;
        for (int corner = 0; corner < 4; corner++)
            builder.corners[corner] = light_corner(&builder, patch, corner);
        add_tile(&builder);
    }
}

void mesh_free(Mesh *mesh) {
    free(mesh->quads.items);
    free(mesh->tags.items);
    *mesh = (Mesh){0};
}
