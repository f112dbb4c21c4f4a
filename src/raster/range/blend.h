// What blending may leave in a quad.
#pragma once

#include "raster/range/target.h"

// Blends into one sample of each pixel.
void Range_Blend(const RangeTarget *target, const Draw *draw, const real source[4], RangeColor colors[LANES]);
