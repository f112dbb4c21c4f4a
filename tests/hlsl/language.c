#include "support/shaders.h"

#define EXPECT_HLSL(declarations, statements, value, want)                                                             \
    EXPECT_NEAR(hlsl_value("", declarations, statements, value), want, 0)

Test(hlsl, preprocessor) {
    EXPECT_HLSL("#define JOIN(a, b) a##b\n#define TWICE(x) ((x) + \\\n (x))\n#define N 4\n", "int ab = 3;",
                "TWICE(JOIN(a, b) * TWICE(N))", 48);
    EXPECT_HLSL("#define A 2\n#if A * 3 > 6 || !defined(A)\n#error no\n#elif (A << 2 | 1) == 9 && (B ? 0 : -1 < 0)\n"
                "#define R 1\n#else\n#define R 2\n#endif\n#undef A\n#ifndef A\n#define S 10\n#endif\n",
                "", "R + S", 11);
    EXPECT_HLSL("static int self = 5;\n#define self (self + 1)\n#define F(x) x\n", "int F = 2; /* F( */", "self * F",
                12);
    EXPECT_HLSL("#line 70\n", "", "__LINE__ + 0x10 + 010 + 1e1f + .5h", 44.5);
}

Test(hlsl, structs_arrays_and_swizzles) {
    EXPECT_HLSL("struct S { float2 p; int n[2]; float sum() { return p.x + p.y + n[1]; } void grow() { p *= 2; } };",
                "S s = {1, 2, 3, 4}, none = (S)0; s.grow(); S all[] = {s, none};", "all[zero].sum() + all[1].p.y", 10);
    EXPECT_HLSL("static const int T[2][3] = {1, 2, 3, 4, 5, 6};", "", "T[zero + 1][zero + 2] * 10 + T[0][1]", 62);
    EXPECT_HLSL("", "float4 v = 0; v.wx = float2(1, 2); v[zero + 1] = 3; v.gb += v.a;",
                "dot(v, float4(1000, 100, 10, 1))", 2411);
    EXPECT_HLSL("typedef matrix<float, 2, 2> M;",
                "M m = (M)float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9); m._12_21 = m._m11_m00;",
                "dot(m[0], float2(1000, 100)) + dot(m[zero + 1], float2(10, 1))", 1515);
    EXPECT_HLSL("", "float2 cut = float4(1, 2, 3, 4); int whole = 2.9; float unset;", "cut.y + whole + unset", 4);
}

Test(hlsl, calls) {
    EXPECT_HLSL("int f(float x) { return 1; } int f(half x) { return 2; } int f(int x) { return 3; }"
                "int f(float2 x) { return 4; }",
                "half h = 1;", "f(h) * 1000 + f(at.uv.x) * 100 + f(zero) * 10 + f(at.uv.xy)", 2134);
    EXPECT_HLSL("void f(float a, inout float b, out float c, float d = 7) { a = 9; c = b + d; b = a; }",
                "float a = 1, b = 2; float2 c = 0; f(a, b, c.y);", "a * 100 + b * 10 + c.y", 199);
    EXPECT_HLSL("float _U; static int calls; bool f() { return ++calls; } namespace n { int g() { return 50; } }",
                "_U = 4; bool b = true || f(); b = b ? f() : f();", "calls + _U * 100 + n::g()", 453);
}

Test(hlsl, each_pixel_takes_its_own_way) {
    const char *program =
        bits_program("int collatz(int n) { for (int steps = 0;; steps++) { if (n == 1) return steps; n = n % 2 ? 3 * n "
                     "+ 1 : n / 2; } }",
                     "int x = at.position.x, sum = 0, i = 0;"
                     "do { if (i == 2) continue; if (i > x) break; sum += i; } while (++i < 6);"
                     "switch (x) { case 0: sum += 100; break; case 1: case 2: sum += 200; break; default: sum += 300; }"
                     "if (x == 7) discard; clip(float2(1, abs(x - 5.0) - 0.5));",
                     "sum + collatz(x + 1) * 1000");
    const Image image = render_text(quad_scene("background: [0, 0, 0, 0]", pass_file("", program), ""));
    const float want[] = {100, 1201, 7201, 2304, 5308, 0, 16313, 0};
    for (int x = 0; x < 8; x++)
        EXPECT_NEAR(float_at(image, x, 3), want[x], 0);
}
