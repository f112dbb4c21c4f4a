// Rounding lanes to a number format.
#pragma once

#include <math.h>

#include "numeric/format.h"
#include "numeric/lanes.h"

INLINE vf vf_to_binary16(vf x) {
    vf size = vf_abs(x);
    // binary16 has 13 fewer fraction bits, so a sum with 2^13 times the binade rounds at just the right place.
    // Below 2^-14 the step stays that of the subnormals.
    vf shifter = vf_clamp((vf)((vi)size & 0x7f800000), 0x1p-14f, 0x1p16f) * 0x1p13f;
    vf rounded = (size + shifter) - shifter;
    return vf_with_sign(vf_select(rounded > 65504, vf_splat(INFINITY), rounded), x);
}

// -2..2 in steps of 1/256. Such a format has no NaN and no negative zero.
INLINE vf vf_to_fixed(vf x) {
    vf number = vf_select(vf_is_nan(x), vf_splat(0), x);
    return vf_round(vf_clamp(number, -2, 2) * 256) * 0x1p-8f + 0.0f;
}

INLINE vf vf_to_format(vf x, Format format) {
    if (format == FORMAT_BINARY32)
        return x;
    return format == FORMAT_BINARY16 ? vf_to_binary16(x) : vf_to_fixed(x);
}
