/* The shape of each piece of furniture, in tiles. A ring is {{ahead, up, right}, depth, width,
 * shade}. Ends that are buried in the floor or in another limb are left open. */
#include "scene/furniture.h"

/* clang-format off */
#define LIMBS(...) .limbs = (const Limb[]){__VA_ARGS__, {0}}
#define PLANES(...) .planes = (const Plane[]){__VA_ARGS__, {{0}}}
#define RINGS(...) (const Ring[]){__VA_ARGS__}, sizeof((const Ring[]){__VA_ARGS__}) / sizeof(Ring)
#define ROUND(up, radius, shade) {{0, up, 0}, radius, radius, shade}
#define JOINT(ahead, up, right, radius, shade) {{ahead, up, right}, radius, radius, shade}
#define POINT 0.003f /* The radius of a tip. A face with an edge of no length has no normal. */

/* A sheet that faces ahead, and one that turns to the eye. */
#define FRONT(ahead, up, side) {ahead, up, 0}, {0, 0, -(side)}, {0, side, 0}, .one_sided = true
#define SWIVEL(up, side) {{0, up, 0}, {0}, {0, side, 0}}
/* Three upright sheets through one line, so that from any side one is seen nearly face on. */
#define STAR(up, side, height) \
    {{0, up, 0}, {0, 0, side}, {0, height, 0}}, \
    {{0, up, 0}, {0.866f * (side), 0, -0.5f * (side)}, {0, height, 0}}, \
    {{0, up, 0}, {-0.866f * (side), 0, -0.5f * (side)}, {0, height, 0}}

/* It has an arch on each side, since it may be walked into from any. */
#define VOUSSOIR(up, right) {{0.375f, up, right}, 0.065f, 0.065f}
static const Furniture GATE = {
    LIMBS(
        /* The step. */
        {SLATE, 4, RINGS(ROUND(0, 0.495f, 0), ROUND(0.05f, 0.48f, 0)), .lidded = true},
        /* The piers. */
        {ASHLAR, 4, RINGS(JOINT(0.37f, 0.05f, 0.37f, 0.068f, 1),
            JOINT(0.37f, 0.8f, 0.37f, 0.068f, 0)), .fourfold = true},
        /* The capitals. */
        {MARBLE, 4, RINGS(JOINT(0.37f, 0.8f, 0.37f, 0.068f, 1),
            JOINT(0.37f, 0.89f, 0.37f, 0.1f, 0)), .fourfold = true},
        /* The arches. */
        {ASHLAR, 4, RINGS(VOUSSOIR(0.88f, 0.375f), VOUSSOIR(1.08f, 0.33f), VOUSSOIR(1.23f, 0.2f),
            VOUSSOIR(1.3f, 0), VOUSSOIR(1.23f, -0.2f), VOUSSOIR(1.08f, -0.33f),
            VOUSSOIR(0.88f, -0.375f)), .bent = true, .fourfold = true},
        /* The keystones. */
        {GEM, 4, RINGS({{0.43f, 1.21f, 0}, POINT, POINT, -2}, {{0.43f, 1.31f, 0}, 0.04f, 0.05f, -1},
            {{0.43f, 1.4f, 0}, POINT, POINT}), .fourfold = true},
        /* The roof. */
        {SLATE, 4, RINGS(ROUND(0.88f, 0.32f, 1), ROUND(1.27f, 0.32f, 1), ROUND(1.62f, POINT, 0))}),
    PLANES({FRONT(0.34f, 0.05f, 1.25f), .fourfold = true}),
    /* The last that the player sees of a level is its light. */
    .height = 1.62f, .clearance = 0.54f, .keeps_planes = true};

/* The whirl is a ball of light, which turns to the eye within four horns. */
static const Furniture PORTAL = {
    LIMBS(
        {ASHLAR, 8, RINGS(ROUND(0, 0.48f, 1), ROUND(0.07f, 0.45f, 0)), .lidded = true},
        {SLATE, 4, RINGS(JOINT(0.22f, 0.04f, 0.22f, 0.075f, 1),
            JOINT(0.33f, 0.35f, 0.33f, 0.048f, 0), JOINT(0.345f, 0.7f, 0.345f, 0.036f, 0),
            JOINT(0.26f, 1.03f, 0.26f, 0.028f, 0), JOINT(0.09f, 1.25f, 0.09f, POINT, 0)),
            .fourfold = true}),
    PLANES(SWIVEL(0.03f, 1.25f)),
    .height = 1.28f, .clearance = 0.54f};

