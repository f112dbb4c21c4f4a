// What a sampler may return for a box of uv. Here a vector is the four channels of one pixel, in codes.
#include "raster/sample.h"

enum { WIDEST = 24 }; // texels; a wider box may hold anything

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
static real decoded(const SrgbTables *srgb, real codes) {
    for (int c = 0; c < 3; c++) {
        int low = (int)codes.lo[c], high = (int)codes.hi[c];
        codes.lo[c] = low % 255 ? srgb->next_threshold[low - 1] * 255 : codes.lo[c];
        codes.hi[c] = high % 255 ? srgb->next_threshold[high] * 255 : codes.hi[c];
    }
    return codes;
}

INLINE real texel_at(const Texture *texture, const TextureLevel *level, int x, int y) {
    const Pixel *word = Texture_Texel(texture, level, x, y);
    real codes = r_from_lanes(codes_of(*word));
    if (texture->upper)
        codes.hi = codes_of(texture->upper->words[word - texture->words]);
    return texture->settings.srgb ? decoded(texture->settings.srgb, codes) : codes;
}

// The texels under a box along one axis, and where the box starts in the first pair and ends in the last.
typedef struct Axis {
    int count, texels[WIDEST + 2];
    float start, end;
} Axis;

// Texel position: 8 fraction bits. False if the box is too wide.
static bool find_axis(const TextureSettings *settings, float low, float high, float size, Axis *axis) {
    const bool point = settings->filter == FILTER_POINT;
    const float slack = ALLOW_TEXEL_POSITION + MAX(-low, high) * size * ULP, shift = point ? 0 : 0.5f;
    low = low * size - shift - slack;
    high = high * size - shift + slack;
    if (settings->wrap == WRAP_CLAMP) {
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
        axis->texels[i] = wrapped(settings->wrap, first + i, (int)size);
    return true;
}

INLINE real mix(real a, real b, float share) {
    return (real){vf_lerp(a.lo, b.lo, vf_splat(share)), vf_lerp(a.hi, b.hi, vf_splat(share))};
}

// Moves the ends of a line of values in to the ends of the box. Its extremes are there or at the texels between.
INLINE void trim(real *line, ptrdiff_t step, const Axis *axis) {
    real *last = line + (axis->count - 1) * step, start = mix(line[0], line[step], axis->start);
    *last = mix(last[-step], *last, axis->end);
    line[0] = start;
}

typedef struct Sampled {
    real filtered, texels;
} Sampled;

static bool add_level(const Texture *texture, const TextureLevel *level, const real2 *uv, int lane, Sampled *sampled) {
    Axis across, up;
    if (!find_axis(&texture->settings, uv->x.lo[lane], uv->x.hi[lane], level->width, &across) ||
        !find_axis(&texture->settings, uv->y.lo[lane], uv->y.hi[lane], level->height, &up))
        return false;
    const bool filters = texture->settings.filter != FILTER_POINT;
    real grid[(WIDEST + 2) * (WIDEST + 2)], *row = grid;
    for (int y = 0; y < up.count; y++, row += across.count) {
        for (int x = 0; x < across.count; x++) {
            row[x] = texel_at(texture, level, across.texels[x], up.texels[y]);
            sampled->texels = r_either(sampled->texels, row[x]);
        }
        if (filters)
            trim(row, 1, &across);
    }
    for (int x = 0; x < across.count; x++) {
        if (filters)
            trim(grid + x, across.count, &up);
        for (int y = 0; y < up.count; y++)
            sampled->filtered = r_either(sampled->filtered, grid[y * across.count + x]);
    }
    return true;
}

// In texels: across the top and the bottom row, and down the left and the right column.
static real steps(real x, float size) {
    const real from = {QUAD_SHUFFLE(x.lo, x.lo, 0, 2, 0, 1), QUAD_SHUFFLE(x.hi, x.hi, 0, 2, 0, 1)};
    const real to = {QUAD_SHUFFLE(x.lo, x.lo, 1, 3, 2, 3), QUAD_SHUFFLE(x.hi, x.hi, 1, 3, 2, 3)};
    return r_mul(r_abs(r_sub(to, from)), r_const(size));
}

// Level of detail: a derivative's length is from its larger component to sqrt 2 times their sum, and may be taken in
// either row and either column of the quad.
static real level_of_detail(const Texture *texture, real2 uv) {
    const real du = steps(uv.x, texture->levels[0].width), dv = steps(uv.y, texture->levels[0].height);
    // Most of a step's range is an error that neighbours share, so the two crude measures are taken of its middle, and
    // the true length of its ends.
    const vf least = vf_min(vf_max(range_middle(du), range_middle(dv)), vf_sqrt(du.lo * du.lo + dv.lo * dv.lo));
    const vf most = vf_max((range_middle(du) + range_middle(dv)) * 1.41421366f, vf_sqrt(du.hi * du.hi + dv.hi * dv.hi));
    real lod = {vf_log2(vf_splat(MAX(MIN(least[0], least[1]), MIN(least[2], least[3])))),
                vf_log2(vf_splat(MAX(MAX(most[0], most[1]), MAX(most[2], most[3]))))};
    const float last = (float)(texture->level_count - 1);
    return (real){vf_clamp(lod.lo - ALLOW_LOD, 0, last), vf_clamp(lod.hi + ALLOW_LOD / 2, 0, last)};
}

static real sample_pixel(const Texture *texture, const real2 *uv, int lane, float least_lod, float most_lod) {
    const real nothing = {vf_splat(INFINITY), vf_splat(-INFINITY)};
    const bool mixes = texture->settings.filter == FILTER_TRILINEAR && most_lod > 0;
    const int first = (int)(mixes ? least_lod : least_lod + 0.5f),
              last = mixes ? MIN((int)most_lod + 1, texture->level_count - 1) : (int)(most_lod + 0.5f);
    real levels[MAX_LEVELS], texels = nothing, result = nothing;
    for (int i = first; i <= last; i++) {
        Sampled sampled = {nothing, texels};
        if (!add_level(texture, &texture->levels[i], uv, lane, &sampled))
            return (real){vf_splat(0), vf_splat(255)};
        levels[i] = sampled.filtered;
        texels = sampled.texels;
    }
    if (mixes && last > first)
        trim(
            levels + first, 1,
            &(Axis){.count = last - first + 1, .start = least_lod - (float)first, .end = most_lod - (float)(last - 1)});
    for (int i = first; i <= last; i++)
        result = r_either(result, levels[i]);
    // Filtering: each mix may be only as precise as the format, but never leaves the texels' own span. A filter that
    // rounds to the format gives a whole code, and one with a bit more errs by half as much.
    const float color = texture->settings.srgb ? ALLOW_DECODED_FILTER_CODES : ALLOW_FILTER_CODES;
    const vf slack = (vf){color, color, color, ALLOW_FILTER_CODES} * (mixes ? 3.0f : 2.0f);
    real widened = {result.lo - slack, result.hi + slack};
    if (!texture->settings.srgb)
        widened = r_either((real){-vf_floor(-widened.lo), vf_floor(widened.hi)},
                           (real){result.lo - slack / 2, result.hi + slack / 2});
    return (real){vf_max(widened.lo, texels.lo), vf_min(widened.hi, texels.hi)};
}

void Texture_Sample(const Texture *texture, const Sampling *sampling) {
    for (int i = 0; i < sampling->count; i++) {
        const real2 uv = {*Column_At(sampling->u, i), *Column_At(sampling->v, i)};
        const real lod = texture->level_count > 1 ? level_of_detail(texture, uv) : r_const(0);
        for (int lane = 0; lane < LANES; lane++) {
            real codes = sample_pixel(texture, &uv, lane, lod.lo[0], lod.hi[0]);
            real value = {codes.lo / 255, codes.hi / 255};
            value = range_where((codes.lo == 255), value, range_widen_ulps(value, vf_splat(2)));
            for (int c = 0; c < 4; c++) {
                sampling->result[c][i * sampling->result_step].lo[lane] = value.lo[c];
                sampling->result[c][i * sampling->result_step].hi[lane] = value.hi[c];
            }
        }
    }
}
