// What the code that Shader Graph generates calls.
#pragma once
#include "fxref:urp/depth.hlsl"
#include "fxref:urp/opaque.hlsl"

struct UnitySamplerState {
    SamplerState samplerstate;
};

struct UnityTexture2D {
    Texture2D tex;
    SamplerState samplerstate;
    float4 texelSize, scaleTranslate;

    float2 GetTransformedUV(float2 uv) { return uv * scaleTranslate.xy + scaleTranslate.zw; }
    float4 Sample(SamplerState state, float2 uv) { return tex.Sample(state, uv); }
    float4 Sample(UnitySamplerState state, float2 uv) { return tex.Sample(state.samplerstate, uv); }
    float4 SampleLevel(SamplerState state, float2 uv, float level) { return tex.SampleLevel(state, uv, level); }
};

UnitySamplerState UnityBuildSamplerStateStruct(SamplerState state) {
    UnitySamplerState wrapped = {state};
    return wrapped;
}

UnityTexture2D fxref_Bundled(Texture2D image, SamplerState state, float4 size, float4 placement) {
    UnityTexture2D bundle = {image, state, size, placement};
    return bundle;
}

#define UnityBuildTexture2DStruct(name) fxref_Bundled(name, sampler##name, name##_TexelSize, name##_ST)
#define UnityBuildTexture2DStructNoScale(name) fxref_Bundled(name, sampler##name, name##_TexelSize, float4(1, 1, 0, 0))
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) SampleSceneDepth(uv)
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) SampleSceneColor(uv)
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._m03_m13_m23
