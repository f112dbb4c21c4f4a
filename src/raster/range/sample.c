// What a sampler may return for a box of uv. Here a vector is the four channels of one pixel, in codes.
#include "raster/compression.h"
#include "raster/range/footprint.h"
#include "raster/sample_floats.h"

enum { WIDEST = 24 }; // texels; a wider box may hold anything

typedef struct Codes {
    vf lo, hi;
} Codes;

INLINE Codes either(Codes a, Codes b) {
    return (Codes){vf_min(a.lo, b.lo), vf_max(a.hi, b.hi)};
}

// One pixel's sample.
typedef struct Lookup {
    const Texture *texture;
    const Sampling *sampling;
    float low[2], high[2]; // of uv
    float least_level, most_level;
    const Band *footprint; // if it is anisotropic
} Lookup;

static int wrapped(Wrap wrap, int index, int size) {
    if (index >= 0 && index < size)
        return index;
    if (wrap == WRAP_CLAMP)
        return CLAMP(index, 0, size - 1);
    if (wrap == WRAP_REPEAT)
        return (index % size + size) % size;
    index = index < 0 ? -1 - index : index;
    if (wrap == WRAP_MIRROR_ONCE)
        return MIN(index, size - 1);
    index %= 2 * size;
    return index < size ? index : 2 * size - 1 - index;
}

INLINE vf codes_of(Pixel pixel) {
    return vf_from_int(
               (vi)(((vu)vi_splat((int32_t)pixel) & (vu){0xff, 0xff00, 0xff0000, 0}) | (vu){0, 0, 0, pixel >> 24})) *
           (vf){1, 0x1p-8f, 0x1p-16f, 1};
}

// Decoding may be off by half a code, but not at 0 and 1.
static Codes decoded(const SrgbTables *srgb, Codes codes) {
    for (int c = 0; c < 3; c++) {
        int low = (int)codes.lo[c], high = (int)codes.hi[c];
        codes.lo[c] = low % 255 ? srgb->next_threshold[low - 1] * 255 : codes.lo[c];
        codes.hi[c] = high % 255 ? srgb->next_threshold[high] * 255 : codes.hi[c];
    }
    return codes;
}

INLINE Codes give_or_take(Codes codes, vf error) {
    return (Codes){vf_max(codes.lo - error, vf_splat(0)), vf_min(codes.hi + error, vf_splat(255))};
}

INLINE Codes texel_at(const Texture *texture, const TextureLevel *level, int x, int y) {
    const Pixel *word = Texture_Texel(texture, level, x, y);
    if (texture->holds_depth) // of 0 to 1, in place of codes
        return (Codes){(vf)(vu){*word, 0, 0, 0} + (vf){0, 0, 0, 1},
                       (vf)(vu){texture->upper->words[word - texture->words], 0, 0, 0} + (vf){0, 0, 0, 1}};
    Codes codes = {codes_of(*word), codes_of(*word)};
    if (texture->upper)
        codes.hi = codes_of(texture->upper->words[word - texture->words]);
    if (texture->block_errors)
        codes = give_or_take(codes, codes_of(Compression_Error(texture, level, x, y)));
    return texture->settings.srgb ? decoded(texture->settings.srgb, codes) : codes;
}

// The texels under a box along one axis, and where the box starts in the first pair and ends in the last.
typedef struct Axis {
    int count, texels[WIDEST + 2];
    float start, end;
} Axis;

// Texel position: the model's fraction bits. False if the box is too wide.
static bool find_axis(const Lookup *lookup, int which, float size, Axis *axis) {
    const Sampling *sampling = lookup->sampling;
    const Wrap wrap = sampling->sampler.wrap[which];
    const bool point = sampling->sampler.filter == FILTER_POINT;
    float low = lookup->low[which], high = lookup->high[which];
    const float slack = 1 / (float)(1 << sampling->texel_bits) + MIN(MAX(-low, high) * size, FLT_MAX) * ULP,
                shift = (point ? 0 : 0.5f) - (float)sampling->offset[which];
    low = low * size - shift - slack;
    high = high * size - shift + slack;
    if (wrap == WRAP_CLAMP) {
        low = CLAMP(low, -1, size);
        high = CLAMP(high, -1, size);
    }
    if (size == 1)
        low = high = 0;
    if (!(high - low < WIDEST - 1 && fabsf(low) < 0x1p23f))
        return false;
    const int first = (int)low - (low < (float)(int)low), last = (int)high - (high < (float)(int)high);
    axis->count = last - first + 2 - point;
    axis->start = low - (float)first;
    axis->end = high - (float)last;
    for (int i = 0; i < axis->count; i++)
        axis->texels[i] = wrapped(wrap, first + i, (int)size);
    return true;
}

