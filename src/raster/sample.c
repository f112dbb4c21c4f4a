// Texture sampling in passes over a batch: levels, then addresses, then texels. Each pass is a short loop whose
// iterations the CPU can overlap; as one long chain per vector the same work waits on its own latencies.
#include "raster/shader.h"

// A TextureLevel in each lane.
typedef struct Levels {
    vf width, height;
    vi stride, origin;
} Levels;

typedef struct Footprint {
    vf fx, fy;
    int32_t word[LANES];
} Footprint;

INLINE real2 coordinate(const Fragment *f, SampleAt at) {
    return *(at == AT_UV ? &f->uv : &f->lookup);
}

INLINE vf level_of_detail(const Texture *texture, real2 uv) {
    vf u = uv.x.v * texture->levels[0].width, v = uv.y.v * texture->levels[0].height;
    // Even lanes take the quad's difference across, odd lanes its difference down.
    vf du = QUAD_SHUFFLE(u, u, 1, 2, 1, 2) - QUAD_LANE(u, 0), dv = QUAD_SHUFFLE(v, v, 1, 2, 1, 2) - QUAD_LANE(v, 0);
    vf squared = du * du + dv * dv;
    return vf_clamp(vf_log2(vf_max(QUAD_LANE(squared, 0), QUAD_LANE(squared, 1))) * 0.5f, 0,
                    (float)(texture->level_count - 1));
}

INLINE Levels levels_at(const Texture *texture, const int32_t level[LANES]) {
#define LEVEL_ADDRESS(q, unused) &texture->levels[level[q]]
    vi fields = vi_load_quads((const void *[]){PER_QUAD(LEVEL_ADDRESS, 0)});
#undef LEVEL_ADDRESS
    return (Levels){(vf)QUAD_LANE(fields, 0), (vf)QUAD_LANE(fields, 1), QUAD_LANE(fields, 2), QUAD_LANE(fields, 3)};
}

// Exact for whole numbers up to 2^23.
INLINE vf modulo(vf index, vf size) {
    return index - size * vf_floor(index / size);
}

// The entry that holds texels `index` and `index + 1` after wrapping. Where it holds them in reverse, the fraction
// turns too.
INLINE vf wrap_pair(Wrap wrap, vf index, vf size, vf *fraction) {
    if (wrap == WRAP_REPEAT)
        return modulo(index, size);
    if (wrap == WRAP_CLAMP)
        return vf_min(vf_max(index, vf_splat(-1)), size - 1);
    if (wrap == WRAP_MIRROR) {
        index = modulo(index, size + size);
        index = vf_select(index >= size, index - (size + size), index);
    }
    vi reversed = index < -1;
    *fraction = vf_select(reversed, 1 - *fraction, *fraction);
    return vf_min(vf_select(reversed, -2 - index, index), size - 1);
}

typedef struct Addressing {
    Wrap wrap;
    bool point, masks; // repeating a power of two is a mask
} Addressing;

INLINE vi address_axis(Addressing how, vf uv, vf size, vf *fraction) {
    // Past 2^23 no fraction is left. The clamp also gives NaN and infinity a texel.
    vf position = vf_clamp(how.point ? uv * size : uv * size - 0.5f, -0x1p23f, 0x1p23f), index = vf_floor(position);
    *fraction = how.point ? vf_splat(0) : position - index;
    if (how.masks)
        return vi_from_float(index) & (vi_from_float(size) - 1);
    index = wrap_pair(how.wrap, index, size, fraction);
    return vi_from_float(how.point ? vf_min(index + *fraction, size - 1) : index);
}

// `level` is NULL for level 0 throughout.
INLINE void address_batch(Addressing how, const Texture *texture, Fragments batch, SampleAt at, const vi *level,
                          Footprint *out) {
    const TextureLevel *top = &texture->levels[0];
    Levels levels = {vf_splat(top->width), vf_splat(top->height), vi_splat(top->stride), vi_splat(top->origin)};
    FOR_EACH (f, batch) {
        if (level)
            levels = levels_at(texture, (const int32_t *)level++);
        real2 uv = coordinate(f, at);
        vi x = address_axis(how, uv.x.v, levels.width, &out->fx),
           y = address_axis(how, uv.y.v, levels.height, &out->fy);
        vi_store(out->word, levels.origin + y * levels.stride + (x + x));
        out++;
    }
}