#define FEATHER(bend, reach, tip) \
    {MARBLE, 4, RINGS({{0, 0.3f, 0.06f}, 0.025f, 0.04f, 1}, \
                      {{0, bend, 0.8f * (reach)}, 0.02f, 0.045f}, \
                      JOINT(0, tip, reach, POINT, 0)), .bent = true, .paired = true}
#define HALO(up, right) JOINT(0, up, right, 0.016f, 0)
static const Furniture SHRINE = {
    LIMBS(
        /* The step. */
        {ASHLAR, 8, RINGS(ROUND(0, 0.26f, 1), ROUND(0.07f, 0.24f, 0)), .lidded = true},
        /* The shaft. */
        {MARBLE, 8, RINGS(ROUND(0.07f, 0.14f, 1), ROUND(0.4f, 0.07f, 0))},
        /* The wings. */
        FEATHER(0.5f, 0.35f, 0.76f), FEATHER(0.42f, 0.4f, 0.59f), FEATHER(0.34f, 0.36f, 0.43f),
        /* The bowl. */
        {BRASS, 8, RINGS(ROUND(0.39f, 0.07f, 0), ROUND(0.52f, 0.16f, 0), ROUND(0.48f, POINT, 0))},
        /* The halo. */
        {BRASS, 4, RINGS(HALO(0.5f, 0.13f), HALO(0.63f, 0.21f), HALO(0.79f, 0.2f), HALO(0.9f, 0.1f),
            HALO(0.9f, -0.1f), HALO(0.79f, -0.2f), HALO(0.63f, -0.21f), HALO(0.5f, -0.13f)),
            .bent = true},
        {BRASS, 4, RINGS(ROUND(0.91f, 0.025f, 0), ROUND(1, POINT, 0))}),
    PLANES(SWIVEL(0, 1)),
    /* The player rises anywhere in a shrine's tile. */
    .height = 1, .clearance = 0.54f};

static const Furniture SHOOTER = {
    LIMBS(
        /* The plinth. */
        {ASHLAR, 4, RINGS({{0, 0, 0}, 0.28f, 0.31f, 1}, {{0, 0.3f, 0}, 0.17f, 0.2f, 1})},
        /* The head. */
        {SLATE, 8, RINGS({{0, 0.29f, 0}, 0.2f, 0.2f, 2}, {{0, 0.45f, 0}, 0.22f, 0.27f},
            {{0, 0.88f, 0}, 0.22f, 0.27f}, {{0, 0.98f, 0}, 0.12f, 0.16f}), .lidded = true},
        /* The mouth. */
        {MARBLE, 8, RINGS(JOINT(0.15f, 0.54f, 0, 0.17f, 1), JOINT(0.29f, 0.54f, 0, 0.125f, 0),
            JOINT(0.21f, 0.54f, 0, 0.09f, 3)), .forward = true},
        /* The brows. */
        {MARBLE, 4, RINGS(JOINT(0.23f, 0.79f, 0, 0.025f, 0), JOINT(0.2f, 0.88f, 0.21f, 0.03f, 0)),
            .bent = true, .paired = true},
        /* The horns. */
        {MARBLE, 4, RINGS(JOINT(0.03f, 0.84f, 0.22f, 0.06f, 1), JOINT(0.06f, 0.9f, 0.38f, 0.04f, 0),
            JOINT(0.16f, 1.12f, 0.38f, POINT, 0)), .bent = true, .paired = true}),
    PLANES({FRONT(0.23f, 0, 1)}),
    .height = 1.13f, .clearance = 0.45f, .turn = TURN_BY_KEY};

