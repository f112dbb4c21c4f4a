// What a shader may give a quad.
#pragma once

#include "raster/range/tile.h"

typedef struct RangeShade {
    real color[4], depth; // `depth` is only set by a shader that gives its own
    truth discarded;
    int32_t blamed[LANES]; // if causes are wanted
} RangeShade;

// `cover` is that of the pixels' centres, but its `maybe` has every pixel of which any sample may be covered.
void Range_Shade(const RangeDrawing *drawing, const RangeJob *job, const RangeTriangle *triangle,
                 const RangeCover *cover, real *workspace, RangeShade *shade);
