// Ripples that bend the bed below them. A bent lookup that lands on something in front of the water is not taken,
// or a ghost of each pillar would ripple around it.
Shader "Golden/Water" {
    Properties {
        _Deep ("Deep", Color) = (0.02, 0.3, 0.4, 1)
        _Sky ("Reflection", Color) = (0.9, 0.6, 0.5, 1)
        _Bend ("Bend", Float) = 0.02
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Pass {
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Screen.cginc"

            sampler2D _CameraOpaqueTexture;
            fixed4 _Deep, _Sky;
            float _Bend;

            float2 Ripple(float2 offset, float phase) {
                float radius = length(offset) + 0.001;
                return offset / radius * sin(radius * 9 - _Time.y * 4 + phase) / (1 + radius * 0.8);
            }

            fixed4 frag(Point p) : SV_Target {
                float2 ground = _WorldSpaceCameraPos.xz - p.toEye.xz;
                float2 slope = Ripple(ground - float2(-1.3, 0.2), 0) + Ripple(ground - float2(1.1, -0.9), 2);
                float2 straight = ScreenUv(p), bent = straight + slope * _Bend * saturate(Gap(p, straight));
                float2 uv = Gap(p, bent) < 0 ? straight : bent;
                float3 bed = lerp(_Deep.rgb, tex2D(_CameraOpaqueTexture, uv).rgb, exp(-0.45 * Gap(p, uv)));
                p.normal = float3(-0.2 * slope.x, 1, -0.2 * slope.y);
                return fixed4(lerp(bed, _Sky.rgb, pow(Rim(p), 4)) + 0.5 * pow(saturate(1 - 5 * Gap(p, straight)), 2), 1);
            }
            ENDCG
        }
    }
}
