// The one light is directional and casts no shadow, so nothing dims it.
#pragma once
#define AUTOLIGHT_INCLUDED
#include "fxref:builtin/variables.hlsl"

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

#define SHADOW_COORDS(index)
#define UNITY_SHADOW_COORDS(index)
#define DECLARE_LIGHT_COORDS(index)
#define LIGHTING_COORDS(first, second)
#define UNITY_LIGHTING_COORDS(first, second)
#define TRANSFER_SHADOW(to)
#define COMPUTE_LIGHT_COORDS(to)
#define TRANSFER_VERTEX_TO_FRAGMENT(to)
#define UNITY_TRANSFER_SHADOW(to, uv)
#define UNITY_TRANSFER_LIGHTING(to, uv)
#define SHADOW_ATTENUATION(from) 1.0
#define LIGHT_ATTENUATION(from) 1.0
#define UNITY_SHADOW_ATTENUATION(from, position) 1.0
#define UNITY_LIGHT_ATTENUATION(name, from, position) fixed name = 1;

float UnityComputeShadowFadeDistance(float3 position, float depth) { return depth; }
half UnityComputeShadowFade(float distance) { return saturate(distance * _LightShadowData.z + _LightShadowData.w); }
half UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade) { return saturate(realtime + fade); }
