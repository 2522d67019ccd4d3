/* Turns a thing's Appearance into sprites or a model, a shadow, a halo and embers. */
#include "scene/furniture.h"
#include "scene/parts.h"

#define FRAMES_PER_SECOND 9
#define HIGHEST_BANNER 2.0f /* Its foot, so that it is still seen in a tall hall. */

/* Where a thing is, and what it is being added to. */
typedef struct Spot {
    Scene *scene;
    const Moment *moment;
    const Thing *thing;
    Point at;
    float ground, roof;
} Spot;

static Vec3 compass_vector(int side) {
    return (Vec3){(float)COMPASS[side].x, 0, (float)COMPASS[side].y};
}

static void take_lamp_color(Pose *pose, crl_lamp_id lamp) {
    crl_shine shine = {0};
    crl_lamp_shine(pose->game->world->light, lamp, &shine);
    const Rgb color = rgb_from_light(shine.color);
    pose->shine = rgb_scale(color, mix(0.45f, 1, shine.brightness) / fmaxf(rgb_max(color), 0.01f));
    pose->shines = shine.brightness > 0.01f;
    pose->halo = rgb_scale(pose->shine, shine.brightness);
}

static Pose pose_of(const Spot *spot, int index) {
    const Game *game = spot->moment->game;
    const Thing *thing = spot->thing;
    const KindRules *rules = rules_of(thing);
    const Appearance *look = &rules->look;
    const double seconds = spot->moment->seconds;
    /* Neighbours are out of step. */
    const int beat =
        (int)fmod(fabs(seconds) * FRAMES_PER_SECOND, 1 << 24) + (int)(thing->birth % 97) * 7;
    Pose pose = {.game = game,
                 .thing = thing,
                 .part = thing_part(game, thing),
                 .beat = beat,
                 .eye_distance = point_distance(spot->at, spot->moment->camera->at),
                 .frame = look->rate > 0 ? (int)(beat * (double)look->rate) : thing->on,
                 .height = look->hover > 0 ? look->hover : spot->ground,
                 .scale = 1,
                 .shine = {1, 1, 1},
                 .shines = true,
                 .smoulders = true};
    pose.picture = picture_number(thing->kind, pose.part);
    pose.by_wall = look->pictures[pose.picture].mount == MOUNT_BRACKET &&
                   world_wall_side(game->world, thing->tile) >= 0;
    if (look->bob > 0)
        pose.height += look->bob * (float)sin(seconds * look->bob_rate + index);
    if (rules->breed)
        monster_pose(spot->moment, index, &pose);
    if (rules->light)
        take_lamp_color(&pose, game->links.items[index].lamp);
    if (look->pose)
        look->pose(&pose);
    return pose;
}

/* A level's own sprite is as large as the picture that it replaces, and is mounted alike. */
static Picture picture_of(const Pose *pose) {
    const Part *part = pose->part;
    const Appearance *look = &rules_of(pose->thing)->look;
    Picture picture = look->pictures[pose->picture];
    if (part->sprite == NO_NAME)
        return picture;
    if (look->own_size > 0 && !key_given(KINDS[part->kind].keys, part->given, "style"))
        picture.size = look->own_size;
    else if (!picture.name)
        picture.size = 1;
    if (picture.model != MODEL_NONE && FURNITURE[picture.model]->hangs)
        picture.mount = MOUNT_ROOF;
    picture.model = MODEL_NONE;
    picture.name = "own"; /* One with no name would not be drawn. */
    return picture;
}

/* Gives a sprite the sheet and the size that its keys ask for, as far as the roof allows. */
static void follow_keys(const Spot *spot, const Pose *pose, float size, Sprite *sprite) {
    const Part *part = pose->part;
    if (part->sprite == NO_NAME && part->size == 1)
        return;
    if (part->sprite != NO_NAME)
        sprite->sheet = sheet_of(part);
    const float room = spot->moment->space.sky ? INFINITY : spot->roof - pose->height;
    sprite->up.y = fminf(size * part->size, room);
    sprite->across =
        vec3_along((Vec3){0}, vec3_over(camera_right(spot->moment->camera), 0), sprite->up.y);
}

