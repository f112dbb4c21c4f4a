#include "support/shaders.h"

const char *pass_text(const char *state, const char *program) {
    return format("Pass { %s\nCGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n"
                  "struct Varyings { float4 uv : TEXCOORD0; float4 color : COLOR; float4 position : SV_Position; };\n"
                  "Varyings vert(float4 p : POSITION, float4 uv : TEXCOORD0, float4 color : COLOR) "
                  "{ Varyings v = {uv, color, UnityObjectToClipPos(p)}; return v; }\n%s\nENDCG\n}\n",
                  state, program);
}

const char *shader_file(const char *body) {
    static int count;
    return temp_file(format("%d.shader", count++), format("Shader \"Test\" { %s }\n", body));
}

const char *pass_file(const char *state, const char *program) {
    return shader_file(format("SubShader { %s }", pass_text(state, program)));
}

const char *quad_scene(const char *scene_keys, const char *path, const char *material_keys) {
    return format(SHADER_SCENE "%s\nobjects: [{mesh: quad, material: {shader: '%s', %s}}]", scene_keys, path,
                  material_keys);
}

const char *bits_program(const char *declarations, const char *statements, const char *value) {
    return format("%s\nfloat4 frag(Varyings at) : SV_Target { int zero = at.uv.x < -1; %s\n"
                  "return (asuint((float)(%s)) >> uint4(0, 8, 16, 24) & 255) / 255.0; }",
                  declarations, statements, value);
}

float float_at(Image image, int x, int y) {
    float value;
    memcpy(&value, Image_At(&image, x, y), sizeof value);
    return value;
}

float hlsl_value(const char *scene_keys, const char *declarations, const char *statements, const char *value) {
    const char *path = pass_file("", bits_program(declarations, statements, value));
    return float_at(render_text(quad_scene(scene_keys, path, "")), 0, 0);
}
