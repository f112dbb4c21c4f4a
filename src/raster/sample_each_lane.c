// The general sampler: any level in each lane, any wrap on each axis, offsets, and depth. It fetches each texel by
// itself, so it needs no border.
#include "raster/sample.h"

typedef struct LaneLevels {
    vf size[2];
    vi stride, origin;
} LaneLevels;

INLINE LaneLevels levels_at(const Texture *texture, vf level) {
    const float *fields = (const float *)texture->levels;
    const TextureLevel *top = texture->levels;
    if (texture->level_count == 1)
        return (LaneLevels){
            {vf_splat(top->width), vf_splat(top->height)}, vi_splat(top->stride), vi_splat(top->origin)};
    const vi at = vi_from_float(level) * 4;
    return (LaneLevels){{vf_gather(fields, at), vf_gather(fields + 1, at)},
                        (vi)vf_gather(fields + 2, at),
                        (vi)vf_gather(fields + 3, at)};
}

INLINE vi wrapped(Wrap wrap, vf index, vf size) {
    if (wrap == WRAP_REPEAT)
        index = vf_modulo(index, size);
    if (wrap == WRAP_MIRROR) {
        index = vf_modulo(index, size + size);
        index = vf_min(index, size + size - 1 - index);
    }
    if (wrap == WRAP_MIRROR_ONCE)
        index = vf_max(index, -1 - index);
    return vi_from_float(vf_min(vf_max(index, vf_splat(0)), size - 1));
}

INLINE void fetch(const Texture *texture, const LaneLevels *levels, vi x, vi y, int channels, vf out[4]) {
    const vf words = vf_gather((const float *)texture->words, levels->origin + y * levels->stride + (x + x));
    const SrgbTables *srgb = texture->settings.srgb;
    for (int c = 0; c < 4; c++) {
        if (!(channels >> c & 1))
            continue;
        const vi code = (vi)words >> 8 * c & 255;
        out[c] = texture->holds_depth ? (c == 0 ? words : vf_splat((float)(c == 3)))
                 : srgb && c < 3      ? vf_gather(srgb->decoded, code)
                                      : vf_from_int(code) / 255;
    }
}

INLINE void sample_level(const Texture *texture, const Sampling *sampling, const vf uv[2], vf level, vf out[4]) {
    const LaneLevels levels = levels_at(texture, level);
    const bool point = sampling->sampler.filter == FILTER_POINT;
    vi texel[2][2] = {0};
    vf fraction[2], corners[4][4] = {0};
    for (int axis = 0; axis < 2; axis++) {
        const vf size = levels.size[axis];
        const vf position = vf_clamp(uv[axis] * size - (point ? 0 : 0.5f), -0x1p22f, 0x1p22f);
        fraction[axis] = position - vf_floor(position);
        for (int next = 0; next <= !point; next++)
            texel[axis][next] = wrapped(sampling->sampler.wrap[axis],
                                        vf_floor(position) + (float)(next + sampling->offset[axis]), size);
    }
    if (point) {
        fetch(texture, &levels, texel[0][0], texel[1][0], sampling->channels, out);
        return;
    }
    for (int i = 0; i < 4; i++)
        fetch(texture, &levels, texel[0][i % 2], texel[1][i / 2], sampling->channels, corners[i]);
    for (int c = 0; c < 4; c++)
        out[c] = vf_lerp(vf_lerp(corners[0][c], corners[1][c], fraction[0]),
                         vf_lerp(corners[2][c], corners[3][c], fraction[0]), fraction[1]);
}

// A texel or a level that is not there reads as 0.
INLINE void load_texel(const Texture *texture, const Sampling *sampling, const vf at[2], vf level, vf out[4]) {
    const vf known = vf_clamp(level, 0, (float)(texture->level_count - 1));
    const LaneLevels levels = levels_at(texture, known);
    const vi x = wrapped(WRAP_CLAMP, at[0], levels.size[0]), y = wrapped(WRAP_CLAMP, at[1], levels.size[1]);
    const vi there = (known == level) & (vf_from_int(x) == at[0]) & (vf_from_int(y) == at[1]);
    fetch(texture, &levels, x, y, sampling->channels, out);
    for (int c = 0; c < 4; c++)
        out[c] = (vf)((vi)out[c] & there);
}

static vf level_of_detail(const Texture *texture, const Sampling *sampling, int i) {
    if (sampling->choice == LEVEL_GIVEN || sampling->choice == LEVEL_OF_TEXEL)
        return Column_At(sampling->level[0], i)->v;
    if (sampling->choice != LEVEL_FROM_GRADIENTS) {
        const vf lod =
            vf_log2(Quad_SquaredStep(texture, *Column_At(sampling->u, i), *Column_At(sampling->v, i))) * 0.5f;
        return sampling->choice == LEVEL_BIASED ? lod + Column_At(sampling->level[0], i)->v : lod;
    }
    vf steps[4];
    for (int k = 0; k < 4; k++)
        steps[k] = Column_At(sampling->level[k], i)->v * (k % 2 ? texture->levels->height : texture->levels->width);
    return vf_log2(vf_max(steps[0] * steps[0] + steps[1] * steps[1], steps[2] * steps[2] + steps[3] * steps[3])) * 0.5f;
}

real Texture_Level(const Texture *texture, const Sampling *sampling, int vector) {
    return r_from_lanes(vf_clamp(level_of_detail(texture, sampling, vector), 0, (float)(texture->level_count - 1)));
}

static void sample_levels(const Texture *texture, const Sampling *sampling, const vf uv[2], vf lod, vf out[4]) {
    const bool trilinear = sampling->sampler.filter == FILTER_TRILINEAR;
    const vf whole = vf_floor(trilinear ? lod : lod + 0.5f);
    sample_level(texture, sampling, uv, whole, out);
    if (!trilinear || !vi_bits(lod > whole))
        return;
    vf coarser[4] = {0};
    sample_level(texture, sampling, uv, vf_select(lod > whole, whole + 1, whole), coarser);
    for (int c = 0; c < 4; c++)
        out[c] = vf_lerp(out[c], coarser[c], lod - whole);
}

void Texture_SampleEachLane(const Texture *texture, const Sampling *sampling) {
    for (int i = 0; i < sampling->count; i++) {
        const vf uv[2] = {Column_At(sampling->u, i)->v, Column_At(sampling->v, i)->v};
        vf out[4] = {0};
        if (sampling->choice == LEVEL_OF_TEXEL)
            load_texel(texture, sampling, uv, Column_At(sampling->level[0], i)->v, out);
        else if (texture->level_count == 1)
            sample_level(texture, sampling, uv, vf_splat(0), out);
        else
            sample_levels(texture, sampling, uv, Texture_Level(texture, sampling, i).v, out);
        for (int c = 0; c < 4; c++)
            sampling->result[c][i * sampling->result_step].v = out[c];
    }
}
