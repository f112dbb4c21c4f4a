// Blending shaded fragments into a tile's RGBA8 colour.
#pragma once

#include "numeric/real.h"
#include "raster/quads.h"

// Shaded fragments. `quads` and `alive` go with the vectors, each of which has its colour `step` after the last.
typedef struct Shaded {
    const real *color[4];
    ptrdiff_t step;
    int count;
    const Quad *quads;
    const vi *alive;
} Shaded;

// `srgb` is NULL in gamma space. `channels` is RGB or RGBA.
#define Blend_Batch VARIANT(Blend_Batch)
void Blend_Batch(const RenderState *state, const SrgbTables *srgb, int channels, Shaded batch, uint32_t *colors);
