/* Which frame a monster shows as it walks, fights and dies, whatever frames its sheet has. */
#include "scene/parts.h"

#define DYING_TICKS 36.0f
#define REARING 1.15f     /* A monster with no frame for it grows by this as it winds up. */
#define SLUMPED 0.2f      /* One with none for dying sinks to this share of its height. */
#define THROWN_BACK 0.25f /* Its remains stay within the room that its body had. */

/* Returns how far it is through dying, from 0 to 1. */
static float death_of(const Moment *moment, int index) {
    const uint32_t slain = moment->game->links.items[index].slain;
    const float ticks = (float)(moment->game->tick - slain) + moment->share;
    return slain == 0 ? 1 : fminf(ticks / DYING_TICKS, 1);
}

static bool is_attacking(const Thing *monster) {
    return !monster->gone && (monster->mode == MONSTER_WIND_UP || monster->mode == MONSTER_STRIKE);
}

static int attack_frame(const Thing *monster) {
    return monster->mode == MONSTER_WIND_UP ? FRAME_WIND_UP : FRAME_STRIKE;
}

void monster_pose(const Moment *moment, int index, Pose *pose) {
    const Thing *monster = pose->thing;
    if (monster->gone) {
        const float death = death_of(moment, index);
        const bool sinks = tile_swallows(moment->game, monster->tile);
        pose->frame = min_int(FRAME_DYING + (int)(death * 3), FRAME_REMAINS - sinks);
        pose->height =
            mix(death < 1 ? pose->height : 0, sinks ? -2.5f : moment->space.ground, death * death);
        pose->scale = sinks && death == 1 ? 0 : 1;
    } else if (is_attacking(monster)) {
        /* Pain never hides the warning of a blow that is still to come. */
        pose->frame = attack_frame(monster);
    } else if (monster->mode == MONSTER_REEL || monster->flash > 0) {
        pose->frame = FRAME_PAIN;
    } else {
        pose->frame = pose->beat / (monster->mode == MONSTER_IDLE ? 4 : 2) % 4;
    }
}

void monster_fit_sprite(const Moment *moment, int index, Sprite *sprite) {
    const Thing *monster = &moment->game->things.items[index];
    const int frames = atlas_frame_count(moment->atlas, sprite->sheet);
    const bool lacks_frame = sprite->frame >= max_int(frames, FRAME_WIND_UP);
    if (lacks_frame)
        sprite->frame = is_attacking(monster) ? attack_frame(monster) : 0;
    if (is_attacking(monster) && monster->mode == MONSTER_WIND_UP && frames <= FRAME_WIND_UP) {
        sprite->up.y *= REARING;
        sprite->across = vec3_along((Vec3){0}, sprite->across, REARING);
    }
    if (!monster->gone)
        return;
    const float death = death_of(moment, index), left = 1 - death;
    const Point away = point_towards((Point){0, 0}, monster->velocity);
    sprite->foot =
        vec3_along(sprite->foot, vec3_over(away, 0), THROWN_BACK * (1 - left * left * left));
    sprite->flash *= fmaxf(1 - 4 * death, 0);
    if (lacks_frame) {
        sprite->up.y *= mix(1, SLUMPED, death);
        sprite->tint = rgb_scale(sprite->tint, mix(1, 0.5f, death));
        sprite->shines = death < 0.5f;
    }
}
