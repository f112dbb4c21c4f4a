// Shifting uv by a height map.
#pragma once
#include "fxref:urp/core.hlsl"

half3 GetViewDirectionTangentSpace(half4 tangent, half3 normal, half3 toEye) {
    return mul(CreateTangentToWorld(normal, tangent.xyz, tangent.w > 0 ? 1 : -1), toEye) / length(normal);
}

// The 0.42 keeps the offset finite at a grazing angle.
half2 ParallaxOffset1Step(half height, half amount, half3 toEye) {
    half3 unit = normalize(toEye);
    return (height - 0.5) * amount * unit.xy / (unit.z + 0.42);
}

float2 ParallaxMapping(Texture2D heights, SamplerState state, half3 toEye, half amount, float2 uv) {
    return ParallaxOffset1Step(heights.Sample(state, uv).g, amount, toEye);
}
