#include "support/shaders.h"

// Once with constants, which are folded, and once with what only a fragment knows.
static void expect_value(const char *expression, double want, double tolerance) {
    for (int known = 0; known < 2; known++) {
        const char *values = format("int z = %s; float a = 0.7 + z, b = -2.25 + z, nan = asfloat(0x7fc00000 + z);"
                                    "float3 u = float3(1, 2, 3) + z, v = float3(-2, 0.5, 4) + z; float s, c;"
                                    "float2x3 m = {u, v};",
                                    known ? "0" : "zero");
        const double got = hlsl_value("", "", values, expression);
        cr_expect(fabs(got - want) <= tolerance * fabs(want), "%s is %.9g, not %.9g", expression, got, want);
    }
}
#define EXACTLY(expression, want) expect_value(#expression, want, 0)
#define CLOSELY(expression, want) expect_value(#expression, want, 2e-6)

Test(intrinsics, functions_match_double_precision) {
    const double a = 0.7f, b = -2.25;
    CLOSELY(sin(a) + cos(b) * 4, sin(a) + cos(b) * 4);
    CLOSELY((sincos(b, s, c), s * 2 + c), sin(b) * 2 + cos(b));
    CLOSELY(tan(b), tan(b));
    CLOSELY(asin(a), asin(a));
    CLOSELY(acos(-a), acos(-a));
    CLOSELY(atan(b), atan(b));
    CLOSELY(atan2(a, b), atan2(a, b));
    CLOSELY(sinh(b), sinh(b));
    CLOSELY(cosh(b), cosh(b));
    CLOSELY(tanh(b), tanh(b));
    CLOSELY(exp(b), exp(b));
    CLOSELY(log(a), log(a));
    CLOSELY(log10(a), log10(a));
    CLOSELY(pow(a, b), pow(a, b));
    CLOSELY(rsqrt(a) + rcp(b), 1 / sqrt(a) + 1 / b);
    CLOSELY(degrees(a) + radians(b), a * 180 / M_PI + b * M_PI / 180);
    CLOSELY(smoothstep(0.5, 1.5, a), 0.2 * 0.2 * (3 - 0.4));
    CLOSELY(lerp(2, b, a), 2 + (b - 2) * a);
}

Test(intrinsics, signs_ties_and_special_values) {
    EXACTLY(fmod(b, 2), -0.25);
    EXACTLY(-b % -2, 0.25);
    EXACTLY(frac(b), 0.75);
    EXACTLY(floor(b) * 100 + ceil(b) * 10 + trunc(b), -322);
    EXACTLY(round(b * 2) * 10 + round(-b + 1.25), -36);
    EXACTLY(modf(b, s) * 100 + s, -27);
    EXACTLY(frexp(b, s) + s, 2.5625);
    EXACTLY(ldexp(b, 3), -18);
    EXACTLY(pow(b, 3), -11.390625);
    EXACTLY(sign(b) * 2 + sign(a) + step(a, a) * 8 + step(a, b), 7);
    EXACTLY(clamp(b, -1, 3) + mad(b, 2, 1), -4.5);
    EXACTLY(saturate(nan) + min(nan, 2) + max(3, nan), 5);
    EXACTLY(isnan(nan) + 2 * isinf(a / z) + 4 * isfinite(nan) + 8 * isfinite(a), 11);
    EXACTLY((int)b * 10 + (int)(uint)b + (int)nan, -20);
}