INLINE Codes mix(Codes a, Codes b, float share) {
    return (Codes){vf_lerp(a.lo, b.lo, vf_splat(share)), vf_lerp(a.hi, b.hi, vf_splat(share))};
}

// Moves the ends of a line of values in to the ends of the box. Its extremes are there or at the texels between.
INLINE void trim(Codes *line, ptrdiff_t step, const Axis *axis) {
    Codes *last = line + (axis->count - 1) * step, start = mix(line[0], line[step], axis->start);
    *last = mix(last[-step], *last, axis->end);
    line[0] = start;
}

typedef struct Sampled {
    Codes filtered, texels;
} Sampled;

static bool add_level(const Lookup *lookup, const TextureLevel *level, Sampled *sampled) {
    const Texture *texture = lookup->texture;
    Axis across, up;
    if (!find_axis(lookup, 0, level->width, &across) || !find_axis(lookup, 1, level->height, &up))
        return false;
    const bool filters = lookup->sampling->sampler.filter != FILTER_POINT;
    Codes grid[(WIDEST + 2) * (WIDEST + 2)], *row = grid;
    for (int y = 0; y < up.count; y++, row += across.count) {
        for (int x = 0; x < across.count; x++) {
            row[x] = texel_at(texture, level, across.texels[x], up.texels[y]);
            sampled->texels = either(sampled->texels, row[x]);
        }
        if (filters)
            trim(row, 1, &across);
    }
    for (int x = 0; x < across.count; x++) {
        if (filters)
            trim(grid + x, across.count, &up);
        for (int y = 0; y < up.count; y++)
            sampled->filtered = either(sampled->filtered, grid[y * across.count + x]);
    }
    return true;
}

// Anisotropy: the taps may be anywhere in the footprint, which is covered by a row of boxes.
static bool add_footprint(const Lookup *lookup, const TextureLevel *level, Sampled *sampled) {
    enum { BOX_LENGTH = 4, MOST_BOXES = 64 }; // the length is in texels
    const Band *band = lookup->footprint;
    const float needed = 2 * band->reach * (band->axis ? level->height : level->width) / BOX_LENGTH;
    if (!(band->reach + band->thickness < INFINITY))
        return false;
    const int count = needed < MOST_BOXES ? (int)needed + 1 : MOST_BOXES;
    const float half = band->reach / (float)count;
    for (int i = 0; i < count; i++) {
        const float middle = (float)(2 * i + 1 - count) * half;
        Lookup box = *lookup;
        for (int axis = 0; axis < 2; axis++) {
            const float scale = axis == band->axis ? 1 : band->slope,
                        radius = half * fabsf(scale) + (axis == band->axis ? 0 : band->thickness);
            box.low[axis] += middle * scale - radius;
            box.high[axis] += middle * scale + radius;
        }
        if (!add_level(&box, level, sampled))
            return false;
    }
    return true;
}

// A box that is too wide still reads the channels that are the same throughout.
static Codes any_texel(const Texture *texture) {
    Codes codes = {codes_of(texture->constant), codes_of(texture->constant)};
    for (int c = 0; c < 4; c++)
        if (texture->upper || (texture->varied | texture->like_red) >> c & 1) {
            codes.lo[c] = 0;
            codes.hi[c] = texture->holds_depth ? 1 : 255;
        } else if (texture->block_errors) {
            vf error = {0};
            error[c] = (float)Compression_ErrorOfConstant(c, Pixel_Channel(texture->constant, c));
            codes = give_or_take(codes, error);
        }
    return texture->settings.srgb ? decoded(texture->settings.srgb, codes) : codes;
}

// Filtering: each mix may be only as precise as the format, but never leaves the texels' own span. A filter that
// rounds to the format gives a whole code, and one with a bit more errs by half as much.
static Codes roughly(const Texture *texture, Sampled sampled, float mixes) {
    const Codes exact = sampled.filtered;
    const float color = texture->settings.srgb ? ALLOW_DECODED_FILTER_CODES : ALLOW_FILTER_CODES;
    const vf slack =
        (texture->holds_depth ? vf_splat(ALLOW_DEPTH) : (vf){color, color, color, ALLOW_FILTER_CODES}) * mixes;
    Codes widened = {exact.lo - slack, exact.hi + slack};
    if (!texture->settings.srgb && !texture->holds_depth)
        widened = either((Codes){-vf_floor(-widened.lo), vf_floor(widened.hi)},
                         (Codes){exact.lo - slack / 2, exact.hi + slack / 2});
    return (Codes){vf_max(widened.lo, sampled.texels.lo), vf_min(widened.hi, sampled.texels.hi)};
}

