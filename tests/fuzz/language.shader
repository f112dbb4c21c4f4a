// A start for the fuzzer that includes nothing, and has a little of the whole language.
Shader "Fuzz" {
    Properties { [HDR] _C ("", Color) = (1, .5, 0) _T ("", 2D) = "bump" {} _N ("", Range(0, 1)) = 3 }
    Category { Blend [_N] One, One Zero SubShader { GrabPass { "_G" } Pass {
        Stencil { Ref 1 Comp Always PassBack Invert } Offset -1, -1 ColorMask RGB
        HLSLPROGRAM
        #pragma vertex v
        #pragma fragment f
        #pragma multi_compile A B
        #define JOIN(a, b) a##b
        #define ALL(...) float4(__VA_ARGS__)
        #if defined(A) && 1 + 2 > 2
        typedef half3 H;
        #endif
        struct S { float2 p; int k[2]; float m(float x) { return x * p.y; } };
        cbuffer U { float4 _C; float _N, w[3]; };
        Texture2D _T; SamplerState sampler_T; sampler2D _G; StructuredBuffer<S> b;
        static const int t[] = {3, 1, 4, 1, 5};
        float g(inout S s, out H h, uint n = 2) {
            h = s.p.xyx;
            switch (n) { case 1: h.x++; case 2: return s.m(2); default: break; }
            while (s.p.x < 4) { s.p.x += 1; if (s.p.y > 3) return 1; }
            return t[n % 5];
        }
        float4 v(float4 p : POSITION, out float2 u : TEXCOORD0) : SV_Position { u = p.xy * 3; return ALL(u, 0, 1); }
        float4 f(float2 u : TEXCOORD0, float4 q : VPOS) : SV_Target {
            S s = {u, 1, 2};
            H h;
            JOIN(float, 2x2) m = {u, q.xy};
            for (int i = 0; i < _N; i++) { if (i == q.x) continue; s.k[i & 1] += w[i]; m[i][1] = ddx(u.x); }
            clip(u.x + 1);
            float r = g(s, h, q.y) + b[s.k[0]].p.x;
            return u.y > 0 ? _T.Sample(sampler_T, mul(m, u)) * _C : tex2Dlod(_G, q) + frac(h.xyzz * r / 7);
        }
        ENDHLSL
    } } }
}
