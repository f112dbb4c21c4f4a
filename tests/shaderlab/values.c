// What reaches a shader from the scene and from the engine.
#include "support/shaders.h"

static float given(const char *scene_keys, const char *properties, const char *material_keys, const char *declarations,
                   const char *value) {
    const char *body =
        format("Properties { %s } SubShader { %s }", properties, pass_text("", bits_program(declarations, "", value)));
    return float_at(render_text(quad_scene(scene_keys, shader_file(body), material_keys)), 0, 0);
}

Test(shader_values, material_then_default_then_global) {
    const char *declarations = "float _A, _B, _C, _D = 9;",
               *properties = "_A (\"\", Float) = 2 _B (\"\", Range(0, 9)) = 2";
    cr_expect_eq(given("globals: {_A: 3, _B: 3, _C: 3}", properties, "properties: {_A: 1}", declarations,
                       "_A * 1000 + _B * 100 + _C * 10 + _D"),
                 1230);
    cr_expect_eq(
        given("", "",
              "properties: {_M: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6], _L: [[1, 2], [3, 4]], _I: 2.9}",
              "float4x4 _M; float4 _L[3]; int _I;", "_M[1][2] * 100 + _L[zero + 1].y * 10 + _L[2].x + _I"),
        742);
}

Test(shader_values, colours_are_decoded_in_linear_space_unless_hdr) {
    const char *kinds[] = {"_C (\"\", Color)", "[HDR] _C (\"\", Color)", "_C (\"\", Vector)",
                           "[Gamma] _C (\"\", Vector)"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *body = format("Properties { %s = (0.2, 0.2, 0.2, 0.2) } SubShader { %s }", kinds[i],
                                  pass_text("", "float4 _C; float4 frag() : SV_Target { return _C; }"));
        const Image image = render_text(quad_scene("color_space: linear", shader_file(body), ""));
        const int code = i == 1 || i == 2 ? 124 : 51; // 0.2 encodes as 124
        EXPECT_PIXEL(image, 0, 0, Pixel_Make(code, code, code, 51));
    }
}

Test(shader_values, engine) {
    cr_expect_eq(hlsl_value("time: 3", "", "", "dot(_Time, float4(20, 1, 1, 1)) + _ScreenParams.y * 100"), 821);
    cr_expect_eq(hlsl_value("", "", "", "_WorldSpaceCameraPos.z + dot(_ProjectionParams.xyz, float3(1000, 100, 1))"),
                 1111);
    cr_expect_eq(hlsl_value("api: direct3d", "", "", "_ProjectionParams.x * UNITY_REVERSED_Z"), -1);
    EXPECT_NEAR(hlsl_value("light: {rotation: [30, 0, 0], color: [0, 0.5, 0]}", "float4 _LightColor0;", "",
                           "_WorldSpaceLightPos0.y + _LightColor0.g * 10"),
                5.5, 1e-6);
    for (int api = 0; api < 2; api++) {
        const char *program = bits_program("#include \"UnityCG.cginc\"", "", "LinearEyeDepth(at.position.z)");
        const Image image = render_text(format("size: 8\nalpha: true\napi: %s\ncamera: {near: 1, far: 50}\n"
                                               "objects: [{mesh: quad, scale: 20, material: {shader: %s}}]",
                                               api ? "direct3d" : "opengl", pass_file("", program)));
        EXPECT_NEAR(float_at(image, 3, 3), 10, 1e-4);
    }
}

Test(shader_values, textures) {
    Image image = random_image(4, 4);
    for (int i = 0; i < 16; i++)
        image.pixels[i] = OPAQUE((3 - i / 4) * 40 + i % 4 * 8, 0, 0); // 8 more to the right, and 40 more upwards
    MUST(Image_WritePng(&image, temp_path("t.png"), &test_error));
    const struct {
        const char *value;
        float want;
    } cases[] = {{"tex2D(_T, float2(0.5, 0.375))", 52},
                 {"tex2Dlod(_T, float4(0.25, 0.25, 0, 1))", 24},
                 {"tex2Dgrad(_T, 0.1, float2(1, 0), 0)", 72},
                 {"tex2Dbias(_T, float4(at.uv.xy, 0, 9))", 72},
                 {"tex2Dproj(_T, float4(0.75, 0.25, 0, 2))", 8},
                 {"_U.Load(int3(2, 1, 0))", 56},
                 {"_U[uint2(9, 1)]", 0},
                 {"_U.Sample(sampler_U, 0.125, int2(1, 2))", 88},
                 {"_U.SampleLevel(sampler_point_clamp, float2(1.3, 0.3), 0)", 64},
                 {"_U.Gather(sampler_U, 0.25).y", 48},
                 {"_T_TexelSize.z / 255 + _T_ST.x / 255", 5},
                 {"tex2D(_Grey, 0)", 128},
                 {"texCUBE(_Sky, 1)", 255}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const float got =
            given(format("textures: {t: {file: %s, mipmaps: true}}", temp_path("t.png")),
                  "_Grey (\"\", 2D) = \"gray\" {} _Sky (\"\", Cube) = \"white\" {}", "properties: {_T: t, _U: t}",
                  "sampler2D _T, _Grey; samplerCUBE _Sky; Texture2D _U; float4 _T_TexelSize, _T_ST;"
                  "SamplerState sampler_U, sampler_point_clamp;",
                  cases[i].value);
        cr_expect(fabsf(got * 255 - cases[i].want) <= (i == 11 ? 1 : 1e-3f), "%s is %g", cases[i].value,
                  (double)got * 255);
    }
}

