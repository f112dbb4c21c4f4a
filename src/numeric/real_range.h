// The primitive GPU operations with `real` as a range in each lane: every result holds all that a correct GPU may get.
// A value that may be NaN is the whole line, from -infinity to infinity. Include real.h instead.
#pragma once

#include "numeric/allowance.h"
#include "numeric/format_lanes.h"
#include "numeric/lanes_integer.h"
#include "numeric/lanes_math.h"

typedef struct real {
    vf lo, hi;
} real;

typedef struct truth {
    vi surely, maybe;
} truth;

INLINE real r_const(float x) {
    return (real){vf_splat(x), vf_splat(x)};
}

INLINE real r_from_lanes(vf x) {
    return (real){x, x};
}

INLINE real r_either(real a, real b) {
    return (real){vf_min(a.lo, b.lo), vf_max(a.hi, b.hi)};
}

INLINE real range_where(vi mask, real yes, real no) {
    return (real){vf_select(mask, yes.lo, no.lo), vf_select(mask, yes.hi, no.hi)};
}

// A bound that has become NaN opens.
INLINE real range_widen(real x, vf below, vf above) {
    return (real){vf_max(x.lo - below, vf_splat(-INFINITY)), vf_min(x.hi + above, vf_splat(INFINITY))};
}

INLINE real range_widen_ulps(real x, vf ulps) {
    return range_widen(x, vf_abs(x.lo) * (ulps * ULP), vf_abs(x.hi) * (ulps * ULP));
}

INLINE real range_open_where(vi mask, real x) {
    return range_where(mask, (real){vf_splat(-INFINITY), vf_splat(INFINITY)}, x);
}

INLINE real range_around(vf a, vf b, vf c, vf d) {
    return range_open_where(vf_is_nan((a + b) + (c + d)),
                            (real){vf_min(vf_min(a, b), vf_min(c, d)), vf_max(vf_max(a, b), vf_max(c, d))});
}

INLINE vf range_size(real x) {
    return vf_max(-x.lo, x.hi);
}

// For a function that is bounded, but makes NaN of infinity.
INLINE real range_if_finite(real x, real result) {
    return range_open_where(range_size(x) == INFINITY, result);
}

INLINE vf range_middle(real x) {
    return x.lo / 2 + x.hi / 2;
}

INLINE vf range_radius(real x) {
    return vf_max(x.hi - range_middle(x), range_middle(x) - x.lo);
}

// half, fixed: the format, binary32, or any format between, which errs by no more than this one but in either
// direction.
INLINE real range_of_rounding(real x, real rounded) {
    vf below = vf_abs(x.lo - rounded.lo), above = vf_abs(x.hi - rounded.hi);
    vi fits_below = below <= vf_abs(x.lo) * 0x1p-10f + 0x1p-9f, fits_above = above <= vf_abs(x.hi) * 0x1p-10f + 0x1p-9f;
    return r_either(range_widen(x, (vf)((vi)below & fits_below), (vf)((vi)above & fits_above)), rounded);
}

INLINE real r_uniform(float exact, float rounded) {
    return exact == rounded ? r_const(exact) : range_of_rounding(r_const(exact), r_const(rounded));
}

INLINE real r_to_format(real x, Format format) {
    return range_of_rounding(x, (real){vf_to_format(x.lo, format), vf_to_format(x.hi, format)});
}

INLINE real r_rounded_twice(real channel) {
    vf code = (vf)((channel.lo > 0) & (channel.hi < 1) & (vi)vf_splat(ALLOW_TINTED_COLOR));
    return range_widen(channel, code, code);
}

// Arithmetic: a sum or a product may be rounded either way, or not at all if it is fused with the next.
// Rounding a sum never loses more than one of its terms, so adding 0 is exact.
INLINE real r_add(real a, real b) {
    real sum = {a.lo + b.lo, a.hi + b.hi};
    vf most = vf_min(range_size(a), range_size(b));
    return range_widen(sum, vf_min(most, vf_abs(sum.lo) * ULP), vf_min(most, vf_abs(sum.hi) * ULP));
}

INLINE real r_sub(real a, real b) {
    return r_add(a, (real){-b.hi, -b.lo});
}

