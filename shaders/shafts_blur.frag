// Evens out the grain of shafts.frag, without carrying its light across the edge of a pillar.

#include "picture.glsl"

void main() {
    vec2 spoke = vec2(1.5, 0.5);
    vec4 own = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
    vec4 sum = vec4(own.rgb, 1.0) * 0.02;
    for (int corner = 0; corner < 4; corner++) {
        // Each sample falls between four texels, and its alpha says how deep they lie.
        spoke = vec2(-spoke.y, spoke.x);
        vec4 four = texture(u_picture, v_uv + spoke / u_screen);
        sum += vec4(four.rgb, 1.0) * max(1.0 - 16.0 * abs(four.a - own.a), 0.002);
    }
    pixel = vec4(sum.rgb / sum.a, 1.0);
}
