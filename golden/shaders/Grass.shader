// Blades that place themselves from a buffer of ground positions, and bend in gusts.
Shader "Golden/Grass" {
    Properties {
        _Root ("Root", Color) = (0.03, 0.14, 0.08, 1)
        _Tip ("Tip", Color) = (0.55, 0.8, 0.2, 1)
        _Sheen ("Sheen in a gust", Color) = (1, 0.85, 0.45, 1)
        _Haze ("Haze", Color) = (0.62, 0.42, 0.36, 1)
    }
    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" }
        Pass {
            Cull Off
            HLSLPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

            StructuredBuffer<float2> _Roots;
            half4 _Root, _Tip, _Sheen, _Haze;
            float2 _Wind;

            float Random(uint seed) {
                seed *= 747796405u;
                seed = (seed ^ seed >> 15) * 2891336453u;
                return (seed >> 8) / 16777216.0;
            }

            float4 vert(float3 corner : POSITION, uint blade : SV_InstanceID, out half3 color : COLOR) : SV_POSITION {
                float2 root = _Roots[blade];
                float gust = 0.5 + 0.5 * sin(dot(root, _Wind) * 2 + sin(root.y * 0.9) - _Time.y * 2);
                float up = corner.y, height = 0.45 + 0.5 * Random(blade), turn = 2 * Random(blade + 99991) - 1;
                float2 across = corner.x * float2(1, turn) + _Wind * (up * up * height * (0.1 + 0.8 * gust) + up * turn * 0.2);
                float3 world = float3(root.x + across.x, up * height * (1 - 0.25 * gust * up), root.y + across.y);
                color = lerp(_Root.rgb, lerp(_Tip.rgb, _Sheen.rgb, gust * gust * 0.8), up * up * (0.4 + 0.65 * height));
                color = lerp(color, _Haze.rgb, saturate(distance(world, _WorldSpaceCameraPos) / 22 - 0.15));
                return TransformWorldToHClip(world);
            }

            half4 frag(half3 color : COLOR) : SV_Target { return half4(color, 1); }
            ENDHLSL
        }
    }
}
