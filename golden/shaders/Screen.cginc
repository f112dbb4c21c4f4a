// A vertex program for effects that read the screen.
#include "UnityCG.cginc"

UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);

struct Point {
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
    float4 screen : TEXCOORD1;
    float3 normal : TEXCOORD2, toEye : TEXCOORD3;
    fixed4 color : COLOR;
};

Point vert(appdata_full v) {
    float4 clip = UnityObjectToClipPos(v.vertex);
    Point p = {clip, v.texcoord.xy, ComputeGrabScreenPos(clip), UnityObjectToWorldNormal(v.normal),
               WorldSpaceViewDir(v.vertex), v.color};
    return p;
}

float2 ScreenUv(Point p) { return p.screen.xy / p.screen.w; }
float Rim(Point p) { return 1 - abs(dot(normalize(p.normal), normalize(p.toEye))); }

// How far the opaque scene at `uv` lies behind the point.
float Gap(Point p, float2 uv) { return LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv)) - p.screen.w; }