/* A hooded knight who rests both hands on a sword. */
#define HEM(ahead, up, right) {{ahead, up, right}, 0.075f, 0.016f}
static const Furniture STATUE = {
    LIMBS(
        /* The plinth. */
        {SLATE, 4, RINGS(ROUND(0, 0.33f, 0), ROUND(0.08f, 0.28f, 1), ROUND(0.24f, 0.28f, 1),
            ROUND(0.3f, 0.32f, 0)), .lidded = true},
        /* The robe. */
        {MARBLE, 12, RINGS({{0.01f, 0.3f, 0}, 0.17f, 0.19f, 0.5f},
            {{0.01f, 0.88f, 0}, 0.095f, 0.115f, 0.5f}), .folds = 0.22f},
        /* The chest. */
        {MARBLE, 6, RINGS({{0.01f, 0.86f, 0}, 0.085f, 0.11f, 2}, {{0.01f, 1.12f, 0}, 0.105f, 0.15f},
            {{0, 1.25f, 0}, 0.06f, 0.11f, 1})},
        /* The cloak. */
        {SLATE, 12, RINGS({{-0.11f, 0.3f, 0}, 0.15f, 0.29f}, {{-0.05f, 1.21f, 0}, 0.075f, 0.2f}),
            .folds = 0.2f},
        /* The shoulders. */
        {MARBLE, 5, RINGS(JOINT(0, 1.11f, 0.2f, 0.085f, 0), JOINT(0, 1.2f, 0.185f, 0.075f, 0),
            JOINT(0, 1.26f, 0.12f, POINT, 0)), .paired = true},
        /* The upper arms. */
        {MARBLE, 4, RINGS(JOINT(0, 1.18f, 0.19f, 0.045f, 2), JOINT(0.06f, 0.94f, 0.23f, 0.045f, 0)),
            .bent = true, .paired = true},
        /* The forearms and hands. */
        {MARBLE, 4, RINGS(JOINT(0.02f, 0.94f, 0.26f, 0.045f, 0),
            JOINT(0.2f, 0.98f, 0.06f, 0.03f, 0), JOINT(0.24f, 0.99f, 0, 0.04f, -1)),
            .bent = true, .forward = true, .paired = true},
        /* The blade. */
        {MARBLE, 6, RINGS({{0.23f, 0.3f, 0}, POINT, POINT, -1},
            {{0.23f, 0.42f, 0}, 0.016f, 0.036f, -1}, {{0.23f, 0.87f, 0}, 0.016f, 0.044f, -1})},
        /* The guard. */
        {MARBLE, 4, RINGS({{0.23f, 0.86f, 0}, 0.022f, 0.11f}, {{0.23f, 0.895f, 0}, 0.022f, 0.135f}),
            .lidded = true},
        /* The grip. */
        {MARBLE, 4, RINGS(JOINT(0.23f, 0.89f, 0, 0.014f, 1), JOINT(0.23f, 1.05f, 0, 0.026f, 0),
            JOINT(0.23f, 1.09f, 0, POINT, 0))},
        /* The dark within the hood. */
        {HOLLOW, 4, RINGS({{0.01f, 1.23f, 0}, 0.045f, 0.075f}, {{0.01f, 1.47f, 0}, 0.045f, 0.05f})},
        /* The face. */
        {MARBLE, 6, RINGS({{0.07f, 1.26f, 0}, 0.02f, 0.02f}, {{0.06f, 1.33f, 0}, 0.042f, 0.05f},
            {{0.05f, 1.42f, 0}, 0.035f, 0.045f, 3})},
        /* The hem of the hood. */
        {MARBLE, 4, RINGS(HEM(0.04f, 1.21f, 0.06f), HEM(0.04f, 1.33f, 0.1f),
            HEM(0.05f, 1.45f, 0.07f), HEM(0.07f, 1.51f, 0), HEM(0.05f, 1.45f, -0.07f),
            HEM(0.04f, 1.33f, -0.1f), HEM(0.04f, 1.21f, -0.06f)), .bent = true},
        /* The back of the hood. */
        {MARBLE, 6, RINGS({{-0.04f, 1.2f, 0}, 0.08f, 0.11f, 1}, {{-0.04f, 1.4f, 0}, 0.075f, 0.11f},
            JOINT(-0.01f, 1.55f, 0, POINT, 0))}),
    .height = 1.55f, .clearance = 0.42f};

