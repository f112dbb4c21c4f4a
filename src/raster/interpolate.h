// Varyings at pixel centres.
#pragma once

#include "raster/quads.h"
#include "raster/shader.h"

// Fills the varyings of `batch` from as many vectors of quads, and starts its registers.
#define Interpolate_Quads VARIANT(Interpolate_Quads)
void Interpolate_Quads(const Program *program, Interpolation form, const Triangle *triangle, QuadOrigin origin,
                       const Quad *quads, Fragments batch);
