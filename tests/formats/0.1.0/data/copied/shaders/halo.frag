// The glow of the air round a light, added to the picture.

in vec2 v_from_centre;
flat in vec3 v_color;

out vec4 pixel;

void main() {
    float near_centre = max(1.0 - length(v_from_centre), 0.0);
    pixel = vec4(v_color * (near_centre * near_centre), 1.0);
}
