// A sprite has a body, lit as a wall is, and over it a layer that shines by itself.

#include "constants.glsl"
#ifdef WITH_DETAIL
#include "handed_over.glsl"
#endif
#include "air.glsl"
#include "fine_light.glsl"

uniform sampler2D u_texture;

in vec4 v_uv;
flat in vec4 v_brightness_flash;
flat in vec4 v_shine;
in float v_darkness;
in vec3 v_more_brightness;
flat in float v_faded;
in vec2 v_light_map;
flat in vec3 v_point_gain;

out vec4 pixel;

// Grey stands for the lamp's colour, in full at two thirds and white-hot above.
vec3 flame(vec3 texel) {
    if (texel.r != texel.g || texel.g != texel.b)
        return texel;
    float heat = texel.r * 1.5;
    return v_shine.rgb * heat + max(heat - 1.0, 0.0) * 1.3 * v_shine.a;
}

void main() {
    vec4 body = texture(u_texture, v_uv.xy);
    vec4 shine = texture(u_texture, v_uv.zw);
    bool shines = shine.a > 0.5 && v_shine.a > 0.0;
    if ((!shines && body.a < 0.5) || dither() * 255.0 + 0.5 < v_faded)
        discard;

    vec3 brightness = v_brightness_flash.rgb + v_more_brightness;
#ifdef WITH_DETAIL
    brightness += v_point_gain * point_light(v_light_map);
#endif
    // Flames carry four times as far through darkness and fog.
    vec3 color = shines ? min(flame(shine.rgb), 1.0) - v_darkness * 0.25
                        : body.rgb * brightness - v_darkness;
    float clear = min(clearness() * (shines ? 4.0 : 1.0), 1.0);
    // The picture's alpha tells bloom.frag what shines. Without bloom, the picture stays opaque.
    float alpha = shines && BLOOM * LIGHT_SMOOTHING > 0.0 ? 1.0 - clear : 1.0;
    pixel = vec4(through_fog(mix(color, vec3(1.0), v_brightness_flash.a), clear), alpha);
}