/* One of negative length hangs. */
#define SPIKE(sides, ahead, right, radius, length) \
    {DRIPSTONE, sides, RINGS(JOINT(ahead, 0, right, radius, 1), \
        JOINT(ahead, 0.22f * (length), right, 0.62f * (radius), 0), \
        JOINT((ahead) + 0.015f, 0.62f * (length), right, 0.4f * (radius), 0), \
        JOINT(ahead, length, (right) + 0.02f, 0.06f * (radius), -1)), .bent = true}
static const Furniture STALAGMITE = {
    LIMBS(
        SPIKE(7, 0, 0, 0.25f, 1.15f), SPIKE(5, 0.1f, 0.25f, 0.15f, 0.66f),
        SPIKE(5, -0.2f, -0.18f, 0.14f, 0.46f), SPIKE(5, 0.26f, -0.14f, 0.1f, 0.28f)),
    .height = 1.16f, .clearance = 0.27f, .turn = TURN_BY_CHANCE};
static const Furniture STALACTITE = {
    LIMBS(
        SPIKE(7, 0, 0, 0.22f, -1), SPIKE(5, 0.14f, 0.25f, 0.13f, -0.6f),
        SPIKE(5, -0.24f, -0.16f, 0.13f, -0.72f), SPIKE(5, 0.26f, -0.2f, 0.09f, -0.3f)),
    .height = 1.3f, .clearance = 0.4f, .turn = TURN_BY_CHANCE, .hangs = true};

static const Furniture BARREL = {
    LIMBS(
        {STAVES, 10, RINGS(ROUND(0, 0.2f, 1), ROUND(0.16f, 0.245f, 0))},
        {HOOP, 10, RINGS(ROUND(0.16f, 0.245f, 0), ROUND(0.21f, 0.253f, 0))},
        {STAVES, 10, RINGS(ROUND(0.21f, 0.253f, 0), ROUND(0.43f, 0.253f, 0))},
        {HOOP, 10, RINGS(ROUND(0.43f, 0.253f, 0), ROUND(0.48f, 0.245f, 0))},
        {STAVES, 10, RINGS(ROUND(0.48f, 0.245f, 0), ROUND(0.63f, 0.205f, 0),
            ROUND(0.6f, 0.18f, 1.5f)), .lidded = true}),
    .height = 0.63f, .turn = TURN_BY_CHANCE};

static const Furniture FOUNTAIN = {
    LIMBS(
        /* The basin. */
        {MARBLE, 8, RINGS(ROUND(0, 0.44f, 2), ROUND(0.2f, 0.47f, 0.5f), ROUND(0.25f, 0.495f, 0),
            ROUND(0.26f, 0.42f, 0), ROUND(0.19f, 0.41f, 2))},
        {WATER, 8, RINGS(ROUND(0.2f, 0.415f, 0)), .lidded = true},
        /* The bowl. */
        {MARBLE, 8, RINGS(ROUND(0.2f, 0.11f, 1), ROUND(0.52f, 0.045f, 1), ROUND(0.63f, 0.21f, 0.5f),
            ROUND(0.68f, 0.235f, 0))},
        {WATER, 8, RINGS(ROUND(0.675f, 0.23f, 0)), .lidded = true},
        /* The spout. */
        {MARBLE, 4, RINGS(ROUND(0.675f, 0.025f, 1), ROUND(0.77f, 0.045f, 0),
            ROUND(0.88f, 0.012f, 0))}),
    PLANES(SWIVEL(0.2f, 1)),
    .height = 1.2f, .clearance = 0.36f};

#define BOUGH(ahead, up, right, from) \
    {BARK, 4, RINGS(JOINT(0, from, 0, 0.06f, 0), \
                    JOINT(0.6f * (ahead), (from) + 0.25f, 0.6f * (right), 0.04f, 1), \
                    JOINT(ahead, up, right, 0.012f, 2))}
