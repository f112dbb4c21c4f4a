// The least and the greatest that each channel of a sample may hold, in steps of the target's format.
// RGBA8's steps are parts of a code, which a GPU may keep between blends. Those of the float formats count binary16's
// values up and down from 0.
#pragma once

#include "numeric/real.h"
#include "raster/frame.h"

enum { CODE_BITS = 7, CODE_STEPS = 1 << CODE_BITS };
enum { INFINITE_STEPS = 0x7c00, NAN_STEPS }; // the second is an upper end that says it may be NaN too

// The four lower ends, and then the complements of the upper ones, so that the lesser of two is always the wider.
typedef int16_t RangeColor __attribute__((vector_size(16)));

// One channel of four samples, or four channels of one.
typedef struct Steps {
    vi low, high;
} Steps;

INLINE RangeColor RangeColor_Either(RangeColor a, RangeColor b) {
    const RangeColor less = a < b;
    return (a & less) | (b & ~less);
}

INLINE bool RangeColor_Equal(RangeColor a, RangeColor b) {
    return !vi_bits((vi)a != (vi)b);
}

INLINE Steps RangeColor_Steps(RangeColor c) {
    return (Steps){{c[0], c[1], c[2], c[3]}, ~(vi){c[4], c[5], c[6], c[7]}};
}

INLINE RangeColor RangeColor_Of(Steps steps) {
    const vi low = steps.low, high = ~steps.high;
    const vi even = SHUFFLE(low, high, 0, 2, 4, 6), odd = SHUFFLE(low, high, 1, 3, 5, 7);
    return (RangeColor)((even & 0xffff) | (vi)((vu)odd << 16));
}

typedef uint8_t RangeBytes __attribute__((vector_size(8)));
#define UPPER_ENDS ((RangeColor){0, 0, 0, 0, -1, -1, -1, -1})

#define ROUNDING_UP (UPPER_ENDS & (CODE_STEPS - 1))

// The whole codes around it. Returns what that loses.
INLINE RangeBytes RangeColor_ToCodes(RangeColor color, Pixel *low, Pixel *high) {
    const RangeColor ends = (color ^ UPPER_ENDS) + ROUNDING_UP;
    const uint64_t both = (uint64_t) __builtin_convertvector(ends >> CODE_BITS, RangeBytes);
    *low = (Pixel)both;
    *high = (Pixel)(both >> 32);
    return __builtin_convertvector(ends & (CODE_STEPS - 1), RangeBytes);
}

INLINE RangeColor RangeColor_FromParts(Pixel low, Pixel high, RangeBytes rest) {
    const RangeColor codes = __builtin_convertvector((RangeBytes)(low | (uint64_t)high << 32), RangeColor);
    return (codes * CODE_STEPS + __builtin_convertvector(rest, RangeColor) - ROUNDING_UP) ^ UPPER_ENDS;
}

INLINE RangeColor RangeColor_FromCodes(Pixel low, Pixel high) {
    return RangeColor_FromParts(low, high, __builtin_convertvector(ROUNDING_UP, RangeBytes));
}

INLINE Steps Steps_OfWhole(vi low, vi high) {
    return (Steps){low * CODE_STEPS, high * CODE_STEPS};
}

// Blending: a value may become either neighbouring code. `srgb` is NULL for lanes that are not encoded.
INLINE Steps Steps_OfCodes(const SrgbTables *srgb, real value) {
    const float exact = 0x1p-10f; // of a code: nearer than this to one is our own rounding
    value = r_saturate(value);
    if (!srgb)
        return Steps_OfWhole(vi_from_float(value.lo * 255 + exact), 255 - vi_from_float(255 + exact - value.hi * 255));
    Steps codes;
    for (int lane = 0; lane < LANES; lane++) {
        int low = SrgbTables_Encode(srgb, value.lo[lane]), high = SrgbTables_Encode(srgb, value.hi[lane]);
        codes.low[lane] = low - (value.lo[lane] < srgb->decoded[low]);
        codes.high[lane] = high + (value.hi[lane] > srgb->decoded[high]);
    }
    return Steps_OfWhole(codes.low, codes.high);
}

// Float targets: a value may become either neighbour of a format with so many fraction bits in each lane.
Steps Steps_OfFloats(real value, vi fraction_bits, bool is_signed);
real Steps_Floats(Steps steps);

// All four channels, as a float target may store them.
RangeColor RangeColor_Store(ColorFormat format, real value);
RangeColor RangeColor_Anything(ColorFormat format);
// What it may become in an 8-bit picture. `srgb` is NULL in gamma space.
RangeColor RangeColor_InCodes(ColorFormat format, const SrgbTables *srgb, RangeColor color);
