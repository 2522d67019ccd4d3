/* Things that are boxes. They are drawn as walls are, but lit here, afresh for each frame. */
#include "scene/parts.h"

#define WHOLE 0.499f /* Half the side of a box that fills its tile. */
#define DECK_TRAVEL 0.32f
#define LEAF_LEFT 0.07f /* Of each leaf of an open door, so that the doorway is still known. */

typedef struct Box {
    Point centre, half;
    float bottom, top;
    int texture;
    const Part *wall; /* It passes for this wall, unless that is NULL. */
    bool opaque;      /* The light map has its shadow, and no light within it. */
    float slid;       /* Of a door's leaf: how far it has moved east or south. */
} Box;

/* `faced` is the point whose light the face takes. */
static void add_face(Scene *scene, const Moment *moment, const Box *box, Quad quad, Point faced) {
    const World *world = moment->game->world;
    const Rgb light = light_at(world, faced, moment->layers, moment->smoothing);
    const Rgb glow = light_at(world, faced, moment->layers & LAYER_GLOW, moment->smoothing);
    for (int i = 0; i < 4; i++) {
        const Vertex *given = &quad.corners[i];
        const Point at = {given->position.x, given->position.z};
        const bool is_covered = box->opaque || world_is_opaque(world, tile_at(at));
        quad.corners[i] =
            (Vertex){.position = given->position,
                     .uv = {given->uv[0], given->uv[1]},
                     .tint = box->wall ? box->wall->tint : (Rgb){1, 1, 1},
                     .flat = light,
                     .smooth = light,
                     .around = {PATCH_NONE, PATCH_NONE, PATCH_NONE, PATCH_NONE},
                     .flat_glow = glow,
                     .smooth_glow = glow,
                     .light_map = light_map_place(at, tile_at(is_covered ? faced : at)),
                     .loose = !box->opaque};
    }
    quad_orient(&quad);
    ARRAY_PUSH(scene->props.quads, quad);
    ARRAY_PUSH(scene->props.tags, (QuadTag){(uint16_t)box->texture});
}

/* Where an upright edge lies across the texture. A leaf shows its part of the whole door. */
static float across_texture(const Box *box, Point edge, Tile out, bool is_right) {
    if (box->slid == 0)
        return is_right;
    const Point off = point_along(edge, tile_centre(tile_at(box->centre)), -1);
    return 0.5f + (off.x - box->slid) * (float)out.y - (off.y - box->slid) * (float)out.x;
}

static void add_box(Scene *scene, const Moment *moment, const Box *box) {
    static const float flat_uvs[4][2] = {{0, 0}, {1, 0}, {1, -1}, {0, -1}};
    const World *world = moment->game->world;
    const Point c = box->centre, h = box->half;
    /* Doors and blocks are painted two tiles tall, and a taller block repeats. */
    const float height = box->top - box->bottom;
    const float painted = box->wall         ? height
                          : height >= 0.99f ? fmaxf(height, 2)
                          : height < 0.3f   ? 0.125f
                                            : 1;
    const float foot = box->wall ? box->wall->rise - tile_rise(world->level, tile_at(c)) : 0;
    /* Anticlockwise from above, so that corner n and the next bound the side that faces 3 - n. */
    const Point plan[4] = {{c.x - h.x, c.y - h.y},
                           {c.x - h.x, c.y + h.y},
                           {c.x + h.x, c.y + h.y},
                           {c.x + h.x, c.y - h.y}};
    Quad top;
    for (int i = 0; i < 4; i++) {
        const Point left = plan[i], right = plan[(i + 1) % 4];
        const Tile out = COMPASS[3 - i];
        const float from = across_texture(box, left, out, false);
        const float to = across_texture(box, right, out, true);
        const Point faced = point_along(c, (Point){(float)out.x, (float)out.y}, 1);
        add_face(scene, moment, box,
                 (Quad){{{vec3_over(left, box->bottom), {from, foot}},
                         {vec3_over(right, box->bottom), {to, foot}},
                         {vec3_over(right, box->top), {to, foot - painted}},
                         {vec3_over(left, box->top), {from, foot - painted}}}},
                 world_is_opaque(world, tile_at(faced)) ? c : faced);
        top.corners[i] = (Vertex){vec3_over(left, box->top), {flat_uvs[i][0], flat_uvs[i][1]}};
    }
    if (box->top < moment->space.roof || moment->space.sky)
        add_face(scene, moment, box, top, c);
}

