// A backdrop: a gradient, a glow, and two ranges of hills.
Shader "Golden/Sky" {
    Properties {
        _Zenith ("Zenith", Color) = (0.05, 0.07, 0.2, 1)
        _Horizon ("Horizon", Color) = (0.9, 0.45, 0.3, 1)
        _Hills ("Hills", Color) = (0.07, 0.06, 0.14, 1)
        _Sun ("Sun (x, y, sharpness, strength)", Vector) = (0.62, 0.36, 9, 0.7)
    }
    SubShader {
        Tags { "Queue" = "Background" }
        Pass {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _Zenith, _Horizon, _Hills;
            float4 _Sun;

            float Ridge(float x, float phase) {
                return 0.03 * sin(x * 13 + phase) + 0.015 * sin(x * 29 + 2 * phase) + 0.006 * sin(x * 67);
            }

            fixed4 frag(v2f_img i) : SV_Target {
                float3 color = lerp(_Horizon.rgb, _Zenith.rgb, smoothstep(0.15, 0.85, i.uv.y));
                color += float3(1, 0.8, 0.5) * _Sun.w * exp(-_Sun.z * length((i.uv - _Sun.xy) * float2(2, 1)));
                for (int range = 0; range < 2; range++) {
                    float below = 0.33 - 0.06 * range + Ridge(i.uv.x, 1 + 2.5 * range) - i.uv.y;
                    color = lerp(color, _Hills.rgb, saturate(below * 150) * (0.55 + 0.35 * range));
                }
                return fixed4(color, 1);
            }
            ENDCG
        }
    }
}
