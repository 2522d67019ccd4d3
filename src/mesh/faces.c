#include "mesh/builder.h"

#include <stdlib.h>

#define RISER_SHADE 0.7f /* Ambient light has no direction, so this alone sets a step off. */
#define SEAM_SHADE 0.3f  /* Of the edges round a secret door. */
#define HIGHEST_EYE (MOST_RISE + EYE_HEIGHT + 0.1f)

enum { WALL_SEARCH = 24 };

/* A wall's texture stands on the wall's own rise, so that it runs on unbroken behind steps. */
static Surface surface_of(const Part *look) {
    return (Surface){look->texture, look->tint, .foot = look->rise};
}

static Surface shaded(Surface surface, float share) {
    surface.tint = rgb_scale(surface.tint, share);
    return surface;
}

/* What a tile shows from above or, if it is a wall, from the side. */
static Surface ground_of(const World *world, Tile tile) {
    Surface ground = surface_of(world_look(world, tile));
    if (terrain_is(world, tile, TRAIT_SUNKEN) && !terrain_is(world, tile, TRAIT_BOTTOMLESS))
        ground.flow = terrain_is(world, tile, TRAIT_BURNS) ? 1.0f : 2.0f;
    return ground;
}

static Surface roof_of(const World *world, Tile tile) {
    const Part *look = world_look(world, tile);
    return (Surface){look->roof, look->roof_tint};
}

/* It goes by the level as it was made, so that no bomb changes the look of a far lintel. */
const Part *wall_beside(const Level *level, Tile tile, int side) {
    const Tile along = COMPASS[(side + 1) % 2];
    for (int n = 2; n < 2 * WALL_SEARCH; n++) {
        const int steps = n % 2 ? n / 2 : -n / 2;
        const Part *terrain =
            &level_entry_at(level, (Tile){tile.x + along.x * steps, tile.y + along.y * steps})
                 ->terrain;
        if (kind_is(terrain->kind, TRAIT_OPAQUE))
            return terrain;
    }
    return &level->entries.items[ENTRY_OUTSIDE].terrain;
}

/* What a tile is made of where it is seen from one side, above or below its opening. */
static Surface masonry_of(const World *world, Tile tile, int side) {
    return world_is_wall(world, tile) ? ground_of(world, tile)
                                      : surface_of(wall_beside(world->level, tile, side));
}

int door_texture(Cover cover) {
    return built_in_texture(span_of(cover == COVER_LOCKED_DOOR   ? "door_locked"
                                    : cover == COVER_SEALED_DOOR ? "door_sealed"
                                                                 : "door"));
}

/* A door between two walls stands back in its tile. Its porch is lit as the tile in front is. */
static void add_door(Builder *builder, int side) {
    const World *world = builder->world;
    const Tile door = tile_step(builder->tile, side);
    const Tile left_wall = tile_step(door, (side + 3) % 4),
               right_wall = tile_step(door, (side + 1) % 4);
    const Space space = builder_column(builder, door)->space;
    const bool secret = world_cover(world, door) == COVER_SECRET_DOOR;
    const float shade = secret ? SEAM_SHADE : 1;
    Vertex left = builder->corners[side], right = builder->corners[(side + 1) % 4];
    Vertex back_left = left, back_right = right;
    if (world_is_wall(world, left_wall) && world_is_wall(world, right_wall)) {
        const Vec3 inwards = {(float)COMPASS[side].x, 0, (float)COMPASS[side].y};
        back_left.position = vec3_along(left.position, inwards, door_recess(secret));
        back_right.position = vec3_along(right.position, inwards, door_recess(secret));
        back_left.shade = back_right.shade = 1;
        const Vertex porch[4] = {back_left, back_right, right, left};
        builder_add_level(builder, porch, space.ground, true,
                          shaded(ground_of(world, door), shade));
        builder_add_level(builder, porch, space.roof, false, shaded(roof_of(world, door), shade));
        left.loose = right.loose = back_left.loose = back_right.loose = true;
        builder_add_upright(builder, left, back_left, space.ground, space.roof,
                            shaded(ground_of(world, left_wall), shade));
        builder_add_upright(builder, back_right, right, space.ground, space.roof,
                            shaded(ground_of(world, right_wall), shade));
        back_left.shade = back_right.shade = 0;
        back_left.loose = back_right.loose = false;
    }
    const Surface leaves = {door_texture(world_cover(world, door)),
                            {1, 1, 1},
                            .foot = space.floor,
                            .squeeze = 1 - (space.roof - space.floor) / DOOR_HEIGHT};
    Surface panel = masonry_of(world, door, side);
    panel.raked = true;
    builder_add_upright(builder, back_left, back_right, space.ground, space.roof,
                        secret ? panel : leaves);
}

