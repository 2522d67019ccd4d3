// Every pixel of wall, floor and roof comes through here, so keep it short. The game builds it four
// times, and uses the plainest that the constants and the player's settings call for.

#include "constants.glsl"
#ifdef WITH_DETAIL
#include "handed_over.glsl"
#endif
#include "air.glsl"
#include "fine_light.glsl"

uniform sampler2D u_texture;
uniform sampler2D u_relief;

in vec2 v_uv;
in vec3 v_brightness;  // What the texel is multiplied by, short of the light at this very point.
in float v_darkness;
in vec2 v_light_map;
in vec2 v_share_height;
flat in vec3 v_point_gain;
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
#if defined(WITH_SMOOTH_RELIEF)
    tilt = tilt_of(texture(u_relief, v_uv).a);
#elif defined(WITH_RELIEF)
    tilt = tilt_of(texel.a);
#endif
#ifdef WITH_DETAIL
    vec3 lamps = v_point_gain * point_light(v_light_map) * v_share_height.x;
    brightness += lamps * shape(v_share_height.y, v_way_to_lamps, tilt);
#endif
    vec3 color = texel.rgb * brightness - v_darkness;
    pixel = vec4(through_fog(color, clearness()), 1.0);
}
