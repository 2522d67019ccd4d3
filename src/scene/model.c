#include "scene/model.h"

enum { MOST_SIDES = 24 };

#define ROUND_WITHIN 5.0f /* Further off, a rod with fewer sides looks the same. */
#define WAIST 0.5f
#define FOLD_SHADE 1.5f

typedef struct Substance {
    Rgb color; /* Or black, for the colour of the stand. */
    Finish finish;
    const char *texture; /* With one, it is drawn as walls are. */
    Point shift;         /* Moves the texture, to bring a part of it to the middle of a face. */
    float stride;        /* Moves it across by this much more for each side. */
    bool sideways;       /* The texture is turned by a quarter. */
    bool shines;
    float flow;
} Substance;

static const Substance SUBSTANCES[] = {
    [STONE] = {{1.1f, 1.1f, 1.1f}, .texture = "flagstones"},
    [FLUTED] = {{1.1f, 1.1f, 1.1f}, .texture = "pillar"},
    [WOOD] = {{1.7f, 1.45f, 1.15f}, .texture = "planks"},
    [BRASS] = {{0.44f, 0.31f, 0.13f}},
    [IRON] = {{0.14f, 0.145f, 0.17f}},
    [SILVER] = {{0.3f, 0.35f, 0.42f}},
    [LENS] = {.shines = true},
    [GLASS] = {.finish = FINISH_GLASS},
    [CRYSTAL] = {{1, 1, 1}, FINISH_CRYSTAL},
    [MARBLE] = {{1.45f, 1.45f, 1.45f}, .texture = "marble", .stride = 0.375f},
    [SLATE] = {{0.95f, 1, 1.05f}, .texture = "marble", .stride = 0.375f},
    [ASHLAR] = {{1.15f, 1.15f, 1.2f}, .texture = "flagstones", .stride = 0.375f},
    [CARVED] = {{1.2f, 1.2f, 1.2f}, .texture = "carved", .shift = {0.25f, 0.06f}, .stride = 0.25f},
    [DRIPSTONE] = {{1.35f, 1.55f, 1.8f}, .texture = "bark", .stride = 0.375f},
    [ROCK] = {{1.05f, 1.05f, 1.05f}, .texture = "cave", .stride = 0.375f},
    [BRONZE] = {{0.8f, 1.2f, 1.1f}, .texture = "marble", .stride = 0.375f},
    [BARK] = {{1.1f, 1.05f, 1}, .texture = "bark", .stride = 0.375f},
    [STAVES] = {{1.3f, 1.2f, 1.1f}, .texture = "planks", .sideways = true, .stride = 0.375f},
    [HOOP] = {{0.6f, 0.63f, 0.72f}, .texture = "marble", .stride = 0.375f},
    [WATER] = {{1.4f, 1.4f, 1.4f}, .texture = "water", .flow = 1},
    [HOLLOW] = {{0.16f, 0.16f, 0.2f}, .texture = "marble"},
    [GEM] = {.shines = true},
};

/* What all the faces of a piece or a limb have in common. */
typedef struct Skin {
    const Stand *stand;
    Material material;
    int sides;
    Vec3 middle; /* Places on its faces count from here. */
    Vec3 eye;
    int texture;
    const Opening *opening;
    Point outline[MOST_SIDES]; /* The corners of a polygon that just holds a circle of radius 1. */
} Skin;

typedef struct Corner {
    Vec3 at;
    float shade;
} Corner;

/* A ring's corners in the level. The first is also the last. */
typedef struct Loop {
    Corner corners[MOST_SIDES + 1];
} Loop;

Stand stand_at(Scene *scene, const Moment *moment, Point at) {
    const World *world = moment->game->world;
    return (Stand){scene,
                   moment,
                   at,
                   .scale = 1,
                   .key = {0.12f, 0.2f, 0.06f},
                   .light = light_at(world, at, moment->layers, moment->smoothing),
                   .glow = light_at(world, at, moment->layers & LAYER_GLOW, moment->smoothing)};
}

Point heading(float degrees) {
    return (Point){sinf(radians(degrees)), -cosf(radians(degrees))};
}

Vec3 stand_place(const Stand *stand, const float own[3]) {
    const Point ahead = point_along(stand->at, stand->ahead, own[AHEAD] * stand->scale);
    return vec3_over(point_along(ahead, stand_right(stand), own[RIGHT] * stand->scale),
                     stand->base + own[UP] * stand->scale + (own[UP] > WAIST ? stand->stretch : 0));
}

Point stand_right(const Stand *stand) {
    return (Point){-stand->ahead.y, stand->ahead.x};
}

