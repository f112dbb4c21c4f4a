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

// The larger squared step across the quad or down it, in texels, in all four lanes.
INLINE vf squared_step(const Texture *texture, real2 uv) {
    vf u = uv.x.v * texture->levels[0].width, v = uv.y.v * texture->levels[0].height;
    // Even lanes take the quad's difference across, odd lanes its difference down.
    vf du = QUAD_SHUFFLE(u, u, 1, 2, 1, 2) - QUAD_LANE(u, 0), dv = QUAD_SHUFFLE(v, v, 1, 2, 1, 2) - QUAD_LANE(v, 0);
    vf squared = du * du + dv * dv;
    return vf_max(QUAD_LANE(squared, 0), QUAD_LANE(squared, 1));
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
INLINE void address_batch(Addressing how, const Texture *texture, Fragments batch, Sampling sampling, const vi *level,
                          Footprint *out) {
    const TextureLevel *top = &texture->levels[0];
    Levels levels = {vf_splat(top->width), vf_splat(top->height), vi_splat(top->stride), vi_splat(top->origin)};
    FOR_EACH (f, batch) {
        if (level)
            levels = levels_at(texture, (const int32_t *)level++);
        real2 uv = Sampling_Coordinate(sampling, f);
        vi x = address_axis(how, uv.x.v, levels.width, &out->fx),
           y = address_axis(how, uv.y.v, levels.height, &out->fy);
        vi_store(out->word, levels.origin + y * levels.stride + (x + x));
        out++;
    }
}

// The usual samplers get loops of their own, free of branches.
INLINE void address(const Texture *texture, Fragments batch, Sampling sampling, const vi *level, Footprint *out) {
    Addressing how = {texture->settings.wrap, texture->settings.filter == FILTER_POINT, false};
    if (!how.point && how.wrap == WRAP_REPEAT && texture->power_of_two)
        address_batch((Addressing){WRAP_REPEAT, false, true}, texture, batch, sampling, level, out);
    else if (!how.point && how.wrap == WRAP_CLAMP)
        address_batch((Addressing){WRAP_CLAMP, false, false}, texture, batch, sampling, level, out);
    else
        address_batch(how, texture, batch, sampling, level, out);
}

// A channel is masked where it lies, which scales it by a power of two. That changes no rounding and saves a shift.
INLINE vi scaled_code(vi texels, int channel) {
    return channel == 3 ? (vi)((vu)texels >> 24) : texels & (255 << 8 * channel);
}

INLINE float full_scale(int channel) {
    return (float)(channel == 3 ? 255 : 255 << 8 * channel);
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
        return decodes ? decode(srgb, t[0], c) : vf_from_int(scaled_code(t[0], c)) / full_scale(c);
    if (decodes)
        return vf_lerp(vf_lerp(decode(srgb, t[0], c), decode(srgb, t[2], c), at->fx),
                       vf_lerp(decode(srgb, t[1], c), decode(srgb, t[3], c), at->fx), at->fy);
    // Quicker than dividing, exact at 0 and 1, and at most a step high between.
    return vf_lerp(mix_codes(scaled_code(t[0], c), scaled_code(t[2], c), at->fx),
                   mix_codes(scaled_code(t[1], c), scaled_code(t[3], c), at->fx), at->fy) *
           (1 / full_scale(c));
}

typedef struct Filtering {
    const Texture *texture;
    Sampling sampling;
    const Footprint *at;
    const vf *share; // if given, the result is mixed into the one that is already there
} Filtering;

INLINE void filter_batch(Filtering job, const SrgbTables *srgb, bool point, int varied, Fragments batch) {
    const Pixel *words = job.texture->words;
    const vf *share = job.share;
    const Footprint *at = job.at;
    vi from_red[4], constant[4];
#pragma GCC unroll 4
    for (int c = 0; c < 4; c++) {
        from_red[c] = vi_splat(-(job.texture->like_red >> c & 1));
        constant[c] =
            ~from_red[c] & (vi)filter_channel(srgb, true, (vi[4]){vi_splat((int32_t)job.texture->constant)}, at, c);
    }
    FOR_EACH (f, batch) {
        vi texels[4], red = {0};
        vi_gather_fours(words, at->word, texels);
        const Footprint footprint = *at++;
        real *result = Sampling_Result(job.sampling, f);
#pragma GCC unroll 4
        for (int c = 0; c < 4; c++) {
            vf value = varied >> c & 1 ? filter_channel(srgb, point, texels, &footprint, c)
                                       : (vf)((red & from_red[c]) | constant[c]);
            if (share && varied >> c & 1)
                value = vf_lerp(result[c].v, value, *share);
            if (c == 0 && varied & 1)
                red = (vi)value;
            result[c].v = value;
        }
        if (share)
            share++;
    }
}

// The usual sets of channels get loops of their own.
INLINE void filter(Filtering job, Fragments batch) {
    const Texture *texture = job.texture;
    const int wanted = job.sampling.channels,
              varied = texture->varied & (wanted | (wanted & texture->like_red ? 1 : 0));
    const bool point = texture->settings.filter == FILTER_POINT;
    switch (texture->settings.srgb || point ? 0 : varied) {
    case 1: filter_batch(job, NULL, false, 1, batch); break;
    case CHANNEL_ALPHA: filter_batch(job, NULL, false, CHANNEL_ALPHA, batch); break;
    case 1 | CHANNEL_ALPHA: filter_batch(job, NULL, false, 1 | CHANNEL_ALPHA, batch); break;
    case CHANNELS_RGB: filter_batch(job, NULL, false, CHANNELS_RGB, batch); break;
    case CHANNELS_RGBA: filter_batch(job, NULL, false, CHANNELS_RGBA, batch); break;
    default: filter_batch(job, texture->settings.srgb, point, varied, batch);
    }
}

typedef enum LevelUse { TOP_LEVEL, ONE_LEVEL, TWO_LEVELS } LevelUse;

// A quad has one level of detail, so four vectors' quads share one logarithm, a lane of each quad apiece.
static LevelUse choose_levels(const Texture *texture, Fragments batch, Sampling sampling, vi *level, vf *share) {
    const bool trilinear = texture->settings.filter == FILTER_TRILINEAR;
    vi between = {0}, below_top = {0};
    for (const Fragment *f = batch.first; f < batch.end; f += 4, level += 4, share += 4) {
        vf steps = {0};
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            steps = vf_select(VI_EACH_QUAD(0, 1, 2, 3) == i,
                              squared_step(texture, Sampling_Coordinate(sampling, MIN(f + i, batch.end - 1))), steps);
        const vf lod = vf_clamp(vf_log2(steps) * 0.5f, 0, (float)(texture->level_count - 1));
        const vf whole = vf_floor(trilinear ? lod : lod + 0.5f), rest = lod - whole;
        const vi index = vi_from_float(whole);
        between |= lod > whole;
        below_top |= index > 0;
#define SPREAD(i) (level[i] = QUAD_LANE(index, i), share[i] = QUAD_LANE(rest, i))
        SPREAD(0), SPREAD(1), SPREAD(2), SPREAD(3);
#undef SPREAD
        if (batch.end - f <= 4)
            break;
    }
    return trilinear && vi_bits(between) ? TWO_LEVELS : vi_bits(below_top) ? ONE_LEVEL : TOP_LEVEL;
}

void Texture_Sample(const Texture *texture, Fragments batch, Sampling sampling) {
    Footprint footprints[BATCH_VECTORS];
    vi level[BATCH_VECTORS];
    vf share[BATCH_VECTORS];
    const LevelUse use = texture->level_count == 1 ? TOP_LEVEL : choose_levels(texture, batch, sampling, level, share);
    if (use == TOP_LEVEL)
        address(texture, batch, sampling, NULL, footprints);
    else
        address(texture, batch, sampling, level, footprints);
    filter((Filtering){texture, sampling, footprints, NULL}, batch);
    if (use != TWO_LEVELS)
        return;
    for (int i = 0; i < batch.end - batch.first; i++)
        level[i] -= share[i] > 0;
    address(texture, batch, sampling, level, footprints);
    filter((Filtering){texture, sampling, footprints, share}, batch);
}
