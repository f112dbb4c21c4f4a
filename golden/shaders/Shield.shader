// A dome of hexagons that glows at its rim and wherever it cuts the scene. The far side is drawn first.
Shader "Golden/Shield" {
    Properties {
        [HDR] _Color ("Colour", Color) = (0.15, 0.6, 1.2, 1)
        _Cells ("Cells", Vector) = (30, 15.588, 0, 0)
    }
    CGINCLUDE
    #include "Screen.cginc"

    half4 _Color;
    float2 _Cells;

    // 0 in the middle of a hexagon, and 1 on its edge.
    float Hexagon(float2 at) {
        const float2 period = float2(1, sqrt(3));
        float2 a = abs(frac(at / period) - 0.5) * period, b = period / 2 - a;
        float2 nearest = min(float2(max(a.x, dot(a, period / 2)), max(b.x, dot(b, period / 2))), 1);
        return 2 * min(nearest.x, nearest.y);
    }

    half4 Glow(Point p, half strength) {
        half cut = pow(saturate(1 - Gap(p, ScreenUv(p)) * 3), 3), rim = pow(Rim(p), 3);
        half wave = pow(0.5 + 0.5 * sin(p.uv.y * 24 + _Time.y * 3), 4);
        half lines = smoothstep(0.75, 1, Hexagon(p.uv * _Cells)) * (0.12 + 0.5 * wave + rim) * saturate(6 - 6.5 * p.uv.y);
        return half4((_Color.rgb * (0.08 + rim + lines + 1.5 * cut) + cut * cut) * strength, 1);
    }
    ENDCG
    SubShader {
        Tags { "Queue" = "Transparent" }
        Blend One One
        ZWrite Off
        Pass {
            Cull Front
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            half4 frag(Point p) : SV_Target { return Glow(p, 0.35); }
            ENDCG
        }
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            half4 frag(Point p) : SV_Target { return Glow(p, 0.9); }
            ENDCG
        }
    }
}