static const Furniture TREE = {
    LIMBS(
        {BARK, 10, RINGS(ROUND(0, 0.27f, 0), ROUND(0.2f, 0.1f, 0)), .folds = 0.45f},
        {BARK, 7, RINGS(ROUND(0, 0.15f, 1), JOINT(0.03f, 0.5f, 0.02f, 0.105f, 0),
            ROUND(1.05f, 0.1f, 0), JOINT(-0.04f, 1.9f, 0.03f, 0.02f, 2))},
        BOUGH(0.5f, 1.7f, 0.15f, 0.9f), BOUGH(-0.35f, 1.75f, 0.42f, 1),
        BOUGH(-0.2f, 1.6f, -0.5f, 0.85f)),
    /* The last two lie nearly flat, and are what is seen from underneath. */
    PLANES(STAR(1.1f, 2, 1.75f), {{-0.85f, 1.5f, 0}, {0, 0, 1.8f}, {1.8f, 0.3f, 0}},
           {{0, 2.2f, 0.8f}, {1.6f, 0, 0}, {0, -0.3f, -1.6f}}),
    .height = 2.8f, .clearance = 0.36f, .keeps_planes = true, .turn = TURN_BY_CHANCE};

static const Furniture COLUMN = {
    LIMBS(
        {MARBLE, 4, RINGS(ROUND(0, 0.3f, 1), ROUND(0.1f, 0.3f, 0)), .lidded = true},
        {MARBLE, 8, RINGS(ROUND(0.1f, 0.275f, 1), ROUND(0.15f, 0.27f, 0), ROUND(0.21f, 0.18f, 0))},
        {MARBLE, 24, RINGS(ROUND(0.17f, 0.215f, 0), ROUND(0.83f, 0.18f, 0)), .folds = 0.13f},
        {MARBLE, 8, RINGS(ROUND(0.77f, 0.15f, 1), ROUND(0.86f, 0.25f, 0), ROUND(0.9f, 0.26f, 1))},
        {MARBLE, 4, RINGS(ROUND(0.9f, 0.2f, 2), ROUND(0.9f, 0.29f, 0), ROUND(1, 0.29f, 0)),
            .lidded = true}),
    .height = 1, .clearance = 0.36f, .reaches_roof = true};

static const Furniture GRASS = {
    PLANES(STAR(0, 0.85f, 0.75f)),
    .height = 0.4f, .turn = TURN_BY_CHANCE};

/* Its effigy lies with its feet ahead. */
static const Furniture TOMB = {
    LIMBS(
        /* The step. */
        {SLATE, 4, RINGS({{0, 0, 0}, 0.49f, 0.29f, 1}, {{0, 0.06f, 0}, 0.44f, 0.24f})},
        /* The chest. */
        {CARVED, 4, RINGS({{0, 0.05f, 0}, 0.44f, 0.24f}, {{0, 0.4f, 0}, 0.44f, 0.24f, 1})},
        /* The lid. */
        {SLATE, 4, RINGS({{0, 0.4f, 0}, 0.48f, 0.28f, 1}, {{0, 0.46f, 0}, 0.48f, 0.28f}),
            .lidded = true},
        /* The body. */
        {MARBLE, 6, RINGS({{-0.27f, 0.48f, 0}, 0.02f, 0.04f, 2}, {{-0.2f, 0.48f, 0}, 0.08f, 0.16f},
            {{0.05f, 0.48f, 0}, 0.065f, 0.12f, 0.5f}, {{0.37f, 0.47f, 0}, 0.035f, 0.08f, 1}),
            .forward = true},
        /* The head. */
        {MARBLE, 6, RINGS(JOINT(-0.42f, 0.53f, 0, POINT, 0), JOINT(-0.38f, 0.53f, 0, 0.06f, 0),
            JOINT(-0.3f, 0.53f, 0, 0.055f, 0), JOINT(-0.25f, 0.52f, 0, POINT, 2)), .forward = true},
        /* The hands. */
        {MARBLE, 4, RINGS({{-0.08f, 0.52f, 0}, 0.04f, 0.11f, 1},
            {{-0.12f, 0.63f, 0}, POINT, 0.01f})},
        /* The feet. */
        {MARBLE, 4, RINGS(JOINT(0.37f, 0.46f, 0.04f, 0.035f, 1),
            JOINT(0.41f, 0.59f, 0.05f, POINT, 0)), .paired = true}),
    .height = 0.63f};