static Skin skin_of(const Stand *stand, Material material, int sides, Vec3 middle) {
    const Camera *camera = stand->moment->camera;
    const char *texture = SUBSTANCES[material].texture;
    Skin skin = {stand,
                 material,
                 sides,
                 middle,
                 vec3_over(camera->at, camera->height),
                 texture ? built_in_texture(span_of(texture)) : NO_NAME,
                 &stand->moment->own};
    /* Each corner is the last one turned by a step, whose cosine and sine follow from this. */
    const float slope = tanf(PI / (float)sides), square = slope * slope;
    const Point step = {(1 - square) / (1 + square), 2 * slope / (1 + square)};
    Point corner = {1, slope};
    for (int n = 0; n < sides; n++) {
        skin.outline[n] = corner;
        corner =
            (Point){corner.x * step.x - corner.y * step.y, corner.x * step.y + corner.y * step.x};
    }
    return skin;
}

static void add_textured(const Skin *skin, const Facet *facet, const Corner corners[4], int side) {
    const Stand *stand = skin->stand;
    const Substance *substance = &SUBSTANCES[skin->material];
    const float across = substance->shift.x + substance->stride * (float)side;
    Vertex vertex = {
        .tint = rgb_scale(substance->color, 0.85f + vec3_dot(facet->corners[0].normal, stand->key)),
        .flat = stand->light,
        .smooth = stand->light,
        .around = {PATCH_NONE, PATCH_NONE, PATCH_NONE, PATCH_NONE},
        .flow = substance->flow,
        .flat_glow = stand->glow,
        .smooth_glow = stand->glow,
        .loose = true};
    Quad quad;
    for (int i = 0; i < 4; i++) {
        const Point at = {corners[i].at.x, corners[i].at.z}, place = facet->corners[i].place;
        vertex.position = corners[i].at;
        vertex.uv[substance->sideways] = place.x + 0.5f + across;
        vertex.uv[!substance->sideways] = -place.y - 0.8f + substance->shift.y;
        vertex.shade = corners[i].shade;
        vertex.light_map = light_map_place(at, tile_at(at));
        quad.corners[i] = vertex;
    }
    quad_orient(&quad);
    ARRAY_PUSH(stand->scene->props.quads, quad);
    ARRAY_PUSH(stand->scene->props.tags, (QuadTag){(uint16_t)skin->texture});
}

/* What shines is not shaded by any light, so a gem's faces are told apart by their colour. */
static Rgb face_color(const Skin *skin, Vec3 normal, float shade) {
    const Rgb own = SUBSTANCES[skin->material].color;
    if (skin->material != GEM)
        return rgb_max(own) > 0 ? own : skin->stand->color;
    const float bright = (0.72f + 0.75f * vec3_dot(normal, skin->stand->key)) * (1 - shade / 4);
    const float glint = fmaxf(bright - 0.8f, 0) / 2;
    return rgb_add(rgb_scale(skin->stand->color, bright), (Rgb){glint, glint, glint});
}

/* The corners run anticlockwise. */
static void add_face(const Skin *skin, const Corner corners[4], int side) {
    const Vec3 outward = vec3_cross(vec3_along(corners[2].at, corners[0].at, -1),
                                    vec3_along(corners[3].at, corners[1].at, -1));
    if (vec3_dot(outward, vec3_along(skin->eye, corners[0].at, -1)) <= 0 ||
        !opening_shows(skin->opening, skin->stand->moment->camera->at,
                       (Vec3[]){corners[0].at, corners[1].at, corners[2].at, corners[3].at}))
        return;
    const Substance *substance = &SUBSTANCES[skin->material];
    const Vec3 normal = vec3_unit(outward);
    const Vec3 across = fabsf(normal.y) < 0.99f ? vec3_unit((Vec3){normal.z, 0, -normal.x})
                                                : vec3_over(skin->stand->ahead, 0);
    const Vec3 up = vec3_cross(normal, across), first = vec3_along(corners[0].at, skin->middle, -1);
    /* A lens has no normal, which tells the shader that it shines by itself. */
    FacetVertex vertex = {.normal = substance->shines ? (Vec3){0} : normal,
                          .half = {fabsf(vec3_dot(first, across)), fabsf(vec3_dot(first, up))},
                          .color = face_color(skin, normal, corners[0].shade),
                          .light = skin->stand->light};
    Facet facet;
    for (int i = 0; i < 4; i++) {
        const Vec3 off = vec3_along(corners[i].at, skin->middle, -1);
        vertex.position = corners[i].at;
        vertex.place = (Point){vec3_dot(off, across), vec3_dot(off, up)};
        facet.corners[i] = vertex;
    }
    if (substance->texture)
        add_textured(skin, &facet, corners, side);
    else
        ARRAY_PUSH(skin->stand->scene->facets[substance->finish], facet);
}

static void add_band(const Skin *skin, const Corner *low, const Corner *high) {
    for (int n = 0; n < skin->sides; n++)
        add_face(skin, (Corner[]){low[n], low[n + 1], high[n + 1], high[n]}, n);
}

static void add_end(const Skin *skin, const Corner *loop, bool is_last) {
    for (int n = 1; n + 1 < skin->sides; n += 2)
        add_face(
            skin,
            (Corner[]){loop[0], loop[is_last ? n : n + 2], loop[n + 1], loop[is_last ? n + 2 : n]},
            0);
}

