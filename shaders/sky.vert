// One triangle, behind all else, that covers the picture above the horizon.

#include "moon.glsl"

uniform mat3 u_rays;

out vec3 v_ray;
flat out vec3 v_moon;

void main() {
    float horizon = clamp(-u_rays[2].y / max(u_rays[1].y, 1e-4), -1.0, 1.0);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(mix(vec2(-1.0, horizon), vec2(1.0), corner), 1.0, 1.0);
    v_ray = u_rays * vec3(gl_Position.xy, 1.0);
    v_moon = way_to_moon();
}
