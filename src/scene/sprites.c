/* How each kind of thing looks. */
#include "scene/parts.h"

#define MISSILE_HEIGHT 0.62f
#define FULL_SIZE_BEYOND 2.5f /* Nearer, what the player has thrown would fill the view. */
#define FRAMES_PER_SECOND 9

typedef struct Pose {
    Scene *scene;
    const Moment *moment;
    const Game *game;
    int index;
    const Thing *thing;
    const Part *part;
    Point at;
    float ground, roof;
    int frame; /* Of a looping animation; neighbours are out of step. */
} Pose;

static void show_plain(const Pose *pose, Sheet sheet);
static void show_switch(const Pose *pose, Sheet sheet);
static void show_portal(const Pose *pose, Sheet sheet);
static void show_light(const Pose *pose, Sheet sheet);
static void show_bars(const Pose *pose, Sheet sheet);
static void show_plate(const Pose *pose, Sheet sheet);
static void show_pickup(const Pose *pose, Sheet sheet);
static void show_monster(const Pose *pose, Sheet sheet);
static void show_missile(const Pose *pose, Sheet sheet);

#define MONSTER_LOOK(NAME, ...) [KIND_##NAME] = {SHEET_##NAME, show_monster},

static const struct {
    Sheet sheet;
    void (*show)(const Pose *pose, Sheet sheet);
} LOOKS[KIND_COUNT] = {[KIND_EXIT] = {SHEET_EXIT, show_portal},
                       [KIND_CHECKPOINT] = {SHEET_CHECKPOINT, show_portal},
                       [KIND_LAMP] = {SHEET_CRYSTAL, show_light},
                       [KIND_TORCH] = {SHEET_TORCH, show_light},
                       [KIND_BARS] = {SHEET_BARS, show_bars},
                       [KIND_LEVER] = {SHEET_LEVER, show_switch},
                       [KIND_SENSOR] = {SHEET_SENSOR_ANY, show_switch},
                       [KIND_SHOOTER] = {SHEET_SHOOTER, show_switch},
                       [KIND_PLATE] = {SHEET_PLATE, show_plate},
                       [KIND_SIGN] = {SHEET_SIGN, show_plain},
                       [KIND_POT] = {SHEET_POT, show_plain},
                       [KIND_SCENERY] = {SHEET_BONES, show_plain},
                       [KIND_KEY] = {SHEET_KEY, show_pickup},
                       [KIND_BOMB] = {SHEET_BOMB, show_pickup},
                       [KIND_FLARE] = {SHEET_FLARE, show_pickup},
                       [KIND_APPLE] = {SHEET_APPLE, show_pickup},
                       [KIND_DAGGER] = {SHEET_DAGGER, show_pickup},
                       [KIND_WAND] = {SHEET_WAND, show_pickup},
                       [KIND_BOLT] = {SHEET_BOLT, show_missile},
                       [KIND_SPIT] = {SHEET_SPIT, show_missile},
                       [KIND_BLAST] = {SHEET_BLAST, show_missile},
                       [KIND_LIT_FLARE] = {SHEET_FLARE_LIT, show_missile},
                       [KIND_LIT_BOMB] = {SHEET_BOMB_LIT, show_missile},
                       BESTIARY(MONSTER_LOOK)};

/* A kind's styles are sheets that follow one another, in the order of its key's choices. */
Sheet sheet_of(const Part *part) {
    const bool automatic_first = part->kind == KIND_LAMP || part->kind == KIND_TORCH;
    if (part->kind == KIND_LAMP && part->style == LAMP_NONE)
        return SHEET_SPARK;
    const int style = automatic_first ? max_int(part->style - 1, 0) : part->style;
    return (Sheet)((int)LOOKS[part->kind].sheet + style + part->hue + part->needs);
}

/* From inside, a sprite is only a smear across the view, so it dissolves as the eye comes in. */
static void add_beyond(const Pose *pose, Sprite sprite, float nearest) {
    const float distance =
        point_distance(pose->moment->camera->at, (Point){sprite.foot.x, sprite.foot.z});
    sprite.faded = clamp(1 - (distance - nearest) / (nearest / 2), 0, 1);
    if (sprite.faded < 1)
        scene_add_sprite(pose->scene, pose->moment, sprite);
}

static void add(const Pose *pose, Sprite sprite) {
    if (sprite.sheet == SHEET_BLAST || sprite.up.y == 0)
        scene_add_sprite(pose->scene, pose->moment, sprite);
    else
        add_beyond(pose, sprite, 0.3f);
}

