// URP's physically based model for the one light and the ambient probe. There is no reflection probe.
#pragma once

struct BRDFData {
    half3 albedo, diffuse, specular;
    half reflectivity, perceptualRoughness, roughness, roughness2, grazingTerm, normalizationTerm, roughness2MinusOne;
};

void InitializeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness, inout half alpha, out BRDFData brdf) {
#ifdef _SPECULAR_SETUP
    half reflected = ReflectivitySpecular(specular);
#else
    half reflected = 1 - OneMinusReflectivityMetallic(metallic);
    specular = lerp(kDielectricSpec.rgb, albedo, metallic);
#endif
    half roughness = max(Sq(1 - smoothness), HALF_MIN_SQRT), squared = max(Sq(roughness), HALF_MIN);
    BRDFData whole = {albedo, AlphaPremultiply(albedo * (1 - reflected), alpha), specular, reflected, 1 - smoothness,
                      roughness, squared, saturate(smoothness + reflected), 4 * roughness + 2, squared - 1};
    brdf = whole;
}

void InitializeBRDFData(inout SurfaceData surface, out BRDFData brdf) {
    InitializeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha, brdf);
}

// GGX, with Zioma's approximation of visibility and Fresnel together ("Optimizing PBR", SIGGRAPH 2015).
half DirectBRDFSpecular(BRDFData brdf, half3 normal, half3 toLight, half3 toEye) {
    float3 halfway = SafeNormalize((float3)toLight + toEye);
    float spread = Sq(saturate(dot(normal, halfway))) * brdf.roughness2MinusOne + 1.00001;
    return brdf.roughness2 / (Sq(spread) * max(Sq(saturate(dot(toLight, halfway))), 0.1) * brdf.normalizationTerm);
}

half3 LightingPhysicallyBased(BRDFData brdf, Light light, half3 normal, half3 toEye) {
    half3 response = brdf.diffuse;
#ifndef _SPECULARHIGHLIGHTS_OFF
    response += brdf.specular * DirectBRDFSpecular(brdf, normal, light.direction, toEye);
#endif
    return response * LightingLambert(light.color * (light.distanceAttenuation * light.shadowAttenuation), light.direction, normal);
}

half3 GlobalIllumination(BRDFData brdf, half3 ambient, half occlusion, half3 normal, half3 toEye) {
    return ambient * brdf.diffuse * occlusion;
}

half4 UniversalFragmentPBR(InputData data, SurfaceData surface) {
    BRDFData brdf;
    InitializeBRDFData(surface, brdf);
    half3 ambient = GlobalIllumination(brdf, data.bakedGI, surface.occlusion, data.normalWS, data.viewDirectionWS);
    half3 direct = LightingPhysicallyBased(brdf, GetMainLight(), data.normalWS, data.viewDirectionWS);
    return half4(ambient + direct + surface.emission, surface.alpha);
}

half4 UniversalFragmentPBR(InputData data, half3 albedo, half metallic, half3 specular, half smoothness, half occlusion,
                           half3 emission, half alpha) {
    SurfaceData surface = {albedo, specular, metallic, smoothness, 0, 0, 1, emission, occlusion, alpha, 0, 1};
    return UniversalFragmentPBR(data, surface);
}

real PerceptualRoughnessToMipmapLevel(real perceived) { return perceived * (1.7 - 0.7 * perceived) * 6; }
real3 F_Schlick(real3 facing, real cosine) { return lerp(facing, 1, pow(1 - cosine, 5)); }
real D_GGX(real cosine, real roughness) { return INV_PI * Sq(roughness) / Sq(Sq(cosine) * (Sq(roughness) - 1) + 1); }
real Lambert() { return INV_PI; }
