// All that a pixel of the target may hold, and what a fragment may do to it.
#pragma once

#include "raster/range/ranges.h"

enum { LISTED_STENCILS = 7, ANY_STENCIL = 255 };

typedef struct StencilSet {
    uint8_t count; // or ANY_STENCIL
    uint8_t values[LISTED_STENCILS];
} StencilSet;

typedef struct RangePixel {
    Pixel low, high;
    float nearest, farthest;
    StencilSet stencil;
} RangePixel;

// A fragment that is known to be there.
typedef struct RangeFragment {
    Pixel low, high; // blended with the pixel
    float nearest, farthest;
    bool back;
} RangeFragment;

// Whether the depth test may pass, and may fail.
typedef struct DepthDoubt {
    bool may_pass, may_fail;
} DepthDoubt;

DepthDoubt RangePixel_TestDepth(const RangePixel *pixel, Compare ztest, float nearest, float farthest);
RangePixel RangePixel_Merge(const RangePixel *pixel, const RenderState *state, const RangeFragment *fragment);
RangePixel RangePixel_Either(const RangePixel *a, const RangePixel *b);
