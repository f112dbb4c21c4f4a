#include "raster/range/blend.h"

#include "raster/blend_factor.h"

static const float EXACT = 0x1p-10f; // of a code: nearer than this to one is our own rounding

static bool weighs_by(BlendPair pair, BlendFactor factor) {
    // Each factor is followed by its OneMinus form.
    return (pair.source & ~1u) == factor || (pair.destination & ~1u) == factor ||
           pair.source == FACTOR_SRC_ALPHA_SATURATE || pair.destination == FACTOR_SRC_ALPHA_SATURATE;
}

// Blending: the source may be rounded to 8 bits first.
INLINE real as_source(real value, bool may_round) {
    value = r_saturate(value);
    real rounded =
        range_of(vf_round(value.lo * 255 - ALLOW_CONVERSION) / 255, vf_round(value.hi * 255 + ALLOW_CONVERSION) / 255);
    return may_round ? r_either(value, rounded) : value;
}

INLINE real as_target(const SrgbTables *srgb, CodeRange target, int c) {
    vi low = target.low >> 8 * c & 255, high = target.high >> 8 * c & 255;
    return srgb ? range_of(vf_gather(srgb->decoded, low), vf_gather(srgb->decoded, high))
                : range_of(vf_from_int(low) / 255, vf_from_int(high) / 255);
}

// Blending: each result may be either neighbouring code.
INLINE CodeRange as_codes(const SrgbTables *srgb, real value) {
    value = r_saturate(value);
    if (!srgb)
        return (CodeRange){vi_from_float(value.lo * 255 + EXACT), 255 - vi_from_float(255 + EXACT - value.hi * 255)};
    CodeRange codes;
    for (int lane = 0; lane < LANES; lane++) {
        int low = SrgbTables_Encode(srgb, value.lo[lane]), high = SrgbTables_Encode(srgb, value.hi[lane]);
        codes.low[lane] = low - (value.lo[lane] < srgb->decoded[low]);
        codes.high[lane] = high + (value.hi[lane] > srgb->decoded[high]);
    }
    return codes;
}

// The equation is linear in each input, so its extremes are at their ends, unless an input weighs itself. Then it
// bends between them by at most a quarter of that input's width squared.
INLINE real combine(Blend blend, bool is_alpha, const real inputs[4]) {
    enum { SOURCE = 1, TARGET = 2, SOURCE_ALPHA = 4, TARGET_ALPHA = 8 };
    const BlendPair pair = is_alpha ? blend.alpha : blend.color;
    const int varied = SOURCE | TARGET | (!is_alpha && weighs_by(pair, FACTOR_SRC_ALPHA) ? SOURCE_ALPHA : 0) |
                       (!is_alpha && weighs_by(pair, FACTOR_DST_ALPHA) ? TARGET_ALPHA : 0);
    vf least = vf_splat(INFINITY), greatest = -least;
#pragma GCC unroll 16
    for (int corner = 0; corner < 16; corner++) {
        if (corner & ~varied)
            continue;
#define END(index) (corner >> (index)&1 ? inputs[index].hi : inputs[index].lo)
        const BlendInputs in = {END(0), END(is_alpha ? 0 : 2), END(1), END(is_alpha ? 1 : 3), is_alpha, false};
#undef END
        const vf value = Blend_Combine(blend, in.source, in.target, &in);
        least = vf_min(least, value);
        greatest = vf_max(greatest, value);
    }
    vf bend = {0};
    for (int i = 0; i < 2; i++) {
        const BlendPair own = {i ? pair.destination : pair.source, FACTOR_ZERO};
        if (weighs_by(own, i ? FACTOR_DST_COLOR : FACTOR_SRC_COLOR) ||
            (is_alpha && weighs_by(own, i ? FACTOR_DST_ALPHA : FACTOR_SRC_ALPHA)))
            bend += (inputs[i].hi - inputs[i].lo) * (inputs[i].hi - inputs[i].lo) / 4;
    }
    return range_of(least - bend, greatest + bend);
}

INLINE CodeRange blend_quad(Blend blend, int mask, const SrgbTables *srgb, const real source[4], CodeRange target) {
    const real source_alpha = as_source(source[3], true), target_alpha = as_target(NULL, target, 3);
    CodeRange result = target;
#pragma GCC unroll 4
    for (int c = 0; c < 4; c++) {
        if (!(mask >> c & 1))
            continue;
        const SrgbTables *curve = c < 3 ? srgb : NULL;
        const real inputs[4] = {as_source(source[c], !curve), as_target(curve, target, c), source_alpha, target_alpha};
        const CodeRange codes = as_codes(curve, combine(blend, c == 3, inputs));
        const int32_t others = (int32_t) ~(255u << 8 * c);
        result = (CodeRange){(result.low & others) | (vi)((vu)codes.low << 8 * c),
                             (result.high & others) | (vi)((vu)codes.high << 8 * c)};
    }
    return result;
}

static CodeRange either_of(CodeRange a, CodeRange b) {
    CodeRange either = {0};
    for (int shift = 0; shift < 32; shift += 8) {
        either.low |= (vi)((vu)vi_min(a.low >> shift & 255, b.low >> shift & 255) << shift);
        either.high |= (vi)((vu)vi_max(a.high >> shift & 255, b.high >> shift & 255) << shift);
    }
    return either;
}

// Premultiplying: the shader may do the blend's first product, which is then the source that may be rounded.
static CodeRange premultiplied(const RenderState *state, const SrgbTables *srgb, const real source[4],
                               CodeRange target) {
    const real alpha = r_saturate(source[3]);
    Blend blend = state->blend;
    blend.color.source = FACTOR_ONE;
    CodeRange ends[2];
    for (int end = 0; end < 2; end++) { // both factors have the same alpha
        real color[4] = {[3] = r_from_lanes(end ? alpha.hi : alpha.lo)};
        for (int c = 0; c < 3; c++)
            color[c] = r_mul(r_saturate(source[c]), color[3]);
        ends[end] = blend_quad(blend, state->color_mask, srgb, color, target);
    }
    return either_of(ends[0], ends[1]);
}

static CodeRange as_stated(const RenderState *state, const SrgbTables *srgb, const real source[4], CodeRange target) {
    if (!srgb && Blend_Equal(state->blend, BLEND_OFF))
        return blend_quad(BLEND_OFF, state->color_mask, NULL, source, target);
    if (!srgb && Blend_Equal(state->blend, BLEND_ALPHA))
        return blend_quad(BLEND_ALPHA, state->color_mask, NULL, source, target);
    return blend_quad(state->blend, state->color_mask, srgb, source, target);
}

CodeRange Range_Blend(const Draw *draw, const SrgbTables *srgb, const real source[4], CodeRange target) {
    const CodeRange codes = as_stated(draw->state, srgb, source, target);
    return draw->may_premultiply ? either_of(codes, premultiplied(draw->state, srgb, source, target)) : codes;
}