/* A level's own picture may not reach the top of its frame, but must hang from the roof. */
static float height_to_hang(const Spot *spot, const Sprite *sprite) {
    if (sprite->sheet < SHEETS_OF_LEVEL)
        return sprite->up.y;
    const Atlas *atlas = spot->moment->atlas;
    const float side = (float)atlas_frame(atlas, sprite->sheet, 0, false).height;
    return sprite->up.y * (1 - (float)atlas->inks[sprite->sheet].y / side);
}

static void mount(const Spot *spot, Mount how, Sprite *sprite) {
    const bool wants_wall = how == MOUNT_BANNER || how == MOUNT_BRACKET;
    const int side =
        wants_wall ? world_wall_side(spot->moment->game->world, spot->thing->tile) : -1;
    if ((how == MOUNT_ROOF && !spot->moment->space.sky) || how == MOUNT_BANNER)
        sprite->foot.y = spot->roof - height_to_hang(spot, sprite);
    if (how == MOUNT_BANNER && side >= 0) {
        sprite->foot.y = fminf(sprite->foot.y, HIGHEST_BANNER);
        sprite->foot = vec3_along(sprite->foot, compass_vector(side), 0.47f);
        sprite->across = vec3_along((Vec3){0}, compass_vector((side + 1) % 4), sprite->up.y);
    } else if (how == MOUNT_BRACKET && side >= 0) {
        sprite->foot = vec3_along(sprite->foot, compass_vector(side), 0.38f);
        sprite->foot.y = fminf(0.8f, spot->roof - sprite->up.y);
    } else if (how == MOUNT_FLAT) {
        sprite->foot = (Vec3){spot->at.x, spot->ground + 0.012f, spot->at.y + 0.5f};
        sprite->across = (Vec3){1, 0, 0};
        sprite->up = (Vec3){0, 0, -1};
    }
}

static int fence_neighbours(const Spot *spot, int side) {
    const Game *game = spot->moment->game;
    int count = 0;
    for (; side < 4; side += 2) {
        const Tile tile = tile_step(spot->thing->tile, side);
        count += world_is_wall(game->world, tile) ||
                 thing_find(game, tile, spot->thing->kind) != NO_THING;
    }
    return count;
}

static Rgb light_along(const Spot *spot, Vec3 way, float distance) {
    const Moment *moment = spot->moment;
    return light_at(moment->game->world, point_along(spot->at, (Point){way.x, way.z}, distance),
                    moment->layers, moment->smoothing);
}

/* A fence runs between what is on either side of it, and rises into the roof. */
static void add_fence(const Spot *spot, Sprite sprite) {
    const float raised = lift_of(spot->moment, spot->thing) * (spot->roof - 0.2f);
    sprite.frame = 0;
    for (int side = 0; side < 2; side++) {
        if (fence_neighbours(spot, side) < fence_neighbours(spot, 1 - side))
            continue;
        sprite.across = compass_vector(side);
        const Rgb left = light_along(spot, sprite.across, -0.499f);
        const Rgb right = light_along(spot, sprite.across, 0.499f);
        sprite.light = rgb_mix(left, right, 0.5f);
        sprite.light_slope = rgb_add(right, rgb_scale(left, -1));
        if (raised == 0)
            scene_add_caster(spot->scene, spot->moment,
                             (Caster){vec3_over(spot->at, spot->ground), 1, spot->roof,
                                      sprite.sheet, .axis = {sprite.across.x, sprite.across.z}});
        for (int storey = 0; raised + spot->ground + (float)storey < spot->roof; storey++) {
            sprite.foot.y = raised + spot->ground + (float)storey;
            scene_add_sprite(spot->scene, spot->moment, sprite);
        }
    }
}

/* Shrinks a sprite about its middle, to `share` of its size. */
static void shrink(Sprite *sprite, float share) {
    const float lost = 1 - fminf(share, 1);
    sprite->foot = vec3_along(sprite->foot, sprite->up, lost / 2);
    sprite->across = vec3_along(sprite->across, sprite->across, -lost);
    sprite->up = vec3_along(sprite->up, sprite->up, -lost);
}