static const Furniture GRAVESTONE = {
    LIMBS(
        {ROCK, 4, RINGS({{0, 0, 0}, 0.13f, 0.29f, 1}, {{0, 0.08f, 0}, 0.1f, 0.26f}),
            .lidded = true},
        {SLATE, 4, RINGS({{0, 0.08f, 0}, 0.045f, 0.21f, 1.5f}, {{0, 0.52f, 0}, 0.045f, 0.21f},
            {{0, 0.62f, 0}, 0.045f, 0.16f}, {{0, 0.68f, 0}, 0.045f, 0.07f}), .lidded = true}),
    PLANES({FRONT(0.05f, 0, 0.75f)}),
    .height = 0.68f};

static const Furniture URN = {
    LIMBS(
        {BRONZE, 8, RINGS(ROUND(0, 0.13f, 1), ROUND(0.08f, 0.055f, 2), ROUND(0.26f, 0.17f, 0.5f),
            ROUND(0.38f, 0.2f, 0))},
        {BRASS, 8, RINGS(ROUND(0.38f, 0.2f, 0), ROUND(0.42f, 0.195f, 0))},
        {BRONZE, 8, RINGS(ROUND(0.42f, 0.195f, 0), ROUND(0.52f, 0.08f, 1.5f),
            ROUND(0.59f, 0.125f, 0), ROUND(0.68f, POINT, 0))},
        {BRONZE, 3, RINGS(JOINT(0, 0.42f, 0.18f, 0.012f, 0), JOINT(0, 0.53f, 0.25f, 0.012f, 0),
            JOINT(0, 0.6f, 0.19f, 0.012f, 0), JOINT(0, 0.56f, 0.1f, 0.012f, 0)),
            .bent = true, .paired = true}),
    .height = 0.68f};

static const Furniture COBWEB = {
    PLANES({{0, -1.42f, 0}, {0, 0, -1.42f}, {0, 1.42f, 0}}),
    .height = 1, .clearance = 0.3f, .turn = TURN_FROM_CORNER, .hangs = true};

/* It grows from near the middle, to a point at the place given. */
#define SHARD(ahead, up, right, radius) \
    {GEM, 5, RINGS(JOINT(0.2f * (ahead), 0, 0.2f * (right), 0.7f * (radius), 1.2f), \
                   JOINT(0.8f * (ahead), 0.76f * (up), 0.8f * (right), radius, -0.2f), \
                   JOINT(ahead, up, right, POINT, 0)), .bent = true}
static const Furniture CRYSTALS = {
    LIMBS(
        {ROCK, 7, RINGS(ROUND(0, 0.36f, 1), ROUND(0.11f, 0.22f, 0)), .lidded = true},
        SHARD(0.04f, 1.15f, -0.06f, 0.105f), SHARD(0.12f, 0.78f, 0.36f, 0.08f),
        SHARD(-0.34f, 0.7f, 0.1f, 0.075f), SHARD(-0.12f, 0.58f, -0.42f, 0.07f),
        SHARD(0.4f, 0.5f, -0.16f, 0.06f), SHARD(0.36f, 0.3f, 0.3f, 0.045f),
        SHARD(-0.3f, 0.32f, 0.38f, 0.045f)),
    .height = 1.16f, .clearance = 0.4f, .turn = TURN_BY_CHANCE};
/* clang-format on */

const Furniture *const FURNITURE[MODEL_COUNT] = {[MODEL_GATE] = &GATE,
                                                 [MODEL_PORTAL] = &PORTAL,
                                                 [MODEL_SHRINE] = &SHRINE,
                                                 [MODEL_SHOOTER] = &SHOOTER,
                                                 [MODEL_STATUE] = &STATUE,
                                                 [MODEL_STALAGMITE] = &STALAGMITE,
                                                 [MODEL_BARREL] = &BARREL,
                                                 [MODEL_FOUNTAIN] = &FOUNTAIN,
                                                 [MODEL_TREE] = &TREE,
                                                 [MODEL_COLUMN] = &COLUMN,
                                                 [MODEL_GRASS] = &GRASS,
                                                 [MODEL_TOMB] = &TOMB,
                                                 [MODEL_GRAVESTONE] = &GRAVESTONE,
                                                 [MODEL_URN] = &URN,
                                                 [MODEL_COBWEB] = &COBWEB,
                                                 [MODEL_CRYSTALS] = &CRYSTALS,
                                                 [MODEL_STALACTITE] = &STALACTITE};