bool has_walls_at(const World *world, Tile tile, int side) {
    return world_is_wall(world, tile_step(tile, side)) &&
           world_is_wall(world, tile_step(tile, side + 2));
}

static bool is_unshut_door(const Thing *thing) {
    return rules_of(thing)->look.shape == SHAPE_LEAVES && !thing->gone &&
           (thing->on || thing->timer > 0);
}

static Gap gap_of(const Moment *moment, const Thing *door) {
    return (Gap){door->tile, lift_of(moment, door),
                 has_walls_at(moment->game->world, door->tile, 0)};
}

/* A shut door is part of the mesh. This is the same door as two leaves, which slide apart. */
static void add_leaves(Scene *scene, const Moment *moment, const Thing *door) {
    const Game *game = moment->game;
    const Gap gap = gap_of(moment, door);
    const bool recessed = gap.north_south || has_walls_at(game->world, door->tile, 1);
    const float slid = fmaxf(gap.width * (0.5f - LEAF_LEFT), 1e-3f);
    const Part *part = thing_part(game, door);
    const Part *wall = part->secret ? wall_beside(game->level, door->tile, gap.north_south) : NULL;
    const Point half = {(WHOLE - slid) / 2, recessed ? 0.5f - door_recess(part->secret) : WHOLE};
    for (int way = -1; way <= 1; way += 2) {
        const Point along = gap.north_south ? (Point){0, (float)way} : (Point){(float)way, 0};
        add_box(scene, moment,
                &(Box){point_along(door->at, along, slid + half.x),
                       gap.north_south ? (Point){half.y, half.x} : half, 0, moment->space.roof,
                       wall ? wall->texture : texture_of(part), wall, .slid = slid * (float)way});
    }
}

void props_add_thing(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    const Shape shape = rules_of(thing)->look.shape;
    if (shape == SHAPE_SPRITE)
        return;
    const Point at = thing_between_ticks(game, index, moment->share);
    const int texture = texture_of(thing_part(game, thing));
    if (shape == SHAPE_CRATE) {
        add_box(scene, moment, &(Box){at, {0.4f, 0.4f}, 0, CRATE_HEIGHT, texture});
        scene_add_caster(scene, moment,
                         (Caster){vec3_over(at, 0), 0.8f, CRATE_HEIGHT, SHEET_SPARK});
    } else if (shape == SHAPE_PILLAR) {
        add_box(scene, moment,
                &(Box){at, {WHOLE, WHOLE}, 0, moment->space.roof, texture, .opaque = true});
    } else if (shape == SHAPE_DECK && thing->timer > 0) {
        const float top = mix(-DECK_TRAVEL, 0.004f, lift_of(moment, thing));
        add_box(scene, moment, &(Box){at, {WHOLE, WHOLE}, top - 0.14f, top, texture});
    } else if (shape == SHAPE_OPTIC) {
        optics_add_thing(scene, moment, index);
    } else if (is_unshut_door(thing)) {
        add_leaves(scene, moment, thing);
    }
}

void props_add_gaps(Scene *scene, const Moment *moment) {
    const Game *game = moment->game;
    for (int n = 0; n < game->busy.count && scene->gaps.count < CRL_MAX_GAPS; n++)
        if (is_unshut_door(&game->things.items[game->busy.items[n]]))
            ARRAY_PUSH(scene->gaps, gap_of(moment, &game->things.items[game->busy.items[n]]));
}
