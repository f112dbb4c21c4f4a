// One directional light and the ambient probe, with Lambert and Blinn-Phong terms.
#pragma once
#define UNIVERSAL_LIGHTING_INCLUDED
#include "fxref:urp/color.hlsl"
#include "fxref:urp/material.hlsl"
#include "fxref:urp/shadows.hlsl"
#include "fxref:urp/surface.hlsl"

struct Light {
    half3 direction, color;
    float distanceAttenuation;
    half shadowAttenuation;
    uint layerMask;
};

struct AmbientOcclusionFactor {
    half indirectAmbientOcclusion, directAmbientOcclusion;
};

Light GetMainLight() {
    Light sun = {_MainLightPosition.xyz, _MainLightColor.rgb, unity_LightData.z, 1, UINT_MAX};
    return sun;
}

Light GetMainLight(float4 shadowAt, float3 position = 0, half4 mask = 1) { return GetMainLight(); }
Light GetMainLight(InputData data, half4 mask, AmbientOcclusionFactor occlusion) { return GetMainLight(); }

#define USE_FORWARD_PLUS 0
#define FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK
#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0; lightIndex < (count); lightIndex++) {
#define LIGHT_LOOP_END }
int GetAdditionalLightsCount() { return 0; }
int GetPerObjectLightIndex(uint index) { return index; }
Light GetAdditionalLight(uint index, float3 position, half4 mask = 1) { return (Light)0; }
Light GetAdditionalLight(uint index, InputData data, half4 mask, AmbientOcclusionFactor occlusion) { return (Light)0; }
Light GetAdditionalPerObjectLight(int index, float3 position) { return (Light)0; }
half3 VertexLighting(float3 position, half3 normal) { return 0; }

AmbientOcclusionFactor GetScreenSpaceAmbientOcclusion(float2 uv) { return (AmbientOcclusionFactor)1; }
AmbientOcclusionFactor CreateAmbientOcclusionFactor(InputData data, SurfaceData surface) {
    AmbientOcclusionFactor factor = {surface.occlusion, 1};
    return factor;
}

half3 SampleSH(half3 normal) { return max(fxref_Ambient(normal) + fxref_AmbientDetail(normal), 0); }
half3 SampleSHVertex(half3 normal) { return 0; }
half3 SampleSHPixel(half3 fromVertex, half3 normal) { return SampleSH(normal); }
half3 SampleLightmap(float2 uv, half3 normal) { return 0; }
half3 GlossyEnvironmentReflection(half3 direction, half perceived, half occlusion) { return 0; }
void MixRealtimeAndBakedGI(inout Light light, half3 normal, inout half3 baked, half4 mask = 0) {}
#define DECLARE_LIGHTMAP_OR_SH(lightmap, probe, index) half3 probe : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(uv, placement, result)
#define OUTPUT_SH(normal, result) result.xyz = SampleSHVertex(normal)
#define SAMPLE_GI(lightmap, probe, normal) SampleSHPixel(probe, normal)

#define kDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define kDieletricSpec kDielectricSpec
half OneMinusReflectivityMetallic(half metallic) { return kDielectricSpec.a * (1 - metallic); }
half ReflectivitySpecular(half3 specular) { return Max3(specular.r, specular.g, specular.b); }

half3 LightingLambert(half3 color, half3 toLight, half3 normal) { return color * saturate(dot(normal, toLight)); }

half3 LightingSpecular(half3 color, half3 toLight, half3 normal, half3 toEye, half4 specular, half power) {
    half facing = saturate(dot(normal, SafeNormalize((float3)toLight + toEye)));
    return color * (specular.rgb * pow(facing, power));
}

half4 UniversalFragmentBlinnPhong(InputData data, SurfaceData surface) {
    Light sun = GetMainLight();
    half3 light = sun.color * sun.distanceAttenuation;
    half3 sum = (data.bakedGI + LightingLambert(light, sun.direction, data.normalWS)) * surface.albedo + surface.emission;
#if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
    sum += LightingSpecular(light, sun.direction, data.normalWS, data.viewDirectionWS, half4(surface.specular, 1),
                            exp2(10 * surface.smoothness + 1));
#endif
    return half4(sum, surface.alpha);
}

half4 UniversalFragmentBlinnPhong(InputData data, half3 albedo, half4 specular, half smoothness, half3 emission,
                                  half alpha, half3 normal = half3(0, 0, 1)) {
    SurfaceData surface = {albedo, specular.rgb, 0, smoothness, normal, emission, 1, alpha, 0, 1};
    return UniversalFragmentBlinnPhong(data, surface);
}

half4 UniversalFragmentUnlit(InputData data, half3 color, half alpha) { return half4(color, alpha); }
half4 UniversalFragmentUnlit(InputData data, SurfaceData surface) {
    return half4(surface.albedo + surface.emission, surface.alpha);
}

// The parts of a lit colour, kept apart until they are added.
struct LightingData {
    half3 giColor, mainLightColor, additionalLightsColor, vertexLightingColor, emissionColor;
};

LightingData CreateLightingData(InputData data, SurfaceData surface) {
    LightingData parts = {data.bakedGI, (half3)0, (half3)0, (half3)0, surface.emission};
    return parts;
}

half3 CalculateLightingColor(LightingData parts, half3 albedo) {
    half3 light = parts.giColor + parts.mainLightColor + parts.additionalLightsColor + parts.vertexLightingColor;
    return light * albedo + parts.emissionColor;
}

half4 CalculateFinalColor(LightingData parts, half alpha) { return half4(CalculateLightingColor(parts, 1), alpha); }
half4 CalculateFinalColor(LightingData parts, half3 albedo, half alpha, float fog) {
    return half4(CalculateLightingColor(parts, albedo), alpha);
}

#include "fxref:urp/physical.hlsl"
