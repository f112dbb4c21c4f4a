// Texture sampling in passes over a batch: levels, then addresses, then texels. Each pass is a short loop whose
// iterations the CPU can overlap; as one long chain per vector the same work waits on its own latencies.
#include "raster/sample.h"
#include "raster/sample_floats.h"

// A TextureLevel in each lane.
typedef struct Levels {
    vf width, height;
    vi stride, origin;
} Levels;

typedef struct Footprint {
    vf fx, fy;
    int32_t word[LANES];
} Footprint;

INLINE Levels levels_at(const Texture *texture, const int32_t level[LANES]) {
#define LEVEL_ADDRESS(q, unused) &texture->levels[level[q]]
    vi fields = vi_load_quads((const void *[]){PER_QUAD(LEVEL_ADDRESS, 0)});
#undef LEVEL_ADDRESS
    return (Levels){(vf)QUAD_LANE(fields, 0), (vf)QUAD_LANE(fields, 1), QUAD_LANE(fields, 2), QUAD_LANE(fields, 3)};
}

// The entry that holds texels `index` and `index + 1` after wrapping. Where it holds them in reverse, the fraction
// turns too.
INLINE vf wrap_pair(Wrap wrap, vf index, vf size, vf *fraction) {
    if (wrap == WRAP_REPEAT)
        return vf_modulo(index, size);
    if (wrap == WRAP_CLAMP)
        return vf_min(vf_max(index, vf_splat(-1)), size - 1);
    if (wrap == WRAP_MIRROR) {
        index = vf_modulo(index, size + size);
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
INLINE void address_batch(Addressing how, const Texture *texture, const Sampling *sampling, const vi *level,
                          Footprint *out) {
    const TextureLevel *top = &texture->levels[0];
    Levels levels = {vf_splat(top->width), vf_splat(top->height), vi_splat(top->stride), vi_splat(top->origin)};
    const Column u = sampling->u, v = sampling->v;
    for (int i = 0, count = sampling->count; i < count; i++) {
        if (level)
            levels = levels_at(texture, (const int32_t *)level++);
        vi x = address_axis(how, Column_At(u, i)->v, levels.width, &out->fx),
           y = address_axis(how, Column_At(v, i)->v, levels.height, &out->fy);
        vi_store(out->word, levels.origin + y * levels.stride + (x + x));
        out++;
    }
}

// The usual samplers get loops of their own, free of branches.
INLINE void address(const Texture *texture, const Sampling *sampling, const vi *level, Footprint *out) {
    Addressing how = {sampling->sampler.wrap[0], sampling->sampler.filter == FILTER_POINT, false};
    if (!how.point && how.wrap == WRAP_REPEAT && texture->power_of_two)
        address_batch((Addressing){WRAP_REPEAT, false, true}, texture, sampling, level, out);
    else if (!how.point && how.wrap == WRAP_CLAMP)
        address_batch((Addressing){WRAP_CLAMP, false, false}, texture, sampling, level, out);
    else
        address_batch(how, texture, sampling, level, out);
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
    const Sampling *sampling;
    const Footprint *at;
    const vf *share; // if given, the result is mixed into the one that is already there
} Filtering;

INLINE void filter_batch(Filtering job, const SrgbTables *srgb, bool point, int varied) {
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
    real *const result[4] = {job.sampling->result[0], job.sampling->result[1], job.sampling->result[2],
                             job.sampling->result[3]};
    for (ptrdiff_t i = 0, step = job.sampling->result_step, end = job.sampling->count * step; i < end; i += step) {
        vi texels[4], red = {0};
        vi_gather_fours(words, at->word, texels);
        const Footprint footprint = *at++;
#pragma GCC unroll 4
        for (int c = 0; c < 4; c++) {
            vf value = varied >> c & 1 ? filter_channel(srgb, point, texels, &footprint, c)
                                       : (vf)((red & from_red[c]) | constant[c]);
            if (share && varied >> c & 1)
                value = vf_lerp(result[c][i].v, value, *share);
            if (c == 0 && varied & 1)
                red = (vi)value;
            result[c][i].v = value;
        }
        if (share)
            share++;
    }
}

// The usual sets of channels get loops of their own.
INLINE void filter(Filtering job) {
    const Texture *texture = job.texture;
    const int wanted = job.sampling->channels,
              varied = texture->varied & (wanted | (wanted & texture->like_red ? 1 : 0));
    const bool point = job.sampling->sampler.filter == FILTER_POINT;
    switch (texture->settings.srgb || point ? 0 : varied) {
    case 1: filter_batch(job, NULL, false, 1); break;
    case CHANNEL_ALPHA: filter_batch(job, NULL, false, CHANNEL_ALPHA); break;
    case 1 | CHANNEL_ALPHA: filter_batch(job, NULL, false, 1 | CHANNEL_ALPHA); break;
    case CHANNELS_RGB: filter_batch(job, NULL, false, CHANNELS_RGB); break;
    case CHANNELS_RGBA: filter_batch(job, NULL, false, CHANNELS_RGBA); break;
    default: filter_batch(job, texture->settings.srgb, point, varied);
    }
}

typedef enum LevelUse { TOP_LEVEL, ONE_LEVEL, TWO_LEVELS } LevelUse;

// A quad has one level of detail, so four vectors' quads share one logarithm, a lane of each quad apiece.
static LevelUse choose_levels(const Texture *texture, const Sampling *sampling, vi *level, vf *share) {
    const bool trilinear = sampling->sampler.filter == FILTER_TRILINEAR;
    vi between = {0}, below_top = {0};
    for (int first = 0; first < sampling->count; first += 4, level += 4, share += 4) {
        vf steps = {0};
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            const int vector = MIN(first + i, sampling->count - 1);
            steps = vf_select(
                VI_EACH_QUAD(0, 1, 2, 3) == i,
                Quad_SquaredStep(texture, *Column_At(sampling->u, vector), *Column_At(sampling->v, vector)), steps);
        }
        const vf lod = vf_clamp(vf_log2(steps) * 0.5f, 0, (float)(texture->level_count - 1));
        const vf whole = vf_floor(trilinear ? lod : lod + 0.5f), rest = lod - whole;
        const vi index = vi_from_float(whole);
        between |= lod > whole;
        below_top |= index > 0;
#define SPREAD(i) (level[i] = QUAD_LANE(index, i), share[i] = QUAD_LANE(rest, i))
        SPREAD(0), SPREAD(1), SPREAD(2), SPREAD(3);
#undef SPREAD
    }
    return trilinear && vi_bits(between) ? TWO_LEVELS : vi_bits(below_top) ? ONE_LEVEL : TOP_LEVEL;
}

// The border serves repeating or else the other wraps, and a quad has one level.
static bool fits_layout(const Texture *texture, const Sampling *sampling) {
    const Wrap *wrap = sampling->sampler.wrap;
    return wrap[0] == wrap[1] && (wrap[0] == WRAP_REPEAT) == (texture->settings.wrap == WRAP_REPEAT) &&
           !texture->holds_depth && !Sampling_IsAnisotropic(sampling) && !sampling->offset[0] && !sampling->offset[1] &&
           (sampling->choice == LEVEL_FROM_QUAD || (texture->level_count == 1 && sampling->choice != LEVEL_OF_TEXEL));
}

void Texture_Sample(const Texture *texture, const Sampling *sampling) {
    if (texture->floats) {
        Texture_SampleFloats(texture, sampling);
        return;
    }
    if (!fits_layout(texture, sampling)) {
        Texture_SampleEachLane(texture, sampling);
        return;
    }
    Footprint footprints[BATCH_VECTORS];
    vi level[BATCH_VECTORS];
    vf share[BATCH_VECTORS];
    const LevelUse use = texture->level_count == 1 ? TOP_LEVEL : choose_levels(texture, sampling, level, share);
    if (use == TOP_LEVEL)
        address(texture, sampling, NULL, footprints);
    else
        address(texture, sampling, level, footprints);
    filter((Filtering){texture, sampling, footprints, NULL});
    if (use != TWO_LEVELS)
        return;
    for (int i = 0; i < sampling->count; i++)
        level[i] -= share[i] > 0;
    address(texture, sampling, level, footprints);
    filter((Filtering){texture, sampling, footprints, share});
}
