#include "editor/aim.h"

/* These are in tiles. A thing counts as a post in the middle of its tile. */
#define REACH 48.0f
#define STRIDE 0.02f
#define POST_RADIUS 0.45f
#define POST_HEIGHT 1.5f
#define NEAREST_SHOWN 0.05f

enum { LINE_PIECES = 24 };

static Vec3 eye_of(const Camera *camera) {
    return vec3_over(camera->at, camera->height);
}

static Vec3 ray_through(const ViewPane *view, Point pointer) {
    Vec3 rays[3];
    camera_rays(view->camera, rays);
    const Vec3 ray = vec3_along(
        vec3_along(rays[2], rays[0], 2 * (pointer.x - view->box.x) / view->box.width - 1), rays[1],
        1 - 2 * (pointer.y - view->box.y) / view->box.height);
    return vec3_along((Vec3){0}, ray, 1 / sqrtf(vec3_dot(ray, ray)));
}

static bool project(const ViewPane *view, Vec3 at, Point *point) {
    Vec3 rays[3];
    camera_rays(view->camera, rays);
    const Vec3 way = vec3_along(at, eye_of(view->camera), -1);
    const float depth = vec3_dot(way, rays[2]);
    if (depth < NEAREST_SHOWN)
        return false;
    *point = (Point){
        view->box.x +
            view->box.width / 2 * (1 + vec3_dot(way, rays[0]) / vec3_dot(rays[0], rays[0]) / depth),
        view->box.y + view->box.height / 2 *
                          (1 - vec3_dot(way, rays[1]) / vec3_dot(rays[1], rays[1]) / depth)};
    return true;
}

static bool is_in_thing(const World *world, Tile tile, Vec3 at, float floor) {
    return world_is_opaque(world, tile) ||
           (world_entry(world, tile)->thing_count > 0 && at.y < floor + POST_HEIGHT &&
            point_distance((Point){at.x, at.z}, tile_centre(tile)) < POST_RADIUS);
}

Aim aim_at(const ViewPane *view, Point pointer, bool strikes_things) {
    const World *world = view->world;
    const Vec3 eye = eye_of(view->camera), ray = ray_through(view, pointer);
    const Tile own = tile_at(view->camera->at);
    Tile last = own;
    for (int n = 1; (float)n * STRIDE < REACH && !world_is_wall(world, own); n++) {
        const Vec3 at = vec3_along(eye, ray, (float)n * STRIDE);
        Tile tile = tile_at((Point){at.x, at.z});
        tile.y = tile.x == last.x ? tile.y : last.y; /* It crosses one edge at a time. */
        if (world_is_wall(world, tile))
            return (Aim){STRUCK_WALL, tile, {last.x - tile.x, last.y - tile.y}, .height = at.y};
        const Space space = space_at(world, last = tile);
        Point foot;
        if (strikes_things && !tile_equal(tile, own) && is_in_thing(world, tile, at, space.floor) &&
            project(view, vec3_over(tile_centre(tile), space.floor), &foot))
            return (Aim){STRUCK_THING, tile, .height = space.floor,
                         .grip = point_along(pointer, foot, -1)};
        if (at.y < space.floor || (at.y > space.roof && !space.sky))
            return (Aim){STRUCK_GROUND, tile, .height = at.y};
    }
    return (Aim){STRUCK_NOTHING};
}

Aim aim_before_wall(Aim aim) {
    aim.tile = tile_add(aim.tile, aim.outward);
    aim.is_before = true;
    return aim;
}

/* Returns the middle of the wall's face, on the plan. */
static Point face_of(const Aim *aim, Tile tile) {
    const Point outward = {(float)aim->outward.x, (float)aim->outward.y};
    return point_along(tile_centre(tile), outward, aim->is_before ? -0.5f : 0.5f);
}

bool aim_along(const ViewPane *view, const Aim *aim, Tile first, Point pointer, Tile *tile) {
    const Vec3 eye = eye_of(view->camera),
               ray = ray_through(view, point_along(pointer, aim->grip, -1));
    const Vec3 normal = {(float)aim->outward.x, aim->what != STRUCK_WALL, (float)aim->outward.y};
    const float gap =
        vec3_dot(vec3_along(vec3_over(face_of(aim, first), aim->height), eye, -1), normal);
    const float closing = vec3_dot(ray, normal);
    if (gap * closing <= 0 || fabsf(gap) > REACH * fabsf(closing))
        return false;
    const Vec3 at = vec3_along(eye, ray, gap / closing);
    const Tile under = tile_at((Point){at.x, at.z});
    *tile = (Tile){aim->outward.x ? first.x : under.x, aim->outward.y ? first.y : under.y};
    return true;
}

/* Each side is drawn in pieces, and those that leave the view are left out. */
static void outline(const ViewPane *view, Canvas *canvas, const Vec3 corners[4], Ink ink) {
    Point last = {0}, next = {0};
    bool was_inside = false;
    for (int n = 0; n <= 4 * LINE_PIECES; n++) {
        const Vec3 from = corners[n / LINE_PIECES % 4], to = corners[(n / LINE_PIECES + 1) % 4];
        const Vec3 at =
            vec3_along(from, vec3_along(to, from, -1), (float)(n % LINE_PIECES) / LINE_PIECES);
        const bool is_inside = project(view, at, &next) && box_contains(view->box, next);
        if (was_inside && is_inside)
            canvas_line(canvas, last, next, ink);
        was_inside = is_inside;
        last = next;
    }
}

static void outline_flat(const ViewPane *view, Canvas *canvas, Area area, float y, Ink ink) {
    const float left = (float)area.left, right = (float)area.right + 1, top = (float)area.top,
                bottom = (float)area.bottom + 1;
    outline(view, canvas,
            (Vec3[]){{left, y, top}, {right, y, top}, {right, y, bottom}, {left, y, bottom}}, ink);
}

void aim_outline_area(const ViewPane *view, Canvas *canvas, Area area, Ink ink) {
    outline_flat(view, canvas, area, tile_rise(view->world->level, (Tile){area.left, area.top}),
                 ink);
}

void aim_outline(const ViewPane *view, Canvas *canvas, const Aim *aim, Ink ink) {
    if (aim->what == STRUCK_WALL && !aim->is_before) {
        const Space room = space_at(view->world, tile_add(aim->tile, aim->outward));
        const Point along = {(float)aim->outward.y, (float)aim->outward.x},
                    middle = face_of(aim, aim->tile);
        const Point one = point_along(middle, along, -0.5f),
                    other = point_along(middle, along, 0.5f);
        outline(view, canvas,
                (Vec3[]){vec3_over(one, room.floor), vec3_over(other, room.floor),
                         vec3_over(other, room.roof), vec3_over(one, room.roof)},
                ink);
    } else if (aim->what == STRUCK_GROUND) {
        outline_flat(view, canvas, area_between(aim->tile, aim->tile), aim->height, ink);
    } else if (aim->what != STRUCK_NOTHING) {
        aim_outline_area(view, canvas, area_between(aim->tile, aim->tile), ink);
    }
}
