#include "UnityCG.cginc"
#include "Packages/com.example.tools/Inputs.hlsl"

struct Corner {
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
    float3 streams : TEXCOORD1;
    float2 frame : TEXCOORD2;
};

Corner vert(appdata_full v) {
    Corner corner = {UnityObjectToClipPos(v.vertex), v.texcoord.xy, float3(v.texcoord1.zw, v.texcoord2.w),
                     float2(v.normal.x, v.tangent.y)};
    return corner;
}

float4 frag(Corner pixel) : SV_Target {
    float3 last = 0;
#if defined(BRIGHT) && defined(WARM)
    last = float3(2.5, 0.75, unity_AmbientSky.b);
#endif
    float3 columns[8] = {_Tint.rgb, float3(_Gain, _Time.y / 4, _Wind), pixel.streams, _Steps[1].xyz,
                         mul(_Turn, float4(0, 0, 0, 1)).xyz, _LightColor0.rgb,
                         float3(pixel.frame, _WorldSpaceLightPos0.y), last};
    return float4(columns[(int)(pixel.uv.x * 8)], 1);
}
