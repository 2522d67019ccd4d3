#include "ui/inspector.h"

#include "base/ray.h"
#include "game/explain.h"

#define REACH 200.0f

typedef struct Aim {
    Tile tile;  /* The ray hit this tile. */
    Tile faced; /* Its light is this tile's, which for a wall is the one in front. */
} Aim;

static bool is_in_the_air(const World *world, Tile tile, float height) {
    const Space space = space_at(world, tile);
    return height >= space.ground && (space.sky || height <= space.roof);
}

/* Follows the line of sight until it meets a floor, a roof or anything upright. */
static Aim aim_of(const World *world, const Camera *camera) {
    const float slope = tanf(radians(camera->pitch));
    Ray ray = ray_start(camera->at, camera_ahead(camera));
    Aim aim = {ray.tile, ray.tile};
    for (ray_advance(&ray); ray.distance < REACH && !world_is_opaque(world, aim.tile);
         ray_advance(&ray)) {
        const float height = camera->height + slope * ray.distance;
        if (!is_in_the_air(world, aim.tile, height))
            break;
        if (world_is_opaque(world, ray.tile) || !is_in_the_air(world, ray.tile, height))
            return (Aim){ray.tile, aim.tile};
        aim = (Aim){ray.tile, ray.tile};
    }
    return aim;
}

typedef struct Projected {
    Point at; /* This has not yet been divided by the depth. */
    float depth;
} Projected;

static Projected project(const Matrix *matrix, const Camera *camera, Vec3 position) {
    const float from_eye[4] = {position.x - camera->at.x, position.y - camera->height,
                               position.z - camera->at.y, 1};
    Projected projected = {{0, 0}, 0};
    for (int i = 0; i < 4; i++) {
        projected.at.x += matrix->columns[i][0] * from_eye[i];
        projected.at.y += matrix->columns[i][1] * from_eye[i];
        projected.depth += matrix->columns[i][3] * from_eye[i];
    }
    return projected;
}

static void draw_edge(Canvas *canvas, const Camera *camera, Vec3 from, Vec3 to, Ink ink) {
    const Matrix matrix = camera_matrix(camera);
    const Projected ends[2] = {project(&matrix, camera, from), project(&matrix, camera, to)};
    if (fmaxf(ends[0].depth, ends[1].depth) <= NEAR_PLANE)
        return;
    Point points[2];
    for (int i = 0; i < 2; i++) {
        const Projected end = ends[i], other = ends[1 - i];
        const float cut =
            end.depth < NEAR_PLANE ? (NEAR_PLANE - end.depth) / (other.depth - end.depth) : 0;
        const float depth = fmaxf(end.depth, NEAR_PLANE);
        points[i] = (Point){(1 + mix(end.at.x, other.at.x, cut) / depth) * canvas->width / 2,
                            (1 - mix(end.at.y, other.at.y, cut) / depth) * canvas->height / 2};
    }
    canvas_line(canvas, points[0], points[1], ink);
}

static void draw_outline(Canvas *canvas, const Camera *camera, Tile tile, float bottom, float top,
                         Ink ink) {
    const float x = (float)tile.x, y = (float)tile.y;
    const Point corners[4] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    for (int i = 0; i < 4; i++) {
        const Point from = corners[i], to = corners[(i + 1) % 4];
        draw_edge(canvas, camera, vec3_over(from, bottom), vec3_over(to, bottom), ink);
        if (top > bottom) {
            draw_edge(canvas, camera, vec3_over(from, top), vec3_over(to, top), ink);
            draw_edge(canvas, camera, vec3_over(from, bottom), vec3_over(from, top), ink);
        }
    }
}

void inspector_draw(Canvas *canvas, const Game *game, const Camera *camera, float top,
                    Buffer *text) {
    const Aim aim = aim_of(game->world, camera);
    text->length = 0;
    if (!tile_equal(aim.tile, aim.faced)) {
        describe_tile(text, game, aim.tile);
        buffer_format(text, "\nThis face is lit by ");
    }
    const Blockers blockers = explain_tile(text, game, aim.faced);
    const Space space = space_at(game->world, aim.faced);
    for (int i = 0; i < blockers.count; i++)
        draw_outline(canvas, camera, blockers.tiles[i], space.floor, space.roof,
                     ink_faded(INK_RED, 0.8f));
    draw_outline(canvas, camera, aim.faced, space.floor, space.floor, INK_TEXT);
    canvas_note(canvas, (Point){4, top}, (Point){0, 0}, 640, INK_TEXT, buffer_span(text));
}
