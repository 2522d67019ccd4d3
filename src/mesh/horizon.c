/* How far there is any point in drawing. This follows the formula of shaders/fog.glsl; a shader
 * with another formula sets DRAW_DISTANCE. */
#include "level/tiles.h"
#include "mesh/visible.h"

#define FARTHEST (1.5f * LEVEL_MAX_SIDE)
#define UNSEEN (0.5f / 255)
#define LARGEST_SHAPE 1.8f    /* Of shaders/fine_light.glsl. */
#define MOST_MOONLIGHT 1.35f  /* Of shaders/moon.glsl. */
#define FLAME_BRIGHTNESS 4.0f /* Flames fade as a surface of this brightness would. */

static float brightest_surface(const Look *look, const Level *level) {
    float glow = 0;
    for (int i = 0; i < level->entries.count; i++)
        glow = fmaxf(glow, rgb_max(level->entries.items[i].glow));
    const ConstantValue glow_gain = look_value(look, "GLOW_GAIN", 1);
    glow *= fmaxf(fmaxf(glow_gain.numbers[0], glow_gain.numbers[1]), 1);
    if (level->has_sky)
        glow += MOST_MOONLIGHT * rgb_max(level_sky_glow(level)) *
                fabsf(look_number(look, "MOONLIGHT", 0));
    return fmaxf(FLAME_BRIGHTNESS,
                 fabsf(look_number(look, "AMBIENT", 1)) +
                     (glow + 2 * LARGEST_SHAPE) * fabsf(look_number(look, "LIGHT_GAIN", 1)));
}

Horizon horizon_of(const Look *look, const Level *level) {
    const float density = look_number(look, "FOG_DENSITY", 0);
    const float thickness = density * density * look_number(look, "FOG_CURVE", 1);
    const float darkness = look_number(look, "DARKNESS_DISTANCE", FARTHEST);
    const ConstantValue fog_color = look_value(look, "FOG_COLOR", 0);
    const float brightest = brightest_surface(look, level);

    Horizon horizon = {FARTHEST};
    if (thickness > 0) {
        horizon.color = (Rgb){fog_color.numbers[0], fog_color.numbers[1], fog_color.numbers[2]};
        /* Darkness can take a colour below black, and that shows through fog too. */
        const float contrast = brightest + rgb_max(horizon.color) + 1;
        float depth = 0;
        for (int refinement = 0; refinement < 3; refinement++)
            depth = sqrtf(log2f((contrast + depth / fabsf(darkness)) / UNSEEN) / thickness);
        horizon.depth = clamp(isnan(depth) ? FARTHEST : depth + 0.1f, 1, FARTHEST);
    } else if (darkness > 0) {
        horizon.depth = clamp(brightest * darkness + 0.2f, 1, FARTHEST);
    }
    const float chosen = look_number(look, "DRAW_DISTANCE", 0);
    if (chosen > 0)
        horizon.depth = fminf(chosen, FARTHEST);
    return horizon;
}