Test(shader_values, a_name_that_the_shader_lacks_is_a_warning) {
    temp_file("scene.yaml", quad_scene("", "Unlit/Color", "properties: {_Colour: white}"));
    const Run run = EXPECT_RUN("$FXREF render scene.yaml -o out.png", 0);
    EXPECT_TEXT(run.err, "scene.yaml:5:");
    EXPECT_TEXT(run.err, "'_Color'");
}

static const char *instanced(const char *declarations, const char *vertex) {
    return shader_file(format(
        "SubShader { Pass {\nCGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n#pragma multi_compile_instancing\n"
        "#include \"UnityCG.cginc\"\n%s\nstruct In { float4 p : POSITION; UNITY_VERTEX_INPUT_INSTANCE_ID };\n"
        "float4 vert(In v, out float4 c : COLOR) : SV_Position { UNITY_SETUP_INSTANCE_ID(v); c = 1; %s\n"
        "return UnityObjectToClipPos(v.p); }\nfloat4 frag(float4 c : COLOR) : SV_Target { return c; }\nENDCG\n} }",
        declarations, vertex));
}

Test(shader_instances, have_their_own_transforms_and_properties) {
    const char *path = instanced("UNITY_INSTANCING_BUFFER_START(P) UNITY_DEFINE_INSTANCED_PROP(float4, _C) "
                                 "UNITY_INSTANCING_BUFFER_END(P)",
                                 "c = UNITY_ACCESS_INSTANCED_PROP(P, _C); c.b = unity_WorldToObject[0][0] / 255;");
    const Image image = render_text(
        format(SHADER_SCENE
               "objects: [{mesh: quad, material: {shader: %s, properties: {_C: [0, 1, 0, 1]}}, instances: ["
               "{position: [-0.25], scale: 0.25, properties: {_C: [1, 0, 0, 1]}}, {position: [0.25], scale: 0.5}]}]",
               path));
    cr_expect_eq(count_pixels(image, OPAQUE(255, 0, 4)), 4);
    cr_expect_eq(count_pixels(image, OPAQUE(0, 255, 2)), 16);
    EXPECT_PIXEL(image, 1, 3, OPAQUE(255, 0, 4));
}

Test(shader_instances, may_place_themselves_from_a_buffer_within_bounds) {
    const float records[] = {-3.5f, 3.5f, 1, 0.5f, -1.5f, 0.2f};
    MUST(File_Write(temp_path("b.bin"), records, sizeof records, &test_error));
    const char *path = instanced("#pragma instancing_options procedural:setup\nstruct R { float2 at; float red; };\n"
                                 "StructuredBuffer<R> _B; static R own; void setup() { own = _B[unity_InstanceID]; }",
                                 "v.p.xy = (v.p.xy + own.at) / 8; c.r = own.red;");
    const char *scene = SHADER_SCENE "objects: [{mesh: quad, instances: {count: 2}, bounds: {center: [%d], size: 1}, "
                                     "material: {shader: %s, buffers: {_B: {file: %s}}}}]";
    const Image image = render_text(format(scene, 0, path, temp_path("b.bin")));
    EXPECT_PIXEL(image, 0, 0, OPAQUE(255, 255, 255));
    EXPECT_PIXEL(image, 4, 5, OPAQUE(51, 255, 255));
    cr_expect_eq(count_pixels(image, OPAQUE(0, 0, 0)), 62);
    cr_expect_eq(count_pixels(render_text(format(scene, 2, path, temp_path("b.bin"))), OPAQUE(0, 0, 0)), 64);
}

Test(shader_canvas, masks_set_the_properties_that_ugui_does) {
    const char *scene =
        "size: 16\ncanvas: {children: [{%s, size: 6, children: [{mesh: rect, size: 16, material: {shader: %s}}]}]}";
    const char *masks[] = {"mesh: rect, material: {shader: UI/Default}, mask: {}", "rect_mask: {}"};
    for (int i = 0; i < 2; i++)
        cr_expect_eq(count_pixels(render_text(format(scene, masks[i], "UI/Default")), OPAQUE(0, 0, 0)), 256 - 36);
    temp_file("scene.yaml", format(scene, masks[0], "Sprites/Default"));
    EXPECT_TEXT(EXPECT_RUN("$FXREF render scene.yaml -o out.png", 0).err, "_Stencil");
    cr_expect_eq(count_pixels(read_image(temp_path("out.png")), OPAQUE(0, 0, 0)), 0);
}
