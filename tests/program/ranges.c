#include "support/shaders.h"
#include "support/verdicts.h"

// The picture holds the result's bits, so a range is tested as finely as it is narrow.
Test(generated, hlsl_is_inside_its_ranges) {
    size_t pixels = 0, sharp = 0;
    for (int trial = trials(150); trial > 0; trial--) {
        const char *inputs =
            ONE_OF("a = at.uv.x * 5 - 2, b = at.uv.y * 3 - 1", "a = at.position.x - 3.5, b = at.position.y * 0.37 - 1");
        const char *path = pass_file(
            "", bits_program("float _Given;", format("float %s, c = _Given; %s", inputs, random_hlsl()), "result"));
        const Verdict verdict =
            expect_accepted(quad_scene(format("gpu: %s", (const char *[]){"desktop", "mobile", "legacy"}[trial % 3]),
                                       path, format("properties: {_Given: %g}", (double)random_float(-2, 2))));
        for (size_t i = 0; i < verdict.pixels; i++, pixels++)
            sharp += Pixel_Channel(verdict.ranges.high.pixels[i] - verdict.ranges.low.pixels[i], 2) <= UNDECIDED_CODES;
    }
    cr_expect_gt(sharp, pixels / 2, "%zu of %zu", sharp, pixels);
}

static Verdict verdict_of(const char *keys, const char *declarations, const char *body) {
    const char *path = pass_file("", format("%s\nfloat4 frag(Varyings v) : SV_Target { %s }", declarations, body));
    return expect_accepted(format("size: 128\ncamera: {ortho_size: 0.5}\n%s\nobjects: [{mesh: quad, material: {shader: "
                                  "'%s', properties: {_N: 4}}}]",
                                  keys, path));
}

Test(generated, what_is_exact_leaves_nothing_undecided) {
    const char *bodies[] = {"float s = 0; for (float i = 0; i < _N; i += 1) s += 0.2; return s;",
                            "float s = 0; [loop] for (float i = 0; i <= _N; i++) s += v.uv.x * 0.2; return s;",
                            "return floor(_N / 4 + 1) == 2;",
                            "return floor(_N * 250001 * 3) - 3000012;",
                            "return pow(saturate(v.uv.x - 2), 1.5) + (int)_N % 3 * 0.5;",
                            "float s = sin(_N * 0.78539816); return (s < 0 ? 1 : 0) + (s < 0 ? 0 : 1);"};
    for (int i = 0; i < COUNT_OF(bodies); i++)
        for (int mobile = 0; mobile < 2; mobile++)
            cr_expect_eq(verdict_of(mobile ? "gpu: mobile" : "", "float _N;", bodies[i]).undecided, 0, "%s", bodies[i]);
}

Test(generated, an_edge_smoothed_by_fwidth_is_decided) {
    const char *bodies[] = {"float d = length(v.uv.xy - 0.5) - 0.4; return saturate(0.5 - d / fwidth(d));",
                            "float d = clamp(v.uv.x + v.uv.y * 0.3, 0.4, 0.6) - 0.5; return saturate(d / fwidth(d));"};
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        const Verdict verdict = verdict_of("", "", bodies[i]);
        cr_expect_lt(verdict.undecided, verdict.pixels / 50, "%zu: %s", verdict.undecided, bodies[i]);
    }
}

Test(program_ranges, what_is_undefined_may_be_anything) {
    const char *bodies[] = {"return saturate(2 + pow(-1, _N / 2));", "float unset; return unset;", "return acos(_N);",
                            "float x = frac(sin(_N) * 43758.5); while (x > 0.5) x = frac(x * 7); return x;"};
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        const char *path = pass_file("", format("float _N; float4 frag() : SV_Target { %s }", bodies[i]));
        const Verdict verdict = own_verdict(quad_scene("", path, "properties: {_N: 4}"));
        EXPECT_PIXEL(verdict.ranges.low, 3, 2, 0);
        EXPECT_PIXEL(verdict.ranges.high, 3, 2, ~0u);
        cr_expect(!verdict.pass);
    }
}

Test(generated, passes_over_one_mesh_stay_decided) {
    const char *states[] = {"", "ZTest Equal", "ZWrite Off ZTest Less Offset 0, -1"};
    for (int i = 0; i < COUNT_OF(states); i++) {
        const char *path = shader_file(
            format("SubShader { %s %s }", pass_text("", "float4 frag() : SV_Target { return float4(1, 0, 0, 1); }"),
                   pass_text(states[i], "float4 frag(Varyings v) : SV_Target { return v.uv; }")));
        const Verdict verdict = expect_accepted(
            format("size: 64\nobjects: [{mesh: sphere, scale: 14, rotation: 20, material: {shader: '%s'}}]", path));
        cr_expect_lt(verdict.undecided, 40, "%s: %zu", states[i], verdict.undecided);
    }
}

Test(generated, every_input_and_read_is_inside_its_range) {
    const char *declarations = "Texture2D _T; SamplerState sampler_T, sampler_point_mirror; float4 _L[3]; static const "
                               "float K[6] = {0.1, 0.9, 0.3, 0.5, 0.2, 0.7};";
    const char *bodies[] = {
        "return float4(v.position.xy / 33, v.position.z * 50, face * 0.5 + id * 0.25);",
        "depth = v.uv.y; return _T.SampleLevel(sampler_T, v.uv.xy, v.uv.x * 5);",
        "return _T.SampleBias(sampler_T, v.uv.xy, -1.3, int2(3, -2));",
        "return _T.SampleGrad(sampler_point_mirror, v.uv.xy * 2, 0.02, 0.01);",
        "return _T.Load(int3(v.position.xy, 1));",
        "return _T.GatherAlpha(sampler_T, v.uv.xy);",
        "return _L[(int)v.position.x % 3] * K[(uint)v.position.y % 6];",
        "return float4(ddx_fine(v.uv.x * v.uv.y), ddy(v.uv.y * v.uv.y), ddy_fine(v.uv.y), 0.1) * 9;",
        "clip(v.uv.x - 0.5); return f16tof32(f32tof16(v.uv.y + 1)) - 1;"};
    EXPECT_RUN("cp $ROOT/golden/assets/coin.png t.png", 0);
    for (int i = 0; i < 2 * COUNT_OF(bodies); i++) {
        const char *path =
            pass_file("", format("%s\nfloat4 frag(Varyings v, float face : VFACE, uint id : SV_PrimitiveID, out float "
                                 "depth : SV_Depth) : SV_Target { depth = 0.5; %s }",
                                 declarations, bodies[i / 2]));
        const Verdict verdict = expect_accepted(
            format("size: 33\nalpha: true\napi: %s\ntextures: {t: {file: %s, mipmaps: true, filter: trilinear}}\n"
                   "objects: [{mesh: quad, scale: 9, rotation: [20, 10, 5], material: {shader: '%s', properties: {_T: "
                   "t, _L: [[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]]}}}]",
                   i % 2 ? "direct3d" : "opengl", temp_path("t.png"), path));
        cr_expect_lt(verdict.undecided, verdict.pixels / 3, "%s", bodies[i / 2]);
    }
}
