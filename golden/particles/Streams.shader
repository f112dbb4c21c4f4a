// Blends each frame of a sheet into the next, and turns from white to orange with age.
Shader "Golden/Streams" {
    Properties { _MainTex ("Sheet", 2D) = "white" {} }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Blend SrcAlpha OneMinusSrcAlpha
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;

            struct Varyings {
                float4 position : SV_POSITION;
                float4 uvs : TEXCOORD0;
                float2 blendAndAge : TEXCOORD1;
            };

            Varyings vert(float4 position : POSITION, float4 uvs : TEXCOORD0, float2 blendAndAge : TEXCOORD1) {
                Varyings o;
                o.position = UnityObjectToClipPos(position);
                o.uvs = uvs;
                o.blendAndAge = blendAndAge;
                return o;
            }

            float4 frag(Varyings i) : SV_Target {
                float4 c = lerp(tex2D(_MainTex, i.uvs.xy), tex2D(_MainTex, i.uvs.zw), i.blendAndAge.x);
                return c * lerp(1, float4(1, 0.5, 0.1, 1), i.blendAndAge.y);
            }
            ENDCG
        }
    }
}
