// Ripples tilt each texel of the water, and those that turn the line of sight to the light flash.

in vec3 v_from_eye;
in vec3 v_across_fade_size;  // From -1 to 1 across the strip, its strength, and one over the light's radius.
flat in vec3 v_light;  // From the eye.
flat in vec3 v_color;
flat in vec3 v_eye_time;

out vec4 pixel;

void main() {
    vec2 at = floor((v_from_eye.xz + v_eye_time.xy) * 64.0) * (1.0 / 64.0);
    vec4 phases = at * mat4x2(2.3, 0.9, -0.8, 2.9, 3.7, -3.1, -5.3, -4.1) + v_eye_time.z * vec4(0.4, 0.5, 0.7, 0.9);
    vec4 waves = abs(fract(phases) - 0.5) - 0.25;
    vec2 tilt = mat4x2(0.11, 0.04, -0.03, 0.11, 0.07, -0.06, -0.06, -0.05) * waves;

    vec3 onward = reflect(normalize(v_from_eye), vec3(tilt.x, 1.0, tilt.y)), to_light = v_light - v_from_eye;
    vec3 miss = cross(onward, to_light) * v_across_fade_size.z;
    float near = 1.0 / (1.0 + dot(miss, miss)), edge = max(1.0 - v_across_fade_size.x * v_across_fade_size.x, 0.0);
    float glint = near * edge * v_across_fade_size.y;
    pixel = vec4(v_color * glint * (0.7 + 0.9 * near) + 0.45 * v_color.g * glint * near * near, 0.0);
}