/* From inside, a sprite is only a smear across the view, so it dissolves as the eye comes in. */
static void add_dissolving(const Spot *spot, Sprite sprite) {
    const float clearance = rules_of(spot->thing)->look.clearance;
    const float nearest = clearance == 0 ? 0.3f : clearance;
    const float distance =
        point_distance(spot->moment->camera->at, (Point){sprite.foot.x, sprite.foot.z});
    if (nearest > 0 && sprite.up.y != 0)
        sprite.faded = clamp(1 - (distance - nearest) / (nearest / 2), 0, 1);
    if (sprite.faded < 1)
        scene_add_sprite(spot->scene, spot->moment, sprite);
}

/* Each is a hair nearer the eye than the last. */
static void add_overlays(const Spot *spot, const Pose *pose, Sprite sprite) {
    const Point ahead = camera_ahead(spot->moment->camera);
    const float size = sheet_picture(sprite.sheet)->size;
    sprite.shine = pose->overlay_shine;
    for (int n = 0; n < COUNT_OF(pose->overlays) && pose->overlays[n].picture > 0; n++) {
        Sprite over = sprite;
        over.sheet = sheet_for(spot->thing->kind, pose->overlays[n].picture);
        over.frame = pose->overlays[n].frame;
        const float growth = sheet_picture(over.sheet)->size / size - 1;
        over.across = vec3_along(over.across, over.across, growth);
        over.up = vec3_along(over.up, over.up, growth);
        over.foot = vec3_along(over.foot, vec3_over(ahead, 0), -0.004f * (float)(n + 1));
        add_dissolving(spot, over);
    }
}

void sprites_add_thing(Scene *scene, const Moment *moment, int index) {
    const Game *game = moment->game;
    const Thing *thing = &game->things.items[index];
    if (rules_of(thing)->look.shape != SHAPE_SPRITE || thing_is_hidden(game, thing))
        return;
    const Spot spot = {scene,
                       moment,
                       thing,
                       thing_between_ticks(game, index, moment->share),
                       moment->space.ground,
                       moment->space.roof};
    const Pose pose = pose_of(&spot, index);
    const Picture picture = picture_of(&pose);
    Sprite sprite = billboard(moment, sheet_for(thing->kind, pose.picture), spot.at, pose.height);
    follow_keys(&spot, &pose, picture.size, &sprite);
    sprite.frame = pose.frame;
    sprite.shine = pose.shine;
    sprite.shines = pose.shines;
    sprite.flash = (float)thing->flash / (moment->calm ? 60.0f : 14.0f);
    if (rules_of(thing)->breed)
        monster_fit_sprite(moment, index, &sprite);
    /* What can be taken is never quite lost in the dark. */
    if (kind_is(thing->kind, TRAIT_PICKUP))
        sprite.light = rgb_add(sprite.light, (Rgb){0.35f, 0.35f, 0.35f});
    mount(&spot, picture.mount, &sprite);
    shrink(&sprite, pose.scale);
    if (picture.model != MODEL_NONE)
        sprite.up.y = picture.size * furniture_add(scene, moment, &pose, sprite);
    else if (picture.mount == MOUNT_FENCE)
        add_fence(&spot, sprite);
    else if (picture.name)
        add_dissolving(&spot, sprite);
    add_overlays(&spot, &pose, sprite);
    if (picture.casts_shadow && !thing->gone)
        scene_add_caster(scene, moment,
                         (Caster){vec3_over(spot.at, spot.ground), sprite.up.y, sprite.up.y,
                                  sprite.sheet, sprite.frame});
    const Vec3 flame = vec3_along(sprite.foot, sprite.up, picture.flame);
    if (pose.shines && picture.halo > 0 && rgb_max(pose.halo) > 0)
        ARRAY_PUSH(scene->halos, (Halo){flame, picture.halo, pose.halo});
    if (pose.shines && pose.smoulders)
        particles_add_embers(scene, moment, flame, pose.shine, picture.embers, 0.1f);
}
