/* Things that are boxes. They are drawn as walls are, but lit here, afresh for each frame. */
#include "scene/parts.h"

typedef struct Box {
    Point centre, half;
    float bottom, top;
    int texture;
} Box;

static void add_face(Scene *scene, const Box *box, const Vec3 corners[4], Rgb light) {
    static const float uvs[4][2] = {{0, 0}, {1, 0}, {1, -1}, {0, -1}};
    /* Doors and blocks are painted two tiles tall. */
    const float painted_height = box->top - box->bottom >= 0.99f ? 2 : 1;
    const float v_scale =
        box->top - box->bottom < 0.3f && corners[0].y != corners[2].y ? 0.125f : painted_height;
    Quad quad;
    for (int i = 0; i < 4; i++)
        quad.corners[i] = (Vertex){.position = corners[i],
                                   .uv = {uvs[i][0], uvs[i][1] * v_scale},
                                   .tint = {1, 1, 1},
                                   .flat = light,
                                   .smooth = light,
                                   .around = {PATCH_NONE, PATCH_NONE, PATCH_NONE, PATCH_NONE}};
    ARRAY_PUSH(scene->props.quads, quad);
    ARRAY_PUSH(scene->props.tags, (QuadTag){(uint8_t)box->texture});
}

static Rgb light_near(const Moment *moment, Point at) {
    return light_at(moment->game->world, at, moment->layers, moment->smoothing);
}

static void add_box(Scene *scene, const Moment *moment, const Box *box) {
    const World *world = moment->game->world;
    const Point c = box->centre, h = box->half;
    /* Anticlockwise from above, so that corner n and the next bound the side that faces 3 - n. */
    const Point plan[4] = {{c.x - h.x, c.y - h.y},
                           {c.x - h.x, c.y + h.y},
                           {c.x + h.x, c.y + h.y},
                           {c.x + h.x, c.y - h.y}};
    Vec3 top[4], underside[4];
    for (int i = 0; i < 4; i++) {
        const Point left = plan[i], right = plan[(i + 1) % 4];
        const Tile out = COMPASS[3 - i];
        Point faced = point_along(c, (Point){(float)out.x, (float)out.y}, 1);
        if (world_is_opaque(world, tile_at(faced)))
            faced = c;
        add_face(scene, box,
                 (Vec3[]){vec3_over(left, box->bottom), vec3_over(right, box->bottom),
                          vec3_over(right, box->top), vec3_over(left, box->top)},
                 light_near(moment, faced));
        top[i] = vec3_over(left, box->top);
        underside[3 - i] = vec3_over(left, box->bottom);
    }
    if (box->top < moment->game->level->header.height)
        add_face(scene, box, top, light_near(moment, c));
    if (box->bottom > 0)
        add_face(scene, box, underside, light_near(moment, c));
}

static int texture_named(const char *name) {
    return built_in_texture(span_of(name));
}

/* A shut door is part of the mesh. This is the same door on its way up into the roof. */
static Box rising_door(const Moment *moment, const Thing *door) {
    const Game *game = moment->game;
    const float roof = game->level->header.height, raised = lift_of(moment, door) * (roof - 0.15f);
    Box box = {door->at,
               {0.499f, 0.499f},
               raised,
               raised + roof,
               door_texture(door_cover(thing_part(game, door)))};
    for (int side = 0; side < 2; side++)
        if (world_is_wall(game->world, tile_step(door->tile, side)) &&
            world_is_wall(game->world, tile_step(door->tile, side + 2)))
            *(side == 0 ? &box.half.x : &box.half.y) = 0.5f - DOOR_RECESS;
    return box;
}

void props_add_thing(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    Box box = {thing_between_ticks(game, index, moment->share)};
    if (thing->kind == KIND_CRATE) {
        box = (Box){box.centre, {0.4f, 0.4f}, 0, CRATE_HEIGHT, texture_named("crate")};
    } else if (thing->kind == KIND_BLOCK) {
        box = (Box){
            box.centre, {0.499f, 0.499f}, 0, game->level->header.height, texture_named("block")};
    } else if (thing->kind == KIND_BRIDGE && thing->timer > 0) {
        const float top = mix(LIQUID_LEVEL - 0.02f, 0.004f, lift_of(moment, thing));
        box = (Box){box.centre, {0.499f, 0.499f}, top - 0.14f, top, texture_named("bridge")};
    } else if (thing->kind == KIND_DOOR && (thing->on || thing->timer > 0)) {
        box = rising_door(moment, thing);
    } else {
        return;
    }
    add_box(scene, moment, &box);
}