/* The same, for what stands on the floor or flies just over it. */
static void add_with_shadow(const Pose *pose, Sprite sprite) {
    add(pose, sprite);
    scene_add_caster(pose->scene, pose->moment,
                     (Caster){vec3_over(pose->at, pose->ground), sprite.up.y, sprite.up.y,
                              sprite.sheet, sprite.frame});
}

static void add_halo(const Pose *pose, const Sprite *sprite, float up, float radius, float power) {
    ARRAY_PUSH(pose->scene->halos, (Halo){vec3_along(sprite->foot, sprite->up, up), radius,
                                          rgb_scale(sprite->shine, power)});
}

/* Gives the sprite the colour of the thing's lamp, and returns how bright that is now. */
static float take_lamp_color(const Pose *pose, Sprite *sprite) {
    crl_shine shine = {0};
    crl_lamp_shine(pose->game->world->light, pose->game->links.items[pose->index].lamp, &shine);
    const Rgb color = rgb_from_light(shine.color);
    sprite->shine =
        rgb_scale(color, mix(0.45f, 1, shine.brightness) / fmaxf(rgb_max(color), 0.01f));
    sprite->shines = shine.brightness > 0.01f;
    return shine.brightness;
}

/* A side of its tile that is wall, or -1. Of several, one that faces into the room. */
static int wall_side(const Pose *pose) {
    int found = -1;
    for (int side = 3; side >= 0; side--) {
        const World *world = pose->game->world;
        const bool opposite_open =
            !world_is_wall(world, tile_step(pose->thing->tile, (side + 2) % 4));
        if (world_is_wall(world, tile_step(pose->thing->tile, side)) &&
            (found < 0 || opposite_open))
            found = side;
    }
    return found;
}

static Vec3 compass_vector(int side) {
    return (Vec3){(float)COMPASS[side].x, 0, (float)COMPASS[side].y};
}

static void show_plain(const Pose *pose, Sheet sheet) {
    Sprite sprite = billboard(pose->moment, sheet, pose->at, pose->ground);
    if (sheet != SHEET_CHAINS && sheet != SHEET_ROOTS && sheet != SHEET_BANNER) {
        add_with_shadow(pose, sprite);
        return;
    }
    sprite.foot.y = pose->roof - sprite.up.y;
    const int side = sheet == SHEET_BANNER ? wall_side(pose) : -1;
    if (side >= 0) {
        sprite.foot = vec3_along(sprite.foot, compass_vector(side), 0.47f);
        sprite.across = compass_vector((side + 1) % 4);
    }
    add(pose, sprite);
}

static void show_switch(const Pose *pose, Sheet sheet) {
    static const Rgb hues[] = {{1, 1, 1}, {1, 0.15f, 0.1f}, {0.3f, 1, 0.2f}, {0.2f, 0.45f, 1}};
    const Thing *thing = pose->thing;
    Sprite sprite = billboard(pose->moment, sheet, pose->at, pose->ground);
    sprite.frame = thing->kind == KIND_SHOOTER ? thing->mode == MONSTER_WIND_UP : thing->on;
    add_with_shadow(pose, sprite);
    sprite.shine = hues[pose->part->hue];
    if (thing->kind == KIND_SENSOR && thing->on)
        add_halo(pose, &sprite, 0.64f, 0.45f, 0.6f);
}

static void show_portal(const Pose *pose, Sheet sheet) {
    Sprite sprite = billboard(pose->moment, sheet, pose->at, pose->ground);
    sprite.frame = pose->frame;
    sprite.shine = sheet == SHEET_EXIT ? (Rgb){0.45f, 0.75f, 1} : (Rgb){0.5f, 1, 0.75f};
    sprite.shines = sheet == SHEET_EXIT || pose->thing->on;
    /* The player rises anywhere in a shrine's tile, corners included. */
    add_beyond(pose, sprite, 0.71f);
    if (sprite.shines)
        add_halo(pose, &sprite, 0.6f, 0.7f, 0.45f);
}

/* Where the flame is, as a share of the sprite's height. */
static float flame_height(Sheet sheet) {
    return sheet == SHEET_TORCH                              ? 0.76f
           : sheet == SHEET_SCONCE || sheet == SHEET_BRAZIER ? 0.6f
                                                             : 0.35f;
}

