#include "mesh/builder.h"

/* North-west, then clockwise. */
static const Tile CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
/* A chasm's walls are cut at these depths, so that they can darken along a curve. */
static const float CHASM_CUTS[] = {1.25f, 3};

static uint8_t patch_index(const Builder *builder, Tile tile) {
    return (uint8_t)((tile.y - builder->origin.y + 1) * PATCH_SIDE + tile.x - builder->origin.x +
                     1);
}

const Column *builder_column(const Builder *builder, Tile tile) {
    return &builder->columns[patch_index(builder, tile)];
}

static void add_seam(Seams *seams, float height) {
    int place = 0;
    while (place < seams->count && seams->heights[place] < height)
        place++;
    if (place < seams->count && seams->heights[place] == height)
        return;
    for (int i = seams->count++; i > place; i--)
        seams->heights[i] = seams->heights[i - 1];
    seams->heights[place] = height;
}

static void add_seams_of(Seams *seams, const Column *column, bool has_sky) {
    const Space space = column->space;
    if (has_sky && !space.sky)
        add_seam(seams, column->top);
    if (column->is_wall)
        return;
    add_seam(seams, space.ground);
    add_seam(seams, space.floor);
    if (!space.sky)
        add_seam(seams, space.roof);
    for (int i = 0; i < COUNT_OF(CHASM_CUTS); i++)
        if (space.floor - CHASM_CUTS[i] > space.ground)
            add_seam(seams, space.floor - CHASM_CUTS[i]);
}

void builder_start(Builder *builder, Mesh *mesh, const World *world, int column, int row) {
    const bool has_sky = world->level->has_sky;
    builder->mesh = mesh;
    builder->world = world;
    builder->origin = (Tile){column * CRL_SUBCHUNK, row * CRL_SUBCHUNK};
    mesh->quads.count = mesh->tags.count = 0;
    for (int i = 0; i < PATCH_NONE; i++) {
        const Tile tile = {builder->origin.x + i % PATCH_SIDE - 1,
                           builder->origin.y + i / PATCH_SIDE - 1};
        const bool is_wall = world_is_wall(world, tile);
        builder->columns[i] = (Column){is_wall ? (Space){0} : space_at(world, tile), is_wall,
                                       has_sky ? top_at(world, tile) : 0};
    }
    for (int y = 0; y <= CRL_SUBCHUNK; y++) {
        for (int x = 0; x <= CRL_SUBCHUNK; x++) {
            builder->seams[y][x].count = 0;
            for (int n = 0; n < 4; n++)
                add_seams_of(&builder->seams[y][x],
                             &builder->columns[(y + n / 2) * PATCH_SIDE + x + n % 2], has_sky);
        }
    }
}

static Vec3 corner_of(Tile tile, int corner) {
    return (Vec3){(float)(tile.x + CORNERS[corner].x), 0, (float)(tile.y + CORNERS[corner].y)};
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

    Vertex vertex = {.position = corner_of(own, corner),
                     .flat = patch->baked[patch_index(builder, own)],
                     .flat_glow = patch->glow[patch_index(builder, own)],
                     .shade = !clear[1] && !clear[2],
                     .exposure = builder_column(builder, own)->space.sky ? UNDER_SKY : UNDER_ROOF};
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

void builder_enter(Builder *builder, Tile tile, const Patch *patch) {
    builder->tile = tile;
    for (int corner = 0; corner < 4; corner++)
        builder->corners[corner] = light_corner(builder, patch, corner);
}

void builder_go_outside(Builder *builder, Tile tile) {
    const Rgb sky = level_sky_glow(builder->world->level);
    builder->tile = tile;
    for (int corner = 0; corner < 4; corner++)
        builder->corners[corner] =
            (Vertex){.position = corner_of(tile, corner),
                     .flat = sky,
                     .smooth = sky,
                     .around = {PATCH_NONE, PATCH_NONE, PATCH_NONE, PATCH_NONE},
                     .flat_glow = sky,
                     .smooth_glow = sky,
                     .exposure = OVER_ROOFS};
}

static void add_quad(Builder *builder, Quad quad, Surface surface, bool level) {
    const Space space = builder_column(builder, builder->tile)->space;
    const bool fades = terrain_is(builder->world, builder->tile, TRAIT_BOTTOMLESS);
    for (Vertex *corner = quad.corners; corner < quad.corners + 4; corner++) {
        const float depth = fades ? (space.floor - corner->position.y) / CHASM_DEPTH : 0;
        corner->tint = surface.tint;
        corner->flow = surface.flow;
        /* The shader then takes a lamp that is off to one side to be further that way. */
        for (int axis = 0; axis < 3 && surface.raked; axis++)
            corner->across[axis] *= 3;
        corner->depth = (int8_t)(clamp(depth, 0, 1) * 100 + 0.5f);
        /* A bank is lit by what lies in it, wherever the lamps are. */
        corner->loose &= corner->position.y >= space.floor;
    }
    const Tile local = {builder->tile.x - builder->origin.x, builder->tile.y - builder->origin.y};
    ARRAY_PUSH(builder->mesh->quads, quad);
    ARRAY_PUSH(builder->mesh->tags, (QuadTag){(uint16_t)surface.texture,
                                              (uint8_t)(local.y * CRL_SUBCHUNK + local.x), level});
}

void builder_add_level(Builder *builder, const Vertex outline[4], float height, bool faces_up,
                       Surface surface) {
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
    quad_orient(&quad);
    add_quad(builder, quad, surface, true);
}

/* Returns the next height above `from`, up to `top`, at which an upright edge needs a corner. */
static float next_seam(const Builder *builder, Vec3 from, float top) {
    if (from.x != floorf(from.x) || from.z != floorf(from.z))
        return top;
    const Seams *seams =
        &builder->seams[(int)from.z - builder->origin.y][(int)from.x - builder->origin.x];
    for (int i = 0; i < seams->count; i++)
        if (seams->heights[i] > from.y)
            return fminf(seams->heights[i], top);
    return top;
}

static void set_height(Vertex *vertex, float height, Surface surface) {
    vertex->position.y = height;
    vertex->uv[1] = (surface.foot - height) / (1 - surface.squeeze);
}

void builder_add_upright(Builder *builder, Vertex left, Vertex right, float bottom, float top,
                         Surface surface) {
    if (top <= bottom)
        return;
    left.uv[0] = 0;
    right.uv[0] =
        fabsf(right.position.x - left.position.x) + fabsf(right.position.z - left.position.z);
    Quad quad = {{left, right, right, left}};
    Vertex *corners = quad.corners;
    for (int i = 0; i < 4; i++)
        set_height(&corners[i], i < 2 ? bottom : top, surface);
    quad_orient(&quad);
    /* Its two edges climb from seam to seam. Once one has arrived, the rest are triangles. */
    while (corners[0].position.y < top || corners[1].position.y < top) {
        for (int i = 0; i < 2; i++)
            set_height(&corners[3 - i], next_seam(builder, corners[i].position, top), surface);
        add_quad(builder, quad, surface, false);
        corners[0] = corners[3];
        corners[1] = corners[2];
    }
}