INLINE real r_mul(real a, real b) {
    vi by_one = ((a.lo == 1) & (a.hi == 1)) | ((b.lo == 1) & (b.hi == 1));
    return range_widen_ulps(range_around(a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi),
                            (vf)(~by_one & (vi)vf_splat(1)));
}

INLINE real r_div(real a, real b) {
    real quotient = range_around(a.lo / b.lo, a.lo / b.hi, a.hi / b.lo, a.hi / b.hi);
    return range_widen_ulps(range_open_where((b.lo <= 0) & (b.hi >= 0), quotient), vf_splat(ALLOW_DIVISION_ULPS + 1));
}

INLINE real r_abs(real x) {
    return (real){vf_max(vf_max(x.lo, -x.hi), vf_splat(0)), range_size(x)};
}

INLINE real r_square(real x) {
    x = r_abs(x);
    return range_widen_ulps((real){x.lo * x.lo, x.hi * x.hi}, vf_splat(1));
}

INLINE real r_sqrt(real x) {
    return range_widen_ulps(range_open_where(x.lo < 0, (real){vf_sqrt(x.lo), vf_sqrt(x.hi)}),
                            vf_splat(ALLOW_SQRT_ULPS + 1));
}

// It is linear in each operand, so its extremes are at their ends. The rounding is that of a + (b - a) t or of
// a (1 - t) + b t.
INLINE real r_lerp(real a, real b, real t) {
    real result = {0};
    for (int end = 0; end < 2; end++) {
        vf share = end ? t.hi : t.lo, rest = 1 - share;
        real at_end = {vf_min(a.lo * rest, a.hi * rest) + vf_min(b.lo * share, b.hi * share),
                       vf_max(a.lo * rest, a.hi * rest) + vf_max(b.lo * share, b.hi * share)};
        result = end ? r_either(result, at_end) : at_end;
    }
    vf rounding = (range_size(a) + (range_size(a) + range_size(b)) * range_size(t)) * (3 * ULP);
    return range_widen(result, rounding, rounding);
}

// An operand that may be NaN may give the other.
INLINE real r_min(real a, real b) {
    return (real){vf_min(a.lo, b.lo), vf_min(a.hi, b.hi)};
}

INLINE real r_max(real a, real b) {
    return (real){vf_max(a.lo, b.lo), vf_max(a.hi, b.hi)};
}

INLINE real r_saturate(real x) {
    return (real){vf_clamp(x.lo, 0, 1), vf_clamp(x.hi, 0, 1)};
}

INLINE real r_floor(real x) {
    return (real){vf_floor(x.lo), vf_floor(x.hi)};
}

INLINE real r_frac(real x) {
    real whole = r_floor(x);
    return range_if_finite(x, range_where(whole.lo == whole.hi, (real){x.lo - whole.lo, x.hi - whole.lo},
                                          (real){vf_splat(0), vf_splat(1)}));
}

INLINE real r_round(real x) {
    return (real){vf_round(x.lo), vf_round(x.hi)};
}

INLINE real r_from_whole(real x) {
    vf middle = range_middle(x), slack = range_radius(x) + (range_size(x) + 1) * ULP; // for floor(x + 0.5)
    real distance = range_widen(r_from_lanes(vf_abs(middle - vf_round(middle))), slack, slack);
    return range_if_finite(x, (real){vf_max(distance.lo, vf_splat(0)), vf_min(distance.hi, vf_splat(0.5f + 2 * ULP))});
}

INLINE real r_next_whole(real x) {
    return (real){x.lo + 1, x.hi + 1};
}

INLINE real r_digit(real x, real place) {
    vi first = vi_nearest_index(place.lo, 9);
    vu low = vu_drop_digits(vu_from_float(x.lo), first), high = vu_drop_digits(vu_from_float(x.hi), first);
    return range_where((first == vi_nearest_index(place.hi, 9)) & (low / 10 == high / 10),
                       (real){vf_from_int((vi)(low % 10)), vf_from_int((vi)(high % 10))},
                       (real){vf_splat(0), vf_splat(9)});
}

INLINE real r_pick(const real *values, int count, real index) {
    vi first = vi_nearest_index(index.lo, count - 1), last = vi_nearest_index(index.hi, count - 1);
    real result = values[0];
    for (int i = 1; i < count; i++)
        result = range_where(first == i, values[i], range_where(last >= i, r_either(result, values[i]), result));
    return result;
}

