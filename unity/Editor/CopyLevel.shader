// Copies one mip level, as the GPU decodes it, into a target of that level's size.
Shader "Hidden/fxref/CopyLevel" {
    Properties {
        _MainTex ("", 2D) = "white" {}
        _Level ("", Float) = 0
    }
    SubShader {
        Pass {
            Cull Off
            ZTest Always
            ZWrite Off
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            Texture2D<float4> _MainTex;
            float _Level;
            float4 _LevelSize;

            struct Varyings {
                float4 position : SV_POSITION;
                float2 texel : TEXCOORD0;
            };

            Varyings vert(float4 position : POSITION, float2 uv : TEXCOORD0) {
                Varyings result;
                result.position = UnityObjectToClipPos(position);
                result.texel = uv * _LevelSize.xy;
                return result;
            }

            float4 frag(Varyings pixel) : SV_Target {
                return _MainTex.Load(int3(pixel.texel, _Level));
            }
            ENDCG
        }
    }
}