// The usual samplers get loops of their own, free of branches.
INLINE void address(const Texture *texture, Fragments batch, SampleAt at, const vi *level, Footprint *out) {
    Addressing how = {texture->settings.wrap, texture->settings.filter == FILTER_POINT, false};
    if (!how.point && how.wrap == WRAP_REPEAT && texture->power_of_two)
        address_batch((Addressing){WRAP_REPEAT, false, true}, texture, batch, at, level, out);
    else if (!how.point && how.wrap == WRAP_CLAMP)
        address_batch((Addressing){WRAP_CLAMP, false, false}, texture, batch, at, level, out);
    else
        address_batch(how, texture, batch, at, level, out);
}

// A channel is masked where it lies, which scales it by a power of two. That changes no rounding and saves a shift.
INLINE vi scaled_code(vi texels, int channel) {
    return channel == 3 ? (vi)((vu)texels >> 24) : texels & (255 << 8 * channel);
}

INLINE vf unscale(vf code, int channel) {
    return code / (float)(channel == 3 ? 255 : 255 << 8 * channel);
}

INLINE vf decode(const SrgbTables *srgb, vi texels, int channel) {
    return vf_gather(srgb->decoded, texels >> 8 * channel & 255);
}

INLINE vf mix_codes(vi a, vi b, vf t) {
    return vf_from_int(a) + vf_from_int(b - a) * t;
}

// `t` holds the texels at (x, y), (x, y + 1), (x + 1, y) and (x + 1, y + 1).
INLINE vf filter_channel(const SrgbTables *srgb, bool point, const vi t[4], const Footprint *at, int c) {
    bool decodes = srgb && c < 3;
    if (point)
        return decodes ? decode(srgb, t[0], c) : unscale(vf_from_int(scaled_code(t[0], c)), c);
    if (decodes)
        return vf_lerp(vf_lerp(decode(srgb, t[0], c), decode(srgb, t[2], c), at->fx),
                       vf_lerp(decode(srgb, t[1], c), decode(srgb, t[3], c), at->fx), at->fy);
    return unscale(vf_lerp(mix_codes(scaled_code(t[0], c), scaled_code(t[2], c), at->fx),
                           mix_codes(scaled_code(t[1], c), scaled_code(t[3], c), at->fx), at->fy),
                   c);
}

// With `share`, the result is mixed into the texel that is already there.
INLINE void filter_batch(const Pixel *words, const SrgbTables *srgb, bool point, const Footprint *at, const vf *share,
                         Fragments batch) {
    FOR_EACH (f, batch) {
        vi texels[4];
        vi_gather_fours(words, at->word, texels);
        const Footprint footprint = *at++;
#pragma GCC unroll 4
        for (int c = 0; c < 4; c++) {
            vf value = filter_channel(srgb, point, texels, &footprint, c);
            f->texel[c].v = share ? vf_lerp(f->texel[c].v, value, *share) : value;
        }
        if (share)
            share++;
    }
}

INLINE void filter(const Texture *texture, const Footprint *at, const vf *share, Fragments batch) {
    const TextureSettings *settings = &texture->settings;
    if (!settings->srgb && settings->filter != FILTER_POINT)
        filter_batch(texture->words, NULL, false, at, share, batch);
    else
        filter_batch(texture->words, settings->srgb, settings->filter == FILTER_POINT, at, share, batch);
}

// Returns whether any lane has a share of the next level.
static bool choose_levels(const Texture *texture, Fragments batch, SampleAt at, vi *level, vf *share) {
    bool trilinear = texture->settings.filter == FILTER_TRILINEAR;
    vi between = vi_splat(0);
    FOR_EACH (f, batch) {
        vf lod = level_of_detail(texture, coordinate(f, at)), whole = vf_floor(trilinear ? lod : lod + 0.5f);
        *level++ = vi_from_float(whole);
        *share++ = lod - whole;
        between |= lod > whole;
    }
    return trilinear && vi_bits(between);
}

void Texture_Sample(const Texture *texture, Fragments batch, SampleAt at) {
    Footprint footprints[BATCH_VECTORS];
    vi level[BATCH_VECTORS];
    vf share[BATCH_VECTORS];
    bool mixes = false;
    if (texture->level_count == 1) {
        address(texture, batch, at, NULL, footprints);
    } else {
        mixes = choose_levels(texture, batch, at, level, share);
        address(texture, batch, at, level, footprints);
    }
    filter(texture, footprints, NULL, batch);
    if (!mixes)
        return;
    for (int i = 0; i < batch.end - batch.first; i++)
        level[i] -= share[i] > 0;
    address(texture, batch, at, level, footprints);
    filter(texture, footprints, share, batch);
}