INLINE real r_hash(real x, real y) {
    real hash = range_where((x.lo == x.hi) & (y.lo == y.hi), r_from_lanes(vf_lattice_hash(x.lo, y.lo)),
                            (real){vf_splat(0), vf_splat(1)});
    return range_widen_ulps(hash, vf_splat(ALLOW_DIVISION_ULPS + 1));
}

INLINE int r_piece_count(real x) {
    return vi_bits(vf_floor(x.lo) != vf_floor(x.hi)) ? 2 : 1;
}

// The part below the last whole number that x holds, and the rest.
INLINE real r_piece(real x, int index) {
    vf whole = vf_floor(x.hi),
       just_below = vf_select(whole == 0, vf_splat(-0x1p-126f), (vf)((vi)whole - ((vi)whole >> 31 | 1)));
    return range_where(whole > x.lo, index ? (real){whole, x.hi} : (real){x.lo, just_below}, x);
}

// The slope is at most 1. Far from 0 a GPU also loses what reducing the angle in binary32 does.
INLINE real range_of_wave(real x, vf at_middle) {
    vf slack = range_radius(x) + range_size(x) * (2 * ULP) + ALLOW_SINE;
    real wave = range_widen(r_from_lanes(at_middle), slack, slack);
    return range_if_finite(x, r_min(r_max(wave, r_const(-1 - ALLOW_SINE)), r_const(1 + ALLOW_SINE)));
}

INLINE real r_sin(real x) {
    return range_of_wave(x, vf_sin(range_middle(x)));
}

INLINE real r_cos(real x) {
    return range_of_wave(x, vf_cos(range_middle(x)));
}

// The angle is least at one corner of the box and greatest at another, unless the box meets the cut at pi.
INLINE real r_atan2(real y, real x) {
    real angle = {vf_atan2(vf_select(x.lo > 0, y.lo, vf_select(x.hi < 0, y.hi, vf_select(y.lo > 0, y.lo, y.hi))),
                           vf_select(y.lo > 0, x.hi, x.lo)),
                  vf_atan2(vf_select(x.lo > 0, y.hi, vf_select(x.hi < 0, y.lo, vf_select(y.lo > 0, y.lo, y.hi))),
                           vf_select(y.hi > 0, x.lo, x.hi))};
    vi on_cut = (y.lo <= 0) & (y.hi >= 0) & (x.lo <= 0);
    return range_widen_ulps(range_where(on_cut, (real){vf_splat((float)-PI), vf_splat((float)PI)}, angle),
                            vf_splat(ALLOW_ATAN2_ULPS));
}

// These two add the error of our own functions.
INLINE real r_exp2(real x) {
    return range_widen_ulps((real){vf_exp2(x.lo), vf_exp2(x.hi)},
                            ALLOW_EXP2_ULPS + 2 + 2 * vf_min(range_size(x), vf_splat(150)));
}

INLINE real r_log2(real x) {
    real logarithm = range_widen_ulps(range_open_where(x.lo < 0, (real){vf_log2(x.lo), vf_log2(x.hi)}),
                                      vf_splat(ALLOW_LOG2_ULPS + 4));
    return range_widen(logarithm, vf_splat(ALLOW_LOG2_NEAR_1), vf_splat(ALLOW_LOG2_NEAR_1));
}

INLINE truth r_less(real a, real b) {
    return (truth){a.hi < b.lo, a.lo < b.hi};
}

INLINE real r_select(truth condition, real yes, real no) {
    return range_where(condition.surely, yes, range_where(condition.maybe, r_either(yes, no), no));
}

INLINE truth t_false(void) {
    return (truth){vi_splat(0), vi_splat(0)};
}

INLINE truth t_or(truth a, truth b) {
    return (truth){a.surely | b.surely, a.maybe | b.maybe};
}

// A truth as a shader's register holds it.
INLINE real t_to_register(truth x) {
    return (real){(vf)x.surely, (vf)x.maybe};
}

INLINE truth t_from_register(real x) {
    return (truth){(vi)x.lo, (vi)x.hi};
}