static void show_light(const Pose *pose, Sheet sheet) {
    const Thing *thing = pose->thing;
    const Kind carrier =
        thing->carrier == NO_THING ? KIND_COUNT : pose->game->things.items[thing->carrier].kind;
    const bool automatic = pose->part->style == 0;
    const int side = automatic && thing->kind == KIND_TORCH ? wall_side(pose) : -1;
    if (side >= 0)
        sheet = SHEET_SCONCE;
    if (automatic && carrier != KIND_COUNT)
        sheet = carrier == KIND_CRATE ? SHEET_ORB : SHEET_SPARK;
    if (sheet == SHEET_SPARK && carrier == KIND_COUNT)
        return;

    Sprite sprite = billboard(pose->moment, sheet, pose->at,
                              carrier == KIND_CRATE ? CRATE_HEIGHT : pose->ground);
    sprite.frame = pose->frame;
    if (side >= 0) {
        sprite.foot = vec3_along(sprite.foot, compass_vector(side), 0.38f);
        sprite.foot.y = fminf(0.8f, pose->roof - sprite.up.y);
    }
    if (sheet == SHEET_LANTERN)
        sprite.foot.y = pose->roof - sprite.up.y;
    const float brightness = take_lamp_color(pose, &sprite);
    if (sheet == SHEET_SPARK)
        sprite.foot.y = 0.5f;
    else if (sheet == SHEET_TORCH || sheet == SHEET_BRAZIER)
        add_with_shadow(pose, sprite);
    else
        add(pose, sprite);
    if (!sprite.shines)
        return;
    add_halo(pose, &sprite, flame_height(sheet), sheet == SHEET_BRAZIER ? 0.85f : 0.62f,
             brightness);
    if (thing->kind == KIND_TORCH && sheet != SHEET_CANDLES)
        particles_add_embers(pose->scene, pose->moment,
                             vec3_along(sprite.foot, sprite.up, flame_height(sheet)), sprite.shine,
                             sheet == SHEET_BRAZIER ? 5 : 2, 0.1f);
}

static int bars_neighbours(const Pose *pose, int side) {
    int count = 0;
    for (; side < 4; side += 2) {
        const Tile tile = tile_step(pose->thing->tile, side);
        count += world_is_wall(pose->game->world, tile) ||
                 thing_find(pose->game, tile, KIND_BARS) != NO_THING;
    }
    return count;
}

static Rgb light_along(const Pose *pose, Vec3 way, float distance) {
    return light_at(pose->game->world, point_along(pose->at, (Point){way.x, way.z}, distance),
                    pose->moment->layers, pose->moment->smoothing);
}

/* Bars run between what is on either side of them, and rise into the roof. */
static void show_bars(const Pose *pose, Sheet sheet) {
    const float raised = lift_of(pose->moment, pose->thing) * (pose->roof - 0.2f);
    Sprite sprite = billboard(pose->moment, sheet, pose->at, 0);
    for (int side = 0; side < 2; side++) {
        if (bars_neighbours(pose, side) < bars_neighbours(pose, 1 - side))
            continue;
        sprite.across = compass_vector(side);
        const Rgb left = light_along(pose, sprite.across, -0.499f);
        const Rgb right = light_along(pose, sprite.across, 0.499f);
        sprite.light = rgb_mix(left, right, 0.5f);
        sprite.light_slope = rgb_add(right, rgb_scale(left, -1));
        if (raised == 0)
            scene_add_caster(pose->scene, pose->moment,
                             (Caster){vec3_over(pose->at, pose->ground), 1, pose->roof, sheet,
                                      .axis = {sprite.across.x, sprite.across.z}});
        for (int storey = 0; raised + pose->ground + (float)storey < pose->roof; storey++) {
            sprite.foot.y = raised + pose->ground + (float)storey;
            scene_add_sprite(pose->scene, pose->moment, sprite);
        }
    }
}

static void show_plate(const Pose *pose, Sheet sheet) {
    Sprite sprite = billboard(pose->moment, sheet, pose->at, pose->ground + 0.012f);
    sprite.frame = pose->thing->on;
    sprite.foot.z += 0.5f;
    sprite.across = (Vec3){1, 0, 0};
    sprite.up = (Vec3){0, 0, -1};
    add(pose, sprite);
}

static float wave(const Pose *pose, double speed) {
    return (float)sin(pose->moment->seconds * speed + pose->index);
}

static void show_pickup(const Pose *pose, Sheet sheet) {
    if (thing_find(pose->game, pose->thing->tile, KIND_POT) != NO_THING)
        return;
    const bool hovers = sheet == SHEET_KEY || sheet == SHEET_DAGGER || sheet == SHEET_WAND;
    Sprite sprite = billboard(pose->moment, sheet, pose->at,
                              hovers ? 0.3f + 0.04f * wave(pose, 2.2) : pose->ground);
    sprite.frame = pose->frame / 2;
    /* What can be taken is never quite lost in the dark. */
    sprite.light = rgb_add(sprite.light, (Rgb){0.35f, 0.35f, 0.35f});
    add(pose, sprite);
}

