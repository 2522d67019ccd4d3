// Silver has streaks, and other metal is hammered, in texels of the size that the walls have.

in vec4 v_texel_slide_room;
flat in vec4 v_color_alpha;
flat in vec3 v_base;
flat in vec2 v_streaks_dents;

out vec4 pixel;

void main() {
    vec2 from_streak = abs(fract(v_texel_slide_room.z + vec2(0.0, 0.2)) - 0.5);
    float streaks = dot(clamp((vec2(0.115, 0.035) - from_streak) * 60.0, 0.0, 1.0), vec2(0.6, 0.4));
    vec2 texel = floor(v_texel_slide_room.xy);
    float dents = fract(dot(texel * texel.yx + texel * texel, vec2(0.7548777, 0.5698403))) - 0.6;
    float shine = v_texel_slide_room.w + dot(vec2(streaks, dents), v_streaks_dents);
    pixel = vec4(v_base + v_color_alpha.rgb * shine, v_color_alpha.a);
}
