#include "raster/blend.h"

#include "raster/blend_factor.h"

INLINE vi encode(const SrgbTables *srgb, vf linear) {
    linear = vf_min(linear, vf_splat(1));
    vi code = vi_from_float(vf_gather(srgb->bucket_code, vi_from_float(linear * (float)SRGB_BUCKETS)));
    return code - (linear >= vf_gather(srgb->next_threshold, code));
}

INLINE vi blend_channel(Blend blend, const SrgbTables *srgb, const vf f[4], vi pixels, int c) {
    vi alpha_code = vi_byte(pixels, 3), code = vi_byte(pixels, c);
    bool decodes = srgb && c < 3;
    BlendInputs in = {
        .source = vf_clamp(f[c], 0, 1),
        .source_alpha = vf_clamp(f[3], 0, 1),
        .target = decodes ? vf_gather(srgb->decoded, code) : vf_from_int(code) * (1.0f / 255),
        .target_alpha = vf_from_int(alpha_code) * (1.0f / 255),
        .is_alpha = c == 3,
    };
    if (decodes)
        return encode(srgb, Blend_Combine(blend, in.source, in.target, &in));
    // Working in codes leaves the target exact.
    vf result = Blend_Combine(blend, in.source * 255, vf_from_int(code), &in);
    return vi_from_float(result + 0.5f);
}

INLINE void blend_batch(Blend blend, const SrgbTables *srgb, bool alpha, int32_t written, Shaded batch,
                        uint32_t *colors) {
    const Quad *quads = batch.quads;
    const vi *alive = batch.alive;
    for (ptrdiff_t i = 0; i < batch.count * batch.step; i += batch.step) {
        const vf f[4] = {batch.color[0][i].v, batch.color[1][i].v, batch.color[2][i].v, batch.color[3][i].v};
        vi pixels = Quads_Load(quads, colors);
        vi blended = vi_pack_bytes(blend_channel(blend, srgb, f, pixels, 0), blend_channel(blend, srgb, f, pixels, 1),
                                   blend_channel(blend, srgb, f, pixels, 2),
                                   alpha ? blend_channel(blend, srgb, f, pixels, 3) : vi_splat(255));
        Quads_Store(quads, colors, pixels ^ ((pixels ^ blended) & *alive++ & written));
        quads += QUADS;
    }
}

void Blend_Batch(const RenderState *state, const SrgbTables *srgb, int channels, Shaded batch, uint32_t *colors) {
    int mask = state->color_mask;
    int32_t written = (int32_t)(Pixel_Make(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3) * 255);
    // The same code, compiled again with each of the usual blends as constants.
#define IF_BLEND_IS(usual)                                                                                             \
    if (!srgb && memcmp(&state->blend, &(usual), sizeof(Blend)) == 0) {                                                \
        if (channels == CHANNELS_RGB)                                                                                  \
            blend_batch(usual, NULL, false, written, batch, colors);                                                   \
        else                                                                                                           \
            blend_batch(usual, NULL, true, written, batch, colors);                                                    \
        return;                                                                                                        \
    }
    IF_BLEND_IS(BLEND_OFF)
    IF_BLEND_IS(BLEND_ALPHA)
    IF_BLEND_IS(BLEND_OF(FACTOR_SRC_ALPHA, FACTOR_ONE))
    IF_BLEND_IS(BLEND_OF(FACTOR_ONE, FACTOR_ONE))
    IF_BLEND_IS(BLEND_OF(FACTOR_ONE, FACTOR_ONE_MINUS_SRC_ALPHA))
#undef IF_BLEND_IS
    blend_batch(state->blend, srgb, true, written, batch, colors);
}
