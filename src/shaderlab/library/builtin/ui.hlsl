// Helpers for shaders on a canvas.
#pragma once
#define UNITY_UI_INCLUDED

// 1 inside the rectangle or on its edge, and otherwise 0.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return all(position >= rectangle.xy && position <= rectangle.zw);
}

fixed4 UnityGetUIDiffuseColor(float2 uv, sampler2D colors, sampler2D alphas, fixed4 added) {
    return fixed4(tex2D(colors, uv).rgb + added.rgb, tex2D(alphas, uv).r + added.a);
}

half3 UIGammaToLinear(half3 c) { return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4); }
