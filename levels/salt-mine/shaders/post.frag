// Grains of salt: a few points of every lit surface flash as the eye moves.

#include "picture.glsl"

void main() {
    vec3 color = texture(u_picture, v_uv).rgb;
    vec3 grain = floor(position_at(v_uv) * 64.0 + 0.5);
    float luck = fract(sin(dot(mod(grain, 256.0), vec3(12.9898, 78.233, 37.719))) * 43758.5453);
    float flash = max(sin(luck * 9000.0 + (u_eye.x + u_eye.z) * 5.0 + u_seconds), 0.0);
    float near = 1.0 - smoothstep(4.0, 9.0, depth_at(v_uv));
    float pale = min(color.r, min(color.g, color.b));  // So that timber stays dull.
    pixel = vec4(color + GLITTER * step(0.994, luck) * flash * near * pale * 1.5, 1.0);
}
