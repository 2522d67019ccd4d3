// Every pixel of wall, floor and roof comes through here, so keep it short. The game builds it three
// times, and uses the plainest that the constants and the player's settings call for.

#include "air.glsl"
#include "fine_light.glsl"

uniform sampler2D u_texture;
uniform sampler2D u_relief;

in vec2 v_uv;
in vec3 v_brightness;  // What the texel is multiplied by, short of the light at this very point.
in float v_darkness;
in vec2 v_light_map;
in vec3 v_point_gain;
in vec4 v_way_to_lamps;

// These are for effects of your own, and cost nothing until they are used.
uniform float u_seconds;
in vec3 v_position;  // In tiles: east, up and south.
in vec3 v_normal;
in vec3 v_glow;
in vec3 v_lamps;  // By the tile.

out vec4 pixel;

void main() {
    vec4 texel = texture(u_texture, v_uv);
    vec3 brightness = v_brightness;
    vec2 tilt = vec2(0.0);
    float shining = 0.0;
#ifdef WITH_RELIEF
    tilt = (texture(u_relief, v_uv).xy - 0.502) * (3.0 * RELIEF * LIGHT_SMOOTHING);
#endif
#ifdef WITH_DETAIL
    shining = 1.0 - texel.a;
    brightness += v_point_gain * point_light(v_light_map) * shape(v_way_to_lamps, tilt);
    brightness = mix(brightness, vec3(shine()), shining);
#endif
    // As flames do, what shines carries four times as far.
    vec3 color = texel.rgb * brightness - v_darkness * (1.0 - 0.75 * shining);
    float clear = min(clearness() * (1.0 + 3.0 * shining), 1.0);
    pixel = vec4(through_fog(color, clear), alpha_for_bloom(0.45 * shining * clear));
}
