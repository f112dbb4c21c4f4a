// A message packed into a particle's custom data: three glyphs a float, each a column and a row of the atlas.
// CURED takes the digits flat and rounds them. Without it they are interpolated and truncated, which flickers.
Shader "Golden/Text" {
    Properties {
        _MainTex ("Atlas", 2D) = "white" {}
        _Top ("Top", Color) = (1, 1, 0.8, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Pass {
            Blend One OneMinusSrcAlpha
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature CURED
            #include "UnityCG.cginc"

            #ifdef CURED
            #define DIGITS nointerpolation float4
            #define WHOLE(x) uint(x + 0.5)
            #else
            #define DIGITS float4
            #define WHOLE(x) uint(x)
            #endif

            sampler2D _MainTex;
            fixed4 _Top;

            struct Message {
                float4 position : SV_POSITION;
                fixed4 color : COLOR;
                float2 place : TEXCOORD0; // in glyphs
                DIGITS digits[2] : TEXCOORD1;
            };

            Message vert(appdata_full v) {
                float length = WHOLE(v.texcoord2.w) % 100;
                Message message = {UnityObjectToClipPos(v.vertex), v.color, v.texcoord.xy * float2(length, 1),
                                   v.texcoord1, v.texcoord2};
                return message;
            }

            fixed4 frag(Message message) : SV_Target {
                static const uint divisors[] = {10000, 100, 1};
                uint glyph = message.place.x, word = glyph / 3;
                uint pair = WHOLE(message.digits[word / 4][word % 4]) / divisors[glyph % 3] % 100;
                float2 uv = (float2(pair / 10, pair % 10) + float2(frac(message.place.x), message.place.y)) / 10;
                fixed ink = tex2D(_MainTex, uv).a, shadow = tex2D(_MainTex, uv + float2(-0.004, 0.004)).a;
                fixed3 color = lerp(message.color.rgb, _Top.rgb, smoothstep(0.35, 0.8, message.place.y));
                return fixed4(color * ink, max(ink, shadow * 0.8)) * message.color.a;
            }
            ENDCG
        }
    }
}