static void add_piece(const Stand *stand, const Piece *piece) {
    const Skin skin =
        skin_of(stand, piece->material, piece->sides, stand_place(stand, piece->centre));
    Loop ends[2] = {0};
    for (int end = 0; end < 2; end++) {
        const float radius = 1 - piece->taper * (float)end;
        for (int n = 0; n < piece->sides; n++) {
            const Point corner = skin.outline[n];
            const float out[3] = {end ? 1.0f : -1.0f, radius * corner.x, radius * corner.y};
            float own[3];
            for (int axis = 0; axis < 3; axis++)
                own[axis] = piece->centre[axis] +
                            piece->half[axis] * out[(axis + 3 - (int)piece->axis) % 3];
            ends[end].corners[n].at = stand_place(stand, own);
        }
        ends[end].corners[piece->sides] = ends[end].corners[0];
    }
    add_band(&skin, ends[0].corners, ends[1].corners);
    /* What is seen through is open at its ends. */
    for (int end = 0; end < 2 && !piece->tube && SUBSTANCES[piece->material].finish == FINISH_METAL;
         end++)
        add_end(&skin, ends[end].corners, end);
}

void model_add_pieces(Stand stand, Point ahead, const Piece *pieces) {
    const bool is_far = point_distance(stand.at, stand.moment->camera->at) > ROUND_WITHIN;
    stand.ahead = ahead;
    for (; pieces->sides > 0 && !opening_is_none(stand.moment->own); pieces++) {
        Piece piece = *pieces;
        if (is_far && piece.sides >= 8)
            piece.sides = piece.sides > 8 ? 8 : 6;
        add_piece(&stand, &piece);
        piece.centre[RIGHT] *= -1;
        if (piece.paired)
            add_piece(&stand, &piece);
    }
}

/* `hand` is 1, or -1 for a limb's twin. Past either end it gives the ring at that end. */
static Vec3 ring_centre(const Stand *stand, const Limb *limb, int ring, float hand) {
    const float *own = limb->rings[clamp_int(ring, 0, limb->count - 1)].centre;
    return stand_place(stand, (float[]){own[AHEAD], own[UP], own[RIGHT] * hand});
}

static Loop loop_of(const Skin *skin, const Limb *limb, int number, float hand) {
    const Stand *stand = skin->stand;
    const Ring *ring = &limb->rings[number];
    const Vec3 centre = ring_centre(stand, limb, number, hand);
    const Vec3 up = {0, 1, 0}, ahead = vec3_over(stand->ahead, 0);
    Vec3 along = limb->forward ? ahead : up, front = limb->forward ? up : ahead;
    if (limb->bent) {
        along = vec3_unit(vec3_along(ring_centre(stand, limb, number + 1, hand),
                                     ring_centre(stand, limb, number - 1, hand), -1));
        front = vec3_unit(vec3_along(front, along, -vec3_dot(front, along)));
    }
    const Vec3 side = vec3_cross(front, along);
    Loop loop = {0};
    for (int n = 0; n < limb->sides; n++) {
        const Point out = skin->outline[n];
        const bool folded = limb->folds > 0 && n % 2;
        const float scale = stand->scale * (folded ? 1 - limb->folds : 1);
        loop.corners[n] = (Corner){vec3_along(vec3_along(centre, side, out.x * ring->width * scale),
                                              front, out.y * ring->depth * scale),
                                   ring->shade + (folded ? FOLD_SHADE : 0)};
    }
    loop.corners[limb->sides] = loop.corners[0];
    return loop;
}

static void add_skin(const Skin *skin, const Limb *limb, float hand) {
    Loop low = loop_of(skin, limb, 0, hand);
    for (int ring = 1; ring < limb->count; ring++) {
        const Loop high = loop_of(skin, limb, ring, hand);
        add_band(skin, low.corners, high.corners);
        low = high;
    }
    if (limb->lidded)
        add_end(skin, low.corners, true);
}

/* Whichever way it is turned. */
static bool keeps_to_its_tile(const Limb *limb, float scale) {
    for (const Ring *ring = limb->rings; ring < limb->rings + limb->count; ring++)
        if (hypotf(fabsf(ring->centre[AHEAD]) + ring->depth,
                   fabsf(ring->centre[RIGHT]) + ring->width) > 0.5f / scale)
            return false;
    return true;
}

void model_add_limb(Stand stand, const Limb *limb) {
    const Opening *opening =
        keeps_to_its_tile(limb, stand.scale) ? &stand.moment->own : &stand.moment->round;
    if (opening_is_none(*opening))
        return;
    const float low = ring_centre(&stand, limb, 0, 1).y;
    const float high = ring_centre(&stand, limb, limb->count - 1, 1).y;
    Skin skin = skin_of(&stand, limb->material, limb->sides, vec3_over(stand.at, (low + high) / 2));
    skin.opening = opening;
    for (int turn = 0; turn < (limb->fourfold ? 4 : 1); turn++) {
        add_skin(&skin, limb, 1);
        if (limb->paired)
            add_skin(&skin, limb, -1);
        stand.ahead = stand_right(&stand);
    }
}
