Shader "Example/Shield" {
    Properties {
        [NoScaleOffset] _Cells ("Cells", 2D) = "black" {}
        _Color ("Color", Color) = (0.2, 0.8, 1, 1)
        _RimPower ("Rim power", Range(1, 8)) = 3
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Blend SrcAlpha One
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _Cells;
            half4 _Color;
            half _RimPower;

            struct Varyings {
                float4 position : SV_POSITION;
                float2 uv : TEXCOORD0;
                float3 normal : TEXCOORD1;
                float3 view : TEXCOORD2;
            };

            Varyings vert(appdata_base v) {
                Varyings o = { UnityObjectToClipPos(v.vertex), v.texcoord.xy, UnityObjectToWorldNormal(v.normal),
                               WorldSpaceViewDir(v.vertex) };
                return o;
            }

            half4 frag(Varyings i) : SV_Target {
                half rim = pow(1 - saturate(dot(normalize(i.normal), normalize(i.view))), _RimPower);
                half sweep = 1 - abs(2 * frac(i.uv.y - _Time.y * 0.4) - 1);
                half cells = tex2D(_Cells, i.uv * float2(10, 9)).r;
                return half4(_Color.rgb, saturate(rim + cells * (0.03 + 0.6 * sweep * sweep * sweep * sweep)));
            }
            ENDCG
        }
    }
}
