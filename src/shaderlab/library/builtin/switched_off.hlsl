// Fog is always off, and shadow casters are never drawn. These only let code that has them compile.
#pragma once

#define UNITY_FOG_COORDS(index)
#define UNITY_FOG_COORDS_PACKED(index, type)
#define UNITY_TRANSFER_FOG(to, clip)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(to, clip)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(to, clip)
#define UNITY_EXTRACT_FOG(from)
#define UNITY_APPLY_FOG(depth, color)
#define UNITY_APPLY_FOG_COLOR(depth, color, fog)
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = 0
#define UNITY_CALC_FOG_FACTOR(depth) float unityFogFactor = 0
#define UNITY_FOG_LERP_COLOR(color, fog, share) color.rgb = lerp((fog).rgb, (color).rgb, saturate(share))
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#define UNITY_SHOULD_SAMPLE_SH 0

float4 UnityApplyLinearShadowBias(float4 clip) { return clip; }
float4 UnityClipSpaceShadowCasterPos(float4 position, float3 normal) { return UnityObjectToClipPos(position.xyz); }
#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER float4 pos : SV_POSITION
#define TRANSFER_SHADOW_CASTER_NOPOS(to, clip) clip = UnityObjectToClipPos(v.vertex.xyz);
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY TRANSFER_SHADOW_CASTER_NOPOS
#define TRANSFER_SHADOW_CASTER(to) TRANSFER_SHADOW_CASTER_NOPOS(to, to.pos)
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET TRANSFER_SHADOW_CASTER
#define SHADOW_CASTER_FRAGMENT(from) return 0;