/* A step or a bank is of the floor above it, a cliff is of masonry, and a liquid pours over. */
static Surface riser_of(const Builder *builder, int side) {
    const World *world = builder->world;
    const Tile next = tile_step(builder->tile, side);
    const Surface ground = ground_of(world, next);
    if (ground.flow > 0)
        return ground;
    return is_cliff(world->level, builder->tile, next) ? masonry_of(world, next, side)
                                                       : shaded(ground, RISER_SHADE);
}

static void add_side(Builder *builder, int side) {
    const World *world = builder->world;
    const Tile tile = tile_step(builder->tile, side);
    const Space own = builder_column(builder, builder->tile)->space;
    const Column *next = builder_column(builder, tile);
    const float top = !own.sky ? own.roof : next->space.sky ? INFINITY : next->top;
    /* Between these two heights the side is open, or is a door. */
    const float sill = next->is_wall ? top : fminf(next->space.ground, top);
    const float lintel =
        next->is_wall || next->space.sky ? top : fmaxf(next->space.roof, own.ground);
    Vertex left = builder->corners[side], right = builder->corners[(side + 1) % 4];
    left.loose = right.loose = !tile_is_filled(world, tile);

    float bottom = own.ground;
    if (terrain_is(world, builder->tile, TRAIT_BOTTOMLESS) &&
        !terrain_is(world, tile, TRAIT_BURNS | TRAIT_SLOWS)) {
        bottom = fmaxf(fminf(own.floor, sill), own.ground);
        builder_add_upright(builder, left, right, own.ground, bottom,
                            ground_of(world, builder->tile));
    }
    if (sill > bottom)
        builder_add_upright(builder, left, right, bottom, sill,
                            next->is_wall ? ground_of(world, tile) : riser_of(builder, side));
    if (lintel < top)
        builder_add_upright(builder, left, right, lintel, top, masonry_of(world, tile, side));
    if (!next->is_wall && tile_is_filled(world, tile))
        add_door(builder, side);
}

static void add_inside(Builder *builder) {
    const World *world = builder->world;
    const Space space = builder_column(builder, builder->tile)->space;
    const bool bottomless = terrain_is(world, builder->tile, TRAIT_BOTTOMLESS);
    builder_add_level(builder, builder->corners, space.ground, true,
                      shaded(ground_of(world, builder->tile), !bottomless));
    if (!space.sky)
        builder_add_level(builder, builder->corners, space.roof, false,
                          roof_of(world, builder->tile));
    for (int side = 0; side < 4; side++)
        add_side(builder, side);
}

/* What shows of a wall or a room from under the sky, over the tops of its neighbours. */
static void add_outside(Builder *builder) {
    const World *world = builder->world;
    const float top = builder_column(builder, builder->tile)->top;
    if (top < HIGHEST_EYE)
        builder_add_level(builder, builder->corners, top, true,
                          masonry_of(world, builder->tile, 0));
    for (int side = 0; side < 4; side++) {
        const Column *next = builder_column(builder, tile_step(builder->tile, side));
        if (!next->space.sky && next->top < top)
            builder_add_upright(builder, builder->corners[(side + 1) % 4], builder->corners[side],
                                next->top, top, masonry_of(world, builder->tile, side));
    }
}

void mesh_build(Mesh *mesh, const World *world, int column, int row, const Patch *patch) {
    Builder builder;
    builder_start(&builder, mesh, world, column, row);
    for (int i = 0; i < CRL_SUBCHUNK * CRL_SUBCHUNK; i++) {
        const Tile tile = {builder.origin.x + i % CRL_SUBCHUNK,
                           builder.origin.y + i / CRL_SUBCHUNK};
        if (!tile_is_filled(world, tile)) {
            builder_enter(&builder, tile, patch);
            add_inside(&builder);
        }
        if (world->level->has_sky && !builder_column(&builder, tile)->space.sky) {
            builder_go_outside(&builder, tile);
            add_outside(&builder);
        }
    }
}

void mesh_free(Mesh *mesh) {
    free(mesh->quads.items);
    free(mesh->tags.items);
    *mesh = (Mesh){0};
}
