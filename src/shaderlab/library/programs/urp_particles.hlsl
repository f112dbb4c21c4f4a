// Universal Render Pipeline/Particles/Unlit.
#pragma vertex place
#pragma fragment shade
#pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
#pragma shader_feature _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
#pragma shader_feature _ALPHATEST_ON
#pragma shader_feature _NORMALMAP
#pragma shader_feature _EMISSION
#pragma shader_feature _FLIPBOOKBLENDING_ON
#pragma shader_feature _SOFTPARTICLES_ON
#pragma shader_feature _FADING_ON
#pragma shader_feature _DISTORTION_ON
#pragma shader_feature _SURFACE_TYPE_TRANSPARENT
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"
#include "fxref:programs/particle_color.hlsl"

sampler2D _BaseMap, _BumpMap, _EmissionMap;
half4 _BaseColor, _BaseColorAddSubDiff;
half _Surface;

float4 place(float3 position : POSITION, half4 color : COLOR, float4 uvs : TEXCOORD0, float toNextFrame : TEXCOORD1,
             out Particle particle) : SV_Position {
    VertexPositionInputs at = GetVertexPositionInputs(position);
    Particle passed = {uvs, toNextFrame, at.positionNDC.xy, -at.positionVS.z, at.positionNDC.w, color};
    particle = passed;
    return at.positionCS;
}

half4 Read(sampler2D map, Particle particle) {
    half4 texel = tex2D(map, particle.uvs.xy);
#ifdef _FLIPBOOKBLENDING_ON
    texel = lerp(texel, tex2D(map, particle.uvs.zw), particle.toNextFrame);
#endif
    return texel;
}

half4 shade(Particle particle) : SV_Target {
    float2 screen = particle.screen.xy / particle.screen.w;
    half4 c = WithVertexColor(Read(_BaseMap, particle) * _BaseColor, particle.color, _BaseColorAddSubDiff.xy);
#ifdef _ALPHATEST_ON
    clip(c.a - _Cutoff);
#endif
#ifdef _ALPHAPREMULTIPLY_ON
    c.rgb *= c.a;
#endif
#ifdef _SOFTPARTICLES_ON
    c = Faded(c, SoftFade(LinearEyeDepth(SampleSceneDepth(screen), _ZBufferParams), particle.screen.z));
#endif
#ifdef _FADING_ON
    c = Faded(c, CameraFade(particle.screen.z));
#endif
#ifdef _DISTORTION_ON
#ifdef _NORMALMAP
    screen += UnpackNormal(Read(_BumpMap, particle)).xy * _DistortionStrengthScaled * c.a;
#endif
    c.rgb = lerp(SampleSceneColor(screen), c.rgb, saturate(c.a - _DistortionBlend));
#endif
#ifdef _ALPHAMODULATE_ON
    c.rgb = lerp(1, c.rgb, c.a);
#endif
#ifdef _EMISSION
    c.rgb += Read(_EmissionMap, particle).rgb * _EmissionColor.rgb;
#endif
    return half4(c.rgb, _Surface == 1 ? c.a : 1);
}
