// A lens that splits the colours of what is behind it.
Shader "Golden/Glass" {
    Properties {
        _Bend ("Bend", Float) = 0.12
        _Tint ("Tint", Color) = (0.85, 0.95, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        GrabPass {}
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Screen.cginc"

            sampler2D _GrabTexture;
            float _Bend;
            fixed4 _Tint;

            fixed4 frag(Point p) : SV_Target {
                float3 normal = normalize(p.normal), behind;
                float2 bend = mul((float3x3)UNITY_MATRIX_V, normal).xy * _Bend * (0.6 + Rim(p));
                for (int channel = 0; channel < 3; channel++)
                    behind[channel] = tex2D(_GrabTexture, ScreenUv(p) - bend * (1 + 0.06 * channel))[channel];
                float3 halfway = normalize(normalize(p.toEye) + _WorldSpaceLightPos0.xyz);
                return fixed4(behind * _Tint.rgb + _Tint.rgb * (0.7 * pow(Rim(p), 3) + pow(saturate(dot(normal, halfway)), 90)), 1);
            }
            ENDCG
        }
    }
}
