// The levels of detail that a sampler may choose.
#include "raster/sample.h"

// A derivative's length is from its larger component to sqrt 2 times their sum.
static real length_of(const Texture *texture, real du, real dv) {
    du = r_abs(r_mul(du, r_const(texture->levels->width)));
    dv = r_abs(r_mul(dv, r_const(texture->levels->height)));
    return range_undefined_where(du.nan | dv.nan, range_of(vf_max(du.lo, dv.lo), (du.hi + dv.hi) * 1.41421366f));
}

// Across the top and the bottom row, and down the left and the right column.
static real steps(real x) {
    return r_sub(RANGE_SHUFFLE(x, 1, 3, 2, 3), RANGE_SHUFFLE(x, 0, 2, 0, 1));
}

// In texels. A quad's may be taken in either row and either column.
static real longer_derivative(const Texture *texture, const Sampling *sampling, int i) {
    const Column *given = sampling->level;
    if (sampling->choice == LEVEL_FROM_GRADIENTS) {
        const real across = length_of(texture, *Column_At(given[0], i), *Column_At(given[1], i)),
                   up = length_of(texture, *Column_At(given[2], i), *Column_At(given[3], i));
        return range_of(vf_max(across.lo, up.lo), vf_max(across.hi, up.hi));
    }
    const real each = length_of(texture, steps(*Column_At(sampling->u, i)), steps(*Column_At(sampling->v, i)));
    return range_of(vf_splat(MAX(MIN(each.lo[0], each.lo[1]), MIN(each.lo[2], each.lo[3]))),
                    vf_splat(MAX(MAX(each.hi[0], each.hi[1]), MAX(each.hi[2], each.hi[3]))));
}

// Level of detail: 4 fraction bits, so a level that is given in such steps is exact.
real Texture_Level(const Texture *texture, const Sampling *sampling, int vector) {
    const float last = (float)(texture->level_count - 1);
    real level = range_anything();
    if (sampling->choice == LEVEL_GIVEN || sampling->choice == LEVEL_OF_TEXEL) {
        const real given = *Column_At(sampling->level[0], vector);
        level = range_with(vf_floor(given.lo / ALLOW_LOD) * ALLOW_LOD, -vf_floor(-given.hi / ALLOW_LOD) * ALLOW_LOD,
                           given.nan);
    } else if (last > 0 && !sampling->has_any_level) {
        const real length = longer_derivative(texture, sampling, vector);
        level = range_of(vf_log2(vf_max(length.lo, vf_splat(0))) - ALLOW_LOD, vf_log2(length.hi) + ALLOW_LOD / 2);
        if (sampling->choice == LEVEL_BIASED)
            level = r_add(level, *Column_At(sampling->level[0], vector));
    }
    level = range_undefined_where(level.nan, level);
    return range_of(vf_clamp(level.lo, 0, last), vf_clamp(level.hi, 0, last));
}
