// Particles/Standard Unlit.
#pragma vertex place
#pragma fragment shade
#pragma multi_compile_particles
#pragma shader_feature _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
#pragma shader_feature _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
#pragma shader_feature _NORMALMAP
#pragma shader_feature _EMISSION
#pragma shader_feature _FADING_ON
#pragma shader_feature _REQUIRE_UV2
#pragma shader_feature EFFECT_BUMP
#include "UnityCG.cginc"
#include "fxref:programs/particle_color.hlsl"

sampler2D _MainTex, _BumpMap, _EmissionMap, _CameraDepthTexture, _GrabTexture;
float4 _MainTex_ST;
half4 _Color, _ColorAddSubDiff;

float4 place(appdata_full corner, out Particle particle) : SV_Position {
    float4 clip = UnityObjectToClipPos(corner.vertex.xyz);
    particle.uvs = corner.texcoord;
#ifndef _REQUIRE_UV2
    particle.uvs.xy = TRANSFORM_TEX(corner.texcoord, _MainTex);
#endif
    particle.toNextFrame = corner.texcoord1.x;
    particle.screen = ComputeScreenPos(clip);
    particle.screen.z = -UnityObjectToViewPos(corner.vertex.xyz).z;
    particle.color = corner.color;
    return clip;
}

half4 Read(sampler2D map, Particle particle) {
    half4 texel = tex2D(map, particle.uvs.xy);
#ifdef _REQUIRE_UV2
    texel = lerp(texel, tex2D(map, particle.uvs.zw), particle.toNextFrame);
#endif
    return texel;
}

half4 shade(Particle particle) : SV_Target {
    float share = 1;
#ifdef _FADING_ON
    share = CameraFade(particle.screen.z);
#ifdef SOFTPARTICLES_ON
    share *= SoftFade(LinearEyeDepth(tex2Dproj(_CameraDepthTexture, particle.screen).r), particle.screen.z);
#endif
#endif
    half4 c = Faded(WithVertexColor(Read(_MainTex, particle) * _Color, particle.color, _ColorAddSubDiff.xy), share);
#ifdef EFFECT_BUMP
    float2 bend = 0;
#ifdef _NORMALMAP
    bend = normalize(UnpackNormalWithScale(Read(_BumpMap, particle), _BumpScale)).xy * _DistortionStrengthScaled * c.a;
#endif
    c.rgb = lerp(tex2Dproj(_GrabTexture, particle.screen + float4(bend, 0, 0)).rgb, c.rgb, saturate(c.a - _DistortionBlend));
#endif
#ifdef _ALPHATEST_ON
    clip(c.a - _Cutoff + 0.0001);
#endif
#ifdef _ALPHAMODULATE_ON
    c.rgb = lerp(1, c.rgb, c.a);
#endif
#ifdef _EMISSION
    c.rgb += Read(_EmissionMap, particle).rgb * _EmissionColor.rgb * share;
#endif
#if !defined(_ALPHABLEND_ON) && !defined(_ALPHAPREMULTIPLY_ON)
    c.a = 1;
#endif
    return c;
}
