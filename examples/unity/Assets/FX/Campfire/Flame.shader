Shader "Example/Flame" {
    Properties {
        [NoScaleOffset] _Noise ("Noise", 2D) = "gray" {}
        _Glow ("Glow", Range(0, 8)) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Blend One One
        ZWrite Off
        Cull Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "Heat.cginc"

            sampler2D _Noise;
            float _Glow;

            struct Varyings {
                float4 position : SV_POSITION;
                half4 color : COLOR;
                float4 uv : TEXCOORD0; // the streams UV, AgePercent and StableRandom.x
            };

            Varyings vert(float4 position : POSITION, half4 color : COLOR, float4 uv : TEXCOORD0) {
                Varyings o = { UnityObjectToClipPos(position), color, uv };
                return o;
            }

            half4 frag(Varyings i) : SV_Target {
                float noise = tex2D(_Noise, i.uv.xy * 0.7 + i.uv.w + i.uv.z * 0.3).r;
                float heat = Heat(i.uv.xy, noise, i.uv.z);
                half3 fire = i.color.rgb * heat + 0.25 * heat * heat * heat;
                return half4(fire * i.color.a * _Glow, 0);
            }
            ENDCG
        }
    }
}
