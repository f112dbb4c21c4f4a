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
    // The names of triangles that, if they cover the pixel, surely gave it its depth; or 0. On an edge there are two.
    uint32_t depth_names[2];
} RangePixel;

typedef struct RangeDepth {
    float nearest, farthest;
    uint32_t name, unbiased_name; // 0 if it has none
    unsigned bias;                // how it may compare with its own depth without the bias
} RangeDepth;

// A fragment that is known to be there.
typedef struct RangeFragment {
    Pixel low, high; // blended with the pixel
    RangeDepth depth;
    bool back;
} RangeFragment;

// Whether the depth test may pass, and may fail.
typedef struct DepthDoubt {
    bool may_pass, may_fail;
} DepthDoubt;

DepthDoubt RangePixel_TestDepth(const RangePixel *pixel, Compare ztest, const RangeDepth *depth);
RangePixel RangePixel_Merge(const RangePixel *pixel, const RenderState *state, const RangeFragment *fragment);
RangePixel RangePixel_Either(const RangePixel *a, const RangePixel *b);
// For a pixel that may or may not have been drawn: keeps `name` if the pixel as drawn has it.
void RangePixel_KeepName(RangePixel *pixel, const RangePixel *drawn, uint32_t name);
