uniform sampler2D u_texture;

in vec2 v_uv;
in vec4 v_color;

out vec4 pixel;

void main() {
    pixel = texture(u_texture, v_uv) * v_color;
}
