// Lit stone with soft tile joints, under the one light, the ambient and a glow that the scene sets.
Shader "Golden/Stone" {
    Properties {
        _Color ("Colour", Color) = (0.5, 0.5, 0.55, 1)
        _MainTex ("Grain", 2D) = "gray" {}
        _Tiles ("Tiles a unit", Float) = 0
    }
    SubShader {
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #pragma multi_compile_instancing
            #include "Lighting.cginc"

            fixed4 _Color;
            sampler2D _MainTex;
            float _Tiles;
            float4 _GlowPosition, _GlowColor;

            struct Surface {
                float4 position : SV_POSITION;
                float3 world : TEXCOORD0, normal : TEXCOORD1;
            };

            Surface vert(appdata_base v) {
                UNITY_SETUP_INSTANCE_ID(v);
                Surface surface = {UnityObjectToClipPos(v.vertex), mul(unity_ObjectToWorld, v.vertex).xyz,
                                   UnityObjectToWorldNormal(v.normal)};
                return surface;
            }

            fixed4 frag(Surface surface) : SV_Target {
                float3 normal = normalize(surface.normal), toGlow = _GlowPosition.xyz - surface.world;
                float2 joints = abs(frac(surface.world.xz * _Tiles + 0.5) - 0.5);
                float grain = tex2D(_MainTex, (surface.world.xz + surface.world.y) * 0.15).r;
                float3 albedo = _Color.rgb * (0.6 + 0.8 * grain);
                if (_Tiles > 0)
                    albedo *= 0.45 + 0.55 * smoothstep(0, 0.07, min(joints.x, joints.y));
                float3 light = UNITY_LIGHTMODEL_AMBIENT.rgb + _LightColor0.rgb * DotClamped(normal, _WorldSpaceLightPos0.xyz);
                light += _GlowColor.rgb * (0.3 + DotClamped(normal, normalize(toGlow))) / (1 + dot(toGlow, toGlow));
                return fixed4(albedo * light, 1);
            }
            ENDCG
        }
    }
}
