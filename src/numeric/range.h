// A range in each lane, and the plain handling of one. real_range.h has the GPU's operations on it.
#pragma once

#include <float.h>

#include "numeric/allowance.h"
#include "numeric/lanes.h"

// A value is between the bounds, or is NaN if that may be. A lower bound of +0 rules out -0, which a divisor needs.
typedef struct real {
    vf lo, hi;
    vi nan;
    vf bulk; // of a sum: that of its terms' sizes; otherwise 0
} real;

typedef struct truth {
    vi surely, maybe;
} truth;

INLINE real range_with(vf lo, vf hi, vi nan) {
    return (real){lo, hi, nan, vf_splat(0)};
}

INLINE real range_with_bulk(real x, vf bulk) {
    return (real){x.lo, x.hi, x.nan, bulk};
}

INLINE real range_of(vf lo, vf hi) {
    return range_with(lo, hi, vi_splat(0));
}

// What an undefined result may be.
INLINE real range_anything(void) {
    return range_with(vf_splat(-INFINITY), vf_splat(INFINITY), vi_splat(-1));
}

INLINE real range_where(vi mask, real yes, real no) {
    return range_with(vf_select(mask, yes.lo, no.lo), vf_select(mask, yes.hi, no.hi), vi_select(mask, yes.nan, no.nan));
}

INLINE real range_undefined_where(vi mask, real x) {
    return range_where(mask, range_anything(), x);
}

INLINE real range_or_nan(real x, vi nan) {
    return range_with(x.lo, x.hi, x.nan | nan);
}

// A zero may be negative if an operand may.
INLINE real range_signed_like(real x, real a, real b) {
    return range_with((vf)((vi)x.lo | (((vi)a.lo | (vi)b.lo) & (x.lo == 0) & INT32_MIN)), x.hi, x.nan);
}

INLINE vf range_size(real x) {
    return vf_max(-x.lo, x.hi);
}

INLINE vf range_least_size(real x) {
    return vf_max(vf_max(x.lo, -x.hi), vf_splat(0));
}

INLINE vi range_is_point(real x) {
    return x.lo == x.hi;
}

INLINE vi range_holds_zero(real x) {
    return (x.lo <= 0) & (x.hi >= 0);
}

INLINE vi range_holds_infinity(real x) {
    return range_size(x) == INFINITY;
}

INLINE vf range_middle(real x) {
    return x.lo / 2 + x.hi / 2;
}

INLINE vf range_radius(real x) {
    return vf_max(x.hi - range_middle(x), range_middle(x) - x.lo);
}

// Infinite where it may be NaN.
INLINE vf range_width(real x) {
    return vf_select(x.nan, vf_splat(INFINITY), vf_max(x.hi - x.lo, vf_splat(0)));
}

// A bound that has become NaN opens.
INLINE real range_widen(real x, vf below, vf above) {
    return range_with(vf_max(x.lo - below, vf_splat(-INFINITY)), vf_min(x.hi + above, vf_splat(INFINITY)), x.nan);
}

// Subnormals: what is below a format's least normal number may be flushed to 0.
INLINE real range_flushed(real x, float least_normal) {
    return range_with((vf)((vi)x.lo & ~((x.lo > 0) & (x.lo < least_normal))),
                      (vf)((vi)x.hi & ~((x.hi < 0) & (x.hi > -least_normal))), x.nan);
}

INLINE vf range_ulp(vf bound) {
    return vf_min(vf_abs(bound), vf_splat(FLT_MAX)) * ULP;
}

INLINE real range_widen_ulps(real x, vf ulps) {
    return range_flushed(range_widen(x, range_ulp(x.lo) * ulps, range_ulp(x.hi) * ulps), FLT_MIN);
}

INLINE real range_around(vf a, vf b, vf c, vf d) {
    return range_where(vf_is_nan((a + b) + (c + d)), range_of(vf_splat(-INFINITY), vf_splat(INFINITY)),
                       range_of(vf_min(vf_min(a, b), vf_min(c, d)), vf_max(vf_max(a, b), vf_max(c, d))));
}

#define RANGE_SHUFFLE(x, ...)                                                                                          \
    (range_with(QUAD_SHUFFLE((x).lo, (x).lo, __VA_ARGS__), QUAD_SHUFFLE((x).hi, (x).hi, __VA_ARGS__),                  \
                QUAD_SHUFFLE((x).nan, (x).nan, __VA_ARGS__)))
