// How hot a point of a flame is, from 0 to 1. The noise eats it from the rim as it ages.
float Heat(float2 uv, float noise, float age) {
    float body = saturate(1 - 2 * length(uv - 0.5));
    return saturate(body * (0.4 + 1.4 * noise) - 0.6 * age);
}
