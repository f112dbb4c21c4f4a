// What blending may leave in a quad.
#pragma once

#include "numeric/real.h"
#include "raster/frame.h"

// Packed pixels: the least and the greatest code of each channel.
typedef struct CodeRange {
    vi low, high;
} CodeRange;

// `srgb` is NULL in gamma space.
CodeRange Range_Blend(const Draw *draw, const SrgbTables *srgb, const real source[4], CodeRange target);
