// Where the taps of an anisotropic filter may lie.
#pragma once

#include "raster/sample.h"

// A slanted band about a pixel's uv: along one axis, and rising on the other.
typedef struct Band {
    int axis;
    float reach, slope, thickness; // in uv; the first and the last count from its middle
} Band;

// One for each pixel of a vector. They hold the pixel's whole footprint in the texture, and may be infinite.
#define Texture_Footprints VARIANT(Texture_Footprints)
void Texture_Footprints(const Texture *texture, const Sampling *sampling, int vector, Band bands[LANES]);
