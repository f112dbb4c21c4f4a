// The primitive GPU operations with `real` as binary32 SIMD lanes: what draws pictures. Include real.h instead.
#pragma once

#include "numeric/format_lanes.h"
#include "numeric/lanes_integer.h"
#include "numeric/lanes_math.h"

typedef struct real {
    vf v;
} real;

typedef struct truth {
    vi mask;
} truth;

INLINE real r_const(float x) {
    return (real){vf_splat(x)};
}

INLINE real r_from_lanes(vf x) {
    return (real){x};
}

// A constant of the draw, given as binary32 and as rounded to the stage's format.
INLINE real r_uniform(float exact, float rounded) {
    (void)exact;
    return r_const(rounded);
}

INLINE real r_to_format(real x, Format format) {
    return (real){vf_to_format(x.v, format)};
}

// A colour that was rounded to 8 bits twice, where an engine's own arithmetic decides the ties.
INLINE real r_rounded_twice(real channel) {
    return channel;
}

INLINE real r_add(real a, real b) {
    return (real){a.v + b.v};
}

INLINE real r_sub(real a, real b) {
    return (real){a.v - b.v};
}

INLINE real r_mul(real a, real b) {
    return (real){a.v * b.v};
}

INLINE real r_div(real a, real b) {
    return (real){a.v / b.v};
}

INLINE real r_square(real x) {
    return (real){x.v * x.v};
}

INLINE real r_sqrt(real x) {
    return (real){vf_sqrt(x.v)};
}

INLINE real r_lerp(real a, real b, real t) {
    return (real){vf_lerp(a.v, b.v, t.v)};
}

INLINE real r_abs(real x) {
    return (real){vf_abs(x.v)};
}

// min and max return the operand that is not NaN.
INLINE real r_min(real a, real b) {
    return (real){vf_select(vf_is_nan(b.v), a.v, vf_min(a.v, b.v))};
}

INLINE real r_max(real a, real b) {
    return (real){vf_select(vf_is_nan(b.v), a.v, vf_max(a.v, b.v))};
}

// NaN gives 0.
INLINE real r_saturate(real x) {
    return (real){vf_clamp(x.v, 0, 1)};
}

INLINE real r_floor(real x) {
    return (real){vf_floor(x.v)};
}

INLINE real r_frac(real x) {
    return (real){x.v - vf_floor(x.v)};
}

// To the nearest whole number, ties to even.
INLINE real r_round(real x) {
    return (real){vf_round(x.v)};
}

// |x - round(x)|
INLINE real r_from_whole(real x) {
    return (real){vf_abs(x.v - vf_round(x.v))};
}

// x + 1 for a whole x, which no GPU rounds.
INLINE real r_next_whole(real x) {
    return (real){x.v + 1};
}

// Of x made unsigned; place 0 is the units.
INLINE real r_digit(real x, real place) {
    return (real){vf_from_int((vi)(vu_drop_digits(vu_from_float(x.v), vi_nearest_index(place.v, 9)) % 10))};
}

// values[index], with the index clamped.
INLINE real r_pick(const real *values, int count, real index) {
    vi chosen = vi_nearest_index(index.v, count - 1);
    real result = values[0];
    for (int i = 1; i < count; i++)
        result.v = vf_select(chosen == i, values[i].v, result.v);
    return result;
}

// The integer hash of two whole numbers, in 0..1.
INLINE real r_hash(real x, real y) {
    return (real){vf_lattice_hash(x.v, y.v)};
}

// These three let r2_by_cell take a range apart at whole numbers. A plain value is all in one piece.
INLINE int r_piece_count(real x) {
    (void)x;
    return 1;
}

INLINE real r_piece(real x, int index) {
    (void)index;
    return x;
}

INLINE real r_either(real a, real b) {
    (void)b;
    return a;
}

INLINE real r_sin(real x) {
    return (real){vf_sin(x.v)};
}

INLINE real r_cos(real x) {
    return (real){vf_cos(x.v)};
}

INLINE real r_atan2(real y, real x) {
    return (real){vf_atan2(y.v, x.v)};
}

INLINE real r_exp2(real x) {
    return (real){vf_exp2(x.v)};
}

INLINE real r_log2(real x) {
    return (real){vf_log2(x.v)};
}

INLINE truth r_less(real a, real b) {
    return (truth){a.v < b.v};
}

INLINE real r_select(truth condition, real yes, real no) {
    return (real){vf_select(condition.mask, yes.v, no.v)};
}

INLINE truth t_false(void) {
    return (truth){vi_splat(0)};
}

INLINE truth t_or(truth a, truth b) {
    return (truth){a.mask | b.mask};
}

// A truth as a shader's register holds it.
INLINE real t_to_register(truth x) {
    return (real){(vf)x.mask};
}

INLINE truth t_from_register(real x) {
    return (truth){(vi)x.v};
}
