/* Stands a model in its tile: turns it, fits it under the roof, and keeps it out of the eye. */
#include "scene/furniture.h"

#include "scene/parts.h"

#define FOOT_HEIGHT 0.35f
#define OWN_LIGHT 1.4f

enum { SOUTH = 2 };

static const Rgb PLAIN_GEM = {0.3f, 0.75f, 1};

/* It goes by the level as written, so that nothing turns when a wall beside it is blown up. */
static bool had_wall(const Game *game, Tile tile, int side) {
    return kind_is(level_entry_at(game->level, tile_step(tile, side % 4))->terrain.kind,
                   TRAIT_OPAQUE);
}

/* The open side with a wall behind it, or else any open side. South comes first, then north. */
static int open_side(const Game *game, Tile tile) {
    static const int sides[] = {SOUTH, 0, 1, 3};
    for (int n = 0; n < 8; n++) {
        const int side = sides[n % 4];
        if (!had_wall(game, tile, side) && (n >= 4 || had_wall(game, tile, side + 2)))
            return side;
    }
    return SOUTH;
}

static float degrees_of(const Game *game, const Thing *thing, Turn turn) {
    const Part *part = thing_part(game, thing);
    if (turn == TURN_BY_KEY || key_given(KINDS[part->kind].keys, part->given, "facing"))
        return part->facing;
    if (turn == TURN_BY_CHANCE)
        return (float)(hash_tile(thing->tile.x, thing->tile.y) % 360);
    const int side = open_side(game, thing->tile);
    const int lean = had_wall(game, thing->tile, side + 3) - had_wall(game, thing->tile, side + 1);
    const bool cornered = turn == TURN_FROM_CORNER && had_wall(game, thing->tile, side + 2);
    return (float)(90 * side + (cornered ? 45 * lean : 0));
}

/* Gems have the hue of their thing's halo, or else of the glow that their own tile gives. */
static Rgb gem_color(const Pose *pose) {
    const Rgb glow = world_entry(pose->game->world, pose->thing->tile)->glow;
    const Rgb color = rgb_max(pose->halo) > 0 ? pose->halo : rgb_max(glow) > 0 ? glow : PLAIN_GEM;
    return rgb_scale(color, 1 / rgb_max(color));
}

static Stand stand_of(Scene *scene, const Moment *moment, const Pose *pose,
                      const Furniture *furniture) {
    const Thing *thing = pose->thing;
    const Space space = moment->space;
    const float room = space.roof - space.ground;
    Stand stand = stand_at(scene, moment, thing->at);
    stand.ahead = heading(degrees_of(moment->game, thing, furniture->turn));
    stand.base = furniture->hangs ? space.roof : space.ground;
    stand.scale = fminf(space.sky ? INFINITY : room / furniture->height, pose->part->size);
    if (furniture->turn == TURN_BY_CHANCE)
        stand.scale *= mix(0.8f, 1, (float)(hash_tile(thing->tile.x, thing->tile.y) >> 24) / 255);
    if (furniture->reaches_roof)
        stand.stretch = room - furniture->height * stand.scale;
    /* It is brightest from above, and then from its front and its right. */
    stand.key = vec3_over(
        point_along(point_along((Point){0}, stand.ahead, 0.16f), stand_right(&stand), 0.26f), 0.4f);
    stand.color = gem_color(pose);
    /* What shines within a model lights it, though it lights nothing else. */
    const Rgb own = rgb_scale(pose->halo, pose->shines ? OWN_LIGHT : 0);
    stand.light = rgb_add(stand.light, own);
    stand.glow = rgb_add(stand.glow, own);
    return stand;
}

static bool holds_eye(const Stand *stand, const Furniture *furniture) {
    const Camera *camera = stand->moment->camera;
    const Point off = point_along(camera->at, stand->at, -1);
    const float height = furniture->height * stand->scale + stand->stretch;
    const float middle = stand->base + (furniture->hangs ? -height : height) / 2;
    return fabsf(camera->height - middle) < height / 2 + NEAR_PLANE &&
           fmaxf(fabsf(point_dot(off, stand->ahead)), fabsf(point_dot(off, stand_right(stand)))) <
               furniture->clearance * fmaxf(stand->scale, 1);
}

static bool is_foot(const Limb *limb) {
    for (int n = 0; n < limb->count; n++)
        if (limb->rings[n].centre[UP] < 0 || limb->rings[n].centre[UP] > FOOT_HEIGHT)
            return false;
    return true;
}

static Vec3 way_in_level(const Stand *stand, const float own[3]) {
    return vec3_along(stand_place(stand, own), vec3_over(stand->at, stand->base), -1);
}

static void add_plane(const Stand *stand, const Plane *plane, Sprite sprite) {
    const Camera *camera = stand->moment->camera;
    sprite.foot = stand_place(stand, plane->foot);
    sprite.up = way_in_level(stand, plane->up);
    sprite.across = way_in_level(stand, plane->across);
    if (vec3_dot(sprite.across, sprite.across) == 0)
        sprite.across = vec3_along((Vec3){0}, vec3_over(camera_right(camera), 0), sprite.up.y);
    const Point to_eye = {camera->at.x - sprite.foot.x, camera->at.y - sprite.foot.z};
    if (!plane->one_sided || point_dot(to_eye, stand->ahead) > 0)
        scene_add_sprite(stand->scene, stand->moment, sprite);
}

static void add_planes(Stand stand, const Plane *planes, Sprite sprite) {
    for (int turn = 0; turn < 4; turn++) {
        for (const Plane *plane = planes; plane->up[UP] != 0; plane++)
            if (turn == 0 || plane->fourfold)
                add_plane(&stand, plane, sprite);
        stand.ahead = stand_right(&stand);
    }
}

float furniture_add(Scene *scene, const Moment *moment, const Pose *pose, Sprite sprite) {
    const Picture *picture = sheet_picture(sprite.sheet);
    const Furniture *furniture = FURNITURE[picture->model];
    if (furniture->hangs && moment->space.sky)
        return 0;
    const Stand stand = stand_of(scene, moment, pose, furniture);
    /* From inside, a model is only scraps of its faces. */
    const bool entered = holds_eye(&stand, furniture);
    for (const Limb *limb = furniture->limbs; limb && limb->sides > 0; limb++)
        if (!entered || is_foot(limb))
            model_add_limb(stand, limb);
    if (picture->trim > 0)
        sprite.sheet = sheet_for(pose->thing->kind, picture->trim);
    if (furniture->planes && (!entered || furniture->keeps_planes))
        add_planes(stand, furniture->planes, sprite);
    return stand.scale;
}