Test(intrinsics, vectors_and_matrices) {
    EXACTLY(dot(u, v), 11);
    EXACTLY(dot(cross(u, v), float3(1, 100, 10000)), 6.5 - 1000 + 45000);
    CLOSELY(length(u) + distance(u, v), sqrt(14) + 3.5);
    CLOSELY(normalize(u).z, 3 / sqrt(14));
    EXACTLY(reflect(u, float3(0, 1, 0)).y, -2);
    CLOSELY(refract(float3(0.6 + z, -0.8, 0), float3(0, 1, 0), 0.5).y, -sqrt(1 - 0.09));
    EXACTLY(refract(float3(0.6 + z, -0.8, 0), float3(0, 1, 0), 2).y, 0);
    EXACTLY(faceforward(u, u, v).x, -1);
    EXACTLY(any(v > 3) + 2 * all(v > 0) + 4 * all(u), 5);
    EXACTLY(mul(m, u).y * 100 + mul(float2(2, 1), m).z, 1110);
    EXACTLY(mul(m, transpose(m))._m01 + transpose(m)[2][1] * 100, 411);
    EXACTLY(determinant(float3x3(u, v, 0, 1, 1)), -5.5);
    EXACTLY(dot(lit(u.x, u.y, 3), float4(1, 10, 100, 1000)), 1811);
    EXACTLY(dot(dst(u.xyzx, v.xyzx), float4(1, 10, 100, 1000)), -1689);
}

Test(intrinsics, integers_and_bits) {
    EXACTLY((z - 7) / 2 * 10 + (z - 7) % 4, -33);
    EXACTLY((uint)(z - 1) / 0x10000000u + (z - 16 >> 2) * 100u + 400, 15);
    EXACTLY(((z + 6 ^ 3) | 8) + (~z & 2) + (z + 1 << 33), 17);
    EXACTLY(min(z - 1, 3) + max((uint)(z - 1), 3u) / 0x80000000u * 4 + abs(z - 9), 12);
    EXACTLY(countbits(z + 0xf0f1u) * 100 + firstbitlow(z + 40u) * 10 + firstbithigh(z + 40u), 935);
    EXACTLY(reversebits(z + 0x60000000u), 6);
    EXACTLY(f32tof16(b), 0xc080);
    EXACTLY(f16tof32(z + 0x3555u), 0x555p-12);
    EXACTLY(asuint(b) >> 16, 0xc010);
    EXACTLY(D3DCOLORtoUBYTE4(float4(a, 0, 1, 0)).z, 178);
}

// uv rises by 1/8 for each pixel, and the top left pixel is at (1/16, 15/16).
Test(intrinsics, derivatives_count_from_the_bottom_under_both_conventions) {
    for (int api = 0; api < 2; api++) {
        const char *keys = api ? "api: direct3d" : "";
        cr_expect_eq(hlsl_value(keys, "", "", "ddx(at.uv.x) + ddy(at.uv.y) * 10 + fwidth(-at.uv.y) * 100"), 111 / 8.f);
        cr_expect_eq(hlsl_value(keys, "", "", "at.position.y * 10 + at.position.x"), 75.5f);
        const char *path = pass_file("", bits_program("", "float p = at.uv.x * at.uv.y;", "ddx_fine(p) - ddx(p)"));
        const Image image = render_text(quad_scene(keys, path, ""));
        cr_expect_eq(float_at(image, 0, 0), 0);
        cr_expect_eq(float_at(image, 0, 1), -1 / 64.f);
    }
}

Test(precision, half_and_fixed_round_after_each_operation) {
    const char *sum = "half h = 2048 + zero; h += 1; h += 1;", *small = "fixed f = 0.3 + zero; fixed g = f + 1.9;";
    cr_expect_eq(hlsl_value("", "", sum, "h"), 2050);
    cr_expect_eq(hlsl_value("gpu: mobile", "", sum, "h"), 2048);
    cr_expect_eq(hlsl_value("gpu: mobile", "", "half h = 2048 + zero; float one = 1;", "h + one"), 2049);
    cr_expect_eq(hlsl_value("gpu: mobile", "", "min16float h = 300 + zero;", "h * h"), INFINITY);
    cr_expect_eq(hlsl_value("gpu: mobile", "", small, "f"), 0x4cdp-12f);
    cr_expect_eq(hlsl_value("gpu: legacy", "", small, "f"), 77 / 256.f);
    EXPECT_NEAR(hlsl_value("gpu: legacy", "", small, "g"), 2, 1 / 256.0);
}