typedef struct Gait {
    float hover;     /* Tiles above the floor; 0 for one that walks. */
    float bob;       /* Tiles. */
    double bob_rate; /* Radians a second. */
    bool flaps;      /* At full speed, even when it is idle. */
} Gait;

#define MONSTER_GAIT(NAME, name, info, breed, size, gait) [KIND_##NAME] = {UNWRAP gait},

static void show_monster(const Pose *pose, Sheet sheet) {
    static const Gait gaits[KIND_COUNT] = {BESTIARY(MONSTER_GAIT)};
    static const Rgb tempers[] = {{1, 0.7f, 0.25f}, {0.5f, 1, 0.3f}, {0.8f, 0.35f, 1}};
    const Thing *thing = pose->thing;
    const Gait *gait = &gaits[thing->kind];
    const float height =
        gait->hover > 0 ? gait->hover + gait->bob * wave(pose, gait->bob_rate) : pose->ground;
    Sprite sprite = billboard(pose->moment, sheet, pose->at, height);
    const int pace = gait->flaps ? 1 : thing->mode == MONSTER_IDLE ? 4 : 2;
    sprite.frame =
        thing->mode >= MONSTER_WIND_UP ? 4 + thing->mode - MONSTER_WIND_UP : pose->frame / pace % 4;
    sprite.flash = (float)thing->flash / (pose->moment->calm ? 60.0f : 14.0f);
    if (sheet == SHEET_BOSS)
        sprite.shine = tempers[thing->phase];
    add_with_shadow(pose, sprite);
}

/* About its middle, to `share` of its size. */
static void shrink(Sprite *sprite, float share) {
    const float lost = 1 - fminf(share, 1);
    sprite->foot = vec3_along(sprite->foot, sprite->up, lost / 2);
    sprite->across = vec3_along(sprite->across, sprite->across, -lost);
    sprite->up = vec3_along(sprite->up, sprite->up, -lost);
}

static void show_missile(const Pose *pose, Sheet sheet) {
    const Thing *thing = pose->thing;
    float height = MISSILE_HEIGHT - SHEETS[sheet].size / 2;
    if (sheet == SHEET_BOMB_LIT || sheet == SHEET_FLARE_LIT)
        height = pose->ground;
    if (sheet == SHEET_FLARE_LIT && thing->mode == FLARE_FLYING)
        height += 0.55f * sinf(fminf((float)thing->timer / 24, 1.3f) * PI / 2);
    Sprite sprite = billboard(pose->moment, sheet, pose->at, sheet == SHEET_BLAST ? -0.2f : height);
    sprite.frame = sheet == SHEET_BLAST ? (BLAST_TICKS - thing->timer) * 8 / (BLAST_TICKS + 1)
                                        : pose->frame * 3 / 2;
    const float brightness = take_lamp_color(pose, &sprite);
    if (sheet == SHEET_BOLT || (sheet == SHEET_FLARE_LIT && thing->mode == FLARE_FLYING))
        shrink(&sprite, point_distance(pose->at, pose->moment->camera->at) / FULL_SIZE_BEYOND);
    add(pose, sprite);
    add_halo(pose, &sprite, 0.5f, sheet == SHEET_BLAST ? 1 : 0.5f, brightness);
    if (sheet == SHEET_FLARE_LIT && thing->mode == FLARE_RESTING)
        particles_add_embers(pose->scene, pose->moment, vec3_along(sprite.foot, sprite.up, 0.5f),
                             sprite.shine, 5, 0.12f);
}

void sprites_add_thing(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    if (!LOOKS[thing->kind].show)
        return;
    const bool sunken = kind_is(world_terrain(game->world, thing->tile), TRAIT_SUNKEN) &&
                        thing_find(game, thing->tile, KIND_BRIDGE) == NO_THING;
    const Pose pose = {.scene = scene,
                       .moment = moment,
                       .game = game,
                       .index = index,
                       .thing = thing,
                       .part = thing_part(game, thing),
                       .at = thing_between_ticks(game, index, moment->share),
                       .ground = sunken ? LIQUID_LEVEL : 0,
                       .roof = game->level->header.height,
                       .frame = (int)fmod(fabs(moment->seconds) * FRAMES_PER_SECOND, 1 << 24) +
                                (int)(thing->birth % 97) * 7};
    LOOKS[thing->kind].show(&pose,
                            thing->part < 0 ? LOOKS[thing->kind].sheet : sheet_of(pose.part));
}
