#include "raster/blend.h"

#include "raster/blend_factor.h"

INLINE vi encode(const SrgbTables *srgb, vf linear) {
    linear = vf_min(linear, vf_splat(1));
    vi code = vi_from_float(vf_gather(srgb->bucket_code, vi_from_float(linear * (float)SRGB_BUCKETS)));
    return code - (linear >= vf_gather(srgb->next_threshold, code));
}

INLINE vi blend_channel(Blend blend, const SrgbTables *srgb, const Fragment *f, vi pixels, int c) {
    vi alpha_code = (vi)((vu)pixels >> 24), code = c == 3 ? alpha_code : pixels >> 8 * c & 255;
    bool decodes = srgb && c < 3;
    BlendInputs in = {
        .source = vf_clamp(f->c[c].v, 0, 1),
        .source_alpha = vf_clamp(f->c[3].v, 0, 1),
        .target = decodes ? vf_gather(srgb->decoded, code) : vf_from_int(code) * (1.0f / 255),
        .target_alpha = vf_from_int(alpha_code) * (1.0f / 255),
        .is_alpha = c == 3,
    };
    if (decodes)
        return encode(srgb, Blend_Combine(blend, in.source, in.target, &in));
    // Working in codes leaves the target exact.
    vf result = Blend_Combine(blend, in.source * 255, vf_from_int(code), &in);
    return vi_from_float(vf_min(result + 0.5f, vf_splat(255)));
}

INLINE void blend_batch(Blend blend, const SrgbTables *srgb, int32_t written, Fragments batch, const Quad *quads,
                        const vi *alive, uint32_t *colors) {
    FOR_EACH (f, batch) {
        vi pixels = Quads_Load(quads, colors);
        vu blended = {0};
#pragma GCC unroll 4
        for (int c = 0; c < 4; c++)
            blended |= (vu)blend_channel(blend, srgb, f, pixels, c) << 8 * c;
        Quads_Store(quads, colors, pixels ^ ((pixels ^ (vi)blended) & *alive++ & written));
        quads += QUADS;
    }
}

void Blend_Batch(const RenderState *state, const SrgbTables *srgb, Fragments batch, const Quad *quads, const vi *alive,
                 uint32_t *colors) {
    int mask = state->color_mask;
    int32_t written = (int32_t)(Pixel_Make(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3) * 255);
    // The same code, compiled again with each of the usual blends as constants.
#define IF_BLEND_IS(usual)                                                                                             \
    if (!srgb && Blend_Equal(state->blend, usual)) {                                                                   \
        blend_batch(usual, NULL, written, batch, quads, alive, colors);                                                \
        return;                                                                                                        \
    }
    IF_BLEND_IS(BLEND_OFF)
    IF_BLEND_IS(BLEND_ALPHA)
    IF_BLEND_IS(BLEND_OF(FACTOR_SRC_ALPHA, FACTOR_ONE))
    IF_BLEND_IS(BLEND_OF(FACTOR_ONE, FACTOR_ONE))
    IF_BLEND_IS(BLEND_OF(FACTOR_ONE, FACTOR_ONE_MINUS_SRC_ALPHA))
#undef IF_BLEND_IS
    blend_batch(state->blend, srgb, written, batch, quads, alive, colors);
}
