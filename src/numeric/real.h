// The vocabulary of GPU operations in which stages are written. `real` is opaque, so C's operators do not compile.
// This file has the operations that are made of others; the primitive ones come from the file for each kind of real.
#pragma once

#ifdef VARIANT_range
#include "numeric/real_range.h"
#else
#include "numeric/real_lanes.h"
#endif

typedef struct real2 {
    real x, y;
} real2;

typedef struct real3 {
    real x, y, z;
} real3;

// A function of a lattice cell and the place within it, which is continuous from one cell to the next.
typedef real CellFunction(real2 cell, real2 within, int option);

// On ranges each cell is taken by itself, so a range that straddles two stays narrow.
INLINE real r2_by_cell(real2 at, CellFunction *function, int option) {
    real result = {0};
    for (int i = 0; i < r_piece_count(at.x); i++)
        for (int j = 0; j < r_piece_count(at.y); j++) {
            real x = r_piece(at.x, i), y = r_piece(at.y, j);
            real value = function((real2){r_floor(x), r_floor(y)}, (real2){r_frac(x), r_frac(y)}, option);
            result = r_either(i + j ? result : value, value);
        }
    return result;
}

// a b + c
INLINE real r_mad(real a, real b, real c) {
    return r_add(r_mul(a, b), c);
}

INLINE real r_one_minus(real x) {
    return r_sub(r_const(1), x);
}

// 0 up to `start`, then rising to 1 with the slope `hardness`.
INLINE real r_edge(real x, real start, real hardness) {
    return r_saturate(r_mul(r_sub(x, start), hardness));
}

INLINE real r_pow(real x, real y) {
    return r_exp2(r_mul(y, r_log2(x)));
}

// 0..1 to -1..1
INLINE real2 r2_centered(real2 uv) {
    return (real2){r_mad(uv.x, r_const(2), r_const(-1)), r_mad(uv.y, r_const(2), r_const(-1))};
}

INLINE real r2_length_squared(real2 v) {
    return r_add(r_square(v.x), r_square(v.y));
}

INLINE real r2_length(real2 v) {
    return r_sqrt(r2_length_squared(v));
}

INLINE real r3_dot(real3 a, real3 b) {
    return r_mad(a.z, b.z, r_mad(a.y, b.y, r_mul(a.x, b.x)));
}

INLINE real3 r3_sub(real3 a, real3 b) {
    return (real3){r_sub(a.x, b.x), r_sub(a.y, b.y), r_sub(a.z, b.z)};
}

INLINE real3 r3_cross(real3 a, real3 b) {
    return (real3){r_sub(r_mul(a.y, b.z), r_mul(a.z, b.y)), r_sub(r_mul(a.z, b.x), r_mul(a.x, b.z)),
                   r_sub(r_mul(a.x, b.y), r_mul(a.y, b.x))};
}

// The zero vector gives NaN, as on a GPU.
INLINE real3 r3_normalize(real3 v) {
    real length = r_sqrt(r_add(r_add(r_square(v.x), r_square(v.y)), r_square(v.z)));
    return (real3){r_div(v.x, length), r_div(v.y, length), r_div(v.z, length)};
}

INLINE real3 r3_add(real3 a, real3 b) {
    return (real3){r_add(a.x, b.x), r_add(a.y, b.y), r_add(a.z, b.z)};
}

INLINE real3 r3_combine(real3 x, real3 y, real3 z, real3 weights) {
    return (real3){r3_dot((real3){x.x, y.x, z.x}, weights), r3_dot((real3){x.y, y.y, z.y}, weights),
                   r3_dot((real3){x.z, y.z, z.z}, weights)};
}

// Where the axes x, y and z take a normal, at any length. The cofactors are the inverse transpose times the
// determinant, of which only the sign matters.
INLINE real3 r3_turn_normal(real3 x, real3 y, real3 z, real3 normal) {
    real3 yz = r3_cross(y, z), n = r3_combine(yz, r3_cross(z, x), r3_cross(x, y), normal);
    real sign = r_select(r_less(r3_dot(x, yz), r_const(0)), r_const(-1), r_const(1));
    return (real3){r_mul(n.x, sign), r_mul(n.y, sign), r_mul(n.z, sign)};
}
