// What blending may leave in a quad.
#pragma once

#include "raster/shader.h"

// Packed pixels: the least and the greatest code of each channel.
typedef struct CodeRange {
    vi low, high;
} CodeRange;

// `srgb` is NULL in gamma space.
CodeRange Range_Blend(const RenderState *state, const SrgbTables *srgb, const real source[4], CodeRange target);
