// What a thing lays on the floor: a dark patch under it, and a shadow that falls away from its lamps.

#include "fine_light.glsl"
#include "fog.glsl"
#include "view.glsl"

layout(location = 0) in vec3 a_foot;
layout(location = 1) in vec4 a_size_box_patch;  // Half its width, its height, and two flags.
layout(location = 2) in vec2 a_corner;  // From -1 to 1 across, and from 0 to 1 along.
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec3 a_glow;
layout(location = 5) in vec2 a_axis;  // Of what is flat, such as bars.
layout(location = 6) in vec4 a_room;  // How far it may reach north, east, south and west.

out vec2 v_uv;
out vec2 v_corner;
out float v_spread;
out vec3 v_lost;
flat out vec2 v_box_patch;
flat out float v_softness;  // Of its sides.

void main() {
    float half_width = a_size_box_patch.x, height = a_size_box_patch.y;
    bool is_box = a_size_box_patch.z > 0.0, is_patch = a_size_box_patch.w > 0.0;
    vec4 way = way_to_lamps(a_foot);
    float distance = length(way.xz) + 1e-4;
    vec2 away = -way.xz / distance, aside = vec2(-away.y, away.x);

    // A box casts from its two outer corners. A shadow spreads as it goes, as far as it has room.
    vec2 across = is_box ? sign(aside + 1e-6) : a_axis == vec2(0.0) ? aside : a_axis;
    vec2 base = half_width * a_corner.x * across;
    float fan = 1.0 / max(distance, 1.2);
    vec2 ahead = mix(a_room.wx, a_room.yz, step(0.0, away));
    vec2 room = max(ahead - half_width * abs(across), 0.0) / (abs(away) + half_width * abs(across) * fan + 1e-4);
    float reach = clamp(height * distance / max(way.y - height, 0.2), 0.0, min(room.x, room.y));
    v_spread = 1.0 + fan * reach * a_corner.y;
    vec2 offset = base * v_spread + away * reach * a_corner.y;
    // Lamps on all sides leave no shadow, and light gets round a thing more easily than round a wall.
    float strength = (1.0 - LIGHT_BOUNCE) * smoothstep(0.2, 0.6, distance) *
                     smoothstep(0.3, 0.9, 1.0 / (1.0 + way.w / (distance * distance)));
    // It takes away only the lamps' light, so there is none where they do not reach.
    vec2 lit_at = a_foot.xz + offset * 0.6;
    vec3 lamps = min(point_light(light_map_place(a_foot.xz)), 2.0 * point_light(light_map_place(lit_at)));
    v_lost = lamps * LIGHT_GAIN / max(brightness(vec3(1.0), lamps + a_glow * glow_gain(0.0)), 0.01);
    if (is_patch) {
        offset = half_width * vec2(a_corner.x, 2.0 * a_corner.y - 1.0);
        strength = 0.55;
        v_spread = 1.0;
        v_lost = vec3(1.0);
    }
    strength *= point_share(a_foot - u_eye) * clearness_at(project(a_foot).w);
    v_lost *= strength;

    // One too faint to see shrinks to a point, and costs nothing.
    gl_Position = project(a_foot + vec3(offset.x, 0.0, offset.y) * step(0.01, strength));
    // shadow.frag divides by the spread again. Without that, straight bars would bend at the diagonal.
    v_uv = a_uv * vec2(v_spread, 1.0);
    v_corner = a_corner * vec2(v_spread, 1.0);
    v_box_patch = a_size_box_patch.zw;
    // Bars stand side by side, so their shadows must meet.
    v_softness = a_axis == vec2(0.0) ? 1.0 : 0.0;
}
