// Additive four-pointed stars for a canvas, with the properties that its masks set.
Shader "Golden/Glint" {
    Properties {
        _Spikes ("Sharpness of the spikes", Float) = 60
        _Stencil ("", Float) = 0
        _StencilComp ("", Float) = 8
        _StencilOp ("", Float) = 0
        _StencilReadMask ("", Float) = 255
        _StencilWriteMask ("", Float) = 255
        _ColorMask ("", Float) = 15
    }
    SubShader {
        Tags { "Queue" = "Transparent" }
        Stencil {
            Ref [_Stencil]
            Comp [_StencilComp]
            Pass [_StencilOp]
            ReadMask [_StencilReadMask]
            WriteMask [_StencilWriteMask]
        }
        Pass {
            Blend SrcAlpha One
            ColorMask [_ColorMask]
            Cull Off
            ZTest [unity_GUIZTestMode]
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ UNITY_UI_CLIP_RECT
            #include "UnityCG.cginc"
            #include "UnityUI.cginc"

            float _Spikes;
            float4 _ClipRect;

            float4 vert(appdata_full v, out float4 places : TEXCOORD0, out fixed4 color : COLOR) : SV_POSITION {
                places = float4(v.texcoord.xy * 2 - 1, v.vertex.xy);
                color = v.color;
                return UnityObjectToClipPos(v.vertex);
            }

            fixed4 frag(float4 places : TEXCOORD0, fixed4 color : COLOR) : SV_Target {
                float glow = pow(saturate(1 - length(places.xy)), 2) / (1 + _Spikes * abs(places.x * places.y));
                #ifdef UNITY_UI_CLIP_RECT
                glow *= UnityGet2DClipping(places.zw, _ClipRect);
                #endif
                return fixed4(color.rgb + glow * glow, color.a * saturate(2.5 * glow));
            }
            ENDCG
        }
    }
}