// Halfway between two levels, OpenGL takes the finer and Direct3D the coarser. An anisotropic filter may mix
// its levels in any way, whatever the sampler says.
static Codes sample_pixel(const Lookup *lookup) {
    const Texture *texture = lookup->texture;
    const float least = lookup->least_level, most = lookup->most_level;
    const bool mixes_freely = Sampler_Aniso(lookup->sampling->sampler) > 1;
    const bool mixes = (lookup->sampling->sampler.filter == FILTER_TRILINEAR || mixes_freely) && most > 0;
    const int first = (int)(mixes ? least : ceilf(least - 0.5f)), last = (int)(mixes ? ceilf(most) : most + 0.5f);
    const Codes nothing = {vf_splat(INFINITY), vf_splat(-INFINITY)};
    Codes levels[MAX_LEVELS];
    Sampled all = {nothing, nothing};
    for (int i = first; i <= last; i++) {
        Sampled sampled = {nothing, all.texels};
        if (!(lookup->footprint ? add_footprint : add_level)(lookup, &texture->levels[i], &sampled))
            return any_texel(texture);
        levels[i] = sampled.filtered;
        all.texels = sampled.texels;
    }
    if (mixes && last > first && !mixes_freely)
        trim(levels + first, 1,
             &(Axis){.count = last - first + 1, .start = least - (float)first, .end = most - (float)(last - 1)});
    for (int i = first; i <= last; i++)
        all.filtered = either(all.filtered, levels[i]);
    return roughly(texture, all, (float)(2 + mixes + mixes_freely));
}

// Only Direct3D defines what a texel that is not there reads as.
static Codes load_texels(const Lookup *lookup, real asked_level, int lane) {
    const Texture *texture = lookup->texture;
    const TextureLevel *level = &texture->levels[(int)lookup->least_level];
    const float *low = lookup->low, *high = lookup->high;
    if (asked_level.lo[lane] != lookup->least_level || asked_level.hi[lane] != lookup->least_level ||
        MIN(low[0], low[1]) < 0 || high[0] >= level->width || high[1] >= level->height ||
        MAX(high[0] - low[0], high[1] - low[1]) > WIDEST)
        return (Codes){vf_splat(0), vf_splat(texture->holds_depth ? 1 : 255)};
    Codes codes = texel_at(texture, level, (int)low[0], (int)low[1]);
    for (int y = (int)low[1]; y <= (int)high[1]; y++)
        for (int x = (int)low[0]; x <= (int)high[0]; x++)
            codes = either(codes, texel_at(texture, level, x, y));
    return codes;
}

void Texture_Sample(const Texture *texture, const Sampling *sampling) {
    if (texture->floats) {
        Texture_SampleFloats(texture, sampling);
        return;
    }
    for (int i = 0; i < sampling->count; i++) {
        const real at[2] = {*Column_At(sampling->u, i), *Column_At(sampling->v, i)};
        const real u = range_undefined_where(at[0].nan, at[0]), v = range_undefined_where(at[1].nan, at[1]);
        const real level = texture->level_count > 1 ? Texture_Level(texture, sampling, i) : r_const(0);
        Band bands[LANES];
        const bool is_anisotropic = Sampling_IsAnisotropic(sampling);
        if (is_anisotropic)
            Texture_Footprints(texture, sampling, i, bands);
        for (int lane = 0; lane < LANES; lane++) {
            const Lookup lookup = {texture,
                                   sampling,
                                   {u.lo[lane], v.lo[lane]},
                                   {u.hi[lane], v.hi[lane]},
                                   level.lo[lane],
                                   level.hi[lane],
                                   is_anisotropic ? &bands[lane] : NULL};
            const Codes codes = sampling->choice == LEVEL_OF_TEXEL
                                    ? load_texels(&lookup, *Column_At(sampling->level[0], i), lane)
                                    : sample_pixel(&lookup);
            real value = range_of(codes.lo, codes.hi);
            if (!texture->holds_depth) {
                value = r_saturate(range_widen_ulps(range_of(codes.lo / 255, codes.hi / 255),
                                                    (vf)((codes.lo != 255) & (vi)vf_splat(2))));
            }
            for (int c = 0; c < 4; c++) {
                real *result = &sampling->result[c][i * sampling->result_step];
                result->lo[lane] = value.lo[c];
                result->hi[lane] = value.hi[c];
                result->nan[lane] = 0;
                result->bulk[lane] = 0;
            }
        }
    }
}
