// Lambert and Blinn-Phong lighting of a described surface.
#pragma once
#define LIGHTING_INCLUDED
#include "fxref:builtin/standard.hlsl"

struct SurfaceOutput {
    fixed3 Albedo, Normal, Emission;
    half Specular;
    fixed Gloss, Alpha;
};

struct SurfaceOutputStandard {
    fixed3 Albedo;
    float3 Normal;
    half3 Emission;
    half Metallic, Smoothness, Occlusion;
    fixed Alpha;
};

struct SurfaceOutputStandardSpecular {
    fixed3 Albedo, Specular;
    float3 Normal;
    half3 Emission;
    half Smoothness, Occlusion;
    fixed Alpha;
};

fixed4 UnityLambertLight(SurfaceOutput surface, UnityLight light) {
    return fixed4(surface.Albedo * light.color * max(dot(surface.Normal, light.dir), 0), surface.Alpha);
}

fixed4 UnityBlinnPhongLight(SurfaceOutput surface, half3 toEye, UnityLight light) {
    float facing = max(dot(surface.Normal, normalize(light.dir + toEye)), 0);
    fixed3 shine = light.color * _SpecColor.rgb * (pow(facing, surface.Specular * 128) * surface.Gloss);
    return UnityLambertLight(surface, light) + fixed4(shine, 0);
}
